"""Finds the faults of a playbook that no schema can see: unknown names and senseless tests."""

import re
from collections.abc import Collection, Iterator
from graphlib import CycleError, TopologicalSorter

from pincite_structurer.packs.base_schema import Text
from pincite_structurer.packs.consistency import Problem, missing_names
from pincite_structurer.packs.playbook_schema import Condition, Position, Search
from pincite_structurer.packs.playbooks import (
    CONCEPT,
    VALUE_WORDS,
    Playbooks,
    has_subject,
    items,
    pieces,
)
from pincite_structurer.packs.quantities import quantity_in
from pincite_structurer.packs.ruleset import PLACEHOLDER, Packs
from pincite_structurer.packs.sources import KeyPath

MEASURE_LABEL = "playbooks.term."
"""The packs' texts with this prefix name the terms that only playbooks work out."""
SIDE_WORDS = ("us", "them")
_PLACEHOLDERS = ("us", "them", "a", "b", "standard", "value", "words")
_IDENTIFIER = re.compile(r"[a-z]+(?:_[a-z0-9]+)+")
_KIND_OF_BOUND = {"period": ("period",), "percent": ("share", "rate"), "date": ("date",)}


def term_names(packs: Packs) -> list[str]:
    own = (key.removeprefix(MEASURE_LABEL) for key in packs.texts if key.startswith(MEASURE_LABEL))
    return [*packs.pack.deal_terms, *own]


def playbook_faults(packs: Packs, playbooks: Playbooks, name: str) -> Iterator[Problem]:
    """The faults of one of the playbooks, each with its place inside that playbook."""
    book = playbooks.books[name]
    conditions = playbooks.conditions([name])
    named = {*conditions, *term_names(packs), *packs.fields}
    for key, condition in book.conditions.items():
        yield from _condition_faults(packs, ("conditions", key), condition, named)
    yield from _circles(conditions)
    everything = [each for each in playbooks.books if each in playbooks.builtin or each == name]
    entries = {entry.id: entry for entry in playbooks.entries(everything)}
    others = {key for each in playbooks.books.values() for key in each.positions}
    for key in book.positions.keys() & packs.rules.keys():
        yield ("positions", key), "a rule has this id. Choose another."
    for key in filter(entries.__contains__, book.positions):
        place, position = ("positions", key), entries[key].position
        if not has_subject(position) and not position.when:
            yield from missing_names(place, [key], others - {key})
            yield place, "give it a term, a field, a provision, an action or words under `says`."
            continue
        yield from _condition_faults(packs, place, position, named)
        yield from _position_faults(packs, place, position)
        yield from missing_names((*place, "yields_to"), position.yields_to, {*packs.rules, *others})


def _condition_faults(
    packs: Packs, place: KeyPath, condition: Condition, named: Collection[str]
) -> Iterator[Problem]:
    yield from _search_faults(packs, place, condition)
    for key in ("when", "unless"):
        for item in (item for line in getattr(condition, key) for item in items(line)):
            if _IDENTIFIER.fullmatch(item):
                yield from missing_names((*place, key), [item], named)
    for key in ("says", "without", "without_nearby", "on_condition", "when", "unless", "topic"):
        yield from _line_faults(packs, (*place, key), getattr(condition, key, ()))
    price = quantity_in(condition.price_over)
    if condition.price_over and not (price and price.currency):
        yield (*place, "price_over"), "give an amount with its currency, such as 1,000,000 yuan."


def _line_faults(packs: Packs, place: KeyPath, lines: Collection[str]) -> Iterator[Problem]:
    alternatives = (item for line in lines for item in items(line) or [""])
    for item in (piece for each in alternatives for piece in pieces(each) or [""]):
        if CONCEPT.fullmatch(item):
            yield from missing_names(place, [item], packs.lexicon.concepts)
        elif PLACEHOLDER.fullmatch(item):
            yield from missing_names(place, [item], VALUE_WORDS)
        elif not item.strip("-*"):
            yield place, "a line needs a word."


def _search_faults(packs: Packs, place: KeyPath, search: Search) -> Iterator[Problem]:
    if sum(map(bool, (search.term, search.field, search.provision, search.action))) > 1:
        yield place, "give only one of term, field, provision and action."
    if search.on_condition and not search.action:
        yield place, "on_condition goes with an action."
    if search.modality and not search.action and (search.term or search.field or not search.says):
        yield place, "modality goes with an action, or with words under `says`."
    record, _, field = (search.field or "").rpartition(".")
    yield from missing_names((*place, "term"), [search.term], term_names(packs))
    yield from missing_names((*place, "field"), [field or None], packs.fields)
    yield from missing_names((*place, "field"), [record or None], packs.records)
    yield from missing_names((*place, "provision"), [search.provision], packs.provisions)
    actions = [f"action.{action}" for action in search.action]
    yield from missing_names((*place, "action"), actions, packs.lexicon.concepts)
    term = packs.pack.deal_terms.get(search.term or "")
    for key in ("min", "max"):
        if bound := getattr(search, key):
            yield from _bound_faults((*place, key), bound, _value_kind(packs, search))
    for key in ("one_of", "none_of") if term else ():
        known = [*term.choices, *SIDE_WORDS] if term else []
        yield from missing_names((*place, key), getattr(search, key), known)


def _value_kind(packs: Packs, search: Search) -> str:
    term = packs.pack.deal_terms.get(search.term or "")
    field = packs.fields.get((search.field or "").rpartition(".")[2])
    return term.value if term else field.value if field else ""


def _bound_faults(place: KeyPath, bound: str, kind: str) -> Iterator[Problem]:
    quantity = quantity_in(bound)
    if kind in ("side", "choice"):
        yield place, "this term's answer is no figure. Use one_of."
    elif quantity is None:
        yield place, f"{bound} is not one value, such as 30%, 60 days or 1,000,000 yuan."
    elif kind == "amount" and not quantity.currency:
        yield place, "give the amount with its currency, such as 1,000,000 yuan."
    elif quantity.kind not in _KIND_OF_BOUND.get(kind, (quantity.kind,)):
        yield place, f"give a {kind}, with its unit."


def _position_faults(packs: Packs, place: KeyPath, position: Position) -> Iterator[Problem]:
    standard = quantity_in(position.max or position.min)
    is_bounded = bool(position.min or position.max or position.one_of or position.none_of)
    if not position.title.en:
        yield place, "give it a title."
    if position.forbidden == (position.required or is_bounded):
        yield place, "say what is wanted: either `forbidden`, or `required` or a bound."
    looser = [("fallbacks", each.value) for each in position.fallbacks]
    for key, bound in (*looser, ("limit", position.limit)):
        quantity = quantity_in(bound)
        if bound and standard and not (quantity and quantity.compares_with(standard)):
            yield (*place, key), f"{bound} cannot be compared with the standard."
    if position.edit in ("after", "clause") and not position.wording.en:
        yield (*place, "edit"), "this edit needs a wording."
    if position.edit == "value" and not standard:
        yield (*place, "edit"), "to replace a value, give min or max."
    yield from missing_names((*place, "near"), position.near, packs.provisions)
    for key, text in position:
        if isinstance(text, Text):
            used = dict.fromkeys(PLACEHOLDER.findall(f"{text.zh} {text.en}"))
            yield from missing_names((*place, key), used, _PLACEHOLDERS)


def _circles(conditions: dict[str, Condition]) -> Iterator[Problem]:
    needs = {
        key: [item for line in (*each.when, *each.unless) for item in items(line)]
        for key, each in conditions.items()
    }
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        circle = error.args[1]
        yield ("conditions", circle[0]), f"it leads back to itself: {', '.join(circle)}."
