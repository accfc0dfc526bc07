"""The stages of analysis. Each takes a record, the file's bytes and the settings, and traces what it did."""

from __future__ import annotations

from collections.abc import Mapping

from mailroom import readers
from mailroom.agents import sorter, specialists
from mailroom.config.settings import Settings
from mailroom.errors import Unreadable
from mailroom.manifest import Source
from mailroom.reconcile import check, forms
from mailroom.record import Record
from mailroom.replies.intent import classify


def read(record: Record, data: bytes, settings: Settings, ocr: Mapping[int, str] | None) -> None:
    """With `ocr` given, pages that are missing from it raise `NeedsOcr`; with None they are recognised here."""
    manifest = record.manifest
    with record.step("read", name=manifest.original_name, bytes=len(data)) as outputs:
        try:
            document = readers.read(data, manifest.original_name, settings, ocr, defer_ocr=ocr is not None)
        except Unreadable as error:
            record.give_up("unreadable", str(error))
            outputs["unreadable"] = str(error)
            return
        record.document = document
        manifest.source = Source(
            format=document.format,
            pages=len(document.pages),
            method=document.method,
            subject=document.mail.source.subject if document.mail else None,
            attachments=[attachment.name for attachment in document.attachments],
            size=len(data),
            mail=document.mail.source if document.mail else None,
        )
        outputs |= manifest.source.model_dump(include={"format", "pages", "method", "attachments"})
        outputs["characters"] = len(document.text)


def sort(record: Record, data: bytes, settings: Settings) -> None:
    assert record.document
    with record.step("sort", characters=len(record.document.text)) as outputs:
        record.form = forms.examine(record.document, data, settings)
        sorting = record.form.sorting if record.form else sorter.sort(record.document, settings)
        record.take_sorting(sorting)
        outputs |= vars(sorting)


def extract(record: Record, data: bytes, settings: Settings) -> None:
    assert record.document and record.sorting
    manifest = record.manifest
    with record.step("extract", doc_type=manifest.doc_type, contract_subtype=manifest.contract_subtype) as outputs:
        if record.form and manifest.doc_type == "transfer_form":
            record.take_extraction(record.form.extraction)
        else:
            record.take_extraction(specialists.extract(record.document, record.sorting, settings))
        outputs |= {"fields": manifest.fields, "confidence": manifest.extracted_data["confidence"]}


def reconcile(record: Record, data: bytes, settings: Settings) -> None:
    assert record.document
    manifest = record.manifest
    form = record.form if manifest.doc_type == "transfer_form" else None
    with record.step("reconcile", quotes=sum(map(len, manifest.evidence.values()))) as outputs:
        found = form.findings if form else check(record.document, manifest, settings)
        manifest.findings = [*record.document.findings, *found]
        manifest.judgment = forms.judge(manifest) if form else None
        outputs["findings"] = [finding.check for finding in manifest.findings]


def find_intent(record: Record, data: bytes, settings: Settings) -> None:
    if record.document and record.document.mail:
        with record.step("intent", subject=record.manifest.source.subject) as outputs:
            reply = record.manifest.reply = classify(record.document, settings)
            outputs |= {"intent": reply.intent, "confidence": reply.confidence}
