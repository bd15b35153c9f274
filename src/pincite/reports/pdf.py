"""The report as a PDF, in MuPDF's own fonts, of which it embeds the glyphs that it uses."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

import pymupdf

from pincite.messages.wording import Wording
from pincite.reports import palette
from pincite.reports.contents import report_of
from pincite.reports.model import Report, ReportHeading, ReportItem, ReportTable
from pincite.reports.pagination import HtmlBlock, PageLayout, Typesetter, portions
from pincite.reports.pdf_markup import CELL_PADDING, escaped, row_of, saved, spelt, tag, widths_of
from pincite.v1.analysis_pb2 import Analysis

PAGE_NUMBER_SHARE = 0.08
_CSS = f"""
body {{ margin: 0; font-family: sans-serif; font-size: 9.5pt; line-height: 1.5;
        color: #{palette.INK}; overflow-wrap: break-word }}
p, h1, h2, h3, blockquote {{ margin: 0 }}
h1 {{ font-size: 21pt; line-height: 1.3 }}
h2 {{ font-size: 14pt; color: #{palette.ACCENT}; border-bottom: 1pt solid #{palette.ACCENT} }}
h3 {{ font-size: 11pt }}
table {{ border-collapse: collapse }}
td {{ padding: 3pt {CELL_PADDING}pt; vertical-align: top }}
blockquote {{ padding: 3pt 8pt; font-size: 9pt; background-color: #{palette.SHADE};
              border-left: 2pt solid #{palette.RULE} }}
.kind {{ font-size: 12pt; color: #{palette.ACCENT} }}
.aside, .level-2 {{ font-size: 9pt; color: #{palette.MUTED} }}
.level-1 td, .level-2 td, .foot td {{ padding: 1.5pt {CELL_PADDING}pt }}
.level-1 {{ font-size: 10.5pt }}
.level-1 td {{ border-top: 0.5pt solid #{palette.RULE} }}
.title {{ font-weight: bold }}
.indented {{ margin-left: 12pt }}
.place {{ font-size: 8pt; color: #{palette.ACCENT} }}
.note, .remark {{ font-size: 9pt }}
.proposed {{ color: #{palette.ACCENT} }}
.remark {{ color: #{palette.REVIEWER} }}
.row td, .head td {{ font-size: 8.5pt; border-bottom: 0.5pt solid #{palette.RULE} }}
.head td {{ color: #{palette.MUTED}; background-color: #{palette.SHADE} }}
.counts td {{ background-color: #{palette.SHADE}; text-align: center }}
.count {{ font-size: 20pt; font-weight: bold; line-height: 1.3 }}
.foot td {{ font-size: 7.5pt; color: #{palette.MUTED} }}
.end {{ text-align: right }}
"""


def to_pdf(analysis: Analysis) -> bytes:
    report, typesetter = report_of(analysis), Typesetter(_CSS)
    say, front = Wording(report.language), list(_front(report))
    body, starts = _body(report)
    # An entry is as high with any number, so the second pass breaks the pages as the first did.
    pages = dict.fromkeys(starts, 0)
    for _ in range(2):
        entries = {heading: _entry(heading, page) for heading, page in pages.items()}
        layouts = typesetter.paginate([*front, *entries.values(), *body])
        places = _places(layouts)
        pages = {heading: places[block][0] + 1 for heading, block in starts.items()}
    footers = [_footer(report, say, page, len(layouts)) for page in range(1, len(layouts) + 1)]
    with pymupdf.open("pdf", typesetter.pdf(layouts, footers)) as document:
        _add_navigation(document, entries, starts, places)
        return saved(document, report.title)


def _places(layouts: Sequence[PageLayout]) -> dict[HtmlBlock, tuple[int, pymupdf.Rect]]:
    """Each block's page, from 0, and its place there."""
    return {block: (n, rect) for n, layout in enumerate(layouts) for block, rect in layout.items()}


def _add_navigation(
    document: pymupdf.Document,
    entries: Mapping[ReportHeading, HtmlBlock],
    starts: Mapping[ReportHeading, HtmlBlock],
    places: Mapping[HtmlBlock, tuple[int, pymupdf.Rect]],
) -> None:
    bookmarks = []
    for heading, entry in entries.items():
        (entry_page, entry_rect), (page, rect) = places[entry], places[starts[heading]]
        target = {"kind": pymupdf.LINK_GOTO, "page": page, "to": rect.top_left}
        document[entry_page].insert_link(target | {"from": entry_rect})
        bookmarks.append([heading.level, str(heading), page + 1, target])
    document.set_toc(bookmarks, collapse=0)
    document.set_pagemode("UseOutlines")


def _front(report: Report) -> Iterator[HtmlBlock]:
    say = Wording(report.language)
    yield HtmlBlock(tag("p", say("report"), "kind"))
    yield HtmlBlock(tag("h1", report.title), 2)
    yield HtmlBlock(tag("p", report.byline, "aside"), 4)
    if cells := [
        f'<p class="count" style="color: #{palette.TONES[count.tone]}">{count.number}</p>'
        + tag("p", count.label)
        for count in report.counts
    ]:
        yield HtmlBlock(row_of(cells, [1 / len(cells)] * len(cells), "counts"), 16)
    if report.sections:
        yield HtmlBlock(tag("h2", say("contents")), 22)


def _entry(heading: ReportHeading, page: int) -> HtmlBlock:
    text = tag("p", str(heading), "indented" if heading.level > 1 else "")
    shares = [1 - PAGE_NUMBER_SHARE, PAGE_NUMBER_SHARE]
    row, unnumbered = (
        row_of([text, tag("p", str(number), "end")], shares, f"level-{heading.level}")
        for number in (page, 0)
    )
    return HtmlBlock(row, as_high_as=unnumbered)


def _body(report: Report) -> tuple[list[HtmlBlock], dict[ReportHeading, HtmlBlock]]:
    """The blocks, and the one that each heading is in."""
    blocks: list[HtmlBlock] = []
    starts: dict[ReportHeading, HtmlBlock] = {}
    for heading, part in report.flow():
        first = len(blocks)
        if isinstance(part, ReportTable):
            blocks += _table(part)
        elif isinstance(part, ReportItem):
            blocks += _item(part, heading)
        elif isinstance(part, str):
            blocks += _paragraph(part, "", 7)
        else:
            title = tag("h2", str(heading))
            blocks.append(HtmlBlock(title, 20, keeps_with_next=True, starts_page=not blocks))
        if heading:
            starts[heading] = blocks[first]
    return blocks, starts


def _item(item: ReportItem, heading: ReportHeading | None) -> Iterator[HtmlBlock]:
    if heading:
        colours = f"color: #fff; background-color: #{palette.TONES[item.tone]}"
        badge = (
            f'<span style="{colours}; font-size: 9.5pt">&nbsp;{escaped(item.badge)}&nbsp;</span>'
        )
        yield HtmlBlock(f"<h3>{heading.number} {badge} {escaped(item.title)}</h3>", 13, True)
    else:
        yield from _paragraph(item.title, "title", 8, keeps=bool(item.text or item.quotes))
    if item.text:
        yield from _paragraph(item.text, "", 3, keeps=bool(item.quotes))
    for quote in item.quotes:  # each is short
        place = tag("span", quote.place.replace(" ", "\xa0"), "place")
        yield HtmlBlock(f"<blockquote>{escaped(quote.text)}&nbsp; {place}</blockquote>", 3)
    for style, lines in (
        ("proposed", item.proposed),
        ("note", item.notes),
        ("remark", item.remarks),
    ):
        if lines:
            yield from _paragraph("\n".join(lines), style, 4)


def _paragraph(text: str, style: str, space: float, *, keeps: bool = False) -> Iterator[HtmlBlock]:
    for index, portion in enumerate(portions(spelt(text))):
        yield HtmlBlock(tag("p", portion, style), 0 if index else space, keeps)


def _table(table: ReportTable) -> Iterator[HtmlBlock]:
    shares = table.shares()
    header = HtmlBlock(
        row_of([*map(escaped, table.header)], shares, "head"), 7, keeps_with_next=True
    )
    yield header
    for row in table.rows:
        cells = map(portions, map(spelt, row), widths_of(shares))
        for texts in zip_longest(*cells, fillvalue=""):
            yield HtmlBlock(row_of([*map(escaped, texts)], shares, "row"), header=header)


def _footer(report: Report, say: Wording, page: int, count: int) -> str:
    number = tag("p", say("page_of", page=page, count=count), "end")
    return row_of([tag("p", report.notice), number], [0.7, 0.3], "foot")
