"""Asks robots.txt before every request. Scrapy sends each redirect and retry through here again.

Scrapy's own middleware lets everything through when robots.txt cannot be fetched, parses an error
page as if it were rules, and ignores Crawl-delay.
"""

import asyncio
import time
from collections import defaultdict
from dataclasses import dataclass
from typing import Self

from scrapy import Request
from scrapy.crawler import Crawler

from pincite_collector.fetching.context import context_of
from pincite_collector.fetching.policies import ROBOTS, RequestPolicy, policy_of
from pincite_collector.fetching.request_log import log_verdict
from pincite_collector.fetching.requests import fetch
from pincite_collector.fetching.robots import Robots, RobotsVerdict, read_robots
from pincite_collector.problems import Problem, Why
from pincite_collector.settings import PRODUCT
from pincite_collector.urls import Url, parse

FRESH_SECONDS = 86_400.0
"""The longest that RFC 9309 lets a copy be used."""
CLOSED_SECONDS = 300.0
"""How long a host stays closed when its robots.txt could not be had."""
MAX_RETURNS = 2
"""Of redirects to one URL. A site may send a visitor back to it with a cookie, or two."""
_ITSELF = RobotsVerdict(True, "robots.txt itself is always allowed")


@dataclass(frozen=True)
class _CachedRobots:
    robots: Robots
    refusal: Why
    expires_at: float


class RobotsMiddleware:
    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler
        self._context = context_of(crawler)
        self._copies: dict[str, _CachedRobots] = {}
        self._fetching: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    async def sitemaps(self, url: Url) -> tuple[str, ...]:
        return (await self._copy(url)).robots.sitemaps

    async def process_request(self, request: Request) -> None:
        policy = policy_of(request)
        try:
            url = parse(request.url)
        except ValueError:
            raise Problem(Why.HTTP_ERROR, "a redirect to something that is no URL") from None
        if request.meta.get("redirect_urls", []).count(request.url) > MAX_RETURNS:
            raise Problem(Why.REDIRECT_LOOP, "its redirects go round in a circle")
        moved = policy.url and policy.url != url
        policy.url, policy.verdict = url, None
        try:
            if moved and policy.on_redirect:
                policy.on_redirect(url)
        except Problem as problem:
            await log_verdict(self._context.sink, request, RobotsVerdict(False, problem.detail))
            raise
        if policy.purpose == ROBOTS:
            policy.verdict = _ITSELF
            return
        copy = await self._copy(url)
        verdict = copy.robots.verdict(url.target)
        if not verdict.allowed:
            await log_verdict(self._context.sink, request, verdict)
            raise Problem(copy.refusal, verdict.rule)
        policy.verdict = verdict

    async def _copy(self, url: Url) -> _CachedRobots:
        async with self._fetching[url.origin]:
            copy = self._copies.get(url.origin)
            if copy is None or copy.expires_at < time.monotonic():
                copy = self._copies[url.origin] = await self._fetch(url.origin)
                self._context.pace.slow_down(url.host, copy.robots.delay)
        return copy

    async def _fetch(self, origin: str) -> _CachedRobots:
        try:
            response = await fetch(self._crawler, f"{origin}/robots.txt", RequestPolicy(ROBOTS))
        except Problem as problem:
            if problem.why == Why.REDIRECT_LOOP:
                return _open("redirects without end")
            if problem.why in (Why.PRIVATE_ADDRESS, Why.BUDGET):
                return _closed(problem.detail, problem.why)
            return _closed(f"robots.txt cannot be fetched ({problem.detail}), so all is closed")
        if response.status >= 500:
            return _closed(f"robots.txt answered {response.status}, so all is closed")
        if response.status >= 300:
            return _open(f"answered {response.status}")
        robots = read_robots(response.body, PRODUCT)
        return _CachedRobots(robots, Why.ROBOTS, time.monotonic() + FRESH_SECONDS)


def _open(because: str) -> _CachedRobots:
    robots = Robots(otherwise=RobotsVerdict(True, f"robots.txt {because}, so all is open"))
    return _CachedRobots(robots, Why.ROBOTS, time.monotonic() + FRESH_SECONDS)


def _closed(rule: str, why: Why = Why.ROBOTS_UNREACHABLE) -> _CachedRobots:
    return _CachedRobots(
        Robots(otherwise=RobotsVerdict(False, rule)), why, time.monotonic() + CLOSED_SECONDS
    )
