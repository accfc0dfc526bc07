"""Settings for transfer forms: `transfer_forms:` in taxonomy.yaml."""

from mailroom.config.section import Section, Share, Words


class TransferForms(Section):
    weight_tolerance: Share = 0.02
    synonyms: dict[str, Words] = {}
