"""Reads and writes the rows of links, within what one caller may see."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, bindparam, exists, func, select

from pincite.v1.gateway_pb2 import ROLE_ADMIN
from pincite.v1.links_pb2 import RELATION_INVOICE
from pincite_gateway.links.keys import Key
from pincite_gateway.links.profiles import Profile
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.scope import visible_to
from pincite_gateway.storage.tables import jobs
from pincite_gateway.storage.tables.links import LinkRow, link_keys, links

MOST_HOLDERS = 20
"""A lookup reads only the first so many documents with a key. With that many, it ties nothing."""

_UPDATE = links.update().where(links.c.job_id == bindparam("job"))
_OWN_KEYS = select(link_keys.c.key).filter_by(job_id=bindparam("job"), seeks=bindparam("sought"))
_DROP_KEYS = link_keys.delete().filter_by(job_id=bindparam("job"), seeks=bindparam("sought"))
_ADD_KEYS = link_keys.insert()


@dataclass(frozen=True)
class Linked:
    """A contract or an invoice."""

    row: LinkRow
    profile: Profile

    @property
    def id(self) -> str:
        return self.row.job_id


def whole_tenant(tenant: str) -> Caller:
    """The scope in which ties are made. They are the same for all who may see both ends."""
    return Caller("", tenant, ROLE_ADMIN)


def lock(connection: Connection, tenant: str) -> None:
    """Takes turns with the tenant's other writers, so that each sees what the last committed.

    Take it after the rows of jobs, and before the audit log. SQLite has only one writer anyway.
    """
    if connection.dialect.name != "sqlite":
        connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(f"links/{tenant}"))))


class _Queries:
    """A caller's statements. Building one takes longer than running it."""

    def __init__(self, caller: Caller) -> None:
        def seen(job_id: ColumnElement[str]) -> ColumnElement[bool]:
            return exists().where(jobs.c.id == job_id, visible_to(caller))

        visible = links.select().where(seen(links.c.job_id))
        self.one = visible.where(links.c.job_id == bindparam("job"))
        below = visible.where(links.c.main_id == bindparam("job"))
        below = below.where(links.c.relation.in_(bindparam("relations", expanding=True)))
        self.dependents = below.order_by(links.c.ordinal).limit(bindparam("most"))
        self.latest = (
            select(links.c.job_id, links.c.counted)
            .filter_by(main_id=bindparam("job"), relation=RELATION_INVOICE)
            .where(links.c.counted > 0, seen(links.c.job_id))
            .order_by(links.c.ordinal.desc())
            .limit(bindparam("most"))
        )
        self.totals = select(func.count(), func.sum(links.c.counted)).where(
            links.c.main_id == bindparam("job"), seen(links.c.job_id)
        )
        self.keyed: Select[str] = (
            select(link_keys.c.job_id)
            .filter_by(key=bindparam("key"), seeks=bindparam("sought"))
            .where(seen(link_keys.c.job_id))
            .order_by(link_keys.c.created_at, link_keys.c.job_id)
        )
        self.first_keyed = self.keyed.limit(MOST_HOLDERS)


_queries = lru_cache(maxsize=256)(_Queries)


class LinkStore:
    """The links that a caller may see, in one transaction. It reads each row and key once."""

    def __init__(self, connection: Connection, caller: Caller) -> None:
        self.connection = connection
        self._tenant = caller.tenant
        self._queries = _queries(caller)
        self._rows: dict[str, Linked | None] = {}
        self._holders: dict[str, list[str]] = {}

    def get(self, job_id: str | None) -> Linked | None:
        if not job_id:
            return None
        if job_id not in self._rows:
            found = self._read(self._queries.one, job=job_id)
            self._rows[job_id] = next(iter(found), None)
        return self._rows[job_id]

    def dependents(self, job_id: str, relations: Sequence[int], most: int) -> list[Linked]:
        """Returns those tied to a contract in one of these ways, by date."""
        return self._read(self._queries.dependents, job=job_id, relations=relations, most=most)

    def latest_counted(self, job_id: str, most: int) -> list[tuple[str, int]]:
        """Returns the jobs and cents of the invoices that add to a contract's sum, latest first."""
        found = self.connection.execute(self._queries.latest, {"job": job_id, "most": most})
        return [(id, cents) for id, cents in found]

    def totals(self, job_id: str) -> tuple[int, int]:
        """Returns how many documents are tied to a contract, and the cents that they count for."""
        count, cents = self.connection.execute(self._queries.totals, {"job": job_id}).one()
        return count, int(cents or 0)

    def holders(self, keys: Iterable[Key]) -> list[Linked]:
        """Returns the documents that any of these keys finds, oldest first for each."""
        ids = dict.fromkeys(id for key in keys for id in self.holder_ids(self.hashed(key)))
        return [found for id in ids if (found := self.get(id))]

    def holder_ids(self, hashed: str) -> list[str]:
        if hashed not in self._holders:
            which = {"key": hashed, "sought": False}
            self._holders[hashed] = list(self.connection.scalars(self._queries.first_keyed, which))
        return self._holders[hashed]

    def seeker_ids(self, hashed: str) -> list[str]:
        return list(self.connection.scalars(self._queries.keyed, {"key": hashed, "sought": True}))

    def hashed(self, key: Key) -> str:
        return hashlib.sha256("\0".join((self._tenant, *key)).encode()).hexdigest()[:32]

    def keys_of(self, job_id: str, *, seeks: bool) -> set[str]:
        return set(self.connection.scalars(_OWN_KEYS, {"job": job_id, "sought": seeks}))

    def set_keys(self, row: LinkRow, hashed: set[str], *, seeks: bool) -> None:
        self.connection.execute(_DROP_KEYS, {"job": row.job_id, "sought": seeks})
        owner = {"job_id": row.job_id, "created_at": row.created_at, "seeks": seeks}
        if hashed:
            self.connection.execute(_ADD_KEYS, [owner | {"key": key} for key in hashed])
        if not seeks:
            self._holders.clear()

    def update(self, job_id: str, **values: Any) -> None:
        self.connection.execute(_UPDATE, {"job": job_id, **values})
        self.forget(job_id)

    def forget(self, job_id: str) -> None:
        self._rows.pop(job_id, None)

    def _read(self, statement: Select[Any], **parameters: object) -> list[Linked]:
        rows = LinkRow.all(self.connection.execute(statement, parameters))
        return [Linked(row, Profile(row.profile)) for row in rows]
