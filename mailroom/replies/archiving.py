"""File a sent reply in its mail's matter, as a document of its own."""

from __future__ import annotations

import hashlib

from mailroom.agents.reporter import report
from mailroom.matters.assignment import follow
from mailroom.record import Record, Sorting
from mailroom.replies.tools import Workbench, compose, reply_file_name
from mailroom.store import Store
from mailroom.store.transaction import Transaction


def archive_reply(store: Store, tx: Transaction, bench: Workbench) -> None:
    from mailroom import stages

    case, answered = bench.case, bench.record.manifest
    data = compose(bench, case.body).as_bytes()
    record = Record.new(reply_file_name(case), hashlib.sha256(data).hexdigest(), len(data))
    manifest = record.manifest
    if tx.catalog.get(manifest.id):  # Someone filed the copy from the Sent folder first.
        return
    stages.read(record, data, store.settings, None)
    record.take_sorting(Sorting("correspondence", 1.0, f"Our reply to {answered.original_name}."))
    if record.document:
        stages.extract(record, data, store.settings)
    manifest.status, manifest.parent_id, manifest.decided_by = "archived", case.id, case.approved_by or "rule"
    follow(manifest, answered)  # So it moves with its mail, as an attachment does.
    manifest.extracted_data["_report"] = report(manifest)
    text = record.document.text if record.document else ""
    store.archivist.file(tx, manifest, "archived", original=data, text=text, received_from="reply")
    tx.trace(manifest.id, record.steps)
