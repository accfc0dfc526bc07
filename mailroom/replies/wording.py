"""What the sender wrote, apart from the earlier mail that they quote or forward."""

from __future__ import annotations

import re

from mailroom.typed_yaml import comment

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


def one_line(text: str, longest: int = 200) -> str:
    return comment(text)[:longest].strip()


def header_text(text: str) -> str:
    """The mail library would decode an encoded word, and with it any line break hidden inside."""
    return one_line(text, 400).replace("=?", "= ?")


def plain_name(name: str | None) -> str | None:
    """A display name fit to greet someone by: not an address, a link or a sentence."""
    name = re.sub(r"\s*[(\[][^()\[\]]*[)\]]", "", one_line(name or "")).strip("'\" ")
    family, comma, given = name.partition(", ")
    if comma and " " not in family and not re.fullmatch(r"(?i)(?:inc|llc|llp|ltd|plc|esq|jr|sr|pc|p\.c)\.?", given):
        name = f"{given} {family}"
    fits = all(c.isalpha() or c in " .,'’-&" for c in name) and not re.search(r"\w\w\.\w\w", name)
    return name if fits and 0 < len(name.split()) <= 6 and len(name) <= 60 else None


def plain_text(text: str) -> str:
    """Lines without control characters or trailing space, as a ticket can hold them unchanged."""
    lines = ("".join(c if c.isprintable() else " " for c in line.expandtabs(4)) for line in text.splitlines())
    return "\n".join(line.rstrip() for line in lines).strip()
