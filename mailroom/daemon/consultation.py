"""The model's steps for one document. They block, so they run on threads while the loop goes on."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any

from mailroom import routing
from mailroom.agents import models
from mailroom.agents.models.confidentiality import may_leave
from mailroom.daemon.witness import Witness
from mailroom.intake.claim import Claim
from mailroom.record import Record
from mailroom.workers import tasks

if TYPE_CHECKING:
    from mailroom.daemon.office import Office


class Consultation:
    """With no model: the rules' result stands, and the Boss's answer is review."""

    async def improve(self) -> None: ...

    async def ask_boss(self) -> None: ...

    async def rewrite_report(self) -> None: ...


class Consultations:
    def __init__(self, office: Office) -> None:
        self.office = office
        self.models = models.Models(office.home, office.settings)
        self.threads = ThreadPoolExecutor(self.models.threads, "model")
        self._turns = asyncio.Semaphore(self.models.threads)  # A document's deadline starts when its turn comes.

    @asynccontextmanager
    async def about(self, record: Record, claim: Claim) -> AsyncIterator[Consultation]:
        async with self._turns:
            consultation = _WithModel(self, record, claim)
            yield consultation
            await consultation.on_thread(consultation.engagement.finish)

    def close(self) -> None:
        self.threads.shutdown(wait=False, cancel_futures=True)
        self.models.close()


class _WithModel(Consultation):
    def __init__(self, shared: Consultations, record: Record, claim: Claim) -> None:
        self.office, self.threads, self.record, self.claim = shared.office, shared.threads, record, claim
        self.loop = asyncio.get_running_loop()
        self._witness = Witness(self.office, record.manifest, claim)
        self.engagement = shared.models.engage(record, self._audit_sending)

    async def improve(self) -> None:
        await self.on_thread(lambda: self.engagement.improve(self.claim.copy.read_bytes(), self._render))
        if self.record.manifest.source.method == "llm":  # Only now is there text to match.
            self.office.match_matter(self.record, self.claim)

    async def ask_boss(self) -> None:
        record, manifest = self.record, self.record.manifest
        reasons = routing.conflicts(manifest) + routing.low_confidence(record, self.office.settings)
        if not reasons or routing.firm_reasons(record) or record.local_only:
            return
        conflicts = [finding for finding in manifest.findings if finding.other_id]
        ids = dict.fromkeys(finding.other_id or "" for finding in conflicts)
        others = list(filter(None, map(self.office.catalog.get, ids)))  # The Boss is shown their values too.
        if not all(may_leave(other, self.office.matters, self.office.store) for other in others):
            self.engagement.went_offline("boss", "not asked, because a conflicting record may be local_only")
            return

        def audit_others(destination: str) -> None:
            for other in others:
                self._on_loop(Witness(self.office, other, self.claim).sending_to(destination))

        verdict = await self.on_thread(lambda: self.engagement.ask_boss(others, reasons, audit_others))
        if verdict is None:
            return
        if verdict.decision == "approved":
            record.boss_approved, manifest.decided_by = True, "model"
            for finding in conflicts:
                finding.severity = "flag_minor"
                finding.detail += f" The Boss let it pass: {verdict.reason}"
        else:
            record.doubts.append(f"The Boss left it to you: {verdict.reason}")

    async def rewrite_report(self) -> None:
        if not self.record.local_only and (report := await self.on_thread(self.engagement.report)):
            self.record.manifest.extracted_data["_report"] |= report

    async def on_thread(self, step: Callable[[], Any]) -> Any:
        return await self.loop.run_in_executor(self.threads, step)

    def _audit_sending(self, destination: str) -> None:
        self._on_loop(self._witness.sending_to(destination))

    def _render(self, pages: list[int]) -> list[bytes]:
        return self._on_loop(self.office.analysts.run_here(tasks.render, self.claim.copy, self.claim.name, pages))

    def _on_loop(self, work: Coroutine[Any, Any, Any]) -> Any:
        return asyncio.run_coroutine_threadsafe(work, self.loop).result()
