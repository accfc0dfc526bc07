"""Numbers in words, and numbers in digits with any common decimal and thousands mark."""

from __future__ import annotations

import re
from decimal import Decimal

from mailroom.text.found import Found

_ONES = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SMALL = {word: n for n, word in enumerate(_ONES.split())} | {w: 10 * n for n, w in enumerate(_TENS.split(), 2)}
SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
NUMBER_WORDS = frozenset({*_SMALL, *SCALES, "hundred"})

_WORD = re.compile(r"[A-Za-z]+")
_JOINT = re.compile(r"(?i)[\s,\-‐‑–]{1,6}(?:and[\s\-]{1,6})?")
_GROUPING = str.maketrans("’\xa0\u202f\u2009−", "'   -")
_WRITTEN = {
    ".": re.compile(r"[-+]?(?:(?:\d+|[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?|\.\d+)"),
    ",": re.compile(r"[-+]?(?:(?:\d+|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,\d+)?|,\d+)"),
}
_TO_PLAIN = {".": str.maketrans("", "", ", '"), ",": str.maketrans(",", ".", ". '")}


def read_digits(written: str, decimal_mark: str) -> Decimal | None:
    """The number, if it is well formed with that decimal mark ("." or ",")."""
    if not written.isascii():
        written = written.translate(_GROUPING)
    return Decimal(written.translate(_TO_PLAIN[decimal_mark])) if _WRITTEN[decimal_mark].fullmatch(written) else None


def readings(written: str) -> set[Decimal]:
    """Every number that the digits could mean: two for 1.234, one for 1.234,5, none for 1.2.3."""
    return {number for mark in ".," if (number := read_digits(written, mark)) is not None}


def plain(number: Decimal) -> str:
    """Digits with no exponent and no zeros after the last decimal."""
    digits = f"{number:f}"
    return digits.rstrip("0").rstrip(".") if "." in digits else digits


def find_number_words(text: str, start: int = 0, end: int | None = None) -> list[Found]:
    """Whole numbers such as "forty-five" or "Two Hundred and Ten Thousand", as Decimals."""
    runs: list[list[re.Match[str]]] = []
    for match in _WORD.finditer(text, start, len(text) if end is None else end):
        word = match[0].lower()
        if word not in NUMBER_WORDS:
            continue
        if runs and _continues(text, runs[-1][-1], match):
            runs[-1].append(match)
        elif word in _SMALL or text[max(match.start() - 3, 0) : match.start()].lower() in ("a ", " a "):
            runs.append([match])
    return [Found(_value([m[0].lower() for m in run]), run[0].start(), run[-1].end()) for run in runs]


def _continues(text: str, last: re.Match[str], match: re.Match[str]) -> bool:
    joint = _JOINT.fullmatch(text, last.end(), match.start())
    if not joint:
        return False
    before, word = last[0].lower(), match[0].lower()
    if "," in joint[0] or "and" in joint[0].lower():
        return before not in _SMALL and word in _SMALL
    if before in _SMALL and word in _SMALL:
        return _SMALL[before] >= 20 and 0 < _SMALL[word] < 10
    return before in _SMALL or word in _SMALL or (before == "hundred" and word in SCALES)


def _value(words: list[str]) -> Decimal:
    total = group = 0
    for word in words:
        if word in _SMALL:
            group += _SMALL[word]
        elif word == "hundred":
            group = (group or 1) * 100
        else:
            total, group = total + (group or 1) * SCALES[word], 0
    return Decimal(total + group)
