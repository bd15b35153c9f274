"""Serves the crawl API."""

import asyncio
from collections.abc import AsyncIterator
from tempfile import TemporaryFile

from google.protobuf.empty_pb2 import Empty

from pincite.analysis.crawls import collection_for, completed, start_of
from pincite.errors import PinciteError, Reason
from pincite.runtime.rpc.interceptor import Context
from pincite.v1 import crawls_pb2 as pb
from pincite.v1 import crawls_pb2_grpc
from pincite.v1.gateway_pb2 import ROLE_ADMIN
from pincite.v1.piece_pb2 import Piece
from pincite_gateway.api import streams
from pincite_gateway.api.context import ApiContext, pieces
from pincite_gateway.api.routes import RestRoute
from pincite_gateway.crawls import imports, repository, results
from pincite_gateway.crawls.hosts import CrawlSettings, reach_of
from pincite_gateway.jobs.validation import FILING_LENGTHS, check_text, invalid
from pincite_gateway.storage.tables.crawls import CrawlRow, log

ROUTES = [
    RestRoute("POST", "/v1/crawls", "CreateCrawl"),
    RestRoute("GET", "/v1/crawls", "ListCrawls"),
    RestRoute("GET", "/v1/crawls/{id}", "GetCrawl"),
    RestRoute("POST", "/v1/crawls/{id}/cancel", "CancelCrawl"),
    RestRoute("POST", "/v1/crawls/{id}/resume", "ResumeCrawl"),
    RestRoute("DELETE", "/v1/crawls/{id}", "DeleteCrawl"),
    RestRoute("GET", "/v1/crawls/{id}/documents", "ListCrawlDocuments"),
    RestRoute("GET", "/v1/crawls/{id}/log", "ReadCrawlLog"),
]


class CrawlServicer(crawls_pb2_grpc.CrawlServiceServicer):
    def __init__(self, api: ApiContext) -> None:
        self._api = api
        self._database = api.database
        self._hosts = CrawlSettings().crawl_hosts

    async def CreateCrawl(self, request: pb.CreateCrawlRequest, context: Context) -> pb.Crawl:
        caller = await self._api.admit(context)
        _complete(request)
        reach_of(start_of(request.url), self._hosts)
        crawl = await asyncio.to_thread(repository.create, self._database, caller, request)
        return repository.crawl_of(crawl)

    async def ImportCrawl(
        self, request_iterator: AsyncIterator[pb.ImportCrawlRequest], context: Context
    ) -> pb.Crawl:
        caller = await self._api.admit(context)
        requests = streams.upload(self._api, request_iterator, context)
        piece = await anext(requests, pb.ImportCrawlRequest())
        _complete(wanted := piece.crawl)
        with TemporaryFile() as file:
            await asyncio.to_thread(imports.spool, piece, file)
            async for piece in requests:
                await asyncio.to_thread(imports.spool, piece, file)
            if not piece.HasField("summary"):
                raise invalid("The import was cut short: its last message has no summary.")
            crawl = await asyncio.to_thread(
                imports.keep, self._database, caller, wanted, piece.summary, file
            )
        return repository.crawl_of(crawl)

    async def GetCrawl(self, request: pb.GetCrawlRequest, context: Context) -> pb.Crawl:
        return repository.crawl_of(await self._crawl(request.id, context))

    async def ListCrawls(
        self, request: pb.ListCrawlsRequest, context: Context
    ) -> pb.ListCrawlsResponse:
        caller = await self._api.admit(context)
        rows, token = await asyncio.to_thread(
            repository.page, self._database, caller, request.page_size, request.page_token
        )
        return pb.ListCrawlsResponse(crawls=map(repository.crawl_of, rows), next_page_token=token)

    async def CancelCrawl(self, request: pb.CancelCrawlRequest, context: Context) -> pb.Crawl:
        caller = await self._api.admit(context)
        crawl = await asyncio.to_thread(repository.cancel, self._database, caller, request.id)
        return repository.crawl_of(crawl)

    async def ResumeCrawl(self, request: pb.ResumeCrawlRequest, context: Context) -> pb.Crawl:
        crawl = await self._crawl(request.id, context)
        if crawl.imported:
            message = "That crawl ran elsewhere. Run the same `pincite collect` there again."
            raise PinciteError(Reason.WRONG_STATE, message)
        reach_of(start_of(crawl.url), self._hosts)
        which = (self._database, await self._api.admit(context), crawl)
        resumed = await asyncio.to_thread(repository.resume, *which, request.options)
        return repository.crawl_of(resumed)

    async def DeleteCrawl(self, request: pb.DeleteCrawlRequest, context: Context) -> Empty:
        caller = await self._api.admit(context, ROLE_ADMIN)
        await asyncio.to_thread(repository.delete, self._database, caller, request.id)
        return Empty()

    async def ListCrawlDocuments(
        self, request: pb.ListCrawlDocumentsRequest, context: Context
    ) -> pb.ListCrawlDocumentsResponse:
        await self._crawl(request.id, context)
        return await asyncio.to_thread(results.documents_page, self._database, request)

    async def ReadCrawlLog(
        self, request: pb.ReadCrawlLogRequest, context: Context
    ) -> AsyncIterator[Piece]:
        crawl = await self._crawl(request.id, context)
        yield Piece(media_type="application/x-ndjson", file_name="requests.jsonl")
        batches = results.lines(self._database, log, crawl.id)
        while batch := await asyncio.to_thread(next, batches, None):
            for piece in pieces("".join(f"{line}\n" for line in batch).encode()):
                yield piece

    async def _crawl(self, crawl_id: str, context: Context) -> CrawlRow:
        caller = await self._api.admit(context)
        return await asyncio.to_thread(repository.get, self._database, caller, crawl_id)


def _complete(request: pb.CreateCrawlRequest) -> None:
    request.collection = request.collection.strip() or collection_for(request.url)
    check_text("collection", request.collection, FILING_LENGTHS["collection"])
    check_text("request_id", request.request_id, 128)
    start_of(request.url)
    completed(request.options)
