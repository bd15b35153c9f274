"""Widens a search query by the other names of its terms."""

from pincite.text.folding import fold
from pincite.v1.expansion_pb2 import EquivalentTerms, ExpandQueryRequest, ExpandQueryResponse
from pincite_structurer.clinical.terminology.lexicon import lexicon_of
from pincite_structurer.packs import Packs

MOST_EQUIVALENTS = 24
"""For one term. An entry with hundreds of brand names would drown the rest of a query."""


def expand_query(request: ExpandQueryRequest, packs: Packs) -> ExpandQueryResponse:
    query = request.query
    dictionaries = {glossary.name for glossary in packs.glossaries}
    groups = []
    for mention in lexicon_of(packs).find_typed(query, dictionaries):
        typed = mention.of(query)
        if typed != mention.spelling and _is_everyday(typed, packs):
            continue
        names = {fold(name): name for term in mention.terms for name in term.spellings}
        names.pop(fold(typed), None)
        if equivalents := list(names.values())[:MOST_EQUIVALENTS]:
            groups.append(EquivalentTerms(text=typed, equivalents=equivalents))
    return ExpandQueryResponse(groups=groups)


def _is_everyday(word: str, packs: Packs) -> bool:
    """Whether, typed in another case, it is more likely a plain word: copd is COPD, cap not CAP."""
    return len(word) <= 2 or word.lower() in packs.words("terms.everyday")
