"""The HTTP provider: another OCR server, which gets a PNG file and answers with plain text."""

import asyncio
import hashlib
import json
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

import httpx

from pincite.errors import PinciteError, Reason
from pincite.runtime.tls import is_local
from pincite.v1.content_pb2 import Line, Page, Rect
from pincite.v1.document_pb2 import PAGE_SOURCE_OCR, Box
from pincite.v1.parser_pb2 import PageImage
from pincite_ocr.settings import OcrSettings

if TYPE_CHECKING:
    from pincite_ocr.picture import Pixels

_TEXT_KEYS = ("text", "content", "result")
_LONGEST_REPLY = 1_000_000  # bytes, which no page's text comes near
_TRANSIENT = {httpx.codes.REQUEST_TIMEOUT, httpx.codes.TOO_MANY_REQUESTS}
_WHOLE_PAGE = Box(x1=1, y1=1)
_TYPE_SIZE = 10.5  # points, as given to lines whose real size nobody knows
_MARGIN = 0.12  # of the page's height, so that no line looks like a header by its place


@asynccontextmanager
async def open_remote(settings: OcrSettings) -> AsyncIterator["RemoteEngine"]:
    url = settings.ocr_url
    if not url:
        raise PinciteError(Reason.MISCONFIGURED, "The http OCR provider needs PINCITE_OCR_URL.")
    if url.scheme == "http" and not (
        is_local(f"{url.host}:{url.port}") or settings.allow_plaintext
    ):
        message = (
            "PINCITE_OCR_URL would send pages to another machine unencrypted. "
            "Use https, or set PINCITE_ALLOW_PLAINTEXT=true."
        )
        raise PinciteError(Reason.MISCONFIGURED, message)
    trust = ssl.create_default_context()
    if settings.tls_ca:
        trust.load_verify_locations(settings.tls_ca)
    token = settings.ocr_token
    async with httpx.AsyncClient(
        headers={"Authorization": f"Bearer {token.get_secret_value()}"} if token else {},
        verify=trust,
        timeout=None,  # httpx's limit is for each read, and ours is for the whole call
        follow_redirects=False,  # pages go to the configured server, and nowhere else
        trust_env=False,
    ) as client:
        yield RemoteEngine(client, str(url), settings.ocr_timeout_seconds)


class RemoteEngine:
    def __init__(self, client: httpx.AsyncClient, url: str, timeout: float) -> None:
        self._client = client
        self._url = url
        self._timeout = timeout

    def fingerprint(self) -> str:
        return f"http/{hashlib.sha256(self._url.encode()).hexdigest()[:16]}"

    async def read(self, image: PageImage, picture: "Pixels", degraded: bool) -> Page:
        from pincite_ocr.picture import box_in, to_png

        page = Page(number=image.page, width=image.width, height=image.height)
        page.source = PAGE_SOURCE_OCR
        for region in image.regions or [_WHOLE_PAGE]:
            part = picture[box_in(picture, region).area]
            if part.size:
                reply = await self._post(await asyncio.to_thread(to_png, part))
                page.lines.extend(_spread(_text_in(reply), region, image))
        return page

    async def _post(self, png: bytes) -> bytes:
        files = {"file": ("page.png", png, "image/png")}
        try:
            async with (
                asyncio.timeout(self._timeout),
                self._client.stream("POST", self._url, files=files) as response,
            ):
                _check(response.status_code)
                reply = bytearray()
                async for piece in response.aiter_bytes():
                    reply += piece
                    if len(reply) > _LONGEST_REPLY:
                        raise _unusable("sent far more text than a page holds")
                return bytes(reply)
        except TimeoutError:
            message = (
                f"The OCR server did not answer in {self._timeout:g} s. "
                "Try again, or raise PINCITE_OCR_TIMEOUT_SECONDS."
            )
            raise PinciteError(Reason.UNAVAILABLE, message) from None
        except httpx.RequestError as error:
            message = (
                f"The OCR server cannot be reached ({type(error).__name__}). "
                "Check that it runs, and PINCITE_OCR_URL."
            )
            raise PinciteError(Reason.UNAVAILABLE, message) from error


def _unusable(fault: str, setting: str = "PINCITE_OCR_URL") -> PinciteError:
    return PinciteError(Reason.OCR_UNAVAILABLE, f"The OCR server {fault}. Check {setting}.")


def _check(status: int) -> None:
    if status in _TRANSIENT or httpx.codes.is_server_error(status):
        message = f"The OCR server answered with HTTP status {status}. Try again later."
        raise PinciteError(Reason.UNAVAILABLE, message)
    if status in (httpx.codes.UNAUTHORIZED, httpx.codes.FORBIDDEN):
        raise _unusable("refused the token", "PINCITE_OCR_TOKEN")
    if not httpx.codes.is_success(status):
        raise _unusable(f"answered with HTTP status {status}")


def _text_in(reply: bytes) -> str:
    try:
        answer = json.loads(reply)
    except ValueError:
        raise _unusable("did not answer in JSON") from None
    texts = []
    for value in map(answer.get, _TEXT_KEYS) if isinstance(answer, dict) else ():
        parts = value if isinstance(value, list) else [value]
        if all(isinstance(part, str) for part in parts):
            texts.append("\n".join(map(str, parts)))
    if not texts:
        raise _unusable("sent no text under `text`, `content` or `result`")
    return next(filter(None, texts), "")


def _spread(text: str, region: Box, image: PageImage) -> list[Line]:
    """Lines at even steps down the region: the reply gives their order but not their place."""
    rows = [row.strip() for row in text.strip().splitlines()]
    margin = _MARGIN if region is _WHOLE_PAGE else 0
    top = (region.y0 + margin) * image.height
    step = (region.y1 - region.y0 - 2 * margin) * image.height / max(len(rows), 1)
    left, longest = region.x0 * image.width, max(map(len, rows), default=0)
    width = (region.x1 - region.x0) * image.width
    size = min(_TYPE_SIZE, step / 1.2)
    return [
        Line(
            text=row,
            size=size,
            rect=Rect(
                x0=left,
                y0=top + index * step,
                x1=left + width * len(row) / longest,
                y1=top + index * step + size,
            ),
        )
        for index, row in enumerate(rows)
        if row
    ]
