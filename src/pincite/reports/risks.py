"""Builds a report's sections of risks, by whom they are against."""

from collections.abc import Iterator
from dataclasses import replace

from pincite.analysis.coverage import coverage_of, title_of
from pincite.analysis.sides import (
    BOTH,
    OTHER_SIDE,
    favourable_of,
    risks_by_side,
    risks_of,
    side_label,
)
from pincite.reports.edits import edit_in_words, shown_edits
from pincite.reports.formatter import LONG_QUOTE, SHORT_QUOTE, ReportFormatter
from pincite.reports.links import cited_notes, cited_quotes
from pincite.reports.model import ReportItem, ReportSection
from pincite.v1 import analysis_pb2
from pincite.v1.analysis_pb2 import Finding, Severity

BRIEF_QUOTES = 2
BRIEF_WIDTH = 60
"""Letters, so that a quote and its place take one line."""
RISKS_IN_FULL = 5
"""In a brief report, the first so many have their advice, and the rest one short quote."""
TONES = {
    analysis_pb2.SEVERITY_HIGH: "high",
    analysis_pb2.SEVERITY_MEDIUM: "medium",
    analysis_pb2.SEVERITY_LOW: "low",
}


def risk_sections(formatter: ReportFormatter, *, is_brief: bool = False) -> Iterator[ReportSection]:
    analysis, say = formatter.analysis, formatter.say
    leading = risks_of(analysis)[:RISKS_IN_FULL]
    for side, findings in risks_by_side(analysis).items():
        parts: list[str | ReportItem] = [
            _brief_risk(each, formatter, each in leading)
            if is_brief
            else risk_item(each, formatter)
            for each in findings
        ]
        if not parts and coverage_of(analysis).checked:
            parts.append(say("scope.none_left" if analysis.rejected.findings else "scope.none"))
        yield ReportSection(
            group_title(side or analysis.side, formatter), tuple(parts), say("risks")
        )
    favourable = tuple(_favourable(each, formatter, is_brief) for each in favourable_of(analysis))
    label = formatter.clean(side_label(analysis.side, analysis, say))
    yield ReportSection(say("side.favourable", side=label), favourable, say("risks"))


def group_title(side: str, formatter: ReportFormatter) -> str:
    say = formatter.say
    if side not in OTHER_SIDE:
        return say("side.risks_to_both" if side == BOTH else "risks")
    return say("side.risks_to", side=formatter.clean(side_label(side, formatter.analysis, say)))


def against_label(finding: Finding, formatter: ReportFormatter) -> str:
    """The one side that a finding hurts, or ""."""
    if finding.against not in OTHER_SIDE:
        return ""
    return formatter.clean(side_label(finding.against, formatter.analysis, formatter.say))


def risk_item(finding: Finding, formatter: ReportFormatter) -> ReportItem:
    say, notes = formatter.say, {"cure": finding.cure, "basis": finding.basis}
    return ReportItem(
        title=formatter.clean(title_of(finding)),
        text=formatter.clean(finding.message),
        quotes=formatter.quotes(finding.evidence, LONG_QUOTE)
        + cited_quotes(finding.related, formatter),
        notes=cited_notes(finding.related[:1], formatter)
        + tuple(
            say("labelled", label=say(name), text=formatter.clean(text))
            for name, text in notes.items()
            if text
        ),
        badge=say(Severity.Name(finding.severity)),
        tone=TONES.get(finding.severity, "info"),
        remarks=formatter.remarks(finding),
        evidence=tuple(finding.evidence),
        proposed=tuple(edit_in_words(each, formatter) for each in shown_edits(finding, formatter)),
        against=against_label(finding, formatter),
    )


def _brief_risk(finding: Finding, formatter: ReportFormatter, is_leading: bool) -> ReportItem:
    item = risk_item(finding, formatter)
    if finding.related:
        return item
    if is_leading:
        return replace(item, quotes=formatter.quotes(finding.evidence, SHORT_QUOTE, BRIEF_QUOTES))
    return replace(item, quotes=formatter.quotes(finding.evidence[:1], BRIEF_WIDTH), notes=())


def _favourable(finding: Finding, formatter: ReportFormatter, is_brief: bool) -> ReportItem:
    """A point for the other side to raise, so it has no severity and no cure."""
    item = risk_item(finding, formatter)
    basis = item.notes[-1:] if finding.basis else ()
    item = replace(item, notes=basis, proposed=(), badge="", tone="info")
    if not is_brief:
        return item
    place = formatter.place(finding.evidence)
    title = formatter.say("noted", text=item.title, note=place) if place else item.title
    return ReportItem(title, remarks=item.remarks)
