"""Finds what an English contract calls a party after it has named it."""

import re
from dataclasses import replace

from pincite.text.spans import Span
from pincite_structurer.contracts.facts.slots import PartySlot
from pincite_structurer.document.prose import Prose

_ALIAS_REACH = 600  # characters of description and address between a name and its short name
_MOST_WORDS = 3  # of a name, that may stand for it


def aliases_after(prose: Prose, name: Span, limit: int) -> tuple[re.Match[str] | None, list[str]]:
    """The definition that follows a name, as in (the "Buyer" or "Acme"), and the words defined."""
    limit = min(limit, name.end + _ALIAS_REACH)
    alias = prose.search("en.alias", name.end, limit)
    found = prose.find_all("en.alias_word", *alias.span()) if alias else ()
    spans = [word.span(word.lastindex or 0) for word in found]
    if trading := prose.match("en.trading_as", name.end, limit):
        trade_name = prose.pattern("en.name").match(prose.text, trading.end(), limit)
        spans += [trade_name.span()] if trade_name else []
    if not alias and (bare := prose.pattern("en.bare_alias").search(prose.text, name.end, limit)):
        spans += [bare.span(1)] if _abbreviates(bare[1], name.of(prose.text)) else []
    words = (prose.phrase(*span).value.removeprefix("the ") for span in spans)
    is_collective = prose.pattern("en.collective").fullmatch
    return alias, [word for word in words if word and not is_collective(word.lower())]


def _abbreviates(short: str, name: str) -> bool:
    """Whether the letters of a short form are among the name's, in order and from its first."""
    letters = iter(name.lower())
    is_among = all(letter in letters for letter in short.lower() if letter.isalnum())
    return is_among and short[0].lower() == name[0].lower()


def with_short_names(prose: Prose, slots: list[PartySlot]) -> list[PartySlot]:
    """Gives a party that defines no name the first words of its own, if the terms use them."""
    names = [slot.of(prose.folded) for slot in slots]
    return [slot if slot.labels else _with_first_words(prose, slot, names) for slot in slots]


def _with_first_words(prose: Prose, slot: PartySlot, names: list[str]) -> PartySlot:
    if slot.name is None:
        return slot
    for word in list(re.finditer(r"[^\s,]+", slot.name.of(prose.folded)))[:_MOST_WORDS]:
        short = Span(slot.name.start, slot.name.start + word.end())
        words = short.of(prose.folded)
        if short.end == slot.name.end or sum(words in name for name in names) > 1:
            continue
        if any(prose.after("en.acts", use) for use in prose.occurrences([f" {words}"])):
            is_name = not prose.match("en.not_a_name", short.start, short.end)
            return replace(slot, short_names=(short.of(prose.text),)) if is_name else slot
    return slot
