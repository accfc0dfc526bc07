"""A picture of a page to its text: skip it if blank, straighten it, and find which way up it lies."""

from __future__ import annotations

from bisect import bisect_left
from itertools import accumulate, groupby, pairwise
from typing import TYPE_CHECKING

from PIL import Image, ImageChops, ImageFilter

from mailroom.readers.tesseract import Line, recognise

if TYPE_CHECKING:
    from mailroom.config.settings import Settings

_THUMBNAIL = 700
_PROBE = 1000  # Pixels a side: enough text to tell which way is up.
_HARMLESS_SKEW = 1.5  # Degrees.
_LONGEST_SIDE = 32000  # Tesseract refuses more.


def read_scan(picture: Image.Image, settings: Settings) -> str:
    """`picture` is grey."""
    ink = _ink(picture)
    if _holds_nothing(ink):
        return ""
    if max(picture.size) > _LONGEST_SIDE:
        picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    angle = _angle_of_lines(ink)
    turned = _turn(picture, angle)
    lines = recognise(turned, settings)
    if not _convincing(lines):
        lines = max(lines, _turned_upright(turned, lines, settings), key=_sure)
    if not _convincing(lines) and angle % 90:  # What looked like slanting lines may have been a drawing.
        lines = max(lines, recognise(picture, settings), key=_sure)
    if _sure(lines) < 3 or _sure(lines) * 5 < sum(line.letters for line in lines):
        lines = [line for line in lines if line.sure_letters * 2 > line.letters > 3]  # The rest is a photograph.
    paragraphs = groupby(lines, key=lambda line: line.paragraph)
    return "\n\n".join("\n".join(line.text for line in paragraph) for _, paragraph in paragraphs)


def is_blank(picture: Image.Image) -> bool:
    return _holds_nothing(_ink(picture))


def _ink(picture: Image.Image) -> Image.Image:
    """A thumbnail that is white where the page has fine detail, so that shadows and tinted paper don't count."""
    small = picture.reduce(max(1, round((picture.width * picture.height) ** 0.5 / _THUMBNAIL)))
    detail = ImageChops.difference(small, small.filter(ImageFilter.BoxBlur(3)))
    return detail.point([0] * 20 + [255] * 236)


def _holds_nothing(ink: Image.Image) -> bool:
    """Dust is scattered and a scanner's edge is at the edge; even one word fills a patch."""
    margin = min(ink.size) // 100
    inner = ink.crop((margin, margin, ink.width - margin, ink.height - margin))
    return not any(inner.reduce(12).histogram()[40:])


def _sure(lines: list[Line]) -> int:
    return sum(line.sure_letters for line in lines)


def _convincing(lines: list[Line]) -> bool:
    return _sure(lines) > 3 and _sure(lines) * 2 > sum(line.letters for line in lines)


def _turn(picture: Image.Image, angle: float) -> Image.Image:
    return picture.rotate(angle, Image.Resampling.BILINEAR, expand=True, fillcolor=255) if angle else picture


def _profile(ink: Image.Image) -> bytes:
    """The ink in each row."""
    return ink.resize((1, ink.height), Image.Resampling.BOX).tobytes()


def _angle_of_lines(ink: Image.Image) -> float:
    """The turn that lays the lines level: then rows of ink and rows of paper alternate most sharply."""

    def sharpness(angle: float) -> float:
        turned = ink.rotate(angle, expand=True)
        return sum((a - b) ** 2 for a, b in pairwise(_profile(turned))) * turned.width**2

    level, sideways = sharpness(0), sharpness(90)
    base, straight = (90, sideways) if sideways > 2 * level else (0, level)
    if straight > 4 * sharpness(base + 3) and straight > 4 * sharpness(base - 3):
        return base
    if max(ink.size) > 4 * min(ink.size):  # Turning a long strip would need a vast canvas.
        return base
    rough = max([*range(-44, 46, 2), *range(80, 102, 2)], key=sharpness)
    best = max((rough + step / 2 for step in range(-2, 3)), key=sharpness)
    return best if abs(best - round(best / 90) * 90) > _HARMLESS_SKEW and sharpness(best) > 1.5 * straight else base


def _turned_upright(picture: Image.Image, so_far: list[Line], settings: Settings) -> list[Line]:
    """Try a patch of the page the other three ways round, and read the page whichever way the patch reads best."""
    patch = _busiest_patch(picture)
    tried = {}
    for angle in (180, 90, 270):
        tried[angle] = recognise(_turn(patch, angle), settings)
        if _convincing(tried[angle]):
            break
    angle = max(tried, key=lambda angle: _sure(tried[angle]))
    share = _sure(tried[angle]) / max(1, sum(line.letters for line in tried[angle]))
    if share <= _sure(so_far) / max(1, sum(line.letters for line in so_far)):
        return so_far
    return recognise(_turn(picture, angle), settings)


def _busiest_patch(picture: Image.Image) -> Image.Image:
    ink = _ink(picture)

    def span(profile: bytes, length: int) -> tuple[int, int]:
        running = list(accumulate(profile))
        middle = bisect_left(running, running[-1] / 2) * length // len(profile)
        start = max(0, min(middle - _PROBE // 2, length - _PROBE))
        return start, min(length, start + _PROBE)

    top, bottom = span(_profile(ink), picture.height)
    left, right = span(_profile(ink.transpose(Image.Transpose.TRANSPOSE)), picture.width)
    return picture.crop((left, top, right, bottom))
