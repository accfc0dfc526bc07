"""Whether a file has the ending that its format promises."""

from __future__ import annotations

import os
import struct
from pathlib import Path
from typing import BinaryIO

from mailroom.readers.sniff import signature

_TAIL = 66000  # A zip's directory ends within 64 KB of its last byte.
_MOST_TIFF_PAGES = 10_000


def looks_complete(path: Path) -> bool:
    """False for a file that is empty or cut short. Text has no ending, so any text looks complete."""
    with open(path, "rb") as stream:
        head = stream.read(1024)
        size = stream.seek(0, os.SEEK_END)
        stream.seek(max(0, size - _TAIL))
        tail = stream.read(_TAIL)
        kind = signature(head) or ("pdf" if b"%PDF-" in head and path.suffix.lower() == ".pdf" else None)
        if kind == "tiff":
            return _tiff_is_whole(stream, head, size)
    if kind == "pdf":
        return pdf_is_whole(tail)
    if kind == "zip":
        return b"PK\x05\x06" in tail[:-18]
    if kind == "png":
        return b"IEND" in tail[:-4]
    if kind == "jpg":
        return tail.rfind(b"\xff\xd9") > tail.rfind(b"\xff\xda")  # A thumbnail has an end mark of its own.
    if kind == "ole":
        return size > 1024 and size % 64 == 0
    return bool(head.strip(b"\0")) and not b"%PDF-".startswith(head)


def pdf_is_whole(data: bytes) -> bool:
    """Junk may follow the end mark; more objects may not, for then the mark closed an earlier section."""
    _, mark, rest = data[-_TAIL:].rpartition(b"%%EOF")
    return bool(mark) and b" obj" not in rest


def _tiff_is_whole(stream: BinaryIO, head: bytes, size: int) -> bool:
    """Each page's directory, and the last strip of pixels that it names, lie inside the file."""
    if b"+" in head[2:4]:
        return size > 16  # BigTIFF: scanners don't write it.
    order = "<" if head.startswith(b"II") else ">"

    def number(form: str, at: int) -> int:
        stream.seek(at)
        return struct.unpack(order + form, stream.read(struct.calcsize(order + form)))[0]

    def last_value(entry: int) -> int:
        form, width = ("H", 2) if number("H", entry + 2) == 3 else ("I", 4)
        count = max(1, number("I", entry + 4))
        start = entry + 8 if count * width <= 4 else number("I", entry + 8)
        return number(form, start + (count - 1) * width)

    try:
        directory, seen = number("I", 4), set[int]()
        while directory and directory not in seen and len(seen) < _MOST_TIFF_PAGES:
            seen.add(directory)
            entries = range(directory + 2, directory + 2 + 12 * min(number("H", directory), 200), 12)
            offset_and_length = [entry for entry in entries if number("H", entry) in (273, 279, 324, 325)]
            if sum(map(last_value, offset_and_length[:2])) > size:
                return False
            directory = number("I", entries.stop)
    except struct.error:
        return False
    return bool(seen)
