"""Finds the companies that sign an English contract, for one whose opening names too few."""

from collections.abc import Iterator
from itertools import islice

from pincite.text.spans import Span
from pincite_structurer.contracts.facts.slots import PartySlot, name_key
from pincite_structurer.document.prose import Prose

_MOST_SIGNATURES = 80
_NAME_REACH = 240  # characters above a signature, where two names may stand side by side
_NEXT_SIGNATURE = 3000  # characters; one that is further from the last is on a later document


def signers(prose: Prose) -> list[PartySlot]:
    found: dict[str, PartySlot] = {}
    previous = 0
    for mark in islice(prose.find_all("en.signed_by"), _MOST_SIGNATURES):
        if found and mark.start() - previous > _NEXT_SIGNATURE:
            break
        for name in _names_before(prose, max(previous, mark.start() - _NAME_REACH), mark.start()):
            slot = PartySlot(name.start, name.end, name, (), is_signer=True)
            found.setdefault(name_key(prose, slot), slot)
        previous = mark.start()
    return sorted(found.values(), key=lambda slot: slot.start)


def _names_before(prose: Prose, start: int, end: int) -> Iterator[Span]:
    """The run of companies' names that ends at a signature, last first."""
    names = prose.pattern("en.signer").finditer(prose.text, start, end)
    for match in reversed(list(names)):
        # The title of the last signer may run into a name in capitals.
        capitals = prose.pattern("en.after_title").match(prose.text, *match.span("name"))
        name = Span(capitals.end() if capitals else match.start("name"), match.end("name"))
        if not prose.pattern("en.signer_gap").fullmatch(prose.folded, name.end, end):
            continue
        is_company = prose.search("en.suffix_at_end", name.start + 1, name.end)
        is_name = is_company and not prose.match("en.not_a_name", name.start, name.end)
        if is_name and not prose.before("en.signs_for_another", name):
            yield name
            end = match.start()
