"""Settings for answering mail: `replies:` in mailroom.yaml."""

from mailroom.config.section import Section, Words


class Replies(Section):
    addresses: Words = []
