"""Reads a story, a flow of paragraphs and tables: the body, a header, a note or a text box."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from pincite.text.counters import spell
from pincite.v1.content_pb2 import FlowBlock, Insertion
from pincite.v1.document_pb2 import Noise, NoiseKind
from pincite_parser.flow_formats.archive import Element, integer, local_name
from pincite_parser.flow_formats.drawings.text import words_in
from pincite_parser.flow_formats.line_numbers import is_line_count
from pincite_parser.flow_formats.tables import GridCell, plain_text, table_blocks
from pincite_parser.flow_formats.word.markup import W, child, is_on, value
from pincite_parser.flow_formats.word.numbering import ListNumbering
from pincite_parser.flow_formats.word.paragraphs import WordParagraph, as_written, paragraph_blocks
from pincite_parser.flow_formats.word.runs import RunContext, RunReader, RunState, WordRun, revised
from pincite_parser.flow_formats.word.styles import Styles, is_shaded

_SET_ASIDE = {
    RunState.DELETED: NoiseKind.NOISE_KIND_DELETED,
    RunState.HIDDEN: NoiseKind.NOISE_KIND_HIDDEN,
    RunState.STRUCK: NoiseKind.NOISE_KIND_STRUCK,
}
_NOTE_FORMATS = {"footnote": "decimal", "endnote": "lowerRoman"}
_INSERTED_FILES = ("altChunk", "subDoc")
# Word allows 63 columns, so a wider span is a fault in the file.
_MAX_SPAN = 63


@dataclass
class StoryExtras:
    """What is collected from a document's stories besides their blocks."""

    noise: list[Noise] = field(default_factory=list)
    insertions: list[Insertion] = field(default_factory=list)
    paragraphs: list[WordParagraph] = field(default_factory=list)
    read: set[Element] = field(default_factory=set)
    """The text elements that were met."""
    notes: dict[str, dict[str, str]] = field(default_factory=dict)
    """For "footnote" and "endnote", each note's id to its mark, in order of mention."""

    def note_mark(self, kind: str, note: str) -> str:
        marks = self.notes.setdefault(kind, {})
        return marks.setdefault(note, f"[{spell(len(marks) + 1, _NOTE_FORMATS[kind])}]")


@dataclass(frozen=True)
class BlockContext:
    """What a paragraph or table inherits from the elements around it."""

    state: RunState = RunState.SHOWN
    has_backdrop: bool = False


class Story:
    def __init__(
        self,
        styles: Styles,
        numbering: ListNumbering,
        margins: StoryExtras,
        inset: Callable[[Element], list[FlowBlock]],
    ) -> None:
        """`inset` gives the blocks of a drawing or of an inserted file."""
        self._inset = inset
        self._styles = styles
        self._numbering = numbering
        self._margins = margins
        self._reader = RunReader(styles, margins.note_mark, margins.read)

    def blocks(self, parent: Element, place: BlockContext) -> list[FlowBlock]:
        blocks: list[FlowBlock] = []
        runs: list[WordRun] = []
        members = list(_members(parent, ("p", "tbl", *_INSERTED_FILES), place.state))
        for index, (element, state) in enumerate(members):
            if local_name(element) == "tbl":
                blocks += self._table(element, replace(place, state=state))
                continue
            if local_name(element) in _INSERTED_FILES:
                blocks += self._inset_blocks(element, state)
                continue
            settings = child(element, "pPr")
            style = self._styles.of_paragraph(settings)
            runs += self._reader.runs(element, RunContext(style, state, place.has_backdrop))
            mark = self._styles.of_run(style, child(settings, "rPr"))
            is_gone = state in _SET_ASIDE or "del" in mark or "moveFrom" in mark
            following = members[index + 1][0] if index + 1 < len(members) else None
            # Without its mark, a paragraph runs on into the next.
            if is_gone and following is not None and local_name(following) == "p":
                continue
            shown = self._set_aside(runs)
            # A paragraph that only ends a section shows as the break, and takes no number.
            is_hidden = not shown and is_on(mark.get("vanish"))
            # Word skips a number by an empty hidden paragraph, which counts and does not show.
            is_counted = bool(shown) or not (is_gone or (is_hidden and runs) or "sectPr" in style)
            label = self._numbering.label(style) if is_counted else None
            label = None if is_hidden else label
            shown = as_written(shown, has_label=label is not None)
            self._margins.paragraphs.append(
                WordParagraph(element, style, label.text if label else "", shown, runs, is_counted)
            )
            blocks += paragraph_blocks(shown, style, label)
            blocks += (block for run in runs for block in self._drawing(run))
            for inserted in element.iterchildren(*(W + name for name in _INSERTED_FILES)):
                blocks += self._inset_blocks(inserted, state)
            runs = []
        return blocks

    def _set_aside(self, runs: list[WordRun]) -> list[WordRun]:
        """Notes the revisions and hidden text, and returns the runs that are shown."""
        for state, text in _stretches(runs):
            if text and state in _SET_ASIDE:
                self._margins.noise.append(Noise(kind=_SET_ASIDE[state], text=text))
        shown = [run for run in runs if run.text and run.state not in _SET_ASIDE]
        if any(run.state is RunState.INSERTED for run in shown):
            self._margins.insertions += _insertions(shown)
        return shown

    def _drawing(self, run: WordRun) -> Iterator[FlowBlock]:
        if run.drawing is None:
            return
        for box in _text_boxes(run.drawing):
            if is_line_count(["".join(line.itertext()) for line in box.iter(f"{W}p")]):
                numbers = " ".join(text.text or "" for text in box.iter(f"{W}t"))
                self._margins.noise.append(
                    Noise(kind=NoiseKind.NOISE_KIND_LINE_NUMBER, text=numbers)
                )
                continue
            story = Story(self._styles, self._numbering, self._margins, self._inset)
            yield from story.blocks(box, BlockContext(run.state, has_backdrop=True))
        yield from self._inset_blocks(run.drawing, run.state)

    def _inset_blocks(self, element: Element, state: RunState) -> list[FlowBlock]:
        if state in _SET_ASIDE:
            if text := words_in(element):
                self._margins.noise.append(Noise(kind=_SET_ASIDE[state], text=text))
            return []
        blocks = self._inset(element)
        if text := "\n".join(filter(None, map(plain_text, blocks))):
            self._margins.paragraphs.append(WordParagraph(element, {}, text))
        return blocks

    def _table(self, table: Element, place: BlockContext) -> list[FlowBlock]:
        settings = child(table, "tblPr")
        is_dark = self._styles.has_shading(value(settings, "tblStyle") or "")
        is_dark = is_dark or place.has_backdrop or is_shaded(child(settings, "shd"))
        cells: list[GridCell] = []
        above: dict[int, int] = {}  # each column's latest cell, by its index in `cells`
        for row, (element, state) in enumerate(_members(table, ("tr",), place.state)):
            if child(element, "trPr", "del") is not None:
                state = RunState.DELETED
            col = min(max(integer(value(element, "trPr", "gridBefore")), 0), _MAX_SPAN)
            for cell, cell_state in _members(element, ("tc",), state):
                settings = child(cell, "tcPr")
                has_backdrop = is_dark or is_shaded(child(settings, "shd"))
                blocks = self.blocks(cell, BlockContext(cell_state, has_backdrop))
                span = min(max(integer(value(settings, "gridSpan")), 1), _MAX_SPAN)
                if _continues(settings, "vMerge") and col in above and not blocks:
                    top = cells[above[col]]
                    cells[above[col]] = replace(top, row_span=row - top.row + 1)
                elif _continues(settings, "hMerge") and col and cells and not blocks:
                    cells[-1] = replace(cells[-1], col_span=cells[-1].col_span + span)
                else:
                    above[col] = len(cells)
                    cells.append(GridCell(row, col, blocks, col_span=span))
                col += span
        return table_blocks(cells)


def _continues(settings: Element | None, merge: str) -> bool:
    return value(settings, merge) in ("", "continue")


def _members(
    parent: Element, names: tuple[str, ...], state: RunState
) -> Iterator[tuple[Element, RunState]]:
    """The children with these names, those inside content controls and revisions included."""
    for element in parent:
        name = local_name(element)
        if name in names:
            yield element, state
        elif name != "Fallback":
            yield from _members(element, names, revised(state, name))


def _text_boxes(parent: Element) -> Iterator[Element]:
    for element in parent:
        if element.tag == f"{W}txbxContent":
            yield element
        elif local_name(element) != "Fallback":
            yield from _text_boxes(element)


def _stretches(runs: list[WordRun]) -> Iterator[tuple[RunState, str]]:
    for state, stretch in groupby(runs, key=lambda run: run.state):
        yield state, "".join(run.text for run in stretch).strip()


def _insertions(shown: list[WordRun]) -> Iterator[Insertion]:
    stretches = list(_stretches(shown))
    texts = ["", *(text for _, text in stretches), ""]
    for place, (state, text) in enumerate(stretches):
        if text and state is RunState.INSERTED:
            yield Insertion(text=text, before=texts[place], after=texts[place + 2])
