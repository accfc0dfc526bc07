"""The deadlines of a whole home, from the catalog, and as a calendar file."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from typing import TYPE_CHECKING, NamedTuple

from mailroom.printable import plain
from mailroom.store.catalog import Catalog

if TYPE_CHECKING:
    from mailroom.manifest import Manifest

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
    """RFC 5545. The file is made anew at each change, so its events are kept ready written in the catalog."""
    oldest = (date.today() - timedelta(CALENDAR_PAST_DAYS)).isoformat()
    rows = catalog.db.execute("SELECT CAST(event AS BLOB) FROM deadlines WHERE date >= ? ORDER BY date", (oldest,))
    start = b"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Mailroom//Deadlines 1//EN\r\nX-WR-CALNAME:Mailroom deadlines"
    return b"\r\n".join([start, *(event for (event,) in rows), b"END:VCALENDAR", b""])


def events(manifest: Manifest) -> Iterator[tuple[str, str, str, str]]:
    """Each deadline with its event. The id rests on the document and the title, so a corrected date moves the event."""
    seen: Counter[str] = Counter()
    for deadline in manifest.deadlines:
        seen[deadline.what] += 1
        about = f"Basis: {deadline.basis}. See {manifest.path}. A reminder, not court-rule calendaring."
        lines = [
            "BEGIN:VEVENT",
            f"UID:{manifest.id}-{zlib.crc32(deadline.what.encode()):08x}-{seen[deadline.what]}@mailroom",
            f"DTSTAMP:{datetime.now(UTC):%Y%m%dT%H%M%SZ}",
            f"DTSTART;VALUE=DATE:{deadline.date.replace('-', '')}",
            _text("SUMMARY", f"{manifest.matter_id}: {deadline.what}"),
            _text("DESCRIPTION", about),
            f"STATUS:{'CONFIRMED' if manifest.status == 'archived' else 'TENTATIVE'}",
            "TRANSP:TRANSPARENT",
            "END:VEVENT",
        ]
        yield deadline.date, deadline.what, deadline.basis, "\r\n".join(lines)


def _text(name: str, value: str) -> str:
    """Escaped, and folded into lines of at most 75 bytes."""
    line = f"{name}:" + plain(value).replace("\\", "\\\\").replace(";", "\\;").replace(",", "\\,")
    width = 74 if line.isascii() else 74 // 4
    return "\r\n ".join(line[at : at + width] for at in range(0, len(line), width))
