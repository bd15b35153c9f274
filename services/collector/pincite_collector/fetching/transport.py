"""Scrapy's download handler: the only code that opens a connection.

It stands on aiohttp, as Scrapy's own does. That one tells the address only after the request has
gone, and must know beforehand whether the body is for memory or for a file.
"""

import socket
from contextvars import ContextVar
from dataclasses import dataclass

import aiohttp
from scrapy import Request
from scrapy.core.downloader.handlers.base import BaseDownloadHandler
from scrapy.crawler import Crawler
from scrapy.http import Response
from yarl import URL

from pincite_collector.fetching.bodies import receive
from pincite_collector.fetching.context import context_of
from pincite_collector.fetching.policies import policy_of
from pincite_collector.fetching.request_log import log_verdict
from pincite_collector.fetching.robots import RobotsVerdict
from pincite_collector.problems import Problem, TransientError, Why
from pincite_collector.urls import Url

FIRST_RETRY_SECONDS = 0.5
"""It doubles with each further try."""
MAX_HEADER_BYTES = 65_536
"""aiohttp's 8 KB is less than some sites' Content-Security-Policy."""
MAX_COOKIES_KEPT = 200


@dataclass
class _Attempt:
    request: Request
    url: Url
    verdict: RobotsVerdict
    refused_address: str = ""


_attempt: ContextVar[_Attempt] = ContextVar("attempt")


class DownloadHandler(BaseDownloadHandler):
    def __init__(self, crawler: Crawler) -> None:
        super().__init__(crawler)
        self._context = context_of(crawler)
        # Scrapy's cookie middleware downloads the public suffix list. `unsafe` admits IP hosts.
        jar = aiohttp.CookieJar(unsafe=True, quote_cookie=False)
        for name, header in self._context.cookies.items():
            jar.update_cookies_from_headers([header], URL(name.split()[0], encoded=True))
        watch = aiohttp.TraceConfig()
        watch.on_request_headers_sent.append(self._before_sending)
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(
                socket_factory=self._guarded_socket, resolver=aiohttp.ThreadedResolver()
            ),
            cookie_jar=jar,
            trace_configs=[watch],
            trust_env=False,  # behind a proxy, the guard would see only the proxy's address
            max_line_size=MAX_HEADER_BYTES,
            max_field_size=MAX_HEADER_BYTES,
        )

    async def close(self) -> None:
        await self._session.close()

    async def download_request(self, request: Request) -> Response:
        policy, pace = policy_of(request), self._context.pace
        assert policy.url and policy.verdict, "robots.txt was not asked"
        _attempt.set(attempt := _Attempt(request, policy.url, policy.verdict))
        if retries := request.meta.get("retry_times"):
            await pace.rest(FIRST_RETRY_SECONDS * 2 ** (retries - 1))
        try:
            async with pace.turn(attempt.url.host):
                reply = await self._send(attempt, policy.purpose.silent_seconds)
                if reply.status >= 300 and "Retry-After" in reply.headers:
                    pace.hold(attempt.url.host, reply.headers["Retry-After"])
            async with reply:
                self._keep_cookies(attempt.url, reply)
                return await receive(reply, policy.purpose, self._context)
        except (aiohttp.ClientError, TimeoutError) as error:
            if isinstance(error, aiohttp.ClientConnectorError) and attempt.refused_address:
                rule = f"{attempt.refused_address} is not a public address"
                await log_verdict(self._context.sink, request, RobotsVerdict(False, rule))
                raise Problem(Why.PRIVATE_ADDRESS, rule) from None
            raise _explained(error) from error

    async def _send(self, attempt: _Attempt, silent_seconds: float) -> aiohttp.ClientResponse:
        request = attempt.request
        return await self._session.request(
            request.method,
            URL(attempt.url.text, encoded=True),
            data=request.body or None,
            headers=request.headers.to_tuple_list(),
            allow_redirects=False,
            timeout=aiohttp.ClientTimeout(connect=silent_seconds, sock_read=silent_seconds),
        )

    def _guarded_socket(self, address_info: aiohttp.AddrInfoType) -> socket.socket:
        family, kind, protocol, _, address = address_info
        attempt = _attempt.get()
        if not self._context.guard.allows(attempt.url, str(address[0])):
            attempt.refused_address = str(address[0])
            raise PermissionError  # aiohttp goes on to the host's next address
        return socket.socket(family, kind, protocol)

    async def _before_sending(self, *_: object) -> None:
        """Logs an allowed request just before it is sent, so the log matches what the site gets."""
        attempt = _attempt.get()
        await log_verdict(self._context.sink, attempt.request, attempt.verdict)

    def _keep_cookies(self, url: Url, reply: aiohttp.ClientResponse) -> None:
        kept = self._context.cookies
        for header in reply.headers.getall("Set-Cookie", ()):
            folder = url.text.partition("?")[0].rpartition("/")[0]
            name = f"{url.origin if 'path=' in header.lower() else folder}/ {header.split('=')[0]}"
            if name in kept or len(kept) < MAX_COOKIES_KEPT:
                kept[name] = header


def _explained(error: aiohttp.ClientError | TimeoutError) -> Problem:
    match error:
        case TimeoutError():
            return TransientError(Why.TIMEOUT, "the server took too long")
        case aiohttp.ClientPayloadError():
            return TransientError(Why.TRUNCATED, "the body ended before its declared end")
        case aiohttp.ClientConnectorCertificateError():
            return Problem(Why.UNREACHABLE, "its TLS certificate is not trusted")
        case aiohttp.ClientSSLError():
            return Problem(Why.UNREACHABLE, "TLS failed; the site may be http only")
        case aiohttp.ClientConnectorDNSError():
            return TransientError(Why.UNREACHABLE, "its name is not known")
        case aiohttp.ClientConnectorError():
            return TransientError(Why.UNREACHABLE, "it takes no connection")
        case aiohttp.InvalidURL():
            return Problem(Why.UNREACHABLE, "its address is not well formed")
        case _:
            return TransientError(
                Why.UNREACHABLE, "the connection broke, or the answer was not HTTP"
            )
