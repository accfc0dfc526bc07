"""Settings for models: `llm:` and `langfuse:` in mailroom.yaml, and each of the `agents:` in taxonomy.yaml."""

from mailroom.config.section import Section


class Llm(Section):
    base_url: str | None = None
    model: str | None = None
    api_key_env: str | None = None


class Langfuse(Section):
    base_url: str


class Agent(Section):
    provider: str | None = None
