"""The contract specialist."""

from __future__ import annotations

from mailroom.config.taxonomy import DocumentType
from mailroom.document import Document
from mailroom.record import Sorting
from mailroom.text.found import Found
from mailroom.text.names import find_organisations


def family(document: Document) -> str:
    return "other"


def extract(document: Document, sorting: Sorting, spec: DocumentType) -> dict[str, Found | list[Found] | None]:
    return {"parties": find_organisations(document.text, 0, 1500)[:2]}
