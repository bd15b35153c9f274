"""Whether the pages of each series still bring anything new."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from pincite_collector.series.steps import PAGED, Series, kind_of

PATIENCE = {
    **dict.fromkeys(PAGED, 5),
    Series.CALENDAR: 14,
    Series.FACETS: 20,
    Series.CHAIN: 30,
}
"""Pages in a row with nothing new. A calendar's reaches the same month of another year."""
NEW_TEXT_BYTES = 100
"""In words not met before, as UTF-8, where a Chinese character weighs three letters. A manual's
next page has them; an emptied list does not."""
_WORD = re.compile(r"\b[^\W\d_]{3,}\b")


class Novelty:
    """Counts pages with nothing new in each series. A resumed crawl starts the counts anew."""

    def __init__(self) -> None:
        self._links: defaultdict[str, set[str]] = defaultdict(set)
        self._words: set[int] = set()
        self._dry = Counter[str]()
        self.has_end: dict[str, bool] = {}
        """What a probe found of each series. One that has an end is followed to it."""

    def is_spent(self, series: str) -> bool:
        return self._is_dry(series) and not (self.needs_probe(series) or self.has_end.get(series))

    def needs_probe(self, series: str) -> bool:
        unprobed = kind_of(series) in (Series.CHAIN, Series.PARTS) and series not in self.has_end
        return unprobed and self._is_dry(series)

    def note(self, series: str, keys: Iterable[str], new_paths: int, text: str) -> None:
        """Records a page: `keys`, its links out of any series, and its `new_paths` in this one."""
        seen = self._links[series]
        known = len(seen)
        seen.update(keys)
        fruitful = len(seen) > known
        if kind_of(series) != Series.CALENDAR:
            fruitful |= self._new_text(text) >= NEW_TEXT_BYTES
        if kind_of(series) in PAGED:  # a pager moves on by one; these are content
            fruitful |= new_paths > 1
        self._dry[series] = 0 if fruitful else self._dry[series] + 1

    def _is_dry(self, series: str) -> bool:
        return bool(series) and self._dry[series] >= PATIENCE[Series(kind_of(series))]

    def _new_text(self, text: str) -> int:
        new = {word for word in _WORD.findall(text) if hash(word) not in self._words}
        self._words.update(map(hash, new))
        return sum(len(word.encode()) for word in new)
