"""What a diligence report's cover says: the target, the kind of review, its date and its author."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from mailroom.agents.specialists.correspondence.layout import lay_out, lines
from mailroom.agents.specialists.correspondence.people import sender
from mailroom.agents.specialists.generic import labelled_date
from mailroom.text.dates import find_dates
from mailroom.text.form_words import is_blank
from mailroom.text.found import Found
from mailroom.text.labelled import labelled
from mailroom.text.names import find_names, find_organisations, is_organisation, name_key
from mailroom.text.sentences import line_at

HEAD = 3000
TAIL = 1200
TITLE_LINES = 8

_GENERIC = frozenset(
    """
    a acquisition analysis and assessment attorney buy by checklist client commercial company confidential contents
    corporate counterparty cover customer cyber cybersecurity data dd deal diligence document documents draft due
    enhanced environmental esg executive final financial findings flag flags for full hr i ii in information initial
    integrity interim internal introduction investment investor ip it key legal list m management memo memorandum of
    on operational overview page party phase preliminary prepared private privileged product proposed purpose
    questionnaire red regulatory report request research review risk room sample scope security sell sheet side social
    startup strictly summary supplier table target tax technical technology template the third to transaction update v
    vendor version work
    """.split()  # noqa: SIM905
)
_LOOSE_LABELS = [
    "company name",
    "entity name",
    "company",
    "entity",
    "vendor name",
    "vendor",
    "supplier",
    "fund name",
    "property",
    "site name",
    "project name",
    "project",
]
_UNFILLED = re.compile(r"(?i)target(?: company)?\s*:\s*(?:[\[{<]|_{3})")
_TITLE = re.compile(r"(?i)diligence|red[ -]flag|\bDD\b|\b(?:report|review|assessment|memo(?:randum)?|checklist)\b")
_TITLE_PARTS = re.compile(r"\s[-–—|]\s|[–—:]| (?i:for|on|of|regarding|re) (?:the )?|,\s(?=[^,]*(?i:report|diligence))")
_TITLE_TAIL = re.compile(
    r"(?i)(?:\b(?:legal|financial|technical|commercial|tax|operational|vendor|\w+ary)\s)*(?:due.diligence|red.flag"
    r"|\bDD\b).*"
)
_AFTER_NAME = re.compile(r"\s(?:\(|[-–—]\s|(?i:based|located|dated|by|as of)\s)|[;(]|,\s(?:an?|the)\s")
_OBJECT_OF = re.compile(
    r"(?i:(?:acquisition|purchase|takeover) of|investment in(?:to)?|merger with|(?:stake|interests?|shares|capital"
    r"|stock) (?:in|of)|to acquire"
    r"|diligence(?: \w+){0,2}? (?:of|on|into|for|regarding)|(?:review|assessment|evaluation) of"
    r"|tailored to)\s(?:the\s)?(?=[A-Z])"
)
_DEFINED = re.compile(r"\((?:[^()]{0,40}\s)?[\"“](?:the )?(?:Target|Company)(?: Company)?[\"”]")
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
_WRITTEN_BY = re.compile(r"(?i:prepared|conducted|performed|compiled|written|produced|issued)(?: \w+)? by:?\s+")


def target(text: str, labels: list[str]) -> Found | None:
    """From a label, a defined term, the title or the deal's description, or else the company most named."""
    given = [_trimmed(found) for found in labelled(text, labels, 0, HEAD) if found.strength > 0.7]
    if any("{" in found.value for found in given) or _UNFILLED.search(text, 0, HEAD):
        return None
    loose = [
        replace(_trimmed(f), strength=0.8) for f in labelled(text, _LOOSE_LABELS, 0, HEAD // 2) if f.strength > 0.7
    ]
    candidates = (*given, *_defined(text), *_in_title(text), *loose, *_objects(text), *_most_named(text))
    named = sorted(
        (_weighed(text, found) for found in candidates if _is_name(found)), key=lambda found: -found.strength
    )
    if not named:
        return None
    own = set(name_key(named[0].value).split())
    rivals = [found for found in named if own.isdisjoint(name_key(found.value).split()) and found.strength >= 0.8]
    return replace(named[0], rivals=tuple(rivals[:1]))


def _weighed(text: str, found: Found) -> Found:
    """A report names its target again and again, and a deal's code name is a last resort."""
    if re.match(r"(?i)project \w+$", found.value):
        return replace(found, strength=0.6)
    word = re.split(r"[\s.,]", found.value.lower().removeprefix("the "))[0]
    is_rare = found.strength < 0.9 and len(text) > HEAD and text[:20_000].lower().count(word) < 3
    return replace(found, strength=found.strength - 0.2 * is_rare)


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
    for start, end in ((0, HEAD), (max(0, len(text) - TAIL), len(text))):
        for name in map(_author_alone, labelled(text, labels, start, end)):
            if len(name.value.split()) <= 12 and name.value[:1].isalpha() and not find_dates(name.value):
                return name
        for phrase in _WRITTEN_BY.finditer(text, start, end):
            if named := _name_at(text, phrase.end()):
                return _author_alone(replace(named, start=phrase.start(), strength=0.75))
    layout = lay_out(text)
    return sender(text, layout, []) if layout.signature and layout.salutation else None


def _author_alone(found: Found) -> Found:
    return _trimmed(replace(found, value=re.split(r" (?:for|on behalf of|on) (?=[A-Z\d])", found.value)[0]))


def _trimmed(found: Found) -> Found:
    return replace(found, value=_AFTER_NAME.split(found.value)[0].strip(' ,*"“”'))


def _is_name(found: Found) -> bool:
    words = [word for word in re.findall(r"[^\W_]+", found.value.lower()) if not word.isdigit()]
    if not words or len(words) > 9 or _GENERIC.issuperset(words) or is_blank(found.value) or "{" in found.value:
        return False
    is_dated = re.search(r"(?i)\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|q\d)[a-z]*\W+\d", found.value)
    return not is_dated and sum(word.islower() for word in found.value.split()) <= max(1, len(words) // 3)


def _name_at(text: str, at: int) -> Found | None:
    name = next(find_names(text, at, at + 150), None)
    return name if name and name.start == at else None


def _defined(text: str) -> Iterator[Found]:
    """`Acme Inc., a Delaware corporation (the "Target")`."""
    for term in _DEFINED.finditer(text, 0, 2 * HEAD):
        start = max(0, term.start() - 160)
        names = [
            name
            for name in find_names(text, start, term.start())
            if not re.search(r"\ban?\s$", text[start : name.start])
        ]
        if names:
            yield replace(names[-1], end=term.end(), strength=0.9)


def _objects(text: str) -> Iterator[Found]:
    for phrase in _OBJECT_OF.finditer(text, 0, HEAD):
        if name := _name_at(text, phrase.end()):
            yield replace(name, start=phrase.start(), strength=0.8)


def _in_title(text: str) -> Iterator[Found]:
    """What is left of the title, the subject line or a line beside the title, once the usual words are taken out."""
    top = [line for line in lines(text, 0, HEAD)[:TITLE_LINES] if len(line.value) < 130]
    titles = [n for n, line in enumerate(top) if _is_title(line.value)][:2]
    subjects = labelled(text, ["re", "subject"], 0, HEAD)[:1]
    for line in (*(top[n] for n in titles), *subjects):
        yield from _residue(line, 0.85)
    beside = [top[m] for n in titles for m in (n + 1, n - 1, n + 2) if 0 <= m < len(top) and ":" not in top[m].value]
    for line in beside:
        if not re.match(r"(?i)prepared|by\b|\W*\d+\.\s", line.value) and not line.value.endswith(("LLP", "Partners")):
            for found in _residue(line, 0.85 if re.match(r"(?i)(?:for|of|on) ", line.value) else 0.75):
                if is_organisation(found.value) or text.lower().count(found.value.lower().split(" ")[0]) > 2:
                    yield found


def _is_title(line: str) -> bool:
    is_label = re.match(
        r"(?i)(?:report|review) (?:date|by|no|number|id|type|period)|(?:to|from|prepared \w+|author|analyst):", line
    )
    is_sentence = sum(word.islower() for word in line.split()) > 5
    return bool(_TITLE.search(line)) and not is_label and not is_sentence


def _residue(line: Found, strength: float) -> Iterator[Found]:
    """Words that run straight into `Due Diligence` may only describe it, so they count for less."""
    for part in _TITLE_PARTS.split(re.sub(r"(?i)(?<=bank|ties|sity) (of) ", "\xa0\\1\xa0", f" {line.value}")):
        words = _TITLE_TAIL.sub("", part).split()
        is_title = bool(_TITLE.search(part))
        while is_title and words and words[-1].lower() in _GENERIC:
            words.pop()
        is_sure = not is_title or is_organisation(" ".join(words))
        yield _trimmed(Found(" ".join(words), line.start, line.end, strength - 0.1 * (not is_sure)))


def _most_named(text: str) -> list[Found]:
    names = [name for name in find_organisations(text, 0, HEAD) if _is_name(name) and not name.value.endswith("LLP")]
    counts = Counter({name: text.count(name.value.split()[0].rstrip(",")) for name in names})
    return [replace(name, strength=0.65) for name, count in counts.most_common(1) if count > 2]
