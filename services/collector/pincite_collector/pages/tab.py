"""Loads one page in Chromium: relays its requests, clears its cookie banner, reads its links."""

import asyncio
import dataclasses
import re
from contextlib import suppress

from playwright import async_api as playwright

from pincite_collector.fetching.bodies import HttpAnswer
from pincite_collector.fetching.context import FetchContext
from pincite_collector.fetching.engine import Fetcher
from pincite_collector.fetching.policies import RENDERING, RequestPolicy
from pincite_collector.pages.emptiness import needs_javascript
from pincite_collector.pages.links import PageLink, names_a_file
from pincite_collector.pages.page import WebPage, read_html
from pincite_collector.problems import Problem, Stopped, Why
from pincite_collector.urls import Url, on_site, resolve

MAX_REQUESTS = 60
MAX_SCRIPTS_BYTES = 30_000_000
"""Of those kept for the site's other pages."""
QUIET_SECONDS = 0.5
EMPTY_SECONDS = 3.0
"""How long a page that asks for nothing may take to show something."""
STEP_SECONDS = 30.0
"""For anything that Chromium is asked. A script may never return."""

_NEEDED = {"script", "xhr", "fetch"}
_PASSED_ON = re.compile(r"accept|content-type|cookie|referer|x-.*")
_DECODED_AWAY = {"content-encoding", "content-length", "transfer-encoding", "link"}
_REFUSING = re.compile(
    r"reject|decline|refuse|necessary|essential|拒绝|仅.{0,2}必要", re.IGNORECASE
)
_AGREEING = re.compile(
    r"^\W*(?:i )?(?:accept|agree|allow|got it|ok\b)|同意|接受|知道了", re.IGNORECASE
)
_ABOUT_COOKIES = re.compile("cookie", re.IGNORECASE)


class Tab:
    def __init__(
        self, start: Url, fetcher: Fetcher, context: FetchContext, scripts: dict[str, HttpAnswer]
    ) -> None:
        self._start, self._fetcher, self._context, self._scripts = start, fetcher, context, scripts
        self._requests = 0
        self._pending = 0
        self._stirred = asyncio.Event()
        self._stopped = False
        self._destinations: list[PageLink] = []
        """Where the page, or a frame in it, wanted to go. The crawl goes there in its own time."""

    async def render(
        self, chromium: playwright.Browser, page: WebPage, answer: HttpAnswer
    ) -> WebPage:
        self._url, self._answer = page.url, answer
        try:
            async with await chromium.new_context(
                user_agent=self._context.settings.user_agent,
                service_workers="block",
                accept_downloads=False,
            ) as profile:
                await profile.route("**", self._route)
                self._tab = await profile.new_page()
                await self._tab.goto(page.url.text, wait_until="commit")
                shown = await self._past_banner()
        except (playwright.Error, TimeoutError):
            raise Problem(Why.NEEDS_JAVASCRIPT, "Chromium could not render it") from None
        if self._stopped:
            raise Stopped
        earlier = [] if shown.gate else page.links + self._destinations
        return dataclasses.replace(shown, links=shown.links + earlier)

    async def _past_banner(self) -> WebPage:
        """Dismisses a cookie banner, unless it only covers links. Agreeing is the last resort."""
        shown = await self._settled()
        for words in (_REFUSING, _AGREEING):
            if not needs_javascript(shown) or not _ABOUT_COOKIES.search(shown.text()):
                break
            buttons = self._tab.locator("button, a, [role=button], input[type=button]")
            with suppress(playwright.TimeoutError):
                if await (button := buttons.filter(has_text=words, visible=True).first).count():
                    await button.click(timeout=EMPTY_SECONDS * 1000)
                    shown = await self._settled()
        return shown

    async def _settled(self) -> WebPage:
        """The page once its requests have ended, which at a polite pace may take long."""
        waited = 0.0
        while True:
            self._stirred.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stirred.wait(), QUIET_SECONDS)
            if self._pending or self._stirred.is_set():
                continue
            content = await asyncio.wait_for(self._tab.content(), STEP_SECONDS)
            shown = read_html(resolve("", self._tab.url) or self._url, content)
            waited += QUIET_SECONDS
            if not needs_javascript(shown) or self._destinations or waited >= EMPTY_SECONDS:
                return shown

    async def _route(self, route: playwright.Route) -> None:
        self._requests += 1
        within_limit = self._requests <= MAX_REQUESTS
        self._pending += within_limit
        try:
            answer = await self._answer_to(route.request) if within_limit else None
            with suppress(playwright.Error):  # the tab may have closed meanwhile
                await _reply(route, answer)
        finally:
            if within_limit:
                self._pending -= 1
                self._stirred.set()

    async def _answer_to(self, request: playwright.Request) -> HttpAnswer | None:
        url = resolve("", request.url)
        if url is None:
            return None
        if request.is_navigation_request():
            if self._requests == 1 or (url.key == self._url.key and request.method == "GET"):
                return self._answer if self._requests == 1 else await self._fetched(request, url)
            if request.method == "GET":
                self._destinations.append(PageLink(url))
            return None
        # Lists are often read by POST. To another site, a POST is a tracker's.
        reads = request.method == "GET" or (request.method == "POST" and on_site(url, self._start))
        if request.resource_type not in _NEEDED or not reads or names_a_file(url):
            return None
        if request.resource_type != "script":
            return await self._fetched(request, url)
        answer = self._scripts.get(url.text) or await self._fetched(request, url)
        if answer and sum(len(each.body) for each in self._scripts.values()) < MAX_SCRIPTS_BYTES:
            self._scripts[url.text] = answer
        return answer

    async def _fetched(self, request: playwright.Request, url: Url) -> HttpAnswer | None:
        try:
            sent = await request.all_headers()
            headers = {name: value for name, value in sent.items() if _PASSED_ON.fullmatch(name)}
            post = (request.post_data_buffer or b"") if request.method == "POST" else None
            return await self._fetcher.fetch(url.text, RequestPolicy(RENDERING), headers, post)
        except Stopped:
            self._stopped = True
        except (Problem, playwright.Error):
            pass
        return None


async def _reply(route: playwright.Route, answer: HttpAnswer | None) -> None:
    # Chromium would follow a redirect without asking again, so it never sees one.
    if answer is None or 300 <= answer.status < 400:
        # "No Content" keeps the page in place, where an error would replace it.
        await (
            route.fulfill(status=204) if route.request.is_navigation_request() else route.abort()
        )
        return
    headers = {
        name.decode("latin-1").lower(): b"\n".join(values).decode("latin-1")
        for name, values in answer.headers.items()
    }
    kept = {name: value for name, value in headers.items() if name not in _DECODED_AWAY}
    await route.fulfill(status=answer.status, headers=kept, body=answer.body)
