"""The options, URLs and outcomes of crawls, shared by the collector, gateway and command line."""

import hashlib
import math
from enum import StrEnum
from urllib.parse import SplitResult, quote, urlsplit

from pincite.errors import PinciteError, Reason
from pincite.v1.crawls_pb2 import CrawlDocument, CrawlOptions
from pincite.v1.job_pb2 import Filing

DEFAULTS = CrawlOptions(
    delay_seconds=1.0,
    max_pages=20_000,
    max_bytes=10_000_000_000,
    max_seconds=86_400,
    max_news_pages=200,
)
MAX_URL_LENGTH = 2000
MAX_COLLECTION_LENGTH = 100
MAX_TOPICS = 20
MAX_TOPIC_LENGTH = 50
REQUEST_ID_PREFIX = "crawl-"
MAX_SECONDS = 30 * 86_400
DEFAULT_PORTS = {"http": 80, "https": 443}
GATES = ("login", "email", "captcha")
"""The reasons that only a person can get past."""


class Outcome(StrEnum):
    WAITING = "waiting"
    SAVED = "saved"
    SKIPPED = "skipped"
    FAILED = "failed"


class Ending(StrEnum):
    COMPLETE = "complete"
    LEADS = "leads"
    PAGES = "pages"
    BYTES = "bytes"
    TIME = "time"
    START = "start"
    INTERRUPTED = "interrupted"
    FAULT = "fault"


def completed(options: CrawlOptions, base: CrawlOptions = DEFAULTS) -> CrawlOptions:
    """The options, checked, with what they leave out taken from `base`."""
    whole = CrawlOptions()
    whole.CopyFrom(base)
    if options.topics:
        whole.ClearField("topics")
    whole.MergeFrom(options)
    numbers = (whole.max_pages, whole.max_bytes, whole.max_news_pages)
    times = (whole.delay_seconds, whole.max_seconds)
    if min(numbers) < 0 or not all(math.isfinite(t) and 0 <= t <= MAX_SECONDS for t in times):
        raise _invalid(
            "A crawl's delay and budgets are not negative, and its time is at most 30 days."
        )
    too_long = any(len(topic) > MAX_TOPIC_LENGTH for topic in whole.topics)
    if too_long or len(whole.topics) > MAX_TOPICS:
        raise _invalid(f"A crawl has at most {MAX_TOPICS} topics of {MAX_TOPIC_LENGTH} characters.")
    return whole


def start_of(url: str) -> SplitResult:
    """The URL that a user named, with its host as DNS spells it. A bare name means https."""
    url = url.strip()
    try:
        parts = urlsplit(url if "://" in url else f"https://{url}")
        host, port = (parts.hostname or "").rstrip(".").encode("idna").decode(), parts.port
    except ValueError:
        host = ""
    plain = url.isprintable() and len(quote(url, "/:?&=%")) <= MAX_URL_LENGTH - len("https:///")
    named = host and all(c.isalnum() or c in "-._:" for c in host)
    if not (plain and named and parts.scheme in DEFAULT_PORTS):
        raise _invalid(
            "A crawl starts from an http or https URL, like https://example.com/reports."
        )
    if "@" in parts.netloc:
        raise _invalid("A crawl never logs in. Take the user and password out of the URL.")
    netloc = (f"[{host}]" if ":" in host else host) + (f":{port}" if port else "")
    return parts._replace(netloc=netloc, path=parts.path or "/", fragment="")


def site_of(host: str) -> str:
    """Names a host's site, which is the same with `www.` and without."""
    return host.removeprefix("www.")


def collection_for(url: str) -> str:
    """The collection that a crawl's documents go to, unless one is named."""
    return site_of(str(start_of(url).hostname))[-MAX_COLLECTION_LENGTH:]


def filing_of(document: CrawlDocument, collection: str, batch: str) -> Filing:
    return Filing(collection=collection, title=document.title, batch=batch, source_url=document.url)


def request_id_of(document: CrawlDocument, crawl: str) -> str:
    """Derives a stable request id, so that a document submitted twice is one job."""
    identity = "\n".join((crawl, document.file_name, document.sha256))
    return f"{REQUEST_ID_PREFIX}{hashlib.sha256(identity.encode()).hexdigest()}"


def _invalid(message: str) -> PinciteError:
    return PinciteError(Reason.INVALID_REQUEST, message)
