"""How long a contract runs, and how it is renewed."""

from __future__ import annotations

from mailroom.agents.specialists.contract.wording import Clause, Cues, Wording
from mailroom.text.found import Found

CONTRACT = r"(?:agreement|contract|lease|licen[cs]e|amendment|addendum|employment|engagement)"
PERIOD = r"(?:\d\)?|\]|\*|one|two|three|four|five|six|ten|twelve|teen|ty|additional|successive)[ -](?:\w+ )?(?:year|month|week|day)"
_DATE = r"\b(?:19|20)\d\d\b"
_RUNS = r"(?:continue|remain|expire|end|terminate|extend|run|last|be (?:in (?:full )?(?:force|effect)|valid|effective|for))\b"

_TERM_ANCHORS = (
    r'term(?:"\s*\)|"? (?:shall|will|means|is|commenc|begin|start)|\s*:| of (?:this|the) (?:\w+ ){0,2}?' + CONTRACT
    + r'(?: \([^)]{0,40}\))?,? (?:shall|will|is|commenc|begin|start)| of \w+ (?:\(\d+\) )?(?:year|month))',
    r"continu(?:es?|ing)(?:,? [a-z]+,?){0,6}? (?:until|through|for (?:an? |the )?(?:period|term|initial|\w+ \(|\w+ (?:year|month)))",
    r"remains? (?:in (?:full )?(?:force|effect)|valid|effective)",
    r"expires? (?:on|at|upon|\w+ \(?\d)",
    r"agreement(?:,? [a-z]+){0,3}? (?:commenc|begin|terminates? (?:on|upon|\w+ \(|\w+ years)|ends?\b|(?:effective|valid|effect|force) (?:for|until|from))",
    r'period" (?:shall mean|means)',
)  # fmt: skip
_TERM_CUES: Cues = (
    (3, rf"term of th(?:is|e) (?:\w+ ){{0,2}}{CONTRACT}(?: \([^)]*\))?,? (?:shall|will|is|commenc|begin|start)"
        rf"|(?:^|[,.:)] |term |\d )th(?:is|e) (?:\w+ ){{0,2}}{CONTRACT}\b[^;]{{0,200}}?\b{_RUNS}"
        r'|(?:the|initial|") ?term"? (?:shall|will|means|is)|(?:contract|agreement|term) period" |\bterm ?:'),
    (2, r'initial (?:term|period)|term"|original term|contract period'),
    (2, rf"{PERIOD}|anniversary|{_DATE}|perpetu|indefinite"),
    (1.5, r"commenc|\bbegin|\bstart|(?:become|be|is)s? effective|(?:take|come)s? (?:into )?(?:effect|force)"),
    (1, r"effective date|date hereof|date of this|date first"),
    (1, r"\buntil\b|\bthrough\b|expire|\bend(?:s|ing)?\b"),
    (1.5, r"unless (?:\w+ ){0,4}terminated|(?:sooner|earlier) terminat|until terminated"),
    (-4, r"invalid|unenforceab|surviv|remaining provisions|except as (?:\w+ ){0,3}(?:amended|modified)"),
    (-2, r"during the term|insurance|warrant|\bif\b|in the event|(?:after|following|upon) (?:the |any )?(?:termination|expiration)"),
    (-1.5, r"^thereafter|renewal term\W+(?:shall|will|means)"),
)  # fmt: skip

_RENEWAL_ANCHORS = (
    r"renew(?:s|ed|able)?\b",
    r"renewal(?: of this|s? (?:term|period)s?\W+(?:shall|will|means|of)| for|\s*:)",
    r"extend(?:s|ed)?,? (?:automatically|for|by|th(?:is|e) (?:\w+ )?(?:term|agreement|contract|lease))",
    r"year(?:.to.year|s? (?:terms?|periods?) (?:thereafter|unless))",
    r"month.to.month",
    r"successive (?:\S+ ){0,4}(?:term|period)",
    r"automatically (?:be )?(?:continue|extend)",
)
_RENEWAL_CUES: Cues = (
    (2, r"\brenew|extend|year.to.year|month.to.month"),
    (2, r"automatic|(?:option|right) to (?:renew|extend)"),
    (2, r"(?:additional|successive|further|subsequent|consecutive|another|renewal) (?:\S+ ){0,4}(?:term|period|year|month)|year.to.year|month.to.month"),
    (1, PERIOD),
    (2, rf"th(?:is|e) (?:\w+ ){{0,2}}(?:{CONTRACT}|term)\b"),
    (1, r"thereafter|unless|initial term"),
    (-4, r"insurance|polic(?:y|ies)|registration|warranty|force majeure|\bcure|not (?:be )?(?:automatically )?renewed,|(?:if|event)[^,]{0,60} not (?:\w+ ){0,2}renew"),
)  # fmt: skip
_NOTICE = rf"noti(?:ce|f).*{PERIOD}|{PERIOD}.*noti(?:ce|f)"


def find_term(wording: Wording) -> Found | None:
    clause, strength = _best(wording, _TERM_ANCHORS, _TERM_CUES, least=4.5)
    if clause is None:
        return None
    following = wording.following(clause)
    only_starts = not clause.says(rf"{PERIOD}|anniversary|\b(?:until|through|expir|end|ending|terminate|perpetu)\b")
    ends_next = only_starts and following.says(rf"{_RUNS}.*(?:{PERIOD}|{_DATE}|until)")
    return wording.passage(clause, strength, following if ends_next else None)


def find_renewal(wording: Wording) -> Found | None:
    clause, strength = _best(wording, _RENEWAL_ANCHORS, _RENEWAL_CUES, least=6)
    if clause is None:
        return None
    following = wording.following(clause)
    notice_next = not clause.says("noti[cf]") and following.says(_NOTICE) and following.says(r"renew|exten|expir|end of|option")
    return wording.passage(clause, strength, following if notice_next else None)


def _best(wording: Wording, anchors: tuple[str, ...], cues: Cues, least: float) -> tuple[Clause | None, float]:
    """Of clauses that are all plain enough the first wins, since exhibits and later options come after it."""
    best, top = None, least - 0.1
    for clause in wording.clauses(anchors, most=60):
        if (score := clause.score(cues)) > top:
            best, top = clause, score
        if top >= least + 3:
            return best, 0.9
    return best, 0.7
