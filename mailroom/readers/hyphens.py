"""Mend words that a PDF breaks at the end of a line: termi-nation is one word, non-exclusive keeps its hyphen."""

from __future__ import annotations

import re

BREAK = "\ufffe"  # PDFium puts this for a hyphen that ends a line, and leaves out the line end.
_PREFIXES = frozenset(["non", "self", "third", "cross", "well", "anti", "quasi", "long", "short", "then", "know"])
_LINKS = frozenset(["of", "to", "the", "and", "by", "for", "party", "based", "year", "day", "month", "term", "out"])
_NEARBY = 6000  # Characters searched for the same word, which keeps the time linear.
_LETTERS = re.compile(r"[^\W\d_]*")


def mend_hyphens(pages: list[str]) -> list[str]:
    """The spelling nearby decides. Failing that, the document's habit does: only typeset ones split words."""
    if not any(BREAK in page for page in pages):
        return pages
    text = "\0".join(page.replace("\0", "") for page in pages)
    pieces = text.split(BREAK)
    verdicts, at = [], -1
    for piece in pieces[:-1]:
        at += len(piece) + 1
        verdicts.append(_is_split_word(text, at))
    splits_words = verdicts.count(True) * 12 > len(verdicts)
    joins = ["" if (splits_words if verdict is None else verdict) else "-" for verdict in verdicts]
    return "".join(piece + join for piece, join in zip(pieces, [*joins, ""], strict=True)).split("\0")


def _is_split_word(text: str, at: int) -> bool | None:
    before, after = text[max(0, at - 30) : at][::-1], text[at + 1 : at + 31]
    left, right = _leading_letters(before)[::-1], _leading_letters(after)
    if not left or not right or (right[0].isupper() and not (left.isupper() and right.isupper())):
        return False
    start, end = max(0, at - _NEARBY), at + _NEARBY
    if text.find(left + right, start, end) >= 0:
        return True
    in_compound = before[len(left) : len(left) + 1] == "-" and after[len(right) : len(right) + 1] == "-"
    if in_compound or left.lower() in _PREFIXES or (right in _LINKS and left + right != "without"):
        return False
    return False if text.find(f"{left}-{right}", start, end) >= 0 else None


def _leading_letters(text: str) -> str:
    found = _LETTERS.match(text)
    return found[0] if found else ""
