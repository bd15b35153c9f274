"""Lists every document that a search finds, where a search itself ranks the best passages."""

import pyarrow.compute as pc
from lancedb.table import Table

from pincite.errors import PinciteError, Reason
from pincite.v1.knowledge_pb2 import FindJobsResponse, FindPassagesRequest
from pincite_knowledge.filters import scope_of
from pincite_knowledge.queries import query_of

MOST_JOBS = 20_000
"""The gateway names them all in one SQL statement."""
MOST_PASSAGES = 1_000_000


def find_jobs(table: Table, request: FindPassagesRequest) -> FindJobsResponse:
    query, where = query_of(request), scope_of(table, request.collection, request.filter).where
    if query.keys:
        found = table.search(query.with_every_word()).where(where).select(["job_id", "_score"])
        rows = found.limit(MOST_PASSAGES).to_arrow()
    elif request.query.strip():
        raise PinciteError(Reason.INVALID_REQUEST, "Signs alone are not searched.")
    else:
        rows = table.search().where(where).select(["job_id"]).to_arrow()
    ids = pc.unique(rows["job_id"]).to_pylist()
    if len(ids) > MOST_JOBS or (query.keys and rows.num_rows == MOST_PASSAGES):
        message = f"The search finds over {MOST_JOBS:,} documents. Narrow it, or filter by columns."
        raise PinciteError(Reason.LIMIT_EXCEEDED, message)
    return FindJobsResponse(job_ids=ids)
