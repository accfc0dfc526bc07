"""The clause numbers that Word computes and doesn't store: 1., 1.1, (a), (iv)."""

from __future__ import annotations

import re
from xml.etree.ElementTree import Element

_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}


def attribute(node: Element | None, name: str = "val") -> str:
    """Whatever its namespace: strict and transitional files differ in it."""
    return "" if node is None else next((value for key, value in node.items() if key.endswith("}" + name)), "")


def _number(node: Element | None, default: int) -> int:
    return int(value) if re.fullmatch(r"[0-9]{1,4}", value := attribute(node)) else default


class Numbering:
    def __init__(self, numbering: Element, styles: Element) -> None:
        self._styles = {attribute(style, "styleId"): style for style in styles.iterfind("{*}style")}
        self._lists = {attribute(one, "numId"): one for one in numbering.iterfind("{*}num")}
        self._levels = {
            attribute(scheme, "abstractNumId"): scheme.findall("{*}lvl")
            for scheme in numbering.iterfind("{*}abstractNum")
        }
        self._counts: dict[str, dict[int, int]] = {}
        self._begun: set[tuple[str, int]] = set()

    def label(self, paragraph: Element) -> str:
        """Call it once for each paragraph, in order."""
        list_id, depth = self._place(paragraph)
        if list_id not in self._lists:
            return ""
        scheme = attribute(self._lists[list_id].find("{*}abstractNumId"))
        levels = self._levels.get(scheme, [])
        if depth >= len(levels):
            return ""
        starts = [_number(level.find("{*}start"), 1) for level in levels]
        counts = {at: count for at, count in self._counts.get(scheme, {}).items() if at <= depth}
        counts[depth] = self._restart(list_id, depth) or counts.get(depth, starts[depth] - 1) + 1
        self._counts[scheme] = counts
        formats = [attribute(level.find("{*}numFmt")) for level in levels]
        if formats[depth] == "bullet":
            return "• "
        legal = levels[depth].find("{*}isLgl") is not None

        def spell(slot: re.Match[str]) -> str:
            at = min(int(slot[1]) - 1, depth)
            return _spelt(
                counts.get(at, starts[at]), "decimal" if legal and formats[at] != "decimalZero" else formats[at]
            )

        label = re.sub(r"%([1-9])", spell, attribute(levels[depth].find("{*}lvlText")))
        return f"{label} " if label else ""

    def _place(self, node: Element | None) -> tuple[str, int]:
        """The paragraph's list and level, its own or its style's."""
        list_id, depth = "", -1
        for _ in range(10):  # Styles can be based on each other in a ring.
            if node is None or not self._lists:
                break
            list_id = list_id or attribute(node.find("{*}pPr/{*}numPr/{*}numId"))
            depth = depth if depth >= 0 else _number(node.find("{*}pPr/{*}numPr/{*}ilvl"), -1)
            node = self._styles.get(attribute(node.find("{*}pPr/{*}pStyle")) or attribute(node.find("{*}basedOn")))
        return list_id, max(0, depth)

    def _restart(self, list_id: str, depth: int) -> int:
        if (list_id, depth) in self._begun:
            return 0
        self._begun.add((list_id, depth))
        overrides = self._lists[list_id].iterfind("{*}lvlOverride")
        return next(
            (_number(one.find("{*}startOverride"), 0) for one in overrides if attribute(one, "ilvl") == str(depth)), 0
        )


def _spelt(count: int, style: str) -> str:
    text = f"{count:02}" if style == "decimalZero" else "" if style == "none" else str(count)
    if style.endswith("Letter"):
        text = chr(ord("a") + (count - 1) % 26) * min(5, (count + 25) // 26)
    elif style.endswith("Roman"):
        text = ""
        for letters, value in _ROMAN.items():
            times, count = divmod(count, value)
            text += letters * times
    return text.upper() if style.startswith("upper") else text
