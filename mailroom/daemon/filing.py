"""What the writer does with an analysed document or a duplicate, within one transaction."""

from __future__ import annotations

import hashlib
import secrets
from dataclasses import replace

from mailroom import routing
from mailroom.intake.claim import Claim, enqueue
from mailroom.manifest import UNASSIGNED, Manifest
from mailroom.matters.assignment import Matters
from mailroom.matters.conflicts import add_conflicts
from mailroom.record import Record
from mailroom.store import Store, durable
from mailroom.store.catalog import Catalog
from mailroom.store.names import readable
from mailroom.store.transaction import Transaction


def free_id(catalog: Catalog, sha256: str) -> str:
    """The start of the content's hash. The same bytes filed for another matter get an id made from that."""
    document_id = sha256[:16]
    while catalog.get(document_id):
        document_id = hashlib.sha256((sha256 + document_id).encode()).hexdigest()[:16]
    return document_id


def file_record(tx: Transaction, store: Store, matters: Matters, analysed: Record, claim: Claim) -> Manifest | None:
    """None if the file changed after it was claimed: it stays where it is, and is taken again whole."""
    if not claim.is_current():
        return None
    # A failed transaction is tried again, so the analysed record must stay as it is.
    record = replace(analysed, manifest=analysed.manifest.model_copy(), steps=list(analysed.steps))
    manifest, document, before = record.manifest, record.document, claim.retry_of
    if manifest.matter_id == UNASSIGNED:  # Its thread or its parties may have been filed since it was matched.
        matters.assign_by_records(record, tx.catalog)
    manifest.matter_id = tx.catalog.known_matter(manifest.matter_id) or manifest.matter_id
    add_conflicts(manifest, tx.catalog)
    routing.decide(record, store.settings)
    if store.settings.replies and document and document.mail:
        from mailroom.replies.cases import open_case

        manifest.reply = manifest.reply and manifest.reply.model_copy()
        open_case(tx, manifest, document, store.settings)

    with record.step("file", status=manifest.status) as outputs:
        store.archivist.file(
            tx,
            manifest,
            "archived" if manifest.status == "archived" else "sent_to_review",
            original=None if before else claim.copy,
            text=document.text if document else "",
            fresh_ticket=True,
            **({} if document else {"unreadable": True}),
            **({"retried": True} if before else {"received_from": _origin(tx, claim)}),
        )
        outputs |= {"path": manifest.path, "reasons": manifest.review.reasons if manifest.review else []}
    tx.trace(manifest.id, record.steps)
    if document and not (before and before.source.attachments):
        for attachment in document.attachments:
            enqueue(tx, attachment, manifest.id, claim.depth + 1, record.local_only or claim.local_only)
    if not before:
        tx.release(claim.source, claim.signature)
    return manifest


def file_duplicate(
    tx: Transaction, claim: Claim, document_id: str, matter_id: str, store: Store
) -> tuple[str, Manifest] | None:
    """Clear the file away only if the stored copy is sound. If it isn't, this one takes its place."""
    stored = tx.catalog.get(document_id)
    if not stored or not claim.is_current():
        return None
    path, event = tx.on_disk(stored.path), "duplicate"
    if not path.is_file() or durable.sha256_of(path) != stored.sha256:
        event = "restored"
        if path.is_file():  # Someone's edit, perhaps: keep it.
            kept = tx.home.state / "altered" / f"{stored.id}-{secrets.token_hex(2)}{path.suffix}"
            tx.write(kept, path.read_bytes())
        tx.move(claim.copy, stored.path)
    tx.audit(event, id=stored.id, sha256=stored.sha256, path=stored.path, received_from=_origin(tx, claim))
    if matter_id not in (UNASSIGNED, stored.matter_id):  # It was dragged out of review/ into a matter's folder.
        stored.matter_id, stored.matter_reason = matter_id, f"moved to processing/{claim.folder}/"
        store.archivist.file(tx, stored, "moved", fresh_ticket=True, reason=stored.matter_reason)
    tx.release(claim.source, claim.signature)
    return event, stored


def _origin(tx: Transaction, claim: Claim) -> str:
    return (
        f"{claim.name}, attached to {claim.parent_id}" if claim.parent_id else readable(tx.home.relative(claim.source))
    )
