"""A contract's text made quick to search, and the clauses that stand round the words found in it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from mailroom.text.found import Found
from mailroom.text.sections import NUMBERING, is_heading
from mailroom.text.sentences import sentences, tidy

LONGEST_CLAUSE = 1200
_OPENING = 4000
_MOST_HITS = 400  # For one pattern, so that the time stays in proportion on any text.
_PLAIN_MARKS = (("“", '"'), ("”", '"'), ("’", "'"), ("‘", "'"), ("\xa0", " "), ("–", "-"), ("‑", "-"))
_FOLD = bytes.maketrans(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ\n\r\t\f", b"abcdefghijklmnopqrstuvwxyz    ")
_FULL_STOP = re.compile(
    r"\.(?<!\b[A-Za-z]\.)(?<!\b(?:No|Co|Mr|Ms|Dr|St)\.)(?<!\b(?:Inc|INC|Ltd|LTD|Sec|Mrs)\.)(?<!\b(?:Corp|CORP)\.)"
    r"[\"”’)]?(?=\s++(?![a-z]{2})|\s*+\Z)"
)
_NUMBER = re.compile(rf"(?:{NUMBERING}|\d{{1,2}}(?=\s+[A-Z]))[\s:–—-]+")
_RUN_IN_HEADING = re.compile(r"([^.:]{3,60}?)[\s:–—-]+(?=(?:This|The|Either|Each|Unless|Subject|If|In)\s[^\s])")
_UNDERLINE = re.compile(r" [-_=]{3,}(?= )")

Cues = tuple[tuple[float, str], ...]  # What each pattern adds to a clause's score.


@dataclass(frozen=True, slots=True)
class Clause:
    """The text between two full stops. `words` is that text in small letters with single spaces."""

    start: int
    end: int
    anchor: int
    words: str

    def says(self, pattern: str) -> bool:
        return re.search(pattern, self.words) is not None

    def score(self, cues: Cues) -> float:
        return sum(weight for weight, pattern in cues if re.search(pattern, self.words))


class Wording:
    """`low` is `text` in small ASCII letters, line ends as spaces, with every offset the same."""

    def __init__(self, text: str) -> None:
        self.text = text
        for mark, plain in _PLAIN_MARKS:
            text = text.replace(mark, plain)
        self.low = text.encode("ascii", "replace").translate(_FOLD).decode("ascii")

    @cached_property
    def openings(self) -> list[tuple[int, int]]:
        """The start of the text and, after a cover page and a table of contents, the start of the contract proper."""
        spans = [(0, _OPENING)]
        if self.low.find("contents", 0, _OPENING) >= 0:
            named = re.compile(r'agreement[,.]?\s*"\s*[),]').search(self.low, 0, 10 * _OPENING)
            if named and named.start() > _OPENING - 1000:
                spans.append((named.start() - 600, named.start() + _OPENING - 600))
        return spans

    @cached_property
    def signatures(self) -> int | None:
        """Where the first signature block starts."""
        marks = (("in witness", 0), ("/s/", 200), ("by:", 200), ("signed", 200), ("signature:", 200))
        for mark, lead in marks:
            if (at := self.low.find(mark, len(self.low) // 4 if mark != "signed" else -_OPENING)) >= 0:
                return max(0, at - lead)
        return None

    def hits(self, patterns: Iterable[str], start: int = 0, end: int | None = None) -> list[re.Match[str]]:
        """Matches in `low`, in order. A space stands for any run of them. Start each pattern with plain letters,
        which the engine skips to quickly."""
        stop = len(self.low) if end is None else end
        found = [
            match
            for pattern in patterns
            for match, _ in zip(
                re.compile(pattern.replace(" ", " +")).finditer(self.low, start, stop), range(_MOST_HITS), strict=False
            )
        ]
        return sorted(found, key=re.Match.start)

    def clauses(self, patterns: Iterable[str], most: int) -> Iterator[Clause]:
        """The first `most` clauses in which any of the patterns stands."""
        end = -1
        for hit in self.hits(patterns):
            if hit.start() >= end and (most := most - 1) >= 0:
                clause = self.clause_at(hit.start())
                end = clause.end
                yield clause

    def clause_at(self, offset: int) -> Clause:
        start = max(0, offset - LONGEST_CLAUSE // 2)
        dot = offset
        while (dot := self.text.rfind(".", start, dot)) >= 0:
            if stop := _FULL_STOP.match(self.text, dot):
                start = min(stop.end(), offset)
                break
        limit = min(start + LONGEST_CLAUSE, len(self.text))
        stop = _FULL_STOP.search(self.text, offset, limit)
        end = stop.end() if stop else limit
        return Clause(start, end, offset, " ".join(self.low[start:end].split()))

    def following(self, clause: Clause) -> Clause:
        return self.clause_at(min(clause.end + 4, len(self.text)))

    def passage(self, clause: Clause, strength: float, through: Clause | None = None) -> Found:
        """The clause as a reader wants it: no number, heading or page furniture, and no word cut in half."""
        spans = list(sentences(self.text, clause.start, min(clause.anchor + 80, clause.end)))
        at = next((n for n, (_, stop) in enumerate(spans) if stop > clause.anchor), len(spans) - 1)
        while at > 0 and self.text[spans[at][0]].islower():
            at -= 1
        start = self._after_heading(spans[at][0] if spans else clause.start, clause.anchor)
        end = (through or clause).end
        is_cut = end < len(self.text) and (end - start > LONGEST_CLAUSE or "." not in self.text[end - 2 : end])
        if is_cut:
            end = min(end, start + LONGEST_CLAUSE)
            pause = self.low.rfind(";", clause.anchor + 100, end)
            end = pause if pause > 0 else max(self.low.rfind(" ", start, end), clause.anchor)
        words = _UNDERLINE.sub("", tidy(self.text[start:end]))
        return Found(f"{words} …" if is_cut else words, start, end, strength)

    def _after_heading(self, start: int, anchor: int) -> int:
        while (number := _NUMBER.match(self.text, start, anchor + 2)) and number.end() <= anchor:
            start = number.end()
        heading = _RUN_IN_HEADING.match(self.text, start, anchor + 12)
        return heading.end() if heading and heading.end() <= anchor and is_heading(heading[1]) else start
