"""The documents in flight: a bounded number, each a task on the loop."""

from __future__ import annotations

import asyncio
import sqlite3
import time
from collections.abc import Callable

import structlog

from mailroom import pipeline
from mailroom.daemon.office import RETRY_SECONDS, Office
from mailroom.intake.claim import CannotClaim, Claim
from mailroom.intake.inbox import Inbox

LEAST_WINDOW = 96  # Enough to keep the workers busy while the writer syncs.
MOST_WAITING = 200
MOST_BYTES = 200_000_000
LARGE = 4_000_000  # Copied on a thread, so that the loop goes on.
log = structlog.get_logger()


class Routes:
    def __init__(self, office: Office, inbox: Inbox, finished: Callable[[Claim], None]) -> None:
        self.office, self.inbox, self._finished = office, inbox, finished
        self.active: dict[asyncio.Task[None], Claim] = {}
        self.busy_at = time.monotonic()
        self._same_bytes: dict[str, asyncio.Event] = {}

    def fill(self) -> None:
        while self._has_room() and (claim := self.inbox.next_claim()):
            self.start(claim)

    def start(self, claim: Claim) -> asyncio.Task[None]:
        task = asyncio.ensure_future(self._travel(claim))
        self.active[task] = claim
        self.office.claims.add(claim)
        task.add_done_callback(self._ended)
        return task

    def still_since(self, moment: float) -> dict[str, float]:
        """When each such file last made progress, on the monotonic clock. One that waits its turn is not stuck."""
        still = (claim for claim in self.active.values() if claim.progressed_at < moment and not claim.waiting)
        return {self.inbox.shown(str(claim.source)): claim.progressed_at for claim in still}

    def requeue(self, stuck: dict[str, float]) -> None:
        for task, claim in self.active.items():
            if stuck.get(self.inbox.shown(str(claim.source))) == claim.progressed_at:
                log.warning(f"Requeued {claim.name}, which was stuck.")
                task.cancel()

    def _has_room(self) -> bool:
        office = self.office
        window = max(LEAST_WINDOW, 4 * office.analysts.capacity)
        window += office.consultations.models.threads if office.consultations else 0
        if len(self.active) >= window + MOST_WAITING:
            return False
        moving = [claim.size for claim in self.active.values() if not claim.waiting]
        return len(moving) < window and sum(min(size, MOST_BYTES // 2) for size in moving) < MOST_BYTES

    async def _travel(self, claim: Claim) -> None:
        office = self.office
        try:
            if await office.despite_trouble(lambda: self._copy(claim)):
                await self._route_in_turn(claim)
        except CannotClaim as why:
            self.inbox.set_aside(claim.source, str(why))
        except (OSError, sqlite3.Error) as error:  # It stays where it is, and is claimed again.
            office.met_trouble(error)
            await asyncio.sleep(RETRY_SECONDS)
        except Exception as error:
            log.exception(f"{claim.name} met a fault in Mailroom.")
            await self._to_review(
                claim, f"Mailroom met a fault of its own ({type(error).__name__}); see .mailroom/logs."
            )

    async def _copy(self, claim: Claim) -> bool:
        home = self.office.home
        home.work.mkdir(exist_ok=True)
        try:
            return await asyncio.to_thread(claim.take_copy, home) if claim.size > LARGE else claim.take_copy(home)
        except OSError:
            claim.copy.unlink(missing_ok=True)  # Half a copy would keep a full disk full.
            raise

    async def _route_in_turn(self, claim: Claim) -> None:
        """The same bytes go one after the other, so that the second is seen to be a duplicate."""
        while earlier := self._same_bytes.get(claim.sha256):
            await earlier.wait()
        self._same_bytes[claim.sha256] = asyncio.Event()
        try:
            await pipeline.route(claim, self.office)
        finally:
            self._same_bytes.pop(claim.sha256).set()

    async def _to_review(self, claim: Claim, why: str) -> None:
        try:
            record = self.office.new_record(claim)
            record.give_up(
                "unreadable", f"{why} Fill in the ticket by hand, or set `decision: retry` after an upgrade."
            )
            await self.office.file(record, claim)
        except Exception:
            log.exception(f"{claim.name} could not be sent to review either.")
            self.inbox.set_aside(claim.source, why)

    def _ended(self, task: asyncio.Task[None]) -> None:
        claim = self.active.pop(task)
        self.office.claims.remove(claim)
        self.office.writer.plan_commit()
        self.office.matters.local_only.in_flight.pop(str(claim.copy), None)
        self.busy_at = time.monotonic()
        self.inbox.claimed.discard(str(claim.source))
        self._finished(claim)
        self.office.store.discard(claim.copy)
