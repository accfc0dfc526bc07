"""Put a document's words in a Markdown page as text, never as markup."""

import re
from urllib.parse import quote

_MARKUP = re.compile(r"[\\`*\[\]<>|~]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")


def text(value: object) -> str:
    one_line = " ".join("".join(c if c.isprintable() else " " for c in str(value)).split())
    return _MARKUP.sub(r"\\\g<0>", one_line)


def link(label: str, path: str) -> str:
    return f"[{text(label)}]({quote(path)})"
