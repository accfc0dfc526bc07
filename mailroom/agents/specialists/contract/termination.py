"""The ways in which a party may end the contract."""

from __future__ import annotations

from mailroom.agents.specialists.contract.term import CONTRACT
from mailroom.agents.specialists.contract.wording import Cues, Wording
from mailroom.text.found import Found

MOST_CLAUSES = 6
_ANCHORS = (
    r"termina(?:ble|te\b)",
    r"terminated(?:,? (?:at any time|for |without|(?:\w+ )?by |upon|with\b|as follows)|\s*:)",
    r"be (?:\w+ )?terminated",
    rf"cancel(?:l?able|l?ed (?:by|at)| th(?:is|e) {CONTRACT})",
)
_RIGHT = (
    r"\b(?:may|can|right|entitled|option|elect|free|desires?|wish(?:es)?)\b(?! not).{0,250}?\b(?:terminate|cancel)"
    r"|terminable|cancell?able|(?:shall|will) (?:\w+ ){0,3}terminate.{0,120}noti[cf]|noti[cf].{0,80}terminat|terminated? .{0,80}notice"
)
_CUES: Cues = (
    (3, r"(?:\b(?:may|can)\b(?! not)|right|entitled).{0,250}?\b(?:terminate|cancel)|terminable|cancell?able"),
    (-1.5, rf"^(?!.*(?:{CONTRACT}|\bterm\b|services|relationship))"),
    (3, r"without cause|convenience|(?:any|no|without) reason|at will|sole discretion"),
    (1, r"at any time"),
    (1, r"noti[cf]"),
    (1, r"(?:day|month|week)s?\b"),
    (1, r"either party|either of|any party|each party|both parties"),
    (1, r"material(?:ly)? (?:breach|default)|insolven|bankrupt"),
    (-1.5, r"\bif\b|in the event|in case"),
    (-3, r"^\W*(?:\w+\W+){0,5}(?:if|in the event|upon|after|following|should|where)\b[^,]{0,60}(?:terminat|cancel)"),
    (-5, r"non-?cancel|terminate (?:\w+ ){0,3}(?:discussions|negotiations)|(?:neither|no) party (?:may|shall)"),
    (-3, r"unless (?:\w+ ){0,4}terminated|(?:sooner|earlier) terminated|purchase order|waive|surviv|insurance"),
)


def find_termination_clauses(wording: Wording) -> list[Found]:
    """The weightiest few, in the contract's order. Ending without cause weighs most: it needs no fault."""
    scored = [(clause.score(_CUES), clause) for clause in wording.clauses(_ANCHORS, most=60) if clause.says(_RIGHT)]
    chosen = sorted((pair for pair in scored if pair[0] >= 2), key=lambda pair: -pair[0])[:MOST_CLAUSES]
    chosen.sort(key=lambda pair: pair[1].start)
    passages = [wording.passage(clause, 0.9 if score >= 4 else 0.7) for score, clause in chosen]
    return list({passage.value: passage for passage in passages}.values())
