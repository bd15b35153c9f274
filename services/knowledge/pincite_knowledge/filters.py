"""Turns a filter into conditions on the index's rows. Users' words enter them only as values."""

import operator
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import reduce

import pyarrow as pa
import pyarrow.compute as pc
from lancedb.expr import Expr, col, lit
from lancedb.table import Table

from pincite.analysis.bounds import (
    Limit,
    amount_limits,
    date_limits,
    deal_term_limits,
    rate_limits,
)
from pincite.analysis.deal_terms import TermCondition, conditions_of
from pincite.errors import PinciteError, Reason
from pincite.v1.search_pb2 import Filter, Stretch
from pincite_knowledge.entries import listed
from pincite_knowledge.facets import DEAL_TERM
from pincite_knowledge.hit_facts import FACT, kinds_in
from pincite_knowledge.words import squeezed

MOST_NAMES = 50  # of types, parties or findings in one filter
MOST_JOBS = 1000


@dataclass(frozen=True)
class Scope:
    """The rows that a search may return."""

    where: Expr
    values: Mapping[str, list[Stretch]]
    """By row, the places of the values that met the limits on a provision."""


def collection_of(name: str) -> Expr:
    return col("collection") == name if name else lit(True)


def scope_of(table: Table, collection: str, wanted: Filter) -> Scope:
    where = reduce(operator.and_, _conditions(wanted), collection_of(collection))
    for condition in conditions_of(list(wanted.deal_terms)):
        where = _answering(table, where, collection, condition)
    limits = {
        "rate": rate_limits(wanted.provision_rate, "provision_rate"),
        "amount": amount_limits(wanted.provision_amount, "provision_amount"),
    }
    if not any(limits.values()):
        return Scope(where, {})
    if not wanted.provision:
        message = "Limits on a provision's rate or amount need its kind, such as 'penalty'."
        raise PinciteError(Reason.INVALID_REQUEST, message)
    rows = table.search().where(where).select(["id", "job_id", "stated"]).to_arrow()
    values = _values_within(rows, wanted.provision, limits)
    return Scope(col("id").isin(values) if values else lit(False), values)


def _conditions(wanted: Filter) -> Iterator[Expr]:
    names = len(wanted.types) + len(wanted.parties) + len(wanted.findings)
    if names > MOST_NAMES or len(wanted.job_ids) > MOST_JOBS:
        message = f"A filter takes {MOST_NAMES} types, parties and findings, and {MOST_JOBS} jobs."
        raise PinciteError(Reason.INVALID_REQUEST, message)
    if wanted.types:
        yield col("type").isin(map(_constant, wanted.types))
    if wanted.job_ids:
        yield col("job_id").isin(wanted.job_ids)
    for party in map(squeezed, wanted.parties):
        if not party:
            raise PinciteError(Reason.INVALID_REQUEST, "A filter's party needs letters or digits.")
        yield col("parties").contains(party)
    for limit in amount_limits(wanted.amount, "amount"):
        yield limit.holds(col("amount"), limit.value)
        if limit.unit:
            yield col("currency") == limit.unit
    for limit in date_limits(wanted.date, "date"):
        yield (col("date") != "") & limit.holds(col("date"), limit.value)
    if wanted.provision:
        yield _states(_constant(wanted.provision))
    for rule in wanted.findings:
        yield col("findings").contains(listed([_constant(rule)]))
    if wanted.severity:
        yield col("severity") >= wanted.severity


def _answering(table: Table, where: Expr, collection: str, condition: TermCondition) -> Expr:
    """Narrows `where` to the documents whose deal term meets a condition."""
    kind, limits = DEAL_TERM + condition.name, deal_term_limits(condition)
    answer = f"{kind}={condition.value}" if condition.sign and not limits else kind
    found = table.search().where(collection_of(collection) & _states(answer))
    rows = found.select(["id", "job_id", "stated"] if limits else ["job_id"]).to_arrow()
    if limits and rows.num_rows:
        meeting = pa.array(list(_values_within(rows, kind, limits)), pa.string())
        rows = rows.filter(pc.is_in(rows["id"], meeting))
    jobs = pc.unique(rows["job_id"]).to_pylist()
    return where & (col("job_id").isin(jobs) if jobs else lit(False))


def _states(kind: str) -> Expr:
    return col("kinds").contains(listed([kind]))


def quoted_by(wanted: Filter) -> Expr | None:
    """The rows that the filter's first deal term quotes, or else its findings, or a fact."""
    if conditions := conditions_of(list(wanted.deal_terms)):
        return _states(DEAL_TERM + conditions[0].name)
    own = [col("own_findings").contains(listed([_constant(rule)])) for rule in wanted.findings]
    if wanted.severity and not own:
        own.append(col("own_severity") >= wanted.severity)
    own = own or [_states(FACT + kind) for kind in kinds_in(wanted)[:1]]
    return reduce(operator.or_, own) if own else None


def _constant(name: str) -> str:
    return "_".join(name.lower().split())


def _values_within(
    rows: pa.Table, kind: str, limits: Mapping[str, list[Limit]]
) -> dict[str, list[Stretch]]:
    """Finds rows where one value meets all its sort's limits. The engine cannot filter lists."""
    stated = rows["stated"].combine_chunks()
    values = pa.Table.from_struct_array(stated.flatten())
    for name in ("id", "job_id"):
        values = values.append_column(name, rows[name].take(pc.list_parent_indices(stated)))
    found = [
        values.filter(
            reduce(operator.and_, _within(sort, own), pc.field("kind") == _constant(kind))
        )
        for sort, own in limits.items()
        if own
    ]
    jobs = set.intersection(*(set(each["job_id"].to_pylist()) for each in found))
    places: dict[str, list[Stretch]] = {}
    for value in pa.concat_tables(found).select(["id", "job_id", "start", "end"]).to_pylist():
        if value["job_id"] in jobs:
            place = Stretch(start=value["start"], end=value["end"])
            places.setdefault(value["id"], []).append(place)
    return places


def _within(sort: str, limits: list[Limit]) -> Iterator[pc.Expression]:
    for limit in limits:
        yield limit.holds(pc.field(sort), limit.value)
        if limit.unit:
            yield pc.field("unit") == str(limit.unit)
