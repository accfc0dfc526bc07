"""Whether a quote supports a value. This is the guard between a model's answer and the record."""

from __future__ import annotations

import re
import unicodedata
from decimal import Decimal, InvalidOperation
from typing import Any

from mailroom.config.taxonomy import FieldSpec
from mailroom.reconcile.choices import choice_fits
from mailroom.text.dates import find_dates
from mailroom.text.money import find_amounts
from mailroom.text.numbers import NUMBER_WORDS, SCALES, find_number_words, read_digits, readings

_TOKEN = re.compile(r"[^\W\d_]+|\d+(?:[.,]\d+)*")
_FIGURE = re.compile(r"(?i)(\d+(?:[.,'’\u202f]\d+)*)(?:[\s-]*(thousand|million|billion|trillion)|(k|mm?|bn)\b)?")
_SCALES = SCALES | {"k": 10**3, "m": 10**6, "mm": 10**6, "bn": 10**9}
_NEGATIONS = frozenset({"not", "no", "never", "neither", "nor", "none", "without", "cannot", "nothing", "unable"})
_FILLER = frozenset("a an the of and or to in on at by for with as is are was were be been it its this that s v vs".split())
_OPPOSITES = [
    ({"before", "prior"}, {"after", "following"}),
    ({"grant", "approv", "allow", "accept"}, {"deni", "deny", "reject", "refus"}),
    ({"affirm"}, {"revers", "vacat"}),
    ({"increas", "more", "maximum"}, {"decreas", "less", "minimum"}),
    ({"includ"}, {"exclud"}),
    ({"may"}, {"must", "shall"}),
]
_PERIODS = frozenset({"hour", "day", "week", "month", "year"})
_SHARE_OF_WORDS = 0.6  # Of a paraphrase's words, this many must be the quote's.


def supports(spec: FieldSpec, value: Any, quote: str) -> bool:
    """For a list field, pass one item."""
    text = "" if value is None or isinstance(value, bool | list | dict) else str(value).strip()
    if not text or not quote.strip():
        return False
    if spec.kind == "date":
        return text in _dates(quote)
    if spec.kind == "number":
        return _states_number(text, quote)
    if text == quote:
        return True
    if text.lower() in (choices := [choice.lower() for choice in spec.choices]):
        return choice_fits(text.lower(), choices, " ".join(_tokens(quote)))
    return _states_text(text, quote)


def _dates(text: str) -> set[str]:
    return {reading.value for found in find_dates(text) for reading in (found, *found.rivals)}


def _states_number(text: str, quote: str) -> bool:
    try:
        number = Decimal(text)
    except InvalidOperation:
        return False
    if not number.is_finite():
        return False
    amounts = find_amounts(quote)
    if any(number == reading.value for found in amounts for reading in (found, *found.rivals)):
        return True
    for found in (*amounts, *find_dates(quote)):  # Their digits are no numbers of their own.
        quote = quote[: found.start] + " " * (found.end - found.start) + quote[found.end :]
    return abs(number) in _numbers(quote) and (number >= 0 or bool(re.search(r"[-−(]\W?\d", quote)))


def _numbers(text: str) -> set[Decimal]:
    numbers = {found.value for found in find_number_words(text)}
    for digits, word, letter in _FIGURE.findall(text):
        usual = read_digits(digits, ".")
        figures = {usual} if usual is not None else readings(digits) or set(map(Decimal, re.findall(r"\d+", digits)))
        numbers |= {figure * _SCALES.get((word or letter).lower(), 1) for figure in figures}
    return numbers


def _cased_tokens(text: str) -> list[str]:
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return _TOKEN.findall(text.replace("’", "'").replace("n't", " not"))


def _tokens(text: str) -> list[str]:
    return [token.casefold() for token in _cased_tokens(text)]


def _states_text(text: str, quote: str) -> bool:
    cased, quoted = _cased_tokens(text), _tokens(quote)
    words = [token.casefold() for token in cased]
    if not words:
        return text in quote
    is_name = not any(token.islower() and token not in _FILLER for token in cased) or "@" in text
    before = _before_run(words, quoted)
    if before is not None:
        return is_name or not _NEGATIONS.intersection(before[-2:])
    if is_name or len(words) == 1:
        return _names_stand(text, words, quote, quoted)
    return _is_paraphrase(text, cased, quote, quoted)


def _before_run(words: list[str], quoted: list[str]) -> list[str] | None:
    """The quote's words before the value, if the value stands in it word for word."""
    before, found, _ = f" {' '.join(quoted)} ".partition(f" {' '.join(words)} ")
    return before.split() if found else None


def _names_stand(text: str, words: list[str], quote: str, quoted: list[str]) -> bool:
    """Every word stands in the quote, in any order; a code stands in it whole."""
    if re.search(r"(?<![^ ])" + " ?".join(map(re.escape, "".join(words))) + r"(?![^ ])", " ".join(quoted)):
        return True
    if dates := _dates(text):
        return dates <= _dates(quote) and _is_paraphrase(text, _cased_tokens(text), quote, quoted)
    codes = [_tokens(piece) for piece in text.split() if "@" in piece or any(map(str.isdigit, piece))]
    if any(_before_run(code, quoted) is None for code in codes):
        return False
    named = set(words) - _FILLER
    return bool(named) and named <= set(quoted)


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ations?|ing|ed|es|e|s|ly|al|ment)$", "", word)[:7]


def _is_paraphrase(text: str, cased: list[str], quote: str, quoted: list[str]) -> bool:
    """Mostly the quote's words, with no date, number, name, negation or opposite of its own."""
    if dates := find_dates(text):
        if not {found.value for found in dates} <= _dates(quote):
            return False
        for found in reversed(dates):
            text = text[: found.start] + text[found.end :]
        cased = _cased_tokens(text)
    words = [token.casefold() for token in cased]
    if not _numbers(text) <= _numbers(quote) or _changes_negation(words, quoted):
        return False
    stems, known = {_stem(word) for word in words}, {_stem(word) for word in quoted}
    names = {_stem(token.casefold()) for token in cased[1:] if token[0].isupper() and token.lower() not in _FILLER}
    if not (names | (stems & _PERIODS)) <= known or _says_opposite(stems, known):
        return False
    content = [_stem(word) for word in words if word.isalpha() and word not in _FILLER and word not in NUMBER_WORDS]
    return sum(stem in known for stem in content) >= _SHARE_OF_WORDS * len(content)


def _changes_negation(words: list[str], quoted: list[str]) -> bool:
    if _NEGATIONS.intersection(words):
        return not _NEGATIONS.intersection(quoted)
    stems = {_stem(word) for word in words if word not in _FILLER}
    for position, word in enumerate(quoted):
        if word in _NEGATIONS:
            negated = [after for after in quoted[position + 1 : position + 4] if after not in _FILLER]
            if negated and negated[0].isalpha() and _stem(negated[0]) in stems:
                return True
    return False


def _says_opposite(stems: set[str], known: set[str]) -> bool:
    return any(
        stems & one and not known & one and known & other
        for pair in _OPPOSITES
        for one, other in (pair, pair[::-1])
    )
