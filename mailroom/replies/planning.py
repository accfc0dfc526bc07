"""Which tools a mail calls for, by rule."""

from __future__ import annotations

import re
from dataclasses import asdict, dataclass

from mailroom.config.replies import Replies
from mailroom.replies.case import Call, Case
from mailroom.replies.slots import office_zone
from mailroom.replies.tools import planned
from mailroom.replies.when import Wish, read_wish

_PHONE = r"(?:(?:tele|cell |mobile )?phone|mobile|cell|direct|office|contact)(?: number| line)?"
_NEW = r"(?i)\b(?:my|our) (?:new {what}(?: is)?|{what} (?:has changed(?: to| and is now)?|is now))[:,]? ?"
_NEW_PHONE = _NEW.format(what=f"(?:{_PHONE}|number)") + r"(\+?[0-9(][0-9 ().-]{5,22}[0-9])"
_NEW_ADDRESS = (
    _NEW.format(what="(?:(?:postal|mailing|office|home) )?address")
    + r"([^¶@]{0,40}?\d[^¶@]{4,150}?)(?:(?<=\w{4})\.(?= |$)|\.? ?(?:¶|$))"
)


@dataclass
class Plan:
    meeting: Wish | None = None
    phone: str | None = None
    postal_address: str | None = None

    def calls(self, replies: Replies) -> list[Call]:
        calls = [planned("get_contact")]
        if self.meeting:
            minutes = self.meeting.minutes or replies.meeting_minutes
            calls.append(planned("check_calendar", **asdict(self.meeting) | {"minutes": minutes}))
        if self.phone or self.postal_address:
            calls.append(planned("update_contact", phone=self.phone, postal_address=self.postal_address))
        return calls


def plan_by_rule(case: Case, replies: Replies) -> Plan:
    mail = case.mail
    text = " ".join(re.sub(r"(?<!:)\n\s*\n", " ¶ ", mail.words).split())
    phone, address = re.search(_NEW_PHONE, text), re.search(_NEW_ADDRESS, text)
    return Plan(
        meeting=read_wish(mail.words, mail.date, office_zone(replies)) if case.intent == "meeting_request" else None,
        phone=phone and phone[1],
        postal_address=address and address[1],
    )
