# Document types, their fields, the agents and every threshold. See docs/document-types.md.
# This file is laid over the shipped defaults, so it may hold only what differs. Restart after a change.
version: 1

thresholds:
  sort: 0.95                      # A type less sure than this goes to review.
  extraction: 0.70                # So do fields less sure than this.
  model_retry: 0.70               # A model less sure than this is asked once more.
  model_disagreement: 0.70        # A model this sure of another type than the rules' sends it to review.
  reply: 0.80                     # A draft this sure is approved without a person.
  spam: 0.95                      # Mail this sure to be spam is filed under the matter `spam`.
  pdf_direct_chars_per_page: 100  # A page with less clean text than this may be a scan.

# What each finding does: flag_blocking sends the document to review, flag_minor only marks it, off skips the check.
checks:
  words_vs_digits: flag_minor
  date_order: flag_blocking
  itemised_total: flag_blocking
  unfilled_blank: flag_minor

# transfer_forms:
#   weight_tolerance: 0.02
#   synonyms:
#     container: [tote]

# Each agent may differ from `llm:` in mailroom.yaml. See docs/models.md.
agents: {}

# A field's kind is text (the default), list, date or number. Its labels are what the value appears under.
types:
  contract:
    description: An agreement between parties, or an amendment to one.
    cues: [agreement, whereas, now therefore, governing law, in witness whereof]
    subtypes: [affiliate, agency, co_branding, collaboration, consulting, development, distributor, endorsement,
      franchise, hosting, ip, joint_venture, license, maintenance, manufacturing, marketing, non_compete_no_solicit,
      outsourcing, promotion, reseller, service, sponsorship, strategic_alliance, supply, transportation, other]
    fields:
      document_name: {key: true}
      parties: {kind: list, key: true}
      effective_date: {kind: date, labels: [effective date]}
      term_length: {}
      termination_clauses: {kind: list}
      governing_law: {labels: [governing law]}
      key_obligations: {kind: list}
      contract_value: {labels: [contract value, contract price]}
      renewal_terms: {}

  corporate_record:
    description: An entity's own governance record, such as bylaws, articles, minutes or a resolution.
    cues: [bylaws, articles of incorporation, minutes, resolved, board of directors, quorum]
    fields:
      entity_name: {key: true, labels: [entity name, corporation name]}
      record_type: {key: true, choices: [bylaws, resolution, minutes, formation]}
      effective_date: {kind: date, labels: [effective date]}
      key_provisions: {kind: list}
      signatories: {kind: list}
      jurisdiction: {labels: [jurisdiction]}
      filing_number: {labels: [file number, filing number]}

  due_diligence:
    description: A report, memo or checklist that investigates a company or project before a deal.
    cues: [due diligence, red flags, key findings, data room]
    fields:
      target_entity: {key: true, labels: [target, target company]}
      diligence_type: {choices: [financial, legal, operational, technical, commercial]}
      material_findings: {kind: list}
      risk_flags: {kind: list}
      outstanding_items: {kind: list}
      document_date: {kind: date, labels: [date, report date]}
      prepared_by: {labels: [prepared by, author]}

  correspondence:
    description: A letter, email, memo, notice or demand, even one about a contract or a claim.
    cues: [dear, sincerely, regards, yours truly]
    fields:
      sender: {key: true, labels: [from]}
      recipient: {key: true, labels: [to]}
      additional_recipients: {kind: list, labels: [cc]}
      communication_type: {choices: [letter, email, memo, notice, demand]}
      communication_date: {kind: date, key: true, labels: [date]}
      key_points: {kind: list}
      demand_amount: {kind: number}
      action_items: {kind: list}
      urgency: {choices: [routine, time-sensitive, urgent, critical]}
      referenced_communications: {kind: list}

  compliance_filing:
    description: A report or return made to a regulator, such as a 10-K, 8-K or Form 990.
    cues: [securities and exchange commission, commission file number, internal revenue service, omb no]
    fields:
      filing_type: {key: true, choices: [10-K, 10-Q, 8-K, "990"]}
      regulatory_body: {key: true, choices: [SEC, IRS]}
      filing_date: {kind: date, labels: [filing date]}
      due_date: {kind: date, labels: [due date]}
      entity_name: {key: true}
      key_requirements: {kind: list}
      status: {choices: [draft, filed, pending, overdue]}
      reference_number: {labels: [reference number]}

  court_opinion:
    description: A court's opinion, judgment or order; not a party's brief or complaint.
    cues: [opinion, plaintiff, defendant, appellant, so ordered, we affirm]
    fields:
      case_name: {key: true}
      court: {key: true}
      date_decided: {kind: date}
      docket_number: {}
      opinion_type: {choices: [published, memorandum, per curiam, order]}
      parties: {kind: list}
      holding: {}
      legal_issues: {kind: list}
      outcome: {choices: [affirmed, reversed, remanded, granted, denied]}
      citations: {kind: list}
      authored_by: {}

  insurance_claim:
    description: A claim form, first notice of loss, adjuster's report or coverage decision.
    cues: [claim number, policy number, date of loss, adjuster, notice of loss]
    fields:
      claim_number: {labels: [claim number]}
      policy_number: {key: true, labels: [policy number]}
      insurer: {labels: [insurer]}
      insured_party: {key: true, labels: [insured]}
      claim_type: {choices: [auto, property, liability, health, life, workers_comp, other]}
      date_of_loss: {kind: date, key: true, labels: [date of loss]}
      date_filed: {kind: date, labels: [date filed]}
      claimed_amount: {kind: number, labels: [claimed amount]}
      adjuster: {labels: [adjuster]}
      damages_description: {labels: [description of loss]}
      coverage_determination: {choices: [approved, denied, partial, pending]}
      denial_reasons: {kind: list}
      supporting_documents: {kind: list, labels: [attachments]}

  transfer_form:
    description: A table of containers, units and weights that travels with regulated goods.
    fields:
      form_id: {}
      vendor: {}
      product: {}
      lot: {}
      row_count: {kind: number}
      unit_sum: {kind: number}
      printed_units_subtotal: {kind: number}
      printed_units_total: {kind: number}

  other:
    description: None of these, such as an invoice, résumé, paper or manual.
