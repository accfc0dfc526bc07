"""The contract specialist: one file for each question that a clerk asks of a contract."""

from __future__ import annotations

from mailroom.agents.specialists import Fields
from mailroom.agents.specialists.contract.effective import find_effective_date
from mailroom.agents.specialists.contract.families import find_family
from mailroom.agents.specialists.contract.law import find_governing_law
from mailroom.agents.specialists.contract.obligations import find_obligations
from mailroom.agents.specialists.contract.parties import find_parties
from mailroom.agents.specialists.contract.price import find_price
from mailroom.agents.specialists.contract.renewal import find_renewal
from mailroom.agents.specialists.contract.term import find_term
from mailroom.agents.specialists.contract.termination import find_termination_clauses
from mailroom.agents.specialists.contract.title import find_title
from mailroom.agents.specialists.contract.wording import Wording
from mailroom.config.taxonomy import DocumentType
from mailroom.document import Document
from mailroom.record import Sorting


def family(document: Document) -> str:
    """One of the contract's subtypes."""
    return find_family(document.text)


def extract(document: Document, sorting: Sorting, spec: DocumentType) -> Fields:
    wording = Wording(document.text)
    parties, term = find_parties(wording), find_term(wording)
    return {
        "document_name": find_title(document.text),
        "parties": [party.name for party in parties],
        "effective_date": find_effective_date(wording, term),
        "term_length": term,
        "termination_clauses": find_termination_clauses(wording),
        "governing_law": find_governing_law(wording),
        "key_obligations": find_obligations(wording, parties),
        "contract_value": find_price(wording),
        "renewal_terms": find_renewal(wording),
    }
