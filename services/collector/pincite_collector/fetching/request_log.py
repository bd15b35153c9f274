"""Logs what robots.txt said of each request, as one JSON object a line."""

import json
from datetime import UTC, datetime

from scrapy import Request

from pincite_collector.fetching.policies import policy_of
from pincite_collector.fetching.robots import RobotsVerdict
from pincite_collector.sink import CrawlSink


async def log_verdict(sink: CrawlSink, request: Request, verdict: RobotsVerdict) -> None:
    fields: dict[str, object] = {
        "url": request.url,
        "allowed": verdict.allowed,
        "rule": verdict.rule,
        "purpose": policy_of(request).purpose.name,
    }
    if verdict.line:
        fields["line"] = verdict.line
    if request.method != "GET":
        fields["method"] = request.method
    if hops := request.meta.get("redirect_urls"):
        fields["redirected_from"] = hops[-1]
    if retries := request.meta.get("retry_times"):
        fields["retry"] = retries
    time = datetime.now(UTC).isoformat(timespec="milliseconds")
    await sink.log(json.dumps({"time": time} | fields, ensure_ascii=False))
