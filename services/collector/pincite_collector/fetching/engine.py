"""Sets up Scrapy's engine, with only the components that are wanted."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any, cast

from scrapy import Spider
from scrapy.crawler import Crawler

from pincite_collector.fetching.bodies import HttpAnswer
from pincite_collector.fetching.context import FetchContext
from pincite_collector.fetching.policies import RequestPolicy
from pincite_collector.fetching.requests import fetch
from pincite_collector.fetching.robots_middleware import RobotsMiddleware
from pincite_collector.fetching.transport import DownloadHandler
from pincite_collector.problems import TransientError
from pincite_collector.urls import Url

_SETTINGS: dict[str, Any] = {
    "TWISTED_REACTOR_ENABLED": False,
    # Among the extensions are a telnet console and a remote control, which listen and run code.
    "EXTENSIONS_BASE": {},
    "DOWNLOADER_MIDDLEWARES_BASE": {},
    "DOWNLOADER_MIDDLEWARES": {
        RobotsMiddleware: 100,
        "scrapy.downloadermiddlewares.useragent.UserAgentMiddleware": 500,
        "scrapy.downloadermiddlewares.retry.RetryMiddleware": 550,
        "scrapy.downloadermiddlewares.redirect.RedirectMiddleware": 600,
    },
    "DOWNLOAD_HANDLERS": {
        **dict.fromkeys(("http", "https"), DownloadHandler),
        **dict.fromkeys(("data", "file", "ftp", "ftps", "s3")),
    },
    "REDIRECT_MAX_TIMES": 10,
    "RETRY_EXCEPTIONS": [TransientError],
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
        policy: RequestPolicy,
        headers: Mapping[str, str] | None = None,
        post: bytes | None = None,
    ) -> HttpAnswer:
        return cast(HttpAnswer, await fetch(self._crawler, url, policy, headers, post))

    async def sitemaps(self, url: Url) -> tuple[str, ...]:
        """The sitemaps that the robots.txt of the URL's host names."""
        middleware = self._crawler.get_downloader_middleware(RobotsMiddleware)
        assert middleware
        return await middleware.sitemaps(url)


class _Idler(Spider):
    """Keeps the engine open. Scrapy's scheduler is unused, since a kill loses its queue."""

    name = "pincite"
    opened: asyncio.Event

    async def start(self) -> AsyncIterator[Any]:
        self.opened.set()
        yield await asyncio.Future()


@asynccontextmanager
async def running_engine(context: FetchContext) -> AsyncIterator[Fetcher]:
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
