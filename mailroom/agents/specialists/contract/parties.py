"""Who the parties are: the names that the preamble introduces, else those over the signatures."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from mailroom.agents.specialists.contract.wording import Wording
from mailroom.text.found import Found
from mailroom.text.names import find_names, find_organisations, has_legal_form, is_organisation, name_key
from mailroom.text.places import is_place

MOST_PARTIES = 12
_HEAD = 3000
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
_SENTENCE_END = re.compile(r"\)\s*\.\s+(?=[A-Z0-9])(?!AND|And)|[a-z]{5}\.\s+(?=The |This |In |Each |1\. )")
_ASIDE = re.compile(r"\((?:[^()]|\([^()]{0,80}\)){0,400}+\)")
_DEFINED_TERM = re.compile(r"[\"“”‘]([^\W_][^\"“”‘()]{0,40}?)[,.]?[\"“”’]")

# What stands just before a party's name, and just after it.
_OPENS_LIST = re.compile(
    rf"(?:\b(?:between|among|amongst|by)\s*:?|\b(?:{ROLES})(?:\s*\([^()]*\))?\s*:)(?:\s*\(?\w{{1,3}}[.)])?\s*(?:the\s+)?$"
)
_NEXT_IN_LIST = re.compile(r"(?:\band\b[\s:,-]*|[);]\s*[,;]?|\s\(?\w[.)])\s*(?:the\s+)?$")
_BELONGS_TO_ANOTHER = re.compile(
    r"(?:\b(?:an?|at|in|of|its|as|under|on|formerly|dba)|[df]/[bk]/a\.?|attn:|attention:|c/o|\d)\s+(?:the\s+)?$"
)
_DESCRIBED = re.compile(
    r"[\s,.]*(?:\(\s*(?:the\s+|collectively|together|herein|referred|an?\s|[\"'?])|an?\s|having\b|whose\b|located\b"
    r"|with\s+(?:its|an?|offices?|principal|registered|head)|residing|herein|(?:incorporated|organi[sz]ed|registered)\b"
    r"|of\s+\d|as\s+(?:the\s+)?[a-z]|[df]/[bk]/a)"
)
_NO_NAME = re.compile(
    rf"(?:the )?(?:{ROLES}|part(?:y|ies)|you|effective date|address|services?|affiliates?|lenders|members|\w\.?)"
    r"|.*\b(?:street|avenue|road|drive|boulevard|suite|floor|building|act|date)"
)


@dataclass(frozen=True, slots=True)
class Party:
    name: Found
    called: tuple[str, ...] = ()  # The short names that the contract gives it, in small letters.


def find_parties(wording: Wording) -> list[Party]:
    readings = [_listed(wording, start) for start in _list_starts(wording)]
    parties = max(readings, key=_completeness, default=[])
    if len(parties) < 2:
        parties = _distinct([*parties, *_introduced(wording, 0, _preamble_end(wording, 0, _HEAD), in_list=False)])
    if len(parties) < 2:
        parties = _distinct([*parties, *_signatories(wording)])
    if len(parties) == 1:  # A contract has two sides, so one is missing or left blank.
        return [replace(parties[0], name=replace(parties[0].name, strength=min(parties[0].name.strength, 0.7)))]
    return parties[:MOST_PARTIES]


def _list_starts(wording: Wording) -> list[int]:
    """Each "between" of the cover page and the preamble; not those of the recitals, which tell of other contracts."""
    starts: list[int] = []
    for begin, end in wording.openings:
        recitals = wording.low.find("whereas", begin, end)
        starts += [match.start() for match in _BETWEEN.finditer(wording.low, begin, recitals if recitals > 0 else end)]
    return starts[:4]


def _completeness(parties: list[Party]) -> tuple[bool, bool]:
    return len(parties) >= 2, any(party.called for party in parties)


def _listed(wording: Wording, start: int) -> list[Party]:
    end = _preamble_end(wording, start, start + _LONGEST_PREAMBLE)
    for stop in _SENTENCE_END.finditer(wording.text, start, end):
        if len(parties := _introduced(wording, start, stop.start() + 7, in_list=True)) >= 2:
            return parties
        break
    return _introduced(wording, start, end, in_list=True)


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
    before = " ".join(wording.low[max(0, name.start - 60) : name.start].split())[-40:] + " "
    if is_place(name.value) or _NO_NAME.fullmatch(name.value.lower()) or before.endswith(('" ', "' ")):
        return 0
    opens = bool(_OPENS_LIST.search(before))
    if not opens and _BELONGS_TO_ANOTHER.search(before):
        return 0
    follows = previous is not None and wording.low[previous.end : name.start].strip(" ,") in ("", "and")
    listed = opens or (in_list and bool(follows or _NEXT_IN_LIST.search(before)))
    formal = has_legal_form(name.value)
    described = bool(_DESCRIBED.match(wording.low, name.end, name.end + 60))
    marks = listed + (formal or (listed and is_organisation(name.value))) + described
    if marks >= 2:
        return 0.95 if marks == 3 or (in_list and listed) else 0.85
    joined = in_list and before.endswith("and ") and (follows or before.rstrip("and ,;").endswith(")"))
    return 0.75 if (opens and (in_list or before.endswith(": "))) or joined else 0


def _signatories(wording: Wording) -> list[Party]:
    """Organisations that head a signature block. "By: Acme GP LLC, its general partner" signs for another."""
    text, start = wording.text, wording.signatures
    if start is None:
        return []
    return [
        Party(replace(name, strength=0.75))
        for name in find_organisations(text, start, start + _HEAD)
        if has_legal_form(name.value)
        and not wording.low[max(0, name.start - 8) : name.start].rstrip().endswith("by:")
        and any(mark in wording.low[name.start - 120 : name.end + 120] for mark in ("by:", "/s/", "per:", "title:"))
    ]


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
        return key == name_key(known) and forms[0] == forms[1]
    return name.lower() in earlier.called or f"{name_key(known)} ".startswith(f"{key} ")
