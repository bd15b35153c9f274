"""Extracts a clinical document's title, genre, number, version and dates."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pincite.text.folding import fold
from pincite.text.spans import Span
from pincite.v1.document_pb2 import NOISE_KIND_FOOTER, NOISE_KIND_HEADER, Evidence
from pincite.values import Values
from pincite_structurer.clinical.lines import ClinicalLine
from pincite_structurer.clinical.source import ClinicalSource
from pincite_structurer.document.prose import tidy

TITLE_LINES, LONGEST_TITLE = 16, 160
COVER = 1500
"""Characters at the start in which a number, version or date is the document's own."""
COLOPHON = 300
"""The same, at the end."""


class Title(NamedTuple):
    genre: str
    span: Span


class StatedDetail(NamedTuple):
    value: str
    evidence: Evidence
    role: str = ""


def find_title(source: ClinicalSource, lines: Sequence[ClinicalLine]) -> Title | None:
    """The first line with a genre's word. Of two such words the later one is the noun."""
    for line in lines[:TITLE_LINES]:
        for cell in source.cut("cell_end", line):
            if cell.end - cell.start > LONGEST_TITLE or source.has("no_title", cell):
                continue
            found = [
                (match.end(), -match.start(), name)
                for name, genre in source.packs.pack.genres.items()
                for match in source.packs.any_of(genre.titles).finditer(
                    source.folded, cell.start, cell.end
                )
            ]
            if found:
                return Title(max(found)[2], cell)
    return None


def standard_number(source: ClinicalSource) -> StatedDetail | None:
    stated = _labelled(source, "number") or _searched(source, "number_alone")
    return stated and stated._replace(value=stated.value.replace("—", "-").replace("–", "-"))


def version(source: ClinicalSource, title: Span) -> StatedDetail | None:
    if stated := _labelled(source, "version"):
        return stated
    if match := source.search("version_in_title", title.start, title.end):
        return _stated(source, Span(*match.span("value")))
    return _searched(source, "version_alone")


def dates(source: ClinicalSource) -> Iterator[StatedDetail]:
    """The first date of each role."""
    found: dict[str, StatedDetail] = {}
    for value, span in _dates(source):
        line = source.line_at(span.start)
        role = _role(source, span)
        is_alone = span.start < COVER and source.bare(line.start, line.end) == span
        if role or is_alone:
            found.setdefault(
                role, StatedDetail(value, source.body.evidence(span.start, span.end), role)
            )
    return (stated for role, stated in found.items() if role or "issued" not in found)


def _dates(source: ClinicalSource) -> Iterator[tuple[str, Span]]:
    length = len(source.text)
    for start, end in ((0, COVER), (max(length - COLOPHON, COVER), length)):
        for date in source.values.dates.within(start, end):
            if date.value:
                yield str(date), Span(date.start, date.end)
        for match in source.find_all("month", start, end):
            if (month := _month(match[0])) and not source.values.dates.at(match.start()):
                yield month, Span(*match.span())


def _month(words: str) -> str:
    """Parses a year and month, by adding a day so that the date reader validates them."""
    numbers = sorted(re.findall(r"\d+", words), key=len, reverse=True)
    dates = Values("-".join([*numbers, "1"]) if numbers[1:] else f"1 {words}").dates
    return str(dates[0])[:7] if dates and dates[0].value else ""


def _role(source: ClinicalSource, date: Span) -> str:
    label = source.before("date_label", date) or source.after("date_verb", date)
    if label:
        return source.first_of("dated", Span(*label.span()))
    for match in source.find_all("date_header", 0, COVER):
        below = source.cell_below(match.start())
        if below and below.covers(date):
            return source.first_of("dated", Span(*match.span()))
    return ""


def _labelled(source: ClinicalSource, name: str) -> StatedDetail | None:
    for label in source.find_all(f"{name}_label", 0, COVER):
        below = source.cell_below(label.start())
        for start in (label.end(), *([below.start] if below else [])):
            if value := source.match(f"{name}_value", start):
                return _stated(source, Span(*value.span("value")))
    return _in_margins(source, name)


def _in_margins(source: ClinicalSource, name: str) -> StatedDetail | None:
    """Reads a number or version from a running header or footer, where documents repeat them."""
    for item in source.body.noise:
        if item.kind in (NOISE_KIND_HEADER, NOISE_KIND_FOOTER):
            folded = fold(item.text)
            label = source.pattern(f"{name}_label").search(folded)
            if value := label and source.pattern(f"{name}_value").match(folded, label.end()):
                evidence = source.body.noise_evidence(item, *value.span("value"))
                return StatedDetail(tidy(evidence.quote), evidence)
    return None


def _searched(source: ClinicalSource, name: str) -> StatedDetail | None:
    match = source.search(name, 0, COVER)
    return _stated(source, Span(*match.span("value"))) if match else None


def _stated(source: ClinicalSource, span: Span) -> StatedDetail:
    return StatedDetail(
        " ".join(span.of(source.text).split()), source.body.evidence(span.start, span.end)
    )
