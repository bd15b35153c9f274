"""Scrapy, with only the parts that are wanted."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any, cast

from scrapy import Spider
from scrapy.crawler import Crawler

from pincite_collector.fetching.bodies import Answer
from pincite_collector.fetching.context import Context
from pincite_collector.fetching.errands import Errand
from pincite_collector.fetching.permits import Permits
from pincite_collector.fetching.requests import fetch
from pincite_collector.fetching.transport import Transport
from pincite_collector.problems import Hiccup
from pincite_collector.urls import Url

_SETTINGS: dict[str, Any] = {
    "TWISTED_REACTOR_ENABLED": False,
    # Among the extensions are a telnet console and a remote control, which listen and run code.
    "EXTENSIONS_BASE": {},
    "DOWNLOADER_MIDDLEWARES_BASE": {},
    "DOWNLOADER_MIDDLEWARES": {
        Permits: 100,
        "scrapy.downloadermiddlewares.useragent.UserAgentMiddleware": 500,
        "scrapy.downloadermiddlewares.retry.RetryMiddleware": 550,
        "scrapy.downloadermiddlewares.redirect.RedirectMiddleware": 600,
    },
    "DOWNLOAD_HANDLERS": {
        **dict.fromkeys(("http", "https"), Transport),
        **dict.fromkeys(("data", "file", "ftp", "ftps", "s3")),
    },
    "REDIRECT_MAX_TIMES": 10,
    "RETRY_EXCEPTIONS": [Hiccup],
    "RETRY_GIVE_UP_LOG_LEVEL": "DEBUG",
    # The crawl's own workers and `Pace` set the rate, and `bodies` the sizes.
    "CONCURRENT_REQUESTS_PER_DOMAIN": 64,
    "RESPONSE_MAX_ACTIVE_SIZE": 0,
    "STATS_CLASS": "scrapy.statscollectors.DummyStatsCollector",
}


class Fetcher:
    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler

    async def fetch(
        self,
        url: str,
        errand: Errand,
        headers: Mapping[str, str] | None = None,
        post: bytes | None = None,
    ) -> Answer:
        return cast(Answer, await fetch(self._crawler, url, errand, headers, post))

    async def sitemaps(self, url: Url) -> tuple[str, ...]:
        """Those that the robots.txt of the URL's host names."""
        permits = self._crawler.get_downloader_middleware(Permits)
        assert permits
        return await permits.sitemaps(url)


class _Idler(Spider):
    """Keeps the engine open. Scrapy's scheduler is unused, since a kill loses its queue."""

    name = "pincite"
    opened: asyncio.Event

    async def start(self) -> AsyncIterator[Any]:
        self.opened.set()
        yield await asyncio.Future()


@asynccontextmanager
async def running_engine(context: Context) -> AsyncIterator[Fetcher]:
    crawler = Crawler(_Idler, _SETTINGS | {"USER_AGENT": context.settings.user_agent})
    opened = asyncio.Event()
    engine = asyncio.create_task(crawler.crawl_async(context=context, opened=opened))
    engine.add_done_callback(lambda _: opened.set())
    await opened.wait()
    try:
        if engine.done():
            engine.result()
        yield Fetcher(crawler)
    finally:
        await crawler.stop_async(mode="fast")
        await engine
