"""The specialist for letters, mail, memos, notices and demands."""

from __future__ import annotations

import re
from dataclasses import replace

from mailroom.agents.specialists import Fields
from mailroom.agents.specialists.correspondence import content, people
from mailroom.agents.specialists.correspondence.layout import SIGNATURE, Layout, lay_out, lines
from mailroom.agents.specialists.generic import as_date, best
from mailroom.config.taxonomy import DocumentType
from mailroom.document import Document, Mail
from mailroom.record import Sorting
from mailroom.text.cues import saying, statements
from mailroom.text.dates import find_dates
from mailroom.text.found import Found
from mailroom.text.labelled import labelled
from mailroom.text.own_words import forwarded_spans, own_spans
from mailroom.text.passages import items_under
from mailroom.text.sections import is_heading

MOST_RECIPIENTS = 50
_SUBJECT_LABELS = ["subject", "re", "sub", "subj", "regarding"]
_MAIL_HEADER = re.compile(r"^(From|To|Cc|Date|Subject): [^\n]+", re.MULTILINE)
_BESIDE_DATE = re.compile(r"(?i)\W*(?:(?:\w+day|dated?|on|the|this|[^\W\d]+(?: [^\W\d]+)?,)\W*){0,2}")


def extract(document: Document, sorting: Sorting, spec: DocumentType) -> Fields:
    labels = {name: field.labels for name, field in spec.fields.items()}
    if document.mail:
        return _mail(document.text, document.mail, labels)
    return _letter(document.text, labels)


def _mail(text: str, mail: Mail, labels: dict[str, list[str]]) -> Fields:
    start = text.find("\n\n") + 1 or len(text)
    headers = {match[1]: Found(match.group(), *match.span()) for match in _MAIL_HEADER.finditer(text, 0, start)}
    source, subject = mail.source, headers.get("Subject")
    addressees = [
        _addressee(text, headers[h], a)
        for h, given in (("To", source.to), ("Cc", source.cc))
        if h in headers
        for a in given[:MOST_RECIPIENTS]
    ]
    body = _statements(text, own_spans(text, start))
    if len(body) < 2 and re.match(r"(?i)\s*fwd?:", source.subject or "fw:"):
        body += _statements(text, forwarded_spans(text, start))
    return {
        "sender": replace(headers["From"], value=source.sender) if source.sender and "From" in headers else None,
        "recipient": addressees[0] if "To" in headers and source.to else None,
        "additional_recipients": addressees[1:] if "To" in headers and source.to else addressees,
        "communication_type": replace(next(iter(headers.values())), value="email") if headers else None,
        "communication_date": as_date(text, headers["Date"]) if "Date" in headers else None,
        **_content(text, body, [subject] if subject else [], labels),
    }


def _addressee(text: str, line: Found, address: str) -> Found:
    at = text.find(address, line.start, line.end)
    is_short = line.end - line.start < 120
    return replace(line, value=address) if at < 0 or is_short else Found(address, at, at + len(address))


def _statements(text: str, spans: list[tuple[int, int]]) -> list[Found]:
    return [sentence for start, end in spans for sentence in statements(text, start, end)]


def _letter(text: str, labels: dict[str, list[str]]) -> Fields:
    layout = lay_out(text)
    subjects = labelled(text, _SUBJECT_LABELS, 0, layout.start + 200)[:1]
    opening = [line for line in lines(text, layout.start, layout.start + 200)[:1] if is_heading(line.value)]
    titles = [*subjects, *(line for line in (*layout.head, *opening) if _is_title(line.value))]
    is_mail = any("@" in line.value for line in labelled(text, ["from"], 0, layout.start)) or bool(
        labelled(text, ["sent"], 0, layout.start)
    )
    body = _statements(
        text,
        [(a, min(b, layout.end)) for a, b in own_spans(text, layout.start)]
        if is_mail
        else [(layout.start, layout.end)],
    )
    sender = people.sender(text, layout, labels["sender"])
    return {
        "sender": sender,
        "recipient": people.recipient(text, layout, labels["recipient"], sender),
        "additional_recipients": _copies(text, layout, labels, is_mail),
        "communication_type": _kind(text, layout, titles, body, is_mail),
        "communication_date": _date(text, layout, labels["communication_date"]),
        **_content(text, body, titles, labels),
    }


def _copies(text: str, layout: Layout, labels: dict[str, list[str]], is_mail: bool) -> list[Found]:
    """The other names on the To line, and those under cc, in the heading or at the foot."""
    heading = text[: layout.start]
    others = [name for name in items_under(heading, labels["recipient"])[1:] if text[name.start - 1] == ";"]
    return others + items_under(
        heading if is_mail else text[: layout.end + 2 * SIGNATURE], labels["additional_recipients"]
    )


def _is_title(line: str) -> bool:
    return len(line) < 90 and bool(
        re.search(r"(?i)\b(?:notice|demand|memo|memorandum|urgent|cease (?:and|&) desist|letter before)\b", line)
    )


def _content(text: str, body: list[Found], titles: list[Found], labels: dict[str, list[str]]) -> Fields:
    actions = content.action_items(text, body)
    demand = _demand(titles, body)
    return {
        "key_points": content.key_points(body, actions),
        "demand_amount": content.demand_amount(text, body, labels["demand_amount"], bool(demand)),
        "action_items": actions,
        "urgency": content.urgency([*titles, *body], actions, demand),
        "referenced_communications": content.references(body),
    }


def _demand(titles: list[Found], body: list[Found]) -> Found | None:
    titled = saying(
        titles, r"demand (?:for|letter|notice|to)|(?<!on )demand$|" + content.DEMAND, unless=r"respon|reply|your"
    )
    return next(
        iter(titled or saying(body, content.DEMAND, unless=content.THEIR_DEMAND)), None
    ) or content.implied_demand(body)


def _kind(text: str, layout: Layout, titles: list[Found], body: list[Found], is_mail: bool) -> Found | None:
    senders = labelled(text, ["from"], 0, layout.start)
    is_headed = senders and labelled(text, ["to"], 0, layout.start) and not layout.salutation and not layout.signature
    noticed = saying(
        body[:6],
        r"notice is hereby|take notice|(?:serves? as|constitutes?) (?:\w+ ){0,3}notice"
        r"|hereby gives? (?:\w+ ){0,2}notice",
    )
    shown = {
        "email": senders if is_mail else [],
        "memo": saying(titles, r"^(?:[\w-]+ ){0,2}memo(?:randum)?\b(?! of (?:under|agree))"),
        "demand": [demand] if (demand := _demand(titles, body)) else [],
        "notice": saying(titles, r"notice\b", unless=r"respon|reply|your notice") or noticed,
    }
    for kind, evidence in shown.items():
        if evidence:
            return replace(evidence[0], value=kind, strength=0.9)
    if is_headed:
        return replace(senders[0], value="memo", strength=0.8)
    opening = layout.salutation or next(iter(layout.signature or body), None)
    return replace(opening, value="letter", strength=0.9 if layout.salutation else 0.6) if opening else None


def _date(text: str, layout: Layout, labels: list[str]) -> Found | None:
    """A labelled date or one on a line of its own, in the heading or else under the signature."""
    foot = layout.signature[-1].end if layout.signature else len(text)
    for start, end, part in (
        (0, layout.start, layout.head),
        (max(layout.start, layout.end - 200), foot, layout.signature),
    ):
        dated = [as_date(text, found) for found in labelled(text, labels, start, end)]
        above = ["", *(line.value for line in part)]
        alone = [_date_alone(text, line) for line, label in zip(part, above, strict=False) if not label.endswith(":")]
        if date := best(dated) or best(alone):
            return date
    return next(
        (
            replace(date, strength=0.6)
            for line in layout.head
            for date in find_dates(text, line.start, line.end)
            if ":" not in line.value
            and date.end >= line.end - 1
            and len(line.value) < 70
            and not re.search(r"(?i)\b(?:dated|on|of|by|due|effective)\b", line.value)
        ),
        None,
    )


def _date_alone(text: str, line: Found) -> Found | None:
    for date in find_dates(text, line.start, line.end)[:1]:
        if _BESIDE_DATE.fullmatch(text, line.start, date.start) and line.end - date.end < 3:
            return replace(date, strength=date.strength * 0.95)
    return None
