"""Deadlines, computed from a manifest's values alone, so that a person's correction changes them too.

They are reminders, not court-rule calendaring. Where the basis is uncertain it says so, and the earlier date is taken.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import date, timedelta

from mailroom.manifest import Deadline, Manifest
from mailroom.matters.periods import Period, find_periods
from mailroom.text.dates import find_dates

DAY = timedelta(days=1)
MOST_RENEWALS = 100
_ENDS_ON = re.compile(r"(?i)\b(?:until|till|through|thru|to|(?:end|expir|terminat|conclud)\w*)\b[^.;]{0,45}$")
_STARTS_ON = re.compile(r"(?i)\b(?:commenc\w*|begin\w*|start\w*|effective|from)\b(?:\s+(?:on|as|of|from|the))*\W*$")
_BEFORE_THE_END = re.compile(r"(?i)[^.;]{0,40}?\b(?:prior|before|advance|preceding|notice)\b")
_FROM_AN_EVENT = re.compile(
    r"(?i)[^.;]{0,15}?\b(?:after|from|following)\s+(?![^.;]{0,40}?(?:effective|date\s+(?:of\s+this|hereof|first)|execution|signing|commencement|\d{4}))"
)
_ANNIVERSARY = re.compile(
    r"(?i)\b(?:(\d+)(?:st|nd|rd|th)\)?|([a-z]+))\s+anniversary\s+of\s+(?:the\s+effective|the\s+date\s+(?:hereof|of\s+this)|this)"
)
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_WITHIN = re.compile(r"(?i)\b(?:within(?:\s+the\s+next)?|later\s+than|you\s+have)\s*$")
_BY = re.compile(
    r"(?i)\b(?:by|before|until|later\s+than|due(?:\s+on)?|deadline(?:\s+is|\s+of)?:?)\s+(?:(?:the\s+)?(?:close|end)\s+of\s+\w+|[\d:]+\s*[ap]\.?m\.?(?:\s+\w{2,4})?|noon)?[\s,]*(?:on\s+)?(?:\w+day,?\s+)?(?:the\s+)?$"
)
_AFTER_SOMETHING = re.compile(
    r"(?i)\s*(?:of|from|after|following)\s+(the\s+date\s+(?:of\s+this|hereof|above)|today|this\s+(?:letter|notice))?"
)


def compute(manifest: Manifest) -> list[Deadline]:
    try:
        found = [*_due(manifest), *_contract(manifest), *_requests(manifest)]
    except (OverflowError, ValueError):  # A period that runs past the year 9999 is no deadline.
        found = list(_due(manifest))
    return sorted({(d.date, d.what): d for d in found}.values(), key=lambda deadline: deadline.date)


def _due(manifest: Manifest) -> Iterator[Deadline]:
    if due := _date(manifest.extracted_data.get("due_date")):
        what = manifest.extracted_data.get("filing_type")
        yield _deadline(due, f"{what} due" if what else "Due", "the document states this due date")


def _contract(manifest: Manifest) -> Iterator[Deadline]:
    fields = manifest.extracted_data
    term, renewal = fields.get("term_length") or "", fields.get("renewal_terms") or ""
    if manifest.doc_type != "contract" or not (expiry := _expiry(term, _date(fields.get("effective_date")))):
        return
    end, basis = expiry
    periods = find_periods(renewal)
    notices = [p for p in periods if p.unit != "year" and _BEFORE_THE_END.match(renewal, p.end)]
    notice = min(notices, key=lambda period: period.start, default=None)
    if len(notices) > 1 and re.search(r"(?i)\b(?:more|earlier)\s+than", renewal[: notices[-1].start]):
        notice = max(notices[:2], key=lambda period: period.before(end))  # A window for notice: its last day counts.
    renews = bool(re.search(r"(?i)automatic|unless|evergreen", renewal))
    yield from _term_end(end, basis, notice, renews)

    # A contract that has renewed itself since: the first end whose notice could still be given when it arrived.
    step = next((p for p in periods if p not in notices and p.unit in ("month", "year") and p.start), None)
    if not step and re.search(r"(?i)year[\s-]to[\s-]year|annual", renewal):
        step = Period(1, "year", 0, 0)
    received = _date(manifest.received_at[:10]) or end
    for times in (
        range(1, MOST_RENEWALS) if renews and step and (notice.before(end) if notice else end) < received else ()
    ):
        assert step
        later = step.after(end + DAY, times) - DAY
        if (notice.before(later) if notice else later) >= received:
            yield from _term_end(
                later, f"if nobody ended it, it has renewed by {step} at a time since {end}", notice, True
            )
            break


def _term_end(end: date, basis: str, notice: Period | None, renews: bool) -> Iterator[Deadline]:
    yield _deadline(end, "Contract expires, or renews if no notice is given" if renews else "Contract expires", basis)
    if notice:
        what = "Last day for notice of non-renewal" if renews else "Last day for notice to renew"
        yield _deadline(notice.before(end), what, f"{notice} before the term ends on {end} ({basis})", notice.doubts())


def _expiry(term: str, start: date | None) -> tuple[date, str] | None:
    for found in find_dates(term):
        day, lead = min(date.fromisoformat(one.value) for one in (found, *found.rivals)), term[: found.start]
        if _STARTS_ON.search(lead[-60:]):
            start = day
        elif (_ENDS_ON.search(lead[-60:]) or not lead.strip()) and (not start or day > start):
            return day, "the term states this date" + (
                "; it reads two ways, so the earlier is taken" * bool(found.rivals)
            )
    period = next((p for p in find_periods(term) if not _BEFORE_THE_END.match(term[p.end : p.end + 25])), None)
    if (nth := _ANNIVERSARY.search(term)) and (nth[1] or nth[2].lower() in _ORDINALS) and not period:
        period = Period(int(nth[1]) if nth[1] else _ORDINALS.index(nth[2].lower()) + 1, "year", 0, len(term))
    if not start or not period or _FROM_AN_EVENT.match(term, period.end):
        return None
    notes = "".join(f"; {doubt}" for doubt in period.doubts())
    return period.after(start) - DAY, f"{period} from {start}, counting that day, which gives the earlier date{notes}"


def _requests(manifest: Manifest) -> Iterator[Deadline]:
    """A letter's "respond within 14 days" and "pay by 1 March 2027"."""
    written = _date(manifest.extracted_data.get("communication_date"))
    start = written or _date(manifest.received_at[:10])
    for item in manifest.extracted_data.get("action_items") or []:
        what = item if len(item) <= 160 else item[:160].rsplit(" ", 1)[0] + " …"
        for found in find_dates(item):
            day = min(date.fromisoformat(one.value) for one in (found, *found.rivals))
            if _BY.search(item[max(0, found.start - 80) : found.start]) and (not written or day >= written):
                yield _deadline(day, what, "the letter states this date", ["it reads two ways"] * bool(found.rivals))
        for period in find_periods(item):
            if start and _WITHIN.search(item[max(0, period.start - 30) : period.start].rstrip("( ") + " "):
                yield from _within(item[period.end :], period, what, start, is_dated=bool(written))


def _within(rest: str, period: Period, what: str, start: date, *, is_dated: bool) -> Iterator[Deadline]:
    doubts, after = period.doubts(), _AFTER_SOMETHING.match(rest)
    if re.match(r"(?i)\s*(?:before|prior)", rest):
        return
    if after and (stated := find_dates(rest, after.end(), after.end() + 30)):
        start = date.fromisoformat(stated[0].value)
        yield _deadline(period.after(start), what, f"{period} from {start}", doubts)
        return
    if after and not after[1]:
        is_receipt = re.search(r"(?i)recei|deliver|servi", rest[:50])
        doubts.append(f"it runs from {'receipt' if is_receipt else 'an event'}, whose date is unknown")
    if is_dated:
        yield _deadline(period.after(start), what, f"{period} from the letter's date, {start}", doubts)
    else:
        basis = (
            f"{period} from {start}, when it reached the mailroom; uncertain: it is undated, so this may be too late"
        )
        yield _deadline(period.after(start), what, basis)


def _deadline(day: date, what: str, basis: str, doubts: list[str] | None = None) -> Deadline:
    if doubts:
        basis += f"; uncertain: {', and '.join(doubts)}, so the earlier date is taken"
    return Deadline(date=day.isoformat(), what=what, basis=basis)


def _date(value: object) -> date | None:
    try:
        return date.fromisoformat(str(value))
    except ValueError:
        return None
