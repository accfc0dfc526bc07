"""How long a contract runs, and how it is renewed."""

from __future__ import annotations

from mailroom.agents.specialists.contract.wording import Clause, Cues, Wording
from mailroom.text.found import Found

CONTRACT = r"(?:agreement|contract|lease|licen[cs]e|amendment|addendum|employment|engagement)"
PERIOD = r"(?:\d\)?|\]|\*|one|two|three|four|five|six|ten|twelve|teen|ty|additional|successive)[ -](?:\w+ )?(?:year|month|week|day)"
_NOUNS = ("agreement", "contract", "lease", "employment")
_DATE = r"\b(?:19|20)\d\d\b"
_RUNS = (
    r"(?:continue|remain|expire|end|terminate|extend|run|last|stay|have an? (?:\w+ )?term"
    r"|(?:be|is) (?:in (?:full )?(?:force|effect)|valid|effective|for))s?\b"
)
_ENDS = (
    rf"{PERIOD}|anniversary|\b(?:until|through|expir|end(?:s|ing)?\b|terminate\b|perpetu|indefinite|during)|{_DATE} to "
)
_ITSELF = rf"(?:this|the|your|\w+'s) (?:\w+ ){{0,2}}{CONTRACT}"
_RENEWED = r"(?:additional|successive|successor|further|subsequent|consecutive|another|renewal) (?:\S+ ){0,4}(?:term|period|year|month)"

_TERM_ANCHORS = (
    r'term(?:"\s*\)|"? (?:shall|will|means|is\b|commenc|begin|start)|\s*:'
    rf"|s? of (?:\w+ ){{0,4}}?{CONTRACT}(?: \([^)]{{0,40}}\))?,? (?:shall|will|is|commenc|begin|start)"
    r"| of \w+ (?:\(\d+\) )?(?:year|month))",
    r"continu(?:es?|ing)(?:,? [a-z]+,?){0,6}? (?:until|through|indefin|perpet|in perpet"
    r"|for (?:an? |the )?(?:period|term|initial|\w+ \(|\w+ (?:year|month)))",
    r"remains? (?:in (?:full )?(?:force|effect)|valid|effective)",
    r"expires? (?:on|at|upon|\w+ \(?\d|\w+ years)",
    *(rf"{noun}(?:,? [a-z-]+){{0,4}}? (?:commenc|begin|(?:become|take)s? effect|{_RUNS})" for noun in _NOUNS),
    r"valid (?:for|until|from)",
    r'period" (?:shall mean|means)',
)
_TERM_CUES: Cues = (
    (
        4,
        rf"term(?:s(?=.{{10,40}} year))? of (?:\w+ ){{0,4}}{CONTRACT}(?: \([^)]*\))?,? (?:shall|will|is|commenc|begin|start)"
        rf"|(?:^|[,.:)] |term |\d |that |- ){_ITSELF}\b[^;]{{0,200}}?(?<!may )(?<!to )(?<!the )\b{_RUNS}(?! th(?:is|e) {CONTRACT})"
        r'|(?:^|the |the \w+ |initial |")term"? (?:shall|will|means|is)\b|(?:contract|agreement|term) period" |\bterm ?:'
        r"|obligations (?:\w+ ){0,5}(?:hereunder|under this \w+) (?:shall|will) (?:expire|terminate|continue|remain)",
    ),
    (2, r'initial (?:term|period)|(?:"|lease |contract |employment )term"|original term|contract period'),
    (2, rf"{PERIOD}(?!s?\W+(?:\w+ ){{0,2}}notice)|anniversary|{_DATE}|perpetu|indefinite"),
    (1.5, r"commenc|\bbegin|\bstart|(?:become|be|is)s? effective|(?:take|come)s? (?:into )?(?:effect|force)"),
    (1, r"effective date|date hereof|date of this|date first"),
    (1, r"\buntil\b|\bthrough\b|expire|\bend(?:s|ing)?\b|(?:earl|lat)(?:i?er|i?est) (?:of|to occur)"),
    (1.5, r"unless (?:\w+ ){0,4}terminated|(?:sooner|earlier) terminat|until terminated"),
    (-4, r"invalid|unenforceab|surviv|remaining provisions|as (?:\w+ ){0,3}(?:amended|modified)|whereas|supersede"),
    (-4, r'^[^"]{0,12}"(?![^"]*(?:term|period))[^"]*" (?:means|shall mean)|\bmay\b.{0,60}(?:terminate|cancel)'),
    (-2, r"insurance|warrant|\bif\b|in the event|(?:after|following) (?:the |any )?(?:termination|expiration)|breach"),
    (-2, rf"^(?!.*(?:{_ENDS}|\bterm\b))"),
    (-1.5, r"^thereafter|^\W*during|renewal term\W+(?:shall|will|means)"),
)

_RENEWAL_ANCHORS = (
    r"renew(?:s|ed|able)?\b",
    r"renewals?(?: of this| (?:term|period)s?\W+(?:shall|will|means|of)| for|\s*:)",
    r"extend(?:s|ed)?,? (?:automatically|for|by|th(?:is|e) (?:\w+ )?(?:term|agreement|contract|lease))",
    r"year(?:.to.year|s? (?:terms?|periods?) (?:thereafter|unless))",
    r"month.to.month",
    r"success(?:ive|or) (?:\S+ ){0,4}(?:term|period)",
    r"automatic(?:ally (?:be )?(?:continue|extend|stay|remain)| (?:\w+ )?(?:renewal|extension))",
    r"thereafter,? (?:until|unless) (?:\w+ ){0,3}terminat",
)
_RENEWAL_CUES: Cues = (
    (2, r"\brenew|extend|year.to.year|month.to.month"),
    (
        2,
        r"automatic|tacit|(?:option|right)\b.{0,90}\bto (?:\w+ )?(?:renew|extend)|(?:may|can) (?:\w+ ){0,3}(?:renew|extend)",
    ),
    (2, rf"{_RENEWED}|year.to.year|month.to.month|{PERIOD}.*thereafter,? (?:until|unless)"),
    (1.5, rf"(?:renew|exten|continu|success|additional).*(?:{PERIOD}|annual|every year)"),
    (2, rf"th(?:is|e) (?:\w+ ){{0,2}}(?:{CONTRACT}|term)\b"),
    (0.5, r"thereafter|unless|initial term"),
    (-4, r"insurance|polic(?:y|ies)|registration|warranty|force majeure|\bcure|whereas"),
    (-3, r"not (?:be )?(?:automatically )?renewed,|^\W*(?:if|in the event)[^,]{0,60} not (?:\w+ ){0,2}renew"),
    (-2, r"^\W*(?:however, )?(?:if|in the event|to the extent)\b(?!.*renew)|^.{900}"),
    (-2, r"unless (?:\w+ ){0,8}(?:extended|renewed)"),
    # That the parties may agree to go on is true of any contract: a renewal term says for how long, or needs no one's yes.
    (-3, rf"^(?!.*(?:automatic|tacit|option|thereafter|year.to.year|month.to.month|annual|{PERIOD}))"),
)
_NOTICE = rf"noti(?:ce|f).*{PERIOD}|{PERIOD}.*noti(?:ce|f)"


def find_term(wording: Wording) -> Found | None:
    clause, strength = _best(wording, _TERM_ANCHORS, _TERM_CUES, least=5)
    if clause is None:
        return None
    following = wording.following(clause)
    only_starts = not clause.says(_ENDS)
    ends_next = only_starts and following.says(rf"{_RUNS}.*(?:{PERIOD}|{_DATE}|until)")
    return wording.passage(clause, strength, following if ends_next else None)


def find_renewal(wording: Wording) -> Found | None:
    clause, strength = _best(wording, _RENEWAL_ANCHORS, _RENEWAL_CUES, least=6)
    if clause is None:
        return None
    following = wording.following(clause)
    notice_next = (
        not clause.says("noti[cf]") and following.says(_NOTICE) and following.says(r"renew|exten|expir|end of|option")
    )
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
