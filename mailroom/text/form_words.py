"""The words of which forms make their labels, and the ways in which people leave an answer blank."""

from __future__ import annotations

import re

_FORM_WORDS = frozenset(
    """
    # & / of the and or to by for at in if on s a applicable any other accident account address adjuster age agency
    agent amount applicant approved assigned attn author balance bcc billing birth business buyer carrier case
    category cause cc cell charges city claim claimant claimed client code company contact country county coverage
    covered customer damage damages date dated deductible department description details determination diagnosis dob
    driver due e-mail effective email employee employer end estimate estimated examiner expiration expiry fax field
    file filed filing first form from full gender group holder home id incident info information initial injury
    insurance insured insurer invoice issue issued item last license limit line location loss lot mailing make marital
    matter member middle mobile model naic name named no notes notice number occupation occurrence order owner paid
    party patient payment period person phone place plan plate po policy policyholder postal premium prepared primary
    product provider purchase qty quantity re reason received ref reference relationship report reported
    representative secondary section service sex signature signed ssn start state status street subject submitted
    subtotal supplier target tax tel telephone terms time title total type unit units value vehicle vendor version vin
    work year zip
    """.split()  # noqa: SIM905
)
_WORD = re.compile(r"[^\W_]+(?:-mail)?|#")
_HINT = re.compile(r"\([^()]{0,80}\)|^\W*\d{1,2}[a-z]?\.\s")
_BLANK = re.compile(
    r"[\W_]*(?:(?:n/?a|n\.a|none|nil|null|tb[acd]|unknown|unassigned|blank|missing|x{2,}"
    r"|[mdy]{2}[/.-][mdy]{2}[/.-]y{2,4}"
    r"|not (?:yet )?(?:applicable|available|provided|known|assigned|stated|specified|given)"
    r"|to be (?:determined|assigned|confirmed|advised))[\W_]*(?:\(.*\))?)?|\[[^\]\d]*\]|<[^>@]*>|\{\{.*\}\}",
    re.IGNORECASE,
)


def is_form_word(word: str) -> bool:
    return all(part in _FORM_WORDS for part in _WORD.findall(word.lower())) and bool(word)


def is_label(text: str, strangers: int = 0) -> bool:
    """Whether this is all label, such as `Date of Birth (mm/dd/yyyy)`, but for so many other words."""
    words = _WORD.findall(_HINT.sub("", text).lower())
    return len(words) > 2 * strangers and sum(word not in _FORM_WORDS for word in words) <= strangers


def is_blank(value: str) -> bool:
    """Empty, N/A, a ruled line, or a template's placeholder."""
    return len(value) < 100 and bool(_BLANK.fullmatch(value))
