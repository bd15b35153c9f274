"""Finds facts that an analysis lists under several names, so that one decision covers them."""

from pincite.v1.acts_pb2 import Act
from pincite.v1.decision_pb2 import RULING_CORRECTED, RULING_REJECTED
from pincite_gateway.reviews.analysis import ReviewedAnalysis
from pincite_gateway.reviews.items import ReviewItem

_SIDES = ("party_a", "party_b")
_PARTY = ("parties", "party_name", *_SIDES)
_SAME_FACT = (_PARTY, ("tax_rate", "item_tax_rate"))


def aliases_of(item: ReviewItem, decision: Act, reviewed: ReviewedAnalysis) -> list[ReviewItem]:
    """Returns the other fields with the same value, quote and last decision."""
    if item.sort != "field" or not decision.ruling or _is_about_a_side(item, decision, reviewed):
        return []
    names = next((group for group in _SAME_FACT if item.name in group), (item.name,))
    return [
        other
        for id, other in reviewed.items.items()
        if other.sort == item.sort
        and other.name in names
        and other is not item
        and other.value == item.value
        and other.message.evidence[:1] == item.message.evidence[:1]
        and other.message.decision.decide_time == item.message.decision.decide_time
        and id not in reviewed.unmatched_ids
    ]


def is_sole(item: ReviewItem, reviewed: ReviewedAnalysis) -> bool:
    if item.sort != "field" or item.record or item.name in ("parties", "forum"):
        return False
    return sum(field.name == item.name for field in reviewed.analysis.fields) == 1


def _is_about_a_side(item: ReviewItem, decision: Act, reviewed: ReviewedAnalysis) -> bool:
    """Returns whether the decision changes only which party is A or B, and no party's name."""
    if item.name not in _SIDES:
        return False
    others = {f.value for f in reviewed.standing_fields if f.name == "parties"} - {item.value}
    return decision.ruling == RULING_REJECTED or (
        decision.ruling == RULING_CORRECTED and decision.value in others
    )
