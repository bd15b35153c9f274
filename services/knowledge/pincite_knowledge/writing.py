"""Putting a job's rows into a table, and taking them out."""

import time
from collections.abc import Sequence

import pyarrow as pa
import pyarrow.compute as pc
from lancedb.expr import col
from lancedb.table import Table


def replace_job(table: Table, job_id: str, entries: pa.Table) -> None:
    """Adds before it deletes, so that the job is never missing. An upsert costs 40 times more."""
    own = col("job_id") == job_id
    if not entries.num_rows:
        table.delete(own)
        return
    if new_columns := [field for field in entries.schema if field.name not in table.schema.names]:
        table.add_columns(new_columns)
    written = pa.repeat(time.time_ns(), entries.num_rows)
    table.add(entries.set_column(entries.column_names.index("written"), "written", written))
    # Of two replicas that write one job at once, the later to commit sees both and keeps one.
    writes = pc.unique(table.search().where(own).select(["written"]).to_arrow()["written"])
    if len(writes) > 1:
        table.delete(own & (col("written") < pc.max(writes).as_py()))


def remove_jobs(table: Table, job_ids: Sequence[str]) -> None:
    table.delete(col("job_id").isin(job_ids))
