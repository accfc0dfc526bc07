"""Start the daemon, in the order that gets it ready soonest."""

from __future__ import annotations

import os
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from mailroom.errors import MailroomError, NewerFormat
from mailroom.home import Home
from mailroom.signals import current_pause, only_daemon
from mailroom.workers.pool import warm_up

if TYPE_CHECKING:
    from mailroom.config.settings import Settings


def run_daemon(
    home: Home, *, once: bool, console: Callable[[str, str], None], progress: Callable[[int, int], None] | None = None
) -> str:
    """Returns a summary of what it did."""
    started = time.monotonic()
    warm_up()

    import asyncio
    import gc

    from mailroom.config.settings import load_settings
    from mailroom.daemon.loop import Daemon
    from mailroom.daemon.troubles import Trouble
    from mailroom.logs import log_to_console
    from mailroom.status_page import write_status_page
    from mailroom.store.store import UMASKS, Store

    async def serve() -> Counter[str]:
        daemon = Daemon(home, settings, once=once, progress=progress)
        gc.freeze()
        return await daemon.run()

    settings = load_settings(home)
    os.umask(UMASKS[settings.daemon.readable_by])
    with only_daemon(home):
        log_to_console(home, console)
        _wait_for_the_catalog(home, settings, once=once)
        outcomes = asyncio.run(serve())
    with suppress(*Trouble):  # The daemon has reported it already.
        write_status_page(Store(home, settings))
    return _summary(outcomes, time.monotonic() - started) + (
        " Ingestion is paused: see `mailroom status`." if current_pause(home) else ""
    )


def _wait_for_the_catalog(home: Home, settings: Settings, *, once: bool) -> None:
    """The loop bears every fault, but needs a catalog that opens before it can begin."""
    from mailroom.daemon.troubles import Trouble, Troubles, explain
    from mailroom.store import Store

    troubles = Troubles()
    while True:
        try:
            return Store(home, settings).close()
        except Trouble as error:
            if once or isinstance(error, NewerFormat):
                raise MailroomError(explain(error)) from error
            troubles.met(error)
            time.sleep(2)


def _summary(outcomes: Counter[str], seconds: float) -> str:
    words = {
        "archived": "archived",
        "pending_review": "sent to review",
        "rejected": "rejected",
        "duplicate": "duplicate",
    }
    parts = [
        f"{outcomes[key]} {said}"
        for key, said in words.items()
        if outcomes[key] or key in ("archived", "pending_review")
    ]
    return f"{', '.join(parts)} in {seconds:.1f} s." if outcomes else "Nothing to do."
