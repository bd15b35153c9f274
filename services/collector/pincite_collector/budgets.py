"""The overall budgets of pages, bytes and time, and what has been spent of them."""

import time
from dataclasses import dataclass

from pincite.analysis.crawls import Ending
from pincite.v1.crawls_pb2 import CrawlOptions
from pincite_collector.problems import Problem, Why

PAGES_SHARE = 0.6
"""Of the bytes and time that a run starts with. Documents come last, and would else get none."""


@dataclass
class Spent:
    pages: int = 0
    news_pages: int = 0
    bytes: int = 0
    seconds: float = 0.0


class Budgets:
    def __init__(self, options: CrawlOptions, earlier: Spent) -> None:
        self._options = options
        self._spent = earlier
        self._began = time.monotonic() - earlier.seconds
        self._page_bytes = earlier.bytes + (options.max_bytes - earlier.bytes) * PAGES_SHARE
        self._page_seconds = earlier.seconds + self.seconds_left * PAGES_SHARE
        self.bytes_ran_out = False

    def read_clock(self) -> float:
        """Brings the seconds spent up to date, and returns them."""
        self._spent.seconds = round(time.monotonic() - self._began, 3)
        return self._spent.seconds

    @property
    def seconds_left(self) -> float:
        return self._options.max_seconds - self.read_clock()

    @property
    def news_is_capped(self) -> bool:
        return self._spent.news_pages >= self._options.max_news_pages

    def count_page(self, news: bool, pages: int = 1) -> None:
        self._spent.pages += pages
        self._spent.news_pages += pages * news

    def barring_pages(self, documents_wait: bool) -> Ending | None:
        """The budget that allows no further page for now."""
        if self._spent.pages >= self._options.max_pages:
            return Ending.PAGES
        if self.bytes_ran_out or (documents_wait and self._spent.bytes >= self._page_bytes):
            return Ending.BYTES
        if documents_wait and self.read_clock() >= self._page_seconds:
            return Ending.TIME
        return None

    def expect(self, size: int) -> None:
        """Raises unless this many more bytes fit."""
        if self._spent.bytes + size > self._options.max_bytes:
            self.bytes_ran_out = True
            raise Problem(Why.BUDGET, Ending.BYTES)

    def receive(self, size: int) -> None:
        self._spent.bytes += size
        self.expect(0)
