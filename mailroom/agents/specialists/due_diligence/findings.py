"""A diligence report's findings, risks and open items: from the sections so headed, or else from its sentences."""

from __future__ import annotations

import re
from collections.abc import Iterator

from mailroom.agents.specialists.due_diligence.outline import Heading, extent, headings, items, table_row
from mailroom.text.cues import distinct, saying, statements, weight, weightiest
from mailroom.text.found import Found
from mailroom.text.sentences import tidy

MOST_FINDINGS = 5
MOST_RISKS = 6
MOST_OPEN = 10
PROSE = 12_000  # How much running text is weighed when no heading helps.

_TITLES = {  # A heading goes to the first kind that fits it.
    "open": r"outstanding|open (?:items|issues|questions|points|requests)|unresolved|(?:information|data) gaps|missing|follow.up|not (?:yet )?(?:provided|received)|pending",
    "risks": r"red.flags?|risk (?:flags|factors|register|summary|matrix|assessment)|risks\b|concerns|deal.?breakers|key issues|issues identified",
    "findings": r"(?:key|material|principal|main|major|summary of|significant) (?:findings|observations|takeaways)|^findings|^observations",
    "summary": r"summary|conclusions?|verdict|overall assessment|bottom line|recommendation",
    "next": r"next steps|conditions precedent|request list|requests",
}
_TROUBLE = (
    r"risks?\b|exposure|liabilit|litigation|lawsuit|dispute|breach|non-?complian|violat|default|concentrat|change.of.control|lack|fail"
    r"|expired|unpaid|undisclosed|overstat|understat|declin|deficien|weakness|vulnerab|depend|shortfall|infring|sanction|fraud|concern|volatil"
)
_BOILERPLATE = (
    r"this (?:report|memo\w*|document|request|checklist|section)|confidential|disclaim|reli(?:ed|ance) (?:up)?on|guarantee|please|instruction"
    r"|we (?:have )?(?:reviewed|completed|were (?:asked|engaged))|scope|is (?:an?|the) (?:\w+ )?(?:amount|measure|ratio)|:$|\w+\?$|\{"
)
_FINDING = {
    r"(?:we|review|analysis|testing) (?:\w+ )?(?:found|identified|noted|observed|revealed|shows?|conclude)|verdict|recommend": 2.0,
    _TROUBLE: 1.0,
    r"material|significant|substantial|critical": 0.5,
    r"[$€£]\d|\d[\d.]*%": 1.0,
    r"revenue|ebitda|margin|debt|profit|cash|consent|terminat": 0.5,
    _BOILERPLATE: -4.0,
}
_RISK = {
    _TROUBLE: 1.0,
    r"red flag|high|critical|significant|material|serious|key risk|could|may\b": 1.0,
    r"[$€£]\d|\d[\d.]*%": 0.5,
}
_ALL_CLEAR = r"no (?:[\w-]+ ){0,4}(?:risk|issue|violation|litigation|concern|red flag|dispute|liabilit|citation)|(?:did|have) not identif|none\b"
_AWAITED = (
    r"not (?:yet )?(?:been )?(?:provided|received|supplied|produced|made available|disclosed to us)|(?:remains?|still|are|is) (?:outstanding|pending)"
    r"|await|yet to (?:be|provide|receive)|we (?:have )?requested|unable to (?:verify|confirm|obtain|review)|could not (?:be )?(?:verif|confirm|obtain)|open questions?"
)
_GRADES = {r"critical|deal.?breaker": 3.0, r"high\b|red\b": 2.0, r"medium|moderate|amber": 1.0, r"low\b|green\b": -0.5}
_UNTICKED = re.compile(r"(?:\[ ?\]|[☐□])[ \t]+([^\n]{3,300})")
_OPEN_ROW = re.compile(
    r"(?:Open|Pending|Outstanding|Missing|Not (?:yet )?(?:provided|received)|OPEN|PENDING|OUTSTANDING)\W{0,4}?(?:[|\t]|$)",
    re.M,
)


def findings(text: str) -> dict[str, list[Found]]:
    outline = headings(text)
    spans = _sections(outline, len(text))
    listed = {
        kind: distinct(item for span in spans[kind][:4] for item in items(text, *span))
        for kind in _TITLES
        if kind != "summary"
    }
    summary = [
        sentence
        for span in spans["summary"][:3]
        for sentence in statements(text, span[0], min(span[1], span[0] + 3000))
    ]
    unticked = [Found(tidy(box[1]), *box.span(), 0.9) for box in _UNTICKED.finditer(text)] + list(_open_rows(text))
    is_request = bool(re.search(r"(?i)request list|checklist|questionnaire", text[:1000])) and not summary
    prose = [] if is_request else distinct([*summary, *statements(text, 0, PROSE)])
    risks = _gravest(listed["risks"]) or weightiest(
        saying(prose, _TROUBLE, f"{_ALL_CLEAR}|{_BOILERPLATE}"), lambda s: weight(s.value, _RISK) - 1, MOST_RISKS - 2
    )
    told = [
        sentence
        for sentence in prose
        if not any(risk.start < sentence.end and sentence.start < risk.end for risk in risks)
    ]
    return {
        "material_findings": listed["findings"][: MOST_FINDINGS + 1]
        or weightiest(told, lambda s: weight(s.value, _FINDING) + (s in summary) - 1, MOST_FINDINGS),
        "risk_flags": risks,
        "outstanding_items": distinct(
            [*listed["open"], *unticked]
            or saying(prose, _AWAITED)
            or listed["next"]
            or (_requests(text) if is_request else [])
        )[:MOST_OPEN],
    }


def _sections(outline: list[Heading], length: int) -> dict[str, list[tuple[int, int]]]:
    """Each kind's stretches of text. One ends early at a heading of another kind."""
    kinds = [next((kind for kind, cue in _TITLES.items() if re.search(cue, h.title.lower())), None) for h in outline]
    spans: dict[str, list[tuple[int, int]]] = {kind: [] for kind in _TITLES}
    for index, kind in enumerate(kinds):
        if kind and not (spans[kind] and outline[index].start < spans[kind][-1][1]):
            start, end = extent(outline, index, length)
            others = (
                h.start
                for h, other in zip(outline[index:], kinds[index:], strict=True)
                if other not in (None, kind, "summary")
            )
            spans[kind].append((start, min(end, next(others, end))))
    return spans


def _gravest(risks: list[Found]) -> list[Found]:
    """The report's own order, but for those that it grades as low or clears."""
    real = [risk for risk in risks if not weight(risk.value, {f"^(?:{_ALL_CLEAR})": 1})]
    return weightiest(
        real, lambda risk: 2 + min(weight(risk.value, _GRADES), 0) - (risk.value.count(" ") < 3), MOST_RISKS
    )


def _open_rows(text: str) -> Iterator[Found]:
    """Table rows and checklist lines whose state is open."""
    for state in _OPEN_ROW.finditer(text):
        start, end = text.rfind("\n", 0, state.start()) + 1, text.find("\n", state.start()) % (len(text) + 1)
        before = text[start : state.start()]
        if row := table_row(text, start, end) if end - start < 600 else None:
            yield row
        elif (
            before.count(" ") > 2
            and len(before) < 200
            and before.rstrip(" *").endswith(("-", "–", "—", ":", "(", "[", ".."))
        ):
            yield Found(tidy(text[start:end]).lstrip("-*• "), start, end, 0.8)


def _requests(text: str) -> list[Found]:
    """A request list's numbered requests."""
    first = re.search(r"(?m)^[ \t]*(?:[A-Z]\.?1|1\.1|1)[.)]? +\S[^\n]{25}", text)
    return items(text, first.start(), first.start() + PROSE) if first else []
