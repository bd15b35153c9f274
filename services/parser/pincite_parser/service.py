"""The parser's gRPC service. Only its child processes open files."""

import asyncio
import shutil
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import grpc
from google.protobuf.json_format import ParseDict

import pincite_parser
from pincite.runtime.fingerprint import code_fingerprint
from pincite.runtime.objects import ObjectStore, open_store
from pincite.runtime.rpc.server import Readiness
from pincite.runtime.rpc.transport import chunks
from pincite.v1 import parser_pb2 as pb
from pincite.v1 import parser_pb2_grpc
from pincite.v1.content_pb2 import Content
from pincite.v1.piece_pb2 import Piece
from pincite_parser.copies import Copies
from pincite_parser.pool import ChildPool
from pincite_parser.probed import ProbedPages
from pincite_parser.reaper import Reaper
from pincite_parser.settings import ParserSettings, SignatureSettings
from pincite_parser.tally import Tally
from pincite_parser.trust import revocation_lists, trust_roots
from pincite_parser.unpacking import Unpacker
from pincite_parser.wire import ChildStep, Reply, Request

TIDY_SECONDS = 5.0
SPOOL_BYTES = 8_000_000
"""Content that is larger waits on disk, so that memory stays flat with a file's length."""


class Parser(parser_pb2_grpc.ParserServiceServicer):
    def __init__(
        self, store: ObjectStore, copies: Copies, probed: ProbedPages, pool: ChildPool
    ) -> None:
        self._store = store
        self._copies = copies
        self._probed = probed
        self._pool = pool
        self._fingerprint = code_fingerprint(pincite_parser, shutil.which("soffice"))

    async def GetBuild(self, request: pb.GetBuildRequest, context: Any) -> pb.Build:
        return pb.Build(fingerprint=self._fingerprint)

    async def Probe(self, request: pb.ProbeRequest, context: Any) -> pb.ProbeResponse:
        reply = await self._step(ChildStep.PROBE, request.source)
        self._probed.keep(request.source, reply.data)
        return ParseDict(reply.facts, pb.ProbeResponse())

    async def Parse(self, request: pb.ParseRequest, context: Any) -> pb.ParseResponse:
        tally, page = Tally(), request.first_page or 1
        first = page_count = page
        source, probed = request.source, self._probed.take(request.source)
        apart, members = request.unpacked or bool(request.members_folder), []
        with tempfile.SpooledTemporaryFile(SPOOL_BYTES) as content:
            async with self._copies.file_of(source.key) as path:
                while page <= min(request.last_page or page_count, page_count):
                    step = Request(ChildStep.READ, str(path), source.password, page, data=probed)
                    step = replace(step, last_page=request.last_page, with_head=page == first)
                    reply = await self._pool.run(replace(step, without_members=apart))
                    content.write(reply.data)  # messages that are joined read as one, merged
                    tally.add(Tally(**reply.facts["tally"]))
                    page, page_count = reply.facts["next_page"], reply.facts["page_count"]
                tally.require_content(page_count)
                if tally.has_members and request.members_folder:
                    unpacker = Unpacker(self._pool, self._store, self._copies.folder, request)
                    await unpacker.unpack(path)
                    members = unpacker.stored
                    content.write(Content(unread_parts=unpacker.unread).SerializeToString())
            content.seek(0)
            await asyncio.to_thread(self._store.put, request.content_key, content)
        return pb.ParseResponse(
            page_count=page_count,
            ocr_pages=tally.ocr_pages,
            signed=tally.signed,
            has_members=tally.has_members,
            members=members,
            fingerprint=self._fingerprint,
        )

    async def RenderPage(
        self, request: pb.RenderPageRequest, context: Any
    ) -> AsyncIterator[pb.RenderPageResponse]:
        reply = await self._step(ChildStep.RENDER, request.source, page=request.page)
        yield pb.RenderPageResponse(image=ParseDict(reply.facts, pb.PageImage()))
        for chunk in chunks(reply.data):
            yield pb.RenderPageResponse(data=chunk)

    async def ViewPage(self, request: pb.ViewPageRequest, context: Any) -> AsyncIterator[Piece]:
        how = {"page": request.page, "width": request.width, "encoding": request.format}
        for piece in _pieces((await self._step(ChildStep.VIEW, request.source, **how)).data):
            yield piece

    async def Typeset(
        self, request_iterator: AsyncIterator[pb.TypesetRequest], context: Any
    ) -> AsyncIterator[Piece]:
        first, *_ = requests = [request async for request in request_iterator]
        step = ChildStep.OPINION if first.opinion else ChildStep.TYPESET
        analysis = b"".join(request.data for request in requests)
        reply = await self._pool.run(Request(step, data=analysis, author=first.author))
        for piece in _pieces(reply.data):
            yield piece

    async def Print(
        self, request_iterator: AsyncIterator[pb.PrintRequest], context: Any
    ) -> AsyncIterator[Piece]:
        docx = b"".join([request.data async for request in request_iterator])
        for piece in _pieces((await self._pool.run(Request(ChildStep.PRINT, data=docx))).data):
            yield piece

    async def Annotate(
        self, request_iterator: AsyncIterator[pb.AnnotateRequest], context: Any
    ) -> AsyncIterator[Piece]:
        requests = [request async for request in request_iterator]
        analysis = b"".join(request.data for request in requests)
        reply = await self._step(ChildStep.ANNOTATE, requests[0].source, data=analysis)
        for piece in _pieces(reply.data):
            yield piece

    async def MarkUp(
        self, request_iterator: AsyncIterator[pb.MarkUpRequest], context: Any
    ) -> AsyncIterator[Piece]:
        first, *_ = requests = [request async for request in request_iterator]
        analysis = b"".join(request.data for request in requests)
        reply = await self._step(
            ChildStep.MARK_UP, first.source, data=analysis, author=first.author
        )
        for piece in _pieces(reply.data):
            yield piece

    async def ExportFigures(
        self, request: pb.ExportFiguresRequest, context: Any
    ) -> AsyncIterator[Piece]:
        for piece in _pieces((await self._step(ChildStep.FIGURES, request.source)).data):
            yield piece

    async def _step(self, step: ChildStep, source: pb.Source, **how: Any) -> Reply:
        async with self._copies.file_of(source.key) as path:
            return await self._pool.run(Request(step, str(path), source.password, **how))


def _pieces(data: bytes) -> Iterator[Piece]:
    return (Piece(data=chunk) for chunk in chunks(data))


@asynccontextmanager
async def mount(server: grpc.aio.Server) -> AsyncIterator[Readiness]:
    trust_roots(SignatureSettings())  # a wrong path stops the start, and not some later job
    revocation_lists(SignatureSettings())
    store, pool = open_store(), ChildPool(ParserSettings())
    async with AsyncExitStack() as stack:
        pool.warm()
        stack.push_async_callback(pool.close)
        folder = Path(tempfile.mkdtemp(prefix="pincite-copies-"))
        stack.push_async_callback((await Reaper.start(folder)).clear_up)
        copies, probed = Copies(store, folder), ProbedPages()
        stack.callback(asyncio.create_task(_keep_tidy(copies, probed, pool)).cancel)
        parser = Parser(store, copies, probed, pool)
        parser_pb2_grpc.add_ParserServiceServicer_to_server(parser, server)
        yield lambda: asyncio.to_thread(store.check)


async def _keep_tidy(copies: Copies, probed: ProbedPages, pool: ChildPool) -> None:
    while True:
        await asyncio.sleep(TIDY_SECONDS)
        copies.remove_stale()
        probed.remove_stale()
        pool.end_spares()
