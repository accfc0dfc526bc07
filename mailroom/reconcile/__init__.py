"""The reconciler: checks that have one right answer, so no model makes them."""

from __future__ import annotations

from mailroom.config.settings import Settings
from mailroom.document import Document
from mailroom.manifest import Finding, Manifest
from mailroom.reconcile.quotes import quote_flaws


def check(document: Document, manifest: Manifest, settings: Settings) -> list[Finding]:
    """Check each value against its quote, and the document against itself. `forms.examine` checks transfer forms."""
    spec = settings.taxonomy.types.get(manifest.doc_type)
    if spec is None or "_form" in manifest.extracted_data:
        return []
    return [flaw.finding("flag_blocking") for flaw in quote_flaws(document, manifest, spec)]
