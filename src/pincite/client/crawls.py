"""Crawls of web sites."""

import time
import uuid
from collections.abc import Iterable, Iterator
from itertools import islice

from pincite.client.connection import TRANSFER_SECONDS, Connection
from pincite.v1 import crawls_pb2 as api

WATCH_SECONDS = 0.5
ITEMS_A_PIECE = 200


class CrawlCalls(Connection):
    def create_crawl(
        self,
        url: str,
        collection: str = "",
        options: api.CrawlOptions | None = None,
        *,
        request_id: str = "",
    ) -> api.Crawl:
        request = api.CreateCrawlRequest(url=url, collection=collection, options=options)
        request.request_id = request_id or uuid.uuid4().hex
        crawl: api.Crawl = self._repeatable("CreateCrawl", request)
        return crawl

    def import_crawl(
        self,
        request: api.CreateCrawlRequest,
        summary: api.CrawlSummary,
        documents: Iterable[api.CrawlDocument],
        log_lines: Iterable[str],
    ) -> api.Crawl:
        def pieces() -> Iterator[api.ImportCrawlRequest]:
            yield api.ImportCrawlRequest(crawl=request)
            listed, lines = iter(documents), iter(log_lines)
            while some := list(islice(listed, ITEMS_A_PIECE)):
                yield api.ImportCrawlRequest(documents=some)
            while text := list(islice(lines, ITEMS_A_PIECE)):
                yield api.ImportCrawlRequest(log_lines=text)
            yield api.ImportCrawlRequest(summary=summary)

        crawl: api.Crawl = self._call("ImportCrawl", pieces(), TRANSFER_SECONDS)
        return crawl

    def get_crawl(self, crawl_id: str) -> api.Crawl:
        crawl: api.Crawl = self._repeatable("GetCrawl", api.GetCrawlRequest(id=crawl_id))
        return crawl

    def watch_crawl(self, crawl_id: str) -> Iterator[api.Crawl]:
        """Yields the crawl's state twice a second, until it has ended."""
        while not (crawl := self.get_crawl(crawl_id)).HasField("end_time"):
            yield crawl
            time.sleep(WATCH_SECONDS)
        yield crawl

    def list_crawls(self) -> Iterator[api.Crawl]:
        """Lists crawls, newest first."""
        for page in self._pages("ListCrawls", api.ListCrawlsRequest()):
            yield from page.crawls

    def cancel_crawl(self, crawl_id: str) -> api.Crawl:
        crawl: api.Crawl = self._repeatable("CancelCrawl", api.CancelCrawlRequest(id=crawl_id))
        return crawl

    def resume_crawl(self, crawl_id: str, options: api.CrawlOptions | None = None) -> api.Crawl:
        request = api.ResumeCrawlRequest(id=crawl_id, options=options)
        crawl: api.Crawl = self._call("ResumeCrawl", request)
        return crawl

    def delete_crawl(self, crawl_id: str) -> None:
        self._call("DeleteCrawl", api.DeleteCrawlRequest(id=crawl_id))

    def crawl_documents(self, crawl_id: str, outcome: str = "") -> Iterator[api.CrawlDocument]:
        request = api.ListCrawlDocumentsRequest(
            id=crawl_id, outcome=outcome, page_size=ITEMS_A_PIECE
        )
        for page in self._pages("ListCrawlDocuments", request):
            yield from page.documents

    def crawl_log(self, crawl_id: str) -> bytes:
        """Downloads the crawl's requests.jsonl."""
        return self._joined("ReadCrawlLog", api.ReadCrawlLogRequest(id=crawl_id)).data
