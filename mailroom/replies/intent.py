"""What a mail wants, from cues in its subject and in the sender's own words."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from mailroom.manifest import Intent, Reply
from mailroom.replies.cues import ASK, CUES
from mailroom.replies.spam import spam_confidence
from mailroom.replies.when import MOVING
from mailroom.replies.wording import folded, own_words

if TYPE_CHECKING:
    from mailroom.config.settings import Settings
    from mailroom.document import Document

GRAVE: tuple[Intent, ...] = ("legal_demand", "complaint")  # A person always sees the reply to these.

_LONG_MAIL = 1500  # Characters. One cue does not speak for all of a longer mail.

# Pressing news, a dispute, a request that is being withdrawn, or a sales pitch: no routine reply fits.
_DELICATE = (
    r"\b(?:urgent|emergency|arrest|police|sheriff|served (?:me|us|with)|summons|subpoena|evict"
    r"|deadline|hearing\b(?! from)|expires|demand|lawsuit|injunction|unsubscribe|opt[- ]out"
    r"|concerned|worried|(?:have|my|our|some) (?:\w+ )?(?<!any )concerns|(?:being|been|was) (?:mis)?handled"
    r"|died|passed away|cancel|no longer|(?:not|n't) (?:need|want|wish)|(?:ending|end|terminat\w+) (?:our|your|the) "
    r"|another (?:firm|lawyer|solicitor|attorney)|settlement offer|wire instructions|bank details)"
)
_ALSO_ASKS = r"\w\?|for your (?:review|sign|approval)|" + ASK + r" (?!find|note|see|be advised|let \w+ know if|do not)"


def classify(document: Document, settings: Settings) -> Reply:
    mail = document.mail
    words = own_words(mail.body if mail else document.text)
    subject = (mail.source.subject if mail else None) or ""
    scores = _scores(folded(f"{subject}. {words}"))
    grave = any(scores[intent] >= 3 for intent in GRAVE)
    if mail and not grave and (spam := spam_confidence(document, mail, words)):
        return Reply(intent="spam", confidence=spam)
    reply = _choose(scores)
    reply.confidence = min(reply.confidence, ceiling(reply.intent, subject, words))
    return reply


def ceiling(intent: Intent, subject: str, words: str) -> float:
    """The most confidence that this reading of the mail can have, whether the rules or a model read it so."""
    text = folded(f"{subject}. {words}")
    also_asks = intent == "for_information" and re.search(_ALSO_ASKS, text)
    delicate = also_asks or len(words) > _LONG_MAIL or re.search(f"{_DELICATE}|{MOVING}", text)
    return 0.75 if delicate and intent not in GRAVE else 1.0


def _scores(text: str) -> dict[Intent, float]:
    return {intent: sum(weight for weight, cue in cues if re.search(cue, text)) for intent, cues in CUES.items()}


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
