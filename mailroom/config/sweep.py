"""Settings for the Boss sweep: `sweep:` in mailroom.yaml."""

from pydantic import PositiveFloat

from mailroom.config.section import Section


class Sweep(Section):
    every_minutes: PositiveFloat = 5
