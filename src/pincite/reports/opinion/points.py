"""Tabulates findings: the words, the problem, the basis and the proposed words."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import count, zip_longest
from typing import cast

from pincite.analysis.coverage import title_of
from pincite.analysis.sides import favourable_of, risks_by_side, risks_of
from pincite.reports.edits import CONTEXT_WIDTH, shown_edits
from pincite.reports.formatter import ReportFormatter
from pincite.reports.model import width_of
from pincite.reports.opinion.model import (
    Cell,
    Line,
    Mark,
    OpinionParagraph,
    OpinionPart,
    OpinionTable,
    Words,
    cell_of,
)
from pincite.reports.risks import TONES, group_title
from pincite.v1.analysis_pb2 import Finding, Severity
from pincite.v1.document_pb2 import Evidence

QUOTES_A_POINT = 3
QUOTE_WIDTH = 360
"""Letters, for one quote. Once a point's quotes are longer than this, it gets no more."""
BARE_VALUE_WIDTH = 32
"""Letters. A quote as short as this is a bare value, and is shown with the words around it."""
NOTHING = "—"
_SPACES = re.compile(r"\s+")
_COLUMNS = ("row", "opinion.words", "opinion.problem", "basis", "opinion.proposed")
_NUMBER_SHARE, _LEAST_SHARE = 0.06, 0.08
_FAVOURABLE_COLUMNS = {"row": 0.06, "opinion.words": 0.4, "opinion.point": 0.34, "basis": 0.2}


def points_parts(formatter: ReportFormatter) -> Iterator[OpinionPart]:
    numbers, header = count(1), [*map(formatter.say, _COLUMNS)]
    tables = {
        side: [[cell_of(str(next(numbers))), *_point(each, formatter)] for each in findings]
        for side, findings in risks_by_side(formatter.analysis).items()
        if findings
    }
    shares = _shares([row for rows in tables.values() for row in rows])
    for side, rows in tables.items():
        if side:
            yield OpinionParagraph(group_title(side, formatter), "subheading")
        yield OpinionTable(shares, rows, header)
    if any(each.edits for each in risks_of(formatter.analysis)):
        yield OpinionParagraph(formatter.say("opinion.marks"), "small")


def favourable_parts(formatter: ReportFormatter) -> Iterator[OpinionPart]:
    rows = [
        [
            cell_of(str(number)),
            _words(finding, formatter, 1),
            _problem(finding, formatter),
            _basis(finding, formatter),
        ]
        for number, finding in enumerate(favourable_of(formatter.analysis), 1)
    ]
    if rows:
        header = [*map(formatter.say, _FAVOURABLE_COLUMNS)]
        yield OpinionParagraph(formatter.say("opinion.favourable_note"), keeps_with_next=True)
        yield OpinionTable([*_FAVOURABLE_COLUMNS.values()], rows, header)


def _shares(rows: Sequence[Sequence[Cell]]) -> list[float]:
    """Divides the page among the columns after the first, with more for those that say more."""
    weights = [
        math.sqrt(sum(width_of(words.text) for cell in column for line in cell for words in line))
        for column in [*zip(*rows, strict=True)][1:]
    ]
    spare = 1 - _NUMBER_SHARE - _LEAST_SHARE * len(weights)
    return [_NUMBER_SHARE, *(_LEAST_SHARE + spare * each / sum(weights) for each in weights)]


def _point(finding: Finding, formatter: ReportFormatter) -> list[Cell]:
    say, tone = formatter.say, cast(Mark, TONES.get(finding.severity, "info"))
    badge = Words(say("opinion.badge", severity=say(Severity.Name(finding.severity))), tone)
    title, *rest = _problem(finding, formatter)
    edits = [*_marked(finding, formatter)]
    return [
        _words(finding, formatter, QUOTES_A_POINT),
        [[badge, *title], *rest],
        _basis(finding, formatter),
        edits or cell_of(formatter.clean(finding.cure) or NOTHING),
    ]


def _basis(finding: Finding, formatter: ReportFormatter) -> Cell:
    return cell_of(formatter.clean(finding.basis) or NOTHING)


def _problem(finding: Finding, formatter: ReportFormatter) -> Cell:
    title = Words(formatter.clean(title_of(finding)), "strong")
    return [[title], [Words(formatter.clean(finding.message))]]


def _words(finding: Finding, formatter: ReportFormatter, most: int) -> Cell:
    # A rule may quote a term that is there and lacks only a part, such as a penalty with no cap.
    is_silent = finding.absence and (finding.position or not finding.evidence)
    lines: list[Line] = [[Words(formatter.say("opinion.silent"))]] if is_silent else []
    passages, last_place = _passages(finding.evidence, formatter), ""
    room = QUOTE_WIDTH
    for index, quotes in enumerate(passages):
        if index == most or room < 0:
            lines.append([Words(formatter.more(len(passages) - index).text, "aside")])
            break
        if (place := formatter.place(quotes)) and place != last_place:
            lines.append([Words(last_place := place, "aside")])
        lines.append([*_quoted(quotes, formatter)])
        room -= sum(width_of(words.text) for words in lines[-1])
    return lines or cell_of(NOTHING)


def _passages(quotes: Sequence[Evidence], formatter: ReportFormatter) -> list[list[Evidence]]:
    """Groups the quotes that stand close together in a paragraph, in the finding's order."""
    passages: list[list[Evidence]] = []
    for quote in sorted(quotes, key=lambda each: (each.start, -each.end)):
        if passages and (last := passages[-1][-1]).end:
            if quote.end <= last.end:
                continue
            both = formatter.masked_text[passages[-1][0].start : quote.end][: QUOTE_WIDTH + 1]
            if last.end <= quote.start and "\n" not in both and width_of(both) <= QUOTE_WIDTH:
                passages[-1].append(quote)
                continue
        passages.append([quote])
    rank = {quote.start: index for index, quote in reversed([*enumerate(quotes)])}
    return sorted(passages, key=lambda passage: min(rank[each.start] for each in passage))


def _quoted(quotes: Sequence[Evidence], formatter: ReportFormatter) -> Iterator[Words]:
    """Gives a sentence as it is, and bare values in bold among the words around them."""
    first, text = quotes[0], formatter.masked_text
    if not first.end or (len(quotes) == 1 and width_of(first.quote) > BARE_VALUE_WIDTH):
        yield Words(f"“{formatter.short(first.quote, QUOTE_WIDTH)}”")
        return
    before, after = formatter.context(first.start, quotes[-1].end, CONTEXT_WIDTH)
    yield Words(f"“{before}")
    for quote, following in zip_longest(quotes, quotes[1:]):
        words = _SPACES.sub(" ", text[quote.start : quote.end])
        yield Words(words, "strong" if width_of(words) <= BARE_VALUE_WIDTH else "plain")
        yield Words(
            _SPACES.sub(" ", text[quote.end : following.start]) if following else f"{after}”"
        )


def _marked(finding: Finding, formatter: ReportFormatter) -> Iterator[Line]:
    """Marks each edit up, under its place unless that was the last one cited."""
    cited = formatter.place(finding.evidence) if len(finding.evidence) == 1 else ""
    for edit in shown_edits(finding, formatter):
        label = (
            formatter.say("opinion.add", place=edit.place).strip()
            if edit.is_new_paragraph
            else edit.place
        )
        if label and label != cited:
            yield [Words(cited := label, "aside")]
        gap = " " * bool(edit.old and edit.new)
        changed = Words(edit.old, "old"), Words(gap), Words(edit.new, "new")
        yield [Words(edit.before), *changed, Words(edit.after)]
