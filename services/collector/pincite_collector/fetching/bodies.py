"""Receives a body: into a file if its first bytes are a document's, and else into memory."""

import asyncio
import hashlib
import os
import uuid
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path

import aiohttp
from scrapy.http import Headers, Response

from pincite_collector.fetching.context import FetchContext
from pincite_collector.fetching.policies import DOCUMENT, PROBE, RENDERING, ROBOTS, Purpose
from pincite_collector.files import formats
from pincite_collector.files.formats import FileKind
from pincite_collector.problems import Problem, TransientError, Why

ERROR_PAGE_BYTES = 500_000
"""Enough of an error's page to see a gate in it."""


@dataclass(frozen=True)
class Download:
    """A finished download, synced to disk. Whoever gets it must move or delete it."""

    path: Path
    size: int
    sha256: str


class HttpAnswer(Response):
    kind: FileKind
    draft: Download | None = None
    """With a draft, `body` holds only the first bytes."""

    def header(self, name: str) -> bytes:
        return self.headers.get(name) or b""


async def receive(
    reply: aiohttp.ClientResponse, purpose: Purpose, context: FetchContext
) -> HttpAnswer:
    chunks, draft = _counted(reply, context), None
    async with asyncio.timeout(purpose.seconds) as limit:
        body = await _read(chunks, formats.HEAD_BYTES)
        kind = formats.kind_of(body)
        if purpose in (ROBOTS, PROBE):
            body += await _read(chunks, purpose.max_bytes + 1 - len(body))
        elif reply.status != 200 and purpose != RENDERING:
            body += await _read(chunks, ERROR_PAGE_BYTES)
        elif purpose != RENDERING and _is_file(kind, purpose, reply):
            limit.reschedule(asyncio.get_running_loop().time() + DOCUMENT.seconds)
            draft = await _write(body, chunks, reply.content_length or 0, kind, context)
        elif kind in formats.READABLE or purpose == RENDERING:
            body += await _read(chunks, purpose.max_bytes + 1 - len(body))
            if len(body) > purpose.max_bytes:
                raise Problem(Why.TOO_LARGE, f"a page of over {purpose.max_bytes:,} bytes")
    answer = HttpAnswer(str(reply.url), reply.status, _headers(reply), body)
    answer.kind, answer.draft = kind, draft
    return answer


def _headers(reply: aiohttp.ClientResponse) -> Headers:
    headers = Headers()
    for name, value in reply.raw_headers:
        headers.appendlist(name, value)
    return headers


def _is_file(kind: FileKind, purpose: Purpose, reply: aiohttp.ClientResponse) -> bool:
    attached = reply.headers.get("Content-Disposition", "").lower().startswith("attachment")
    offered = purpose == DOCUMENT or attached
    return kind in formats.DOCUMENTS or (offered and kind in formats.DOCUMENTS_IF_OFFERED)


async def _counted(reply: aiohttp.ClientResponse, context: FetchContext) -> AsyncIterator[bytes]:
    """Counts the body as unpacked, so that a compression bomb meets the same limits."""
    async for chunk in reply.content.iter_any():
        context.budgets.receive(len(chunk))
        yield chunk


async def _read(chunks: AsyncIterator[bytes], enough: int) -> bytes:
    body = bytearray()
    while len(body) < enough and (chunk := await anext(chunks, b"")):
        body += chunk
    return bytes(body)


async def _write(
    head: bytes, rest: AsyncIterator[bytes], declared: int, kind: FileKind, context: FetchContext
) -> Download:
    limit = context.max_file_bytes
    too_large = Problem(Why.TOO_LARGE, f"over {limit:,} bytes (PINCITE_MAX_FILE_BYTES)")
    if max(declared, len(head)) > limit:
        raise too_large
    context.budgets.expect(declared - len(head))
    path, digest = context.sink.drafts / uuid.uuid4().hex, hashlib.sha256(head)
    try:
        with path.open("wb") as file:
            size = file.write(head)
            async for chunk in rest:
                if (size := size + file.write(chunk)) > limit:
                    raise too_large
                digest.update(chunk)
            file.flush()
            await asyncio.to_thread(os.fsync, file.fileno())
        if not formats.is_whole(path, kind, as_declared=size == declared):
            problem = (
                Problem if size == declared else TransientError
            )  # the server's own copy may be cut
            raise problem(Why.TRUNCATED, f"its {size:,} bytes lack the end of a {kind.name} file")
    except BaseException:
        path.unlink(missing_ok=True)
        raise
    return Download(path, size, digest.hexdigest())
