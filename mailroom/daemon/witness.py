"""Audits what befalls a document before it is filed."""

from __future__ import annotations

from typing import TYPE_CHECKING

import structlog

from mailroom.intake.claim import Claim
from mailroom.manifest import Manifest

if TYPE_CHECKING:
    from mailroom.daemon.office import Office

log = structlog.get_logger()


class Witness:
    def __init__(self, office: Office, manifest: Manifest, claim: Claim) -> None:
        self.office, self.claim = office, claim
        self._about = {"id": manifest.id, "sha256": manifest.sha256}
        self._destinations: set[str] = set()

    async def sending_to(self, destination: str) -> None:
        """Returns once the entry is on disk, so the log misses nothing that was sent, whatever happens next."""
        if destination not in self._destinations:
            await self.office.write(lambda tx: tx.audit("sent_out", **self._about, destination=destination))
            self._destinations.add(destination)

    async def worker_died(self, cause: str) -> int:
        """Counted in the audit log, so that the count outlives a restart."""
        await self.office.write(lambda tx: tx.audit("worker_died", **self._about, cause=cause), self.claim)
        log.warning(f"A worker died while reading {self.claim.name}", cause=cause, id=self._about["id"])
        events = [entry["event"] for entry in reversed(self.office.catalog.history(self._about["id"]))]
        return events[: [*events, "sent_to_review"].index("sent_to_review")].count("worker_died")
