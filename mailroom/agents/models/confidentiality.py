"""Whether a filed document may be shown to a model."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mailroom.document import PAGE_BREAK, Document
from mailroom.manifest import Manifest
from mailroom.record import Record
from mailroom.routing import KEPT_LOCAL

if TYPE_CHECKING:
    from mailroom.matters.assignment import Matters
    from mailroom.store import Store


def may_leave(manifest: Manifest, matters: Matters, store: Store) -> bool:
    """Asked afresh, because matters.yaml may have changed since it was filed, or no model was configured then."""
    if manifest.model_use and KEPT_LOCAL in manifest.model_use.offline:
        return False
    document = Document(manifest.original_name, manifest.source.format, store.text(manifest.id).split(PAGE_BREAK))
    return not matters.local_only.may_be(Record(manifest, document), store.catalog, None)
