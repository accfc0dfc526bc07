"""A value and the place in the text that shows it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Found:
    """`text[start:end]` is the quote. `strength`, from 0 to 1, is how far this kind of evidence can be trusted."""

    value: Any
    start: int
    end: int
    strength: float = 1.0
    rivals: tuple[Found, ...] = ()  # Other values that fit; the ticket offers them.
