"""Settings for reading files: `reading:` and `limits:` in mailroom.yaml."""

from pydantic import PositiveFloat, PositiveInt

from mailroom.config.section import Section, Words


class Reading(Section):
    ocr_languages: Words = ["eng"]
    pdf_passwords: Words = []


class Limits(Section):
    file_mb: PositiveFloat = 500
    pages: PositiveInt = 5000
    attachments: PositiveInt = 500
    nesting: PositiveInt = 10
    unpacked_mb: PositiveFloat = 1000
    megapixels: PositiveFloat = 100
    seconds: PositiveFloat = 300
    memory_mb: PositiveInt = 4096
