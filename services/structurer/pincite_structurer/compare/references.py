"""Follows cross-references: those renumbered with their clauses, and those left behind."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pincite.text.spans import Found, Span
from pincite_structurer.compare.alignment import LineAlignment
from pincite_structurer.compare.alignment.pairs import Pair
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


@dataclass(frozen=True, slots=True)
class _Mention(Span):
    clause: Clause | None
    line: int
    """The start of the line that the clause opens, or -1."""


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


class Redirection(NamedTuple):
    """A reference whose words stayed, and the clauses that it names in each version."""

    mention: Edit
    before: Clause | None
    after: Clause | None


def redirections(
    before: Version, after: Version, alignment: LineAlignment
) -> Iterator[Redirection]:
    """Finds the references that read as they did and now name another clause, or none."""
    pairs = [pair for pair in alignment.pairs if pair.is_whole]
    pairs += (
        Pair((line,), (alignment.moves[line.start],))
        for line in before.lines
        if line.start in alignment.moves
    )
    ours = {line.start: number for number, pair in enumerate(pairs) for line in pair.before}
    theirs = {line.start: number for number, pair in enumerate(pairs) for line in pair.after}
    old_ones, new_ones = (Found(_mentions(version)) for version in (before, after))
    is_scanned = before.is_scanned or after.is_scanned
    for pair in pairs:
        waiting: defaultdict[str, deque[_Mention]] = defaultdict(deque)
        for line in pair.after:
            for new in new_ones.within(line.start, line.end):
                waiting[after.key(new)].append(new)
        for old in (x for line in pair.before for x in old_ones.within(line.start, line.end)):
            if not (same := waiting[before.key(old)]):
                continue
            new = same.popleft()
            was, now = ours.get(old.line), theirs.get(new.line)
            # OCR may lose a clause's number, so in a scan both clauses must have been found.
            if was != now and not (is_scanned and None in (was, now)) and old.clause:
                mention = Edit(Span(old.start, old.end), Span(new.start, new.end))
                yield Redirection(mention, old.clause, new.clause)


def _mentions(version: Version) -> Iterator[_Mention]:
    for each in version.context.outline.references:
        line = each.target and version.line_at(each.target.start)
        yield _Mention(each.start, each.end, each.target, line.start if line else -1)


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
