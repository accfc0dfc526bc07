"""Rebuilds the intent weights from intents.txt: `python -m tests.replies.learn_intents`.

It then scores them on intents_unseen.txt, which they must never be learned from or tuned to.
"""

import math
import random
from collections import Counter
from pathlib import Path

from mailroom.replies.features import INTENTS, WEIGHTS_FILE, features, odds, read_sentences
from mailroom.replies.intent import GRAVE
from tests.replies.test_intent import intent_of

ROUNDS, RATE = 20, 1.2
FEWEST_MAILS = 3  # A rarer word, such as a name, gets no weight.
HIDDEN = 0.25  # The share of a mail's features left out each time, so that no single word carries it.
HEADING = f"# Version 1. Written by tests/replies/learn_intents.py. Columns: feature {' '.join(INTENTS)}\n"


def examples(name):
    for line in Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            intent = line.strip("[]")
        elif line and not line.startswith("#"):
            subject, _, words = line.rpartition("|")
            yield intent, subject, words


def varied(mails, dice):
    """Each mail as written, and again among small talk or, if it is grave, beside a routine request."""
    background = [sentences for intent, sentences in mails if intent == "background"]
    routine = [sentences for intent, sentences in mails if intent not in (*GRAVE, "background")]
    for intent, sentences in mails:
        if intent != "background":
            yield intent, sorted(features(sentences))
            added = dice.sample(background, dice.choice((1, 1, 2, 3, 6)))
            if intent in GRAVE and dice.random() < 0.5:
                added[0] = dice.choice(routine)
            yield intent, sorted(features([sentence for part in (sentences, *added) for sentence in part]))


def learn(mails):
    """Logistic regression by seeded gradient descent."""
    counts = Counter(feature for _, sentences in mails for feature in features(sentences))
    weights = {feature: [0.0] * len(INTENTS) for feature in sorted(counts) if counts[feature] >= FEWEST_MAILS}
    dice = random.Random(0)
    for _ in range(ROUNDS):
        lessons = list(varied(mails, dice))
        dice.shuffle(lessons)
        for intent, found in lessons:
            shown = {feature for feature in found if feature in ("@asks", "@tells") or dice.random() > HIDDEN}
            chances = odds(shown, weights)
            steps = [RATE * ((each == intent) - chances[each]) / math.sqrt(len(shown)) for each in INTENTS]
            for feature in shown & weights.keys():
                weights[feature] = [weight + step for weight, step in zip(weights[feature], steps, strict=True)]
    return {feature: [round(weight) for weight in row] for feature, row in weights.items()}


def score(mails):
    read = [(intent, intent_of(words, Subject=subject or None)) for intent, subject, words in mails]
    routine = [(intent, reply) for intent, reply in read if intent not in GRAVE]
    grave = [reply for intent, reply in read if intent in GRAVE]
    sure = [reply.intent == intent for intent, reply in routine if reply.confidence >= 0.8]
    held = sum(reply.intent in GRAVE or reply.confidence < 0.8 for reply in grave)
    return (
        f"Right: {sum(reply.intent == intent for intent, reply in read)} of {len(read)}. "
        f"Of {len(routine)} routine mails, {len(sure)} scored 0.8 or more, and {sum(sure)} of those were right. "
        f"Held for a person: {held} of {len(grave)} complaints and demands."
    )


if __name__ == "__main__":
    weights = learn([(intent, read_sentences(subject, words)) for intent, subject, words in examples("intents.txt")])
    rows = (f"{feature} {' '.join(map(str, row))}\n" for feature, row in weights.items() if any(row))
    WEIGHTS_FILE.write_text(HEADING + "".join(rows), encoding="utf-8")
    print(score(examples("intents_unseen.txt")))
