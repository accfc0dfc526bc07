"""Clues that lie in a document's layout, which no list of phrases can state."""

from __future__ import annotations

import re
from collections.abc import Callable

from mailroom.agents.sorter.glance import Glance

_VERSUS = re.compile(r"(?:^|\s)(?:-? ?(?:v|vs|V|VS|Vs)\.? ?-?|versus|VERSUS|-against-)(?:\s|$)")
_CITATION = re.compile(
    r"\d (?:U\. ?S\.|F\. ?(?:Supp|App|\d)|S\. ?Ct\.|[A-Z]\.(?:[EW]\.)? ?\dd|So\. ?\dd)|\[\d{4}\] [A-Z]{2}"
)
_JUDGE = re.compile(r"J(?:(?<=, J)J?\.|(?<=[CP]\. J)\.|(?:udge|UDGE|ustice|USTICE)[sS]?[.:]?$)", re.MULTILINE)
_BYLINE = re.compile(
    r"(?!Hon|HON|The )[A-Z][\w.' -]{2,30}, (?:[A-Z][\w.]+ ){0,4}(?:Judge|JUDGE|Justice|JUSTICE|J)(?:[.:]$|\. )"
)


def _versus(glance: Glance) -> bool:
    return _VERSUS.search(glance.head, 0, 2000) is not None


def _case_citations(glance: Glance) -> bool:
    return any(_CITATION.search(part) for part in (glance.middle, glance.tail))


def _judge(glance: Glance) -> bool:
    return any(_JUDGE.search(part) for part in (glance.head, glance.tail))


def _obligations(glance: Glance) -> bool:
    words = glance.head_words + glance.middle_words
    duties = words.count("shall") + words.count("agrees") + words.count("agree")
    return duties >= max(2, len(words) / 200) and ("agreement" in words or "party" in words or "parties" in words)


# Name in the clue files: how a person is told of it, and the test.
SHAPES: dict[str, tuple[str, Callable[[Glance], bool]]] = {
    "salutation": ("a salutation", lambda glance: glance.layout.salutation is not None),
    "sign_off": ("a letter's sign-off", lambda glance: glance.layout.sign_off),
    "letter_layout": ("a letter's layout", lambda glance: glance.layout.start is not None),
    "subject_line": ("a subject line", lambda glance: glance.layout.subject is not None),
    "long": ("many pages", lambda glance: glance.length > 40_000),
    "memo_header": ("a memo's To and From lines", lambda glance: glance.layout.memo_header),
    "versus": ("a caption with opposing parties", _versus),
    "case_citations": ("citations of cases", _case_citations),
    "judge": ("a judge's name line", _judge),
    "byline": ("a judge's name as its author", lambda glance: any(map(_BYLINE.match, glance.lines))),
    "obligations": ("clauses that bind parties", _obligations),
}
