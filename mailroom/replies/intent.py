"""What a mail wants, from cues in its subject and in the sender's own words."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from mailroom.manifest import Intent, Reply
from mailroom.replies.spam import spam_confidence
from mailroom.replies.wording import folded, own_words

if TYPE_CHECKING:
    from mailroom.config.settings import Settings
    from mailroom.document import Document

GRAVE: tuple[Intent, ...] = ("legal_demand", "complaint")  # A person always sees the reply to these.

_LONG_MAIL = 1500  # Characters. One cue does not speak for all of a longer mail.
_ASK = r"(?:(?:could|can|would|will) you|please|kindly|grateful if you|(?:like|need) you to)"
_WISH = r"(?:(?:could|can|shall|may|might) (?:we|i)|(?:like|love|want|hoping|hope|need|possible|wish|keen) to|let's)"
_MEETING = r"(?:meeting|call|appointment|consultation|catch-up|video ?conference|chat|time to (?:meet|talk|speak))"
_PAPER = (
    r"(?:cop(?:y|ies)|documents?|files?|agreements?|contracts?|records?|leases?|deeds?|invoices?|statements?|drafts?"
    r"|letters?|forms?|reports?|certificates?|minutes|transcripts?|paperwork|polic(?:y|ies)|versions?|pdf|exhibits?)\b"
)
_NEAR = r"[^.?!]{0,50}?"

# Pressing news, or a request that is being withdrawn: no routine reply fits, whatever the intent.
_DELICATE = (
    r"\b(?:urgent|emergency|arrest|police|sheriff|served (?:me|us|with)|summons|subpoena|evict"
    r"|deadline|hearing\b(?! from)|expires"
    r"|died|passed away|cancel|no longer|(?:not|n't) (?:need|want|wish)|(?:ending|end|terminat\w+) (?:our|your|the) "
    r"|another (?:firm|lawyer|solicitor|attorney)|settlement offer|wire instructions|bank details)"
)

_ALSO_ASKS = r"\w\?|for your (?:review|sign|approval)|" + _ASK + r" (?!find|note|see|be advised|let \w+ know if|do not)"

# A cue of 3 says the intent outright; lesser ones need company.
_CUES: dict[Intent, list[tuple[float, str]]] = {
    "legal_demand": [
        (3, r"cease and desist|(?:hereby|we|i|clients?) (?:\w+ )?demands? (?:that|pay|immediate|the|a |full|you|\$)"),
        (
            3,
            r"letter (?:before (?:action|claim)|of (?:demand|claim))|(?:final|formal) demand|demand (?:for pay|letter)",
        ),
        (3, r"notice of (?:default|breach|termination|claim)|litigation hold|preserve all|you are hereby|demand is"),
        (3, r"(?:take|taking|commence|pursue|initiate|begin|start|issue|bring|face) (?:\w+ ){0,2}(?:legal|court) "),
        (
            3,
            r"(?:will|shall|intend to|going to) (?:sue|file (?:suit|a lawsuit))"
            r"|see you in court|(?:commence|issue) proc",
        ),
        (1.5, r"legal (?:action|proceedings)|subpoena|summons|infring|(?:in|material) breach|malpractice|negligen"),
        (1, r"(?:all|its|our|their) (?:\w+ )?(?:rights|remedies) (?:and|are)|without further notice|failing which"),
        (1, r"(?:pay|remit|cure|comply)" + _NEAR + r"within \S+ (?:\S+ ){0,2}days|past due|unless (?:you|payment)"),
    ],
    "complaint": [
        (3, r"(?:formal|my|this|a) complaint (?:about|regarding)|formal complaint|to complain|^(?:re: )?complaint\b"),
        (
            3,
            r"unacceptable|not acceptable|dissatisf|unhappy|not (?:at all )?(?:happy"
            r"|satisfied)|appall|disgrace|outrage",
        ),
        (3, r"disappoint|frustrat|furious|fed up|overcharg|(?:charged|billed) (?:me |us )?twice|unprofessional"),
        (3, r"(?:poor|terrible|awful|bad|shoddy) (?:service|work|advice|communication)|not good enough|ombudsman"),
        (2, r"(?:nobody|no one|no-one) (?:has |ever )?(?:\w+ )?(?:call|return|answer|repl|respond|told)|refund"),
        (1.5, r"(?:third|fourth|fifth) time|(?:been|was|were) ignored|your (?:mistake|error|failure)|upset|angry"),
        (1.5, r"you (?:have )?(?:missed|failed|lost|never)|expect an? (?:explanation|apology)|another (?:firm|lawyer)"),
    ],
    "meeting_request": [
        (3, _WISH + r" (?:\w+ ){0,2}(?:meet|speak|talk|get together|come in|sit down|catch up)\b"),
        (
            3,
            f"(?:{_ASK}|{_WISH}){_NEAR}"
            + r"(?:schedule|arrange|set up|book|have|find|organi[sz]e) (?:\S+ ){0,4}"
            + _MEETING,
        ),
        (
            3,
            r"(?:request(?:ing)?(?: for)?|(?:would|'d) like|time for|free for|available for) an? (?:\S+ ){0,2}"
            + _MEETING,
        ),
        (3, _MEETING + r" request|(?:are|would|will) you (?:be )?(?:free|available)|your availability|reschedul"),
        (
            2,
            r"(?:what|which) (?:times?|days?|dates?)"
            + _NEAR
            + r"(?:suit|work|convenient)|(?:suggest|propose)"
            + _NEAR
            + "time",
        ),
        (2, r"(?:day|morning|afternoon|[ap]\.?m\.?|:\d\d)\b" + _NEAR + r"(?:works? for|suits?|look for) (?:you|me|us)"),
        (3, r"do you have (?:\S+ ){1,6}to (?:meet|talk|speak|chat)"),
        (0.5, r"\b" + _MEETING + r"\b"),
    ],
    "document_request": [
        (3, _ASK + r" (?:\w+ ){0,2}(?:re-?send|send|forward|provide|e-?mail|share|supply|fax)\b" + _NEAR + _PAPER),
        (
            3,
            r"(?:need|request(?:ing)?|like|(?:have|get|obtain)) (?:for )?(?:an? |the "
            r"|another )?(?:\w+ )?cop(?:y|ies) of",
        ),
        (3, r"(?:documents?|records?|copy) request|request for (?:\w+ )?(?:documents|records|copies)"),
        (2, r"(?:(?:may|can|could) (?:i|we) (?:have|get)|(?:i|we) (?:still )?need (?:the|my|our))" + _NEAR + _PAPER),
    ],
    "status_request": [
        (
            3,
            r"(?:any|for an|(?:me|us) an|have an|get an) (?:\w+ )?update|any (?:news|progress|word)\b|update (?:me|us)",
        ),
        (3, r"(?:what(?:'s| is)|know|about|on|check|checking) the (?:\w+ )?(?:status|progress)|status request"),
        (3, r"where (?:do |does )?(?:we|things|it|(?:my|our|the) \w+) stands?|where are we\b|how is (?:my|our) \w+"),
        (
            2,
            r"(?:has|have) (?:the|my|our|it|you)\b"
            + _NEAR
            + r"(?:been \w+ed|heard|yet)|when (?:can|should) (?:i|we) expect",
        ),
        (1, r"following up|checking in|(?:haven't|have not) heard|\bstatus\b"),
    ],
    "inquiry": [
        (
            3,
            r"do(?:es)? (?:you|your firm) (?:\w+ )?(?:handle|offer|take|do|accept|advise|represent|charge|practi[cs]e)",
        ),
        (3, r"(?:what (?:are|is)|about) your (?:\w+ )?(?:fees?|rates?|hours|charges)|how much (?:do|would|does|will)"),
        (
            3,
            r"(?:looking for|need|seeking) (?:an? |some )?(?:\w+ )?(?:lawyer|attorney|solicitor|advice|representation)",
        ),
        (2, r"\b[ie]nquir(?:y|e|ing)|(?:a|quick|few|some) questions?\b|wonder(?:ing)? (?:if|whether)|like to know"),
        (1, r"(?:could|can) you (?:\w+ )?(?:tell|explain|advise|help|confirm)|please (?:advise|explain|confirm)"),
        (1, r"\w\?(?:\s|$)"),
    ],
    "for_information": [
        (
            3,
            r"\bfyi\b|for your (?:information|records?|files?|reference)|no (?:action|reply"
            r"|response) (?:is )?(?:need|req)",
        ),
        (
            2.6,
            r"please find|(?:attached|enclosed) (?:is|are|please|you)|(?:i|we)(?: have| am"
            r"| are|'ve|'m)? (?:attach|enclos)",
        ),
        (2, r"to (?:let you know|inform you)|please (?:note|be advised)|heads[- ]up|(?:my|our) new \w+"),
    ],
}


def classify(document: Document, settings: Settings) -> Reply:
    mail = document.mail
    words = own_words(mail.body if mail else document.text)
    subject = (mail.source.subject if mail else None) or ""
    text = folded(f"{subject}. {words}")
    scores = _scores(text)
    grave = any(scores[intent] >= 3 for intent in GRAVE)
    if mail and not grave and (spam := spam_confidence(document, mail, words)):
        return Reply(intent="spam", confidence=spam)
    reply = _choose(scores)
    also_asks = reply.intent == "for_information" and re.search(_ALSO_ASKS, text)
    if not grave and (also_asks or len(words) > _LONG_MAIL or re.search(_DELICATE, text)):
        reply.confidence = min(reply.confidence, 0.75)
    return reply


def _scores(text: str) -> dict[Intent, float]:
    return {intent: sum(weight for weight, cue in cues if re.search(cue, text)) for intent, cues in _CUES.items()}


def _choose(scores: dict[Intent, float]) -> Reply:
    for intent in GRAVE:  # A complaint that also asks for a meeting is a complaint.
        if scores[intent] >= 2.5:
            return Reply(intent=intent, confidence=_confidence(scores[intent], 0))
    requests = {i: score for i, score in scores.items() if i not in ("inquiry", "for_information") and score >= 3}
    if requests:  # Any request is also a question, and often comes with news.
        scores = {i: score / 3 if i in ("inquiry", "for_information") else score for i, score in scores.items()}
    (intent, best), (_, second) = sorted(scores.items(), key=lambda item: -item[1])[:2]
    if best < 1:
        return Reply(intent="for_information", confidence=0.5)
    confidence = _confidence(best, second)
    if any(scores[grave] >= 1.5 for grave in GRAVE):
        confidence = min(confidence, 0.7)
    return Reply(intent=intent, confidence=confidence)


def _confidence(best: float, second: float) -> float:
    """An outright cue that nothing rivals gives 0.86; a close rival or a weak cue stays under 0.8."""
    return round(min(0.97, 0.5 + 0.12 * min(best, 4) - 0.25 * (second / best) ** 2), 2)
