"""Finds the place in a Word file for each difference, or refuses it."""

from collections.abc import Iterator

from pincite.v1.document_pb2 import Document
from pincite_parser.flow_formats.archive import Element
from pincite_parser.flow_formats.word.markup import W, child
from pincite_parser.redline.changes import Change, NewLabel, NotPlacedError, TextChange
from pincite_parser.redline.differences import Difference, LostLine, NewLines, NewWords
from pincite_parser.redline.siblings import new_paragraphs
from pincite_parser.redline.source import (
    Offsets,
    Piece,
    SourceParagraph,
    SourceText,
    accepts_typing,
)

_BLOCKS = (f"{W}p", f"{W}tbl", f"{W}sdt", f"{W}customXml")


class Placer:
    def __init__(self, document: Document, source: SourceText, offsets: Offsets) -> None:
        self._text, self._tables = document.text, document.tables
        self._source, self._offsets = source, offsets

    def changes(self, difference: Difference) -> Iterator[Change]:
        """Raises `NotPlacedError` where the place, or the effect, would be a guess."""
        match difference:
            case NewWords():
                yield self.words(difference)
            case LostLine():
                yield self._lost_line(difference)
            case NewLines():
                yield from self._new_lines(difference)

    def words(self, words: NewWords, *, in_fields: bool = False) -> TextChange | NewLabel:
        """`in_fields` allows an edit of a field's result."""
        start, end = self._span(words.start, words.end)
        paragraph = self._source.paragraph_at(start)
        label, at = paragraph.read.label, paragraph.start
        if start < paragraph.text_start and end <= paragraph.text_start:
            return NewLabel(paragraph, label[: start - at] + words.text + label[end - at :])
        struck = self._text[words.start : words.end]
        if "\t" in struck + words.text and self._is_in_table(words.start):
            raise NotPlacedError  # it would add or remove a cell
        *joined, last = self._source.paragraphs_in(start, end)
        # A paragraph that was wrapped by hand is read as one line.
        if start < paragraph.text_start or (joined and (last.read.label or label)):
            raise NotPlacedError
        if any(each.read.label or not can_lose_mark(each) for each in joined):
            raise NotPlacedError
        self._check_pieces(start, end, in_fields)
        if start == end and not in_fields and not self._has_room(paragraph, start):
            raise NotPlacedError
        return TextChange(start, end, words.text, keeps_fields=in_fields)

    def _lost_line(self, line: LostLine) -> TextChange:
        source = self._source
        start, end = self._span(line.start, line.end)
        first, *_ = paragraphs = source.paragraphs_in(start, end)
        last = paragraphs[-1]
        if "\t" in self._text[line.start : line.end] and self._is_in_table(line.start):
            raise NotPlacedError
        if source.is_blank(first.start, start) and source.is_blank(end, last.end):
            # An emptied paragraph that must keep its mark would still show its number.
            if any(each.read.label and not can_lose_mark(each) for each in paragraphs):
                raise NotPlacedError
            self._check_pieces(first.text_start, last.end)
            return TextChange(first.text_start, last.end, "", takes_paragraph=True)
        if first is not last or start < first.text_start:
            raise NotPlacedError
        if source.text[start - 1] == "\n" and start > first.text_start:
            start -= 1
        elif source.text[end] == "\n" and end < last.end:
            end += 1
        self._check_pieces(start, end)
        return TextChange(start, end, "")

    def _new_lines(self, new: NewLines) -> Iterator[Change]:
        source = self._source
        if any("\t" in line for line in new.lines) and self._is_in_table(new.at):
            raise NotPlacedError
        at, follows = self._beside(new)
        paragraph = source.paragraph_at(at)
        if source.is_blank(*((at, paragraph.end) if follows else (paragraph.start, at))):
            if paragraph.element.tag != f"{W}p" or not accepts_typing(paragraph.element):
                raise NotPlacedError
            yield from new_paragraphs(source, paragraph, follows, new.lines)
            return
        # The typist broke lines, and did not start paragraphs.
        if not self._has_room(paragraph, at):
            raise NotPlacedError
        lines = "\n".join(line.strip() for line in new.lines)
        yield TextChange(at, at, f"\n{lines}" if follows else f"{lines}\n")

    def _beside(self, new: NewLines) -> tuple[int, bool]:
        """Chooses between the end of one line and the start of the next, which read the same."""
        source, text = self._source, self._text
        end, start = (new.at, new.at + 1) if new.follow else (new.at - 1, new.at)
        is_between = end >= 0 and text[end : end + 1] == "\n"
        after = self._offsets.of(end) if is_between or new.follow else None
        before = self._offsets.of(start) if is_between or not new.follow else None
        before = before if start < len(text) else None
        if after is not None and any(table.end == end for table in self._tables):
            after = None  # a clause follows the table, and is no part of its last cell
        if any(table.start == start for table in self._tables):
            before = None
        if after is not None and before is not None:
            last, first = (source.paragraph_at(at).element for at in (after, before))
            if last.getparent() is first.getparent():
                return after, True
            if last in first.iterancestors():
                raise NotPlacedError  # nothing can stand between a paragraph and its own text box
            if _is_boxed(last) != _is_boxed(first):
                return (before, False) if _is_boxed(last) else (after, True)
            is_in_notes = first.getroottree().getroot() is not last.getroottree().getroot()
            return (after, True) if new.follow or is_in_notes else (before, False)
        if after is None and before is None:
            raise NotPlacedError
        return (before or 0, False) if after is None else (after, True)

    def _span(self, start: int, end: int) -> tuple[int, int]:
        span = self._offsets.span(start, end)
        if span is None or span[1] >= len(self._source.text):
            raise NotPlacedError
        return span

    def _check_pieces(self, start: int, end: int, in_fields: bool = False) -> None:
        for piece in self._source.pieces_in(start, end):
            is_cut = piece.start < start or end < piece.end
            if not piece.is_typed or (is_cut and not piece.is_divisible):
                raise NotPlacedError
            if (
                piece.computed_fields
                and not in_fields
                and not self._covers_field(piece, start, end)
            ):
                raise NotPlacedError

    def _covers_field(self, piece: Piece, start: int, end: int) -> bool:
        """Whether a stretch holds the whole of a piece's field, which can then go with it."""
        field = piece.computed_fields[0]
        around = self._source.pieces_in(max(start - 1, 0), end + 1)
        is_whole = all(start <= p.start and p.end <= end for p in around if field in p.run.fields)
        runs = [mark.getparent() for mark in (field.begin, field.end) if mark is not None]
        parents = [run.getparent() for run in runs if run is not None]
        return is_whole and len(parents) == 2 and parents[0] is parents[1]

    def _has_room(self, paragraph: SourceParagraph, at: int) -> bool:
        """Whether there is a run beside which to insert."""
        if paragraph.element.tag != f"{W}p" or not accepts_typing(paragraph.element):
            return False
        beside = self._source.pieces_in(max(at - 1, paragraph.start), min(at + 1, paragraph.end))
        if any(piece.start < at < piece.end and not piece.is_divisible for piece in beside):
            return False
        is_at_edge = at in (paragraph.text_start, paragraph.end)
        return is_at_edge or any(p.is_typed and not p.computed_fields for p in beside)

    def _is_in_table(self, offset: int) -> bool:
        return any(table.start <= offset <= table.end for table in self._tables)


def next_block(paragraph: Element) -> Element | None:
    return next(paragraph.itersiblings(*_BLOCKS), None)


def can_lose_mark(paragraph: SourceParagraph) -> bool:
    """Whether a paragraph can run on into the next, with no section or picture lost or moved."""
    following = next_block(paragraph.element)
    return (
        paragraph.element.tag == f"{W}p"
        and following is not None
        and following.tag == f"{W}p"
        and child(paragraph.element, "pPr", "sectPr") is None
        and all(run.drawing is None for run in paragraph.read.runs)
    )


def _is_boxed(paragraph: Element) -> bool:
    return next(paragraph.iterancestors(f"{W}txbxContent"), None) is not None
