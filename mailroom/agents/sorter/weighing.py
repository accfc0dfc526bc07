"""Weigh the case for each kind of document."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import tanh

from mailroom.agents.sorter.clues import Clues, Kind
from mailroom.agents.sorter.glance import OPENING_WORDS, Glance
from mailroom.agents.sorter.shapes import SHAPES
from mailroom.agents.sorter.titles import Title, titles_in

# Clues in one place tend to come together, so each place can add only so much.
CEILINGS = {"opening": 7.0, "wording": 7.0, "labels": 5.0, "closing": 3.0, "despite_letter": 14.0, "shapes": 20.0}
UNKNOWN = 4.0  # What `other` scores with no clue at all: the bar that every type must clear.
MAIL = 12.0
WINNING_LEAD = 5.0
LATER_TITLE = 0.4  # A heading below the title is usually a section, or a document referred to.
SUBJECT_MATTER = 0.4  # What is left, in a letter, of the clues to the things that letters are about.


@dataclass
class Case:
    """The case for one kind."""

    kind: Kind
    score: float = 0.0
    title: Title | None = None
    seen: dict[str, list[str]] = field(default_factory=dict)  # By place, the weightiest first.

    @property
    def titled(self) -> bool:
        return self.title is not None and self.title.force > LATER_TITLE


def weigh(glance: Glance, clues: Clues) -> list[Case]:
    """The best case for each type, the strongest first."""
    seen = _seen(glance, clues)
    letter = glance.is_mail or bool(seen["shapes"] & {"salutation", "memo_header"})
    titles = _ranked(titles_in(glance.headings, clues.titles), clues)
    shipped = [_case(kind, seen, titles, letter) for kind in clues.kinds if not kind.added]
    if glance.is_mail:
        shipped = [Case(Kind("a mail", "correspondence", {}), MAIL)]
    shipped.append(Case(Kind("nothing known", "other", {}), UNKNOWN))
    leader = max(shipped, key=lambda case: case.score)

    titles = titles_in(glance.headings, clues.added_titles)
    added = [_case(kind, seen, titles, letter) for kind in clues.kinds if kind.added]
    for case in added:
        case.score += _precedence(case, leader, letter)

    best: dict[str, Case] = {}
    for case in sorted(shipped + added, key=lambda case: -case.score):
        best.setdefault(case.kind.doc_type, case)
    return list(best.values())


def _seen(glance: Glance, clues: Clues) -> dict[str, set[str]]:
    head = list(clues.phrases.spans(glance.head_words))
    closing = clues.phrases.among(glance.tail_words)
    anywhere = {phrase for _, _, phrase in head} | closing | clues.phrases.among(glance.middle_words)
    return {
        "opening": {phrase for start, _, phrase in head if start < OPENING_WORDS},
        "wording": anywhere,
        "labels": glance.labels,
        "closing": closing,
        "despite_letter": anywhere,
        "shapes": {name for name, (_, test) in SHAPES.items() if test(glance)},
    }


def _ranked(titles: list[Title], clues: Clues) -> list[Title]:
    """Weaken whatever follows the first heading that plainly names the document."""
    for index, title in enumerate(titles):
        weight = max(kind.clues["titles"].get(title.phrase, 0) for kind in clues.kinds if not kind.added)
        if weight * title.force >= 5.4 and not title.heading.subject:
            later = titles[index + 1 :]
            return titles[: index + 1] + [Title(one.phrase, one.heading, one.force * LATER_TITLE) for one in later]
    return titles


def _case(kind: Kind, seen: dict[str, set[str]], titles: list[Title], letter: bool) -> Case:
    case = Case(kind)
    points = {}
    for place, ceiling in CEILINGS.items():
        weights = kind.clues[place]
        if (found := weights.keys() & seen[place]) and (letter or place != "despite_letter"):
            case.seen[place] = sorted(found, key=lambda phrase: (-weights[phrase], -len(phrase), phrase))
            points[place] = ceiling * tanh(sum(weights[phrase] for phrase in found) / ceiling)
    despite_letter = points.pop("despite_letter", 0.0)
    case.score = sum(points.values())

    weights = kind.clues["titles"]
    own = [title for title in titles if title.phrase in weights and (kind.by_letter or not title.heading.subject)]
    if own:
        case.title = max(own, key=lambda title: weights[title.phrase] * title.force)
        case.score += weights[case.title.phrase] * case.title.force
    if letter and not kind.by_letter:
        kept = 1.0 if case.titled and case.title and case.title.heading.line < 8 else SUBJECT_MATTER
        kept = max(kept, min(1.0, despite_letter / 10))
        case.score = case.score * kept + despite_letter * kept
    return case


def _precedence(case: Case, leader: Case, letter: bool) -> float:
    """A type that a user added is narrower than ours: a lease is a contract too. Clearly matched, it goes first."""
    cues = len(case.kind.cues.intersection(case.seen.get("wording", ())))
    support = cues + len(case.seen.get("labels", ())) / 2
    most_cues = cues >= 0.6 * len(case.kind.cues) and support >= 3
    titled = case.titled and not (
        leader.titled and leader.title and case.title and leader.title.heading.line < case.title.heading.line - 1
    )
    if letter and not case.kind.by_letter and not (titled and leader.kind.doc_type != "correspondence"):
        return 0.0
    if titled and support >= 2:
        return leader.score
    if most_cues and (leader.kind.doc_type == "other" or (letter and case.kind.by_letter)):
        return leader.score
    if titled or (most_cues and not leader.titled and leader.score < 12):
        return max(0.0, leader.score - case.score)
    return 0.0
