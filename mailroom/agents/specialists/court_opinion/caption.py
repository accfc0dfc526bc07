"""The case's name and its parties, from the caption."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from mailroom.agents.specialists.court_opinion.layout import LOWER_COURT, ROLE, Cell
from mailroom.agents.specialists.court_opinion.parties import parties_in, subject_of
from mailroom.text.found import Found

MOST_PARTIES = 12
_SECOND_COLUMN = 42
_FULL_LINE = 34
_MOST_LINES = 24  # On one side of the "v.".

_VERSUS = re.compile(r"(?i)[-–—\s]*(?:v|vs|versus|against)\.?[-–—:\s]*")
_AND = re.compile(r"(?i)[-–—\s]*and[-–—:\s]*")  # In the Commonwealth: "Between A, Claimant, and B, Defendant".
_SUES = re.compile(r"(?i)(?:claimant|plaintiff|appellant|applicant|pursuer)s?$")
_INLINE_VERSUS = re.compile(r"(?<!\S)(?:vs?\.?|VS\.?|versus|VERSUS|-(?:v|vs|against)-)(?!\S)")
_WEAK_VERSUS = re.compile(
    r"(?<= )(?:V\.|against)(?= (?:the )?[A-Z])"
)  # More often an initial, or a word in a sentence.
_IN_RE = re.compile(
    r"(?i)(?:in re\b|in the (?:matter|interests?|estate|marriage) of|matter of|ex parte\b|estate of)\s?:?\s*"
)
_DOCKET = r"(?:(?:civil |criminal )?(?:case|action|docket|cause|index|appeal|court) )?nos?\b[.:]? ?\S*\d"
_NOT_A_PARTY = re.compile(
    rf"(?i){_DOCKET}|\bcourts?\b|\d[-–:/][\w-]*\d|\b(?:19|20)\d\d\b|^\(|^\[(?!.*,$)|\bcalendar\b"
    r"|\b(?:term|session)$|^syllabus"
    r"|^(?:for the |in the )?(?:\S+ ){0,2}(?:district|division|circuit|department)(?: of (?:\S+ ?){1,3}| \w+)?$"
    r"|^at \w+$"
    r"|^(?:\w+ ){1,2}county$|^(?:before|present|coram|between|in the matter between|cite as|citation|date of"
    r"|bench|judges?|hon\.|filed|argued|submitted|decided|appeal of)\b"
    r"|^clerk|\b(?:judge|justice|j)\.?:?$|\bpublication\b|^(?:un)?published|precedential|^per curiam"
    r"|^(?:\w+ ){0,2}(?:opinion|order|memorandum|decision|judgment|decree)\b|^o ?r ?d ?e ?r|^report and|^on \w"
    r"|^\d+ \S+ .*\d$"
)
_TRAILING_DOCKET = re.compile(
    r"(?i)\s(?:(?:civil |criminal )?(?:case|action|docket|index|record|cause) )?nos?\b[.:]? ?\S*\d[-–:/].*"
    r"|\s(?:civil action|case no|chapter \d|section\W+\w\b).*"
)
_LEADING_DOCKET = re.compile(r"^(?:No\. )?\S*\d{3}\S*\. |^Title:? ")
_CITED_AS = re.compile(r"(?i)^\W*(?:cite as|filed \d|neutral citation)|\b(?-i:[Ss]ee|in|In(?! re| the))\s.{0,50} v\. ")
# A citation, or the title of a companion case.
_AFTER_TITLE = re.compile(r",? (?:\(?\d{1,4}\)? [A-Z][\w.]*\.|\[\d{4}\]|\(\d{4}).*|(?<=[A-Za-z]{4})\. .* vs?\. .*")
# Where the columns have been run together, these come between the "v." and a party.
_STRAY = re.compile(
    r"(?i)honou?rable |action no|(?:opinion )?filed\b|(?:\w+ )?opinion\b|\w+ \d\d?, \d{4}$"
    r"|(?:case |civil action |record )?no\. ?\S*\d\S*$|.{3,30}, clerk$"
)
_RUNS_ON = re.compile(r"(?i)(?:[,;&-]|\b(?:and|of|the|for|as|v\.))$")
_HEADING_WORD = re.compile(r"(?i)\b(?:opinion|memorandum|docket|filed)\b")  # In a name, it shows a misread caption.
_COMPANY = re.compile(r"(?i)\b(?:inc|llc|ltd|corp|co|et al)\b")


def read_caption(cells: list[Cell], court: Found | None) -> tuple[Found | None, list[Found]]:
    """The case is named after the first party on each side, or after the matter."""
    left = [_without_docket(cell) for cell in cells if cell.is_left or _VERSUS.fullmatch(cell.text) or _is_role(cell)]
    left = [replace(cell, text="") if _is_of_court(cell, court) else cell for cell in left]
    versus = _find_versus(left)
    matter = next(
        (n for n, cell in enumerate(left[:versus]) if _IN_RE.match(cell.text.lstrip("[")) and cell.text[0].isupper()),
        None,
    )
    above, below = _sides(left, versus) if versus is not None else ([], [])
    first, second = parties_in(above), parties_in(below)
    parties = first + second
    if matter is not None and (name := _matter_name(left, matter)):
        return name, [party for party in parties if party.start > name.end][:MOST_PARTIES] or _subject(name)
    if not first or not second or _HEADING_WORD.search(first[0].value + " " + second[0].value):
        return None, []
    has_roles = any(ROLE.search(cell.text) for cell in above + below) or first[0].value.isupper()
    name = Found(f"{first[0].value} v. {second[0].value}", first[0].start, second[0].end, 0.95 if has_roles else 0.8)
    return name, parties[:MOST_PARTIES]


def _is_of_court(cell: Cell, court: Found | None) -> bool:
    if not court or not court.start <= cell.start < court.end:
        return False
    return len(cell.text) > 2 and cell.text.lower().removeprefix("in the ") in court.value.lower()


def _is_stray(cell: Cell) -> bool:
    return not cell.text or bool(_STRAY.match(cell.text) or LOWER_COURT.match(cell.text))


def _is_furniture(cell: Cell) -> bool:
    return cell.is_prose or (bool(_NOT_A_PARTY.search(cell.text)) and not _COMPANY.search(cell.text))


def _without_docket(cell: Cell) -> Cell:
    if re.match(_DOCKET, cell.text, re.IGNORECASE):
        return cell
    return replace(cell, text=cell.text[: docket.start()]) if (docket := _TRAILING_DOCKET.search(cell.text)) else cell


def _is_role(cell: Cell) -> bool:
    return bool(ROLE.fullmatch(cell.text))


def _find_versus(cells: list[Cell]) -> int | None:
    """A "v." of its own, after a role or between capitals marks the caption; failing that, one in a title."""
    titles: list[tuple[bool, int]] = []
    prose = 0
    for n, cell in enumerate(cells):
        if _VERSUS.fullmatch(cell.text) and cell.text != "against" and n:
            return n
        follows_claimant = n and _AND.fullmatch(cell.text) and _SUES.search(cells[n - 1].text)
        is_labelled = n and cell.text.lower() == "respondent:"
        if (follows_claimant or is_labelled) and not any(_VERSUS.fullmatch(later.text) for later in cells[n:]):
            return n
        if (versus := _versus_in(cell)) and not _CITED_AS.search(cell.text):
            rest = cell.text[: versus.start()] + cell.text[versus.end() :]
            is_weak = versus.re is _WEAK_VERSUS
            is_shouted = sum(map(str.isupper, rest)) > sum(map(str.islower, rest)) and not is_weak
            if (is_shouted and (prose < 8 or not titles)) or _SUES.search(rest[: versus.start()].rstrip(", ")):
                return n
            if not prose and cell.row < (5 if is_weak or cell.is_prose else 25):
                titles.append((is_weak, n))
        prose += cell.is_prose
        if prose > 12:
            break
    return min(titles)[1] if titles else None


def _versus_in(cell: Cell) -> re.Match[str] | None:
    return _INLINE_VERSUS.search(cell.text) or _WEAK_VERSUS.search(cell.text)


def _sides(cells: list[Cell], at: int) -> tuple[list[Cell], list[Cell]]:
    """A caption run into a line spills onto its neighbours only where a line is full or unfinished."""
    cell = cells[at]
    upward = _same_column(cell, cells[max(0, at - _MOST_LINES) : at])[::-1]
    downward = _same_column(cell, cells[at + 1 : at + _MOST_LINES])
    if not _VERSUS.fullmatch(cell.text) and (versus := _versus_in(cell)):
        first, rest = _LEADING_DOCKET.sub("", cell.text[: versus.start()]).strip(), cell.text[versus.end() :].strip()
        second = _AFTER_TITLE.sub("", rest)
        is_wrapped = upward and (len(upward[0].text) > _FULL_LINE or _RUNS_ON.search(upward[0].text))
        is_finished = second != rest or (second.endswith(".") and not second.isupper())
        if first:
            upward = [replace(cell, text=first), *(upward if is_wrapped or ROLE.fullmatch(first) else [])]
        if second and not _STRAY.match(second):
            downward = [replace(cell, text=second), *([] if is_finished else downward)]
    return list(_above(upward))[::-1], list(_below(downward))


def _same_column(versus: Cell, cells: list[Cell]) -> list[Cell]:
    """With the "v." at the left, a line that starts far to its right belongs to the other column."""
    is_two_columns = versus.column < 30 and _VERSUS.fullmatch(versus.text)
    return [cell for cell in cells if not is_two_columns or cell.column < _SECOND_COLUMN or _is_role(cell)]


def _above(upward: Iterable[Cell]) -> Iterator[Cell]:
    """From the "v." up to the first line that belongs to something else."""
    under: Cell | None = None
    for cell in upward:
        needs_name = under is None or _is_role(under) or under.text.lower() == "and"
        if needs_name and _is_stray(cell):
            continue
        runs_on = bool(_RUNS_ON.search(cell.text)) or _is_role(cell) or bool(under and under.text[:1].islower())
        if not cell.text or LOWER_COURT.match(cell.text):
            return
        is_apart = under and under.after_gap and not (cell.text.isupper() and cell.column <= under.column < 12)
        if not (runs_on or needs_name) and (is_apart or _is_furniture(cell)):
            return
        if under and _is_role(cell) and cell.text.endswith("."):
            return
        yield cell
        under = cell


def _below(downward: Iterable[Cell]) -> Iterator[Cell]:
    """From the "v." down to the last role, or to the first line that belongs to something else."""
    over: Cell | None = None
    for cell in downward:
        if over is None and _is_stray(cell):
            continue
        if not cell.text or LOWER_COURT.match(cell.text):
            return
        if over and not _is_role(cell) and cell.text.lower() != "and":
            runs_on = bool(_RUNS_ON.search(over.text))
            if _is_role(over) and not runs_on:
                return
            is_apart = cell.after_gap and not (cell.text.isupper() and _COMPANY.search(cell.text))
            if (not runs_on or _is_role(over)) and (is_apart or _is_furniture(cell)):
                return
        yield cell
        over = cell


def _matter_name(cells: list[Cell], at: int) -> Found | None:
    lead = _IN_RE.match(cells[at].text)
    if not lead or cells[at].is_prose:
        return None
    rest = replace(cells[at], text=cells[at].text[lead.end() :])

    lines = list(_below([rest, *cells[at + 1 : at + 8]]))
    side = " ".join(cell.text for cell in lines)
    if not (subject := subject_of(side)):
        return None
    end = next(cell.end for n, cell in enumerate(lines) if subject in " ".join(c.text for c in lines[: n + 1]))
    words = lead[0].strip(" :")
    words = words.capitalize() if words.isupper() else words
    return Found(f"{words} {subject}", cells[at].start, end, 0.9)


def _subject(name: Found) -> list[Found]:
    return [replace(name, value=_IN_RE.sub("", name.value, count=1), strength=0.7)]
