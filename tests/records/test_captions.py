"""Too short to be sorted, these headings go straight to the specialist."""

from pathlib import Path

import pytest
import yaml

from mailroom.agents import specialists
from mailroom.config.settings import load_settings
from mailroom.document import Document
from mailroom.reconcile.quotes import supports
from mailroom.record import Sorting

CAPTIONS = yaml.safe_load((Path(__file__).parent / "captions.yaml").read_text(encoding="utf-8"))
OPINION = (
    "The plaintiff brought this action for breach of the lease and now appeals from the judgment.\n"
    "The judgment is affirmed for the reasons that are given in the following pages."
)


@pytest.fixture(scope="module")
def settings():
    return load_settings()


@pytest.mark.parametrize("caption", CAPTIONS, ids=lambda caption: caption["values"]["court"] or "law report")
def test_each_courts_layout_is_read_and_quoted(caption, settings):
    document = Document("opinion.txt", "txt", [caption["text"].replace("{opinion}", OPINION)])
    extraction = specialists.extract(document, Sorting("court_opinion", 1.0, ""), settings)
    assert {field: extraction.values[field] for field in caption["values"]} == caption["values"]
    fields = settings.taxonomy.types["court_opinion"].fields
    for field, value in caption["values"].items():
        assert value is None or supports(fields[field], value, extraction.evidence[field][0].quote)


def test_a_page_that_lost_its_line_ends(settings):
    page = (
        "IN THE UNITED STATES COURT OF APPEALS FOR THE FIFTH CIRCUIT No. 04-12345 JOAN PIKE, Plaintiff-Appellant, "
        "versus OWEN TARN, Defendant-Appellee. Appeal from the United States District Court for the District of Maine "
        "USDC No. 3:03-CV-123 Before ASH and ELM, Circuit Judges. PER CURIAM: " + OPINION.replace("\n", " ") * 3
    )
    values = specialists.extract(Document("x.txt", "txt", [page]), Sorting("court_opinion", 1.0, ""), settings).values
    assert (values["case_name"], values["docket_number"]) == ("JOAN PIKE v. OWEN TARN", "04-12345")
