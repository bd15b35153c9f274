"""Reduces an analysis as reviewed to its abstract: a cell for each question that it answers."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pincite.analysis.coverage import title_of
from pincite.analysis.digests import is_doubtful
from pincite.analysis.evidence import Quoter
from pincite.analysis.sides import concerns, risks_of, side_label
from pincite.reports import facts, terms
from pincite.reports.formatter import QUOTES_AN_ITEM, SHORT_QUOTE, ReportFormatter
from pincite.v1 import analysis_pb2 as pb
from pincite.v1.cells_pb2 import (
    CELL_STATE_ANSWERED,
    CELL_STATE_DOUBTFUL,
    CELL_STATE_NOT_ASKED,
    CELL_STATE_NOT_UNDERSTOOD,
    CELL_STATE_SILENT,
    Abstract,
    CellItem,
    CellState,
    GridCell,
)
from pincite.v1.decision_pb2 import RULING_REJECTED
from pincite.v1.document_pb2 import PAGE_SOURCE_UNREAD, Evidence
from pincite.values import Values

MOST_ITEMS = 20
"""In one cell. A rule may fail on each of a thousand rows."""
RANKS = {
    "outcome": ("standard", "fallback", "missing", "off"),
    "severity": ("info", "low", "medium", "high"),
}
"""The values of positions and findings, from best to worst."""
_STATES = (CELL_STATE_DOUBTFUL, CELL_STATE_ANSWERED, CELL_STATE_NOT_UNDERSTOOD, CELL_STATE_SILENT)
"""A cell takes the first that any of its items has."""


@dataclass(frozen=True)
class _Entry:
    column: str
    label: str
    value_kind: str
    state: CellState.ValueType
    item: CellItem | None = None


def abstract_of(analysis: pb.Analysis) -> Abstract:
    """Builds the abstract of an analysis that has its rejected items in their places."""
    formatter, columns = ReportFormatter(analysis), defaultdict(list)
    for read in (_document, _facts, _open_price, _terms, _positions, _findings):
        for entry in read(formatter):
            columns[entry.column].append(entry)
    return Abstract(cells={name: _cell(entries) for name, entries in columns.items()})


def blank_state(analysis: pb.Analysis) -> CellState.ValueType:
    """Returns what it means that an analysis lacks a fact or finding."""
    if not (analysis.fields or analysis.validation.checks):
        return CELL_STATE_NOT_ASKED
    document = analysis.document
    has_gaps = any(page.source == PAGE_SOURCE_UNREAD for page in document.pages) or any(
        not part.apart for part in document.unread_parts
    )
    return CELL_STATE_NOT_UNDERSTOOD if has_gaps else CELL_STATE_SILENT


def _cell(entries: Sequence[_Entry]) -> GridCell:
    first, ranks = entries[0], RANKS.get(entries[0].value_kind, ())

    def order(item: CellItem) -> tuple[bool, bool, int]:
        rank = ranks.index(item.value) if item.value in ranks else 0
        return item.ruling == RULING_REJECTED, not item.value, -rank

    items = sorted((entry.item for entry in entries if entry.item), key=order)
    state = min((entry.state for entry in entries), key=_STATES.index)
    is_open = any(entry.state == CELL_STATE_NOT_UNDERSTOOD for entry in entries)
    if is_open and items and items[0].value == "standard":  # met for one side is not met
        state, items = CELL_STATE_NOT_UNDERSTOOD, sorted(items, key=lambda item: bool(item.value))
    rulings = [item.ruling for item in items if item.item_id]
    return GridCell(
        state=state,
        items=items[:MOST_ITEMS],
        reviewed=bool(rulings) and all(rulings) and state != CELL_STATE_DOUBTFUL,
        label=first.label,
        value_kind=first.value_kind,
    )


def _document(formatter: ReportFormatter) -> Iterator[_Entry]:
    analysis = formatter.analysis
    values = [("type", "choice", analysis.type, analysis.type_label)]
    if analysis.side:
        values.append(
            ("side", "side", analysis.side, side_label(analysis.side, analysis, formatter.say))
        )
    if analysis.validation.checks or analysis.findings:
        counts = Counter(_severity(finding) for finding in risks_of(analysis))
        values += [(name, "number", str(counts[name]), "") for name in ("high", "medium")]
    for name, kind, value, text in values:
        item = CellItem(value=value, text=formatter.clean(text or value))
        yield _Entry(f"document.{name}", "", kind, CELL_STATE_ANSWERED, item)


def _facts(formatter: ReportFormatter) -> Iterator[_Entry]:
    for fact in formatter.analysis.fields:
        amount = facts.amount_of(fact)
        text = formatter.say.value(fact.value) if amount is None else f"{amount:,}"
        state = _state(fact, is_doubtful(fact, formatter.analysis))
        item = _decidable(fact, formatter, fact.value, text)
        item.currency = fact.attributes.get("currency", "")
        kind = "text" if fact.sensitive else fact.value_kind or "text"
        yield _Entry(f"fact.{fact.name}", facts.label_of(fact, formatter), kind, state, item)


def _open_price(formatter: ReportFormatter) -> Iterator[_Entry]:
    """An amendment that names a sum, and no new price, may still have changed the price."""
    analysis = formatter.analysis
    values = {f.name: f.value for f in analysis.fields if f.decision.ruling != RULING_REJECTED}
    is_unpriced = values.get("relation", "order") != "order" and "revised_total" not in values
    if is_unpriced and (sums := Values(analysis.document.text).money):
        item = _quoting([Quoter(analysis.document).evidence(sums[0])], formatter)
        yield _Entry("fact.revised_total", "", "amount", CELL_STATE_NOT_UNDERSTOOD, item)


def _terms(formatter: ReportFormatter) -> Iterator[_Entry]:
    analysis = formatter.analysis
    for term in analysis.deal_terms:
        item = _decidable(term, formatter, term.value, terms.answer_of(term, formatter))
        label, state = facts.label_of(term, formatter), _state(term, terms.is_unsure(term))
        yield _Entry(f"term.{term.name}", label, term.value_kind, state, item)
    answered, blank = {term.name for term in analysis.deal_terms}, blank_state(analysis)
    for term in (t for t in analysis.validation.unclear_terms if t.name not in answered):
        item, label = _quoting(term.evidence, formatter), facts.label_of(term, formatter)
        yield _Entry(f"term.{term.name}", label, term.value_kind, CELL_STATE_NOT_UNDERSTOOD, item)
    state = blank if blank == CELL_STATE_NOT_UNDERSTOOD else CELL_STATE_SILENT
    for name in (name for name in analysis.validation.silent_terms if name not in answered):
        yield _Entry(f"term.{name}", "", "", state)


def _positions(formatter: ReportFormatter) -> Iterator[_Entry]:
    analysis = formatter.analysis
    for position in (each for each in analysis.positions if concerns(each.side, analysis)):
        outcome = pb.PositionOutcome.Name(position.outcome).removeprefix("POSITION_OUTCOME_")
        value = outcome.lower() if outcome.lower() in RANKS["outcome"] else ""
        own = [each for each in analysis.findings if each.position == position.id]
        finding = next((f for f in own if f.against in (position.side, "both", "")), None)
        if finding:
            item, state = _risk(finding, formatter, value), _state(finding)
        else:
            item, state = _quoting(position.evidence, formatter), CELL_STATE_ANSWERED
            item.value, item.message = value, formatter.clean(position.message)
        if not value and state != CELL_STATE_SILENT:
            state = CELL_STATE_NOT_UNDERSTOOD
        item.text = formatter.clean(formatter.say.value(position.value))
        label = formatter.clean(title_of(position))
        yield _Entry(f"position.{position.id}", label, "outcome", state, item)


def _findings(formatter: ReportFormatter) -> Iterator[_Entry]:
    """Yields the findings of rules. That of a position is in the position's cell."""
    analysis = formatter.analysis
    for finding in analysis.findings:
        if not finding.position and concerns(finding.against, analysis):
            item = _risk(finding, formatter, _severity(finding))
            label = formatter.clean(title_of(finding))
            yield _Entry(f"finding.{finding.rule}", label, "severity", _state(finding), item)
    for check in analysis.validation.checks:
        if check.verdict == pb.VERDICT_CANNOT_TELL:
            item, label = _quoting(check.evidence, formatter), formatter.clean(title_of(check))
            item.message = formatter.clean(check.message)
            yield _Entry(
                f"finding.{check.rule}", label, "severity", CELL_STATE_NOT_UNDERSTOOD, item
            )


def _severity(finding: pb.Finding) -> str:
    return RANKS["severity"][max(finding.severity, pb.SEVERITY_INFO) - 1]


def _state(message: pb.Field | pb.Finding, is_unsure: bool = False) -> CellState.ValueType:
    if message.decision.ruled_on or is_unsure:
        return CELL_STATE_DOUBTFUL
    return CELL_STATE_SILENT if message.decision.ruling == RULING_REJECTED else CELL_STATE_ANSWERED


def _risk(finding: pb.Finding, formatter: ReportFormatter, value: str) -> CellItem:
    item = _decidable(finding, formatter, value, "")
    item.severity, item.message = finding.severity, formatter.clean(finding.message)
    return item


def _decidable(
    message: pb.Field | pb.Finding, formatter: ReportFormatter, value: str, text: str
) -> CellItem:
    item = _quoting(message.evidence, formatter)
    item.value, item.text = value, formatter.clean(text)
    item.item_id, item.etag, item.ruling = message.id, message.etag, message.decision.ruling
    return item


def _quoting(evidence: Sequence[Evidence], formatter: ReportFormatter) -> CellItem:
    return CellItem(
        evidence=evidence[:QUOTES_AN_ITEM],
        quote=formatter.short(evidence[0].quote, SHORT_QUOTE * 2) if evidence else "",
        place=formatter.place(evidence),
    )
