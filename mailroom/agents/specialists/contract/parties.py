"""Who the parties are: the names that the preamble introduces, else those over the signatures."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from mailroom.agents.specialists.contract.wording import Wording
from mailroom.text.found import Found
from mailroom.text.names import find_names, find_organisations, has_legal_form, is_organisation, name_key
from mailroom.text.places import is_place

MOST_PARTIES = 12
_HEAD = 3000
_UNSURE = 0.75
_LONGEST_PREAMBLE = 2000
ROLES = (
    r"party\s+\w{1,3}|buyer|seller|purchaser|vendor|supplier|customer|client|company|contractor|consultant|provider"
    r"|landlord|tenant|lessor|lessee|employer|employee|executive|licensor|licensee|borrower|lender|guarantor|owner"
    r"|distributor|reseller|agent|sponsor|shipper|carrier|franchisor|franchisee|recipient|discloser"
)
_BETWEEN = re.compile(r"\b(?:between|among(?:st)?|(?:into|made)\s+by(?!\s+and))\b")
_PREAMBLE_END = re.compile(
    r"\b(?:whereas|recitals?|r e c i t|witnesseth|w i t n e|background|now,?\s+therefore|table\s+of\s+contents"
    r"|in\s+consideration\s+of|agrees?\s+as\s+follows|capitalized\s+terms|article\s+[1i]\b)"
)
_SENTENCE_END = re.compile(r"\.\s+(?=(?:This|THIS|In|Each|For|Both|The [Pp]art\w+|1\.|A\.)\s)|\n\s*(?:This|THIS)\s")
_ASIDE = re.compile(r"\((?:[^()]|\([^()]{0,80}\)){0,400}+\)")
_DEFINED_TERM = re.compile(r"[\"“”‘]([^\W_][^\"“”‘()]{0,40}?)[,.]?[\"“”’]")

# What stands just before a party's name, and just after it.
_OPENS_LIST = re.compile(
    rf"(?:\b(?:between|among|amongst|(?:into|made) by) ?:?|\b(?:{ROLES})(?: name| ?\([^()]*\))?\"?\)? ?:)"
    r"(?: \(?\w{1,3}[.)])? (?:the )?$"
)
_NEXT_IN_LIST = re.compile(r"(?:\band\b[ :,-]*|[);] ?[,;]?| \(?\w[.)]) (?:the )?$")
_BELONGS_TO_ANOTHER = re.compile(
    r"(?:\b(?:an?|at|in|of|its|as|under|on|formerly|dba)|[df]/[bk]/a\.?|attn:|attention:|source:|c/o)\s+(?:the\s+)?$"
)
_DESCRIBED = re.compile(
    r"[\s,.]*(?:\(\s*(?:the\s+|company\s+n|registered|collectively|together|herein|referred|an?\s|[\"'?])|an?\s|having\b|whose\b|located\b"
    r"|with\s+(?:its|an?|offices?|principal|registered|head)|residing|herein|(?:incorporated|organi[sz]ed|registered)\b"
    r"|of\s+\d|as\s+(?:the\s+)?[a-z]|[df]/[bk]/a)"
)
_A_LEGAL_PERSON = re.compile(
    r"\s*(?:\([^()]*\))?,\s+an?\s+(?:[\w.'-]+\s+){0,5}?(?:corporation|company|partnership|individual|bank|trust)\b"
)
_JOINS = re.compile(r"\band:?(?: \(?\w[.)])? $")
_SIGNATURE = re.compile(r"\b(?:by|per|signed|signature|name) ?:|/s/|\bby\b *[_-]")
_SIGNS_FOR_ANOTHER = re.compile(r"(?:by:?|source:|title:|\bof|\bits:?|\ba)$")
_OFFICE = re.compile(r"title|its\b|president|officer|director|manag|secretary|chair|counsel|\bc[efo]o\b|authori|\bvp\b")
_NO_NAME = re.compile(
    rf"(?:the )?(?:{ROLES}|part(?:y|ies)|you|effective date|address|services?|affiliates?|lenders|members|\w\.?)"
    r"|(?:dba|the parties|signature|name|title|illegible|authori[sz]ed)\b.*|.*\b(?:street|avenue|road|drive|boulevard|suite|floor|building|act|date)"
)


@dataclass(frozen=True, slots=True)
class Party:
    name: Found
    called: tuple[str, ...] = ()  # The short names that the contract gives it, in small letters.


def find_parties(wording: Wording) -> list[Party]:
    parties: list[Party] = []
    for reading in _readings(wording):
        parties = max(parties, reading, key=_completeness)
        if all(_completeness(parties)):
            break
    if len(parties) < 2 or all(party.name.strength <= _UNSURE for party in parties):
        signatories = _signatories(wording)
        organisations = _distinct([party for party in signatories if is_organisation(party.name.value)])
        if len(organisations) >= 2:
            parties = _distinct([*(party for party in parties if party.name.strength > _UNSURE), *organisations])
        elif len(parties) < 2 and (parties or organisations):  # A person alone may be signing for a business.
            parties = _distinct([*parties, *signatories])
    if not parties:
        parties = _distinct([Party(replace(name, strength=0.5)) for name in find_organisations(wording.text, 0, 1500)])[
            :2
        ]
    if len(parties) == 1:  # A contract has two sides, so one is missing or left blank.
        return [replace(parties[0], name=replace(parties[0].name, strength=min(parties[0].name.strength, 0.7)))]
    return parties[:MOST_PARTIES]


def _readings(wording: Wording) -> Iterator[list[Party]]:
    """The list after each "between", and the opening as it stands. The recitals tell of other contracts."""
    for start, end in wording.openings:
        recitals = wording.low.find("whereas", start, end)
        lists = [hit.start() for hit in _BETWEEN.finditer(wording.low, start, recitals if recitals > 0 else end)][:3]
        if lists and lists[0] > start + 600:
            yield _introduced(wording, start, _preamble_end(wording, start, lists[0]), in_list=False)
        yield from (_listed(wording, at) for at in lists)
    for start, _ in wording.openings:
        yield _introduced(wording, start, _preamble_end(wording, start, start + _HEAD), in_list=False)


def _completeness(parties: list[Party]) -> tuple[bool, bool, bool]:
    sure = sum(party.name.strength > _UNSURE for party in parties)
    return sure >= 1, len(parties) >= 2, sure >= 2 and any(party.called for party in parties)


def _listed(wording: Wording, start: int) -> list[Party]:
    end = _preamble_end(wording, start, start + _LONGEST_PREAMBLE)
    stop = _SENTENCE_END.search(wording.text, start, end)
    return _introduced(wording, start, stop.end() if stop else end, in_list=True)


def _preamble_end(wording: Wording, start: int, end: int) -> int:
    stop = _PREAMBLE_END.search(wording.low, start, end)
    return stop.start() if stop else min(end, len(wording.low))


def _introduced(wording: Wording, start: int, end: int, in_list: bool) -> list[Party]:
    asides = [match.span() for match in _ASIDE.finditer(wording.text, start, end)]
    names: list[Found] = []
    for name in find_names(wording.text, start, end):
        if not any(left < name.start < right for left, right in asides):
            strength = _strength(wording, name, names[-1] if names else None, in_list)
            names += [replace(name, strength=strength)] if strength else []
    stops = [*(name.start for name in names[1:]), end]
    return _distinct(
        [
            Party(name, tuple(" ".join(t.lower().split()) for t in _DEFINED_TERM.findall(wording.text, name.end, stop)))
            for name, stop in zip(names, stops, strict=False)
        ]
    )


def _strength(wording: Wording, name: Found, previous: Found | None, in_list: bool) -> float:
    """Three things mark a party: its place in the list, a legal form, and a description after it. It needs two."""
    low, formal = wording.low, has_legal_form(name.value)
    if is_place(name.value) or _NO_NAME.fullmatch(name.value.lower()) or low.startswith(":", name.end):
        return 0
    before = " ".join(low[max(0, name.start - 60) : name.start].split())[-40:] + " "
    opens = bool(_OPENS_LIST.search(before))
    if before.endswith(('" ', "' ")) or (not opens and _BELONGS_TO_ANOTHER.search(before)):
        return 0
    follows = previous is not None and low[previous.end : name.start].strip(" ,") in ("", "and")
    listed = opens or (in_list and bool(follows or _NEXT_IN_LIST.search(before)))
    described = 2 if _A_LEGAL_PERSON.match(low, name.end) else bool(_DESCRIBED.match(low, name.end, name.end + 60))
    if listed + (formal or (listed and is_organisation(name.value))) + described >= 2:
        return 0.95 if listed and (formal or described == 2) else 0.85
    if not in_list:
        return _UNSURE if opens and before.endswith(": ") else 0
    joined = (
        previous is not None and bool(_JOINS.search(before)) and (follows or ")" in before or before.endswith(", and "))
    )
    return _UNSURE if opens or joined or (previous is None and described and name.value.isupper()) else 0


def _signatories(wording: Wording) -> list[Party]:
    """Those who head a signature block, and those who sign for themselves."""
    start, low = wording.signatures, wording.low
    if start is None:
        return []
    names: list[Found] = []
    for name in find_names(wording.text, start, start + _HEAD):
        before, after = low[max(0, name.start - 20) : name.start].rstrip(" _"), low[name.end : name.end + 160]
        if before.endswith("/s/"):
            is_party = " " in name.value and "by" not in before and not _OFFICE.search(after[:90])
        else:
            signs = _SIGNATURE.search(after) or (
                has_legal_form(name.value) and "/s/" in low[name.start - 120 : name.start]
            )
            is_party = bool(signs) and is_organisation(name.value) and not _SIGNS_FOR_ANOTHER.search(before)
        if is_party and not _NO_NAME.fullmatch(name.value.lower()):
            names.append(replace(name, strength=_UNSURE))
    return [Party(name) for name in names]


def _distinct(parties: list[Party]) -> list[Party]:
    """Each party once. "Acme Inc." and "Acme LLC" are two parties; "Acme" after either is no third."""
    kept: list[Party] = []
    for party in parties:
        name, key = party.name.value, name_key(party.name.value)
        if not any(_is_same(name, key, earlier) for earlier in kept):
            kept.append(party)
    return kept


def _is_same(name: str, key: str, earlier: Party) -> bool:
    known = earlier.name.value
    if has_legal_form(name) and has_legal_form(known):
        forms = [text.replace(".", "").split()[-1][:2].lower().replace("li", "lt") for text in (name, known)]
        return re.sub(rf"^(?:{ROLES}) ", "", key) == name_key(known) and forms[0] == forms[1]
    return name.lower() in earlier.called or f"{name_key(known)} ".startswith(f"{key} ")
