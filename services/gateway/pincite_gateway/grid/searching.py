"""Finds the jobs of a view that has a search."""

from pincite.errors import PinciteError, Reason
from pincite.v1.grid_pb2 import GridView
from pincite.v1.knowledge_pb2 import FindJobsRequest, FindPassagesRequest
from pincite_gateway.search.deal_terms import normal_conditions
from pincite_gateway.search.query import SEARCH_SECONDS, check_length, synonyms_of
from pincite_gateway.storage.backends import Backends
from pincite_gateway.storage.callers import Caller


async def found_by(backends: Backends, caller: Caller, view: GridView) -> list[str] | None:
    """Returns the ids, or None if the view has no search."""
    parts = view.filter.ListFields()
    is_filtered = any(value.ListFields() if field.message_type else value for field, value in parts)
    if not (view.query.strip() or is_filtered):
        return None
    if not backends.settings.indexing:
        message = "This server keeps no search index. Filter by the grid's columns instead."
        raise PinciteError(Reason.MISCONFIGURED, message)
    check_length(view.query)
    peers = backends.peers
    wanted = FindPassagesRequest(
        tenant=caller.tenant, collection=view.collection, query=view.query, filter=view.filter
    )
    if conditions := await normal_conditions(peers, view.filter.deal_terms):
        wanted.filter.deal_terms[:] = conditions
    if view.query.strip():
        wanted.expansions.extend(await synonyms_of(peers, view.query))
    request = FindJobsRequest(search=wanted)
    return list((await peers.call(peers.knowledge.FindJobs, request, SEARCH_SECONDS)).job_ids)
