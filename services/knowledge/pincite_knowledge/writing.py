"""Putting a job's rows into a table, and taking them out."""

import secrets
import time
from collections.abc import Sequence

import pyarrow as pa
import pyarrow.compute as pc
from lancedb.expr import col
from lancedb.table import Table

TIE_NANOSECONDS = 1_000_000  # so that two writes that outbid a third do not tie


def replace_job(table: Table, job_id: str, entries: pa.Table) -> None:
    """Adds rows, then deletes the old, so a job is never missing. An upsert costs 40 times more."""
    own = col("job_id") == job_id
    if not entries.num_rows:
        table.delete(own)
        return
    columns = table.schema.names  # each reading of it is a call into the engine
    if new_columns := [field for field in entries.schema if field.name not in columns]:
        table.add_columns(new_columns)
    _add(table, entries, written := time.time_ns())
    # Of two replicas that write one job at once, the later to commit sees both and keeps one.
    writes = pc.unique(table.search().where(own).select(["written"]).to_arrow()["written"])
    if len(writes) > 1:
        if (latest := pc.max(writes).as_py()) > written:  # by a clock that is ahead of this one
            _add(table, entries, written := latest + 1 + secrets.randbelow(TIE_NANOSECONDS))
        table.delete(own & (col("written") < written))


def _add(table: Table, entries: pa.Table, written: int) -> None:
    column = pa.repeat(written, entries.num_rows)
    table.add(entries.set_column(entries.column_names.index("written"), "written", column))


def remove_jobs(table: Table, job_ids: Sequence[str]) -> None:
    table.delete(col("job_id").isin(job_ids))
