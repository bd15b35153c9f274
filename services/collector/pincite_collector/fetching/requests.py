"""Sends one request through Scrapy's downloader, with its redirects and retries."""

from collections.abc import Mapping

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import IgnoreRequest
from scrapy.http import Response

from pincite_collector.fetching.policies import RequestPolicy
from pincite_collector.problems import Problem, Why


async def fetch(
    crawler: Crawler,
    url: str,
    policy: RequestPolicy,
    headers: Mapping[str, str] | None = None,
    post: bytes | None = None,
) -> Response:
    """Returns the last answer whatever its status, or raises `Problem` or `Stopped`."""
    meta = {"policy": policy, "max_retry_times": policy.purpose.retries}
    method = "GET" if post is None else "POST"
    request = Request(url, method=method, headers=headers, body=post, meta=meta)
    try:
        return await crawler.engine.download_async(request)
    except IgnoreRequest:  # of the middlewares in use, only that for redirects raises it
        raise Problem(Why.REDIRECT_LOOP, "too many redirects") from None
    except ValueError:
        raise Problem(Why.HTTP_ERROR, "a redirect to something that is no URL") from None
