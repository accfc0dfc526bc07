"""A claim's numbers, dates, amount and loss: from its labels, or else from its sentences."""

from __future__ import annotations

import re
from dataclasses import replace

from mailroom.agents.specialists.generic import as_date, as_number, best
from mailroom.text.cues import plain, saying, weight, weightiest
from mailroom.text.dates import find_dates
from mailroom.text.found import Found
from mailroom.text.labelled import labelled
from mailroom.text.money import find_amounts
from mailroom.text.passages import items_under, passage_under

_CODE = r"(?:[A-Z]{1,5} )?[A-Za-z0-9]*+(?:[-/._–][A-Za-z0-9]++)*+(?: \d[\dA-Z-]*+(?![/.,:]\d| ?[a-z]| [A-Z][a-z]))*"
_LOSS = r"accident|collision|crash|loss\b|incident|occurred|happened|damage|stolen|theft|fire\b|flood|storm|hail|burst|leak|injur|struck|rear-ended|slipped|fell\b|broke"
_LOSS_SECTION = re.compile(r"(?im)^[^\n:.]{0,25}\b(?:incident|accident|loss|occurrence)\b[^\n:.]{0,20}:?\W*$")
_OTHER_DATE = re.compile(
    r"(?:dated|letter of|received|reported|submitted|filed|inspected|effective|by|from|through|until|lapsed|expired)\b(?: \w+){0,4} $"
)
_TYPES = {
    "workers_comp": r"workers?'?s?'? comp\w*|(?:employer's )?first report of (?:\w+ )?injury|work-related|occupational injury",
    "life": r"life insurance|death (?:claim|benefit|certificate)|(?:date|cause) of death|deceased|life assured",
    "health": r"health|medical(?:ly)?|patient|diagnosis|hospital\w*|dental|cms-1500|explanation of benefits",
    "auto": r"auto(?:mobile)?|motor|vehicle|collision|vin|car|driver",
    "liability": r"liability|slip and fall|negligence|malpractice",
    "property": r"property|home ?owner'?s?|dwelling|renters?|building|roof|water damage|fire|burglary|flood|contents",
    "other": r"travel|baggage|trip cancellation|pet insurance|cyber|cargo|crop",
}
_TITLE = 300
_NOT_SUPPLIED = re.compile(r"(?i)(?::|\s-)\s*(?:no|n/a|none|pending)\W*$")
_SUPPLIED = re.compile(r"(?i)(?::|\s-)\s*(?:yes|attached|enclosed|included)\W*$")


def number(text: str, labels: list[str], noun: str) -> Found | None:
    codes = [replace(found, value=code) for found in labelled(text, labels) if (code := _code(found.value))]
    if codes:
        first_label = text[codes[0].start : codes[0].start + 5].lower()
        return best(code for code in codes if text[code.start : code.start + 5].lower() == first_label)
    for match in re.finditer(rf"(?i:{noun}(?:\s(?:number|no\b\.?|ref\w*|id))?(?:\sis)?)[\s:#(*]{{1,5}}({_CODE})", text):
        if code := _code(match[1]):
            return Found(code, *match.span(), 0.8)
    return None


def _code(value: str) -> str | None:
    match = re.match(_CODE, value.lstrip("#: "))
    code = match.group() if match else ""
    is_date = any(date.end - date.start == len(code) for date in find_dates(code))
    return (
        code
        if sum(map(str.isdigit, code)) >= 2
        and len(code) >= 3
        and not is_date
        and not re.fullmatch(r"20\d\d|\d\d?-\w+", code)
        else None
    )


def date_of_loss(text: str, prose: list[Found], labels: list[str]) -> Found | None:
    if date := _labelled_date(text, labels):
        return date
    for heading in _LOSS_SECTION.finditer(text, 60):
        if date := _labelled_date(
            text, ["date", "date and time", "date time", "when"], heading.end(), heading.end() + 250
        ):
            return replace(date, strength=date.strength * 0.9)
    for sentence in saying(prose, _LOSS):
        for date in find_dates(text, sentence.start, sentence.end):
            if not _OTHER_DATE.search(plain(text[sentence.start : date.start]).replace("\n", " ")):
                return replace(date, start=sentence.start, end=sentence.end, strength=date.strength * 0.75)
    return None


def date_filed(text: str, prose: list[Found], labels: list[str]) -> Found | None:
    """Failing a label or a sentence, the date beside the claimant's signature."""
    if date := _labelled_date(text, labels):
        return date
    for sentence in prose:
        filing = re.search(
            r"(?i)(?:claim\b[^.]{0,30}(?:filed|submitted|received|reported)|(?:filed|submitted|received|reported)[^.]{0,20}claim) on\s",
            text[sentence.start : sentence.end].replace("\n", " "),
        )
        if filing and (date := as_date(text, replace(sentence, start=sentence.start + filing.start()))):
            return date
    signature = re.search(r"(?im)^\W*(?:(?:claimant|insured|policyholder)(?:['’]s)? )?signature", text)
    return (
        _labelled_date(text, ["date", "date signed"], signature.start(), signature.end() + 150) if signature else None
    )


def _labelled_date(text: str, labels: list[str], start: int = 0, end: int | None = None) -> Found | None:
    """The first label that has a date settles it: `Date of admission` is no rival to `Date of accident`."""
    dates = (best(as_date(text, found) for found in labelled(text, [label], start, end)) for label in labels)
    return next(filter(None, dates), None)


def claimed_amount(text: str, prose: list[Found], labels: list[str]) -> Found | None:
    for label in labels:
        amounts = [
            amount for found in labelled(text, [label]) if (amount := as_number(text, found)) and amount.value > 0
        ]
        if amounts:
            return best(sorted(amounts, key=lambda amount: -amount.value))
    cues = {
        r"claim(?:ing|ed)?\b|seek|request|reimburs": 2.0,
        r"estimate|total|cost|damage": 1.0,
        r"deductible|limit|premium|penalt|fine": -2.0,
    }
    priced = [sentence for sentence in prose if find_amounts(text, sentence.start, sentence.end)]
    for sentence in weightiest(priced, lambda sentence: weight(sentence.value, cues), 1):
        amounts = sorted(find_amounts(text, sentence.start, sentence.end), key=lambda amount: -amount.value)
        return best(replace(amount, start=sentence.start, end=sentence.end, strength=0.7) for amount in amounts)
    return None


def claim_type(text: str, labels: list[str]) -> Found | None:
    """The kind whose words are most used, where those in the title or under a label count for more."""
    lower = plain(text[:6000].replace("İ", "I"))
    stated = labelled(text, labels)[:2]
    scores: list[tuple[float, Found]] = []
    for kind, cue in _TYPES.items():
        words = list(re.finditer(rf"\b(?:{cue})\b", lower))
        given = [word for word in words if any(found.start <= word.start() < found.end for found in stated)]
        if words:
            word = (given or words)[0]
            is_titled = words[0].start() < _TITLE
            is_specific = kind in ("workers_comp", "life")
            score = (
                min(len(words), 5)
                + 6 * bool(given)
                + 4 * is_titled
                + 5 * (is_specific and (is_titled or len(words) > 1))
            )
            start = max(text.rfind("\n", 0, word.start()) + 1, 0)
            scores.append(
                (score, Found(kind, start, text.find("\n", word.end()) % (len(text) + 1), 0.9 if score > 4 else 0.65))
            )
    return max(scores, key=lambda pair: pair[0])[1] if scores else None


def damages(text: str, prose: list[Found], labels: list[str]) -> Found | None:
    for label in labels:
        passage = passage_under(text, [label])
        if (
            passage
            and len(passage.value) > 5
            and not passage.value.isupper()
            and not passage.value.startswith(("(", "$"))
        ):
            return passage
    cues = {
        _LOSS: 1.0,
        r"damage|injur|destroy|stolen": 1.0,
        r"on \w+ \d|caus|sustain|result": 1.0,
        r"if\b|fraud|please|must|policy|cover|any\b": -2.5,
    }
    return next(iter(weightiest(prose[:40], lambda sentence: weight(sentence.value, cues) - 1, 1)), None)


def supporting_documents(text: str, labels: list[str]) -> list[Found]:
    """A checklist's unticked and `No` lines are left out."""
    items = [item for item in items_under(text, labels) if not _NOT_SUPPLIED.search(item.value)]
    return [replace(item, value=_SUPPLIED.sub("", item.value)) for item in items]
