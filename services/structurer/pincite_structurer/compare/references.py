"""Finds the cross-references whose numbers changed only because their clauses' numbers did."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pincite.text.spans import Found, Span
from pincite_structurer.compare.alignment import LineAlignment
from pincite_structurer.compare.differences import Edit
from pincite_structurer.compare.version import Version
from pincite_structurer.document.clauses.mentions import clause_mentions
from pincite_structurer.document.clauses.outline import Clause


@dataclass(frozen=True, slots=True)
class _ReferenceTarget(Span):
    line: int
    """The start of the line that its clause opens."""
    numbers: tuple[int, ...]
    rest: tuple[object, ...]
    """What it says besides the clause's number, such as the (b) of an item within a sentence."""


class ReferenceTracker:
    def __init__(self, before: Version, after: Version, alignment: LineAlignment) -> None:
        self._before, self._after = Found(_targets(before)), Found(_targets(after))
        self._became = {start: line.start for start, line in alignment.moves.items()}
        for pair in alignment.pairs:
            ours, theirs = (
                [line.start for line in side if line.number] for side in (pair.before, pair.after)
            )
            if len(ours) == len(theirs):
                self._became.update(zip(ours, theirs, strict=True))

    def followed(self, ours: Sequence[Span], theirs: Sequence[Span]) -> list[Edit]:
        """In two passages, the references that name one clause by its old and its new number."""
        waiting: defaultdict[object, deque[_ReferenceTarget]] = defaultdict(deque)
        for new in _within(self._after, theirs):
            waiting[new.line, new.rest].append(new)
        found = []
        for old in _within(self._before, ours):
            same = waiting[self._became.get(old.line), old.rest]
            if same and (new := same.popleft()).numbers != old.numbers:
                found.append(Edit(Span(old.start, old.end), Span(new.start, new.end)))
        return found


def _within(targets: Found[_ReferenceTarget], spans: Sequence[Span]) -> Iterator[_ReferenceTarget]:
    return (each for span in spans for each in targets.within(span.start, span.end))


def _targets(version: Version) -> Iterator[_ReferenceTarget]:
    outline = version.context.outline
    targets = {each.start: each.target for each in outline.references if not each.to_annex}
    for mention in clause_mentions(version.text, version.context.packs) if targets else ():
        target = targets.get(mention.start)
        if target and (line := version.line_at(target.start)):
            stated = (*mention.ordinals, mention.item_ordinal) if mention.item else mention.ordinals
            own = _full_number(outline.path_at(target.start))
            shared = max(n for n in range(len(stated) + 1) if not n or stated[:n] == own[-n:])
            rest = (mention.series, shared, *stated[shared:])
            yield _ReferenceTarget(mention.start, mention.end, line.start, stated, rest)


def _full_number(path: Sequence[Clause]) -> tuple[int, ...]:
    """(4, 1, 2) for item (b) of 4.1, whose number already holds that of its parent."""
    number: tuple[int, ...] = ()
    for clause in path:
        number = clause.ordinals if len(clause.ordinals) > 1 else (*number, *clause.ordinals)
    return number
