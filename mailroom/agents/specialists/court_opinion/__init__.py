"""The specialist for a court's opinion, judgment or order."""

from __future__ import annotations

from mailroom.agents.specialists import Fields
from mailroom.agents.specialists.court_opinion.author import author, byline
from mailroom.agents.specialists.court_opinion.caption import read_caption
from mailroom.agents.specialists.court_opinion.citations import citations
from mailroom.agents.specialists.court_opinion.court import court
from mailroom.agents.specialists.court_opinion.layout import head_cells, with_line_ends
from mailroom.agents.specialists.court_opinion.particulars import date_decided, docket_number, opinion_type
from mailroom.agents.specialists.court_opinion.ruling import Ruling, majority_end
from mailroom.config.taxonomy import DocumentType
from mailroom.document import Document
from mailroom.record import Sorting


def extract(document: Document, sorting: Sorting, spec: DocumentType) -> Fields:
    text = with_line_ends(document.text)
    cells = head_cells(text)
    bench = court(cells)
    case_name, parties = read_caption(cells, bench)
    caption_end = case_name.end if case_name else 0
    written_by = byline(text, caption_end)
    start = written_by.end if written_by else caption_end
    end = majority_end(text, start)
    ruling = Ruling(text, caption_end, start, end)
    return {
        "case_name": case_name,
        "court": bench,
        "date_decided": date_decided(text, cells, end),
        "docket_number": docket_number(text, cells, bench.value if bench else "", caption_end),
        "opinion_type": opinion_type(cells, written_by),
        "parties": parties,
        "holding": ruling.holding(),
        "legal_issues": ruling.issues(),
        "outcome": ruling.outcome(),
        "citations": citations(text, caption_end),
        "authored_by": author(text, written_by, caption_end, end),
    }
