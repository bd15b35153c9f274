"""The log that proves what was asked of robots.txt: one JSON object a decision."""

import json
from datetime import UTC, datetime

from scrapy import Request

from pincite_collector.fetching.errands import errand_of
from pincite_collector.fetching.robots import Verdict
from pincite_collector.keeper import Keeper


async def log_decision(keeper: Keeper, request: Request, verdict: Verdict) -> None:
    fields: dict[str, object] = {
        "url": request.url,
        "allowed": verdict.allowed,
        "rule": verdict.rule,
        "purpose": errand_of(request).purpose.name,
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
    await keeper.log(json.dumps({"time": time} | fields, ensure_ascii=False))
