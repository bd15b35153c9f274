"""Runs a search: expands and embeds the query, then drops hits on deleted or outdated jobs."""

import asyncio
from contextlib import suppress
from typing import Any

from pincite.errors import PinciteError
from pincite.runtime.priority import current_lane
from pincite.v1.expansion_pb2 import ExpandQueryRequest
from pincite.v1.inference_pb2 import EmbedQueryRequest
from pincite.v1.knowledge_pb2 import FindPassagesRequest, GetIndexRequest, Synonyms
from pincite.v1.library_pb2 import SearchRequest
from pincite.v1.search_pb2 import Hits
from pincite.v1.vectors_pb2 import Vectors
from pincite_gateway.jobs.validation import invalid
from pincite_gateway.search import repository
from pincite_gateway.search.deal_terms import normal_conditions
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.peers import Peers
from pincite_gateway.storage.queues import JobQueue
from pincite_gateway.storage.tables import JobRow

SEARCH_SECONDS = 30.0
MAX_QUERY_LENGTH = 500


def check_length(query: str) -> None:
    if len(query) > MAX_QUERY_LENGTH:
        raise invalid(f"A query or question has at most {MAX_QUERY_LENGTH} characters.")


async def search(
    database: Database, peers: Peers, caller: Caller, request: SearchRequest
) -> tuple[Hits, dict[str, JobRow]]:
    """Returns the hits, and the jobs that they name."""
    check_length(request.query)
    current_lane.set(JobQueue.FAST)  # a person is waiting
    filed = await asyncio.to_thread(repository.filed_in, database, caller, request.collection)
    # Counted first, so that a document which is indexed meanwhile is never in neither number.
    counts = (0, 0)
    if not request.page_token:
        index = await peers.call(
            peers.knowledge.GetIndex, GetIndexRequest(tenant=caller.tenant), SEARCH_SECONDS
        )
        counts = await asyncio.to_thread(repository.unsearchable, database, filed, index.id)
    wanted = FindPassagesRequest(
        tenant=caller.tenant,
        collection=request.collection,
        query=request.query,
        filter=request.filter,
        page_size=request.page_size,
        page_token=request.page_token,
    )
    if conditions := await normal_conditions(peers, request.filter.deal_terms):
        wanted.filter.deal_terms[:] = conditions
    if request.query.strip():
        synonyms, vector = await asyncio.gather(
            synonyms_of(peers, request.query), _embedding(peers, request.query)
        )
        wanted.MergeFrom(FindPassagesRequest(expansions=synonyms, query_vector=vector))
    found = await peers.call(peers.knowledge.FindPassages, wanted, SEARCH_SECONDS)
    found.waiting_documents, found.failed_documents = counts
    ids = [hit.job_id for hit in found.hits]
    ids += [duplicate.job_id for hit in found.hits for duplicate in hit.duplicates]
    jobs = await asyncio.to_thread(repository.by_id, database, caller, ids)
    _keep_current(found, {(job.id, job.revision) for job in jobs.values()})
    return found, jobs


def _keep_current(found: Hits, current: set[tuple[str, int]]) -> None:
    """Drops hits on deleted jobs and old revisions, since the index lags the database."""
    lists: list[Any] = [*(hit.duplicates for hit in found.hits), found.hits]
    for listed in lists:
        for place in reversed(range(len(listed))):
            if (listed[place].job_id, listed[place].revision) not in current:
                del listed[place]


async def synonyms_of(peers: Peers, query: str) -> list[Synonyms]:
    request = ExpandQueryRequest(query=query)
    expanded = await peers.call(peers.structurer.ExpandQuery, request, SEARCH_SECONDS)
    return [Synonyms(terms=[group.text, *group.equivalents]) for group in expanded.groups]


async def _embedding(peers: Peers, query: str) -> Vectors | None:
    """Embeds the query. Returns None if there is no model, or its service is down."""
    with suppress(PinciteError):
        peers.check_not_down("inference")
        request = EmbedQueryRequest(query=query)
        return await peers.call(peers.inference.EmbedQuery, request, SEARCH_SECONDS)
    return None
