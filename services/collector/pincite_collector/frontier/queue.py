"""What waits to be fetched: the best first, and of equals the first found."""

from collections import defaultdict, deque

from pincite_collector.frontier.entries import CrawlEntry


class FetchQueue:
    def __init__(self) -> None:
        self._by_score: defaultdict[int, deque[CrawlEntry]] = defaultdict(deque)
        self._scores: dict[CrawlEntry, int] = {}

    def __len__(self) -> int:
        return len(self._scores)

    def __contains__(self, entry: CrawlEntry) -> bool:
        return entry in self._scores

    def put(self, entry: CrawlEntry) -> None:
        """Adds an entry, or moves one that is queued already to its new score."""
        self._scores[entry] = entry.score
        self._by_score[entry.score].append(entry)

    def discard(self, entry: CrawlEntry) -> None:
        self._scores.pop(entry, None)

    def best(self) -> CrawlEntry | None:
        while self._by_score:
            score = max(self._by_score)
            line = self._by_score[score]
            while line and self._scores.get(line[0]) != score:
                line.popleft()
            if line:
                return line[0]
            del self._by_score[score]
        return None
