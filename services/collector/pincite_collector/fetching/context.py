"""What the policies of one crawl share."""

from dataclasses import dataclass

from scrapy.crawler import Crawler

from pincite_collector.budgets import Budgets
from pincite_collector.fetching.addresses import Guard
from pincite_collector.fetching.pace import Pace
from pincite_collector.keeper import Keeper
from pincite_collector.settings import CollectorSettings


@dataclass(frozen=True)
class Context:
    settings: CollectorSettings
    max_file_bytes: int
    keeper: Keeper
    guard: Guard
    pace: Pace
    budgets: Budgets
    cookies: dict[str, str]
    """Each Set-Cookie header by its origin and name, so that a later run can send them too."""


def context_of(crawler: Crawler) -> Context:
    context: Context = vars(crawler.spider)["context"]
    return context
