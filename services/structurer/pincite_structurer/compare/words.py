"""Splits lines into words: Chinese characters, Latin words, numbers and marks."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from pincite.text.sentences import SENTENCE_END
from pincite.text.spans import Span
from pincite_structurer.compare.version import Version

_WORD = re.compile(r"[a-zà-öø-ž]+|[0-9]+(?:[.,][0-9]+)*|_+|\S")


class Words:
    """The words of some stretches of a version, in the order that they are read."""

    def __init__(
        self, version: Version, spans: Iterable[Span], place: int = 0, tied: Sequence[Span] = ()
    ) -> None:
        """Splits stretches into words. `place` is their offset if there are none.

        Each stretch of `tied` is one word, which matches that at the same index in another's.
        """
        self.version = version
        self.keys: list[str] = []
        self.starts: list[int] = []
        self._ends: list[int] = []
        ties = {span.start: (f"tie {index}", span.end) for index, span in enumerate(tied)}
        for span in spans:
            end = span.start
            for word in _WORD.finditer(version.folded, span.start, span.end):
                if (start := word.start()) >= end:
                    key, end = ties.get(start) or (word[0], word.end())
                    self.keys.append(key)
                    self.starts.append(start)
                    self._ends.append(end)
        self._place = place

    def __len__(self) -> int:
        return len(self.keys)

    def end(self, index: int) -> int:
        return self._ends[index]

    def spelling(self, index: int) -> str:
        return self.version.text[self.starts[index] : self.end(index)]

    def span(self, first: int, stop: int) -> Span:
        """Where words stand that follow one another. For none, the place where they would."""
        if first < stop:
            return Span(self.starts[first], self.end(stop - 1))
        at = self.end(first - 1) if first else self.starts[0] if self.keys else self._place
        return Span(at, at)

    def stretches(self, first: int, stop: int) -> Iterator[tuple[int, int]]:
        """The same words, parted where the next is not the next in the text."""
        cuts = (index for index in range(first + 1, stop) if self.jumps_at(index))
        return pairwise([first, *cuts, stop])

    def jumps_at(self, index: int) -> bool:
        """Whether a word does not follow the one before it, as at the top of a second column."""
        if not 0 < index < len(self):
            return False
        return self.starts[index] < self.starts[index - 1] or bool(self._before(index).strip())

    def breaks_at(self, index: int) -> bool:
        """Whether a paragraph or a cell ends before a word."""
        if not 0 < index < len(self) or self.jumps_at(index):
            return True
        return "\n" in self._before(index) or "\t" in self._before(index)

    def opens_sentence(self, index: int) -> bool:
        if self.breaks_at(index):
            return True
        return SENTENCE_END.match(self.version.text, self.starts[index - 1]) is not None

    def _before(self, index: int) -> str:
        return self.version.text[self.end(index - 1) : self.starts[index]]
