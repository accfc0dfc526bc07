"""What a diligence report's cover says: the kind of review, its date and its author."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from mailroom.agents.specialists.correspondence.layout import lay_out, lines
from mailroom.agents.specialists.correspondence.people import sender
from mailroom.agents.specialists.generic import labelled_date
from mailroom.text.dates import find_dates
from mailroom.text.form_words import is_blank
from mailroom.text.found import Found
from mailroom.text.labelled import labelled, labels_like
from mailroom.text.names import find_names
from mailroom.text.sentences import line_at

HEAD = 3000
TAIL = 1200

_GENERIC = frozenset(
    """
    a acquisition advisory analysis audit business comprehensive detailed evaluation independent overall project
    series template and assessment attorney buy by checklist client commercial company confidential contents corporate
    counterparty cover customer cyber cybersecurity data dd deal diligence document documents draft due enhanced
    environmental esg executive final financial findings flag flags for full hr i ii in information initial integrity
    interim internal introduction investment investor ip it key legal list m management memo memorandum of on
    operational overview page party phase preliminary prepared private privileged product proposed purpose
    questionnaire red regulatory report request research review risk room sample scope security sell sheet side social
    startup strictly summary supplier table target tax technical technology the third to transaction update v vendor
    version work
    """.split()  # noqa: SIM905
)
_AFTER_NAME = re.compile(r"\s(?:\(|[-–—]\s|(?i:based|located|dated|by|as of)\s)|[;(]|,\s(?:an?|the)\s")
_KINDS = {
    "legal": r"legal|litigation|change.of.control|intellectual property",
    "financial": r"financial|ebitda|quality of earnings|working capital|revenue",
    "tax": r"tax",
    "technical": r"techn(?:ical|ology)|architecture|codebase|software|engineering|cyber\w*|smart contract",
    "operational": r"operational|operations|supply chain",
    "commercial": r"commercial|market|competitors?",
    "environmental": r"environmental|contamination|esg",
    "compliance": r"compliance|sanctions|aml|kyc|bribery|integrity",
}
_TITLED_KIND = re.compile(
    rf"(?i)\b(?P<kind>{'|'.join(_KINDS)})\b[\w ,&]{{0,25}}?(?:diligence|red.flag|report\b)|quality of earnings"
)
_BEFORE_COVER_DATE = re.compile(
    r"(?i)^.{0,3}$|(?:as (?:of|at)|(?:prepared|generated|issued)(?: on)?|(?:report|memo\w*) dated|[–—·,-])\W{0,4}$"
)
_BEFORE_FOOT_DATE = re.compile(r"(?i)^\W{0,3}(?:this )?(?:report )?(?:was )?(?:prepared|generated|completed|signed)\b")
_AUTHOR_LABEL = (
    r"(?:prepar|author|writt|conduct|perform|compil|creat|generat|produc|analy[sz]|research|assess|evaluat"
    r"|present)\w* by$"
    r"|^(?:\w+ ){0,2}(?:author|preparer|analyst|assessor|reviewer|evaluator|researcher|consultant|advis[eo]r)s?"
    r"(?: name)?$"
    r"|^(?:deal|diligence|dd|review|research|assessment|engagement) (?:team|lead|partner|firm)$|^(?:by|firm)$"
)
_WRITTEN_BY = re.compile(
    r"(?i:(?:prepared|conducted|performed|compiled|written|authored|generated|undertaken|carried out|(?:report"
    r"|analysis)"
    r"(?: (?:was|is|has been))?(?: produced| issued| created)?)(?: "
    r"(?:\w+ly )?for\s[^\n]{3,70}?)?\s+by)[:\s*]+(?:the\s)?|(?m:^\W{0,3}[Bb]y:? )"
)
_ENGAGED = re.compile(
    r"(?:\s\([^()]{0,60}\))?,?\s(?:(?:was|were|has been|have been)\s(?:\w+\s)?(?:engaged|retained|commissioned"
    r"|appointed|instructed)"
    r"|(?:has\s|have\s)?(?:prepared|conducted|performed|completed)\s(?:this|an?|the)\s|is\spleased\sto)"
)
_ENGAGING = re.compile(
    r"(?:engaged|retained|commissioned|appointed|instructed)\s(?=[A-Z])|(?:©|Copyright)(?: ©)?(?: \d{4},?)? "
)
_ADVISER = re.compile(
    r"(?i)\b(?:llp|advis[eo]r[sy]|consult(?:ing|ants)|associates|accountants|cpas?|solicitors|attorneys|law (?:firm"
    r"|office))\b"
)


def diligence_type(text: str) -> Found | None:
    """What the title says, or else the subject that clearly fills the opening pages."""
    if titled := _TITLED_KIND.search(text, 0, 1200):
        return Found((titled["kind"] or "financial").lower(), *line_at(text, titled.start()), 0.9)
    lower = text[:6000].replace("İ", "I").lower()
    places = {kind: [word.start() for word in re.finditer(rf"\b(?:{cue})\b", lower)] for kind, cue in _KINDS.items()}
    first, second = sorted(places, key=lambda kind: -len(places[kind]))[:2]
    is_clear = len(places[first]) >= max(5, 2 * len(places[second]))
    return Found(first, *line_at(text, places[first][0]), 0.6) if is_clear else None


def date(text: str, labels: list[str]) -> Found | None:
    """A labelled or free-standing date on the cover, or else one with the author's name at the foot."""
    foot = max(0, len(text) - TAIL)
    return (
        labelled_date(text, labels, 0, HEAD)
        or _date_after(text, lines(text, 0, HEAD)[:25], _BEFORE_COVER_DATE)
        or labelled_date(text, labels, foot)
        or _date_after(text, lines(text, foot, len(text)), _BEFORE_FOOT_DATE)
    )


def _date_after(text: str, candidates: list[Found], words: re.Pattern[str]) -> Found | None:
    dates = ((line, found) for line in candidates for found in find_dates(text, line.start, line.end))
    found = next((found for line, found in dates if words.search(text[line.start : found.start])), None)
    return replace(found, strength=found.strength * 0.85) if found else None


def author(text: str, labels: list[str]) -> Found | None:
    """From a label or a byline, the account of the engagement, a signature, or an adviser's name on the cover."""
    bylines = (*_bylines(text, labels, 0, HEAD), *_bylines(text, labels, max(0, len(text) - TAIL), len(text)))
    for name in map(_author_alone, chain(bylines, _engaged(text), _signer(text), _advisers(text))):
        if len(name.value.split()) <= 12 and name.value[:1].isalpha() and not find_dates(name.value):
            return name
    return None


def _bylines(text: str, labels: list[str], start: int, end: int) -> Iterator[Found]:
    worded = labels_like(text[start:end], _AUTHOR_LABEL, unless=r"seller|target|company|legal|financial")
    yield from labelled(text, [*labels, *worded], start, end)
    for phrase in _WRITTEN_BY.finditer(text, start, end):
        if name := name_at(text, phrase.end()):
            yield replace(name, start=phrase.start(), strength=0.75)


def _engaged(text: str) -> Iterator[Found]:
    """`Acme LLP was engaged by ...` or `... engaged Acme LLP`, or the holder of the copyright."""
    for name in filter(is_name, find_names(text, 0, 2 * HEAD)):
        if (phrase := _ENGAGED.match(text, name.end)) and name.value not in ("We", "Our"):
            yield replace(name, end=phrase.end(), strength=0.7)
    for phrase in _ENGAGING.finditer(text, 0, 2 * HEAD):
        if named := name_at(text, phrase.end()):
            yield replace(named, start=phrase.start(), strength=0.65)


def _signer(text: str) -> Iterator[Found]:
    layout = lay_out(text)
    if layout.signature and (signer := sender(text, layout, [])):
        yield signer


def _advisers(text: str) -> Iterator[Found]:
    top = lines(text, 0, HEAD)[:12]
    for above, line in zip([None, *top], top, strict=False):
        is_addressee = above is not None and re.search(r"(?i)\b(?:for|to|of|on|client)\W*$", above.value)
        name = name_at(text, line.start)
        if name and name.end >= line.end - 1 and _ADVISER.search(name.value) and is_name(name) and not is_addressee:
            yield replace(name, strength=0.6)


def _author_alone(found: Found) -> Found:
    return trimmed(replace(found, value=re.split(r" (?:for|on behalf of|on) (?=[A-Z\d])", found.value)[0]))


def trimmed(found: Found) -> Found:
    return replace(found, value=_AFTER_NAME.split(found.value)[0].strip(' ,*"“”'))


def is_name(found: Found) -> bool:
    words = [word for word in re.findall(r"[^\W_]+", found.value.lower()) if not word.isdigit()]
    if not words or len(words) > 9 or _GENERIC.issuperset(words) or is_blank(found.value) or "{" in found.value:
        return False
    is_dated = re.search(r"(?i)\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|q\d)[a-z]*\W+\d", found.value)
    return not is_dated and sum(word.islower() for word in found.value.split()) <= max(1, len(words) // 3)


def name_at(text: str, at: int) -> Found | None:
    name = next(find_names(text, at, at + len(text[at : at + 150].partition("\n\n")[0])), None)
    return name if name and name.start == at else None


def is_usual_word(word: str) -> bool:
    """A word of any report's title, and so no part of what it is about."""
    return word.lower().strip("&,") in _GENERIC or word in ("&", "M&A")
