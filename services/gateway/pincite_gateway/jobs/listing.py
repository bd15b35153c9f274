"""Lists the jobs that match a caller's filters, a page at a time."""

from sqlalchemy import or_

from pincite.analysis.jobs import State
from pincite.errors import PinciteError, Reason
from pincite.v1.gateway_pb2 import ListJobsRequest
from pincite_gateway.jobs.validation import check_text
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.paging import page_of
from pincite_gateway.storage.scope import visible_to
from pincite_gateway.storage.tables import NEEDS_ATTENTION, NOT_SUCCEEDED, JobRow, jobs

LONGEST_NAME = 255
_STATES = {state.to_proto(): state for state in State}


def page(database: Database, caller: Caller, request: ListJobsRequest) -> tuple[list[JobRow], str]:
    if request.state and request.state not in _STATES:
        raise PinciteError(Reason.INVALID_REQUEST, "There is no such state.")
    for name in ("collection", "batch", "name", "parent_id"):
        check_text(name, getattr(request, name), LONGEST_NAME)
    wanted = visible_to(caller)
    if request.state:
        wanted &= jobs.c.state == _STATES[request.state]
        if _STATES[request.state] != State.SUCCEEDED:
            wanted &= NOT_SUCCEEDED
    if request.collection:
        wanted &= jobs.c.collection == request.collection
    if request.batch:
        wanted &= jobs.c.batch == request.batch
    if request.parent_id:
        wanted &= jobs.c.parent_id == request.parent_id
    if request.name:
        names = (jobs.c.file_name, jobs.c.title, jobs.c.reference)
        wanted &= or_(*(name.icontains(request.name, autoescape=True) for name in names))
    if request.attention:
        wanted &= NEEDS_ATTENTION
    return page_of(database, jobs, JobRow, wanted, request.page_size, request.page_token)
