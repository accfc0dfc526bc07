"""What a contract is worth: the sum that it names as its price, fee, rent, salary or principal."""

from __future__ import annotations

import re
from dataclasses import replace

from mailroom.agents.specialists.contract.wording import Wording
from mailroom.text.found import Found
from mailroom.text.money import find_amounts
from mailroom.text.sentences import tidy

_MOST_AMOUNTS = 40
# What a sum is called, the most telling first.
_NAMES = (
    (0.9, r"(?:purchase|contract|total|aggregate) (?:\w+ )?(?:price|value|sum|consideration|fees?|compensation)"
          r"|principal (?:amount|sum)|(?:base|annual) (?:salary|rent)|merger consideration"),
    (0.8, r"(?:annual|monthly|quarterly|upfront|up-front|one-time|initial|fixed|flat|license|sponsorship|consulting"
          r"|franchise|service|management) (?:\w+ )?(?:fee|payment|retainer)s?|salary|\brent\b|retainer"),
    (0.7, r"(?:shall|will|to) (?:pay|be paid|compensate)\b"),
)  # fmt: skip
_NOT_THE_PRICE = re.compile(
    r"insur|liabilit|exceed|excess|more than|less than|greater|penalt|\blate\b|damages|reimburs|expenses|par value"
    r"|deposit|\bif\b|in the event|terminat|example|transfer|renewal|audit"
)
_RATE = re.compile(r"\)?(?: \w+\)?)?,? +(?:per|a|an|each) +(?:calendar +|contract +)?(?:annum|year|quarter|month|week|day|hour|share|unit)\b|/(?:year|month|hour)\b")


def find_price(wording: Wording) -> Found | None:
    prices = [price for amount in _amounts(wording) if (price := _as_price(wording, amount))]
    if not prices:
        return None
    best = max(prices, key=lambda price: price.strength)
    rivals = {price.value: price for price in prices if price.strength == best.strength and price.value != best.value}
    return replace(best, rivals=tuple(rivals.values())[:2])


def _amounts(wording: Wording) -> list[Found]:
    signs = [sign for sign in ("$", "€", "£", "USD", "EUR", "GBP", "RMB", "CHF", "Rs", "₹") if sign in wording.text]
    places = sorted(hit.start() for sign in signs for hit in re.finditer(re.escape(sign), wording.text))
    nearby = (find_amounts(wording.text, max(0, at - 20), at + 40) for at in places[:_MOST_AMOUNTS])
    return list({amount.start: amount for amounts in nearby for amount in amounts[:1] if amount.value > 0}.values())


def _as_price(wording: Wording, amount: Found) -> Found | None:
    clause = wording.clause_at(amount.start)
    start = max(clause.start, amount.start - 200)
    lead = " ".join(wording.low[start : amount.start].split())
    if _NOT_THE_PRICE.search(lead):
        return None
    for strength, pattern in _NAMES:
        if re.search(pattern, lead):
            rate = _RATE.match(wording.low, amount.end)
            value = tidy(wording.text[amount.start : amount.end])
            if rate:
                value += re.sub(r"^\)|^ \w+\)", "", wording.low[amount.end : rate.end()])
            quote = wording.passage(clause, strength)
            return Found(" ".join(value.split()), min(quote.start, amount.start), max(quote.end, amount.end), strength)
    return None
