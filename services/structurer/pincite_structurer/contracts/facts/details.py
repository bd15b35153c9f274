"""Finds the text that belongs to a party's slot, and the address in it."""

from itertools import groupby

from pincite.text.spans import Span
from pincite_structurer.contracts.facts.slots import PartySlot
from pincite_structurer.document.prose import Phrase, Prose

_FIRST_WORDS = 5  # of an address, among which a name has its capital
_DETAILS_REACH = 500  # characters after a name within which its details stand


def stretches_of(prose: Prose, slots: list[PartySlot]) -> dict[PartySlot, list[Span]]:
    """What follows each slot up to the next one or, for slots side by side, its column."""
    rows = [list(row) for _, row in groupby(slots, lambda slot: prose.line_at(slot.start).end)]
    limits = [*(row[0].start for row in rows[1:]), len(prose.text)]
    stretches: dict[PartySlot, list[Span]] = {}
    for row, limit in zip(rows, limits, strict=False):
        line_end = prose.line_at(row[0].start).end
        limit = _details_end(prose, row[-1].end, min(limit, row[-1].end + _DETAILS_REACH))
        is_columns = len(row) > 1 and "\t" in prose.text[row[0].start : row[-1].start]
        ends = [*(slot.start for slot in row[1:]), line_end if is_columns else limit]
        columns = _columns(prose, Span(line_end + 1, limit), len(row)) if is_columns else None
        for index, (slot, end) in enumerate(zip(row, ends, strict=True)):
            own = Span(slot.name.end if slot.name else slot.end, end)
            stretches[slot] = [own, *(columns[index] if columns else ())]
    return stretches


def _details_end(prose: Prose, start: int, limit: int) -> int:
    stop = prose.search("party.details_end", start, limit)
    return stop.start() if stop else limit


def _columns(prose: Prose, rows: Span, count: int) -> list[list[Span]]:
    """Divides each row's cells evenly among the columns. A row that does not divide is skipped."""
    columns: list[list[Span]] = [[] for _ in range(count)]
    position = rows.start
    for row in rows.of(prose.text).split("\n"):
        cells = row.split("\t")
        each, left_over = divmod(len(cells), count)
        start = position
        for index in range(0 if left_over else count):
            end = start + len("\t".join(cells[index * each : (index + 1) * each]))
            columns[index].append(Span(start, end))
            start = end + 1
        position += len(row) + 1
    return columns


def address_in(prose: Prose, stretch: Span) -> Phrase | None:
    name = "en.party_address" if prose.is_english else "party.address"
    match = prose.search(name, stretch.start, stretch.end)
    address = prose.phrase(*match.span("address")) if match else None
    if address and prose.is_english and " ".join(address.value.split()[:_FIRST_WORDS]).islower():
        return None  # "of 400 steel brackets"
    return address
