"""Finds the differences within two corresponding passages, sentence by sentence."""

from collections.abc import Callable, Iterator, Sequence

from rapidfuzz.distance import Postfix, Prefix

from pincite.text.spans import Span
from pincite_structurer.compare.differences import Difference, Edit, SetAside
from pincite_structurer.compare.hunks import Hunk, hunks_of, trimmed
from pincite_structurer.compare.words import Words

_CONTEXT = 80  # words quoted on either side of an edit, where the sentence is longer
_LONGEST_BRIDGE = 3  # equal words between two edits that are struck out with them
_FEW = 2  # characters. Where more of a word or number differ, it reads better replaced whole.

EditFilter = Callable[[Edit], SetAside | None]


def differences_in(before: Words, after: Words, reason_for: EditFilter) -> Iterator[Difference]:
    passage = _PassagePair(before, after)
    verdicts = [(hunk, reason_for(passage.edit(hunk))) for hunk in hunks_of(before, after)]
    verdicts = passage.bridged(verdicts)
    yield from (Difference.of(passage.fine_edit(hunk), why) for hunk, why in verdicts if why)
    for sentence, hunks in passage.sentences(verdicts):
        whole = passage.edit(sentence)
        edits = [Edit(*map(_within, passage.fine_edit(hunk), whole)) for hunk in hunks]
        yield Difference(whole, edits)


_FilteredHunk = tuple[Hunk, SetAside | None]


class _PassagePair:
    def __init__(self, before: Words, after: Words) -> None:
        self._before = before
        self._after = after

    def edit(self, hunk: Hunk) -> Edit:
        return Edit(self._before.span(*hunk[:2]), self._after.span(*hunk[2:]))

    def fine_edit(self, hunk: Hunk) -> Edit:
        """A hunk's edit, narrowed to characters where a word or number became one much like it."""
        before, after = edit = self.edit(hunk)
        if hunk.stop - hunk.first != 1 or hunk.new_stop - hunk.new_first != 1:
            return edit
        old, new = self._before.spelling(hunk.first), self._after.spelling(hunk.new_first)
        head = Prefix.similarity(old, new)
        tail = Postfix.similarity(old[head:], new[head:])
        if max(len(old), len(new)) - head - tail > _FEW:
            return edit
        return Edit(*(Span(side.start + head, side.end - tail) for side in (before, after)))

    def bridged(self, verdicts: Sequence[_FilteredHunk]) -> list[_FilteredHunk]:
        """Joins changes that only a word or two part, which a rewriting shares by chance."""
        joined: list[_FilteredHunk] = []
        for hunk, why in verdicts:
            while not why and joined and not joined[-1][1] and self._bridges(joined[-1][0], hunk):
                both = joined.pop()[0].through(hunk)
                hunk = both if self._is_respelt(both) else trimmed(both, self._before, self._after)
            joined.append((hunk, why))
        return joined

    def sentences(self, verdicts: Sequence[_FilteredHunk]) -> Iterator[tuple[Hunk, list[Hunk]]]:
        """Each sentence or cell that holds a change, with its hunks."""
        steps = self._steps(verdicts) if any(not why for _, why in verdicts) else []
        changed = {hunk for hunk, why in verdicts if not why}
        first = 0
        for stop in range(1, len(steps) + 1):
            if stop < len(steps) and not self._parts(steps[stop]):
                continue
            places = [index for index in range(first, stop) if steps[index] in changed]
            while places:
                count = 1
                while count < len(places) and places[count] - places[count - 1] <= 2 * _CONTEXT:
                    count += 1
                near, places = places[:count], places[count:]
                opening = steps[max(first, near[0] - _CONTEXT)]
                closing = steps[min(stop - 1, near[-1] + _CONTEXT)]
                yield opening.through(closing), [steps[index] for index in near]
            first = stop

    def _steps(self, verdicts: Sequence[_FilteredHunk]) -> list[Hunk]:
        """Both passages from end to end: the hunks, and each pair of equal words."""
        steps: list[Hunk] = []
        i = j = 0
        for hunk, _ in verdicts:
            steps += (Hunk(i + n, i + n + 1, j + n, j + n + 1) for n in range(hunk.first - i))
            steps.append(hunk)
            i, j = hunk.stop, hunk.new_stop
        rest = range(len(self._before) - i)
        return [*steps, *(Hunk(i + n, i + n + 1, j + n, j + n + 1) for n in rest)]

    def _parts(self, step: Hunk) -> bool:
        """Whether one sentence ends and the next starts before a step, in both passages."""
        before, after = self._before, self._after
        if before.jumps_at(step.first) or after.jumps_at(step.new_first):
            return True
        return before.opens_sentence(step.first) and after.opens_sentence(step.new_first)

    def _bridges(self, first: Hunk, second: Hunk) -> bool:
        length = second.first - first.stop
        longest = min(
            _LONGEST_BRIDGE, min(first.size, second.size) - 1, max(first.size, second.size) // 3
        )
        starts = zip(
            range(first.stop, second.first + 1),
            range(first.new_stop, second.new_first + 1),
            strict=True,
        )
        return length <= longest and not any(self._parts(Hunk(i, i, j, j)) for i, j in starts)

    def _is_respelt(self, hunk: Hunk) -> bool:
        """Whether trimming would take a word of another case or width out of a hunk."""
        inner = trimmed(hunk, self._before, self._after)
        edges = (
            Hunk(hunk.first, inner.first, hunk.new_first, inner.new_first),
            Hunk(inner.stop, hunk.stop, inner.new_stop, hunk.new_stop),
        )
        texts = (self._before.version.text, self._after.version.text)
        return any(len(set(map(Span.of, self.edit(edge), texts))) > 1 for edge in edges)


def _within(span: Span, whole: Span) -> Span:
    """Clamps a span to its passage, since an insertion at a sentence's start lies before it."""
    start = min(max(span.start, whole.start), whole.end)
    return Span(start, max(min(span.end, whole.end), start))
