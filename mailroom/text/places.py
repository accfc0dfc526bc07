"""States, provinces and countries, as they are named in running text."""

from __future__ import annotations

import re
from functools import cache

from mailroom.text.found import Found


def _names(listed: str) -> list[str]:
    return listed.split(", ")


US_STATES = _names(
    "Alabama, Alaska, Arizona, Arkansas, California, Colorado, Connecticut, Delaware, District of Columbia, Florida, "
    "Georgia, Hawaii, Idaho, Illinois, Indiana, Iowa, Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts, "
    "Michigan, Minnesota, Mississippi, Missouri, Montana, Nebraska, Nevada, New Hampshire, New Jersey, New Mexico, "
    "New York, North Carolina, North Dakota, Ohio, Oklahoma, Oregon, Pennsylvania, Puerto Rico, Rhode Island, "
    "South Carolina, South Dakota, Tennessee, Texas, Utah, Vermont, Virginia, Washington, West Virginia, Wisconsin, "
    "Wyoming"
)
_REGIONS = _names(
    "Alberta, British Columbia, Manitoba, New Brunswick, Newfoundland and Labrador, Nova Scotia, Ontario, "
    "Prince Edward Island, Quebec, Québec, Saskatchewan, New South Wales, Queensland, South Australia, Tasmania, "
    "Victoria, Western Australia, England and Wales, England, Wales, Scotland, Northern Ireland, Hong Kong, Macau, "
    "Dubai, Abu Dhabi, Bermuda, British Virgin Islands, Cayman Islands, Gibraltar, Guernsey, Isle of Man, Jersey, Guam"
)
COUNTRIES = _names(
    "Argentina, Australia, Austria, Bahamas, Bahrain, Bangladesh, Barbados, Belgium, Belize, Bolivia, Brazil, "
    "Bulgaria, Cambodia, Canada, Chile, China, People's Republic of China, Colombia, Costa Rica, Croatia, Cyprus, "
    "Czech Republic, Denmark, Dominican Republic, Ecuador, Egypt, Estonia, Ethiopia, Finland, France, Germany, Ghana, "
    "Greece, Guatemala, Hungary, Iceland, India, Indonesia, Ireland, Israel, Italy, Jamaica, Japan, Jordan, "
    "Kazakhstan, Kenya, Korea, South Korea, Kuwait, Latvia, Lebanon, Liberia, Liechtenstein, Lithuania, Luxembourg, "
    "Malaysia, Malta, Marshall Islands, Mauritius, Mexico, Monaco, Mongolia, Morocco, Netherlands, New Zealand, "
    "Nigeria, Norway, Oman, Pakistan, Panama, Papua New Guinea, Paraguay, Peru, Philippines, Poland, Portugal, Qatar, "
    "Romania, Russia, Russian Federation, Saudi Arabia, Serbia, Seychelles, Singapore, Slovakia, Slovenia, "
    "South Africa, Spain, Sri Lanka, Sweden, Switzerland, Taiwan, Tanzania, Thailand, Turkey, Uganda, Ukraine, "
    "United Arab Emirates, United Kingdom, United States, Uruguay, Venezuela, Vietnam, Zambia, Zimbabwe"
)
_OTHER_NAMES = {
    "prc": "People's Republic of China",
    "peoples republic of china": "People's Republic of China",
    "england & wales": "England and Wales",
    "austrian": "Austria",
    "belgian": "Belgium",
    "brazilian": "Brazil",
    "chinese": "China",
    "danish": "Denmark",
    "dutch": "Netherlands",
    "english": "England",
    "finnish": "Finland",
    "french": "France",
    "german": "Germany",
    "indian": "India",
    "irish": "Ireland",
    "israeli": "Israel",
    "italian": "Italy",
    "japanese": "Japan",
    "korean": "Korea",
    "mexican": "Mexico",
    "norwegian": "Norway",
    "scots": "Scotland",
    "scottish": "Scotland",
    "spanish": "Spain",
    "swedish": "Sweden",
    "swiss": "Switzerland",
}
_WORD = re.compile(r"[^\W\d_]+(?:['’]s|['’]S)?|[&,;.]")
_MOST_WORDS = 4


@cache
def _places() -> dict[str, str]:
    return {name.lower(): name for name in (*US_STATES, *_REGIONS, *COUNTRIES)} | _OTHER_NAMES


@cache
def _first_words() -> frozenset[str]:
    return frozenset(name.split()[0] for name in _places())


def is_place(name: str) -> bool:
    return " ".join(name.lower().replace("’", "'").split()) in _places()


def find_places(text: str, start: int = 0, end: int | None = None) -> list[Found]:
    """Each place by its usual name: "NEW YORK" is New York and "Swiss" is Switzerland. Give it a window."""
    tokens = list(_WORD.finditer(text, start, len(text) if end is None else end))
    words = [token[0].lower().replace("’", "'") for token in tokens]
    found: list[Found] = []
    for at, token in enumerate(tokens):
        if words[at] not in _first_words() or token[0].islower() or (found and token.start() < found[-1].end):
            continue
        for stop in range(min(at + _MOST_WORDS, len(words)), at, -1):
            if place := _places().get(" ".join(words[at:stop])):
                found.append(Found(place, token.start(), tokens[stop - 1].end()))
                break
    return found
