"""Reads DOCX as Word shows it with every tracked change accepted.

The XML is walked directly. python-docx and the converters built on it count no numbers, and they
skip revisions, content controls and text boxes.
"""

import re
from collections.abc import Callable, Iterator
from functools import partial

from pincite.v1.content_pb2 import Content, FlowBlock
from pincite.v1.document_pb2 import BlockKind, Noise, NoiseKind
from pincite_parser.flow_formats.archive import Archive, Element
from pincite_parser.flow_formats.context import FlowContext
from pincite_parser.flow_formats.drawings import Drawings
from pincite_parser.flow_formats.tables import plain_text
from pincite_parser.flow_formats.text import rejoined
from pincite_parser.flow_formats.word.markup import R, W, child, load
from pincite_parser.flow_formats.word.numbering import ListNumbering
from pincite_parser.flow_formats.word.paragraphs import WordParagraph
from pincite_parser.flow_formats.word.story import BlockContext, Story, StoryExtras
from pincite_parser.flow_formats.word.styles import Styles
from pincite_parser.flow_formats.word.tracking import tracked_changes
from pincite_parser.flow_formats.word.unread_text import unread_text
from pincite_parser.refusals import check_length, check_pages, corrupt

_RUNNING = {"header": NoiseKind.NOISE_KIND_HEADER, "footer": NoiseKind.NOISE_KIND_FOOTER}
_PAGE_NUMBER = re.compile(r"(?:[\d\s第共页/—–-]|page|of)+", re.IGNORECASE)

Inset = Callable[[Element], list[FlowBlock]]


class WordFile:
    def __init__(self, archive: Archive, context: FlowContext, is_converted: bool) -> None:
        self._archive = archive
        self._context, limits = context, context.limits
        self._is_converted = is_converted
        self.parts: dict[str, Element] = {}
        """The parts that have been loaded, by name."""
        self.paragraphs: list[WordParagraph] = []
        """Those of the body and its notes, once `content` has read them."""
        self._main = main = archive.main_part()
        self.root = self._load(main)
        breaks = sum(1 for mark in self.root.iter(f"{W}br") if mark.get(f"{W}type") == "page")
        check_pages(breaks, limits)
        check_length(sum(len(text.text or "") for text in self.root.iter(f"{W}t")), limits)
        self._links = archive.relationships(main)
        self.styles = Styles(self.part("styles"))
        self._numbering = self.numbering()
        self._margins = StoryExtras()

    def numbering(self) -> ListNumbering:
        """A count of the file's lists that starts afresh."""
        return ListNumbering(self.part("numbering"), self.styles, self._is_converted)

    def content(self) -> Content:
        body = child(self.root, "body")
        if body is None:
            raise corrupt("it has no document body")
        extras = Content()

        def insets(part: str) -> Inset:
            return partial(_inset, Drawings(self._archive, part, self._context, extras))

        story = Story(self.styles, self._numbering, self._margins, insets(self._main))
        flow = list(rejoined(story.blocks(body, BlockContext(has_backdrop=self._has_backdrop()))))
        flow += self._notes(insets)
        self.paragraphs = list(self._margins.paragraphs)
        noise = [*self._running_text(), *self._comments(), *self._margins.noise, *extras.noise]
        return Content(
            flow=flow,
            noise=noise,
            tracked_insertions=[*self._margins.insertions, *extras.tracked_insertions],
            unread_parts=[*extras.unread_parts, *unread_text(body, self._margins.read)],
            tracked_changes=tracked_changes(self.paragraphs),
        )

    def part(self, kind: str) -> Element | None:
        name = dict(self._links.values()).get(kind)
        return None if name is None else self._load(name)

    def _load(self, name: str) -> Element:
        if name not in self.parts:
            self.parts[name] = load(self._archive, name)
        return self.parts[name]

    def _blocks(self, story: Element, inset: Inset) -> list[FlowBlock]:
        reader = Story(self.styles, self._numbering, self._margins, inset)
        return reader.blocks(story, BlockContext(has_backdrop=True))

    def _lines(self, story: Element) -> list[str]:
        """The lines of a header, a footer or a comment."""
        return _lines_of(self._blocks(story, self._watermarks))

    def _watermarks(self, drawing: Element) -> list[FlowBlock]:
        for word_art in drawing.iter("{*}textpath"):
            if text := word_art.get("string", "").strip():
                self._margins.noise.append(Noise(kind=NoiseKind.NOISE_KIND_WATERMARK, text=text))
        return []

    def _has_backdrop(self) -> bool:
        """Whether the document has a page colour, or a drawing behind the text."""
        background = child(self.root, "background")
        if background is not None and background.get(f"{W}color", "").upper() != "FFFFFF":
            return True
        return any(anchor.get("behindDoc") == "1" for anchor in self.root.iter("{*}anchor"))

    def _notes(self, insets: Callable[[str], Inset]) -> Iterator[FlowBlock]:
        for kind, marks in list(self._margins.notes.items()):
            part = self.part(f"{kind}s")
            notes = {} if part is None else {note.get(f"{W}id"): note for note in part}
            inset = insets(dict(self._links.values()).get(f"{kind}s", self._main))
            for name, mark in list(marks.items()):
                if name in notes:
                    self._margins.paragraphs.append(WordParagraph(notes[name], {}, mark))
                    blocks = self._blocks(notes[name], inset)
                    text = " ".join([mark, *_lines_of(blocks)])
                    yield FlowBlock(kind=BlockKind.BLOCK_KIND_FOOTNOTE, text=text)
                    yield from (block for block in blocks if block.page)

    def _running_text(self) -> Iterator[Noise]:
        references = self.root.iter(f"{W}headerReference", f"{W}footerReference")
        parts = dict.fromkeys(self._links.get(mention.get(f"{R}id", "")) for mention in references)
        for story, name in filter(None, parts):
            for linked, target in self._archive.relationships(name).values():
                if story in _RUNNING and linked == "image":
                    self._context.pictures.note(partial(self._archive.read, target))
        lines = dict.fromkeys(
            (_RUNNING[kind], line)
            for kind, name in filter(None, parts)
            if kind in _RUNNING
            for line in self._lines(self._load(name))
        )
        for kind, line in lines:
            is_number = _PAGE_NUMBER.fullmatch(line)
            yield Noise(kind=NoiseKind.NOISE_KIND_PAGE_NUMBER if is_number else kind, text=line)

    def _comments(self) -> Iterator[Noise]:
        comments = self.part("comments")
        for comment in () if comments is None else comments:
            if text := "\n".join(self._lines(comment)):
                yield Noise(kind=NoiseKind.NOISE_KIND_COMMENT, text=text)


def _inset(drawings: Drawings, element: Element) -> list[FlowBlock]:
    if element.tag in (f"{W}altChunk", f"{W}subDoc"):
        return drawings.inserted(element.get(f"{R}id", "")) or []
    return drawings.blocks(element)


def _lines_of(blocks: list[FlowBlock]) -> list[str]:
    return [line for block in blocks for line in plain_text(block).splitlines() if line]
