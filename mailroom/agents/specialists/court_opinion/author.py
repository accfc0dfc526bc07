"""The judge who wrote the opinion, from its byline or its signature."""

from __future__ import annotations

import re
from collections.abc import Iterator

from mailroom.agents.specialists.court_opinion.layout import LOWER_COURT
from mailroom.text.found import Found
from mailroom.text.prose import is_prose

_OPENING = 16_000  # A syllabus or a list of counsel may come before the byline.
_ENDING = 3000

_RANK = (
    r"(?i:(?:chief|senior|presiding|associate|acting|vice|circuit|district|magistrate|bankruptcy|u\.? ?s\."
    r"|united states|administrative law)\s+){0,5}"
)
_TITLE = (
    rf"(?:{_RANK}(?i:judge|justice|special master|(?:vice )?chancellor|commissioner|board member)\b"
    r"|(?:Acting )?(?:(?:[CPAVS]|Ch)\. ?){0,2}J\.(?:A\.|S\.C\.|A\.D\.)?|U\.?S\.?[DMB]\.?J\.?|V\.C\.)"
)
_NOT_A_NAME = (
    r"(?i:the|part|of|and|dr|mrs?|ms|county|chief|senior|presiding|associate|acting|circuit|district|magistrate"
    r"|bankruptcy|united"
    r"|judges?|justices?|before|by|hon|honorable|court|opinion|ordered|for|so|present|trial|dated?)\b"
)
_WORD = rf"(?!{_NOT_A_NAME})[A-ZÀ-Þ](?:[A-Za-z]?\.(?:[A-Z]\.)*|[^\W\d_]*(?:[-'’][^\W\d_]+)*)"
_NAME = rf"(?P<name>{_WORD}(?: {{1,2}}(?:(?:van|de|von) )?{_WORD}){{0,4}}(?:,? (?:Jr|JR|Sr|SR|II|III|IV)\b\.?)?)"
_HONORIFIC = r"(?:(?i:the )?(?i:honou?rable|hon\.|mrs?\.?|ms\.?|dr\.) +)?"
_DELIVERS = r",?\s+(?:delivered|announced|authored|wrote the|writing for|for the [Cc]ourt)"

_ANCHOR = re.compile(
    r"J(?:udge|UDGE|ustice|USTICE|\.)|C(?:uriam|URIAM|hancellor|ommissioner)|curiam|Master|Member|J[A:]|J\b"
    r"|Signed by|V\.C\.|BY|by:"
    r"|pinion by|ourt by"
)
_SAYS_WHO_WROTE = [
    re.compile(rf"(?:^|\. |\d\W? +){_HONORIFIC}{_TITLE} +{_NAME}{_DELIVERS}"),
    re.compile(rf"(?:^|\. ){_NAME}, {_TITLE}{_DELIVERS}"),
    re.compile(
        r"(?i:(?:^|\. |  )(?:\w+ ){0,2}(?:opinion|memorandum|decision|judgment)(?: (?:of|for) the court)?(?: was)?"
        rf"(?: filed| delivered)? (?:by|per)|^by the court[,.—-]*):? *{_HONORIFIC}(?:{_TITLE} +)?{_NAME}"
        rf"(?=, {_TITLE}|\W*$|[.;])"
    ),
]
_NAME_AND_TITLE = [
    re.compile(rf"(?:Reasons[\w ]{{0,25}}: *)?{_HONORIFIC}{_NAME},? (?:C\.?)?J\.?(?:A\.?)?(?: \([^()]*\))?[:.]?\s*$"),
    re.compile(
        rf"(?:\W{{0,2}}¶ ?\d\W? +)?{_NAME}, +{_TITLE}(?: \(\w[\w ]+\))?"
        r"(?:[.:,;]?[*\d]?\s*$|[.:]?\s*[-—–:]|[.:,]? +(?=[A-Z“{¶]))"
    ),
    re.compile(rf"(?:(?i:lord|lady) )?{_HONORIFIC}{_TITLE} +{_NAME}[:.]\s*$"),
]
_PER_CURIAM = re.compile(r"(?:PER CURIAM|Per [Cc]uriam)\b[.:]?")
_PANEL = re.compile(r"(?i)\b(?:before|present|coram|panel|concur|dissent|composed|honorable|joined)")
_ENDS_APPEAL_LINE = re.compile(
    r"(?i)(?:judge|presiding|appell\w+|respondents?|plaintiffs?|defendants?|state|people|jj?|affirmed|reversed"
    r"|\d)\.\s*$"
)
_PANEL_LINE = re.compile(r"\n *(?:Before|BEFORE):? [A-Z][^\n]{0,80}(?:Judge|JUDGE|Justice|J\.)")
_SIGNED = re.compile(rf"(?:By: *|BY: *|Signed by |DATE )?(?:/?[sS]/ *)?_*{_HONORIFIC}{_NAME}_*")
_SIGNED_WITH_TITLE = re.compile(rf"{_SIGNED.pattern},? +{_TITLE}(?:[.,*]?|, on .*)")
_TITLE_LINE = re.compile(rf"{_TITLE}(?i: of the [\w ]+)?[.,]?")
_SEPARATELY = re.compile(
    rf"^ *(?:Statement of )?{_TITLE} +{_NAME},? (?:with whom|dissenting|concurring|respecting)", re.M
)
_PRESIDING = re.compile(rf"(?i:present|before): +(?i:the honou?rable|hon\.) +{_NAME}")
_ASSIGNED = re.compile(rf"(?:^|\s\s|[)|:] ){_HONORIFIC}{_TITLE}:? +{_HONORIFIC}{_NAME} *$", re.M)


def byline(text: str, start: int) -> Found | None:
    """Where the opinion says who speaks. The value is None when the court speaks as a whole."""
    for line_start, line in _lines_with_anchors(text, start):
        if unsigned := _PER_CURIAM.match(line):
            return Found(None, line_start, line_start + unsigned.end(), 0.95)
        said = next(filter(None, (pattern.search(line) for pattern in _SAYS_WHO_WROTE)), None)
        titled = next(filter(None, (pattern.match(line) for pattern in _NAME_AND_TITLE)), None)
        if match := said or (titled if titled and _opens_opinion(text, line_start, line[titled.end() :]) else None):
            return Found(_name(match), line_start + match.start(), line_start + match.end(), 0.95)
    return None


def author(text: str, byline: Found | None, start: int, end: int) -> Found | None:
    """A signature may give in full the surname that the byline gives."""
    signed = list(_signatures(text, max(start, end - _ENDING), end))
    if byline is None:
        return signed[0] if signed else _assigned(text) or _sole_dissenter(text)
    if byline.value is None:
        return None
    fuller = (found for found in signed if set(byline.value.lower().split()) < set(found.value.lower().split()))
    return next(fuller, byline)


def _lines_with_anchors(text: str, start: int) -> Iterator[tuple[int, str]]:
    position = start
    while anchor := _ANCHOR.search(text, position, start + _OPENING):
        line_start = max(text.rfind("\n", 0, anchor.start()) + 1, anchor.start() - 200)
        line = text[line_start : anchor.end() + 200].partition("\n")[0]
        position = line_start + len(line)
        yield position - len(line.lstrip()), line.strip()


def _opens_opinion(text: str, start: int, rest: str) -> bool:
    """Not the judge below, nor one of a panel, nor a signature: running text follows."""
    before = text[max(0, start - 300) : start].rstrip(" ")
    over = re.split(r"\n\s*\n|[_—-]{4}", before)[-1].strip().split("\n")[-3:]
    is_below = any(map(LOWER_COURT.match, over)) and not _ENDS_APPEAL_LINE.search(over[-1])
    is_listed = over[-1].lower().rstrip(" :").endswith(("before", "honorable", ",", " and"))
    is_panel = _PANEL.match(rest.strip()) or (re.search(_TITLE, rest) and not is_prose(rest))
    if is_below or is_listed or is_panel or re.search(r"(?i)we concur|/s/", before[-150:]):
        return False
    if _PANEL_LINE.search(text, start, start + 700):
        return False
    following = [line for line in text[start : start + 900].split("\n") if line.strip()][:6]
    is_signature = any(len(line) < 100 and re.search(r"(?i)\bconcurs?\b", line) for line in following[:3])
    return any(map(is_prose, following)) and not is_signature


def _is_judge_below(text: str, at: int) -> bool:
    return any(map(LOWER_COURT.match, text[max(0, at - 200) : at].split("\n")[-4:]))


def _signatures(text: str, start: int, end: int) -> Iterator[Found]:
    over: list[re.Match[str]] = []
    for cell in re.compile(r"\S+(?: {1,2}\S+)*").finditer(text, start, end):
        if len(cell[0]) > 70 or not cell[0].strip("_ "):
            over = over if len(cell[0]) <= 70 else []
        elif whole := _SIGNED_WITH_TITLE.fullmatch(cell[0]):
            if not _is_judge_below(text, cell.start()):
                yield Found(_name(whole), *cell.span(), 0.9)
        elif _TITLE_LINE.fullmatch(cell[0]):
            names = [(line, name) for line in over[-2:] if (name := _SIGNED.fullmatch(line[0])) and " " in name["name"]]
            for line, name in names[-1:]:
                yield Found(_name(name), line.start(), cell.end(), 0.9)
            over = []
        else:
            over.append(cell)


def _assigned(text: str) -> Found | None:
    """A trial court's caption names its one judge."""
    judge = _ASSIGNED.search(text, 0, 2500) or _PRESIDING.search(text, 0, 1000)
    if judge and not re.search(r"(?i)(?:appeal from\s+the|from the \w+ court)[^*]*$", text[: judge.start()]):
        return Found(_name(judge), *judge.span(), 0.7)
    return None


def _sole_dissenter(text: str) -> Found | None:
    """An order of a line or two may be published for the sake of one judge's statement."""
    judge = _SEPARATELY.search(text, 0, 1500)
    return judge and Found(_name(judge), *judge.span(), 0.6)


def _name(match: re.Match[str]) -> str:
    name = " ".join(match["name"].split())
    return name if name.lower().endswith(("jr.", "sr.")) else name.rstrip(".")
