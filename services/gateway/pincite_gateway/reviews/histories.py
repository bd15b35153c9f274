"""Groups decisions by item, and matches the items of earlier revisions to the current ones."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from pincite.text.sentences import overlap
from pincite.v1.acts_pb2 import Act, Target
from pincite.v1.analysis_pb2 import Field, Finding
from pincite.v1.decision_pb2 import RULING_ACCEPTED, RULING_REJECTED, RULING_SUPPLIED
from pincite.v1.document_pb2 import Evidence
from pincite_gateway.reviews.findings import share_a_quote
from pincite_gateway.reviews.items import ReviewItem

_FIGURES = re.compile(r"\d+")


@dataclass(frozen=True)
class ItemHistory:
    """The decisions on one item that have not been undone, oldest first."""

    target: Target
    decisions: list[Act] = field(default_factory=list)

    @property
    def is_supplied(self) -> bool:
        return self.decisions[0].ruling == RULING_SUPPLIED


def last_ruling(decisions: Sequence[Act]) -> Act | None:
    return next((decision for decision in reversed(decisions) if decision.ruling), None)


def histories_of(decisions: Sequence[Act]) -> list[ItemHistory]:
    undone = {decision.undoes for decision in decisions}
    by_id: dict[str, ItemHistory] = {}
    for decision in decisions:
        for target in decision.targets if decision.number not in undone else ():
            by_id.setdefault(
                ReviewItem.of(target).message.id, ItemHistory(target)
            ).decisions.append(decision)
    return list(by_id.values())


def matched(
    histories: Sequence[ItemHistory],
    items: Sequence[ReviewItem],
    revision: int,
    later: Collection[str] = (),
) -> tuple[dict[str, list[Act]], list[ItemHistory]]:
    """Returns the decisions on each item by its id, and the histories that match no item.

    `later` has the ids of the findings that only corrections raised.
    """
    if not histories:
        return {}, []
    ids = {item.message.id for item in items}
    decided = {ReviewItem.of(history.target).message.id for history in histories}
    same_name: dict[tuple[str, str, str], list[ReviewItem]] = defaultdict(list)
    for item in items:
        same_name[item.sort, item.record, item.name].append(item)
    decisions: dict[str, list[Act]] = defaultdict(list)
    unmatched = []
    for history in histories:
        was = ReviewItem.of(history.target)
        rivals = same_name[was.sort, was.record, was.name]
        is_earlier = history.decisions[0].revision != revision
        if was.message.id in ids:
            decisions[was.message.id] += history.decisions
        elif is_earlier and (successor := _successor(history, rivals)):
            decisions[successor.message.id] += history.decisions
        elif not is_earlier and (moved := _moved_finding(was, rivals, later)):
            if moved.message.id in later and moved.message.id not in decided:
                moved.message.id = was.message.id
            decisions[moved.message.id] += history.decisions
        else:
            unmatched.append(history)
    return {
        id: sorted(each, key=lambda decision: decision.number) for id, each in decisions.items()
    }, unmatched


def has_same_figures(one: str, other: str) -> bool:
    return _FIGURES.findall(one) == _FIGURES.findall(other)


def _moved_finding(
    was: ReviewItem, same_rule: Sequence[ReviewItem], later: Collection[str]
) -> ReviewItem | None:
    """Finds what a finding that one correction raised has become after another."""
    if not isinstance(then := was.message, Finding):
        return None
    for item in same_rule:
        now = item.to_target().finding
        is_alike = (now.position, now.against) == (then.position, then.against)
        if (
            is_alike
            and share_a_quote(then, now)
            and (now.id in later or now.message == then.message)
        ):
            return item
    return None


def _successor(history: ItemHistory, same_name: Sequence[ReviewItem]) -> ReviewItem | None:
    """Finds the current item that a history from an earlier revision applies to.

    A correction holds whatever is read now. An acceptance or rejection is of one value.
    """
    was, ruled = ReviewItem.of(history.target), last_ruling(history.decisions)
    if isinstance(was.message, Finding):
        return _same_finding(was, same_name)
    if isinstance(was.message, Field):  # new packs may have made a text an amount
        kind = was.message.value_kind
        same_name = [item for item in same_name if item.to_target().field.value_kind == kind]
    if ruled and ruled.ruling in (RULING_ACCEPTED, RULING_REJECTED):
        same_name = [item for item in same_name if item.value == was.value]
    if history.target.sole or was.sort == "term":
        return next(iter(same_name), None)
    if history.is_supplied and ruled:
        return next((item for item in same_name if item.value == ruled.value), None)
    placed = (item for item in same_name if is_in_the_same_place(was, item))
    return next(placed, None) or _only_reworded(was, same_name)


def _same_finding(was: ReviewItem, same_rule: Sequence[ReviewItem]) -> ReviewItem | None:
    """Finds the finding that says the same, or else the only one with its figures at its place."""
    side = was.to_target().finding.against
    same_side = [item for item in same_rule if side in ("", item.to_target().finding.against)]
    if same := next((item for item in same_side if _says_the_same(was, item)), None):
        return same
    # An upgrade may reword a finding and quote more or less of its sentences.
    placed = [
        item
        for item in same_side
        if has_same_figures(was.value, item.value) and _quotes_the_same_words(was, item)
    ]
    return placed[0] if len(placed) == 1 else None


def _quotes_the_same_words(was: ReviewItem, now: ReviewItem) -> bool:
    """Returns whether each earlier quote holds a present one or lies in one, at the same place."""
    kept = (any(one in other or other in one for other in now.quotes) for one in was.quotes)
    return all(kept) and is_in_the_same_place(was, now)


def _says_the_same(was: ReviewItem, now: ReviewItem) -> bool:
    """Returns whether two findings match, allowing for either new wording or mended quotes."""
    return was.value == now.value or (
        bool(was.quotes) and was.quotes == now.quotes and has_same_figures(was.value, now.value)
    )


def _only_reworded(was: ReviewItem, same_name: Sequence[ReviewItem]) -> ReviewItem | None:
    """Finds the one item with the same quote, in a format without boxes, where offsets move."""
    same = [item for item in same_name if item.quotes[:1] == was.quotes[:1]]
    is_boxed = any(each.boxes for each in was.message.evidence)
    return same[0] if len(same) == 1 and not is_boxed else None


def is_in_the_same_place(was: ReviewItem, now: ReviewItem) -> bool:
    is_fact = isinstance(was.message, Field)  # its further quotes are only mentions
    ones, others = (item.message.evidence[: 1 if is_fact else None] for item in (was, now))
    return any(_overlap(one, other) for one in ones for other in others)


def _overlap(one: Evidence, other: Evidence) -> bool:
    if not (one.boxes and other.boxes):
        return overlap(one, other)
    # By the centre, since the boxes of neighbouring lines touch.
    return any(
        a.page == b.page and b.x0 <= (a.x0 + a.x1) / 2 <= b.x1 and b.y0 <= (a.y0 + a.y1) / 2 <= b.y1
        for a in one.boxes
        for b in other.boxes
    )
