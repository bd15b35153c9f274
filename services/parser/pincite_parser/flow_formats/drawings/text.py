"""DrawingML's paragraphs and tables, as shapes, diagrams and slides hold them."""

from collections.abc import Iterator
from itertools import groupby

from pincite.text.counters import RAISED, spell
from pincite.v1.content_pb2 import Content, FlowBlock
from pincite.v1.document_pb2 import NOISE_KIND_STRUCK, BlockKind
from pincite_parser.flow_formats.archive import Element, integer, is_true, local_name
from pincite_parser.flow_formats.formulas import word_latex
from pincite_parser.flow_formats.tables import GridCell, table_blocks
from pincite_parser.symbols import as_shown

# How the name of a numbering scheme starts, and how it ends.
_NUMERALS = {
    "alphaLc": "lowerLetter", "alphaUc": "upperLetter", "romanLc": "lowerRoman",
    "romanUc": "upperRoman", "ea1": "chineseCounting", "circleNum": "decimalEnclosedCircle",
}  # fmt: skip
_PUNCTUATION = {"ParenBoth": "({})", "ParenR": "{})", "Period": "{}."}


def text_blocks(body: Element, extras: Content) -> Iterator[FlowBlock]:
    """A block for each line of a text body. Struck words go to `extras`."""
    counts: dict[int, int] = {}
    for paragraph in body.iterchildren("{*}p"):
        shown = ""
        for is_struck, runs in groupby(_runs(paragraph), key=lambda run: run[1]):
            text = "".join(text for text, _ in runs)
            if is_struck and text.strip():
                extras.noise.add(kind=NOISE_KIND_STRUCK, text=text.strip())
            else:
                shown += text
        settings = paragraph.find("{*}pPr")
        level = 0 if settings is None else integer(settings.get("lvl"))
        label = _label(settings, level, counts) if shown.strip() else ""
        for line in filter(None, map(str.strip, shown.splitlines())):
            yield FlowBlock(
                kind=BlockKind.BLOCK_KIND_LIST_ITEM if label else BlockKind.BLOCK_KIND_PARAGRAPH,
                text=label + line,
                level=min(max(level, 0), 8) + 1 if label else 0,
                centered=settings is not None and settings.get("algn") == "ctr",
            )
            label = ""


def table_of(table: Element, extras: Content) -> list[FlowBlock]:
    cells = []
    for row, line in enumerate(table.iterchildren("{*}tr")):
        for col, cell in enumerate(line.iterchildren("{*}tc")):
            if not (is_true(cell.get("hMerge")) or is_true(cell.get("vMerge"))):
                blocks = [b for body in cell.iter("{*}txBody") for b in text_blocks(body, extras)]
                rows, cols = (max(integer(cell.get(span)), 1) for span in ("rowSpan", "gridSpan"))
                cells.append(GridCell(row, col, blocks, rows, cols))
    return table_blocks(cells)


def words_in(element: Element) -> str:
    """The plain text of all the DrawingML paragraphs in an element."""
    paragraphs = (p for p in element.iter("{*}p") if "drawingml" in str(p.tag))
    lines = ("".join(text for text, _ in _runs(p)).strip() for p in paragraphs)
    return "\n".join(filter(None, lines))


def _runs(parent: Element) -> Iterator[tuple[str, bool]]:
    """Each run's text, and whether it is struck out."""
    for run in parent:
        name = local_name(run)
        if name == "br":
            yield "\n", False
        elif name == "oMath":
            yield f"${word_latex(run)}$", False
        elif name in ("r", "fld"):
            settings, font = run.find("{*}rPr"), run.find("{*}rPr/{*}latin")
            style = {} if settings is None else dict(settings.items())
            text = as_shown(
                run.findtext("{*}t", ""), "" if font is None else font.get("typeface", "")
            )
            is_raised = integer(style.get("baseline", "").rstrip("%")) > 0
            is_struck = style.get("strike", "noStrike") != "noStrike"
            yield text.translate(RAISED) if is_raised else text, is_struck
        elif name not in ("pPr", "endParaRPr", "Fallback"):
            yield from _runs(run)


def _label(settings: Element | None, level: int, counts: dict[int, int]) -> str:
    """A paragraph's automatic number. Any paragraph restarts the counts of deeper levels."""
    numbering = None if settings is None else settings.find("{*}buAutoNum")
    for ended in [each for each in counts if each > level or (each == level and numbering is None)]:
        del counts[ended]
    if numbering is None:
        return ""
    counts[level] = counts.get(level, 0) + 1
    scheme, start = numbering.get("type", ""), integer(numbering.get("startAt"), 1)
    numerals = next((v for name, v in _NUMERALS.items() if scheme.startswith(name)), "decimal")
    form = next((v for name, v in _PUNCTUATION.items() if scheme.endswith(name)), "{}")
    return form.format(spell(start + counts[level] - 1, numerals)) + " "
