"""Finds a contract's signature blocks."""

from pincite.text.spans import Span
from pincite_structurer.contracts.facts.slots import PartySlot
from pincite_structurer.document.clauses.outline import ClauseRole
from pincite_structurer.document.prose import Prose

_LONGEST_BLOCK = 1200  # characters; a block with bank details for two parties comes near


def signature_blocks(prose: Prose, later_slots: list[PartySlot]) -> tuple[Span, ...]:
    """The outline's blocks, and the stretch after each party's label or closing formula."""
    blocks = [
        Span(clause.start, clause.end)
        for clause in prose.outline.walk()
        if clause.role is ClauseRole.SIGNATURES
    ]
    starts = [slot.start for slot in later_slots if not prose.is_aside(slot.start)]
    if not blocks:
        closings = prose.find_all("signing.closing", len(prose.text) // 4)
        starts += [closing.start() for closing in closings if not prose.is_aside(closing.start())]
    position = 0
    for start in sorted(starts):
        if start >= position:
            blocks.append(_block_from(prose, start))
            position = blocks[-1].end
    return _joined(blocks)


def _block_from(prose: Prose, start: int) -> Span:
    limit = min(start + _LONGEST_BLOCK, len(prose.text))
    stop = prose.search("signing.block_end", prose.line_at(start).end, limit)
    return Span(start, stop.start() if stop else limit)


def _joined(blocks: list[Span]) -> tuple[Span, ...]:
    joined: list[Span] = []
    for block in sorted(blocks, key=lambda block: block.start):
        if joined and block.start <= joined[-1].end:
            block = Span(joined[-1].start, max(joined.pop().end, block.end))
        joined.append(block)
    return tuple(joined)
