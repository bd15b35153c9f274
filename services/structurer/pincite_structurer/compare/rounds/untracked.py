"""Tells which differences the second version does not show as tracked changes."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pincite.text.spans import Span
from pincite_structurer.compare.differences import ChangeKind, Difference
from pincite_structurer.compare.rounds.tracked import (
    Rewrite,
    Tracked,
    adjoin,
    letters,
    line_keys,
    lines_of,
    rewrite_of,
    rewritten,
    widened,
)
from pincite_structurer.compare.sequences import matches
from pincite_structurer.compare.version import Version


class TheirTracking:
    def __init__(
        self,
        versions: Sequence[Version],
        tracked: Sequence[Sequence[Tracked]],
        changes: Sequence[Difference],
    ) -> None:
        """`tracked` has the tracked changes of each version."""
        self._versions, self._text = versions, versions[1].text
        self._theirs = list(_new_changes(versions, tracked))
        edits = (edit for change in changes for edit in change.edits)
        self._differences = [rewrite_of(edit, versions, 1) for edit in edits]
        ours = line_keys(versions[0].text)
        rejected = line_keys(rewritten(self._text, Span(0, len(self._text)), self._theirs))
        shared = [key for at, _, size in matches(ours, rejected) for key in ours[at : at + size]]
        self._unexplained = Counter(ours + rejected) - Counter(shared * 2)
        """The lines in which the versions differ even with their tracked changes rejected."""

    def hides(self, change: Difference) -> bool:
        if change.kind is ChangeKind.MOVED:
            return not self._is_inserted(change.passage.after)
        own = [rewrite_of(edit, self._versions, 1) for edit in change.edits]
        return not (all(map(self._is_shown, own)) or self._undoes(change) or self._explains(change))

    def _explains(self, change: Difference) -> bool:
        """Whether rejecting their tracked changes gives our lines, whichever were paired."""
        text = self._versions[0].text
        ours, theirs = map(lines_of, change.passage, (text, self._text))
        lines = line_keys(ours.of(text)) + line_keys(rewritten(self._text, theirs, self._theirs))
        is_near = any(adjoin(each, theirs, self._text) for each in self._theirs)
        # A change of the opening number alone leaves no trace in the lines' keys.
        is_reworded = line_keys(ours.of(text)) != line_keys(theirs.of(self._text))
        return (is_near or is_reworded) and not any(line in self._unexplained for line in lines)

    def _is_inserted(self, span: Span) -> bool:
        inserted = [
            each for each in self._theirs if each.start < span.end and span.start < each.end
        ]
        within = (Rewrite(max(e.start, span.start), min(e.end, span.end), "") for e in inserted)
        return not letters(rewritten(self._text, span, within))

    def _is_shown(self, difference: Rewrite) -> bool:
        """Whether they tracked both the words that they put in and those that they took out."""
        near = [each for each in self._theirs if adjoin(each, difference, self._text)]
        struck = letters("\n".join(each.words for each in near))
        return bool(near) and self._is_inserted(difference) and letters(difference.words) in struck

    def _undoes(self, change: Difference) -> bool:
        """Whether rejecting their tracked changes gives our sentence, however it was paired."""
        span = widened(change.passage.after, [*self._theirs, *self._differences], self._text)
        ours, rejected = (
            letters(rewritten(self._text, span, each)) for each in (self._differences, self._theirs)
        )
        return any(map(span.covers, self._theirs)) and ours == rejected


def _new_changes(
    versions: Sequence[Version], tracked: Sequence[Sequence[Tracked]]
) -> Iterator[Tracked]:
    """The second version's tracked changes, less the first's and what is left of those."""
    earlier: dict[str, list[tuple[str, str]]] = {}
    for each in tracked[0]:
        struck, put = (letters(t, numbered=True) for t in (each.words, each.of(versions[0].text)))
        earlier.setdefault(each.author, []).append((struck, put))
    for each in tracked[1]:
        struck, put = letters(each.words), letters(each.of(versions[1].text))
        if not any(struck in old and put in new for old, new in earlier.get(each.author, ())):
            yield each
