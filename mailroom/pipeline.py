"""The whole route of a document, from a claimed file to the archive or to review."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from mailroom.config.settings import Settings
from mailroom.record import Record

if TYPE_CHECKING:
    from mailroom.daemon.office import Office
    from mailroom.intake.claim import Claim


def analyse(record: Record, data: bytes, settings: Settings, ocr: Mapping[int, str] | None = None) -> Record:
    """In a worker, here or on a cluster: bytes and settings in, a plain record out. No model, and no home."""
    from mailroom import stages  # Here, so that the daemon starts without loading the agents.

    stages.read(record, data, settings, ocr)
    if record.document:
        for stage in (stages.sort, stages.extract, stages.reconcile, stages.find_intent):
            stage(record, data, settings)
    return record


async def route(claim: Claim, office: Office) -> None:
    """In the daemon. Each `await` lets other documents go on, so a wait holds up neither a core nor the writer."""
    if await office.file_if_duplicate(claim):
        return
    record = await office.analyse(claim)
    office.match_matter(record, claim)  # Before any model, because a matter can forbid that.
    async with office.model_for(record, claim) as model:
        await model.improve()
        office.check_against_matter(record)
        await model.ask_boss()
        office.report(record)
        await model.rewrite_report()
    await office.file(record, claim)
