"""Names the grid's columns, and gives each its label, its kind of value and its answers."""

import asyncio
import re
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from difflib import get_close_matches

from sqlalchemy import ColumnElement, Connection, and_, func, select

from pincite.errors import PinciteError
from pincite.messages.wording import Wording
from pincite.v1.amendments_pb2 import GetChoicesRequest
from pincite.v1.cells_pb2 import Abstract
from pincite.v1.grid_pb2 import GridColumn
from pincite.v1.review_pb2 import AnswerChoice
from pincite_gateway.abstracts.cells import RANKS
from pincite_gateway.jobs.validation import invalid
from pincite_gateway.search.deal_terms import CALL_SECONDS, known_terms
from pincite_gateway.storage.peers import Peers
from pincite_gateway.storage.tables import jobs
from pincite_gateway.storage.tables.abstracts import abstracts, cell_keys

GROUPS = ("document", "fact", "term", "position", "finding")
DEFAULT_COLUMNS = (
    *("fact.party_a", "fact.party_b", "fact.total_amount", "fact.signing_date", "document.high"),
    *("term.payment_period", "term.auto_renewal", "term.termination_for_convenience"),
    *("term.assignment", "term.liability_cap", "term.exclusivity", "term.dispute_method"),
)
FRESH_SECONDS = 30.0
"""How late a change of the packs' labels may show."""
_NAME = re.compile(rf"(?:{'|'.join(GROUPS)})\.[^\x00-\x1f]{{1,150}}")
_OF_THE_DOCUMENT = {"type": "choice", "side": "side", "high": "number", "medium": "number"}
_KINDS = {"position": "outcome", "finding": "severity"}

Columns = Mapping[str, GridColumn]


class Catalogue:
    """The columns that the packs in force define: facts and deal terms."""

    def __init__(self, peers: Peers) -> None:
        self._peers = peers
        self._known: dict[str, tuple[float, Columns]] = {}

    async def columns(self, say: Wording) -> Columns:
        """Without the structurer, it returns those last known, and the cells give the rest."""
        until, known = self._known.get(say.language, (0.0, _of_the_document(say)))
        if time.monotonic() > until:
            with suppress(PinciteError):
                self._peers.check_not_down("structurer")
                known = await self._fetch(say)
                self._known[say.language] = time.monotonic() + FRESH_SECONDS, known
        return known

    async def _fetch(self, say: Wording) -> Columns:
        peers, found = self._peers, _of_the_document(say)
        asked = (GetChoicesRequest(type=t, language=say.language) for t in ("contract", "invoice"))
        calls = (peers.call(peers.structurer.GetChoices, each, CALL_SECONDS) for each in asked)
        for choices in await asyncio.gather(*calls):
            for fact in choices.facts:
                name, kind = f"fact.{fact.name}", "text" if fact.sensitive else fact.value_kind
                found[name] = GridColumn(name=name, label=fact.label, value_kind=kind or "text")
        for term in await known_terms(peers, say.language):
            name, kind = f"term.{term.name}", term.value_kind
            found[name] = GridColumn(
                name=name, label=term.label, value_kind=kind, answers=term.answers
            )
        return found


def group_of(name: str) -> str:
    return name.partition(".")[0]


def check_name(name: str, known: Columns) -> None:
    """Refuses what cannot be a column. Facts, positions and findings may be a tenant's own."""
    is_closed = group_of(name) in ("document", "term") and any(
        group_of(each) == group_of(name) for each in known
    )
    if name not in known and (is_closed or not _NAME.fullmatch(name)):
        hint = "".join(f" Is it {each}?" for each in get_close_matches(name[:100], known, 1))
        raise invalid(f"There is no column {name[:100]!r}.{hint}")


def described(
    connection: Connection, among: ColumnElement[bool], name: str, known: Columns, say: Wording
) -> GridColumn:
    """Describes a column. One that no pack and no document knows has no kind of value."""
    if name in known:
        return known[name]
    holder = select(jobs.c.id).join(cell_keys, _first_key(name)).where(among)
    holder = holder.order_by(jobs.c.created_at.desc(), jobs.c.id.desc()).limit(1)
    return _as_stored(name, _abstract(connection, connection.scalar(holder)), say)


def in_use(
    connection: Connection, among: ColumnElement[bool], known: Columns, say: Wording
) -> list[GridColumn]:
    """Lists the columns in which these jobs have cells."""
    keys, valued = cell_keys.c, func.count().filter(cell_keys.c.value != "")
    query = select(keys.name, valued, func.max(keys.job_id)).where(among, keys.place == 0)
    query = query.join_from(jobs, cell_keys, keys.job_id == jobs.c.id).group_by(keys.name)
    found, samples = [], {}
    for name, documents, job_id in connection.execute(query).all():
        if name not in known and job_id not in samples:
            samples[job_id] = _abstract(connection, job_id)
        found.append(GridColumn(documents=documents))
        found[-1].MergeFrom(known.get(name) or _as_stored(name, samples[job_id], say))
    places = {name: place for place, name in enumerate(known)}
    return sorted(
        found,
        key=lambda each: (
            GROUPS.index(group_of(each.name)),
            places.get(each.name, len(places)),
            -each.documents,
            each.name,
        ),
    )


def _first_key(name: str) -> ColumnElement[bool]:
    return and_(cell_keys.c.job_id == jobs.c.id, cell_keys.c.name == name, cell_keys.c.place == 0)


def _abstract(connection: Connection, job_id: str | None) -> Abstract:
    content = select(abstracts.c.content).where(abstracts.c.job_id == job_id)
    return Abstract.FromString(connection.scalar(content) or b"")


def _as_stored(name: str, sample: Abstract, say: Wording) -> GridColumn:
    column = GridColumn(name=name, label=name.partition(".")[2])
    if name in sample.cells:
        cell = sample.cells[name]
        column.label, column.value_kind = cell.label or column.label, cell.value_kind or "text"
    if kind := _KINDS.get(group_of(name)):
        column.answers.extend(_answers(RANKS[kind], f"grid.{kind}.", say))
    return column


def _of_the_document(say: Wording) -> dict[str, GridColumn]:
    found = {
        f"document.{name}": GridColumn(
            name=f"document.{name}", label=say(f"grid.document.{name}"), value_kind=kind
        )
        for name, kind in _OF_THE_DOCUMENT.items()
    }
    found["document.side"].answers.extend(_answers("ab", "side.", say))
    types = ("contract", "invoice", "quote", "report", "medical", "other")
    found["document.type"].answers.extend(_answers(types, "grid.type.", say))
    return found


def _answers(values: Iterable[str], prefix: str, say: Wording) -> list[AnswerChoice]:
    return [AnswerChoice(value=value, label=say(prefix + value)) for value in values]
