"""Everything that `pipeline.route` calls on: the workers, the matters, the models and the writer."""

from __future__ import annotations

import asyncio
import inspect
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import structlog

from mailroom import routing
from mailroom.agents import models
from mailroom.config.settings import Settings
from mailroom.daemon import filing
from mailroom.daemon.consultation import Consultation, Consultations
from mailroom.daemon.troubles import Trouble, Troubles
from mailroom.daemon.witness import Witness
from mailroom.daemon.writer import Writer
from mailroom.home import Home
from mailroom.intake.claim import Claim
from mailroom.intake.inbox import Inbox
from mailroom.manifest import UNASSIGNED, Manifest
from mailroom.matters.assignment import Matters
from mailroom.matters.conflicts import add_conflicts
from mailroom.matters.keys import keys_of
from mailroom.record import Record
from mailroom.store import Store
from mailroom.store.catalog import fold
from mailroom.store.transaction import Transaction
from mailroom.workers.analysts import Analysts

Result = TypeVar("Result")
RETRY_SECONDS = 2
log = structlog.get_logger()


class Office:
    def __init__(self, home: Home, settings: Settings, inbox: Inbox) -> None:
        self.home, self.settings = home, settings
        self.matters = Matters(home, settings)
        self.store = Store(home, settings)
        self.catalog = self.store.catalog
        self.writer = Writer(self.store, inbox.cannot_remove, lambda: sum(not c.waiting for c in self.claims))
        self.analysts = Analysts(settings)
        self.consultations = Consultations(self) if models.enabled(settings) else None
        self.troubles = Troubles()
        self.claims: set[Claim] = set()  # In flight.
        self.outcomes: Counter[str] = Counter()

    async def file_if_duplicate(self, claim: Claim) -> bool:
        """The same bytes are a duplicate, unless they come for a matter that doesn't have them yet."""
        same = [] if claim.retry_of else self.catalog.find(sha256=claim.sha256)
        if not same:
            return False
        matter_id = self._matter_named_by(claim)
        here = [m for m in same if matter_id == UNASSIGNED or fold(m.matter_id) == fold(matter_id)]
        dragged = [m for m in same if m.status == "pending_review" and not (self.home.root / m.path).exists()]
        if not (stored := next(iter(here or (dragged if claim.folder else [])), None)):
            return False
        document_id, matter_id = stored.id, stored.matter_id if here else matter_id
        if outcome := await self.write(
            lambda tx: filing.file_duplicate(tx, claim, document_id, matter_id, self.store), claim
        ):
            event, stored = outcome
            self.outcomes["duplicate"] += 1
            if event == "restored":
                log.warning(f"Restored {stored.path}, which was missing or altered, from {claim.name}", id=stored.id)
            else:
                again = ". `mailroom reopen` brings it back" if stored.status == "rejected" else ""
                log.info(f"Duplicate {claim.name}: already at {stored.path}{again}", id=stored.id)
        return True

    async def analyse(self, claim: Claim) -> Record:
        record, limits = self.new_record(claim), self.settings.limits
        claim.local_only |= self.matters.local_only.by_name(claim.folders, claim.name)
        claim.local_only |= self.matters.local_only.is_matter(self._matter_named_by(claim))
        claim.local_only |= self.matters.local_only.by_origin(claim.retry_of, self.catalog)
        if claim.size > limits.file_mb * 1e6:
            record.give_up("unreadable", f"It is over {limits.file_mb:g} MB (limits.file_mb). Split it, or raise that.")
        elif claim.depth > limits.nesting:
            record.give_up(
                "unreadable", f"It is attached over {limits.nesting} levels deep (limits.nesting). Open it yourself."
            )
        else:
            record = await self.analysts.analyse(record, claim, Witness(self, record.manifest, claim))
        return record

    def match_matter(self, record: Record, claim: Claim) -> None:
        manifest, parent = record.manifest, self._parent(claim)
        self.matters.refresh()
        with record.step("match_matter", folder=claim.folder, parent_id=claim.parent_id) as outputs:
            if claim.retry_of and claim.retry_of.matter_id != UNASSIGNED:
                manifest.matter_id, manifest.matter_reason = claim.retry_of.matter_id, claim.retry_of.matter_reason
            else:
                self.matters.assign(record, self.catalog, claim.folder, parent)
            if self.consultations or self.settings.cluster:
                record.local_only = claim.local_only or self.matters.local_only.may_be(record, self.catalog, parent)
            if self.matters.local_only.is_matter(manifest.matter_id):
                self.matters.local_only.in_flight[str(claim.copy)] = keys_of(manifest)
            claim.is_matched = True
            outputs |= {"matter_id": manifest.matter_id, "reason": manifest.matter_reason}

    @asynccontextmanager
    async def model_for(self, record: Record, claim: Claim) -> AsyncIterator[Consultation]:
        """With no model, or one that mustn't see this document, each step of the consultation does nothing."""
        if self.consultations and self.matters.book.local_only and not (record.local_only or claim.folder):
            await self._wait_for_neighbours()
            record.local_only = self.matters.local_only.may_be(record, self.catalog, self._parent(claim))
        if not self.consultations or not record.document:
            yield Consultation()
        elif record.local_only:
            routing.keep_local(record)
            yield Consultation()
        else:
            async with self.consultations.about(record, claim) as consultation:
                yield consultation

    def check_against_matter(self, record: Record) -> None:
        with record.step("check_matter", matter_id=record.manifest.matter_id) as outputs:
            add_conflicts(record.manifest, self.catalog)
            outputs["conflicts"] = routing.conflicts(record.manifest)

    def report(self, record: Record) -> None:
        routing.report(record)

    async def file(self, record: Record, claim: Claim) -> None:
        if manifest := await self.write(
            lambda tx: filing.file_record(tx, self.store, self.matters, record, claim), claim
        ):
            claim.has_attachments = bool(manifest.source.attachments)
            self.announce(manifest)

    def announce(self, manifest: Manifest) -> None:
        self.outcomes[manifest.status] += 1
        verb = {"archived": "Archived", "pending_review": "For review", "rejected": "Rejected"}[manifest.status]
        details: dict[str, Any] = {"id": manifest.id, "trace_id": manifest.trace_id}
        if manifest.status == "pending_review":
            details["why"] = _in_brief(manifest)
        elif manifest.decided_by != "rule":
            details["by"] = manifest.decided_by
        log.info(f"{verb} {manifest.original_name} → {manifest.path}", **details)

    async def write(self, change: Callable[[Transaction], Result], claim: Claim | None = None) -> Result:
        """A change for a claim may wait a moment for others, to share their syncs."""
        return await self.despite_trouble(lambda: self.writer.do(change, can_wait=bool(claim)), claim)

    async def despite_trouble(self, attempt: Callable[[], Any], claim: Claim | None = None) -> Any:
        """Keep trying until the disk or the catalog is mended, so that no analysis has to be done twice."""
        while True:
            try:
                result = attempt()
                return await result if inspect.isawaitable(result) else result
            except Trouble as error:
                self.met_trouble(error)
            if claim:
                claim.waiting = True
            await asyncio.sleep(RETRY_SECONDS)

    def met_trouble(self, error: BaseException) -> None:
        self.store.suspect(error)
        self.troubles.met(error)

    def close(self) -> None:
        self.analysts.close()
        if self.consultations:
            self.consultations.close()
        self.store.close()

    def new_record(self, claim: Claim) -> Record:
        before = claim.retry_of
        record = Record.new(
            claim.name, claim.sha256, claim.size, before.id if before else filing.free_id(self.catalog, claim.sha256)
        )
        record.manifest.parent_id = claim.parent_id
        if before:
            record.manifest.trace_id, record.manifest.received_at = before.trace_id, before.received_at
        return record

    async def _wait_for_neighbours(self) -> None:
        """A document in flight may be the one that ties this one's thread or parties to a local_only matter."""
        neighbours = list(self.claims)
        while any(c in self.claims and not c.is_matched and (c.local_only or not c.waiting) for c in neighbours):
            await asyncio.sleep(0.05)

    def _parent(self, claim: Claim) -> Manifest | None:
        return self.catalog.get(claim.parent_id) if claim.parent_id else None

    def _matter_named_by(self, claim: Claim) -> str:
        if claim.folder:
            return self.matters.resolve(claim.folder, self.catalog)
        owner = claim.retry_of or self._parent(claim)
        return owner.matter_id if owner else UNASSIGNED


def _in_brief(manifest: Manifest) -> str:
    """For the log, which holds none of a document's words."""
    checks = list(dict.fromkeys(finding.check for finding in manifest.findings if finding.blocks))
    if checks == ["unreadable"]:
        return manifest.findings[0].detail
    first = manifest.review.reasons[0] if manifest.review else ""
    return ", ".join(checks) or first.replace(":", ".").split(".")[0].lower()
