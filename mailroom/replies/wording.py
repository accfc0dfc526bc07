"""What the sender wrote, apart from the earlier mail that they quote or forward."""

from __future__ import annotations

import re

_LONGEST = 6000
_QUOTED_BELOW = re.compile(
    r"^[ \t]*(?:-{2,} ?(?:Original [Mm]essage|Forwarded)|Begin forwarded message"
    r"|From: [^\n]{0,200}\n\s{0,4}(?:Sent|Date|To):|To: [^\n]{0,400}\n(?:[^\n]{0,200}\n){0,6}?Subject:)",
    re.MULTILINE,
)
_ATTRIBUTION = re.compile(r"^On [^\n]{5,150}\n?[^\n]{0,100}wrote:[ \t]*$", re.MULTILINE)
_DISCLAIMER = re.compile(
    r"^\W{0,5}(?:confidentiality notice|disclaimer:|this (?:e-?mail|message|communication)[^.]{0,120}"
    r"(?:confidential|privileged|intended (?:only|solely)))",
    re.MULTILINE | re.IGNORECASE,
)


def own_words(body: str) -> str:
    """The start and the end of a long text, which is where a request or an opt-out stands."""
    if quoted := _QUOTED_BELOW.search(body, 0, _LONGEST):
        body = body[: quoted.start()]
    if len(body) > _LONGEST:
        body = body[: _LONGEST * 3 // 4] + "\n" + body[-_LONGEST // 4 :]
    if attribution := _ATTRIBUTION.search(body):
        below = body[attribution.end() :]
        body = body[: attribution.start()] + (below if below.lstrip().startswith(">") else "")
    if (disclaimer := _DISCLAIMER.search(body)) and body[: disclaimer.start()].strip():
        body = body[: disclaimer.start()]
    return "\n".join(line for line in body.splitlines() if not line.lstrip().startswith(">")).strip()


def folded(text: str) -> str:
    """Small letters, plain apostrophes and single spaces, as the cue patterns expect."""
    return " ".join(text.lower().replace("’", "'").split())
