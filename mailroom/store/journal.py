"""The journal: the steps of one transaction, on disk before the first is taken, and each safe to repeat."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any

from mailroom.errors import MailroomError
from mailroom.home import Home, refuse_newer
from mailroom.intake.release import release
from mailroom.store import durable

JOURNAL_VERSION = 1
Step = list[Any]  # ["move", from, to], ["append", path, offset, text], ["remove", path] or ["release", path, signature]


def path_of(home: Home) -> Path:
    return home.state / "journal.json"


def write(home: Home, steps: list[Step]) -> None:
    """The commit point: from here on the steps will be taken, now or after a restart."""
    draft = home.work / "journal.json"
    draft.write_text(json.dumps({"version": JOURNAL_VERSION, "steps": steps}))
    durable.sync(draft)
    durable.sync(home.work)
    os.replace(draft, path_of(home))
    durable.sync(home.state)


def finish_pending(home: Home) -> bool:
    """Finish a transaction that a crash or a fault interrupted."""
    try:
        journal = json.loads(path_of(home).read_bytes())
    except FileNotFoundError:
        return False
    except ValueError as error:
        raise MailroomError(
            f"{path_of(home)} is damaged. Move it away, start again, and run `mailroom verify` to see what it affected."
        ) from error
    refuse_newer(journal["version"], JOURNAL_VERSION, str(path_of(home)))
    finish(home, journal["steps"])
    return True


def finish(home: Home, steps: list[Step]) -> dict[str, OSError]:
    """Returns the dropped files that could not be removed."""
    unsynced: set[Path] = set()
    for kind, *arguments in steps:
        if kind == "move":
            source, target = home.root / arguments[0], home.root / arguments[1]
            if os.path.lexists(source):
                unsynced |= durable.make_folders(target.parent)
                durable.move(source, target)
            unsynced |= {source.parent, target.parent}
        elif kind == "append":
            target = home.root / arguments[0]
            unsynced |= durable.make_folders(target.parent) | {target, target.parent}
            durable.append_at(target, arguments[1], arguments[2].encode())
    _sync(unsynced)

    # Only now, with every output on the disk, is anything given up.
    unsynced, stuck = set(), {}
    for kind, *arguments in steps:
        if kind == "remove":
            (home.root / arguments[0]).unlink(missing_ok=True)
        elif kind == "release":
            try:
                release(home.root / arguments[0], tuple(arguments[1]))
            except OSError as error:
                stuck[arguments[0]] = error
                continue
        else:
            continue
        unsynced.add((home.root / arguments[0]).parent)
    _sync(unsynced)
    os.unlink(path_of(home))
    return stuck


def _sync(paths: set[Path]) -> None:
    for path in sorted(paths, reverse=True):
        if path.exists():
            durable.sync(path)
