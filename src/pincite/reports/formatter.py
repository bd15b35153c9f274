"""Masks, shortens and cites the texts of one analysis for a report."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from pincite.analysis.masking import masker
from pincite.analysis.places import clause_number_of, place_of
from pincite.analysis.remarks import remarks_of
from pincite.messages.wording import Wording
from pincite.reports.model import CitedQuote, ReportPart, ReportSection, ReportTable, width_of
from pincite.v1.analysis_pb2 import Analysis, Field, Finding, Provision
from pincite.v1.document_pb2 import Box, Evidence

LONG_QUOTE = 600
SHORT_QUOTE = 200
BRIEF_QUOTE = 40
TITLE_WIDTH = 160
"""Letters, of which a Chinese character takes two. The JSON holds every quote whole."""
QUOTES_AN_ITEM = 4
LONGEST_WORD = 20
"""Letters. A cut moves back by up to this many, to fall between words."""
FIGURES = (
    "0123456789０１２３４５６７８９,.%‰零〇一二三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟分之"
)
_BREAK = re.compile("[\n\t。；]")
_BREAK_BEFORE = re.compile("[\n\t]|[。；](?!$)")  # what starts a sentence is placed by the last one


class ReportFormatter:
    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.say = Wording(analysis.language)
        self.clean = masker(analysis)

    @cached_property
    def masked_text(self) -> str:
        """The document's text, at the same offsets. A slice of it never bares an identifier."""
        return self.clean(self.analysis.document.text)

    @property
    def title(self) -> str:
        """The document's own title, or else its file's name."""
        title = next((field.value for field in self.analysis.fields if field.name == "title"), "")
        return self.short(title, TITLE_WIDTH) or self.clean(self.analysis.file_name)

    def place(self, evidence: Sequence[Evidence]) -> str:
        if not evidence:
            return ""
        return self.clean(place_of(evidence[0], self.analysis.document, self.say))

    def short_place(self, evidence: Sequence[Evidence], *, has_page: bool = False) -> str:
        """Cites by the clause's number, and by the page if asked or if there is no number."""
        if not evidence:
            return ""
        number = clause_number_of(evidence[0], self.analysis.document)
        pages = [box.page for box in evidence[0].boxes[:1] if has_page or not number]
        parts = [*(self.say("page", page=page) for page in pages), number]
        return self.clean(" · ".join(filter(None, parts)))

    def place_between(self, start: int, end: int, boxes: Sequence[Box] = ()) -> str:
        """Cites a stretch of the text. Without boxes, its pages are those of its first block."""
        blocks = self.analysis.document.blocks
        if not boxes and (index := bisect_right(blocks, start, key=lambda block: block.start)):
            boxes = blocks[index - 1].boxes
        return self.place([Evidence(start=start, end=end, boxes=boxes)])

    def context(self, start: int, end: int, width: int) -> tuple[str, str]:
        """About `width` letters on each side of a stretch, within its cell, line or sentence."""
        text = self.masked_text
        before = _BREAK_BEFORE.split(text[max(start - 2 * width, 0) : start])[-1]
        after = _BREAK.split(text[end : end + 2 * width])[0]
        return _cut(before[::-1], width)[::-1], _cut(after, width)

    def quotes(
        self, evidence: Iterable[Evidence], width: int, count: int = QUOTES_AN_ITEM
    ) -> tuple[CitedQuote, ...]:
        quotes = (
            CitedQuote(self.place([each]), self.short(each.quote, width)) for each in evidence
        )
        distinct = tuple(dict.fromkeys(quotes))
        if len(distinct) <= count + 1:
            return distinct
        return (*distinct[:count], self.more(len(distinct) - count))

    def more(self, count: int) -> CitedQuote:
        return CitedQuote("", self.say("more", count=count), is_quoted=False)

    def short(self, text: str, width: int) -> str:
        """Masks a text and cuts it to one line of about `width` letters at most."""
        # Masked before it is cut, or a cut identifier would slip through.
        return _cut(" ".join(self.clean(text).split()), width)

    def remarks(self, item: Field | Finding | Provision) -> tuple[str, ...]:
        return remarks_of(item.decision, self.say, self.clean)

    def cleaned(self, section: ReportSection) -> ReportSection:
        """Masks every text of a section that was built straight from the analysis."""
        return ReportSection(self.clean(section.title), tuple(map(self._cleaned, section.parts)))

    def _cleaned(self, part: ReportPart) -> ReportPart:
        clean = self.clean
        if isinstance(part, str):
            return clean(part)
        if isinstance(part, ReportTable):
            header, *rows = (tuple(map(clean, row)) for row in (part.header, *part.rows))
            return replace(part, header=header, rows=tuple(rows))
        quotes = tuple(CitedQuote(clean(quote.place), clean(quote.text)) for quote in part.quotes)
        notes = tuple(map(clean, part.notes))
        return replace(
            part, title=clean(part.title), text=clean(part.text), quotes=quotes, notes=notes
        )


def _cut(line: str, width: int) -> str:
    start = line[:width]
    end = width * len(start) // max(width_of(start), 1)
    if len(line) <= end:
        return line
    space = line.rfind(" ", max(end - LONGEST_WORD, end // 2), end + 1)
    if space > 0:
        return line[:space] + "…"
    # Half of a number would read as another number.
    whole = line[:end].rstrip(FIGURES) if line[end] in FIGURES else ""
    return (whole or line[:end]) + "…"
