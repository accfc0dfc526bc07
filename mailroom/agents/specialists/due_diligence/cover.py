"""What a diligence report's cover says: the target, the kind of review, its date and its author."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from mailroom.agents.specialists.correspondence.layout import lay_out, lines
from mailroom.agents.specialists.correspondence.people import sender
from mailroom.agents.specialists.generic import as_date, best
from mailroom.text.dates import find_dates
from mailroom.text.form_words import is_blank
from mailroom.text.found import Found
from mailroom.text.labelled import labelled
from mailroom.text.names import find_names, find_organisations, is_organisation, name_key

HEAD = 3000
TAIL = 1200
TITLE_LINES = 8

_GENERIC = frozenset(
    """
    a acquisition adversarial analysis and assessment attorney buy by checklist client commercial company confidential contents
    corporate counterparty cover customer cyber cybersecurity data dd deal diligence document documents draft due enhanced environmental
    esg executive final financial findings flag flags for full hr in information initial integrity interim internal introduction investment
    investor ip it key legal list m memo memorandum of on operational overview page party phase preliminary prepared private privileged
    product proposed purpose questionnaire red regulatory report request research review risk room sample scope security sell sheet side
    social startup strictly summary supplier table target tax technical technology template the third to transaction update v vendor version work
    """.split()  # noqa: SIM905
)
_TITLE = re.compile(r"(?i)diligence|red[ -]flag|\bDD\b|\b(?:report|review|assessment|memo(?:randum)?|checklist)\b")
_TITLE_PARTS = re.compile(
    r"\s[-–—|]\s|[–—:]|\s(?i:for|on|of|regarding|re)\s(?:the\s)?|,\s(?=[^,]*(?i:report|diligence))"
)
_TITLE_TAIL = re.compile(
    r"(?i)(?:\b(?:legal|financial|technical|commercial|tax|operational|vendor|\w+ary)\s)*(?:due.diligence|red.flag|\bDD\b).*"
)
_AFTER_NAME = re.compile(r"\s(?:\(|[-–—]\s|(?i:based|located|dated|by|as of)\s)|[;(]|,\s(?:an?|the)\s")
_OBJECT_OF = re.compile(
    r"(?i:(?:acquisition|purchase|takeover) of|investment in(?:to)?|merger with|(?:stake|interests?|shares|capital|stock) (?:in|of)|to acquire"
    r"|diligence(?: \w+){0,2}? (?:of|on|into|for|regarding)|(?:review|assessment|evaluation) of|tailored to)\s(?:the\s)?(?=[A-Z])"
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
_WRITTEN_BY = re.compile(r"(?i:prepared|conducted|performed|compiled|written|produced|issued)(?: \w+)? by:?\s+")


def target(text: str, labels: list[str]) -> Found | None:
    """From a label, the defined term, the title or the deal's description, or else the company most named."""
    given = (_trimmed(found) for found in labelled(text, labels, 0, HEAD) if found.strength > 0.7)
    candidates = [found for found in (*given, *_defined(text), *_in_title(text), *_objects(text)) if _is_name(found)]
    named = [found for found in candidates if not re.match(r"(?i)project \w+$", found.value)]  # Not a deal's code name.
    chosen = next(iter(named), None) or _most_named(text) or next(iter(candidates), None)
    if chosen is None:
        return None
    own = set(name_key(chosen.value).split())
    rivals = [found for found in named if own.isdisjoint(name_key(found.value).split()) and found.strength >= 0.8]
    return replace(chosen, rivals=tuple(rivals[:1]))


def diligence_type(text: str) -> Found | None:
    """What the title says, or else the subject that clearly fills the opening pages."""
    lower = text[:10_000].replace("İ", "I").lower()
    for title in re.finditer(r"[^\n]{0,40}(?:diligence|red.flag)[^\n]{0,40}", lower[:1200]):
        for word in re.finditer(
            r"(?<!pre-)\b(?:legal|financial|tax|technical|operational|commercial|environmental|compliance)\b",
            title.group(),
        ):
            if re.match(r"[\w ,&]{0,25}(?:diligence|red.flag|report|review)", title.group()[word.end() :]):
                return Found(word.group(), *_line(text, title.start()), 0.9)
    counts = sorted(
        ((list(re.finditer(rf"\b(?:{cue})\b", lower)), kind) for kind, cue in _KINDS.items()), key=lambda c: -len(c[0])
    )
    (words, kind), (next_words, _) = counts[:2]
    return Found(kind, *_line(text, words[0].start()), 0.6) if len(words) >= max(4, 1.5 * len(next_words)) else None


def date(text: str, labels: list[str]) -> Found | None:
    for start, end in ((0, HEAD), (max(HEAD, len(text) - TAIL), len(text))):
        for label in labels:
            if found := best(as_date(text, found) for found in labelled(text, [label], start, end)):
                return found
        for line in lines(text, 0, HEAD)[:25] if start == 0 else []:
            for found in find_dates(text, line.start, line.end):
                before = text[line.start : found.start]
                if len(before) < 4 or re.search(
                    r"(?i)(?:as (?:of|at)|prepared(?: on)?|generated(?: on)?|(?:report|memo\w*) dated|[–—·,-])\W*$",
                    before,
                ):
                    return replace(found, strength=found.strength * 0.85)
    return None


def author(text: str, labels: list[str]) -> Found | None:
    for start, end in ((0, HEAD), (max(HEAD, len(text) - TAIL), len(text))):
        for found in labelled(text, labels, start, end):
            if (
                len((name := _trimmed(found)).value.split()) <= 12
                and name.value[:1].isalpha()
                and not find_dates(name.value)
            ):
                return name
    for phrase in _WRITTEN_BY.finditer(text, 0, HEAD):
        if name := _name_at(text, phrase.end()):
            return replace(name, start=phrase.start(), strength=0.75)
    layout = lay_out(text)
    return sender(text, layout, []) if layout.signature and layout.salutation else None


def _line(text: str, at: int) -> tuple[int, int]:
    start, end = text.rfind("\n", 0, at) + 1, text.find("\n", at) % (len(text) + 1)
    return (
        (start, end) if end - start < 300 else (text.rfind(" ", 0, at) + 1, text.find(" ", at + 80) % (len(text) + 1))
    )


def _trimmed(found: Found) -> Found:
    return replace(found, value=_AFTER_NAME.split(found.value)[0].strip(' ,*"“”'))


def _is_name(found: Found) -> bool:
    words = re.findall(r"[^\W\d_]+", found.value.lower())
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
            for found in _residue(line, 0.75):
                if is_organisation(found.value) or text.lower().count(found.value.lower().split(" ")[0]) > 2:
                    yield found


def _is_title(line: str) -> bool:
    is_label = re.match(
        r"(?i)(?:report|review) (?:date|by|no|number|id|type|period)|(?:to|from|prepared \w+|author|analyst):", line
    )
    is_sentence = sum(word.islower() for word in line.split()) > 5
    return bool(_TITLE.search(line)) and not is_label and not is_sentence


def _residue(line: Found, strength: float) -> Iterator[Found]:
    for part in _TITLE_PARTS.split(re.sub(r"(?i)(?<=bank|ties|sity) of ", " of\xa0", f" {line.value}")):
        before = _TITLE_TAIL.sub("", part).strip()
        words = before.split()
        while words and words[-1].lower() in _GENERIC and _TITLE.search(part):
            words.pop()
        yield _trimmed(Found(" ".join(words), line.start, line.end, strength))


def _most_named(text: str) -> Found | None:
    names = [name for name in find_organisations(text, 0, HEAD) if _is_name(name) and not name.value.endswith("LLP")]
    counts = Counter({name: text.count(name.value.split()[0].rstrip(",")) for name in names})
    return next((replace(name, strength=0.65) for name, count in counts.most_common(1) if count > 2), None)
