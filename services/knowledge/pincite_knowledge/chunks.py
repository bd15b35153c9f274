"""Cuts a document into chunks along its clause tree."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from pincite.analysis.evidence import Quoter
from pincite.text.spans import Span
from pincite.v1.document_pb2 import Clause, Document
from pincite.v1.search_pb2 import Chunk
from pincite_knowledge.units import ChunkUnit, is_within_size, units_of

SHORTEST = 100  # characters; a shorter piece says too little to be found by, and joins a neighbour

Path = tuple[Clause, ...]
"""The clauses that a place stands in, the outermost first."""


@dataclass(frozen=True, slots=True)
class Piece(Span):
    """Units that follow one another in one clause."""

    path: Path
    header: Span | None
    is_opening: bool
    """It ends in a heading or a colon, so it belongs with what follows."""


def chunks_of(document: Document) -> list[Chunk]:
    """Cuts the body into chunks. Every word of it is in exactly one chunk's evidence."""
    quoter = Quoter(document)
    groups = _short_ones_joined(document.text, _pieces(document))
    return [_chunk(number, group, quoter) for number, group in enumerate(groups, 1)]


def _pieces(document: Document) -> list[Piece]:
    text = document.text
    turns = list(_turns(document.clauses, ()))
    offsets = [offset for offset, _ in turns]
    pieces: list[Piece] = []
    for unit in units_of(document):
        turn = bisect_right(offsets, unit.start)
        path = turns[turn - 1][1] if turn else ()
        is_opening = unit.is_heading or text.endswith((":", "："), unit.start, unit.end)
        if pieces and _has_room(text, pieces[-1], unit, path):
            pieces[-1] = replace(pieces[-1], end=unit.end, is_opening=is_opening)
            continue
        if pieces and _introduces(pieces[-1], path):
            pieces[-1] = replace(pieces[-1], is_opening=True)
        pieces.append(Piece(unit.start, unit.end, path, unit.header, is_opening))
    return pieces


def _turns(clauses: Sequence[Clause], above: Path) -> Iterator[tuple[int, Path]]:
    """Each offset where a clause begins or ends, with the path from there on."""
    for clause in clauses:
        path = (*above, clause)
        yield clause.start, path
        yield from _turns(clause.children, path)
        yield clause.end, above


def _introduces(piece: Piece, path: Path) -> bool:
    """Whether a clause's few words before its first subclause are its heading, however set."""
    is_above = 0 < len(_shared([piece.path, path])) == len(piece.path) < len(path)
    return is_above and piece.end - piece.start < SHORTEST


def _has_room(text: str, piece: Piece, unit: ChunkUnit, path: Path) -> bool:
    return (
        piece.path is path
        and (piece.is_opening or not unit.is_heading)
        and is_within_size(text, Span(piece.start, unit.end))
    )


def _short_ones_joined(text: str, pieces: Sequence[Piece]) -> list[list[Piece]]:
    """Joins each short piece to its nearer relative in the clause tree."""
    groups: list[list[Piece]] = []
    waiting: list[Piece] = []
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        waiting.append(piece)
        if following and _goes_on(text, waiting, following):
            continue
        if piece.end - waiting[0].start >= SHORTEST or not (groups or following):
            groups.append(waiting)
        elif groups and (
            not following or _kinship(groups[-1][-1], waiting[0]) > _kinship(piece, following)
        ):
            groups[-1] += waiting
        else:
            continue
        waiting = []
    return groups


def _goes_on(text: str, waiting: Sequence[Piece], following: Piece) -> bool:
    """Whether two stay together: an opening with what it opens, or short items while they fit."""
    last = waiting[-1]
    is_sibling = _kinship(last, following) >= max(len(last.path) - 1, 1)
    if is_sibling and following.end - following.start < SHORTEST and not following.is_opening:
        return is_within_size(text, Span(waiting[0].start, following.end))
    return last.is_opening and is_within_size(text, Span(waiting[0].start, last.end))


def _kinship(first: Piece, second: Piece) -> int:
    return len(_shared([first.path, second.path]))


def _shared(paths: Sequence[Path]) -> Path:
    levels = zip(*paths, strict=False)
    alike = takewhile(lambda level: all(clause is level[0] for clause in level), levels)
    return tuple(level[0] for level in alike)


def _chunk(number: int, group: Sequence[Piece], quoter: Quoter) -> Chunk:
    evidence = quoter.evidence(Span(group[0].start, group[-1].end))
    header = quoter.evidence(group[0].header) if group[0].header else None
    return Chunk(
        number=number,
        text=f"{header.quote}\n{evidence.quote}" if header else evidence.quote,
        evidence=evidence,
        heading_path=_headings(group),
        pages=sorted({box.page for box in evidence.boxes}),
        table_header=header,
    )


def _headings(group: Sequence[Piece]) -> list[str]:
    """The headings that the pieces share, or else one that names each top-level clause."""
    stated = [piece for piece in group if not piece.is_opening] or group
    paths = [piece.path for piece in stated if piece.path and _heading(piece.path[0])]
    if shared := _shared(paths or [piece.path for piece in stated]):
        return [heading for heading in map(_heading, shared) if heading]
    return [" / ".join(dict.fromkeys(_heading(path[0]) for path in paths))] if paths else []


def _heading(clause: Clause) -> str:
    return f"{clause.number} {clause.title}".strip()
