"""Pages through a table, newest first, by tokens that tell nothing of other tenants' rows."""

from typing import TypeVar

from sqlalchemy import ColumnElement, Table, tuple_

from pincite.runtime import page_tokens
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import JobRow, KeyRow
from pincite_gateway.storage.tables.crawls import CrawlDocumentRow, CrawlRow

Listed = TypeVar("Listed", bound=JobRow | KeyRow | CrawlRow | CrawlDocumentRow)

DEFAULT_PAGE_SIZE = 50
MAX_PAGE_SIZE = 500


def page_of(
    database: Database,
    table: Table,
    kind: type[Listed],
    wanted: ColumnElement[bool],
    size: int,
    token: str,
) -> tuple[list[Listed], str]:
    """Returns a page of rows, and the token of the next page."""
    size = page_size(size)
    query = table.select().where(wanted).order_by(table.c.created_at.desc(), table.c.id.desc())
    if token:
        query = query.where(
            tuple_(table.c.created_at, table.c.id) < page_tokens.decode(token, _position)
        )
    rows = database.rows(query.limit(size + 1), kind)
    if len(rows) <= size:
        return rows, ""
    last = rows[size - 1]
    return rows[:size], page_tokens.encode(f"{last.created_at!r} {last.id}")


def page_size(asked: int) -> int:
    return page_tokens.page_size(asked, DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE)


def _position(text: str) -> tuple[float, str]:
    created_at, row_id = text.split()
    return float(created_at), bytes.fromhex(row_id).hex()
