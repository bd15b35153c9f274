"""gRPC services that do what a test tells them: answer, fail or hang.

Their "documents" are JSON that says how many pages there are, and which need OCR.
"""

import asyncio
import json
import threading
from collections import defaultdict
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass

from opentelemetry import trace

from pincite.errors import PinciteError, Reason
from pincite.runtime.logs import current_job
from pincite.runtime.priority import current_lane
from pincite.runtime.settings import ProcessSettings
from pincite.v1 import (
    content_pb2,
    document_pb2,
    inference_pb2_grpc,
    ocr_pb2,
    ocr_pb2_grpc,
    parser_pb2,
    parser_pb2_grpc,
    structurer_pb2,
    structurer_pb2_grpc,
)
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.inference_pb2 import Model
from pincite.v1.prompts_pb2 import Prompts
from pincite.v1.review_pb2 import ReviewChoices
from pincite.v1.summary_pb2 import Claim, Summary
from tests.support.servers import listen

_ADD = {
    "parser": parser_pb2_grpc.add_ParserServiceServicer_to_server,
    "ocr": ocr_pb2_grpc.add_OcrServiceServicer_to_server,
    "structurer": structurer_pb2_grpc.add_StructurerServiceServicer_to_server,
    "inference": inference_pb2_grpc.add_InferenceServiceServicer_to_server,
}


@dataclass
class Call:
    method: str
    page: int
    job: str
    lane: str
    trace: int
    degraded: bool = False
    cancelled: bool = False


class Scripted(
    parser_pb2_grpc.ParserServiceServicer,
    ocr_pb2_grpc.OcrServiceServicer,
    structurer_pb2_grpc.StructurerServiceServicer,
    inference_pb2_grpc.InferenceServiceServicer,
):
    def __init__(self, site):
        self._site, self._store = site, site.store
        self.calls = []
        self.build, self.engine = "first parser", "first weights"
        self.unread_parts = 0
        self.has_model = True
        self._faults = defaultdict(list)
        self._holds = {}
        self._servers = {}
        site.callback(lambda: [self.stop(name) for name in list(self._servers)])
        site.callback(self._holds.clear)
        for name in _ADD:
            self.start(name)

    def start(self, name):
        @asynccontextmanager
        async def mount(server):
            _ADD[name](self, server)
            yield

        self._servers[name] = ExitStack()
        settings = ProcessSettings(listen=self._site.address(name))
        self._servers[name].enter_context(listen(name, mount, settings))

    def stop(self, name):
        self._servers.pop(name).close()

    def fail(self, method, reason, times=1, page=0):
        self._faults[method, page] += [reason] * times

    def hold(self, method, page=0):
        """Calls hang until the event that this returns is set."""
        self._holds[method, page] = threading.Event()
        return self._holds[method, page]

    def made(self, method, job=None):
        return [c for c in self.calls if c.method == method and (not job or c.job == job.id)]

    async def _enter(self, method, page=0, degraded=False):
        trace_id = trace.get_current_span().get_span_context().trace_id
        call = Call(method, page, current_job.get(), current_lane.get(), trace_id, degraded)
        self.calls.append(call)
        try:
            while (held := self._holds.get((method, page))) and not held.is_set():
                await asyncio.sleep(0.01)
        except asyncio.CancelledError:
            call.cancelled = True
            raise
        if faults := self._faults[method, page]:
            raise PinciteError(faults.pop(0), f"{method} was told to fail.")

    async def _open(self, source):
        document = json.loads(await asyncio.to_thread(self._store.get, source.key))
        if document["password"] not in ("", source.password):
            raise PinciteError(Reason.PASSWORD_REQUIRED, "It needs its password.")
        return document

    async def Probe(self, request, context):
        await self._enter("Probe")
        document = await self._open(request.source)
        return parser_pb2.ProbeResponse(
            page_count=document["pages"],
            ocr_page_count=document["scanned"],
            opening_text=document["text"][:2000],
        )

    async def Parse(self, request, context):
        await self._enter("Parse")
        document = await self._open(request.source)
        await asyncio.to_thread(self._store.put, request.content_key, document["text"].encode())
        pages, signed = range(1, document["scanned"] + 1), "signed" in document["text"]
        return parser_pb2.ParseResponse(ocr_pages=pages, signed=signed, fingerprint=self.build)

    async def GetBuild(self, request, context):
        return parser_pb2.Build(fingerprint=self.build)

    async def RenderPage(self, request, context):
        await self._open(request.source)
        yield parser_pb2.RenderPageResponse(image=parser_pb2.PageImage(page=request.page))
        yield parser_pb2.RenderPageResponse(data=b"pixels")

    async def GetEngine(self, request, context):
        await self._enter("GetEngine")
        return ocr_pb2.Engine(fingerprint=self.engine)

    async def Recognize(self, request_iterator, context):
        first, second = [request async for request in request_iterator]
        assert second.data == b"pixels"
        await self._enter("Recognize", first.image.page, first.degraded)
        source = "PAGE_SOURCE_DEGRADED_OCR" if first.degraded else "PAGE_SOURCE_OCR"
        page = content_pb2.Page(number=first.image.page, source=source)
        return ocr_pb2.RecognizeResponse(page=page, fingerprint=self.engine)

    async def Classify(self, request, context):
        return structurer_pb2.ClassifyResponse(type=request.opening_text.split()[0])

    async def Analyze(self, request, context):
        await self._enter("Analyze")
        await asyncio.to_thread(self._analyze, request)
        return structurer_pb2.AnalyzeResponse(
            unread_pages=sorted(request.unread_pages),
            digest={"unread_parts": self.unread_parts, "checked": 1},
        )

    def _analyze(self, request):
        read = [content_pb2.Page.FromString(self._store.get(key)) for key in request.ocr_page_keys]
        pages = [{"number": page.number, "source": page.source} for page in read]
        pages += [{"number": n, "unread_reason": why} for n, why in request.unread_pages.items()]
        text = self._store.get(request.content_key).decode()
        analysis = Analysis(document=document_pb2.Document(text=text, pages=pages))
        self._store.put(f"{request.analysis_key}-inputs", request.SerializeToString())
        self._store.put(request.analysis_key, analysis.SerializeToString())

    async def GetChoices(self, request, context):
        return ReviewChoices()

    async def GetPrompts(self, request, context):
        return Prompts()

    async def GetModel(self, request, context):
        return Model(configured=self.has_model)

    async def Summarize(self, request, context):
        await self._enter("Summarize")
        return Summary(text="All is well.")

    async def Answer(self, request, context):
        await self._enter("Answer")
        for word in request.question.split():
            yield Claim(text=word)
