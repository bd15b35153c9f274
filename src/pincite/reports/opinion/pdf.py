"""The opinion as a PDF, in MuPDF's own fonts."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import zip_longest

import pymupdf

from pincite.messages.wording import Wording
from pincite.reports import palette
from pincite.reports.model import width_of
from pincite.reports.opinion.contents import opinion_of
from pincite.reports.opinion.model import Cell, Line, Opinion, OpinionParagraph, OpinionTable
from pincite.reports.pagination import HtmlBlock, Typesetter, portions
from pincite.reports.pdf_markup import CELL_PADDING, escaped, row_of, saved, spelt, tag, widths_of
from pincite.v1.analysis_pb2 import Analysis

CELL_LETTER = 4.5
"""Points: a small letter in a table. A capital counts as two."""
CELL_LINES = 30
"""Half a page, so that a row fits however its words wrap."""
BORDER_SHARE = 0.0015
"""Of the page's width, which each column's borders take."""
_PARTICULARS = (0.14, 0.86)
_SPACE_BEFORE = {"text": 6, "verdict": 6, "subheading": 10, "small": 5, "signature": 26}
_CSS = f"""
body {{ margin: 0; font-family: serif; font-size: 10.5pt; line-height: 1.5;
        overflow-wrap: break-word }}
p, h1, h2 {{ margin: 0 }}
h1 {{ font-size: 20pt; text-align: center }}
h2 {{ font-size: 13pt }}
table {{ border-collapse: collapse }}
td {{ padding: 3pt {CELL_PADDING}pt; vertical-align: top }}
.particulars td {{ padding: 1pt {CELL_PADDING}pt }}
.rule {{ font-size: 2pt; border-bottom: 1pt solid #000 }}
.grid td, .head td {{ font-size: 9pt; line-height: 1.35; border: 0.5pt solid #{palette.GRID} }}
.head td, td.label {{ background-color: #{palette.SHADE} }}
.head td, .strong, .subheading, .verdict {{ font-weight: bold }}
.next {{ margin-top: 2pt }}
.verdict {{ padding: 5pt 8pt; font-size: 13pt; background-color: #{palette.SHADE};
            border-left: 3pt solid #000 }}
.subheading {{ font-size: 11pt }}
.small, .aside, .foot {{ font-size: 8pt; color: #{palette.MUTED} }}
.signature {{ text-align: right; line-height: 2 }}
.foot {{ text-align: center }}
.old {{ color: #{palette.TONES["high"]}; text-decoration: line-through }}
.new {{ color: #{palette.ACCENT}; text-decoration: underline }}
""" + "".join(
    f".{tone} {{ color: #{rgb}; font-weight: bold }}" for tone, rgb in palette.TONES.items()
)


def to_opinion_pdf(analysis: Analysis, author: str = "", day: date | None = None) -> bytes:
    opinion, typesetter = opinion_of(analysis, author, day), Typesetter(_CSS)
    say, layouts = Wording(opinion.language), typesetter.paginate([*_blocks(opinion)])
    footers = [
        tag("p", say("page_of", page=page, count=len(layouts)), "foot")
        for page in range(1, len(layouts) + 1)
    ]
    with pymupdf.open("pdf", typesetter.pdf(layouts, footers)) as document:
        return saved(document, f"{opinion.title} · {opinion.placeholders['contract']}")


def _blocks(opinion: Opinion) -> Iterator[HtmlBlock]:
    yield HtmlBlock(tag("h1", opinion.title))
    for index, (label, text) in enumerate(opinion.particulars):
        cells = [tag("p", label, "strong"), tag("p", text)]
        yield HtmlBlock(row_of(cells, _PARTICULARS, "particulars"), 0 if index else 14)
    yield HtmlBlock('<p class="rule">&nbsp;</p>', 3)
    for section in opinion.sections:
        yield HtmlBlock(tag("h2", section.number + section.title), 14, keeps_with_next=True)
        for part in section.parts:
            yield from _table(part) if isinstance(part, OpinionTable) else _paragraph(part)


def _paragraph(paragraph: OpinionParagraph) -> Iterator[HtmlBlock]:
    space, keeps = (
        _SPACE_BEFORE[paragraph.role],
        paragraph.keeps_with_next or paragraph.role in ("subheading", "verdict"),
    )
    for index, portion in enumerate(portions(spelt(paragraph.text))):
        yield HtmlBlock(tag("p", portion, paragraph.role), 0 if index else space, keeps)


def _table(table: OpinionTable) -> Iterator[HtmlBlock]:
    shares = [share - BORDER_SHARE for share in table.shares]
    header, space, styles = None, 6, ["label", ""] * len(table.shares)
    if table.header:
        titles = row_of([*map(escaped, table.header)], shares, "head")
        yield (header := HtmlBlock(titles, space, keeps_with_next=True))
        space, styles = 0, []
    for row in table.rows:
        for cells in zip_longest(*map(_portions, row, widths_of(shares)), fillvalue=""):
            yield HtmlBlock(row_of(cells, shares, "grid", styles), space, header=header)
            space = 0


def _portions(cell: Cell, width: float) -> Iterator[str]:
    """Writes a cell as HTML, in several portions if it might not fit on a page."""
    line_length, used = max(width / CELL_LETTER, 1), 0.0
    paragraphs: list[list[str]] = []
    for line in cell:
        paragraphs.append([])
        used += 1
        for text, mark in _pieces(line, width):
            lines = (width_of(text) + sum(map(str.isupper, text))) / line_length + text.count("\n")
            if used + lines > CELL_LINES:
                yield _html(paragraphs)
                paragraphs, used = [[]], 0
            paragraphs[-1].append(tag("span", text, mark))
            used += lines
    yield _html(paragraphs)


def _pieces(line: Line, width: float) -> Iterator[tuple[str, str]]:
    for words in (each for each in line if each.text):
        yield from ((portion, words.mark) for portion in portions(spelt(words.text), width))


def _html(paragraphs: Sequence[Sequence[str]]) -> str:
    return "".join(
        f'<p class="{"next" * bool(index)}">{"".join(spans)}</p>'
        for index, spans in enumerate(paragraphs)
    )
