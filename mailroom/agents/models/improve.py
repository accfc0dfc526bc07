"""The models' pass over a document that the offline agents have analysed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mailroom import stages
from mailroom.agents.models import judgment, sorter, specialist, transcriber
from mailroom.agents.models.images import Images, Render

if TYPE_CHECKING:
    from mailroom.agents.models.engagement import Engagement


def improve(engagement: Engagement, data: bytes, render: Render) -> None:
    record, settings = engagement.record, engagement.settings
    if record.document is None:
        return
    images = Images(engagement, render)
    if transcriber.transcribe(engagement, images):
        for stage in (stages.sort, stages.extract, stages.reconcile):
            stage(record, data, settings)
    if record.manifest.judgment:  # A transfer form: its figures have one right answer, so no model reads them.
        judgment.judge(engagement)
        return
    if not record.document.text.strip():
        return
    retyped = sorter.sort(engagement, images)
    if retyped:
        stages.extract(record, data, settings)
    if specialist.extract(engagement, images) or retyped:
        stages.reconcile(record, data, settings)
    record.manifest.findings.extend(engagement.findings)
