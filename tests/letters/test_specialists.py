"""Letters, claims and diligence reports of many layouts, each read by its specialist."""

from pathlib import Path

import pytest
import yaml

from mailroom import readers
from mailroom.agents.specialists import extract
from mailroom.config.settings import load_settings
from mailroom.reconcile.quotes import locate, supports
from mailroom.record import Sorting

SETTINGS = load_settings()
CASES = [
    pytest.param(path.stem, case["text"], case["expect"], id=name)
    for path in sorted(Path(__file__).parent.glob("*.yaml"))
    for name, case in yaml.safe_load(path.read_text(encoding="utf-8")).items()
]


def read(doc_type, data, name="document.txt"):
    document = readers.read(data, name, SETTINGS)
    return document, extract(document, Sorting(doc_type, 1.0, ""), SETTINGS)


def differences(values, expected):
    def fits(value, wanted):
        if isinstance(wanted, list):
            return len(value) == len(wanted) and all(part in item for item, part in zip(value, wanted, strict=True))
        return value == wanted

    return {name: values[name] for name, wanted in expected.items() if not fits(values[name], wanted)}


@pytest.mark.parametrize(("doc_type", "text", "expected"), CASES)
def test_fields_are_read_and_the_document_is_sure_enough_to_file(doc_type, text, expected):
    _, extraction = read(doc_type, text.encode())
    assert differences(extraction.values, expected) == {}
    assert extraction.confidence >= SETTINGS.taxonomy.thresholds.extraction


@pytest.mark.parametrize(("doc_type", "text", "expected"), CASES)
def test_every_value_has_a_quote_that_stands_in_the_text_and_supports_it(doc_type, text, expected):
    document, extraction = read(doc_type, text.encode())
    for name, field in SETTINGS.taxonomy.types[doc_type].fields.items():
        value = extraction.values[name]
        items = value if isinstance(value, list) else [] if value is None else [value]
        for item, evidence in zip(items, extraction.evidence.get(name, []), strict=True):
            assert locate(document, evidence.quote), (name, evidence.quote)
            assert supports(field, item, evidence.quote), (name, item, evidence.quote)
