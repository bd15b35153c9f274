"""Says what a review checked, what it left for a person, and what is not in force."""

from collections.abc import Iterator

from pincite.analysis.coverage import coverage_of, title_of, unread_sentences
from pincite.analysis.digests import doubted_labels
from pincite.reports.formatter import BRIEF_QUOTE, QUOTES_AN_ITEM, SHORT_QUOTE, ReportFormatter
from pincite.reports.model import CitedQuote, ReportItem
from pincite.v1.analysis_pb2 import Check, Position
from pincite.v1.document_pb2 import InoperativeReason, InoperativeSpan


def to_check(formatter: ReportFormatter, *, is_brief: bool = False) -> Iterator[str | ReportItem]:
    """Lists what needs a person's eye. A brief list names the positions in one line."""
    say, undecided = formatter.say, coverage_of(formatter.analysis).undecided
    for point in undecided:
        if not (is_brief and isinstance(point, Position)):
            yield ReportItem(
                title=formatter.clean(title_of(point)),
                text=formatter.clean(point.message),
                quotes=formatter.quotes(point.evidence, SHORT_QUOTE),
                badge=say("cannot_tell"),
                tone="info",
                evidence=tuple(point.evidence),
            )
    if is_brief and (positions := [each for each in undecided if isinstance(each, Position)]):
        titles = say.listed(placed_title(each, formatter) for each in positions)
        yield say("labelled", label=say("cannot_tell"), text=titles)
    if numbers := tuple(formatter.analysis.document.doubtful):
        quotes = formatter.quotes(numbers, SHORT_QUOTE, len(numbers))
        yield ReportItem(say("doubtful_number"), quotes=quotes, tone="info", evidence=numbers)
    yield from unsettled_facts(formatter)


def placed_title(point: Check | Position, formatter: ReportFormatter) -> str:
    title, place = formatter.clean(title_of(point)), formatter.place(point.evidence)
    return formatter.say("noted", text=title, note=place) if place else title


def unsettled_facts(formatter: ReportFormatter) -> Iterator[str]:
    say, validation = formatter.say, formatter.analysis.validation
    if labels := doubted_labels(formatter.analysis):
        yield say("doubted", names=formatter.clean(say.listed(labels)))
    if validation.missing_fields:
        names = validation.missing_labels or validation.missing_fields
        yield say("missing", names=formatter.clean(say.listed(names)))


def account(formatter: ReportFormatter) -> list[str]:
    """Says what was checked and what was not."""
    unread = unread_sentences(formatter.analysis.document, formatter.say)
    rest = [formatter.say("scope.rest")] if coverage_of(formatter.analysis).checked else []
    return [*checked(formatter), *met(formatter), *unread, *rest]


def checked(formatter: ReportFormatter) -> Iterator[str]:
    """Names the playbooks, and counts the points."""
    analysis, say = formatter.analysis, formatter.say
    if titles := dict.fromkeys(each.title or each.name for each in analysis.playbooks):
        yield say("scope.playbooks", titles=formatter.clean(say("summary.comma").join(titles)))
    if (coverage := coverage_of(analysis)).checked:
        yield say("scope.checked", count=len(coverage.checked), met=len(coverage.met))


def met(formatter: ReportFormatter) -> Iterator[str]:
    say = formatter.say
    if titles := coverage_of(formatter.analysis).met:
        yield say("scope.met", titles=formatter.clean(say("summary.comma").join(titles)))


def not_in_force(formatter: ReportFormatter) -> Iterator[ReportItem]:
    """Quotes the first passages that were set aside for each reason."""
    text = formatter.masked_text
    for reason, spans in _by_reason(formatter).items():
        quotes = [
            CitedQuote(
                formatter.place_between(span.start, span.end),
                formatter.short(text[span.start : span.end], SHORT_QUOTE),
            )
            for span in spans[:QUOTES_AN_ITEM]
        ]
        if more := len(spans) - len(quotes):
            quotes.append(formatter.more(more))
        yield ReportItem(reason, quotes=tuple(quotes))


def not_in_force_briefly(formatter: ReportFormatter) -> Iterator[str]:
    """Counts the passages for each reason, and says where the first is."""
    for reason, (first, *rest) in _by_reason(formatter).items():
        place = formatter.place_between(first.start, first.end)
        words = formatter.short(formatter.masked_text[first.start : first.end], BRIEF_QUOTE)
        parts = [place, f"“{words}”", formatter.more(len(rest)).text if rest else ""]
        yield formatter.say("labelled", label=reason, text=" ".join(filter(None, parts)))


def _by_reason(formatter: ReportFormatter) -> dict[str, list[InoperativeSpan]]:
    reasons: dict[str, list[InoperativeSpan]] = {}
    for span in formatter.analysis.document.inoperative:
        reasons.setdefault(formatter.say(InoperativeReason.Name(span.reason)), []).append(span)
    return reasons
