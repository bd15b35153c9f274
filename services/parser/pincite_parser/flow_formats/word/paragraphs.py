"""A paragraph's shown runs, as blocks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, takewhile

from pincite.v1.content_pb2 import FlowBlock
from pincite.v1.document_pb2 import BlockKind
from pincite_parser.flow_formats.archive import Element, integer
from pincite_parser.flow_formats.word.numbering import ListLabel
from pincite_parser.flow_formats.word.runs import WordRun
from pincite_parser.flow_formats.word.styles import Properties

_TWIPS_A_POINT = 20
_BODY_OUTLINE_LEVEL = 9
# Authors give whole paragraphs a heading's style for the sake of its numbering.
_MAX_HEADING_LENGTH = 120  # characters
_BLANK = "____"


@dataclass(frozen=True, eq=False)
class WordParagraph:
    """A paragraph as it was read. Their labels and texts, in order, are the flow's text."""

    element: Element
    style: Properties
    label: str
    """Words that no run holds: its automatic number, a note's mark, or all that a drawing or an
    inserted file shows. Only for a number is `element` a `w:p`."""
    shown: Sequence[WordRun] = ()
    runs: Sequence[WordRun] = ()
    """Deleted and hidden runs too, and those of paragraphs that run on into this one."""
    is_counted: bool = False
    """It takes a number if its style has one."""


def as_written(runs: Sequence[WordRun], has_label: bool) -> list[WordRun]:
    """Spells out blanks, and puts a formula between dollar signs unless it has a line to itself."""
    written: list[WordRun] = []
    for _, group in groupby(_with_blanks(runs), key=lambda run: "\n" in run.text):
        line = list(group)
        words = sum(1 for run in line if run.text.strip())
        is_inline, has_label = has_label or words > 1, has_label and not words
        written += (
            replace(run, text=f"${run.text}$") if run.is_formula and is_inline else run
            for run in line
        )
    return written


def paragraph_blocks(
    runs: Sequence[WordRun], style: Properties, label: ListLabel | None
) -> Iterator[FlowBlock]:
    """A block for each line, since typists break lines where they mean a new paragraph."""
    lines = [line for line in _lines(runs) if _text(line).strip()]
    if label and not lines:
        lines = [[]]
    for index, line in enumerate(lines):
        yield _block(line, style, label if index == 0 else None)


def _with_blanks(runs: Sequence[WordRun]) -> Iterator[WordRun]:
    """Turns underlined space with nothing written on it into a blank to fill in."""
    for is_underlined, group in groupby(runs, key=lambda run: run.is_underlined):
        stretch = list(group)
        text = _text(stretch)
        if is_underlined and text.isspace() and text != " " and "\n" not in text:
            yield replace(stretch[0], text=_BLANK, parts=tuple(run.parts[0] for run in stretch))
        else:
            yield from stretch


def _lines(runs: Sequence[WordRun]) -> list[list[WordRun]]:
    lines: list[list[WordRun]] = [[]]
    for run in runs:
        if "\n" in run.text:
            lines.append([])
        else:
            lines[-1].append(run)
    return lines


def _text(runs: Sequence[WordRun]) -> str:
    return "".join(run.text for run in runs)


def _block(line: list[WordRun], style: Properties, label: ListLabel | None) -> FlowBlock:
    written = [run for run in line if run.text.strip()]
    if len(written) == 1 and written[0].is_formula and not label:
        return FlowBlock(kind=BlockKind.BLOCK_KIND_FORMULA, text=written[0].text)
    number = label.text if label else ""
    text = (number + _text(line).strip()).strip()
    bold = _text(list(takewhile(lambda run: run.is_bold or not run.text.strip(), line))).strip()
    sizes: Counter[float] = Counter()
    for run in written:
        sizes[run.size] += len(run.text)
    size = max(sizes, key=sizes.__getitem__, default=0)
    kind, level = _kind(text, style, label)
    return FlowBlock(
        kind=kind,
        text=text,
        level=level,
        size=size,
        bold_length=min(len(number) + len(bold), len(text)) if bold else 0,
        centered=style.get("jc") == "center",
        indent=_indent((label.indents if label else {}) | style, size),
    )


def _kind(text: str, style: Properties, label: ListLabel | None) -> tuple[BlockKind.ValueType, int]:
    outline_level = integer(style.get("outlineLvl"), _BODY_OUTLINE_LEVEL)
    if len(text) <= _MAX_HEADING_LENGTH:
        if 0 <= outline_level < _BODY_OUTLINE_LEVEL:
            return BlockKind.BLOCK_KIND_HEADING, outline_level + 1
        if "title" in style:
            return BlockKind.BLOCK_KIND_HEADING, 0
    if label:
        return BlockKind.BLOCK_KIND_LIST_ITEM, label.level
    return BlockKind.BLOCK_KIND_PARAGRAPH, 0


def _indent(style: Properties, size: float) -> float:
    """A paragraph's indent. Chinese Word's count in hundredths of a character wins if set."""

    def points(name: str) -> float:
        characters = integer(style.get(f"{name}Chars")) / 100
        return characters * size or integer(style.get(name)) / _TWIPS_A_POINT

    first_line = -points("hanging") or points("firstLine")
    return max((points("left") or points("start")) + first_line, 0)
