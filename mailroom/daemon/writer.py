"""The one writer. Changes that are ready at the same time share a transaction, and so share its syncs."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from mailroom.store import Store, journal
from mailroom.store.transaction import Transaction

Result = TypeVar("Result")
Job = tuple[Callable[[Transaction], Any], asyncio.Future[Any]]
GATHER_SECONDS = 0.5  # In a backlog, the time between two commits. After a quiet spell the first is made at once.
HURRIED_SECONDS = 0.02
MOST_JOBS = 48


class Writer:
    def __init__(
        self, store: Store, cannot_remove: Callable[[Path, OSError], None], expected: Callable[[], int]
    ) -> None:
        """`expected` says how many changes are on their way, those that have come included."""
        self.store, self._cannot_remove, self._expected = store, cannot_remove, expected
        self._jobs: list[Job] = []
        self._committed_at = 0.0
        self._timer: asyncio.TimerHandle | None = None

    async def do(self, change: Callable[[Transaction], Result], *, can_wait: bool) -> Result:
        """Returns once the change is safely on disk. `change` may be called again if its transaction fails."""
        done: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._jobs.append((change, done))
        self.plan_commit(can_wait=can_wait)
        return await done

    def plan_commit(self, *, can_wait: bool = True) -> None:
        """Call it too when fewer changes are expected, so that the last of a backlog wait for nothing."""
        if not self._jobs:
            return
        is_gathering = can_wait and len(self._jobs) < min(MOST_JOBS, self._expected())
        at = self._committed_at + (GATHER_SECONDS if is_gathering else HURRIED_SECONDS)
        if not self._timer or at < self._timer.when():
            if self._timer:
                self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_at(at, self._flush)

    def _flush(self) -> None:
        jobs, self._jobs, self._timer = [job for job in self._jobs if not job[1].cancelled()], [], None
        self._committed_at = asyncio.get_running_loop().time()
        for start in range(0, len(jobs), MOST_JOBS):
            self._commit(jobs[start : start + MOST_JOBS])

    def _commit(self, jobs: list[Job]) -> None:
        results: list[Any] = []
        try:
            with self.store.transaction() as tx:
                for change, _ in jobs:
                    results.append(None)
                    results[-1] = change(tx)
        except Exception as error:
            if len(jobs) > 1 and results and not journal.path_of(self.store.home).exists():
                for job in jobs:  # One change may be at fault, and it must not hold up the others.
                    self._commit([job])
            else:
                for _, done in jobs:
                    done.set_exception(error)
            return
        for path, fault in tx.unreleased.items():
            self._cannot_remove(self.store.home.root / path, fault)
        for (_, done), result in zip(jobs, results, strict=True):
            done.set_result(result)
