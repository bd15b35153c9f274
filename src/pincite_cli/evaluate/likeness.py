"""When two texts, or two tables, count as the same."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from unicodedata import normalize

from pincite.v1 import document_pb2 as pb
from pincite_cli.evaluate.truth import LabelledTable

PIECE = 8
"""Letters. Passages are compared by their runs of this length, so a slip costs only a few."""


def squeezed(text: str) -> str:
    """Removes white space, and differences of width and case."""
    return "".join(normalize("NFKC", text).casefold().split())


def letters(text: str) -> str:
    """As `squeezed`, and without punctuation."""
    return "".join(filter(str.isalnum, squeezed(text)))


def pieces(text: str) -> set[str]:
    plain = letters(text)
    return {plain[end - PIECE : end] for end in range(PIECE, len(plain) + 1)} or {plain}


def is_half_in(passage: str, others: set[str]) -> bool:
    own = pieces(passage)
    return len(own & others) >= len(own) / 2


def numbers_in(text: str) -> Counter[str]:
    return Counter(re.findall(r"\d+(?:[.,]\d+)*", normalize("NFKC", text)))


def adjacencies(tables: Iterable[LabelledTable | pb.Table]) -> Counter[tuple[str, str, str]]:
    """Which filled cell comes next after which, across and down."""
    return Counter(pair for table in tables for pair in _adjacent(table))


def _adjacent(table: LabelledTable | pb.Table) -> Iterator[tuple[str, str, str]]:
    texts = [squeezed(cell.text) for cell in table.cells]
    places = [(cell.row, cell.row_span, cell.col, cell.col_span) for cell in table.cells]
    turned = [(col, col_span, row, row_span) for row, row_span, col, col_span in places]
    for direction, grid in (("across", places), ("down", turned)):
        tracks: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for index, (first, span, position, _) in enumerate(grid):
            for track in range(first, first + max(span, 1)) if texts[index] else ():
                tracks[track].append((position, index))
        # Two merged cells that meet along several rows are neighbours once.
        met = {(a[1], b[1]) for track in tracks.values() for a, b in pairwise(sorted(track))}
        yield from ((direction, texts[a], texts[b]) for a, b in met)
