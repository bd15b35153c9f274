"""Works out what each of a party's documents adds to its sums."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from sqlalchemy import ColumnElement, Connection, select

from pincite.v1 import links_pb2 as pb
from pincite.v1.cells_pb2 import CELL_STATE_ANSWERED
from pincite_gateway.links.profiles import cents_of
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.scope import visible_to
from pincite_gateway.storage.tables import jobs
from pincite_gateway.storage.tables.abstracts import cell_keys
from pincite_gateway.storage.tables.links import links

TOTAL, REVISED = "fact.total_amount", "fact.revised_total"
_CHANGES = (pb.RELATION_AMENDMENT, pb.RELATION_SUPPLEMENT)


@dataclass(frozen=True)
class Price:
    amount: Decimal
    currency: str
    job_id: str
    column: str


class Prices:
    """The totals and ties of some contracts, and of the documents above and below them."""

    def __init__(self, connection: Connection, caller: Caller, chosen: ColumnElement[bool]) -> None:
        ids, main = select(jobs.c.id).where(chosen).correlate(None), jobs.alias()
        is_near = links.c.job_id.in_(ids) | links.c.main_id.in_(ids)
        ties = (
            select(links.c.job_id, links.c.main_id, links.c.relation)
            .where(is_near, links.c.relation != pb.RELATION_INVOICE)
            .where(links.c.job_id == jobs.c.id, links.c.main_id == main.c.id)
            .where(visible_to(caller), visible_to(caller, main))
        )
        self._mains: dict[str, tuple[str, int]] = {}
        self._changes: dict[str, list[str]] = {}
        for job_id, main_id, relation in connection.execute(ties.order_by(links.c.ordinal)):
            self._mains[job_id] = main_id, relation
            if relation in _CHANGES:
                self._changes.setdefault(main_id, []).append(job_id)
        keys, ends = cell_keys.c, ties.subquery()
        totals = select(keys.job_id, keys.name, keys.value, keys.unit).where(
            keys.name.in_((TOTAL, REVISED)), keys.state == CELL_STATE_ANSWERED, keys.place == 0
        )
        self._totals: Mapping[tuple[str, str], Price] = {
            (job_id, name): Price(Decimal(value), unit, job_id, name)
            for among in (ids, select(ends.c.job_id), select(ends.c.main_id))
            for job_id, name, value, unit in connection.execute(
                totals.where(keys.job_id.in_(among))
            )
            if cents_of(value) is not None
        }

    def of(self, job_id: str) -> Price | None:
        """The total as amended. None after an amendment whose sum may add to it, or replace it."""
        price = self._totals.get((job_id, TOTAL))
        changes: Sequence[str] = self._changes.get(job_id, ())
        for later in changes:
            named = self._totals.get((later, TOTAL))
            if revised := self._totals.get((later, REVISED)):
                currency = revised.currency or (price.currency if price else "")
                price = Price(revised.amount, currency, later, REVISED)
            elif named and not (price and price.amount == named.amount):
                price = None
        return price

    def left_out(self, job_id: str) -> str:
        main_id, relation = self._mains.get(job_id, ("", 0))
        if relation == pb.RELATION_ORDER and self.of(main_id):
            return "order"
        return "copy" if relation == pb.RELATION_COPY else "amendment" * (relation in _CHANGES)
