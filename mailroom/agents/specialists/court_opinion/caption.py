"""The case's name and its parties, from the caption."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from mailroom.agents.specialists.court_opinion.layout import LOWER_COURT, Cell
from mailroom.text.found import Found
from mailroom.text.names import LEGAL_FORMS

MOST_PARTIES = 12
_SECOND_COLUMN = 42
_MOST_LINES = 24  # On one side of the "v.".

_ROLE_WORD = (
    r"(?:(?:cross|counter|counterclaim|third[- ]party|intervenor|lead)[-\s]*)*"
    r"(?:plaintiff|defendant|appell(?:ant|ee)|petitioner|respondent|claimant|debtor|intervenor|movant|relator"
    r"|applicant|complainant|pursuer|defender|garnishee|real part(?:y|ies) in interest)(?:s|\(s\))?"
)
_ROLE = re.compile(
    rf"(?i)\(?\b{_ROLE_WORD}(?:[-–—/,\s]*(?:and |below\b[-/,\s]*)?{_ROLE_WORD})*\b(?: below| in error)?\)?[-–—/,.;\s]*"
)
_VERSUS = re.compile(r"(?i)[-–—\s]*(?:v|vs|versus|against)\.?[-–—:\s]*")
_AND = re.compile(r"(?i)[-–—\s]*and[-–—:\s]*")  # In the Commonwealth: "Between A, Claimant, and B, Defendant".
_SUES = re.compile(r"(?i)(?:claimant|plaintiff|appellant|applicant|pursuer)s?$")
_INLINE_VERSUS = re.compile(r"(?<!\S)(?:vs?\.?|VS\.?|versus|VERSUS|-(?:v|vs|against)-)(?!\S)")
_SHOUTED_VERSUS = re.compile(r"(?<= )V\.(?= )")
_IN_RE = re.compile(
    r"(?i)(?:in re\b|in the (?:matter|interests?|estate|marriage) of|matter of|ex parte\b|estate of)\s?:?\s*"
)
_DOCKET = r"(?:(?:civil |criminal )?(?:case|action|docket|cause|index|appeal|court) )?nos?\b[.:]? ?\S*\d"
_NOT_A_PARTY = re.compile(
    rf"(?i){_DOCKET}|\bcourts?\b|\d[-–:/]\w*\d|\b(?:19|20)\d\d\b|^\(|^\[(?!.*,$)|\bcalendar\b|\b(?:term|session)$|^syllabus"
    r"|^(?:for the |in the )?(?:\S+ ){0,2}(?:district|division|circuit|department)(?: of (?:\S+ ?){1,3}| \w+)?$|^at \w+$"
    r"|^(?:\w+ ){1,2}county$|^(?:before|present|coram|between|judges?|hon\.|filed|argued|submitted|decided|appeal of)\b"
    r"|^clerk|\b(?:judge|justice|j)\.?:?$|\bpublication\b|^(?:un)?published|precedential|^per curiam"
    r"|^(?:\w+ ){0,2}(?:opinion|order|memorandum|decision|judgment|decree)\b|^o ?r ?d ?e ?r|^report and|^on (?:bill|writ)"
)
_TRAILING_DOCKET = re.compile(
    r"(?i)\s(?:(?:civil |criminal )?(?:case|action|docket|index) )?nos?\b[.:]? ?\S*\d[-–:/].*|\s(?:civil action|case no|chapter \d|section\W+\w\b).*"
)
_LEADING_DOCKET = re.compile(r"^(?:No\. )?\S*\d{3}\S*\. ")
_CITED_AS = re.compile(r"(?i)\W*(?:cite as|see\b|filed \d|neutral citation)")
_CITATION_AFTER = re.compile(r",? (?:\(?\d{1,4}\)? [A-Z]|\[\d{4}\]|\(\d{4}).*")
_RUNS_ON = re.compile(r"(?i)(?:[,;&-]|\b(?:and|of|the|for|as|v\.))$")
_OTHERS = re.compile(r"(?i),?\s*\b(?:et\.? (?:a[li1]|ux|vir)\b\.?|etc\.|(?:and|&) (?:others|another|ors|anor)\b)")
_DESCRIPTION = re.compile(
    r"(?i)(?:an? |as |in (?:his|her|its|their|the) |individually|on behalf|by (?:and|its|his|her)|solely|both |d/?b/?a\b|[afn]/?k/?a\b"
    r"|ex rel|successor|acting|deceased|inclusive|pro se|personally|with |made by|that )"
    r"|.{0,25}\b(?:warden|director|secretary|commissioner|superintendent|attorney general|governor|sheriff|trustee|"
    r"administrat(?:or|rix)|execut(?:or|rix)|chair\w*|president)\b"
)
_ALIAS = re.compile(
    r"(?i) (?:d/b/a|dba|[afn]/k/a|aka|fka|doing business|on behalf of|as trustee|trustee under|in (?:his|her|its) )\b.*| \(.*"
)
_SUFFIXES = LEGAL_FORMS | {"jr", "sr", "ii", "iii", "iv", "md", "phd", "esq", "pa", "fsb", "national association"}
_COMPANY = re.compile(r"(?i)\b(?:inc|llc|ltd|corp|co|et al)\b")
_UNNAMED = re.compile(r"(?i)\bdoes\b|^(?:john|jane)$|\b(?:doe|roe)\b.*\d|^all (?:other|persons)")


def read_caption(cells: list[Cell]) -> tuple[Found | None, list[Found]]:
    """The case is named after the first party on each side, or after the matter."""
    left = [_without_docket(cell) for cell in cells if cell.is_left or _VERSUS.fullmatch(cell.text) or _is_role(cell)]
    versus = _find_versus(left)
    matter = next(
        (n for n, cell in enumerate(left[:versus]) if _IN_RE.match(cell.text.lstrip("[")) and cell.text[0].isupper()),
        None,
    )
    above, below = _sides(left, versus) if versus is not None else ([], [])
    first, second = _parties(above), _parties(below)
    parties = _distinct(first) + _distinct(second)
    if matter is not None and (name := _matter_name(left, matter)):
        return name, [party for party in parties if party.start > name.end][:MOST_PARTIES] or _subject(name)
    if not first or not second:
        return None, []
    has_roles = any(_ROLE.search(cell.text) for cell in above + below) or first[0].value.isupper()
    name = Found(f"{first[0].value} v. {second[0].value}", first[0].start, second[0].end, 0.95 if has_roles else 0.8)
    return name, parties[:MOST_PARTIES]


def _distinct(parties: list[Found]) -> list[Found]:
    names = [party.value.casefold() for party in parties]
    return [party for n, party in enumerate(parties) if names.index(names[n]) == n]


def _is_furniture(cell: Cell) -> bool:
    return cell.is_prose or (bool(_NOT_A_PARTY.search(cell.text)) and not _COMPANY.search(cell.text))


def _without_docket(cell: Cell) -> Cell:
    return replace(cell, text=cell.text[: docket.start()]) if (docket := _TRAILING_DOCKET.search(cell.text)) else cell


def _is_role(cell: Cell) -> bool:
    return bool(_ROLE.fullmatch(cell.text))


def _find_versus(cells: list[Cell]) -> int | None:
    """A "v." of its own or between capitals marks the caption; failing that, one in a title near the top."""
    title, prose = None, 0
    for n, cell in enumerate(cells):
        prose += cell.is_prose
        if _VERSUS.fullmatch(cell.text) and cell.text != "against" and n:
            return n
        follows_claimant = n and _AND.fullmatch(cell.text) and _SUES.search(cells[n - 1].text)
        if follows_claimant and not any(_VERSUS.fullmatch(later.text) for later in cells[n:]):
            return n
        if (versus := _versus_in(cell)) and not _CITED_AS.match(cell.text):
            rest = cell.text[: versus.start()] + cell.text[versus.end() :]
            if sum(map(str.isupper, rest)) > sum(map(str.islower, rest)) or _ROLE.search(rest[: versus.start()]):
                return n if title is None or not cell.is_prose else title
            if title is None and not prose and cell.row < 25:
                title = n
        if prose > 12:
            break
    return title


def _versus_in(cell: Cell) -> re.Match[str] | None:
    """A capital V. is more often an initial, so it counts only after a role or a comma."""
    shouted = _SHOUTED_VERSUS.search(cell.text)
    is_versus = shouted and (cell.text[: shouted.start()].endswith(", ") or _ROLE.search(cell.text, 0, shouted.start()))
    return _INLINE_VERSUS.search(cell.text) or (shouted if is_versus else None)


def _sides(cells: list[Cell], at: int) -> tuple[list[Cell], list[Cell]]:
    cell = cells[at]
    versus = None if _VERSUS.fullmatch(cell.text) else _versus_in(cell)
    before = (
        [replace(cell, text=_LEADING_DOCKET.sub("", cell.text[: versus.start()]).strip())]
        if versus and versus.start()
        else []
    )
    rest = cell.text[versus.end() :].strip() if versus else ""
    after = [replace(cell, text=_CITATION_AFTER.sub("", rest))] if rest else []
    upward = before + _same_column(cell, cells[max(0, at - _MOST_LINES) : at])[::-1]
    is_cited = rest and after[0].text != rest
    downward = after + ([] if is_cited else _same_column(cell, cells[at + 1 : at + _MOST_LINES]))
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
        if not cell.text and needs_name:
            continue
        runs_on = bool(_RUNS_ON.search(cell.text)) or _is_role(cell) or bool(under and under.text[:1].islower())
        if not cell.text or LOWER_COURT.match(cell.text):
            return
        if not (runs_on or needs_name) and under and (under.after_gap or _is_furniture(cell)):
            return
        if under and _is_role(cell) and cell.text.endswith("."):
            return
        yield cell
        under = cell


def _below(downward: Iterable[Cell]) -> Iterator[Cell]:
    """From the "v." down to the last role, or to the first line that belongs to something else."""
    over: Cell | None = None
    for cell in downward:
        if not cell.text and over is None:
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


def _parties(cells: list[Cell]) -> list[Found]:
    joined, starts = "", []
    for cell in cells:
        starts.append(len(joined))
        joined += cell.text + " "
    plain = _OTHERS.sub(_semicolon, _ROLE.sub(_semicolon, joined))
    found = []
    for start, name in _names(plain):
        quoted = [
            cell for at, cell in zip(starts, cells, strict=True) if start - len(cell.text) < at < start + len(name)
        ]
        if len(name) > 1 and len(name.split()) <= 16 and not (found and _UNNAMED.search(name)):
            found.append(Found(name, quoted[0].start, quoted[-1].end, 0.9))
    return found


def _semicolon(match: re.Match[str]) -> str:
    return ";".ljust(len(match[0]))


def _names(side: str) -> Iterator[tuple[int, str]]:
    """Semicolons part parties. So do commas and "and", until a description begins."""
    for group in re.finditer(r"[^;]+", side):
        is_described = False
        for n, (start, piece) in enumerate(_pieces(group[0])):
            joiner = re.match(r"(?i)(?:and|&) ", piece)
            name = piece[joiner.end() :] if joiner else piece
            is_description = (
                bool(n and _DESCRIPTION.match(name)) or name.split()[0].islower() and not name.startswith("the ")
            )
            is_described = is_description or (is_described and not joiner)
            if not is_described:
                for part in _either_side_of_and(_ALIAS.sub("", name)):
                    yield group.start() + start + piece.index(part), _trimmed(part)
                is_described = bool(_ALIAS.search(name))


def _pieces(group: str) -> list[tuple[int, str]]:
    """What stands between commas, with "Inc." or "Jr." left on its name."""
    spans: list[list[int]] = []
    for piece in re.finditer(r"[^,\s][^,]*", group):
        first = re.split(r" (?:and|AND|dba|d/b/a|D/B/A)\b", piece[0])[0]
        if spans and first.replace(".", "").strip().lower() in _SUFFIXES:
            spans[-1][1] = piece.end()
        else:
            spans.append(list(piece.span()))
    return [(start, group[start:end].rstrip()) for start, end in spans if group[start:end].strip().lower() != "and"]


def _either_side_of_and(name: str) -> list[str]:
    """ "Acme Inc. and Jo Roe" are two; "Department of Health and Human Services" is one."""
    for joiner in re.finditer(r" (?:and|AND) ", name):
        before, after = name[: joiner.start()], name[joiner.end() :]
        words = before.replace(".", "").lower().split()
        are_people = (
            2 <= len(words) <= 4 and 2 <= len(after.split()) <= 4 and "of" not in words and not _ends_in_suffix(after)
        )
        if (
            _ends_in_suffix(before)
            or (joiner[0].islower() and before.isupper())
            or (are_people and _is_personal(after))
        ):
            return [before, *_either_side_of_and(after)]
    return [name]


def _ends_in_suffix(name: str) -> bool:
    return name.split()[-1].replace(".", "").lower() in _SUFFIXES


def _is_personal(name: str) -> bool:
    return not re.search(r"(?i)(?:tion|ment|ity|ices|ance|board|union|district|bank|cent(?:er|re)|agency)\b", name)


def _trimmed(name: str) -> str:
    name = name.strip(" ,:[]*†")
    last = name.rpartition(" ")[2]
    is_abbreviation = last.count(".") > 1 or len(last) <= 2 or _ends_in_suffix(name or ".")
    return name if is_abbreviation else name.rstrip(".")


def _matter_name(cells: list[Cell], at: int) -> Found | None:
    lead = _IN_RE.match(cells[at].text)
    if not lead or cells[at].is_prose:
        return None
    rest = replace(cells[at], text=cells[at].text[lead.end() :])

    lines = list(_below([rest, *cells[at + 1 : at + 8]]))
    side = " ".join(cell.text for cell in lines)
    pieces = _pieces(_OTHERS.sub(_semicolon, _ROLE.sub(_semicolon, side)).partition(";")[0])
    if not pieces:
        return None
    subject = _trimmed(pieces[0][1])
    end = next(cell.end for n, cell in enumerate(lines) if subject in " ".join(c.text for c in lines[: n + 1]))
    words = lead[0].strip(" :")
    words = words.capitalize() if words.isupper() else words
    return Found(f"{words} {subject}", cells[at].start, end, 0.9)


def _subject(name: Found) -> list[Found]:
    return [replace(name, value=_IN_RE.sub("", name.value, count=1), strength=0.7)]
