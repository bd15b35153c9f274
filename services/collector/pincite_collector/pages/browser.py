"""Renders a page in Chromium, which has no network of its own.

Each request of the page is made by the crawl's fetcher, so robots.txt, the pace and the address
guard hold for it and its redirects. What cannot be made that way, such as a WebSocket, fails.
"""

import asyncio
import os
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING, Self

from pincite_collector.fetching.bodies import HttpAnswer
from pincite_collector.fetching.context import FetchContext
from pincite_collector.fetching.engine import Fetcher
from pincite_collector.pages.page import WebPage
from pincite_collector.problems import Problem, Why
from pincite_collector.urls import Url

if TYPE_CHECKING:
    from playwright import async_api as playwright

_ARGUMENTS = (
    "--host-resolver-rules=MAP * ~NOTFOUND",  # it covers literal addresses too
    "--no-proxy-server",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--no-pings",
)


class Browser:
    """Chromium starts with the first page that needs it."""

    def __init__(self, start: Url, fetcher: Fetcher, context: FetchContext) -> None:
        self._start, self._fetcher, self._context = start, fetcher, context
        self._resources = AsyncExitStack()
        self._chromium: playwright.Browser | None = None
        self._lacking = ""
        self._turn = asyncio.Lock()
        self._scripts: dict[str, HttpAnswer] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._resources.aclose()

    async def render(self, page: WebPage, answer: HttpAnswer) -> WebPage:
        """Renders the page, or raises `Problem`."""
        async with self._turn:
            chromium = await self._running()
            from pincite_collector.pages.tab import Tab

            tab = Tab(self._start, self._fetcher, self._context, self._scripts)
            return await tab.render(chromium, page, answer)

    async def _running(self) -> "playwright.Browser":
        if not self._lacking and not (self._chromium and self._chromium.is_connected()):
            await self._launch()
        if self._lacking or not self._chromium:
            raise Problem(
                Why.NEEDS_JAVASCRIPT, f"it is empty without JavaScript, and {self._lacking}"
            )
        return self._chromium

    async def _launch(self) -> None:
        settings = self._context.settings
        if not (program := settings.find_renderer()):
            self._lacking = "rendering needs Chromium and the extra 'pincite[render]'"
            return
        from playwright.async_api import Error, async_playwright

        await self._resources.aclose()
        driver = await self._resources.enter_async_context(async_playwright())
        try:
            self._chromium = await driver.chromium.launch(
                executable_path=program,
                args=_ARGUMENTS,
                # As root, Chromium does not start with its sandbox.
                chromium_sandbox=settings.chromium_sandbox and os.geteuid() != 0,
                handle_sigint=False,
            )
        except Error:
            self._lacking = "Chromium did not start; in a container, see PINCITE_CHROMIUM_SANDBOX"
