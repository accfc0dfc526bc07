"""What the parties promise: the first plain promise of each kind that a lawyer looks for."""

from __future__ import annotations

import re
from collections import Counter

from mailroom.agents.specialists.contract.parties import ROLES, Party
from mailroom.agents.specialists.contract.wording import Clause, Wording
from mailroom.text.found import Found

MOST_OBLIGATIONS = 6
_EFFORTS = r"(?:use|exert|devote|make) (?:\w+ ){0,4}(?:efforts?|endeavou?rs)"
# Kinds of promise, the weightiest first, with how many of each to show.
_KINDS = {
    "grant": (
        1,
        r"(?:grant|appoint|engage|employ|lease|rent|sell|lend|license|guarantee|be merged)s?(?!.{0,40}(?:representative to|contact|assign))",
    ),
    "performance": (
        2,
        r"(?:provide|perform|deliver|supply|manufacture|purchase|buy|develop|render|serve|act as|transport|promote|host"
        rf"|market|design|construct|operate|vote|{_EFFORTS})"
        r"(?![^.]{0,45}(?:noti[cf]|cop(?:y|ies)|evidence|certificate|assistance|documentation|opportunity|samples|report))",
    ),
    "payment": (
        1,
        r"(?:pay|repay|compensate|be paid|receive (?:\w+ ){0,4}(?:salary|fee|commission))(?![^.]{0,40}\b(?:tax|interest|costs|expenses))",
    ),
    "secrecy": (1, r"(?:not|keep|hold|treat|maintain|protect|use)\b[^.]{0,100}?(?:confiden|disclose)\w*"),
    "restraint": (1, r"not\b[^.]{0,120}?(?:compet|solicit|sublet|indirectly)\w*"),
    "indemnity": (1, r"indemnify|defend|hold harmless"),
    "insurance": (1, r"(?:maintain|carry|obtain|procure)\b[^.]{0,100}?insurance"),
    "upkeep": (1, r"maintain|keep|repair|return|reimburse"),
}
_VERB = "|".join(f"(?P<{kind}>{verbs})" for kind, (_, verbs) in _KINDS.items())
_THEN = rf"(?:,[^,.]{{3,70}},)? (?:(?:hereby|promptly|also|further|exclusively|diligently) )?(?:{_VERB})\b"
_PROMISES = (
    *(f"{modal}{_THEN}" for modal in ("shall", "will", "must", "agrees? to", "hereby", "promises to", "undertakes to")),
    *(
        f"(?P<grant>{verb}) (?:to|the|[a-z]+ (?:as|to|an?|the))\\b"
        for verb in ("grants", "appoints", "leases", "employs")
    ),
)
_PRONOUNS = ("party", "parties", "party a", "party b", "you", "we", " it", " he", " she")
_DEPENDS = (
    r"\b(?:if|in the event|in case|should|unless|to the extent|such|provided|nothing|no|which|in lieu"
    r"|(?:upon|following|after|on|at) (?:\S+ ){0,3}(?:termination|expiration|request))\b"
)
_SHORTEST, _LONGEST = 45, 650


def find_obligations(wording: Wording, parties: list[Party]) -> list[Found]:
    names = [name for party in parties for name in (*party.called, party.name.value.lower().split()[0].strip(","))]
    subjects = tuple({*names, *ROLES.split("|"), *_PRONOUNS})
    chosen: list[tuple[str, Clause]] = []
    counts: Counter[str] = Counter()
    for hit in wording.hits(_PROMISES):
        kind = hit.lastgroup or ""
        if counts[kind] >= _KINDS[kind][0] or (chosen and hit.start() < chosen[-1][1].end):
            continue
        subject = wording.low[max(0, hit.start() - 60) : hit.start()].rstrip(" ,").removesuffix(" hereby")
        if subject.endswith(subjects) and _is_plain_promise(wording, clause := wording.clause_at(hit.start())):
            chosen.append((kind, clause))
            counts[kind] += 1
    weightiest = sorted(chosen, key=lambda pair: list(_KINDS).index(pair[0]))[:MOST_OBLIGATIONS]
    return [wording.passage(clause, 0.8) for kind, clause in chosen if (kind, clause) in weightiest]


def _is_plain_promise(wording: Wording, clause: Clause) -> bool:
    """Not a recital or a definition, not hanging on a condition or on the sentence before, and short enough to read."""
    lead = " ".join(wording.low[clause.start : clause.anchor].split())
    return (
        _SHORTEST <= len(clause.words) <= _LONGEST
        and len(lead) < 220
        and not re.search(_DEPENDS, lead)
        and not clause.says(r'whereas|" (?:shall )?means?\b|:.{0,30}$')
    )
