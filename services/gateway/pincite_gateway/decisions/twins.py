"""Facts that an analysis lists under several names, and that a reviewer should rule on once."""

from pincite.v1.acts_pb2 import Act
from pincite.v1.analysis_pb2 import Field
from pincite.v1.decision_pb2 import RULING_CORRECTED, RULING_REJECTED
from pincite_gateway.decisions.items import Item
from pincite_gateway.decisions.sheet import Sheet

_SIDES = ("party_a", "party_b")
_PARTY = ("parties", "party_name", *_SIDES)
_SAME_FACT = (_PARTY, ("tax_rate", "item_tax_rate"))


def twins_of(item: Item, act: Act, sheet: Sheet) -> list[Item]:
    """The others that have the same value from the same words, and the same last decision."""
    if not isinstance(item.message, Field) or not act.ruling or _is_about_a_side(item, act, sheet):
        return []
    names = next((group for group in _SAME_FACT if item.name in group), (item.name,))
    return [
        other
        for id, other in sheet.items.items()
        if other.sort == item.sort
        and other.name in names
        and other is not item
        and other.value == item.value
        and other.message.evidence[:1] == item.message.evidence[:1]
        and other.message.decision.decide_time == item.message.decision.decide_time
        and id not in sheet.unmatched_ids
    ]


def is_sole(item: Item, sheet: Sheet) -> bool:
    if item.sort != "field" or item.record or item.name in ("parties", "forum"):
        return False
    return sum(field.name == item.name for field in sheet.analysis.fields) == 1


def _is_about_a_side(item: Item, act: Act, sheet: Sheet) -> bool:
    """To say that Party A is none of the parties, or is the other one, changes no party's name."""
    if item.name not in _SIDES:
        return False
    others = {f.value for f in sheet.standing_fields if f.name == "parties"} - {item.value}
    return act.ruling == RULING_REJECTED or (act.ruling == RULING_CORRECTED and act.value in others)
