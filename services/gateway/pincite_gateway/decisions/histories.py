"""What has been done to each item, and which item of today an earlier one has become."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from pincite.text.sentences import overlap
from pincite.v1.acts_pb2 import Act, Target
from pincite.v1.analysis_pb2 import Field, Finding
from pincite.v1.decision_pb2 import RULING_ACCEPTED, RULING_REJECTED, RULING_SUPPLIED
from pincite.v1.document_pb2 import Evidence
from pincite_gateway.decisions.items import Item

_FIGURES = re.compile(r"\d+")


@dataclass(frozen=True)
class History:
    """The acts on one item that have not been undone, oldest first."""

    target: Target
    acts: list[Act] = field(default_factory=list)

    @property
    def is_supplied(self) -> bool:
        return self.acts[0].ruling == RULING_SUPPLIED


def last_ruling(acts: Sequence[Act]) -> Act | None:
    return next((act for act in reversed(acts) if act.ruling), None)


def histories_of(acts: Sequence[Act]) -> list[History]:
    undone = {act.undoes for act in acts}
    by_id: dict[str, History] = {}
    for act in acts:
        for target in act.targets if act.number not in undone else ():
            by_id.setdefault(Item.of(target).message.id, History(target)).acts.append(act)
    return list(by_id.values())


def matched(
    histories: Iterable[History], items: Sequence[Item], revision: int
) -> tuple[dict[str, list[Act]], list[History]]:
    """The acts on each item by its id, and the histories that are of none of them."""
    ids = {item.message.id for item in items}
    namesakes: dict[tuple[str, str, str], list[Item]] = defaultdict(list)
    for item in items:
        namesakes[item.sort, item.record, item.name].append(item)
    acts: dict[str, list[Act]] = defaultdict(list)
    unmatched = []
    for history in histories:
        was = Item.of(history.target)
        if was.message.id in ids:
            acts[was.message.id] += history.acts
        elif history.acts[0].revision != revision and (
            heir := _heir(history, namesakes[was.sort, was.record, was.name])
        ):
            acts[heir.message.id] += history.acts
        else:
            unmatched.append(history)
    return {id: sorted(each, key=lambda act: act.number) for id, each in acts.items()}, unmatched


def _heir(history: History, namesakes: Sequence[Item]) -> Item | None:
    """A correction holds whatever is read now. An acceptance or rejection is of one value."""
    was, ruled = Item.of(history.target), last_ruling(history.acts)
    if isinstance(was.message, Finding):
        return next((item for item in namesakes if _says_the_same(was, item)), None)
    if isinstance(was.message, Field):  # new packs may have made a text an amount
        kind = was.message.value_kind
        namesakes = [item for item in namesakes if item.to_target().field.value_kind == kind]
    if ruled and ruled.ruling in (RULING_ACCEPTED, RULING_REJECTED):
        namesakes = [item for item in namesakes if item.value == was.value]
    if history.target.sole or was.sort == "term":
        return next(iter(namesakes), None)
    if history.is_supplied and ruled:
        return next((item for item in namesakes if item.value == ruled.value), None)
    placed = (item for item in namesakes if _is_in_the_same_place(was, item))
    return next(placed, None) or _only_reworded(was, namesakes)


def _says_the_same(was: Item, now: Item) -> bool:
    """New packs may reword a finding, and a new reading may mend its quotes."""
    has_same_figures = _FIGURES.findall(was.value) == _FIGURES.findall(now.value)
    return was.value == now.value or (
        bool(was.quotes) and was.quotes == now.quotes and has_same_figures
    )


def _only_reworded(was: Item, namesakes: Sequence[Item]) -> Item | None:
    """In a flowing format, which has no boxes, text before a fact may have moved its offsets."""
    same = [item for item in namesakes if item.quotes[:1] == was.quotes[:1]]
    is_boxed = any(each.boxes for each in was.message.evidence)
    return same[0] if len(same) == 1 and not is_boxed else None


def _is_in_the_same_place(was: Item, now: Item) -> bool:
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
