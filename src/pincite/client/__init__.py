"""A blocking, typed client for Pincite's API. One client may be shared between threads."""

from pincite.client.audit import AuditCalls
from pincite.client.comparisons import ComparisonCalls
from pincite.client.crawls import CrawlCalls
from pincite.client.dates import DateCalls
from pincite.client.downloads import DownloadCalls
from pincite.client.grid import GridCalls
from pincite.client.jobs import JobCalls, shown_name
from pincite.client.links import LinkCalls
from pincite.client.playbooks import PlaybookCalls
from pincite.client.reviews import ReviewCalls
from pincite.client.search import SearchCalls

__all__ = ["Client", "shown_name"]


class Client(
    JobCalls,
    ReviewCalls,
    LinkCalls,
    DateCalls,
    AuditCalls,
    ComparisonCalls,
    DownloadCalls,
    SearchCalls,
    GridCalls,
    CrawlCalls,
    PlaybookCalls,
):
    """A client for all of Pincite's public services. Every method raises `PinciteError`.

    `server` and `api_key` default to PINCITE_SERVER and PINCITE_API_KEY. Once the server has
    answered, calls that are safe to repeat are retried for `patience` seconds of an outage.
    """
