"""Nests numbers by the sequences that they form. No order of levels is assumed but the named."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from pincite_structurer.document.clauses.heads import ClauseHead
from pincite_structurer.document.clauses.markers import (
    ARABIC,
    ARTICLE,
    CHINESE,
    DECIMAL,
    RANKS,
    NumberReading,
    is_strong,
)

DEEPEST = 12
"""Levels. Protocol buffers refuse messages nested 100 deep, and no contract comes near either."""
WIDEST_GAP = 3
"""By how much the number of a list's item may jump, and still belong to the list."""
_INTERCHANGED = (ARTICLE, CHINESE, ARABIC)
"""The series that authors mix up at the top level."""
_WATCHED = (DECIMAL, *_INTERCHANGED)


@dataclass(slots=True)
class Node:
    head: ClauseHead
    series: str
    ordinals: tuple[int, ...]
    children: list["Node"] = field(default_factory=list)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


Placement = tuple[int, NumberReading]
"""How many of the open clauses stay open above a head, and how its number is read."""

Upcoming = Mapping[str, tuple[int, ...]]
"""By series, the next number that the document has."""


def nest(heads: Sequence[ClauseHead]) -> list[Node]:
    """The forest of the heads that fit in. The rest were mentions and quantities."""
    roots: list[Node] = []
    stack: list[Node] = []
    latest: dict[str, int] = {}
    for head, upcoming in zip(heads, _upcoming(heads), strict=True):
        if head.series == DECIMAL:
            placement = _place_decimal(head, stack, upcoming)
        else:
            counts_on = latest.get(head.series) == head.ordinals[0] - 1
            placement = _place(head, stack, upcoming, counts_on)
        if placement:
            depth, reading = placement
            latest[reading.series] = reading.ordinals[0]
            del stack[min(depth, DEEPEST - 1) :]
            node = Node(head, *reading)
            (stack[-1].children if stack else roots).append(node)
            stack.append(node)
    return roots


def _upcoming(heads: Sequence[ClauseHead]) -> list[Upcoming]:
    latest: dict[str, tuple[int, ...]] = defaultdict(tuple)
    ahead: list[Upcoming] = []
    for head in reversed(heads):
        ahead.append({series: latest[series] for series in (*_WATCHED, *dict(head.readings))})
        latest.update(head.readings)
    return ahead[::-1]


def _place(
    head: ClauseHead, stack: list[Node], upcoming: Upcoming, counts_on: bool
) -> Placement | None:
    """A head's depth and reading. It `counts_on` if it follows its series' last, even if closed."""
    heads_decimals = upcoming[DECIMAL] == (head.ordinals[0], 1)
    if heads_decimals and head.title and head.series == ARABIC:
        head = head._replace(doubtful=False)
    first = next((r for r in head.readings if r.ordinals == (1,)), None)
    opens_list = first is not None and upcoming[first.series] == (2,)
    continued = [
        (depth, reading)
        for depth, node in enumerate(stack)
        for reading in head.readings
        if node.series == reading.series and node.ordinals[0] + 1 == reading.ordinals[0]
    ]
    if continued:
        series, (ordinal,) = continued[-1][1]
        if upcoming[series] == (ordinal,) and not opens_list:  # the outer list needs the next one
            return None if head.doubtful else continued[-1]
        # After (h), an (i) opens a list if (ii) comes before (j).
        if not opens_list or upcoming[series] == (ordinal + 1,):
            return max(reversed(continued), key=lambda c: _fit(head, stack[c[0]], heads_decimals))
    if first:
        is_stray = head.doubtful and not opens_list
        return None if is_stray else (_depth_of_new_list(head, first.series, stack), first)
    if head.doubtful:
        return None
    if counts_on and all(node.series != head.series for node in stack):
        return _depth_by_rank(head.series, stack), head.readings[0]
    return _stand_in(head, stack, upcoming) or _place_out_of_sequence(head, stack, upcoming)


def _fit(head: ClauseHead, node: Node, heads_decimals: bool) -> int:
    """How much a head looks like the next sibling of a clause."""
    alike = sum(mine == theirs for mine, theirs in zip(head.look, node.head.look, strict=True))
    return alike + (heads_decimals and any(c.series == DECIMAL for c in node.children[:1]))


def _stand_in(head: ClauseHead, stack: list[Node], upcoming: Upcoming) -> Placement | None:
    """Places a top-level clause in the wrong series, such as 三、 between 第二条 and 第四条."""
    if not stack or stack[0].series not in _INTERCHANGED or head.series not in _INTERCHANGED:
        return None
    root = stack[0]
    expected = (root.ordinals[0] + 1,)
    fills_gap = head.ordinals == expected != upcoming[root.series]
    is_alike = bool(head.title) and head.look[1:] == root.head.look[1:]
    return (0, NumberReading(root.series, expected)) if fills_gap and is_alike else None


def _depth_of_new_list(head: ClauseHead, series: str, stack: list[Node]) -> int:
    # Whether the outermost series starts afresh or is used again inside, only its end can tell.
    for depth in range(len(stack) - 1, 0, -1):
        if stack[depth].series == series and stack[depth].head.look[:2] == head.look[:2]:
            return depth
        if is_strong(stack[depth].series) and not is_strong(series):
            break
    return _depth_by_rank(series, stack)


def _depth_by_rank(series: str, stack: list[Node]) -> int:
    if series in RANKS:
        for depth, node in enumerate(stack[1:], 1):
            if RANKS.get(node.series, -1) >= RANKS[series]:
                return depth
    return len(stack)


def _place_out_of_sequence(
    head: ClauseHead, stack: list[Node], upcoming: Upcoming
) -> Placement | None:
    open_alike = [
        (depth, reading)
        for depth, node in enumerate(stack)
        for reading in head.readings
        if node.series == reading.series
    ]
    for depth, reading in reversed(open_alike):
        if _belongs_beside(head, reading, stack[depth], upcoming[reading.series]):
            return depth, reading
    series, (ordinal,) = reading = head.readings[0]
    if series in RANKS and open_alike:
        return None
    outranks_all = stack and RANKS.get(stack[0].series, -1) > RANKS.get(series, len(RANKS))
    if outranks_all and upcoming[series] == (ordinal + 1,):  # 第一章 was not read, and 第一条 was
        return 0, reading
    # A list's first item may have run into its lead-in, or been on a page that was not read.
    if ordinal == 2 or upcoming[series] == (ordinal + 1,) or (is_strong(series) and not open_alike):
        return _depth_by_rank(series, stack), reading
    return None


def _belongs_beside(
    head: ClauseHead, reading: NumberReading, last: Node, upcoming: tuple[int, ...]
) -> bool:
    jump = reading.ordinals[0] - last.ordinals[0]
    alike = head.look == last.head.look
    if is_strong(reading.series) and alike and head.title:
        return True
    if jump == 0:
        return head.look[:2] == last.head.look[:2] or is_strong(reading.series)
    if upcoming == (last.ordinals[0] + 1,):  # the sequence goes on as if it were not there
        return False
    goes_on = upcoming == (reading.ordinals[0] + 1,)
    if is_strong(reading.series):
        return jump > 0 or (goes_on and (alike or reading.series in RANKS))
    return 0 < jump <= WIDEST_GAP or (jump > 0 and goes_on and alike)


def _place_decimal(head: ClauseHead, stack: list[Node], upcoming: Upcoming) -> Placement | None:
    reading = head.readings[0]
    ordinals, following = reading.ordinals, upcoming[DECIMAL]
    for depth in reversed(range(len(stack))):
        last = stack[depth].ordinals
        if stack[depth].series == DECIMAL and last[:-1] == ordinals[:-1]:
            expected = (*last[:-1], last[-1] + 1)
            if ordinals == expected:
                return None if head.doubtful and following == ordinals else (depth, reading)
            astray = head.doubtful or (following == expected and ordinals != last)
            return None if astray else (depth, reading)
    in_sequence = ordinals[-1] == 1 or following == (*ordinals[:-1], ordinals[-1] + 1)
    if head.doubtful and following != (*ordinals[:-1], 2):
        return None
    parents = [
        depth
        for depth, node in enumerate(stack)
        if node.ordinals == ordinals[: len(node.ordinals)] and _may_hold_decimals(node.series)
    ]
    if parents:
        return max(parents, key=lambda depth: (len(stack[depth].ordinals), depth)) + 1, reading
    # Its parent has no number, or was not read.
    peers = [depth for depth, node in enumerate(stack) if node.series == DECIMAL]
    if not peers:
        return (len(stack), reading) if in_sequence else None
    moves_on = ordinals[0] == stack[peers[0]].ordinals[0] + 1
    return (peers[0], reading) if in_sequence or moves_on else None


def _may_hold_decimals(series: str) -> bool:
    return is_strong(series) or series in (DECIMAL, ARABIC, "I.")
