"""Masks, shortens and cites the texts of one analysis for a report."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pincite.analysis.masking import masker
from pincite.analysis.places import place_of
from pincite.analysis.remarks import remarks_of
from pincite.messages.wording import Wording
from pincite.reports.model import CitedQuote, ReportPart, ReportSection, ReportTable, width_of
from pincite.v1.analysis_pb2 import Analysis, Field, Finding, Provision
from pincite.v1.document_pb2 import Evidence

QUOTES_AN_ITEM = 4
LONGEST_WORD = 20
"""Letters. A cut moves back by up to this many, to fall between words."""


class ReportFormatter:
    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.say = Wording(analysis.language)
        self.clean = masker(analysis)

    def place(self, evidence: Sequence[Evidence]) -> str:
        if not evidence:
            return ""
        return self.clean(place_of(evidence[0], self.analysis.document, self.say))

    def quotes(
        self, evidence: Iterable[Evidence], width: int, count: int = QUOTES_AN_ITEM
    ) -> tuple[CitedQuote, ...]:
        quotes = (
            CitedQuote(self.place([each]), self.short(each.quote, width)) for each in evidence
        )
        distinct = tuple(dict.fromkeys(quotes))
        if len(distinct) <= count + 1:
            return distinct
        return (*distinct[:count], CitedQuote("", self.say("more", count=len(distinct) - count)))

    def short(self, text: str, width: int) -> str:
        """Masks a text and cuts it to one line of about `width` letters at most."""
        # Masked before it is cut, or a cut identifier would slip through.
        line = " ".join(self.clean(text).split())
        start = line[:width]
        end = width * len(start) // max(width_of(start), 1)
        if len(line) <= end:
            return line
        space = line.rfind(" ", max(end - LONGEST_WORD, 0), end + 1)
        return line[: space if space > 0 else end] + "…"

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
