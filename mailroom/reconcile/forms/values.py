"""Give a parsed form's cells their values: numbers, units of weight, and figures from columns of their own."""

from __future__ import annotations

from collections import Counter
from decimal import Decimal

from mailroom.reconcile.forms.figures import (
    NUMBER,
    WEIGHT_UNITS,
    Misread,
    Weight,
    is_number,
    mark_of_counts,
    marks_shown,
    read_count,
    read_weight,
)
from mailroom.reconcile.forms.form import Form, Line, Printed, Row, quoted
from mailroom.reconcile.forms.labels import FIGURES, MEASURES, WEIGHTS, Label

_NAMES = {"units": "units", "gross": "gross weight", "tare": "tare", "net": "net weight", "unit_weight": "unit weight"}


def read_values(form: Form, usual_mark: str | None) -> None:
    """`usual_mark` is the decimal mark of a format that has one, as a spreadsheet's numbers do."""
    _find_unlabelled_total(form)
    _lift_columns(form)
    cells = {role: ["" if row.broken else row.cell(role) for row in form.rows] for role in _NAMES}
    figures = [printed.text for printed in form.all(*FIGURES, "unit_weight") if is_number(printed.text)]
    shown = {role: marks_shown(cells[role]) for role in cells}
    everywhere = marks_shown(figures).union(*shown.values())
    of_counts = mark_of_counts(cells["units"] + [p.text for p in form.all(*FIGURES) if p.measures == ("units",)])
    mark = _only(everywhere) or of_counts or usual_mark
    unit = _usual_unit(form, cells["net"] + cells["gross"])
    for role, column in cells.items():
        if any(column):
            own = _only(shown[role]) if role != "units" or not of_counts else None
            _read_column(form, role, own or (None if len(shown[role]) > 1 else mark), unit)
    for printed in form.all(*FIGURES, "unit_weight"):
        _read_printed(form, printed, mark, unit)
    _spread_unit_weights(form)


def _only(marks: set[str]) -> str | None:
    return next(iter(marks)) if len(marks) == 1 else None


def _find_unlabelled_total(form: Form) -> None:
    """A last row with no id, and about as many units as all the others, is their total."""
    *rows, last = form.rows
    if len(rows) < 2 or last.cell("container") or not form.has("container") or form.all("total"):
        return
    *counts, total = (int("0" + "".join(filter(str.isdecimal, row.cell("units")[:20]))) for row in form.rows)
    if total and abs(total - sum(counts)) * 5 < total:
        form.rows.pop()
        for role in MEASURES:
            if text := last.cell(role):
                unit = last.header.unit(last.header.columns[role])
                form.printed.append(Printed(Label("total"), "total", text, last.line, len(rows), (role,), unit))


def _lift_columns(form: Form) -> None:
    """A detail or a figure in a column of its own becomes a printed value, once for each run of equal cells."""
    last: dict[int, str] = {}
    lifted: dict[int, list[int]] = {}
    for position, row in enumerate(form.rows, 1):
        header = row.header
        if id(header) not in lifted:
            details = [header.columns[r] for r in ("form_id", "vendor", "product", "lot") if r in header.columns]
            lifted[id(header)] = details + header.figures
        for column in () if row.broken else lifted[id(header)]:
            text, label = row.line.cell(column), header.labels[column]
            if text and label and text != last.get(column):
                measures = (label.measure or "units",)
                form.printed.append(
                    Printed(label, label.role, text, row.line, position, measures, label.unit, (), header.names[column], column)
                )
            last[column] = text


def _usual_unit(form: Form, weights: list[str]) -> str:
    """For a weight that names no unit: the one that the form states for all, or that its other weights have."""
    units: list[str | None] = [WEIGHT_UNITS.get(printed.text.lower()) for printed in form.all("weight_unit")]
    units += [header.unit(header.columns.get(role)) for header in form.headers for role in reversed(WEIGHTS)]
    for text in weights[:20] + [printed.text for printed in form.all("unit_weight")]:
        match = NUMBER.fullmatch(text)
        units.append(WEIGHT_UNITS.get((match[2] or "").lower()) if match else None)
    units += [printed.unit for printed in form.all("unit_weight")]
    units += [header.unit(header.columns.get("unit_weight")) for header in form.headers]
    return next((unit for unit in units if unit and unit != "mg"), "g")


def _unit_of(row: Row, role: str, usual: str) -> str:
    column = row.header.columns[role]
    named = row.header.unit(column)
    return named or WEIGHT_UNITS.get(row.line.cell(column + 1).lower() or "-") or WEIGHT_UNITS.get(
        row.cell("weight_unit").lower()
    ) or usual


def _read_column(form: Form, role: str, mark: str | None, unit: str) -> None:
    exponents: dict[str, int] = {}
    for row in form.rows:
        text = row.cell(role)
        if row.broken or role not in row.header.columns or (role == "unit_weight" and not text):
            continue
        try:
            if text.startswith(("-", "−")) and is_number(text):
                raise Misread("is less than nothing")
            if role == "units":
                row.units = read_count(text, mark)
                continue
            weight = read_weight(text, mark, _unit_of(row, role, unit))
        except Misread as misread:
            _report(form, row.line, f"the {_NAMES[role]}", text, misread)
            continue
        setattr(row, role, weight)
        exponents[weight.unit] = min(exponents.get(weight.unit, 0), int(weight.amount.as_tuple().exponent))
    form.steps |= {(role, unit): Weight(Decimal(10) ** exponent, unit).grams for unit, exponent in exponents.items()}


def _read_printed(form: Form, printed: Printed, mark: str | None, unit: str) -> None:
    match = NUMBER.fullmatch(printed.text)
    if match and (match[2] or "").lower() in WEIGHT_UNITS and printed.role != "container_count":
        printed.measures = tuple(m for m in printed.measures if m != "units") or ("net", "gross")
    try:
        if printed.role == "container_count" or (printed.role != "unit_weight" and printed.measures == ("units",)):
            printed.value = read_count(printed.text, mark)
        else:
            printed.value, printed.unit = read_weight(printed.text, mark, printed.unit or unit)
    except Misread as misread:
        others = Counter(other.role for other in form.printed if other.text) if not printed.text else Counter()
        if printed.label.strength > -9 and not others[printed.role]:  # "Totals" may be a mere heading.
            _report(form, printed.line, f"the figure for {quoted(printed.caption)}", printed.text, misread)
        else:
            printed.role = "remark"


def _report(form: Form, line: Line, what: str, text: str, misread: Misread) -> None:
    form.unreadable(line, f"{what} cell {misread}" if not text else f"{what}, {quoted(text)}, {misread}")


def _spread_unit_weights(form: Form) -> None:
    """A printed unit weight holds for the rows below it or, if they all stand below their rows, above it."""
    stated = [(p.position, Weight(p.value, p.unit)) for p in form.all("unit_weight") if p.value and p.unit]
    if stated and stated[0][0] > 0 and stated[-1][0] == len(form.rows):
        stated = list(zip([0, *(position for position, _ in stated)], (weight for _, weight in stated), strict=False))
    from_row = dict(reversed(stated))
    current = stated[0][1] if stated else None
    for position, row in enumerate(form.rows):
        current = row.unit_weight = row.unit_weight or from_row.get(position, current)
