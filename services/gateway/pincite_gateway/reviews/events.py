"""Builds the decision that gives an event its day."""

from pincite.v1 import review_pb2 as pb
from pincite.v1.acts_pb2 import Act
from pincite.v1.analysis_pb2 import Field
from pincite.v1.dates_pb2 import SupplyEventRequest
from pincite_gateway.jobs.validation import invalid
from pincite_gateway.reviews import drafts
from pincite_gateway.reviews.analysis import ReviewedAnalysis


def dated_event(
    reviewer: str,
    request: SupplyEventRequest,
    reviewed: ReviewedAnalysis,
    choices: pb.ReviewChoices,
) -> Act:
    """Corrects the start of a time limit or a contract's date, or supplies a date that it lacks."""
    item = reviewed.items.get(request.event)
    named = (each for each in reviewed.analysis.fields if each.name == request.event)
    fact = item.message if item else next(named, None)
    if isinstance(fact, Field) and fact.value_kind == "date":
        correction = pb.DecideItemRequest(
            item_id=fact.id, etag=fact.etag, action=pb.ITEM_ACTION_CORRECT, value=request.date
        )
        return drafts.on_item(reviewer, correction, reviewed, choices)
    if not any(each.name == request.event and each.value_kind == "date" for each in choices.facts):
        raise invalid("The contract has no such event. List its dates again.")
    supplied = pb.SupplyFactRequest(name=request.event, value=request.date)
    return drafts.supplied_fact(supplied, reviewed, choices)
