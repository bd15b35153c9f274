"""`pincite collect` on a local site of 10,000 pages, beside a bare Scrapy spider.

Each crawl is a process of its own, timed by the CPU that it used, start-up included.
"""

import asyncio
import os
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

PAGES = 10_000
DOCUMENT_EVERY = 100
PROSE = "<p>The company makes valves, and sells them in forty countries.</p>" * 60

# The least that crawls a site: no robots.txt, no log, no journal, and no documents.
BARE_SPIDER = """
import sys, scrapy, scrapy.crawler
class Bare(scrapy.Spider):
    name, start_urls = "bare", [sys.argv[1]]
    def parse(self, response):
        yield from response.follow_all(xpath="//a[not(contains(@href, '.pdf'))]")
process = scrapy.crawler.AsyncCrawlerProcess({
    "TWISTED_REACTOR_ENABLED": False, "LOG_LEVEL": "ERROR", "EXTENSIONS_BASE": {},
    "COOKIES_ENABLED": False, "HTTPPROXY_ENABLED": False, "CONCURRENT_REQUESTS_PER_DOMAIN": 8,
})
process.crawl(Bare)
process.start()
"""


def lean_page(number: int) -> str:
    """A binary tree with nothing else on it, where the bare spider has least to do."""
    return _links(2 * number + 1, 2 * number + 2)


def full_page(number: int) -> str:
    """A menu of twenty links, ten pages below, some prose and now and then a document."""
    document = f'<a href="/files/{number}.pdf">PDF</a>' if number % DOCUMENT_EVERY == 0 else ""
    below = _links(*range(10 * number + 1, 10 * number + 11))
    return f"<nav>{_links(*range(20))}</nav>{PROSE}{below}{document}"


def _links(*numbers: int) -> str:
    return "".join(f'<a href="/about/{n}.html">Part {n}</a>' for n in numbers if n < PAGES)


class Site:
    """As little server as will do, so that it is not what is measured."""

    def __init__(self, page: Callable[[int], str]) -> None:
        self._page = page
        self.pages_served = 0
        loop = asyncio.new_event_loop()
        server = loop.run_until_complete(asyncio.start_server(self._serve, "127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/about/0.html"
        threading.Thread(target=loop.run_forever, daemon=True).start()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while True:
                writer.write(self._answer((await reader.readuntil(b"\r\n\r\n")).split()[1]))
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()

    def _answer(self, target: bytes) -> bytes:
        status, body = 404, ""
        if found := re.fullmatch(rb"/about/(\d+)\.html", target):
            self.pages_served += 1
            status, body = 200, f"<html><body>{self._page(int(found[1]))}</body></html>"
        elif target.endswith(b".pdf"):
            status, body = 200, f"%PDF-1.4\n{target.decode() * 5000}\n%%EOF\n"
        head = f"HTTP/1.1 {status} -\r\nContent-Type: text/html\r\nContent-Length: {len(body)}"
        return f"{head}\r\n\r\n{body}".encode()


@dataclass(frozen=True)
class Cost:
    pages: int
    cpu_seconds: float
    wall_seconds: float
    peak_megabytes: float

    def __str__(self) -> str:
        return (
            f"{self.pages:,} pages, {self.cpu_seconds:.1f} CPU s, {self.wall_seconds:.1f} s, "
            f"{self.peak_megabytes:.0f} MB"
        )


def cost_of(site: Site, *command: str | Path) -> Cost:
    site.pages_served, began = 0, time.monotonic()
    alone = {name: value for name, value in os.environ.items() if name != "PINCITE_SERVER"}
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=alone)
    _, status, usage = os.wait4(child.pid, 0)
    if status or site.pages_served < PAGES:
        sys.exit(f"{command[0]} ended with {status} after {site.pages_served} pages")
    kilobytes = usage.ru_maxrss / (1024 if sys.platform == "darwin" else 1)
    seconds = usage.ru_utime + usage.ru_stime
    return Cost(site.pages_served, seconds, time.monotonic() - began, kilobytes * 1.024e-3)


def main() -> None:
    pincite = Path(sys.executable).with_name("pincite")
    for name, page in (("lean pages", lean_page), ("full pages", full_page)):
        site = Site(page)
        bare = cost_of(site, sys.executable, "-c", BARE_SPIDER, site.url)
        with tempfile.TemporaryDirectory() as out:
            ours = cost_of(site, pincite, "collect", site.url, "--out", out, "--delay", "0")
        print(f"{name}\n  bare Scrapy: {bare}\n  Pincite:     {ours}")
        print(f"  rate by CPU time: {bare.cpu_seconds / ours.cpu_seconds:.0%} of the bare crawl's")


if __name__ == "__main__":
    main()
