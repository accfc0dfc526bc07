"""Read what a document calls itself."""

from __future__ import annotations

from dataclasses import dataclass

from mailroom.agents.sorter.glance import Heading
from mailroom.agents.sorter.phrases import Phrases, words_of

# After one of these a title says what the document concerns: "Order on Motion", "Notice under Lease".
_LINKS = {"of", "to", "for", "on", "re", "regarding", "under", "in", "about", "concerning", "between", "by", "with"}
_MAY_FOLLOW = _LINKS | {"and", "no", "number", "dated", "among", "form", "template", "the", "this", "draft", "v"}


@dataclass(frozen=True)
class Title:
    phrase: str
    heading: Heading
    force: float  # Up to 1: how far this can be taken for the title.


def titles_in(headings: list[Heading], known: Phrases) -> list[Title]:
    """Each heading that names a kind of document, in order."""
    titles = []
    for heading in headings:
        words = words_of(heading.text)
        if span := _naming_span(words, known):
            start, end, phrase = span
            force = _prominence(heading) * _fit(words, start, end, heading.text)
            titles.append(Title(phrase, heading, force))
    return titles


def _naming_span(words: list[str], known: Phrases) -> tuple[int, int, str] | None:
    """The last phrase before a linking word: a "Due Diligence Services Agreement" is an agreement."""
    best = None
    for start, end, phrase in known.spans(words):
        if best and start >= best[1] and _LINKS.intersection(words[best[1] - 1 : start]):
            break
        if not best or end > best[1]:
            if best and start >= best[1] and words[best[1] - 1].endswith("ing") and " " in best[2]:
                break  # "Order granting motion"
            best = start, end, phrase
    return best


def _prominence(heading: Heading) -> float:
    return 1.0 if heading.line < 8 or heading.text.isupper() else 0.8 if heading.line < 20 else 0.6


def _fit(words: list[str], start: int, end: int, text: str) -> float:
    """Less for a phrase that only describes the next word, as in "Contract Number" or "Policy Holder"."""
    following = words[end] if end < len(words) else None
    label = text.partition(":")[0] if ":" in text.rstrip(": ") else None
    if end - start > 1:
        return 1.0
    if following in ("no", "number") and words[start] != "amendment":
        return 0.3
    if following is None or following in _MAY_FOLLOW or following.isdigit():
        return 0.6 if label else 1.0
    set_off = any(f"{words[start]}{mark}" in text.lower() for mark in (" -", " –", " —", " (", ",", ":", " |"))
    return 0.9 if set_off else 0.3
