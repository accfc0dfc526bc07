"""Transfer forms: recognise one by its content, read its table, check its arithmetic and judge it."""

from __future__ import annotations

from dataclasses import dataclass

from mailroom.config.settings import Settings
from mailroom.document import Document
from mailroom.manifest import Finding
from mailroom.reconcile.forms.judgment import judge
from mailroom.record import Extraction, Sorting

__all__ = ["FormResult", "examine", "judge"]


@dataclass
class FormResult:
    sorting: Sorting
    extraction: Extraction
    findings: list[Finding]


def examine(document: Document, data: bytes, settings: Settings) -> FormResult | None:
    """None if the document is no transfer form."""
    return None
