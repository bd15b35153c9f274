"""A Word file's text, with the paragraph and the run that each character was read from."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import accumulate

from pincite.v1.content_pb2 import FlowBlock
from pincite.v1.document_pb2 import Document
from pincite_parser.flow_formats.archive import Element, local_name
from pincite_parser.flow_formats.tables import plain_text
from pincite_parser.flow_formats.word.markup import W, child
from pincite_parser.flow_formats.word.paragraphs import WordParagraph
from pincite_parser.flow_formats.word.runs import ComplexField, WordRun

_SOLID = re.compile(r"\S")
_WRAPPERS = frozenset(
    {
        "ins",
        "del",
        "moveTo",
        "hyperlink",
        "smartTag",
        "customXml",
        "sdt",
        "sdtContent",
        "dir",
        "bdo",
    }
)
# Word works out the result of any other field anew, which would undo an edit.
_TYPED_FIELDS = ("HYPERLINK", "FORMTEXT")
# Word fills such a content control from elsewhere, or lets nobody type in it.
_NOT_TYPED = ("dataBinding", "showingPlcHdr", "dropDownList", "checkbox", "picture")
_CONTENT_LOCKS = ("contentLocked", "sdtContentLocked")
_EDITABLE = frozenset({"t", "delText", "tab", "br", "cr", "noBreakHyphen", "sym"})


@dataclass(eq=False)
class SourceParagraph:
    read: WordParagraph
    index: int
    start: int
    end: int
    """The offset of the line feed that stands for its mark."""

    @property
    def element(self) -> Element:
        return self.read.element

    @property
    def text_start(self) -> int:
        """The offset that follows its automatic number."""
        return self.start + len(self.read.label)


@dataclass(eq=False)
class Piece:
    """The characters of one element of a run, or of one blank."""

    start: int
    run: WordRun

    @property
    def end(self) -> int:
        return self.start + len(self.run.text)

    @property
    def is_divisible(self) -> bool:
        """Whether its characters are those of one `w:t`, one for one."""
        part, *more = self.run.parts
        is_blank = (part.text or "").isspace() and not self.run.text.isspace()
        is_text = part.tag == f"{W}t" and len(part.text or "") == len(self.run.text)
        return is_text and not more and not is_blank

    @property
    def is_typed(self) -> bool:
        """Whether it is text in an ordinary run, which a person could strike out."""
        return all(map(_is_typed, self.run.parts))

    @property
    def computed_fields(self) -> list[ComplexField]:
        fields = self.run.fields
        return [each for each in fields if not each.code.upper().strip().startswith(_TYPED_FIELDS)]


def _is_typed(part: Element) -> bool:
    run, *around = part.iterancestors()
    if local_name(part) not in _EDITABLE or run.tag != f"{W}r" or part.get(f"{W}type") == "page":
        return False
    inline = around[: next(n for n, each in enumerate(around) if each.tag == f"{W}p")]
    return all(local_name(each) in _WRAPPERS for each in inline) and accepts_typing(part)


def accepts_typing(element: Element) -> bool:
    """Whether no content control around an element is locked, bound to data or a list."""
    for control in element.iterancestors(f"{W}sdt"):
        settings = child(control, "sdtPr")
        for setting in () if settings is None else settings:
            if local_name(setting) in _NOT_TYPED or setting.get(f"{W}val") in _CONTENT_LOCKS:
                return False
    return True


class SourceText:
    """Each paragraph's automatic number, its shown runs and a line feed, as one text."""

    def __init__(self, paragraphs: Sequence[WordParagraph]) -> None:
        self.paragraphs: list[SourceParagraph] = []
        self.pieces: list[Piece] = []
        texts, at = [], 0
        for index, paragraph in enumerate(paragraphs):
            start, at = at, at + len(paragraph.label)
            for run in paragraph.shown:
                self.pieces.append(Piece(at, run))
                at += len(run.text)
            self.paragraphs.append(SourceParagraph(paragraph, index, start, at))
            texts += [paragraph.label, *(run.text for run in paragraph.shown), "\n"]
            at += 1
        self.text = "".join(texts)
        self.listed = [each for each in self.paragraphs if "numId" in each.read.style]
        """The paragraphs that a list may count."""

    def paragraph_at(self, offset: int) -> SourceParagraph:
        return self.paragraphs[bisect_right(self.paragraphs, offset, key=lambda p: p.start) - 1]

    def paragraphs_in(self, start: int, end: int) -> list[SourceParagraph]:
        return self.paragraphs[self.paragraph_at(start).index : self.paragraph_at(end).index + 1]

    def pieces_in(self, start: int, end: int) -> list[Piece]:
        """The pieces that have a character in a stretch, or that an empty one lies inside."""
        first = bisect_right(self.pieces, start, key=lambda piece: piece.end)
        return self.pieces[first : bisect_left(self.pieces, end, key=lambda piece: piece.start)]

    def text_of(self, paragraph: SourceParagraph) -> str:
        return self.text[paragraph.start : paragraph.end].strip()

    def is_blank(self, start: int, end: int) -> bool:
        return not self.text[start:end].strip()


class Offsets:
    """Translates offsets of `Document.text` into those of the source text.

    Layout changes only white space, so the nth other character of one is the nth of the other. A
    block that only one of them has, such as what OCR read in a picture, has no translation.
    """

    def __init__(self, document: Document, source: SourceText, flow: Sequence[FlowBlock]) -> None:
        self._text, self._blocks = document.text, document.blocks
        self._source, self._flow = source, flow

    def of(self, offset: int) -> int | None:
        """The same place in the source text, or None if that is not certain."""
        ours, theirs = self._solid
        index = bisect_left(ours, offset)
        gap, source_gap = (
            _gap(ours, index, self._text),
            _gap(theirs, index, self._source.text),
        )
        spaces, source_spaces = self._text[gap], self._source.text[source_gap]
        if spaces == source_spaces:
            return source_gap.start + offset - gap.start
        before, after = spaces[: offset - gap.start], spaces[offset - gap.start :]
        if index and source_spaces.startswith(before) and not before.strip(" "):
            return source_gap.start + len(before)
        if index < len(ours) and source_spaces.endswith(after) and not after.strip(" "):
            return source_gap.stop - len(after)
        return len(self._source.text) if ours and not after and not before.strip() else None

    def span(self, start: int, end: int) -> tuple[int, int] | None:
        """The same stretch, if it has the same words in the source text."""
        first, last = self.of(start), self.of(end)
        if first is None or last is None or first > last:
            return None
        is_same = solid(self._text[start:end]) == solid(self._source.text[first:last])
        return (first, last) if is_same else None

    @cached_property
    def _solid(self) -> tuple[list[int], list[int]]:
        """The offsets, in each text, of the characters other than white space that both have."""
        text, source = self._text, self._source.text
        theirs = [found.start() for found in _SOLID.finditer(source)]
        if solid(text) == solid(source):
            return [found.start() for found in _SOLID.finditer(text)], theirs
        pairs = list(self._shared_blocks(theirs))
        return [at for at, _ in pairs], [at for _, at in pairs]

    def _shared_blocks(self, theirs: list[int]) -> Iterator[tuple[int, int]]:
        text, blocks = self._text, self._blocks
        own = [solid(plain_text(block)) for block in self._flow]
        if "".join(own) != solid(self._source.text):
            return
        starts = [0, *accumulate(map(len, own))]
        read = [solid(text[block.start : block.end]) for block in blocks]
        for first, own_first, count in SequenceMatcher(None, read, own).get_matching_blocks()[:-1]:
            shared = _SOLID.finditer(text, blocks[first].start, blocks[first + count - 1].end)
            places = theirs[starts[own_first] : starts[own_first + count]]
            yield from zip((found.start() for found in shared), places, strict=True)


def _gap(offsets: list[int], index: int, text: str) -> "slice[int, int]":
    """What lies before the character with this index, and after the one before it."""
    start = offsets[index - 1] + 1 if index else 0
    return slice(start, offsets[index] if index < len(offsets) else len(text))


def solid(text: str) -> str:
    """A text without its white space."""
    return "".join(text.split())
