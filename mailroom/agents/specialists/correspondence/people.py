"""Who wrote a letter and to whom: from its labels, signature block, letterhead, inside address and salutation."""

from __future__ import annotations

import re
from dataclasses import replace

from mailroom.agents.specialists.correspondence.layout import Layout
from mailroom.text.dates import find_dates
from mailroom.text.form_words import is_blank, is_label
from mailroom.text.found import Found
from mailroom.text.labelled import labelled
from mailroom.text.names import is_organisation, name_key
from mailroom.text.places import is_place

_HONORIFIC = re.compile(r"(?i)^(?:(?:mr|mrs|ms|miss|mx|shri|smt|m/s|messrs)\b\.? *(?:and |& )?)+")
_PREFIX = re.compile(
    r"(?i)^(?:(?:by|name|attn|attention|signed|signature|sd/-|for and on behalf of)\b[:.]* *|/s/ *|s/ |_+ *)+"
)
_POSITION = re.compile(
    r"(?i)\b(?:president|director|manager|officer|counsel|attorneys?|associate|partner|secretary|treasurer|chair(?:man|woman)?"
    r"|ceo|cfo|coo|vp|chief|head|supervisor|specialist|analyst|adjuster|examiner|representative|administrator|coordinator"
    r"|assistant|paralegal|advocate|solicitor|signatory|commissioner|controller|owner|landlord|tenant|accountant|engineer"
    r"|executive|agent|clerk|principal|founder|lead|team|dept|department|division|unit|payable|receivable|resources)\b"
)
_AGENCY = re.compile(
    r"(?i)^(?:the )?(?:u\.?s\.? |united states |state )?(?:department|office|ministry|bureau|board|city|county|town) (?:of|for) "
    r"|\b(?:service|commission|administration|agency|authority|board|bureau|revenue & customs)$"
)
_BUSINESS = re.compile(
    r"(?i)\b(?:law|legal|insurance|services|solutions|associates|management|properties|realty|school|clinic|cent(?:er|re)"
    r"|industries|systems|technologies|enterprises|consulting|capital|financial|mutual|health|union|collections?)\b| & "
)
_STREET = re.compile(
    r"(?i)^(?:\d[\w/-]{0,8},? +[^\W\d]|\d+ \d+(?:st|nd|rd|th) |p\.? ?o\.? box|post office box|(?:suite|flat|unit|apt|plot|floor|room|house)\b.{0,8}\d"
    r"|(?:one|two|three) \w+.* (?:plaza|place|center|centre|square|way|street|avenue|drive)\b)"
    r"|\b(?:street|road|avenue|lane|boulevard|drive)(?:,|$)"
)
_TOWN = re.compile(
    r"[A-Za-z.],? +(?:[A-Z]{2}|[A-Z][a-z]+),? +\d{5}\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z][A-Z\d]\b|[a-z] ?[–-] ?\d{6}\b"
)
_NO_NAME = re.compile(
    r"(?i)^(?:via|by|sent|re|subject|ref|cc|encl\w*|page|tel|phone|fax|e-?mail|dear|to|from|c/o|date|dated|if|exhibit)\b|^%|@|www\.|https?:"
    r"|\b(?:confidential|privileged|without prejudice|certified|registered (?:mail|post)|receipt requested|delivery|first.class"
    r"|notice|letter|memo(?:randum)?|demand|reminder|draft|enclosures?|attachments?|settlement|urgent|important)\b"
)
_NOBODY = re.compile(r"(?i)^(?:sirs?|madam|mr|ms|all|there|applicant|customer|valued|taxpayer|counsel|team)\b")
_PARTICLES = frozenset(
    {"of", "and", "the", "for", "de", "la", "van", "von", "der", "del", "da", "di", "bin", "al", "at"}
)
_CREDENTIALS = re.compile(r"(?i),? (?:esq|jr|sr|ii|iii|ph\.?d|m\.?d|cpa|j\.d|p\.e)\b\.?")


def sender(text: str, layout: Layout, labels: list[str]) -> Found | None:
    """A public body writes in its own name, whoever signs for it."""
    if given := _under_label(text, layout, labels):
        return given
    signer, letterhead = _signer(layout), _letterhead(layout)
    if letterhead and _AGENCY.search(letterhead.value) and not (signer and ", " in signer.value):
        return replace(letterhead, strength=0.85, rivals=(signer,) if signer else ())
    return signer or letterhead or _last_name(text, layout)


def recipient(text: str, layout: Layout, labels: list[str], writer: Found | None) -> Found | None:
    if given := _under_label(text, layout, labels):
        return given
    greeted = _greeted(layout)
    blocks = _address_blocks(layout.head)
    if greeted:
        surname = name_key(greeted.value).rpartition(" ")[2]
        for block in reversed([*blocks, *([line] for line in layout.head if _name(line))]):
            if any(surname in name_key(line.value).split() for line in block) and (party := _party(block, 0.95)):
                return party
    own = f" {name_key(writer.value)} " if writer else ""
    for block in reversed(blocks):
        is_letterhead = block[0] is layout.head[0] and (len(blocks) > 1 or not layout.signature or bool(greeted))
        if not is_letterhead and f" {name_key(block[0].value)} " not in own and (party := _party(block, 0.85)):
            return party
    return greeted


def _under_label(text: str, layout: Layout, labels: list[str]) -> Found | None:
    """`To: Jane Roe`, or `To,` above an address."""
    for n, line in enumerate(layout.head[:-1]):
        if line.value.rstrip(",: ").lower() in labels and (
            party := _party(_name_lines(layout.head[n + 1 : n + 5]), 0.95)
        ):
            return party
    for found in labelled(text, labels, 0, layout.start):
        if found.strength > 0.7 and not find_dates(found.value) and not found.value.lower().startswith("whom"):
            return replace(found, value=_HONORIFIC.sub("", found.value).split(";")[0]) if found.value[1:] else None
    return None


def _name(line: Found) -> str | None:
    """The line as a name, if it is nothing else."""
    name = _HONORIFIC.sub("", _PREFIX.sub("", line.value)).strip(" ,_")
    words = name.split()
    if not 0 < len(words) <= 10 or is_blank(name) or ":" in name or not name[0].isalnum() or len(name) < 3:
        return None
    if any(word.islower() and word not in _PARTICLES and not is_organisation(name) for word in words):
        return None
    if _NO_NAME.search(name) or _is_address(name) or is_place(name) or sum(map(str.isdigit, name)) > 3:
        return None
    return name if name != name.lower() else None


def _is_address(line: str) -> bool:
    return bool(_TOWN.search(line) or (_STREET.search(line) and not is_organisation(line) and not find_dates(line)))


def _is_body(name: str) -> bool:
    is_firm = _BUSINESS.search(name) and not _POSITION.search(name)
    return bool(is_organisation(name) or _AGENCY.search(name) or is_firm)


def _person(name: str) -> str | None:
    person = _CREDENTIALS.sub("", name).split(",")[0].split(" (")[0].strip()
    if _POSITION.search(person) or _is_body(person) or is_label(person) or len(person.split()) > 5:
        return None
    return (
        None
        if name.startswith(person + ",")
        and is_organisation(name)
        and name.count(",") == 1
        and len(name.split(",")[1].split()) == 1
        else person
    )


def _party(block: list[Found], strength: float) -> Found | None:
    """`Person, Organisation`, or whichever of the two the lines give, or else a position."""
    names = [(name, line) for line in block if (name := _name(line))]
    person = next(((person, line) for name, line in names if (person := _person(name))), None)
    body = next(((name, line) for name, line in names if _is_body(name) and not (person and line is person[1])), None)
    parts = [part for part in (person, body) if part] or names[:2]
    if not parts:
        return None
    start, end = min(line.start for _, line in parts), max(line.end for _, line in parts)
    return Found(", ".join(name for name, _ in parts), start, end, strength)


def _name_lines(following: list[Found]) -> list[Found]:
    count = next((n for n, line in enumerate(following) if not _name(line)), len(following))
    return following[:count]


def _signer(layout: Layout) -> Found | None:
    block = []
    for line in layout.signature[:8]:
        if _is_address(line.value) or re.match(r"(?i)cc\b|encl|attach|p\.?s\b|.{90}", line.value):
            break
        block.append(replace(line, value=re.sub(r"^[Ff]or ", "", line.value)))
    return _party(block, 0.9)


def _last_name(text: str, layout: Layout) -> Found | None:
    """A name alone on the last line, with no closing above it."""
    end = len(text[: layout.end].rstrip())
    start = text.rfind("\n", 0, end) + 1
    name = _name(Found(text[start:end].strip("-–— "), start, end))
    return Found(name, start, end, 0.6) if name and start > layout.start and _person(name) == name else None


def _letterhead(layout: Layout) -> Found | None:
    """The name at the top, above the date. Of a department and its agency, the agency."""
    top: list[Found] = []
    for line in layout.head[:8]:
        if find_dates(line.value) or (top and _is_address(line.value)):
            break
        if name := _name(replace(line, value=re.split(r" [·•–—] ", line.value)[0])):
            top.append(Found(name, line.start, line.end, 0.75))
    agencies = [line for line in top if _AGENCY.search(line.value)]
    named = [line for line in agencies if not re.search(r"(?i)\b(?:department|office) of", line.value)]
    return next(iter(named or agencies or [line for line in top if _is_body(line.value)] or top), None)


def _address_blocks(head: list[Found]) -> list[list[Found]]:
    """The lines of names above each postal address."""
    blocks: list[list[Found]] = []
    names: list[Found] = []
    for line in head:
        if _is_address(line.value):
            blocks += [names[-4:]] if names else []
            names = []
        elif _name(line):
            is_apart = (
                names
                and names[0] is head[0]
                and line.start - names[-1].end > 1
                and len(head) > 2
                and head[-1].start - head[-2].end <= 2
            )
            names = [line] if is_apart else [*names, line]
        elif not re.match(r"(?i)c/o|%|via |\S+@", line.value):
            names = []
    return blocks


def _greeted(layout: Layout) -> Found | None:
    greeting = layout.salutation
    name = _HONORIFIC.sub("", greeting.value) if greeting else ""
    if not greeting or not name[:1].isupper() or _NOBODY.match(name) or is_blank(name):
        return None
    return replace(greeting, value=name if " " in name else greeting.value, strength=0.75)
