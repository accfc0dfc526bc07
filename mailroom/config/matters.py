"""Settings for matters: `matters:` in mailroom.yaml, and the list in matters.yaml."""

from typing import Literal

from mailroom.config.section import Section


class MatterRules(Section):
    when_none_fits: Literal["unassigned", "review"] = "unassigned"
