"""Finds changes in running headers and footers, such as a contract's number."""

from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from pincite.analysis.places import place_of
from pincite.messages.wording import Wording
from pincite.text.spans import Span
from pincite.v1 import comparison_pb2 as pb
from pincite.v1.document_pb2 import Document, Evidence
from pincite_structurer.compare.differences import ChangeKind, Edit, SetAside, is_empty
from pincite_structurer.compare.noise.margins import MarginText
from pincite_structurer.compare.redlines import redline
from pincite_structurer.compare.version import Version
from pincite_structurer.document.body import NoiseItem


def running_changes(
    versions: Sequence[Version], margins: MarginText, say: Wording
) -> tuple[list[pb.Change], list[pb.Change]]:
    """The changes, and the lines that are set aside because only one version has them."""
    changes: list[pb.Change] = []
    asides: list[pb.Change] = []
    is_scanned = any(version.is_scanned for version in versions)
    for items in margins.unlike():
        change = _change(versions, items, say)
        figures = {margins.figures(item) for item in items if item}
        if all(items) and len(figures) > 1:
            change.kind = ChangeKind.NUMBER
        elif all(items) and not is_scanned:
            change.kind = ChangeKind.WORDING
        (asides if change.kind == SetAside.MARGIN else changes).append(change)
    return changes, asides


def _change(
    versions: Sequence[Version], items: Sequence[NoiseItem | None], say: Wording
) -> pb.Change:
    def quote(side: int, span: Span) -> Evidence:
        item, body = items[side], versions[side].body
        return (
            body.noise_evidence(item, span.start, span.end)
            if item and not is_empty(span)
            else Evidence()
        )

    old, new = (item.text if item else "" for item in items)
    whole = Edit(Span(0, len(old)), Span(0, len(new)))
    edits = [
        Edit(Span(step.src_start, step.src_end), Span(step.dest_start, step.dest_end))
        for step in Levenshtein.opcodes(old, new)
        if step.tag != "equal"
    ]
    before, after = quote(0, whole.before), quote(1, whole.after)
    return pb.Change(
        kind=SetAside.MARGIN,
        before=before,
        after=after,
        redline=redline(old, new, whole, edits),
        edits=[pb.ChangeEdit(before=quote(0, a), after=quote(1, b)) for a, b in edits],
        before_place=place_of(before, Document(), say),
        after_place=place_of(after, Document(), say),
    )
