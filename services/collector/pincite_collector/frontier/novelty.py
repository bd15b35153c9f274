"""Whether the pages of each series still bring anything new."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from pincite_collector.frontier.series import PATIENCE, Series

NEW_TEXT_LENGTH = 100
"""Characters in words not met before. A manual's next page has them; an emptied list does not."""
_WORD = re.compile(r"\b[^\W\d_]{3,}\b")


class Novelty:
    """It is not in the journal, so a resumed crawl gives each open series its patience anew."""

    def __init__(self) -> None:
        self._links: defaultdict[str, set[str]] = defaultdict(set)
        self._words: set[int] = set()
        self._dry = Counter[str]()

    def is_spent(self, series: str) -> bool:
        return bool(series) and self._dry[series] >= PATIENCE[_kind(series)]

    def note(self, series: str, keys: Iterable[str], new_paths: int, text: str) -> None:
        """`keys` are the page's links out of any series, and `new_paths` its new ones in this."""
        seen = self._links[series]
        known = len(seen)
        seen.update(keys)
        fruitful = len(seen) > known
        if _kind(series) != Series.CALENDAR:
            fruitful |= self._new_text(text) >= NEW_TEXT_LENGTH
        if _kind(series) == Series.PAGINATION:  # a pager moves on by one; these are content
            fruitful |= new_paths > 1
        self._dry[series] = 0 if fruitful else self._dry[series] + 1

    def _new_text(self, text: str) -> int:
        new = {word for word in _WORD.findall(text) if hash(word) not in self._words}
        self._words.update(map(hash, new))
        return sum(map(len, new))


def _kind(series: str) -> Series:
    return Series(series.partition(" ")[0])
