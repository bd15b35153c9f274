"""Converts time limits to the fields and records of an analysis."""

from collections.abc import Iterator

from pincite.text.spans import Span
from pincite.v1.analysis_pb2 import Analysis, Field
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.facts.output import FieldWriter
from pincite_structurer.contracts.time_limits.cover import periods_of_cover
from pincite_structurer.contracts.time_limits.model import Start, TimeLimit
from pincite_structurer.contracts.time_limits.payments import payments
from pincite_structurer.contracts.time_limits.term import (
    effect_on_signing,
    extensions,
    renewal,
    term_start,
)
from pincite_structurer.document.prose import Prose, tidy


def add_time_limits(analysis: Analysis, contract: CheckContext) -> None:
    if not contract.context.is_a("contract"):
        return
    facts, prose = contract.given_facts, Prose(contract.context, "facts")
    write = FieldWriter(facts, contract.context)
    is_amendment = prose.has("limits.amending_title", facts.title or prose.line_at(0)) or any(
        each.name == "relation" and each.attributes.get("kind") != "order"
        for each in analysis.fields
    )
    limits = [
        *term_start(prose, facts.term),
        *(extensions(prose) if is_amendment else ()),
        *payments(prose, is_amendment=is_amendment),
        *periods_of_cover(prose, facts.term, employs=contract.is_kind("employment")),
    ]
    if any(limit.runs_from and limit.runs_from.event == "effective_date" for limit in limits):
        limits += effect_on_signing(prose)
    analysis.records.extend(write.record("time_limit", *_cells(write, each)) for each in limits)
    renews = contract.terms_as_read.get("auto_renewal")
    if renews and (found := renewal(prose, list(renews.sentences), facts.term)):
        length, repeats = found.length, "yes" if found.repeats or found.count else "unstated"
        analysis.fields.append(write.field("renewal_term", str(length), [length], repeats=repeats))
        if found.count:
            analysis.fields.append(
                write.field("renewal_count", str(found.count[1]), found.count[:1])
            )


def _cells(write: FieldWriter, limit: TimeLimit) -> Iterator[Field]:
    yield write.kind("limit_kind", limit.kind, limit)
    if limit.subject:
        yield write.field("limit_subject", _words(write, limit.subject), [limit.subject])
    yield from write.of("limit_length", limit.length)
    if limit.runs_from:
        yield _start_cell(write, limit.runs_from, limit.counts_first_day)
    if limit.date:
        replaces = str(limit.replaces) if limit.replaces else None
        yield write.field("limit_date", str(limit.date), [limit.date], replaces=replaces)


def _start_cell(write: FieldWriter, start: Start, counts_first_day: bool) -> Field:
    """Its value is the event's words, until a reviewer corrects it to the event's date."""
    context = write.context
    if start.date:
        value = str(start.date)
    elif start.is_implied:
        value = context.packs.say("facts.limit_start.unstated", context.language)
    else:
        value = _words(write, start)
    first_day = "counted" if counts_first_day else None
    implied = "yes" if start.is_implied else None
    return write.field(
        "limit_start", value, [start], event=start.event, first_day=first_day, implied=implied
    )


def _words(write: FieldWriter, span: Span) -> str:
    return tidy(span.of(write.context.text))
