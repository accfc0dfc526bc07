"""PDF: each page from its text layer, from OCR, or from both."""

from __future__ import annotations

import ctypes
import re
from contextlib import closing
from dataclasses import dataclass
from typing import TYPE_CHECKING

import pypdfium2 as pdfium
from pypdfium2 import raw

from mailroom.document import Document
from mailroom.errors import Unreadable
from mailroom.manifest import Finding
from mailroom.readers import pdf_quality
from mailroom.readers.clean import clean
from mailroom.readers.complete import pdf_is_whole
from mailroom.readers.file import File
from mailroom.readers.hyphens import BREAK, mend_hyphens
from mailroom.readers.ocr import Ocr, name_pages, unavailable
from mailroom.readers.pdf_extras import Extras, fill_in, xfa_text
from mailroom.readers.pdf_quality import Need

if TYPE_CHECKING:
    from PIL.Image import Image

_PICTURE = re.compile(rb"/Image(?![A-Za-z])")  # A picture's dictionary is never compressed or encrypted.


@dataclass
class _Page:
    text: str = ""
    entries: str = ""  # Form values that have no label in the text.
    need: Need | None = None
    drawn: bool = False
    lost: bool = False


class Pages:
    def __init__(self, file: File) -> None:
        self.file = file
        self.pdf = _open(file)
        file.limit("pages", len(self.pdf))

    def read(self, ocr: Ocr) -> Document:
        with closing(self.pdf), closing(Extras(self.pdf, self.file)) as extras:
            extras.take_embedded_files()
            has_pictures = bool(_PICTURE.search(self.file.data))
            pages = [self._read_page(index, extras, has_pictures) for index in range(len(self.pdf))]
            if all(page.lost for page in pages):
                raise self.file.damaged("PDF", "none of its pages opens")
            if not any(page.text.strip() for page in pages):  # With nothing else to go on, even a logo is read.
                for page in pages:
                    page.need = "scan" if page.drawn else None
            document = Document(self.file.name, "pdf", [], attachments=extras.attachments)
            self._add_text(document, pages, ocr)
            self._add_xfa(document)
        document.findings += self._damage([number for number, page in enumerate(pages, 1) if page.lost])
        return document

    def _read_page(self, index: int, extras: Extras, has_pictures: bool) -> _Page:
        try:
            with closing(self.pdf[index]) as page, closing(page.get_textpage()) as layer:
                text = _text(layer)
                read = _Page(text, need=pdf_quality.assess(page, layer, text, has_pictures))
                if read.need:
                    self._limit_pixels(pdf_quality.pictures(page))
                read.drawn = raw.FPDFPage_CountObjects(page) + raw.FPDFPage_GetAnnotCount(page) > 0
                if entries := extras.take_annotations(page):
                    read.text, read.entries = fill_in("" if read.need == "garbled" else text, layer, entries)
                return read
        except pdfium.PdfiumError:
            return _Page(lost=True)

    def _add_text(self, document: Document, pages: list[_Page], ocr: Ocr) -> None:
        wanted = [number for number, page in enumerate(pages, 1) if page.need]
        seen = ocr.texts(self.file, wanted, self.for_ocr)
        for number, (page, layer) in enumerate(zip(pages, mend_hyphens([p.text for p in pages]), strict=True), 1):
            layer = text = clean(layer).strip()
            if seen.get(number):
                text = seen[number] if page.need == "garbled" else _merge(layer, seen[number], page.need)
            if text != layer:
                document.method = "ocr"
            if page.need in ("scan", "garbled"):
                document.scanned_pages.append(number)
            document.pages.append(f"{text}\n{page.entries}".strip() if page.entries else text)
        if unread := [number for number in wanted if number not in seen]:
            scans = [number for number in unread if number in document.scanned_pages]
            document.findings.append(unavailable(self.file, scans or unread, blocks=bool(scans)))

    def _add_xfa(self, document: Document) -> None:
        if self.pdf.get_formtype() != raw.FORMTYPE_XFA_FULL:
            return
        try:
            document.pages[-1] += "\n" + xfa_text(self.pdf)
        except SyntaxError:
            detail = f"{self.file.name} is an XFA form whose values can't be read. Print it to PDF from Adobe Reader."
            document.findings.append(Finding(check="damaged", severity="flag_blocking", detail=detail))

    def _damage(self, lost: list[int]) -> list[Finding]:
        if not lost and pdf_is_whole(self.file.data):
            return []
        what = f"is damaged: {name_pages(lost)} can't be opened" if lost else "is cut short, so pages may be missing"
        detail = f"{self.file.name} {what}. Check it, or ask the sender for another copy."
        return [Finding(check="damaged", severity="flag_blocking", detail=detail, page=lost[0] if lost else None)]

    def for_ocr(self, number: int) -> Image | None:
        """The page without the text that its layer already gives; None if the rest is only photographs."""
        with closing(self.pdf[number - 1]) as page:
            with closing(page.get_textpage()) as layer:
                need = pdf_quality.assess(page, layer, text := _text(layer), has_pictures=True)
            pictures = pdf_quality.pictures(page)
            self._limit_pixels(pictures)
            if need == "pictures" and not any(map(_has_plain_ground, pictures)):
                return None
            if need != "garbled" and text.strip():
                for handle, _ in pdf_quality.objects(page, raw.FPDF_PAGEOBJ_TEXT):
                    raw.FPDFPageObj_SetIsActive(handle, False)
            return page.render(scale=_ocr_scale(page, pictures), grayscale=True).to_pil().convert("L")

    def for_viewing(self, number: int) -> Image:
        with closing(self.pdf[number - 1]) as page:
            self._limit_pixels(pdf_quality.pictures(page))
            return page.render(scale=2000 / max(page.get_size())).to_pil().convert("RGB")

    def _limit_pixels(self, pictures: list[pdf_quality.Picture]) -> None:
        self.file.limit("megapixels", max((picture.pixels for picture in pictures), default=0) / 1e6)


def _open(file: File) -> pdfium.PdfDocument:
    start = file.data.find(b"%PDF-")
    data = file.data[start:] if start > 1000 else file.data  # PDFium looks no further for the header.
    for password in [None, *(secret.get_secret_value() for secret in file.settings.reading.pdf_passwords)]:
        try:
            return pdfium.PdfDocument(data, password=password)
        except pdfium.PdfiumError as error:
            if error.err_code == raw.FPDF_ERR_SECURITY:
                raise Unreadable(
                    f"{file.name} is locked with a certificate or rights management. Ask for an unlocked copy."
                ) from None
            if error.err_code != raw.FPDF_ERR_PASSWORD or b"/Encrypt" not in data:
                cause = "its structure can't be read" if pdf_is_whole(data) else "it is cut short"
                raise file.damaged("PDF", cause) from error
    raise Unreadable(
        f"{file.name} needs a password. Drop an unlocked copy, "
        "or add the password to reading.pdf_passwords in mailroom.yaml and drop it again."
    )


def _text(layer: pdfium.PdfTextPage) -> str:
    """Every replacement keeps the length, so that offsets still lead to PDFium's characters."""
    count = max(0, raw.FPDFText_CountChars(layer))
    buffer = (ctypes.c_ushort * (2 * count + 1))()
    length = max(1, raw.FPDFText_GetText(layer, 0, count, buffer))
    text = ctypes.string_at(buffer, 2 * (length - 1)).decode("utf-16-le", "replace")
    # A soft hyphen that is in a text layer was printed: some producers write every hyphen so.
    return text.replace("\xa0", " ").replace("\xad", "-").replace("\x02", BREAK)


def _merge(layer: str, seen: str, need: Need | None) -> str:
    known = " ".join(layer.lower().split())
    new = "\n".join(line for line in seen.split("\n") if len(line) < 8 or " ".join(line.lower().split()) not in known)
    if need == "pictures" and not re.search(r"[^\W_]{3}", new):
        return layer
    return (f"{new}\n{layer}" if need == "scan" else f"{layer}\n{new}").strip()


def _ocr_scale(page: pdfium.PdfPage, pictures: list[pdf_quality.Picture]) -> float:
    """A scan's own resolution, kept between about 200 and 300 dpi; a page's stated size may be far from true."""
    area = max(1.0, page.get_width() * page.get_height())
    largest = max(pictures, key=lambda picture: (round(picture.area / area, 1), picture.pixels), default=None)
    at_200, at_300 = area * (200 / 72) ** 2, area * (300 / 72) ** 2
    own = largest.pixels * area / max(1.0, largest.area) if largest else at_300
    pixels = min(max(own, min(at_200, 4e6)), max(9e6, min(at_300, 25e6)))
    return (pixels / area) ** 0.5


def _has_plain_ground(picture: pdf_quality.Picture) -> bool:
    """Text stands on paper or a flat colour, which a photograph seldom has."""
    bitmap = raw.FPDFImageObj_GetBitmap(picture.handle)
    if not bitmap:
        return True
    tones = pdfium.PdfBitmap.from_raw(bitmap).to_pil().convert("L").histogram()
    return max(sum(tones[tone : tone + 48]) for tone in range(0, 216, 8)) * 2 > sum(tones)
