"""What a PDF holds beside its page text: form values, typed-on notes and embedded files."""

from __future__ import annotations

import ctypes
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from mailroom.document import Attachment
from mailroom.readers.clean import one_line
from mailroom.readers.file import MB, File
from mailroom.readers.pdf_quality import Box

_TICKED = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_TYPED = (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)
_REACH_LEFT, _REACH_UP, _REACH_RIGHT = 300, 20, 25  # Points from a field to its label.
_TICK = "☒"


@dataclass(frozen=True)
class Entry:
    """Something filled in on a page."""

    name: str
    value: str
    box: Box


@dataclass(frozen=True)
class Word:
    start: int
    end: int
    box: Box


class Extras:
    """Use it on each page while the page is open, then close it before the PDF."""

    def __init__(self, pdf: pdfium.PdfDocument, file: File) -> None:
        self.pdf, self.file = pdf, file
        self.attachments: list[Attachment] = []
        self._unpacked = 0
        self._form: Any = None
        self._form_settings = raw.FPDF_FORMFILLINFO(version=2)  # PDFium keeps a pointer to it.

    def close(self) -> None:
        if self._form:
            raw.FPDFDOC_ExitFormFillEnvironment(self._form)

    def take_embedded_files(self) -> None:
        for index in range(raw.FPDFDoc_GetAttachmentCount(self.pdf)):
            self._attach(raw.FPDFDoc_GetAttachment(self.pdf, index))

    def take_annotations(self, page: pdfium.PdfPage) -> list[Entry]:
        entries: list[Entry] = []
        for index in range(raw.FPDFPage_GetAnnotCount(page)):
            note = raw.FPDFPage_GetAnnot(page, index)
            kind = raw.FPDFAnnot_GetSubtype(note)
            try:
                if kind == raw.FPDF_ANNOT_FILEATTACHMENT:
                    self._attach(raw.FPDFAnnot_GetFileAttachment(note))
                elif kind == raw.FPDF_ANNOT_FREETEXT:
                    entries.append(Entry("", _string(raw.FPDFAnnot_GetStringValue, note, b"Contents"), _box(note)))
                elif kind == raw.FPDF_ANNOT_WIDGET and not raw.FPDFAnnot_GetFlags(note) & raw.FPDF_ANNOT_FLAG_HIDDEN:
                    entries.append(self._field(note))
            finally:
                raw.FPDFPage_CloseAnnot(note)
        return [entry for entry in entries if entry.value]

    def _field(self, widget: Any) -> Entry:
        self._form = form = self._form or raw.FPDFDOC_InitFormFillEnvironment(self.pdf, self._form_settings)
        kind = raw.FPDFAnnot_GetFormFieldType(form, widget)
        name = _string(raw.FPDFAnnot_GetFormFieldAlternateName, form, widget)
        name = name or _string(raw.FPDFAnnot_GetFormFieldName, form, widget)
        value = ""
        if kind in _TICKED:
            value = _TICK if raw.FPDFAnnot_IsChecked(form, widget) else ""
        elif kind in _TYPED and not raw.FPDFAnnot_GetFormFieldFlags(form, widget) & raw.FPDF_FORMFLAG_TEXT_PASSWORD:
            options = range(raw.FPDFAnnot_GetOptionCount(form, widget))
            chosen = [option for option in options if raw.FPDFAnnot_IsOptionSelected(form, widget, option)]
            value = ", ".join(_string(raw.FPDFAnnot_GetOptionLabel, form, widget, option) for option in chosen)
            value = value or _string(raw.FPDFAnnot_GetFormFieldValue, form, widget)
        elif kind < 0 and _string(raw.FPDFAnnot_GetStringValue, widget, b"FT") == "Tx":  # Merging unlists fields.
            name, value = (_string(raw.FPDFAnnot_GetStringValue, widget, key) for key in (b"T", b"V"))
        return Entry(name, value, _box(widget))

    def _attach(self, handle: Any) -> None:
        size = ctypes.c_ulong()
        if not handle or not raw.FPDFAttachment_GetFile(handle, None, 0, size):
            return  # A link to a file elsewhere.
        self._unpacked += size.value
        self.file.limit("unpacked_mb", self._unpacked / MB)
        content = ctypes.create_string_buffer(size.value)
        raw.FPDFAttachment_GetFile(handle, content, size.value, size)
        name = re.split(r"[/\\]", _string(raw.FPDFAttachment_GetName, handle))[-1]
        attachment = Attachment(name or f"attachment-{len(self.attachments) + 1}", content.raw)
        if attachment not in self.attachments:
            self.attachments.append(attachment)
            self.file.limit("attachments", len(self.attachments))


def _string(get: Callable[..., int], *arguments: Any) -> str:
    size = get(*arguments, None, 0)
    buffer = (ctypes.c_ushort * (size // 2 + 1))()
    get(*arguments, buffer, size)
    return one_line(bytes(buffer).decode("utf-16-le", "replace"))


def _box(note: Any) -> Box:
    edges = raw.FS_RECTF()
    raw.FPDFAnnot_GetRect(note, edges)
    (left, right), (bottom, top) = sorted([edges.left, edges.right]), sorted([edges.bottom, edges.top])
    return left, bottom, right, top


def fill_in(text: str, layer: pdfium.PdfTextPage, entries: list[Entry]) -> tuple[str, str]:
    """The text with each value beside its printed label, and lines for the values that have none."""
    words = list(_words(text, layer))
    insertions, unplaced = [], []
    for entry in sorted(entries, key=lambda entry: (-round(entry.box[3] / 6), entry.box[0])):
        if entry.value == _TICK and (word := _right_of(entry.box, words)):
            insertions.append((word.start, word.start, f"{_TICK} "))
        elif word := _left_of(entry.box, words) or _above(entry.box, words):
            blank = re.match(r"[ \xa0]*_+|", text[word.end : word.end + 200])
            insertions.append((word.end, word.end + (blank.end() if blank else 0), f"\t{entry.value}"))
        else:
            unplaced.append(f"{entry.name}: {entry.value}" if entry.name else entry.value)
    pieces, done = [], 0
    for start, end, value in sorted(insertions, key=lambda insertion: insertion[0]):
        pieces += [text[done:start], value, " " * text[end : end + 1].isalnum() * (end > start)]
        done = max(done, end)
    return "".join(pieces) + text[done:], "\n".join(unplaced)


def _words(text: str, layer: pdfium.PdfTextPage) -> Iterator[Word]:
    units = re.sub("[\U00010000-\U0010ffff]", "??", text) if not text.isascii() else text  # PDFium counts in UTF-16.
    for word, unit in zip(re.finditer(r"[^\s_]+", text), re.finditer(r"[^\s_]+", units), strict=True):
        indexes = [raw.FPDFText_GetCharIndexFromTextIndex(layer, at) for at in (unit.start(), unit.end() - 1)]
        if min(indexes) >= 0 and word[0].strip(".…"):
            first, last = (layer.get_charbox(index) for index in indexes)
            box = first[0], min(first[1], last[1]), last[2], max(first[3], last[3])
            yield Word(word.start(), word.end(), box)


def _level_with(field: Box, words: list[Word]) -> list[Word]:
    return [word for word in words if field[1] - 2 <= (word.box[1] + word.box[3]) / 2 <= field[3] + 2]


def _left_of(field: Box, words: list[Word]) -> Word | None:
    near = [word for word in _level_with(field, words) if field[0] - _REACH_LEFT < word.box[2] < field[0] + 5]
    return max(near, key=lambda word: word.box[2], default=None)


def _right_of(field: Box, words: list[Word]) -> Word | None:
    near = [word for word in _level_with(field, words) if field[2] - 3 < word.box[0] < field[2] + _REACH_RIGHT]
    return min(near, key=lambda word: word.box[0], default=None)


def _above(field: Box, words: list[Word]) -> Word | None:
    """The last word of the nearest line over the field."""
    left, bottom, right, top = field
    near = [word for word in words if left - 5 < word.box[0] < right and bottom < word.box[1] < top + _REACH_UP]
    lowest = min((word.box[1] for word in near), default=0)
    return max((word for word in near if word.box[1] < lowest + 5), key=lambda word: word.end, default=None)


def xfa_text(pdf: pdfium.PdfDocument) -> str:
    """The labels and values of a form that only Adobe Reader can lay out; its pages just say so."""
    from xml.etree import ElementTree

    lines = []
    for index in range(raw.FPDF_GetXFAPacketCount(pdf)):
        size = ctypes.c_ulong()
        raw.FPDF_GetXFAPacketContent(pdf, index, None, 0, size)
        packet = ctypes.create_string_buffer(size.value)
        raw.FPDF_GetXFAPacketContent(pdf, index, packet, size.value, size)
        lines.append(packet.raw)
    root = ElementTree.fromstring(b"".join(lines).strip())
    labels = (one_line(" ".join(value.itertext())) for value in _printed(root))
    values = (
        f"{node.tag.rpartition('}')[2]}: {one_line(node.text)}"
        for data in root.iterfind("{*}datasets/{*}data")
        for node in data.iter()
        if node.text and node.text.strip() and len(node.text) < 5000  # Longer ones are pictures.
    )
    return "\n".join(line for line in (*labels, *values) if line)


def _printed(root: Any) -> Iterator[Any]:
    for template in root.iterfind("{*}template"):
        yield from (node for node in template.iterfind(".//{*}value/*") if node.tag.endswith(("}text", "}exData")))
