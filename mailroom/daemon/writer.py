"""The one writer. Changes that are ready at the same time share a transaction, and so share its syncs."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from mailroom.store import Store, journal
from mailroom.store.transaction import Transaction

Result = TypeVar("Result")
Job = tuple[Callable[[Transaction], Any], asyncio.Future[Any]]
GATHER_SECONDS = 0.1  # The least time between two commits. After a quiet spell the first is made at once.
MOST_JOBS = 64


class Writer:
    def __init__(self, store: Store, cannot_remove: Callable[[Path, OSError], None]) -> None:
        self.store, self._cannot_remove = store, cannot_remove
        self._jobs: list[Job] = []
        self._committed_at = 0.0

    async def do(self, change: Callable[[Transaction], Result]) -> Result:
        """Returns once the change is safely on disk. `change` may be called again if its transaction fails."""
        loop = asyncio.get_running_loop()
        if not self._jobs:
            loop.call_later(max(0.0, self._committed_at + GATHER_SECONDS - time.monotonic()), self._flush)
        done: asyncio.Future[Result] = loop.create_future()
        self._jobs.append((change, done))
        return await done

    def _flush(self) -> None:
        jobs, self._jobs = [job for job in self._jobs if not job[1].cancelled()], []
        self._committed_at = time.monotonic()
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
