"""A contract's family: from its title where that tells, else from the words of its opening."""

from __future__ import annotations

from mailroom.agents.specialists.contract.title import find_title, instruments_named

# A title that names two families belongs to the earlier, narrower one: a "License and Hosting Agreement" is hosting.
_TITLE_CUES = (
    ("co_branding", ("co brand", "cobrand")),
    ("joint_venture", ("joint venture", "joint filing")),
    ("strategic_alliance", ("alliance", "strategic partner")),
    ("other", ("employment", "merger", "separation", "severance", "settlement")),
    (
        "non_compete_no_solicit",
        ("non compet", "noncompet", "not to compete", "non solicit", "nonsolicit", "no solicit"),
    ),
    ("endorsement", ("endorse", "ambassador", "spokes", "influencer")),
    ("sponsorship", ("sponsor", "naming rights")),
    ("affiliate", ("affiliat",)),
    ("outsourcing", ("outsourcing",)),
    ("hosting", ("hosting", "colocation")),
    ("maintenance", ("maintenance",)),
    ("transportation", ("transport", "freight", "carriage", "carrier", "shipping", "haulage", "trucking")),
    ("manufacturing", ("manufactur",)),
    ("development", ("development",)),
    ("franchise", ("franchis",)),
    ("promotion", ("promotion", "copromotion")),
    ("ip", ("intellectual property", "ip ", "patent assignment", "trademark assignment", "copyright assignment")),
    ("agency", ("agency", "agent ", "sales representative")),
    ("collaboration", ("collaborat", "cooperation", "co operation", "teaming")),
    ("consulting", ("consult", "independent contractor", "advisor ")),
    ("reseller", ("resell", "resale")),
    ("supply", ("supply",)),
    ("distributor", ("distributor", "dealership")),
    ("license", ("licens", "licenc", "sublicens")),
    ("marketing", ("marketing", "remarketing", "advertising")),
    ("distributor", ("distribution", "dealer ")),
    ("service", ("servic", "statement of work")),
    ("maintenance", ("support ",)),
    ("supply", ("supplier", "vendor")),
)
# A title made of these alone says nothing of the subject.
_EMPTY_WORDS = (
    "agreement contract amendment addendum rider amended restated and of to the no form master general terms "
    "conditions letter first second third fourth fifth memorandum understanding framework commercial business"
)
# What the parties are called, and what they do, where the title is silent.
_BODY_CUES = {
    "other": ("employee", "tenant", "landlord", "borrower", "lender", "receiving party", "shares"),
    "affiliate": ("affiliate program",),
    "agency": ("the agent",),
    "co_branding": ("co-brand",),
    "collaboration": ("collaborat",),
    "consulting": ("consultant",),
    "development": ("developer",),
    "distributor": ("distributor",),
    "endorsement": ("endorse",),
    "franchise": ("franchis",),
    "hosting": ("hosting",),
    "joint_venture": ("joint venture", "joint filing", "jointly"),
    "license": ("licensee", "licensor"),
    "maintenance": ("maintenance",),
    "manufacturing": ("manufacturer",),
    "marketing": ("marketing",),
    "non_compete_no_solicit": ("compete", "solicit"),
    "outsourcing": ("outsourc",),
    "promotion": ("promotion",),
    "reseller": ("reseller",),
    "service": ("service provider", "the services"),
    "sponsorship": ("sponsor",),
    "strategic_alliance": ("alliance",),
    "supply": ("supplier", "supply"),
    "transportation": ("shipper", "carrier"),
}
_OPENING = 8000
_FEWEST_CUES = 3


def find_family(text: str) -> str:
    title = find_title(text)
    if title and (named := _named_by(title.value)):
        return named
    if title and title.strength > 0.6 and not _is_empty(title.value):
        return "other"
    for name in instruments_named(text):
        if named := _named_by(name):
            return named
    opening = text[:_OPENING].lower()
    counts = {family: sum(map(opening.count, cues)) for family, cues in _BODY_CUES.items()}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] >= _FEWEST_CUES else "other"


def _words(title: str) -> list[str]:
    return "".join(c if c.isalpha() else " " for c in title.lower()).split()


def _named_by(title: str) -> str | None:
    words = f" {' '.join(_words(title))} "
    return next((family for family, cues in _TITLE_CUES if any(f" {cue}" in words for cue in cues)), None)


def _is_empty(title: str) -> bool:
    return set(_words(title)) <= set(_EMPTY_WORDS.split())
