"""Writing mail to the firm, and looking at what became of the reply."""

import email
import email.policy
import json
import re
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

INTAKE = "intake@firm.example"
MEETING = "Could we meet next week to go through the lease?"
COMPLAINT = "I am very unhappy that nobody has returned my calls. This is unacceptable."
NOTICE = "For your records, the lease was signed this morning."
NOW = datetime.now(UTC)
TUESDAY = (NOW + timedelta(days=15 - NOW.weekday())).date()  # Of the week after next: far from any boundary.


def mail(name, body=MEETING, *, date=NOW, **headers):
    """From name@client.example. A header's keyword has _ for -, and None leaves it out."""
    given = {
        "From": f"Robin Example <{name}@client.example>",
        "To": INTAKE,
        "Subject": "The lease",
        "Date": format_datetime(date),
        "Message-ID": f"<{name}@client.example>",
        "Content-Type": "text/plain; charset=utf-8",
    } | {key.replace("_", "-"): value for key, value in headers.items()}
    return ("".join(f"{key}: {value}\n" for key, value in given.items() if value is not None) + f"\n{body}\n").encode()


def settings(**more):
    return f"replies: {json.dumps({'addresses': [INTAKE], 'time_zone': 'UTC', **more}, default=str)}\n"


def parsed(data):
    return email.message_from_bytes(data, policy=email.policy.default)


def text_of(message):
    return message.get_content().replace("\r\n", "\n")


def calendar(*events):
    body = "".join(f"BEGIN:VEVENT\nUID:event-{n}\n{event}\nEND:VEVENT\n" for n, event in enumerate(events))
    return f"BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:test\n{body}END:VCALENDAR\n"


def card(address, name, *lines):
    return "\n".join(
        ["BEGIN:VCARD", "VERSION:3.0", f"UID:{name}", f"FN:{name}", f"EMAIL:{address}", *lines, "END:VCARD\n"]
    )


class Desk:
    """The replies of a home, each by the name of its mail."""

    def __init__(self, mailroom, config=None):
        self.mailroom, self.root = mailroom, mailroom.path
        mailroom.configure(config or settings())

    def receive(self, **mails):
        for name, data in mails.items():
            self.mailroom.drop(f"{name}.eml", data)
        self.mailroom.run_once()
        return self

    def manifest(self, name):
        """From the sidecar, so of an archived mail."""
        [sidecar] = self.root.glob(f"archive/*/*/{name}.eml.json")
        return json.loads(sidecar.read_text())

    def reply(self, name):
        return self.manifest(name)["reply"]

    def draft(self, name):
        return parsed((self.root / "outbox" / f"{name}.reply.eml").read_bytes())

    def ticket(self, name):
        return self.root / "review" / f"{name}.eml.reply.review.yaml"

    def why(self, name):
        """The ticket's comments, on one line."""
        return " ".join(" ".join(re.findall(r"(?m)^#(.*)", self.ticket(name).read_text())).split())

    def decide(self, name, decision="approve", edits=None):
        text = self.ticket(name).read_text().replace("decision: pending", f"decision: {decision}")
        for old, new in (edits or {}).items():
            assert old in text
            text = text.replace(old, new)
        self.ticket(name).write_text(text)

    def log(self, file="audit", **where):
        return [entry for entry in self.mailroom.lines(f"archive/{file}.jsonl") if where.items() <= entry.items()]

    def trace(self, name):
        [path] = self.root.glob(f".mailroom/documents/*/{self.manifest(name)['id']}/trace.jsonl")
        return {step["step"]: step for step in map(json.loads, path.read_text().splitlines())}
