"""Settings for the Boss sweep: `sweep:` in mailroom.yaml."""

from typing import Annotated

from pydantic import AfterValidator, Field, NonNegativeFloat, NonNegativeInt, PositiveFloat

from mailroom.config.section import Section, Words


def _web_address(url: str) -> str:
    if not url.startswith(("https://", "http://")):
        raise ValueError("start it with https://")
    return url


class Sweep(Section):
    every_minutes: PositiveFloat = 5
    train_every_hours: NonNegativeFloat = 24  # 0: never.
    pause_minutes: PositiveFloat = 60
    stuck_minutes: PositiveFloat = 30
    backlog_minutes: PositiveFloat = 60
    ticket_days: PositiveFloat = 3
    deadline_days: NonNegativeInt = 14
    free_disk_mb: NonNegativeFloat = 500
    daily_cost: PositiveFloat | None = None
    verify_documents: NonNegativeInt = 200
    alert_addresses: Words = []
    alert_webhook: Annotated[str, AfterValidator(_web_address)] | None = Field(default=None, repr=False)
