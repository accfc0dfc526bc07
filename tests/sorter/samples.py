"""Short documents written for these tests: one file a type, each document under a line `=== name`."""

import re
from pathlib import Path


def samples():
    """Type and text, by file name."""
    found = {}
    for path in sorted(Path(__file__).with_name("documents").glob("*.txt")):
        _, *parts = re.split(r"^=== (\w+)\n", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
        found |= {f"{name}.txt": (path.stem, text) for name, text in zip(parts[::2], parts[1::2], strict=True)}
    return found
