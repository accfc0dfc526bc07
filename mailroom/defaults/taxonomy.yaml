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
  quote_not_found: flag_blocking
  unsupported_value: flag_blocking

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
      document_name: {key: true, description: The agreement's title.}
      parties: {kind: list, key: true, description: The full name of each party.}
      effective_date: {kind: date, description: When it takes effect., labels: [effective date]}
      term_length: {description: How long the initial term runs.}
      termination_clauses: {kind: list, description: Each way in which a party may end it.}
      governing_law: {description: The state or country whose law governs., labels: [governing law]}
      key_obligations: {kind: list, description: The few main things that each party must do.}
      contract_value: {description: The price or total fees., labels: [contract value, contract price]}
      renewal_terms: {description: How it renews or is extended.}

  corporate_record:
    description: An entity's own governance record, such as bylaws, articles, minutes or a resolution.
    cues: [bylaws, articles of incorporation, minutes, resolved, board of directors, quorum]
    fields:
      entity_name: {key: true, description: The entity whose record this is., labels: [entity name, corporation name]}
      record_type:
        key: true
        description: The kind of record.
        choices: [bylaws, resolution, minutes, formation, operating agreement, dissolution, merger, good standing,
          stock certificate]
      effective_date: {kind: date, description: When it was adopted or the meeting held., labels: [effective date]}
      key_provisions: {kind: list, description: The few main provisions or decisions.}
      signatories: {kind: list, description: The people who signed.}
      jurisdiction: {description: The state or country of formation., labels: [jurisdiction]}
      filing_number: {description: The registry's number., labels: [file number, filing number]}

  due_diligence:
    description: A report, memo or checklist that investigates a company or project before a deal.
    cues: [due diligence, red flags, key findings, data room]
    fields:
      target_entity:
        key: true
        description: The company or project under review, not the client.
        labels: [target company, target entity, target name, target business, target firm, target, subject name,
          subject company, subject entity, company reviewed]
      diligence_type:
        description: The review's main subject.
        choices: [financial, legal, operational, technical, commercial, tax, environmental, compliance]
      material_findings: {kind: list, description: The few findings that bear most on the deal.}
      risk_flags: {kind: list, description: The gravest risks that it raises.}
      outstanding_items: {kind: list, description: Documents and answers that are still awaited.}
      document_date:
        kind: date
        description: The date of the report itself.
        labels: [report date, date of report, date, dated, date prepared, date issued, issue date, date of issue,
          review date, date of review, assessment date, analysis date, request date, prepared on, prepared, issued,
          submitted, published, generated, as of, last updated, last modified, delivered, completed, completed on,
          created, timestamp]
      prepared_by:
        description: The firm or person who wrote it.
        labels: [prepared by, report prepared by, author, authors, from, conducted by, performed by, assessed by,
          compiled by, submitted by, completed by, written by, analyst, lead analyst, investigator, researcher,
          assessor, auditor, lead reviewer, reviewer, requesting firm, reviewed by, produced by, agent]

  correspondence:
    description: A letter, email, memo, notice or demand, even one about a contract or a claim.
    cues: [dear, sincerely, regards, yours truly]
    fields:
      sender: {key: true, description: "Who wrote it; for mail, Name <address>.", labels: [from, sender]}
      recipient: {key: true, description: "The first addressee; for mail, Name <address>.", labels: [to, recipient, memorandum for]}
      additional_recipients: {kind: list, description: Other addressees and copies., labels: [cc, copy to, copies to]}
      communication_type: {description: Its form; any mail is an email., choices: [letter, email, memo, notice, demand]}
      communication_date:
        kind: date
        key: true
        description: When it was written or sent.
        labels: [date, dated, sent, date sent, notice date, date of notice, date of this notice, letter date,
          date of letter, date of this letter, date issued, issue date]
      key_points: {kind: list, description: "The few main things that the writer says, not those of quoted mail."}
      demand_amount:
        kind: number
        description: The total that the writer asks to be paid.
        labels: [total demand, demand amount, amount demanded, total amount due, total due, total now due, total owed,
          total amount owed, total outstanding, amount due, balance due, amount owed, outstanding balance]
      action_items: {kind: list, description: "What the reader is asked to do, each with its time limit."}
      urgency: {description: How soon it needs attention., choices: [routine, time-sensitive, urgent, critical]}
      referenced_communications: {kind: list, description: "Earlier letters, mails and calls that it refers to."}

  compliance_filing:
    description: A report or return made to a regulator, such as a 10-K, 8-K or Form 990.
    cues: [securities and exchange commission, commission file number, internal revenue service, omb no]
    fields:
      filing_type: {key: true, description: The form's number or name., choices: [10-K, 10-Q, 8-K, "990"]}
      regulatory_body: {key: true, description: The regulator that receives it., choices: [SEC, IRS]}
      filing_date: {kind: date, description: When it was signed or filed., labels: [filing date]}
      due_date: {kind: date, description: When it is due., labels: [due date]}
      entity_name: {key: true, description: The entity that files it.}
      key_requirements: {kind: list, description: The rules that it answers and the main things that it reports.}
      status: {description: Where the filing stands., choices: [draft, filed, pending, overdue]}
      reference_number: {description: The regulator's file number., labels: [reference number]}

  court_opinion:
    description: A court's opinion, judgment or order; not a party's brief or complaint.
    cues: [opinion, plaintiff, defendant, appellant, so ordered, we affirm]
    fields:
      case_name: {key: true, description: "The short caption, such as A v. B."}
      court: {key: true, description: "The court that decided, not the one below."}
      date_decided: {kind: date, description: When it was decided or filed.}
      docket_number: {description: This court's case number.}
      opinion_type:
        description: The kind of decision.
        choices: [published, unpublished, memorandum, per curiam, order, report and recommendation]
      parties: {kind: list, description: The name of each party.}
      holding: {description: "What the court decided, in its own sentence."}
      legal_issues: {kind: list, description: The questions before the court.}
      outcome:
        description: The disposition.
        choices: [affirmed, reversed, remanded, granted, denied, vacated, dismissed, affirmed in part, granted in part]
      citations: {kind: list, description: The main authorities cited.}
      authored_by: {description: The judge who wrote it.}

  insurance_claim:
    description: A claim form, first notice of loss, adjuster's report or coverage decision.
    cues: [claim number, policy number, date of loss, adjuster, notice of loss]
    fields:
      claim_number:
        description: The insurer's number for the claim.
        labels: [claim number, claim reference number, claim reference, claim ref, insurer claim number,
          carrier claim number, our claim number, your claim number, claim file number, claim, your file number]
      policy_number:
        key: true
        description: The policy's or member's number.
        labels: [policy number, insurance policy number, your policy number, policy certificate number,
          policy reference, policy, certificate number, member number, membership number, insured id number,
          insured i.d. number, insured id, subscriber number, insurance number, open cover number, cover note number]
      insurer:
        description: The insurance company, not the agent or broker.
        labels: [insurer, insurer name, name of insurer, insurance company, insurance company name,
          name of insurance company, insurance carrier, carrier, carrier name, insurance provider, underwriter,
          underwriters, underwritten by, underwriting company, payer, payer name, insurance plan name,
          insurance plan name or program name]
      insured_party:
        key: true
        description: The policyholder.
        labels: [named insured, name of insured, name of the insured, insured name, insured full name, insured party,
          insured person, insured, our insured, your insured, policyholder name, policy holder name,
          name of policyholder, name of policy holder, name of the policyholder, policyholder, policy holder,
          policy owner, life assured, assured, name of deceased, deceased name, member name, subscriber name,
          subscriber, member, holder]
      claim_type:
        description: The line of insurance.
        labels: [claim type, type of claim, line of business, policy type, type of policy, coverage type, loss type,
          type of loss]
        choices: [auto, property, liability, health, life, workers_comp, other]
      date_of_loss:
        kind: date
        key: true
        description: When the loss, accident or treatment happened.
        labels: [date of loss, loss date, date of loss and time, date and time of loss, date time of loss, dol, d.o.l,
          date of accident, accident date, date and time of accident, date time of accident, date of the accident,
          date of incident, incident date, date and time of incident, date time of incident, date of the incident,
          incident date time, incident date and time, date of occurrence, occurrence date, date of event, event date,
          date of casualty, date disability began, date discovered, date of damage, date of theft, date of injury,
          injury date, date of death, date of service, service date, date of admission, admission date,
          date of treatment, treatment date, date of visit]
      date_filed:
        kind: date
        description: When the claim was made or reported.
        labels: [date filed, filing date, filed on, date of claim, claim date, date submitted, submission date,
          date of submission, submitted on, date reported, reported date, reported on, date of notice, date received]
      claimed_amount:
        kind: number
        description: The total claimed or estimated, not a limit or deductible.
        labels: [total amount claimed, total claimed amount, total claim amount, total claimed, total claim,
          net amount claimed, amount claimed, claimed amount, claim amount, amount of claim, amount requested,
          requested amount, estimated claim amount, total estimated loss, total estimated damage,
          total estimated damages, total estimated cost, total estimated repair, total estimated repair cost,
          total repair cost, total estimate, total damages, estimated damage, estimated damages,
          estimated damage amount, estimated loss, estimated loss amount, estimated amount of loss, amount of loss,
          loss amount, estimate amount, estimated amount, estimated repair cost, estimated cost of repairs,
          estimated cost, repair estimate, damage estimate, repair cost, initial estimate, estimated value,
          total charge, total charges, total billed, amount billed, billed amount, total loss, grand total,
          total amount, total cost, replacement cost value, benefit amount, quantum of loss, invoice total, total,
          estimate, amount]
      adjuster:
        description: The person who handles the claim for the insurer.
        labels: [adjuster, adjuster name, name of adjuster, claims adjuster, claim adjuster, assigned adjuster,
          field adjuster, loss adjuster, adjustor, claims examiner, examiner, claim handler, claims handler,
          claim representative, claims representative, surveyor, assessor]
      damages_description:
        description: What happened and what was harmed.
        labels: [description of loss, description of loss and damage, loss description, description of accident,
          accident description, description of incident, incident description, description of damage,
          description of damages, damage description, description of injury, describe damage, describe what happened,
          what happened, how did the injury occur, how did the accident happen, details of loss, summary of loss,
          circumstances, description, narrative, cause of loss, nature of injury, diagnosis, damages, cause of death]
      coverage_determination:
        description: The insurer's decision, if the document states one.
        labels: [coverage determination, coverage decision, claim decision, determination, decision, claim status,
          status]
        choices: [approved, denied, partial, pending]
      denial_reasons:
        kind: list
        description: Why all or part was refused.
        labels: [reason for denial, reasons for denial, denial reason, denial reasons, basis for denial,
          reason for rejection]
      supporting_documents:
        kind: list
        description: What is attached or enclosed.
        labels: [supporting documents, supporting documentation, documents attached, attached documents,
          documents submitted, documents enclosed, attachments, enclosures, enclosure, encl]

  transfer_form:
    description: A table of containers, units and weights that travels with regulated goods.
    fields:
      form_id: {description: The form's own number., labels: [form number]}
      vendor: {description: Who sent the goods., labels: [vendor, supplier]}
      product: {description: What the goods are., labels: [product]}
      lot: {description: The lot or batch., labels: [lot, lot number]}
      row_count: {kind: number, description: How many rows the table has.}
      unit_sum: {kind: number, description: The rows' units added up.}
      printed_units_subtotal: {kind: number, description: The subtotal of units as printed.}
      printed_units_total: {kind: number, description: The total of units as printed.}

  other:
    description: None of these, such as an invoice, résumé, paper or manual.
