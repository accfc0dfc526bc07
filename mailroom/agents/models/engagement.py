"""Everything that models do for one document."""

from __future__ import annotations

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any

from mailroom.agents.models.consultation import Consultation, Office
from mailroom.agents.models.guards import addresses_a_model
from mailroom.document import Document
from mailroom.llm.calls import Fault
from mailroom.llm.gateway import OnSend
from mailroom.manifest import SPAM, Finding, Manifest
from mailroom.record import Record

if TYPE_CHECKING:
    from mailroom.agents.boss import Verdict
    from mailroom.agents.models.images import Render


class Engagement(Consultation):
    def __init__(self, office: Office, record: Record, on_send: OnSend) -> None:
        super().__init__(office, on_send)
        self.record = record
        self.use = record.manifest.model_use = record.manifest.model_use or self.use
        self.findings: list[Finding] = []  # Added to the manifest once the reconciler has had its last word.
        self._screened: Document | None = None

    def wants(self, agent: str, unsure: bool) -> bool:
        """Spam is not worth a call."""
        return self.record.manifest.matter_id != SPAM and super().wants(agent, unsure)

    def improve(self, data: bytes, render: Render) -> None:
        """Update the record in place. `render(pages)` gives a PNG of each page."""
        from mailroom.agents.models.improve import improve

        improve(self, data, render)

    def ask_boss(self, others: list[Manifest], reasons: list[str], on_send_others: OnSend) -> Verdict | None:
        from mailroom.agents.boss import decide

        return decide(self, others, reasons, on_send_others)

    def report(self) -> dict[str, Any] | None:
        """What to lay over the offline `_report`, or None to keep that."""
        from mailroom.agents.models.reporter import report

        return report(self)

    def _permit(self, text: str, tokens: int) -> None:
        document = self.record.document
        unscreened = document.text if document and document is not self._screened else ""
        if addresses_a_model(unscreened) or addresses_a_model(text):
            raise Fault("not asked, because the text tries to give a model instructions")
        self._screened = document
        super()._permit(text, tokens)

    def _step(self, name: str, **inputs: Any) -> AbstractContextManager[dict[str, Any]]:
        return self.record.step(name, **inputs)

    def _subject(self) -> tuple[str | None, dict[str, str]]:
        manifest = self.record.manifest
        return manifest.trace_id, {"id": manifest.id, "name": manifest.original_name, "matter": manifest.matter_id}
