"""The specialist for claim forms, notices of loss, adjusters' reports and coverage decisions."""

from __future__ import annotations

from mailroom.agents.specialists import Fields
from mailroom.agents.specialists.insurance_claim import decision, particulars, parties
from mailroom.config.taxonomy import DocumentType
from mailroom.document import Document
from mailroom.record import Sorting
from mailroom.text.cues import statements

REACH = 20_000  # Beyond this stand policy wording, fraud warnings and exhibits.


def extract(document: Document, sorting: Sorting, spec: DocumentType) -> Fields:
    text = document.text[:REACH]
    labels = {name: field.labels for name, field in spec.fields.items()}
    prose = statements(text)
    determination = decision.determination(text, prose, labels["coverage_determination"])
    is_refused = determination is not None and determination.value in ("denied", "partial")
    return {
        "claim_number": particulars.number(text, labels["claim_number"], "claim"),
        "policy_number": particulars.number(text, labels["policy_number"], "policy"),
        "insurer": parties.insurer(text, labels["insurer"]),
        "insured_party": parties.insured(text, labels["insured_party"]),
        "claim_type": particulars.claim_type(text, labels["claim_type"]),
        "date_of_loss": particulars.date_of_loss(text, prose, labels["date_of_loss"]),
        "date_filed": particulars.date_filed(text, prose, labels["date_filed"]),
        "claimed_amount": particulars.claimed_amount(text, prose, labels["claimed_amount"]),
        "adjuster": parties.adjuster(text, labels["adjuster"]),
        "damages_description": particulars.damages(text, prose, labels["damages_description"]),
        "coverage_determination": determination,
        "denial_reasons": decision.denial_reasons(text, prose, labels["denial_reasons"]) if is_refused else [],
        "supporting_documents": particulars.supporting_documents(text, labels["supporting_documents"]),
    }
