"""The Boss makes the call on a conflict or on repeated low confidence, within limits that code sets."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from mailroom.agents.models.sorter import LIKELY
from mailroom.config.taxonomy import Taxonomy
from mailroom.llm.calls import brief
from mailroom.manifest import Manifest, Part
from mailroom.record import Record

if TYPE_CHECKING:
    from mailroom.agents.models.engagement import Engagement

AGENT = "boss"
LONGEST_REASON = 500
LONGEST_VALUE = 300
MOST_ITEMS = 5


@dataclass(frozen=True)
class Verdict:
    decision: Literal["approved", "review"]
    reason: str


class Decision(Part):
    reason: str
    decision: Literal["approved", "review"]


def decide(engagement: Engagement, others: list[Manifest], reasons: list[str]) -> Verdict:
    """`others` are the conflicting records. An approval is recorded as a model's."""
    record = engagement.record
    if limit := _beyond_the_boss(record, engagement.settings.taxonomy):
        return Verdict("review", limit)
    values = {"reasons": reasons, "manifest": _digest(record.manifest), "conflicting": list(map(_digest, others))}
    if len(json.dumps(values)) > engagement.room(AGENT, Decision):
        return Verdict("review", "The records are too long for the Boss's model.")
    answer = engagement.ask(AGENT, Decision, images=(), **values)
    if answer is None or not answer.reason.strip():
        return Verdict("review", "The Boss had no model's answer, so a person decides.")
    if answer.decision == "approved":
        record.manifest.decided_by = "model"
    return Verdict(answer.decision, brief(answer.reason, LONGEST_REASON))


def _beyond_the_boss(record: Record, taxonomy: Taxonomy) -> str | None:
    manifest = record.manifest
    if manifest.doc_type == "transfer_form" or manifest.judgment:
        return "Only a person approves a transfer form."
    if record.doubts or any(finding.blocks and finding.check != "conflict" for finding in manifest.findings):
        return "Only a person clears a blocking finding or a disagreement."
    unsupported = min(manifest.confidence, manifest.extracted_data.get("confidence", 0)) < LIKELY
    fields = taxonomy.types[manifest.doc_type].fields
    keys = [name for name, field in fields.items() if field.key] or list(fields)
    quoted = [name for name in keys if manifest.evidence.get(name)]
    if unsupported or not quoted or 2 * len(quoted) < len(keys):
        return "There is too little evidence for the Boss to approve."
    return None


def _digest(manifest: Manifest) -> dict[str, Any]:
    def short(value: Any) -> Any:
        if isinstance(value, list):
            return [short(item) for item in value[:MOST_ITEMS]]
        return brief(value, LONGEST_VALUE) if isinstance(value, str) else value

    return {
        **manifest.model_dump(include={"id", "original_name", "doc_type", "confidence", "reasoning"}),
        "extraction_confidence": manifest.extracted_data.get("confidence"),
        "fields": {name: short(value) for name, value in manifest.fields.items()},
        "quotes": {name: short(evidence[0].quote) for name, evidence in manifest.evidence.items() if evidence},
        "findings": short([finding.detail for finding in manifest.findings]),
    }
