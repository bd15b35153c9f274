"""Stores a tenant's saved views."""

from sqlalchemy import exc, func, select

from pincite.errors import PinciteError, Reason
from pincite.v1.grid_pb2 import SavedGridView, SaveGridViewRequest
from pincite_gateway.jobs.validation import check_text, invalid
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables.grid import GridViewRow, grid_views

MAX_VIEWS, MAX_VIEW_BYTES = 200, 16_000
"""So that a tenant's list fits one message."""
MAX_NAME_LENGTH = 100


def listed(database: Database, caller: Caller) -> list[SavedGridView]:
    rows = database.rows(grid_views.select().filter_by(tenant=caller.tenant), GridViewRow)
    return sorted((SavedGridView.FromString(row.saved) for row in rows), key=lambda v: v.name)


def save(database: Database, caller: Caller, request: SaveGridViewRequest) -> SavedGridView:
    saved = SavedGridView(name=_name(request.name), view=request.view)
    saved.author = caller.name or caller.key_id
    saved.update_time.GetCurrentTime()
    if request.view.ByteSize() > MAX_VIEW_BYTES:
        raise invalid(f"A saved view takes at most {MAX_VIEW_BYTES:,} bytes.")
    which, data = {"tenant": caller.tenant, "name": saved.name}, saved.SerializeToString()
    replace = grid_views.update().filter_by(**which).values(saved=data)
    count = select(func.count()).where(grid_views.c.tenant == caller.tenant)
    try:
        with database.transaction() as connection:
            if request.replace and connection.execute(replace).rowcount:
                return saved
            if connection.execute(count).scalar_one() >= MAX_VIEWS:
                message = f"A tenant has at most {MAX_VIEWS} saved views. Delete one first."
                raise PinciteError(Reason.LIMIT_EXCEEDED, message)
            connection.execute(grid_views.insert().values(saved=data, **which))
    except exc.IntegrityError:
        message = f"There is a view {saved.name!r} already. Replace it, or give another name."
        raise PinciteError(Reason.CONFLICT, message) from None
    return saved


def delete(database: Database, caller: Caller, name: str) -> None:
    if not database.change(grid_views.delete().filter_by(tenant=caller.tenant, name=_name(name))):
        raise PinciteError(Reason.NOT_FOUND, "There is no such view.")


def _name(typed: str) -> str:
    check_text("A view's name", typed, MAX_NAME_LENGTH)
    if not typed.strip():
        raise invalid("A view needs a name.")
    return typed.strip()
