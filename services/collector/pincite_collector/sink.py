"""The interface that a crawl writes to: a folder, or the gateway that asked for it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

from pincite.v1.collector_pb2 import CrawlStep
from pincite.v1.crawls_pb2 import CrawlDocument


class CrawlSink(Protocol):
    """Stores a crawl's output. What a call was given is durable once it has returned."""

    drafts: Path
    """A folder for downloads in progress."""

    def journal(self) -> Iterable[str]:
        """The steps of earlier runs."""

    async def log(self, line: str) -> None: ...

    async def save(self, draft: Path, document: CrawlDocument) -> str:
        """Moves the file into storage, and returns the name that it got."""

    async def record(self, step: CrawlStep) -> None: ...
