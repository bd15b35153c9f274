"""The report as a Word document."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from typing import Any

from docx.document import Document
from docx.shared import Emu, Pt, RGBColor
from docx.table import Table
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from pincite.messages.wording import Wording
from pincite.reports import palette
from pincite.reports.contents import report_of
from pincite.reports.model import (
    Report,
    ReportHeading,
    ReportItem,
    ReportPart,
    ReportSection,
    ReportTable,
    RiskCount,
)
from pincite.reports.word_styles import (
    TEXT_WIDTH,
    add_field_mark,
    add_page_numbers,
    begin_field,
    blank_report,
    element,
    shading,
)
from pincite.v1.analysis_pb2 import Analysis


class _Body:
    """Adds paragraphs in constant time. python-docx would search the styles and the body."""

    def __init__(self, document: Document) -> None:
        self.document, self._end = document, document.element.body.sectPr
        self._style_id = cache(lambda name: document.styles[name].style_id)

    def add_paragraph(self, text: str = "", style: str = "") -> Paragraph:
        made = element("p")
        self._end.addprevious(made)
        if style:
            made.style = self._style_id(style)
        if text:
            made.add_r().text = text
        return Paragraph(made, self.document)


def to_docx(analysis: Analysis) -> bytes:
    report = report_of(analysis)
    say, document = Wording(report.language), blank_report(report.language)
    body, properties = _Body(document), document.core_properties
    properties.title, properties.author, properties.comments = report.title, "Pincite", ""
    document.add_paragraph(say("report"), "Kind")
    document.add_paragraph(report.title, "Title")
    document.add_paragraph(report.byline, "Subtitle")
    if report.counts:
        _add_counts(document, report.counts)
    if report.sections:
        document.add_paragraph(say("contents"), "TOC Heading")
        _add_contents(body, report.contents())
    _add_body(body, report)
    _fill_footer(document.sections[0].footer.paragraphs[0], report, say)
    file = BytesIO()
    document.save(file)
    return file.getvalue()


def _add_counts(document: Document, counts: Sequence[RiskCount]) -> None:
    table = _add_table(document, 1, [1 / len(counts)] * len(counts))
    for cell, count in zip(table.rows[0].cells, counts, strict=True):
        cell._tc.get_or_add_tcPr().append(shading(palette.SHADE))
        paragraph = cell.paragraphs[0]
        paragraph.style = "Cell"
        number = _coloured(paragraph.add_run(f"{count.number} "), palette.TONES[count.tone])
        number.bold, number.font.size = True, Pt(18)
        paragraph.add_run(count.label)


def _add_contents(body: _Body, headings: Sequence[ReportHeading]) -> None:
    """A real table of contents, with its entries written out so that it shows at once.

    Only Word knows where its pages break, so page numbers come when a reader updates the table.
    """
    entries = [body.add_paragraph(style=f"toc {heading.level}") for heading in headings]
    begin_field(entries[0], r'TOC \o "1-2" \h \z')
    for entry, heading in zip(entries, headings, strict=True):
        text = entry.add_run(str(heading))
        entry._p.append(element("hyperlink", text._r, anchor=_bookmark(heading)))
    add_field_mark(entries[-1], "end")


def _add_body(body: _Body, report: Report) -> None:
    for index, (heading, part) in enumerate(report.flow()):
        if heading:
            paragraph = _add_heading(body, heading, part)
            paragraph._p.insert(1, element("bookmarkStart", id=index, name=_bookmark(heading)))
            paragraph._p.append(element("bookmarkEnd", id=index))
        if isinstance(part, ReportTable):
            _add_grid(body.document, part)
        elif isinstance(part, ReportItem):
            _add_item(body, part)
        elif isinstance(part, str):
            body.add_paragraph(part)


def _add_heading(
    body: _Body, heading: ReportHeading, part: ReportSection | ReportPart
) -> Paragraph:
    paragraph = body.add_paragraph(f"{heading.number} ", f"Heading {heading.level}")
    if isinstance(part, ReportItem):
        _coloured(paragraph.add_run(f"[{part.badge}] "), palette.TONES[part.tone])
    paragraph.add_run(part.title if isinstance(part, ReportItem) else heading.text)
    return paragraph


def _add_item(body: _Body, item: ReportItem) -> None:
    if not item.badge:
        body.add_paragraph(item.title, "Heading 3")
    if item.text:
        body.add_paragraph(item.text)
    for quote in item.quotes:
        paragraph = body.add_paragraph(quote.text, "Quote")
        if quote.place:
            _coloured(paragraph.add_run(f"\n{quote.place}"), palette.ACCENT).font.size = Pt(8.5)
    for edit in item.proposed:
        body.add_paragraph(edit, "Proposed")
    for note in item.notes:
        body.add_paragraph(note, "Aside")
    for remark in item.remarks:
        body.add_paragraph(remark, "Remark")


def _add_grid(document: Document, grid: ReportTable) -> None:
    rows, style_id = (grid.header, *grid.rows), document.styles["Cell"].style_id
    table = _add_table(document, len(rows), grid.shares())
    for row, values in zip(table.rows, rows, strict=True):
        row._tr.get_or_add_trPr().append(element("cantSplit"))
        for cell, value in zip(row.cells, values, strict=True):
            paragraph = cell.paragraphs[0]
            paragraph._p.style = style_id  # by name, each cell would search all styles
            paragraph.add_run(value)
    header = table.rows[0]
    header._tr.get_or_add_trPr().append(element("tblHeader"))
    for cell in header.cells:
        cell._tc.get_or_add_tcPr().append(shading(palette.SHADE))
        cell.paragraphs[0].paragraph_format.keep_with_next = True
        _coloured(cell.paragraphs[0].runs[0], palette.MUTED).bold = True


def _add_table(document: Document, rows: int, shares: Sequence[float]) -> Table:
    table: Table = document.add_table(rows, len(shares))
    table.autofit = False
    # Word goes by the widths of cells, and LibreOffice by those of columns.
    for across in (list(table.columns), *(row.cells for row in table.rows)):
        for part, share in zip(across, shares, strict=True):
            part.width = Emu(round(share * TEXT_WIDTH))
    rules = (element(s, val="single", sz=4, color=palette.RULE) for s in ("bottom", "insideH"))
    layout: Any = table._tbl.tblPr.xpath("w:tblLayout")[0]
    layout.addprevious(element("tblBorders", *rules))
    return table


def _fill_footer(footer: Paragraph, report: Report, say: Wording) -> None:
    footer.add_run(f"{report.notice}\t")
    add_page_numbers(footer, say)


def _bookmark(heading: ReportHeading) -> str:
    return heading.anchor.replace("-", "_")


def _coloured(run: Run, colour: str) -> Run:
    run.font.color.rgb = RGBColor.from_string(colour)
    return run
