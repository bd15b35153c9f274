"""The reasons why a page or a document was not fetched."""

from enum import StrEnum

from pincite.analysis.crawls import Outcome

MAX_DETAIL_LENGTH = 300


class Why(StrEnum):
    ROBOTS = "robots"
    ROBOTS_UNREACHABLE = "robots_unreachable"
    PRIVATE_ADDRESS = "private_address"
    OFF_SITE = "off_site"
    LOGIN = "login"
    EMAIL = "email"
    CAPTCHA = "captcha"
    DUPLICATE = "duplicate"
    WEB_PAGE = "web_page"
    NOT_A_DOCUMENT = "not_a_document"
    TOO_LARGE = "too_large"
    BUDGET = "budget"
    NEWS_CAP = "news_cap"
    NOTHING_NEW = "nothing_new"
    BELOW_THRESHOLD = "below_threshold"
    NEEDS_JAVASCRIPT = "needs_javascript"
    HTTP_ERROR = "http_error"
    SERVER_ERROR = "server_error"
    RETRY_AFTER = "retry_after"
    REDIRECT_LOOP = "redirect_loop"
    UNREACHABLE = "unreachable"
    TIMEOUT = "timeout"
    TRUNCATED = "truncated"
    FAULT = "fault"

    @property
    def outcome(self) -> Outcome:
        """The outcome to record: skipped if the crawl chose so, and otherwise failed."""
        return Outcome.FAILED if self in _FAILURES else Outcome.SKIPPED


_PASSING = {Why.SERVER_ERROR, Why.RETRY_AFTER, Why.UNREACHABLE, Why.TIMEOUT, Why.TRUNCATED}
_FAILURES = _PASSING | {Why.HTTP_ERROR, Why.REDIRECT_LOOP, Why.FAULT}
WORTH_ANOTHER_RUN = frozenset(_PASSING | {Why.ROBOTS_UNREACHABLE, Why.BUDGET, Why.NEWS_CAP})
"""The site or the budgets may have changed by then."""


class Problem(Exception):
    def __init__(self, why: Why, detail: str = "") -> None:
        super().__init__(why, detail)
        self.why = why
        self.detail = detail[:MAX_DETAIL_LENGTH]


class TransientError(Problem):
    """A problem that trying again at once may mend."""


class Stopped(Exception):
    """The crawl is ending, so the request was not sent."""
