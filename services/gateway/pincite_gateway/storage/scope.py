"""Says which jobs a caller may see. Every query over several jobs starts from `visible_to`."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import ColumnElement, FromClause, Select, true

from pincite.v1.gateway_pb2 import ROLE_REVIEW
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.tables import jobs


def visible_to(caller: Caller, table: FromClause = jobs) -> ColumnElement[bool]:
    """Selects the caller's jobs in `table`, which is `jobs` or an alias of it."""
    own = table.c.tenant == caller.tenant
    return own if caller.role >= ROLE_REVIEW else own & (table.c.key_id == caller.key_id)


def visible_among(caller: Caller, ids: Iterable[str]) -> Select[*tuple[Any, ...]]:
    """Selects those of these jobs that the caller may see."""
    # As a plain condition, the tenant leads SQLite to read all of its jobs by an index.
    return jobs.select().where(jobs.c.id.in_(set(ids)), visible_to(caller).is_(true()))
