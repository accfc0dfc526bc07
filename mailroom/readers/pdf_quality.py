"""Decide whether a PDF page's text layer tells the whole page."""

from __future__ import annotations

import ctypes
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

import pypdfium2 as pdfium
from pypdfium2 import raw

# garbled: OCR replaces the layer. scan: the layer is at most a stamp. pictures: OCR adds to a sound layer.
Need = Literal["garbled", "scan", "pictures"]
Box = tuple[float, float, float, float]  # Left, bottom, right, top.

SPARSE = 250  # Characters: no more than a header, a page number and a filing stamp.
_LARGE_SHARE = 0.15  # Of the page's area,
_WIDE_SHARE = 0.5  # or of its width: a picture past neither is a logo or a signature.
_UNPRINTABLE = re.compile("[\x01\x03-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]")
_CONTROL_BYTES = bytes([1, *range(3, 9), 11, 12, *range(14, 32)])
_COMMON_WORDS = (" the ", " of ", " and ", " to ", " de ", " der ", " la ", " THE ", " OF ")
_WORDLIKE = re.compile(r"[^\W\d_]{2,}")
_MANGLED = re.compile(r"[A-Za-z][!\"#$%*+;<=>?\[\\\]^`{|}~]+[A-Za-z]|[a-z][A-Z]+[a-z]+[A-Z]|[^\W\d_aeiouyAEIOUY]{7}")


@dataclass(frozen=True)
class Picture:
    handle: Any
    box: Box
    pixels: int

    @property
    def area(self) -> float:
        return (self.box[2] - self.box[0]) * (self.box[3] - self.box[1])


def assess(page: pdfium.PdfPage, layer: pdfium.PdfTextPage, text: str, has_pictures: bool) -> Need | None:
    """None if the layer is enough. An ordinary page in a file without pictures costs only a glance at its text."""
    if is_garbled(text, layer):
        return "garbled"
    sparse = len(text) < SPARSE or len(text[: 8 * SPARSE].split()) < 10
    if not sparse and not has_pictures:
        return None
    bare = [picture for picture in pictures(page) if not _has_text_over(picture, page, layer)]
    width, height = page.get_size()
    share = sum(picture.area for picture in bare) / max(1, width * height)
    if share > 0.5 and len(text) < 2 * SPARSE:
        return "scan"
    if sparse and _outline_segments(page) > (1500 if text.strip() else 40):
        return "scan"
    across = 0 if page.get_rotation() in (0, 180) else 1
    wide = any(picture.box[across + 2] - picture.box[across] > _WIDE_SHARE * width for picture in bare)
    if share > _LARGE_SHARE or (wide and share > 0.01):
        return "pictures" if text.strip() else "scan"
    return None


def is_garbled(text: str, layer: pdfium.PdfTextPage) -> bool:
    """A font without a sound Unicode map gives control characters, private ones, or letters that spell nothing."""
    prose = any(word in text for word in _COMMON_WORDS)
    encoded = text.encode("utf-8", "ignore")
    suspects = len(encoded) - len(encoded.translate(None, _CONTROL_BYTES + b"\xee\xef"))
    if prose and suspects * 25 < len(text):
        return False
    words = text[:4000].split()
    unprintable = len(_UNPRINTABLE.findall(text))
    # A bullet or a box from a symbol font stands alone.
    alone = sum(1 for word in text.split() if len(word) == 1 and word >= "\ue000") if unprintable else 0
    if (unprintable - alone) * 25 > len(text):
        return True
    if prose or not words:
        return False
    mangled = sum(1 for word in words if word.isascii() and "/" not in word and _MANGLED.search(word))
    if mangled > 3 and mangled * 3 > len(words):
        return True
    latin1 = len(re.findall("[\xa1-\xff]", text))
    return latin1 * 2 > len(text) > 10 or (_mostly_unmapped(layer) and not _reads_as_words(text[:4000]))


def _mostly_unmapped(layer: pdfium.PdfTextPage) -> bool:
    count = layer.count_chars()
    sample = range(0, count, max(1, count // 16))
    return sum(raw.FPDFText_HasUnicodeMapError(layer, index) == 1 for index in sample) * 2 > len(sample)


def _reads_as_words(text: str) -> bool:
    """PDFium gives an unmapped character's code as it stands, which is right for many old fonts."""
    letters = "".join(_WORDLIKE.findall(text))
    vowels = sum(letters.count(vowel) for vowel in "aeiou")
    return len(letters) * 2 > len(text) and vowels * 4 > len(letters)


def objects(page: pdfium.PdfPage, kind: int) -> Iterator[tuple[Any, pdfium.PdfMatrix]]:
    """The page's objects of one kind, at any depth, each with the matrix that takes its bounds to the page."""
    get_type = raw.FPDFPageObj_GetType
    holders = [(page.raw, raw.FPDFPage_CountObjects, raw.FPDFPage_GetObject, pdfium.PdfMatrix())]
    while holders:
        holder, count, get, matrix = holders.pop()
        for index in range(count(holder)):
            found = get_type(handle := get(holder, index))
            if found == kind:
                yield handle, matrix
            elif found == raw.FPDF_PAGEOBJ_FORM:
                own = raw.FS_MATRIX()
                raw.FPDFPageObj_GetMatrix(handle, own)
                inner = pdfium.PdfMatrix.from_raw(own).multiply(matrix)
                holders.append((handle, raw.FPDFFormObj_CountObjects, raw.FPDFFormObj_GetObject, inner))


def pictures(page: pdfium.PdfPage) -> list[Picture]:
    """Those with enough pixels to hold a letter; rules and shading are often stretched from a few."""
    found = []
    for handle, matrix in objects(page, raw.FPDF_PAGEOBJ_IMAGE):
        width, height = ctypes.c_uint(), ctypes.c_uint()
        raw.FPDFImageObj_GetImagePixelSize(handle, width, height)
        edges = [ctypes.c_float() for _ in range(4)]
        shaped = min(width.value, height.value) > 7 or max(width.value, height.value) > 800  # Or a strip of a scan.
        if shaped and raw.FPDFPageObj_GetBounds(handle, *edges):
            found.append(Picture(handle, matrix.on_rect(*(edge.value for edge in edges)), width.value * height.value))
    return found


def _has_text_over(picture: Picture, page: pdfium.PdfPage, layer: pdfium.PdfTextPage) -> bool:
    """True for a backdrop, and for a scan that has been through OCR. Stamps in the margins don't count."""
    count = layer.count_chars()
    if count < 1 or picture.area < 200:
        return False
    if count > 10 and _is_hidden(layer, count // 2) and _is_hidden(layer, count // 3):
        return True
    left, bottom, right, top = picture.box
    dx, dy = (right - left) / 12, (top - bottom) / 12
    over = raw.FPDFText_GetBoundedText(layer, left + dx, top - dy, right - dx, bottom + dy, None, 0)
    return over > max(20, SPARSE * min(1, picture.area / max(1, page.get_width() * page.get_height())))


def _is_hidden(layer: pdfium.PdfTextPage, near: int) -> bool:
    handles = (raw.FPDFText_GetTextObject(layer, index) for index in range(near, near + 4))
    return any(raw.FPDFTextObj_GetTextRenderMode(one) == raw.FPDF_TEXTRENDERMODE_INVISIBLE for one in handles if one)


def _outline_segments(page: pdfium.PdfPage) -> int:
    """Letters drawn as curves have many segments each; rules and boxes have five at most."""
    counts = (raw.FPDFPath_CountSegments(handle) for handle, _ in objects(page, raw.FPDF_PAGEOBJ_PATH))
    return sum(count for count in counts if count > 8)
