"""Compares stored analyses."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from pincite.runtime.objects import ObjectStore
from pincite.runtime.rpc.transport import chunks
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.piece_pb2 import Piece
from pincite.v1.structurer_pb2 import AnalyzeRequest
from pincite.v1.versions_pb2 import CompareRequest
from pincite_structurer.compare.documents import compare
from pincite_structurer.document.clauses import build_outline
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.doctypes import classify
from pincite_structurer.document.layout import lay_out
from pincite_structurer.packs.archive import OutdatedAnalysis, PackArchive
from pincite_structurer.stored import content_behind, inputs_key


def comparing(request: CompareRequest, store: ObjectStore, archive: PackArchive) -> Iterator[Piece]:
    """The `Comparison` in pieces, after an empty piece for each step, so that callers can stop."""
    contexts = []
    for key, amended in zip_longest(request.analysis_keys, request.amended):
        context = _context(key, request.language, store, archive)
        contexts.append(replace(context, amendments=amended.amendments if amended else ()))
        yield Piece()
    comparison = compare(
        contexts, as_quotes=request.quotes, with_rows=request.rows, settled=request.settled
    )
    yield from (Piece(data=data) for data in chunks(comparison.SerializeToString()))


def _context(key: str, language: str, store: ObjectStore, archive: PackArchive) -> ReviewContext:
    """Lays an analysis's inputs out again, since it keeps no box or doubt for a character.

    That is done by the packs that made it, unless they are another version's, and must give its
    text, so that offsets agree. It is compared by the packs in force.
    """
    made = Analysis.FromString(store.get(key))
    inputs = AnalyzeRequest.FromString(store.get(inputs_key(key)))
    packs = archive.get()
    own_packs = archive.if_runnable(made.provenance.packs_sha256) or packs
    body = lay_out(*content_behind(key, store), own_packs)
    if body.text != made.document.text:
        raise OutdatedAnalysis
    type = made.type if made.type in packs.types else classify(body.text, packs)
    outline = build_outline(body, own_packs)
    return ReviewContext(body, outline, type, language or made.language, inputs.options, packs)
