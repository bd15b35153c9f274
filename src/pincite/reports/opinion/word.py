"""The opinion as a Word document, on a firm's template if there is one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, date, datetime
from io import BytesIO
from xml.sax.saxutils import escape, quoteattr

from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from pincite.reports import palette
from pincite.reports.opinion.contents import opinion_of
from pincite.reports.opinion.model import Cell, Line, Opinion, OpinionTable, Words, cell_of
from pincite.reports.opinion.styles import blank_opinion, headings_are_numbered, style_ids
from pincite.reports.opinion.template import Template
from pincite.v1.analysis_pb2 import Analysis

LONG_CELL = 500
"""Characters. A row with a longer cell may break across pages."""
_MARKS = {
    "plain": "",
    "strong": "<w:b/>",
    "aside": f'<w:color w:val="{palette.MUTED}"/><w:sz w:val="16"/>',
    "old": f'<w:strike/><w:color w:val="{palette.TONES["high"]}"/>',
    "new": f'<w:color w:val="{palette.ACCENT}"/><w:u w:val="single"/>',
    **{tone: f'<w:b/><w:color w:val="{colour}"/>' for tone, colour in palette.TONES.items()},
}
_SHADE = f'<w:shd w:val="clear" w:color="auto" w:fill="{palette.SHADE}"/>'
_BORDERS = "".join(
    f'<w:{edge} w:val="single" w:sz="4" w:space="0" w:color="{palette.GRID}"/>'
    for edge in ("top", "left", "bottom", "right", "insideH", "insideV")
)
_MARGINS = '<w:left w:w="80" w:type="dxa"/><w:right w:w="80" w:type="dxa"/>'
_RULE = '<w:pBdr><w:bottom w:val="single" w:sz="8" w:space="6" w:color="auto"/></w:pBdr>'
_BREAKS = {"\n": "<w:br/>", "\t": "<w:tab/>"}
_BREAK = re.compile("[\n\t]")


def to_opinion_docx(
    analysis: Analysis, author: str = "", template: Template | None = None, day: date | None = None
) -> bytes:
    opinion = opinion_of(analysis, author, day)
    form = template or Template(blank_opinion(opinion.language))
    document = form.document
    # The template is filled first, so that braces in a contract are never taken for placeholders.
    form.fill(opinion.placeholders)
    writer = _Writer(style_ids(document, opinion.language), form.text_width)
    parts = [*writer.heading(opinion)] if form.wants_heading else []
    parts += writer.sections(opinion, is_numbered=not headings_are_numbered(document))
    # As one text, since python-docx takes a millisecond for each paragraph that it adds.
    form.insert([*parse_xml(f"<w:body {nsdecls('w')}>{''.join(parts)}</w:body>")])
    properties, file = document.core_properties, BytesIO()
    properties.title, properties.comments = opinion.title, ""
    properties.author = properties.last_modified_by = opinion.placeholders["author"]
    properties.created = properties.modified = datetime.now(UTC)
    document.save(file)
    return file.getvalue()


class _Writer:
    """Writes WordprocessingML, in styles that are given by role. The width is in twips."""

    def __init__(self, styles: Mapping[str, str], width: int) -> None:
        self._styles, self._width = styles, width

    def heading(self, opinion: Opinion) -> Iterator[str]:
        yield self._paragraph([Words(opinion.title)], "title")
        for index, (label, text) in enumerate(opinion.particulars, 1):
            rule = _RULE * (index == len(opinion.particulars))
            yield self._paragraph([Words(label, "strong"), Words(f"\t{text}")], "particular", rule)

    def sections(self, opinion: Opinion, *, is_numbered: bool) -> Iterator[str]:
        for section in opinion.sections:
            yield self._paragraph([Words(section.number * is_numbered + section.title)], "heading")
            for part in section.parts:
                if isinstance(part, OpinionTable):
                    yield self._table(part)
                else:
                    keeps = "<w:keepNext/>" * part.keeps_with_next
                    yield self._paragraph([Words(part.text)], part.role, keeps)

    def _table(self, table: OpinionTable) -> str:
        widths = [round(share * self._width) for share in table.shares]
        grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
        labels = [not table.header and index % 2 == 0 for index in range(len(widths))]
        rows = [self._row(row, widths, labels) for row in table.rows]
        if titles := [cell_of(title, "strong") for title in table.header]:
            rows.insert(0, self._row(titles, widths, [True] * len(widths), is_header=True))
        return (
            f'<w:tbl><w:tblPr><w:tblW w:w="{sum(widths)}" w:type="dxa"/>'
            f'<w:tblBorders>{_BORDERS}</w:tblBorders><w:tblLayout w:type="fixed"/>'
            f"<w:tblCellMar>{_MARGINS}</w:tblCellMar></w:tblPr>"
            f"<w:tblGrid>{grid}</w:tblGrid>{''.join(rows)}</w:tbl>"
        )

    def _row(
        self,
        cells: Sequence[Cell],
        widths: Sequence[int],
        shaded: Sequence[bool],
        *,
        is_header: bool = False,
    ) -> str:
        longest = max(sum(len(words.text) for line in cell for words in line) for cell in cells)
        settings = "<w:cantSplit/>" * (longest <= LONG_CELL) + "<w:tblHeader/>" * is_header
        written = (
            f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/>{_SHADE * is_shaded}</w:tcPr>'
            + "".join(self._paragraph(line, "cell", "<w:keepNext/>" * is_header) for line in cell)
            + "</w:tc>"
            for cell, width, is_shaded in zip(cells, widths, shaded, strict=True)
        )
        return f"<w:tr><w:trPr>{settings}</w:trPr>{''.join(written)}</w:tr>"

    def _paragraph(self, line: Line, role: str, settings: str = "") -> str:
        style = f"<w:pStyle w:val={quoteattr(self._styles[role])}/>"
        runs = "".join(_run(words) for words in line if words.text)
        return f"<w:p><w:pPr>{style}{settings}</w:pPr>{runs}</w:p>"


def _run(words: Words) -> str:
    start = '<w:t xml:space="preserve">'
    text = _BREAK.sub(lambda found: f"</w:t>{_BREAKS[found[0]]}{start}", escape(words.text))
    return f"<w:r><w:rPr>{_MARKS[words.mark]}</w:rPr>{start}{text}</w:t></w:r>"
