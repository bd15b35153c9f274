"""Pages of a listing, newest first, by opaque tokens that tell nothing of other tenants' rows."""

import base64
from typing import Any

from sqlalchemy import ColumnElement, Table, tuple_

from pincite.errors import PinciteError, Reason
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import AnyRow

DEFAULT_PAGE_SIZE = 50
MAX_PAGE_SIZE = 500


def page_of(
    database: Database, table: Table, wanted: ColumnElement[bool], size: int, token: str
) -> tuple[list[AnyRow], str]:
    """The rows, and the token of the next page."""
    size = page_size(size)
    query = table.select().where(wanted).order_by(table.c.created_at.desc(), table.c.id.desc())
    if token:
        query = query.where(tuple_(table.c.created_at, table.c.id) < _position(token))
    rows = database.rows(query.limit(size + 1))
    if len(rows) <= size:
        return rows, ""
    last = rows[size - 1]
    return rows[:size], base64.urlsafe_b64encode(f"{last.created_at!r} {last.id}".encode()).decode()


def page_size(asked: int) -> int:
    if asked < 0:
        raise PinciteError(Reason.INVALID_REQUEST, "page_size cannot be negative.")
    return min(asked or DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE)


def foreign_token() -> PinciteError:
    message = "page_token is not one that this server gave. Start again without it."
    return PinciteError(Reason.INVALID_REQUEST, message)


def _position(token: str) -> tuple[Any, ...]:
    try:
        created_at, row_id = base64.urlsafe_b64decode(token).decode().split()
        return float(created_at), bytes.fromhex(row_id).hex()
    except ValueError:
        raise foreign_token() from None
