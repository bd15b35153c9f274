"""A request's purpose, with its timeouts and limits. It travels with each redirect and retry."""

from collections.abc import Callable
from dataclasses import dataclass

from scrapy import Request

from pincite_collector.fetching import robots
from pincite_collector.fetching.robots import RobotsVerdict
from pincite_collector.urls import Url


@dataclass(frozen=True)
class Purpose:
    name: str
    silent_seconds: float
    """How long the server may send nothing."""
    seconds: float
    """How long the whole body may take."""
    retries: int
    max_bytes: int
    """Of a body that is held in memory. A file's limit is a setting."""


ROBOTS = Purpose("robots", 30, 60, 2, robots.MAX_BYTES)
PAGE = Purpose("page", 30, 120, 2, 10_000_000)
SITEMAP = Purpose("sitemap", 30, 300, 2, 52_428_800)  # the protocol's limit
DOCUMENT = Purpose("document", 60, 1800, 3, PAGE.max_bytes)
PROBE = Purpose("probe", 30, 60, 0, 1_000_000)
RENDERING = Purpose("rendering", 30, 60, 0, PAGE.max_bytes)


@dataclass
class RequestPolicy:
    purpose: Purpose
    on_redirect: Callable[[Url], None] | None = None
    """Sees each hop before it is requested, and raises `Problem` to refuse it."""
    url: Url | None = None
    """The hop in hand."""
    verdict: RobotsVerdict | None = None
    """What robots.txt said of that hop. Nothing is sent without it."""


def policy_of(request: Request) -> RequestPolicy:
    policy: RequestPolicy = request.meta["policy"]
    return policy
