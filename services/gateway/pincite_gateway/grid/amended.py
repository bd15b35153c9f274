"""Finds the amendment that last set a contract's fact or deal term, and second copies."""

from collections.abc import Callable, Iterable, Sequence

from sqlalchemy import ColumnElement, Connection, FromClause, ScalarSelect, exists, select

from pincite.v1 import cells_pb2
from pincite.v1.cells_pb2 import GridCell
from pincite.v1.links_pb2 import RELATION_COPY
from pincite_gateway.abstracts import repository
from pincite_gateway.links.families import AMENDING, amended_name, amending
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.scope import visible_to
from pincite_gateway.storage.tables import jobs
from pincite_gateway.storage.tables.abstracts import cell_keys
from pincite_gateway.storage.tables.links import links

_SECONDARY = (*AMENDING, RELATION_COPY)
_SETTING = (
    cells_pb2.CELL_STATE_ANSWERED,
    cells_pb2.CELL_STATE_DOUBTFUL,
    cells_pb2.CELL_STATE_NOT_UNDERSTOOD,
)
"""Words on the subject that gave no answer may have changed it, so the old value is not shown."""


def setting_column(name: str) -> str:
    """Returns the amendment's column that sets a contract's, or "" if none does."""
    group, _, own = name.partition(".")
    if group != "fact":
        return name if group == "term" else ""
    return next(
        (f"fact.{each}" for each in (own, "revised_total") if amended_name(each) == own), ""
    )


def setting_job(caller: Caller, column: str) -> ScalarSelect[str]:
    """Selects the last amendment of a job that has this setting column."""
    keys, later, tie = cell_keys.alias(), jobs.alias(), links.alias()
    ties = tie.join(later, later.c.id == tie.c.job_id).join(keys, keys.c.job_id == tie.c.job_id)
    found = select(tie.c.job_id).select_from(ties).where(visible_to(caller, later))
    found = found.where(tie.c.main_id == jobs.c.id, tie.c.relation.in_(AMENDING))
    found = found.where(keys.c.name == column, keys.c.place == 0, keys.c.state.in_(_SETTING))
    return found.order_by(tie.c.ordinal.desc()).limit(1).correlate(jobs).scalar_subquery()


def is_secondary(shown: Callable[[FromClause], ColumnElement[bool]]) -> ColumnElement[bool]:
    """Selects the jobs that amend or copy a contract that is `shown`, in a row of its own."""
    main, tie, above = jobs.alias(), links.alias(), links.alias()
    is_chained = exists().where(above.c.job_id == main.c.id, above.c.relation.in_(_SECONDARY))
    own = exists().where(tie.c.job_id == jobs.c.id, tie.c.relation.in_(_SECONDARY))
    own = own.where(main.c.id == tie.c.main_id, shown(main), ~is_chained)
    return own.correlate(jobs)


def originals(connection: Connection, caller: Caller, ids: Iterable[str]) -> dict[str, str]:
    """Returns the first copy's file, for each of these jobs that is a second copy."""
    found = select(links.c.job_id, jobs.c.file_name).where(jobs.c.id == links.c.main_id)
    found = found.where(links.c.job_id.in_(ids), links.c.relation == RELATION_COPY)
    return {
        row.job_id: row.file_name for row in connection.execute(found.where(visible_to(caller)))
    }


def cells_of(
    connection: Connection, caller: Caller, ids: Iterable[str], names: Sequence[str]
) -> dict[tuple[str, str], GridCell]:
    """Returns the cells that amendments set, by the contract's job and the column."""
    families = amending(connection, caller, ids)
    later = [job_id for family in families.values() for job_id in family]
    abstracts = repository.of_jobs(connection, later)
    named = connection.execute(select(jobs.c.id, jobs.c.file_name).where(jobs.c.id.in_(later)))
    files = {job.id: job.file_name for job in named}
    columns = {name: setting_column(name) for name in names if setting_column(name)}
    found = {}
    for main_id, family in families.items():
        for job_id in filter(abstracts.__contains__, family):
            cells = abstracts[job_id].cells
            for name, column in columns.items():
                if column in cells and (cell := cells[column]).state in _SETTING:
                    for item in cell.items or [cell.items.add()]:
                        item.source_job_id, item.source_file_name = job_id, files[job_id]
                    found[main_id, name] = cell
    return found
