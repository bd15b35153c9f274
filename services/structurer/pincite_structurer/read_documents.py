"""Keeps long documents as they were read, so that a correction need not read them again."""

import threading
import time
from collections import OrderedDict

from pincite_structurer.review import ReadDocument

SHORTEST = 10_000
"""Characters. A shorter document is read again in a quarter of a second."""
MOST_CHARACTERS = 600_000
"""In all, which takes about 320 MB. The latest document is kept even if it is longer."""
IDLE_SECONDS = 1800


class ReadDocuments:
    """By the key of their analysis. Whoever takes one out has it alone, until they put it back."""

    def __init__(self) -> None:
        self._kept: OrderedDict[str, tuple[ReadDocument, float]] = OrderedDict()
        self._lock = threading.Lock()

    def take(self, key: str) -> ReadDocument | None:
        with self._lock:
            return self._kept.pop(key, (None,))[0]

    def put(self, key: str, read: ReadDocument) -> None:
        if _length(read) < SHORTEST:
            return
        with self._lock:
            self._kept[key] = read, time.monotonic()
            lengths = [_length(each) for each, _ in self._kept.values()]
            while len(lengths) > 1 and sum(lengths) > MOST_CHARACTERS:
                del lengths[0]
                self._kept.popitem(last=False)

    def forget_idle(self) -> None:
        since = time.monotonic() - IDLE_SECONDS
        with self._lock:
            self._kept = OrderedDict(each for each in self._kept.items() if each[1][1] > since)


def _length(read: ReadDocument) -> int:
    return len(read.contract.context.body.text)
