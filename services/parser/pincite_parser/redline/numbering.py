"""Counts a file's automatic numbers as they will be, and keeps cross-references right."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain

from pincite.v1.document_pb2 import Clause, CrossReference, Document
from pincite_parser.flow_formats.word import WordFile
from pincite_parser.redline.changes import Change, NewParagraph, NotPlacedError, TextChange
from pincite_parser.redline.differences import NewWords
from pincite_parser.redline.siblings import COUNT
from pincite_parser.redline.source import Offsets, SourceParagraph, SourceText

# Such as the 8.2 of "Sections 8.1 (Caps) and 8.2". One that opens a line is a clause's own.
_DOTTED = re.compile(r"(?<=[^\n\t\d.,])\d+(?:\.\d+)+(?![\d%‰％万元])")

Labels = dict[SourceParagraph | NewParagraph, str]
"""The automatic number of each paragraph that has one, in the order of the text."""


def lost_paragraphs(source: SourceText, changes: Sequence[Change]) -> set[SourceParagraph]:
    taken = (each for each in changes if isinstance(each, TextChange) and each.takes_paragraph)
    return {p for change in taken for p in source.paragraphs_in(change.start, change.end)}


def labels_after(file: WordFile, source: SourceText, changes: Sequence[Change]) -> Labels:
    added: dict[tuple[SourceParagraph, bool], list[NewParagraph]] = {}
    for change in changes:
        if isinstance(change, NewParagraph) and change.is_automatic:
            added.setdefault((change.neighbour, change.follows), []).append(change)
    numbering, lost = file.numbering(), lost_paragraphs(source, changes)
    labels: Labels = {}
    for old in sorted({*source.listed, *(each for each, _ in added)}, key=lambda p: p.index):
        kept = [old] if old.read.is_counted and old not in lost else []
        for each in (*added.get((old, False), ()), *kept, *added.get((old, True), ())):
            model = each.model if isinstance(each, NewParagraph) else old
            label = numbering.label(model.read.style)
            if label and (each is not old or old.read.label):  # a hidden paragraph only counts
                labels[each] = label.text
    return labels


class References:
    """The document's mentions of its own clauses."""

    def __init__(self, document: Document, source: SourceText, offsets: Offsets) -> None:
        self._document, self._source, self._offsets = document, source, offsets

    def updates(
        self, labels: Labels, lost: set[SourceParagraph], edited: Sequence[tuple[int, int]]
    ) -> Iterator[NewWords]:
        """The new number for each mention of a clause whose number changes.

        A mention in an `edited` stretch is left to that edit. One that names a lost clause, spells
        its number in another way or may not be a mention at all raises `NotPlacedError`.
        """
        shifted = {
            old: label
            for old, label in labels.items()
            if isinstance(old, SourceParagraph) and label != old.read.label
        }
        if not shifted and not lost:
            return
        old_counts = {count for each in shifted for count in COUNT.findall(each.read.label)}
        for mention in self._unresolved:
            if mention[0] in old_counts and not _is_edited(*mention.span(), edited):
                raise NotPlacedError
        for reference in self._resolved:
            if not _is_edited(reference.mention.start, reference.mention.end, edited):
                yield from self._update(reference, shifted, lost)

    @cached_property
    def _resolved(self) -> list[CrossReference]:
        return [each for each in self._document.references if each.HasField("target_start")]

    @cached_property
    def _unresolved(self) -> list[re.Match[str]]:
        """Numbers that may name a clause, though it is not known which."""
        text, references = self._document.text, self._document.references
        known = {
            at for each in self._resolved for at in range(each.mention.start, each.mention.end)
        }
        counts = (COUNT.finditer(text, each.mention.start, each.mention.end) for each in references)
        return [
            each for each in chain(_DOTTED.finditer(text), *counts) if each.start() not in known
        ]

    def _update(
        self,
        reference: CrossReference,
        shifted: Mapping[SourceParagraph, str],
        lost: set[SourceParagraph],
    ) -> Iterator[NewWords]:
        starts = map(self._offsets.of, _lineage(self._document.clauses, reference.target_start))
        lineage = [self._source.paragraph_at(at) for at in starts if at is not None]
        if lineage and lineage[-1] in lost:
            raise NotPlacedError
        pairs = (_counts(each.read.label, shifted[each]) for each in lineage if each in shifted)
        renamed = dict(pair for counts in pairs for pair in counts)
        if not renamed:
            return
        mention = reference.mention
        found = [count for count in COUNT.finditer(mention.quote) if count[0] in renamed]
        # In "5.3(5)" or "第五条第五款", either could be the number that changed.
        if not found or len({count[0] for count in found}) < len(found):
            raise NotPlacedError
        if lineage[-1] in shifted and not self._names(lineage[-1], found):
            raise NotPlacedError
        for count in found:
            start, end = mention.start + count.start(), mention.start + count.end()
            yield NewWords(start, end, renamed[count[0]])

    def _names(self, paragraph: SourceParagraph, counts: Sequence[re.Match[str]]) -> bool:
        return bool({count[0] for count in counts} & set(COUNT.findall(paragraph.read.label)))


def _is_edited(start: int, end: int, edited: Sequence[tuple[int, int]]) -> bool:
    return any(first < end and start < last for first, last in edited)


def _counts(old: str, new: str) -> Iterator[tuple[str, str]]:
    pairs = zip(COUNT.findall(old), COUNT.findall(new), strict=False)
    return (pair for pair in pairs if pair[0] != pair[1])


def _lineage(clauses: Sequence[Clause], start: int) -> Iterator[int]:
    """The starts of the clause that starts here and of those around it, the outermost first."""
    for clause in clauses:
        if clause.start <= start < clause.end:
            yield clause.start
            if clause.start < start:
                yield from _lineage(clause.children, start)
