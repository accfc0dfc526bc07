"""The deadlines of a whole home, from the catalog, and as a calendar file."""

from __future__ import annotations

import zlib
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from mailroom.printable import plain
from mailroom.store.catalog import Catalog

CALENDAR_PAST_DAYS = 366


class Entry(NamedTuple):
    date: str
    what: str
    basis: str
    matter_id: str
    id: str
    path: str
    status: str


def entries(catalog: Catalog, since: str = "", until: str = "9999", matter_id: str | None = None) -> list[Entry]:
    tables = "documents CROSS JOIN deadlines" if matter_id else "deadlines CROSS JOIN documents"
    rows = catalog.db.execute(
        f"SELECT deadlines.date, what, basis, matter_id, id, path, status FROM {tables} USING (n) "
        f"WHERE deadlines.date BETWEEN ? AND ? {'AND matter_id = ?' if matter_id else ''} ORDER BY 1, id, what",
        (since, until, *([matter_id] if matter_id else [])),
    )
    return [Entry(*row) for row in rows]


def calendar(catalog: Catalog) -> bytes:
    """RFC 5545, written directly: the whole file is made anew at each change, and must stay quick at any size.

    An event's id rests on its document and its title, so a corrected date moves the event.
    """
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Mailroom//Deadlines 1//EN", "X-WR-CALNAME:Mailroom deadlines"]
    seen: Counter[str] = Counter()
    now, oldest = (
        datetime.now(UTC).strftime("%Y%m%dT%H%M%SZ"),
        (date.today() - timedelta(CALENDAR_PAST_DAYS)).isoformat(),
    )
    for entry in entries(catalog):
        name = f"{entry.id}-{zlib.crc32(entry.what.encode()):08x}"
        seen[name] += 1
        if entry.date >= oldest:
            lines += [
                "BEGIN:VEVENT",
                f"UID:{name}-{seen[name]}@mailroom",
                f"DTSTAMP:{now}",
                f"DTSTART;VALUE=DATE:{entry.date.replace('-', '')}",
                _text("SUMMARY", f"{entry.matter_id}: {entry.what}"),
                _text(
                    "DESCRIPTION", f"Basis: {entry.basis}. See {entry.path}. A reminder, not court-rule calendaring."
                ),
                f"STATUS:{'CONFIRMED' if entry.status == 'archived' else 'TENTATIVE'}",
                "TRANSP:TRANSPARENT",
                "END:VEVENT",
            ]
    return "\r\n".join([*lines, "END:VCALENDAR", ""]).encode()


def _text(name: str, value: str) -> str:
    """Escaped, and folded into lines of at most 75 bytes."""
    line = f"{name}:" + plain(value).replace("\\", "\\\\").replace(";", "\\;").replace(",", "\\,")
    width = 74 if line.isascii() else 74 // 4
    return "\r\n ".join(line[at : at + width] for at in range(0, len(line), width))
