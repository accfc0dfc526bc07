"""Sums of money in running text, and numbers as a person types them."""

from __future__ import annotations

import re
from decimal import Decimal

from mailroom.text.found import Found
from mailroom.text.numbers import plain, read_digits

_SCALES = {
    "k": 10**3, "thousand": 10**3, "lakh": 10**5, "lakhs": 10**5, "lac": 10**5, "lacs": 10**5,
    "m": 10**6, "mm": 10**6, "mn": 10**6, "million": 10**6, "crore": 10**7, "crores": 10**7, "cr": 10**7,
    "b": 10**9, "bn": 10**9, "billion": 10**9, "trillion": 10**12,
}  # fmt: skip
_SIGNS = r"\$|€|£|₹|¥|USD|EUR|GBP|CAD|AUD|NZD|CHF|JPY|CNY|RMB|INR|SGD|HKD|ZAR|AED|Rs|RS"
_NAMES = r"dollars|Dollars|DOLLARS|euros?|Euros?|pounds sterling|rupees|Rupees"
_CURRENCY = re.compile(f"{_SIGNS}|{_NAMES}")  # Every branch starts with a literal, which makes the scan fast.
_DIGITS = (
    r"\d{1,3}(?:[ \xa0\u202f]\d{3}){1,4}(?:[.,]\d\d)?(?![.,]?\d)"
    r"|\d{1,15}(?:[.,'’]\d{1,6}){0,6}(?!\d)|\.\d{1,6}"
)
_SCALE = r"(?:\s?(?i:thousand|million|billion|trillion|lakhs?|lacs?|crores?|cr|mn|bn)| ?MM|[kKmMB])\b"
_FIGURE = rf"(?P<digits>{_DIGITS})(?P<scale>{_SCALE})?"
_AFTER = re.compile(rf"(?:(?<=[a-zA-Z])\.)?\$?[*_]{{0,2}}\s{{0,3}}(?P<minus>[-−(])?{_FIGURE}")
_BEFORE = re.compile(rf"(?<![\w.,/]){_FIGURE}\s?(?:U\.?S\.? ?)?\Z")
_TYPED = re.compile(rf"(?P<minus>[-−]|\((?=.*\)$))?\s*(?:{_FIGURE})\s*(?(minus)\)?)(?:/-|\.-?)?")
_TYPED_CURRENCY = re.compile(rf"(?i)(?:US|CA?|AU?)\$|(?:{_SIGNS}|{_NAMES})\.?")


def find_amounts(text: str, start: int = 0, end: int | None = None) -> list[Found]:
    """Every figure that has a currency beside it, as a Decimal. `$1.234` has the other reading as its rival."""
    end = len(text) if end is None else min(end, len(text))
    amounts: list[Found] = []
    taken = start
    for currency in _CURRENCY.finditer(text, start, end):
        if currency.start() >= taken and (amount := _amount_beside(currency, taken, end)):
            amounts.append(amount)
            taken = amount.end
    return amounts


def parse_typed_number(typed: str) -> Decimal:
    """What a person typed, such as `1,250.00`, `$2.5 million` or `1.250,00 €`. ValueError says how to mend it."""
    match = _TYPED.fullmatch(_TYPED_CURRENCY.sub("", typed).strip())
    readings = _readings(match) if match else []
    if not match or not readings:
        raise ValueError(f"{typed.strip()!r} is not a number; write it like 1250.50")
    if len(readings) > 1:
        first, second = map(plain, readings)
        padded = f"{min(readings):.4f}"
        raise ValueError(f"{typed.strip()!r} could be {first} or {second}; write {max(readings):f} or {padded}")
    return -readings[0] if match["minus"] else readings[0]


def _amount_beside(currency: re.Match[str], earliest: int, end: int) -> Found | None:
    text, start, mark = currency.string, currency.start(), currency.group()
    if mark[0].isalpha() and (text[start - 1 : start].isalpha() or text[currency.end() : currency.end() + 1].isalpha()):
        return None
    after = _figure_after(currency, end)
    before = None if mark == "$" and after else _BEFORE.search(text, max(earliest, start - 40), start)
    if after and not (before and "\n" in after.group()):
        is_signed = start > earliest and text[start - 1] in "-−" and not text[max(start - 2, 0) : start - 1].strip()
        is_negative = is_signed or bool(after["minus"] and (after["minus"] != "(" or len(mark) == 1))
        return _found([-n if is_negative else n for n in _readings(after)], mark, start - is_signed, after.end())
    return _found(_readings(before), mark, before.start(), currency.end()) if before else None


def _figure_after(currency: re.Match[str], end: int) -> re.Match[str] | None:
    """Dollars and pounds are seldom grouped by spaces, so `$250 100` is a price and the next column."""
    figure = _AFTER.match(currency.string, currency.end(), end) if len(currency.group()) <= 3 else None
    if figure and currency.group() in "$£" and re.fullmatch(r"\d+(?: \d{3})+(?<!000)", figure["digits"]):
        return _AFTER.match(currency.string, currency.end(), figure.start("digits") + figure["digits"].index(" "))
    return figure


def _found(readings: list[Decimal], mark: str, start: int, end: int) -> Found | None:
    if len(readings) < 2:
        return Found(readings[0], start, end) if readings else None
    usual, other = readings[::-1] if mark[0] in "€Ee" else readings
    return Found(usual, start, end, 0.6, (Found(other, start, end, 0.4),))


def _readings(figure: re.Match[str]) -> list[Decimal]:
    """No reading for a malformed figure, and two for one like 1.234, whose point may mark thousands."""
    digits = figure["digits"]
    scale = _SCALES[figure["scale"].strip().lower()] if figure["scale"] else 1
    numbers = dict.fromkeys(read_digits(digits, decimal_mark) for decimal_mark in ".,")
    readings = [number * scale for number in numbers if number is not None]
    return readings[:1] if scale > 1 or "," in digits else readings
