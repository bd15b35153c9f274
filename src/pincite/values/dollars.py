"""Works out which dollar a text means by a bare `$`."""

import re
from collections import Counter
from functools import cache

from pincite.text.lexicon import Lexicon, default_lexicon

_COUNTRIES = {
    "USD": r"u\.? ?s\.?|united states(?: of america)?|american",
    "SGD": "(?:republic of )?singapore(?:an)?",
    "CAD": "canad(?:a|ian)",
    "AUD": "(?:commonwealth of )?australian?",
    "NZD": "new zealand",
    "HKD": "hong kong",
    "TWD": "(?:new )?taiwan",
}
_CHINESE = {"USD": "美[元金]", "SGD": "新加坡元|新币", "CAD": "加元", "AUD": "澳元"}
_CHINESE |= {"NZD": "新西兰元", "HKD": "港[元币]", "TWD": "新台币"}
# "All sums are in Singapore dollars", or '"$" means the lawful currency of Canada'.
_DEFINED = re.compile(
    r"(?:\b(?:in|means?|to|be) |currency(?: is|:) |[为指以:]|\()(?:the )?(?:lawful |legal )?(?:"
    + "|".join(
        rf"(?P<{code}>(?:{country}) (?:dollars?|currency|funds)\b"
        rf"|(?:currency|money|tender|dollars) of (?:the )?(?:{country})(?![a-z])"
        rf"|(?:{code.lower()}|{_CHINESE[code]})(?! ?[$0-9(]|[a-z]| (?:format|file|drawing)))"
        for code, country in _COUNTRIES.items()
    )
    + ")"
)


def bare_dollar(folded: str) -> str:
    """The dollar that a text defines. Else USD, unless it is set where the dollar is another."""
    defined = {match.lastgroup for match in _DEFINED.finditer(folded)}
    if len(defined) == 1:
        return defined.pop() or ""
    places = _places().tag(folded)
    counts = Counter({name: len(places.of(name)) for name in _places().concepts})
    abroad = counts.pop("place.other_dollar")
    return "USD" if not abroad or counts.total() > abroad else ""


@cache
def _places() -> Lexicon:
    concepts = default_lexicon().concepts
    return Lexicon({n: concepts[n] for n in ("place.us", "place.us_state", "place.other_dollar")})
