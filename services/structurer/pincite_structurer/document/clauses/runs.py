"""Separates the runs of top-level numbers: notes on use 一 to 六, say, then the contract's own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pincite_structurer.document.clauses.markers import ARABIC, DECIMAL, RANKS, is_strong
from pincite_structurer.document.clauses.nesting import Node, nest
from pincite_structurer.document.clauses.survey import Survey

MOST_SPLITS = 12
"""Each split nests the rest again, so their number is bounded to keep the time linear."""
DWARFS = 8
"""A run so many times longer than the one before it is the main one."""
_UNRANKED = max(RANKS.values()) + 1


@dataclass(frozen=True)
class ClauseRun:
    nodes: Sequence[Node]
    end: int
    is_notes: bool
    """It stands under a heading such as 填写说明 or RECITALS."""
    is_opened: bool
    """A title, the parties or words of agreement stand before it."""

    @property
    def start(self) -> int:
        return self.nodes[0].head.start

    @property
    def size(self) -> int:
        return self.end - self.start

    @property
    def is_list(self) -> bool:
        """Whether it looks like a list of items, and not like clauses."""
        series = self.nodes[0].series
        if is_strong(series) or series == DECIMAL:
            return False
        ends = [*(node.head.start for node in self.nodes[1:]), self.end]
        headed = sum(map(_heads_text, self.nodes, ends))
        return 2 * headed <= len(self.nodes) or len(self.nodes) < (2 if series == ARABIC else 4)


def find_runs(survey: Survey, start: int, end: int) -> list[ClauseRun]:
    found: list[ClauseRun] = []
    first = start
    while nodes := nest(survey.heads_in(first, end)):
        run = ClauseRun(nodes, end, *_introduction(survey, start, nodes[0].head.start))
        split = next(_restarts(survey, run), None) if len(found) < MOST_SPLITS else None
        if split is None:
            return [*found, run]
        if before := nest(survey.heads_in(first, split)):
            found.append(replace(run, nodes=before, end=split))
            start = _last_start(before[-1]) + 1
        first = split
    return found


def _restarts(survey: Survey, run: ClauseRun) -> Iterator[int]:
    """Where a list that was nested in the run's last clause is really a run of its own."""
    root = run.nodes[-1]
    used_inside = {n.series for node in run.nodes[:-1] for c in node.children for n in c.walk()}
    for previous, items in _last_lists(root):
        series, at = items[0].series, items[0].head.start
        inner = ClauseRun(items, run.end, *_introduction(survey, previous + 1, at))
        before = at - run.start
        is_longer = inner.size > before
        rank, root_rank = (RANKS.get(each, _UNRANKED) for each in (series, root.series))
        outranks = is_strong(series) and rank <= root_rank
        if root.series not in RANKS and any(previous < end < at for _, end in survey.contents):
            is_restart = True
        elif outranks and series not in used_inside:
            is_minor = run.is_list or run.is_notes
            is_restart = is_strong(root.series) or series in RANKS or is_longer or is_minor
        elif len(items) < 2 and not items[0].children:
            is_restart = False
        elif run.is_list and (inner.is_notes or not inner.is_list):
            is_restart = is_longer or inner.is_opened or inner.is_notes
        elif run.is_notes:  # whose last item may well be a long glossary
            is_restart = inner.is_opened or inner.is_notes or 2 * inner.size > DWARFS * before
        elif inner.is_opened and root.series not in RANKS:
            is_restart = is_longer and (not inner.is_list or inner.size > DWARFS * before)
        else:
            is_restart = not is_strong(root.series) and inner.size > DWARFS * before
        if is_restart:
            yield at


def _introduction(survey: Survey, start: int, end: int) -> tuple[bool, bool]:
    """Whether a stretch ends under a heading of notes, and whether it has an opening."""
    is_notes = is_opened = False
    for line in survey.lines_in(start, end):
        if survey.packs.pattern("clauses.notes").match(line.text):
            is_notes = True
        elif survey.packs.pattern("clauses.opening").search(line.text):
            is_notes, is_opened = False, True
    return is_notes, is_opened


def _last_lists(root: Node) -> Iterator[tuple[int, Sequence[Node]]]:
    """The lists that reach a clause's end, outermost first, each with the head before it."""
    node = root
    while children := node.children:
        firsts = [index for index, child in enumerate(children) if set(child.ordinals) == {1}]
        if is_strong(children[0].series) and not is_strong(root.series):
            firsts = sorted({0, *firsts})  # the text began in the middle of a clause
        for index in firsts[-MOST_SPLITS:]:
            previous = _last_start(children[index - 1]) if index else node.head.start
            yield previous, children[index:]
        node = children[-1]


def _last_start(node: Node) -> int:
    return _last_start(node.children[-1]) if node.children else node.head.start


def _heads_text(node: Node, end: int) -> bool:
    """Whether it is a title with text under it, or is divided as 1.1, 1.2."""
    is_titled = bool(node.head.title) and end - node.head.text_start > 1
    return is_titled or any(child.series == DECIMAL for child in node.children[:1])
