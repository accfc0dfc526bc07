"""Whether an extracted value says what its label says."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from rapidfuzz import fuzz

from mailroom.config.taxonomy import FieldSpec
from mailroom.text.money import parse_typed_number
from mailroom.text.names import name_key

PASSAGE_WORDS = 9  # A label this long is a passage, which a value may overlap rather than equal.
_FILLER = {"the", "of", "for", "and", "a", "an", "state", "commonwealth", "form", "no"}


@dataclass(frozen=True)
class Mark:
    """One field of one document. A list's items count one by one."""

    labelled: int  # Values that the label holds.
    given: int  # Values that were extracted.
    right: int  # Of those given.
    found: int  # Of those labelled.

    @property
    def perfect(self) -> bool:
        return self.right == self.given and self.found == self.labelled


def is_empty(value: Any) -> bool:
    return value is None or value == [] or (isinstance(value, str) and not value.strip())


def as_number(value: Any) -> Decimal:
    return Decimal(str(value)) if type(value) in (int, float, Decimal) else parse_typed_number(str(value))


def mark(spec: FieldSpec, label: Any, value: Any, quotes: list[str]) -> Mark:
    """For a field of one value, a label that is a list gives the acceptable answers."""
    wanted, given = _items(label), _items(value)
    if spec.kind != "list":
        right = int(bool(given) and any(_same(spec, one, given[0], quotes) for one in wanted))
        return Mark(int(bool(wanted)), len(given), right, right)
    pairs = {
        (i, j)
        for i, one in enumerate(wanted)
        for j, item in enumerate(given)
        if _same(spec, one, item, quotes[j : j + 1])
    }
    return Mark(len(wanted), len(given), len({j for _, j in pairs}), len({i for i, _ in pairs}))


def _items(value: Any) -> list[Any]:
    return [item for item in (value if isinstance(value, list) else [value]) if not is_empty(item)]


def _same(spec: FieldSpec, label: Any, value: Any, quotes: list[str]) -> bool:
    if spec.kind == "number":
        return abs(as_number(label) - as_number(value)) < Decimal("0.005")
    if spec.kind == "date":
        return bool(label == value)
    wanted, given = name_key(str(label)), name_key(str(value))
    if wanted.replace(" ", "") == given.replace(" ", ""):
        return True
    if len(wanted.split()) >= PASSAGE_WORDS and any(_overlap(wanted, name_key(one)) for one in (given, *quotes)):
        return True
    wanted_words, given_words = set(wanted.split()) - _FILLER, set(given.split()) - _FILLER
    if spec.choices or not wanted_words:
        return bool(wanted_words) and wanted_words == given_words
    return wanted_words <= given_words and len(given_words) <= 2 * len(wanted_words) + 1


def _overlap(label: str, passage: str) -> bool:
    return len(passage.split()) >= PASSAGE_WORDS - 3 and fuzz.partial_ratio(label, passage) >= 85
