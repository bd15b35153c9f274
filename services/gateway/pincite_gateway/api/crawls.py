"""Crawls of web sites."""

import asyncio
from collections.abc import AsyncIterator
from tempfile import TemporaryFile

from google.protobuf.empty_pb2 import Empty

from pincite.analysis.crawls import collection_for, completed, start_of
from pincite.errors import PinciteError, Reason
from pincite.runtime.rpc.interceptor import Context
from pincite.v1 import crawls_pb2 as api
from pincite.v1 import crawls_pb2_grpc
from pincite.v1.gateway_pb2 import ROLE_ADMIN
from pincite.v1.piece_pb2 import Piece
from pincite_gateway.api.gate import Gate, pieces
from pincite_gateway.api.requests import FILING_LENGTHS, check_text, invalid
from pincite_gateway.crawls import findings, imports, record
from pincite_gateway.crawls.hosts import CrawlSettings, reach_of
from pincite_gateway.record.tables import AnyRow
from pincite_gateway.record.tables.crawls import log
from pincite_gateway.web.routes import Route

ROUTES = [
    Route("POST", "/v1/crawls", "CreateCrawl"),
    Route("GET", "/v1/crawls", "ListCrawls"),
    Route("GET", "/v1/crawls/{id}", "GetCrawl"),
    Route("POST", "/v1/crawls/{id}/cancel", "CancelCrawl"),
    Route("POST", "/v1/crawls/{id}/resume", "ResumeCrawl"),
    Route("DELETE", "/v1/crawls/{id}", "DeleteCrawl"),
    Route("GET", "/v1/crawls/{id}/documents", "ListCrawlDocuments"),
    Route("GET", "/v1/crawls/{id}/log", "ReadCrawlLog"),
]


class Crawls(crawls_pb2_grpc.CrawlServiceServicer):
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._database = gate.database
        self._hosts = CrawlSettings().crawl_hosts

    async def CreateCrawl(self, request: api.CreateCrawlRequest, context: Context) -> api.Crawl:
        caller = await self._gate.admit(context)
        _complete(request)
        reach_of(start_of(request.url), self._hosts)
        crawl = await asyncio.to_thread(record.create, self._database, caller, request)
        return record.crawl_of(crawl)

    async def ImportCrawl(
        self, request_iterator: AsyncIterator[api.ImportCrawlRequest], context: Context
    ) -> api.Crawl:
        caller = await self._gate.admit(context)
        requests = aiter(request_iterator)
        piece = await anext(requests, api.ImportCrawlRequest())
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
        return record.crawl_of(crawl)

    async def GetCrawl(self, request: api.GetCrawlRequest, context: Context) -> api.Crawl:
        return record.crawl_of(await self._crawl(request.id, context))

    async def ListCrawls(
        self, request: api.ListCrawlsRequest, context: Context
    ) -> api.ListCrawlsResponse:
        caller = await self._gate.admit(context)
        rows, token = await asyncio.to_thread(
            record.page, self._database, caller, request.page_size, request.page_token
        )
        return api.ListCrawlsResponse(crawls=map(record.crawl_of, rows), next_page_token=token)

    async def CancelCrawl(self, request: api.CancelCrawlRequest, context: Context) -> api.Crawl:
        caller = await self._gate.admit(context)
        crawl = await asyncio.to_thread(record.cancel, self._database, caller, request.id)
        return record.crawl_of(crawl)

    async def ResumeCrawl(self, request: api.ResumeCrawlRequest, context: Context) -> api.Crawl:
        crawl = await self._crawl(request.id, context)
        if crawl.imported:
            message = "That crawl ran elsewhere. Run the same `pincite collect` there again."
            raise PinciteError(Reason.WRONG_STATE, message)
        reach_of(start_of(crawl.url), self._hosts)
        resumed = await asyncio.to_thread(record.resume, self._database, crawl, request.options)
        return record.crawl_of(resumed)

    async def DeleteCrawl(self, request: api.DeleteCrawlRequest, context: Context) -> Empty:
        caller = await self._gate.admit(context, ROLE_ADMIN)
        await asyncio.to_thread(record.delete, self._database, caller, request.id)
        return Empty()

    async def ListCrawlDocuments(
        self, request: api.ListCrawlDocumentsRequest, context: Context
    ) -> api.ListCrawlDocumentsResponse:
        await self._crawl(request.id, context)
        return await asyncio.to_thread(findings.documents_page, self._database, request)

    async def ReadCrawlLog(
        self, request: api.ReadCrawlLogRequest, context: Context
    ) -> AsyncIterator[Piece]:
        crawl = await self._crawl(request.id, context)
        yield Piece(media_type="application/x-ndjson", file_name="requests.jsonl")
        batches = findings.lines(self._database, log, crawl.id)
        while batch := await asyncio.to_thread(next, batches, None):
            for piece in pieces("".join(f"{line}\n" for line in batch).encode()):
                yield piece

    async def _crawl(self, crawl_id: str, context: Context) -> AnyRow:
        caller = await self._gate.admit(context)
        return await asyncio.to_thread(record.get, self._database, caller, crawl_id)


def _complete(request: api.CreateCrawlRequest) -> None:
    request.collection = request.collection.strip() or collection_for(request.url)
    check_text("collection", request.collection, FILING_LENGTHS["collection"])
    check_text("request_id", request.request_id, 128)
    start_of(request.url)
    completed(request.options)
