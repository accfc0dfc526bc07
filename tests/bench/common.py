"""Generated documents and instruments for the benchmarks."""

import os
import random
import tempfile
import textwrap
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.documents import contract
from tests.harness import Mailroom

SUBJECTS = ["Supplier", "Buyer", "Each party", "The receiving party", "Neither party", "The carrier"]
VERBS = ["shall deliver", "may inspect", "shall not disclose", "shall maintain", "will insure", "shall return"]
OBJECTS = ["the Products", "all records", "any Confidential Information", "the equipment", "each shipment"]
ENDINGS = [
    "in accordance with the specifications and with all applicable laws and regulations",
    "within thirty (30) days after written notice from the other party",
    "at its own expense, except as otherwise provided in this Agreement",
    "during normal business hours and for two (2) years after termination",
    "without the prior written consent of the other party, which shall not be unreasonably withheld",
]


def contract_pages(number, pages=17, lines=42):
    """About 3,000 characters a page, as real contracts have."""
    chance, text = random.Random(number), []
    while len(text) < pages * lines - 25:
        sentences = (" ".join(map(chance.choice, (SUBJECTS, VERBS, OBJECTS, ENDINGS))) + "." for _ in range(4))
        text += [*textwrap.wrap(f"{len(text) + 6}. Further Terms. {' '.join(sentences)}", 90), ""]
    whole = contract(seller=f"Mill Number{number} Inc.", extra="\n".join(text)).splitlines()
    size = -(-len(whole) // pages)
    return ["\n".join(whole[at : at + size]) for at in range(0, len(whole), size)]


@contextmanager
def scratch_home():
    with tempfile.TemporaryDirectory(prefix="mailroom-bench-") as scratch:
        yield Mailroom(Path(scratch) / "home")


def timed(action):
    start = time.monotonic()
    action()
    return time.monotonic() - start


def seconds_until(condition, limit=600):
    start = time.monotonic()
    while not condition():
        assert time.monotonic() - start < limit, "it never happened"
        time.sleep(0.005)
    return time.monotonic() - start


def drop_and_wait(mailroom, name, data, sidecar):
    """Seconds from the drop to the sidecar."""
    mailroom.drop(name, data)
    return seconds_until((mailroom.path / sidecar).exists)


def family(process):
    return [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]


def megabytes(process):
    """PSS of the daemon and all its processes together."""
    total = 0
    for member in family(process):
        with suppress(psutil.NoSuchProcess):
            memory = member.memory_full_info()
            total += getattr(memory, "pss", memory.uss)
    return total / 1e6


def idle(process, seconds=60):
    """The share of one core used, and the memory, once the daemon has gone quiet. It spans a sweep."""

    def used():
        return sum(sum(member.cpu_times()[:2]) for member in family(process))

    time.sleep(12)
    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds, megabytes(process)


def flush_disk():
    """So that making the documents isn't charged to the daemon's syncs."""
    os.sync()
