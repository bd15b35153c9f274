"""Checks a filter's deal terms against the packs, so that a misspelt one is no empty result."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from pincite.analysis.deal_terms import TermCondition, answer_named, conditions_of
from pincite.text.folding import fold
from pincite.v1.amendments_pb2 import GetChoicesRequest
from pincite.v1.review_pb2 import DealTermChoice
from pincite.values.typed import read_typed
from pincite_gateway.jobs.validation import LANGUAGES, invalid
from pincite_gateway.storage.peers import Peers

CALL_SECONDS = 30.0


async def known_terms(peers: Peers, language: str) -> Sequence[DealTermChoice]:
    request = GetChoicesRequest(language=language, all_deal_terms=True)
    return (await peers.call(peers.structurer.GetChoices, request, CALL_SECONDS)).deal_terms


async def in_each_language(peers: Peers) -> list[DealTermChoice]:
    listings = await asyncio.gather(*(known_terms(peers, language) for language in LANGUAGES))
    return [term for listing in listings for term in listing]


async def normal_conditions(peers: Peers, texts: Sequence[str]) -> list[str]:
    """Returns the conditions with names and values in their normal forms."""
    if not (conditions := conditions_of(list(texts))):
        return []
    terms = await in_each_language(peers)
    return [str(_normal(condition, terms)) for condition in conditions]


def _normal(condition: TermCondition, terms: Sequence[DealTermChoice]) -> TermCondition:
    """`terms` has each term once in each language, and a condition may mix the two."""
    wanted = fold(condition.name)
    name = next((term.name for term in terms if wanted in (term.name, fold(term.label))), None)
    if name is None:
        close = get_close_matches(wanted, [term.name for term in terms], 1)
        hint = "".join(f" Is it {each}?" for each in close)
        raise invalid(f"There is no deal term {condition.name!r}.{hint}")
    own = [term for term in terms if term.name == name]
    return replace(condition, name=name, value=condition.sign and _value(condition, own))


def _value(condition: TermCondition, own: Sequence[DealTermChoice]) -> str:
    term = own[0]
    if not term.answers:
        try:
            return read_typed(condition.value, term.value_kind).text
        except ValueError as error:
            raise invalid(f"{term.name}: {error}") from None
    answer = next(filter(None, (answer_named(condition.value, each) for each in own)), None)
    if answer is None or condition.sign != "=":
        values = ", ".join(each.value for each in term.answers)
        raise invalid(f"{term.name} takes = and one of: {values}.")
    return answer.value
