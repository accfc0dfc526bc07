"""Settings for answering mail: `replies:` in mailroom.yaml. Secrets are named here, never written here."""

from __future__ import annotations

import re
from datetime import time
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from mailroom.config.section import Section, Words

_ADDRESS = r"[A-Za-z0-9!#$%&'*+/=?^_`{|}~.-]{1,64}@[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){0,8}"
DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


def is_address(text: str) -> bool:
    """One plain address, safe in a header and in an SMTP command."""
    return re.fullmatch(_ADDRESS, text) is not None and "=?" not in text


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _addresses(given: list[str]) -> list[str]:
    for address in given:
        if not is_address(address):
            raise ValueError(f"{address!r} is not one bare address. Write a list, like [intake@firm.example].")
    return [address.lower() for address in given]


def _url(url: str) -> str:
    parts = urlsplit(url)
    if parts.username or parts.password:
        raise ValueError("take the login out of the URL; use username with password_env or password_file.")
    if not parts.hostname or not (parts.scheme == "https" or (parts.scheme == "http" and is_loopback(parts.hostname))):
        raise ValueError("write an https:// URL. Plain http:// is allowed only to this machine.")
    return url


def _full_path(path: Path) -> Path:
    if not path.expanduser().is_absolute():
        raise ValueError("write the file's full path, like /etc/mailroom/secret.")
    return path.expanduser()


def _variable(name: str) -> str:
    if not (name.isascii() and name.isidentifier()):
        raise ValueError("write the name of an environment variable, like MAIL_PASSWORD, not its value.")
    return name


def _zone(name: str) -> str:
    from zoneinfo import ZoneInfo

    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"{name!r} is not a time zone. Write one like America/New_York or Europe/London.") from None
    return name


def _hours(given: Any) -> Any:
    if isinstance(given, str):
        given = [part.strip().zfill(5) for part in re.split("[-–]", given)]
        if len(given) != 2 or not all(re.fullmatch(r"\d\d:\d\d", part) for part in given) or given[0] >= given[1]:
            raise ValueError("write the hours by the 24-hour clock, like 09:00-17:00.")
    return given


def _days(given: list[str]) -> list[str]:
    if not given or any(not re.fullmatch(f"(?:{'|'.join(DAYS)})[a-z]*", day.lower()) for day in given):
        raise ValueError("list each day, like [mon, tue, wed, thu, fri].")
    return [day.lower()[:3] for day in given]


Url = Annotated[str, AfterValidator(_url)]
FullPath = Annotated[Path, AfterValidator(_full_path)]
Variable = Annotated[str, AfterValidator(_variable)]


class OAuth2(Section):
    token_url: Url
    client_id: str
    client_secret_env: Variable | None = None
    client_secret_file: FullPath | None = None
    refresh_token_env: Variable | None = None
    refresh_token_file: FullPath | None = None

    @model_validator(mode="after")
    def _has_token(self) -> Self:
        if bool(self.refresh_token_env) == bool(self.refresh_token_file):
            raise ValueError("give one of refresh_token_env and refresh_token_file.")
        return self


class Connection(Section):
    ca_file: FullPath | None = None
    timeout_seconds: PositiveFloat = 30


class Account(Connection):
    username: str | None = None
    password_env: Variable | None = None
    password_file: FullPath | None = None
    oauth2: OAuth2 | None = None

    @model_validator(mode="after")
    def _one_login(self) -> Self:
        ways = sum(way is not None for way in (self.password_env, self.password_file, self.oauth2))
        if ways > 1 or (self.username and not ways):
            raise ValueError("give username with exactly one of password_env, password_file and oauth2.")
        if ways and not self.username:
            raise ValueError("add the username to log in with.")
        return self


class MailServer(Account):
    host: str
    port: Annotated[int, Field(ge=1, le=65535)] | None = None
    security: Literal["tls", "starttls", "none"] | None = None  # By default, what is usual on the port.

    @model_validator(mode="after")
    def _encrypted(self) -> Self:
        if self.security == "none" and not is_loopback(self.host):
            raise ValueError("security: none is allowed only to this machine. Use tls or starttls.")
        return self


class Imap(MailServer):
    username: str
    folder: str = "INBOX"
    drafts: str | None = None
    poll_seconds: Annotated[float, Field(ge=0)] = 60  # 0: keep drafts there, but fetch nothing.


class Gmail(Connection):
    oauth2: OAuth2
    base_url: Url = "https://gmail.googleapis.com"


class Collection(Account):
    """A calendar or an address book: a file, or a CalDAV or CardDAV collection."""

    file: Path | None = None
    url: Url | None = None

    @model_validator(mode="after")
    def _one_place(self) -> Self:
        if self.file and self.url:
            raise ValueError("give file or url, not both.")
        return self


class Replies(Section):
    addresses: Annotated[Words, AfterValidator(_addresses)] = []
    name: str | None = None
    max_age_days: PositiveInt = 14
    automatic_per_week: NonNegativeInt = 1
    send_without_review: bool = False
    time_zone: Annotated[str, AfterValidator(_zone)] | None = None
    office_hours: Annotated[tuple[time, time], BeforeValidator(_hours)] = (time(9), time(17))
    office_days: Annotated[Words, AfterValidator(_days)] = list(DAYS[:5])
    meeting_minutes: Annotated[int, Field(ge=5, le=480)] = 30
    smtp: MailServer | None = None
    gmail: Gmail | None = None
    imap: Imap | None = None
    calendar: Collection = Field(default_factory=Collection)
    contacts: Collection = Field(default_factory=Collection)

    @property
    def can_send(self) -> bool:
        return bool(self.smtp or self.gmail)

    @model_validator(mode="after")
    def _one_transport(self) -> Self:
        if self.smtp and self.gmail:
            raise ValueError("give smtp or gmail, not both.")
        if self.send_without_review and not self.can_send:
            raise ValueError("send_without_review needs smtp or gmail to send with. Add one, or remove it.")
        if self.can_send and not self.addresses:
            raise ValueError("add addresses: mail is sent from them.")
        return self
