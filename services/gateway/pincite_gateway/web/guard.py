"""Checks the Host and Origin headers, and adds security headers to every response."""

import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pincite.errors import PinciteError, Reason
from pincite_gateway.web.answers import failure

READING_VERBS = ("GET", "HEAD")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}


class OriginGuard:
    def __init__(self, app: ASGIApp, hosts: frozenset[str]) -> None:
        self._app = app
        self._hosts = hosts | {"localhost"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Documents must not outlive their deletion in a browser's cache.
                caching = "no-store" if scope["path"].startswith("/v1/") else "no-cache"
                MutableHeaders(scope=message).update(HEADERS | {"Cache-Control": caching})
            await send(message)

        problem = self._problem(scope["method"], Headers(scope=scope))
        app = failure(PinciteError(Reason.ORIGIN_REFUSED, problem)) if problem else self._app
        await app(scope, receive, send_guarded)

    def _problem(self, verb: str, headers: Headers) -> str:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._knows(host):
            return "The server is not known by this name. Add it to PINCITE_HTTP_HOSTS."
        if verb not in READING_VERBS and origin and origin.lower().partition("://")[2] != host:
            return "The request came from a page of another site, or a proxy changed its Host."
        return ""

    def _knows(self, host: str) -> bool:
        """Accepts allowed names and any IP address. Only a name can be used for DNS rebinding."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._hosts or bool(ipaddress.ip_address(name))
        except ValueError:
            return False
