"""Turns an HTTP request into a call to one of the gateway's gRPC methods."""

import asyncio
import hashlib
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from http import HTTPStatus
from typing import Any, cast

from google.protobuf import descriptor_pool, message_factory
from google.protobuf.descriptor import MethodDescriptor
from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Message

from pincite.errors import PinciteError, Reason
from pincite.runtime.objects import disk_full
from pincite.runtime.rpc.interceptor import Context, observed
from pincite.runtime.rpc.public import PUBLIC_SERVICES
from pincite.runtime.rpc.transport import CHUNK_BYTES
from pincite.v1.gateway_pb2 import Submission, SubmitJobRequest
from pincite.v1.piece_pb2 import Piece
from pincite_gateway.api import streams
from pincite_gateway.api.context import ApiContext
from pincite_gateway.api.routes import RestRoute
from pincite_gateway.jobs.validation import check_size, invalid
from pincite_gateway.storage.callers import Caller
from pincite_gateway.web import answers, fields
from pincite_gateway.web.connections import ON_ADMITTED
from pincite_gateway.web.guard import READING_VERBS

Endpoint = Callable[[Request], Awaitable[Response]]

COOKIE = "pincite_session"
CSRF_HEADER = "X-CSRF-Token"
MAX_BODY_BYTES = 4 << 20
"""As for a gRPC message. An upload may have this much beside its file."""

METHODS: dict[str, MethodDescriptor] = {
    method.name: method
    for service in PUBLIC_SERVICES
    for method in descriptor_pool.Default().FindServiceByName(service).methods
}


class _Credentials:
    """As much of a gRPC call's context as the gateway's methods use."""

    def __init__(self, request: Request, authorization: str) -> None:
        self._client = request.client
        self._metadata = (("authorization", authorization),)

    def peer(self) -> str:
        return f"http:{self._client.host}:{self._client.port}" if self._client else "http"

    def invocation_metadata(self) -> tuple[tuple[str, str]]:
        return self._metadata


def context_for(request: Request, authorization: str) -> Context:
    return cast(Context, _Credentials(request, authorization))


async def admit(api: ApiContext, request: Request, context: Context) -> Caller:
    """Checks the key, and keeps the request's connection from being dropped for a newer one."""
    caller = await api.admit(context)
    request.scope["state"][ON_ADMITTED]()
    return caller


def csrf_token(cookie: str) -> str:
    """Derives the CSRF token. Only this origin's pages can read it, and it hides the cookie."""
    return hashlib.sha256(f"csrf {cookie}".encode()).hexdigest()


def context_of(request: Request) -> Context:
    cookie = request.cookies.get(COOKIE)
    if "authorization" in request.headers or not cookie:
        return context_for(request, request.headers.get("authorization", ""))
    sent = request.headers.get(CSRF_HEADER, "").encode()
    reads = request.method in READING_VERBS
    if (reads and not sent) or secrets.compare_digest(sent, csrf_token(cookie).encode()):
        return context_for(request, f"Session {cookie}")
    if reads:  # all tabs share the cookie, and another has signed in
        raise PinciteError(Reason.KEY_INVALID, "This page's session has ended. Sign in again.")
    message = f"A change by cookie needs the {CSRF_HEADER} header. Load the page again."
    raise PinciteError(Reason.ORIGIN_REFUSED, message)


def limited(
    api: ApiContext,
    request: Request,
    check: Callable[[int], None],
    context: "Context | None" = None,
) -> Request:
    """Wraps a request to check its body as it arrives: its size, its pace and the sender's key."""
    check(int(request.headers.get("content-length", 0)))
    received = 0

    async def receive() -> Message:
        nonlocal received
        message = await streams.unless_stalled(api, request.receive())
        if message["type"] == "http.disconnect":
            raise _broken_off()
        if context:
            await api.admit(context)
        check(received := received + len(message.get("body", b"")))
        return message

    return Request(request.scope, receive)


def check_body(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise PinciteError(Reason.LIMIT_EXCEEDED, f"A body has at most {MAX_BODY_BYTES:,} bytes.")


def endpoint(route: RestRoute, call: Callable[..., Any], api: ApiContext) -> Endpoint:
    method = METHODS[route.method]
    kind = message_factory.GetMessageClass(method.input_type)
    leaves = fields.leaves_of(method.input_type)

    async def respond(result: Any) -> Response:
        if not method.server_streaming:
            return await answers.whole(await result)
        if route.joins:
            return await answers.joined(result, route.joins)
        if method.output_type is Piece.DESCRIPTOR:
            return await answers.download(result)
        return await answers.lines(result)

    async def answer(request: Request) -> Response:
        with observed(_name(method), request.headers):
            context = context_of(request)
            await admit(api, request, context)  # a stranger's body is never read
            message = kind()
            if route.verb == "POST":
                fields.from_body(message, await limited(api, request, check_body).body())
            pairs = [*request.query_params.multi_items(), *request.path_params.items()]
            result = call(fields.from_parameters(message, pairs, leaves), context)
            return await _while_awaited(request, respond(result))

    return answer


async def _while_awaited(request: Request, work: Coroutine[Any, Any, Response]) -> Response:
    """Runs `work`, and cancels it if the caller disconnects, as gRPC does."""

    async def leaving() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    tasks = (answering := asyncio.create_task(work), asyncio.create_task(leaving()))
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    if answering not in done:
        raise _broken_off()
    return answering.result()


def _broken_off() -> PinciteError:
    return PinciteError(Reason.CANCELLED, "The request was broken off.")


def upload_endpoint(route: RestRoute, call: Callable[..., Any], api: ApiContext) -> Endpoint:
    def check(size: int) -> None:
        if size > api.backends.settings.max_file_bytes + MAX_BODY_BYTES:
            check_size(size, api.backends.settings)

    async def upload(request: Request) -> Response:
        with observed(_name(METHODS[route.method]), request.headers):
            await admit(api, request, context := context_of(request))
            try:
                async with limited(api, request, check, context).form(max_files=1) as form:
                    job = await call(_pieces(form), context)
            except HTTPException as error:
                raise invalid(f"The form cannot be read. {error.detail}") from None
            except OSError:  # the form is spooled to a file
                raise disk_full() from None
            response = await answers.whole(job, HTTPStatus.ACCEPTED)
            response.headers["Location"] = f"{route.path}/{job.id}"
            return response

    return upload


async def _pieces(form: FormData) -> AsyncIterator[SubmitJobRequest]:
    file = form.get("file")
    if not isinstance(file, UploadFile) or not file.filename:
        raise invalid("Send the file as multipart/form-data, in a part named file, with its name.")
    pairs = [(name, str(value)) for name, value in form.multi_items() if name != "file" and value]
    submission = Submission(file_name=file.filename, size_bytes=file.size or 0)
    yield SubmitJobRequest(
        submission=fields.from_parameters(submission, pairs, fields.UPLOAD_LEAVES)
    )
    while data := await file.read(CHUNK_BYTES):
        yield SubmitJobRequest(data=data)


def _name(method: MethodDescriptor) -> str:
    return f"{method.containing_service.name}/{method.name}"
