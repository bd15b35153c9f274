"""Finds words that both versions have in different places: moved, or read in another order."""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import replace

from pincite.text.spans import Found, Span
from pincite.v1.document_pb2 import BLOCK_KIND_FOOTNOTE
from pincite_structurer.compare.differences import ChangeKind, Difference, Edit, SetAside, is_empty
from pincite_structurer.compare.version import Version

_SHORTEST_SENTENCE = 5  # letters and digits


def with_displacements(
    found: Sequence[Difference], before: Version, after: Version
) -> list[Difference]:
    """Pairs each removed sentence with an equal added one, as a move.

    A footnote goes wherever its page ends, so its move is layout.
    """
    added: defaultdict[str, deque[int]] = defaultdict(deque)
    for index, each in enumerate(found):
        if not each.kind and is_empty(each.passage.before):
            added[_wording(after, each.passage.after)].append(index)
    paired = dict(enumerate(found))
    for index, each in enumerate(found):
        if each.kind or not is_empty(each.passage.after):
            continue
        twins = added[_wording(before, each.passage.before)]
        if twins and len(before.key(each.passage.before)) >= _SHORTEST_SENTENCE:
            move = Edit(each.passage.before, paired.pop(twins.popleft()).passage.after)
            paired[index] = Difference(move, (), ChangeKind.MOVED)
    notes = _footnotes(before), _footnotes(after)

    def is_footnote(move: Edit) -> bool:
        return any(found.at(span.start) for found, span in zip(notes, move, strict=True))

    return [
        replace(each, kind=SetAside.LAYOUT)
        if each.kind is ChangeKind.MOVED and is_footnote(each.passage)
        else each
        for each in paired.values()
    ]


def _wording(version: Version, span: Span) -> str:
    return "".join(span.of(version.text).split())


def _footnotes(version: Version) -> Found[Span]:
    blocks = version.body.blocks
    return Found(Span(each.start, each.end) for each in blocks if each.kind == BLOCK_KIND_FOOTNOTE)
