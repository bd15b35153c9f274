"""Fetches one entry, and handles the answer by what it turns out to be."""

import asyncio
import dataclasses
import logging
from http import HTTPStatus

from pincite.analysis.crawls import Outcome
from pincite_collector.budgets import Budgets
from pincite_collector.downloads import DownloadSaver
from pincite_collector.fetching.bodies import HttpAnswer
from pincite_collector.fetching.engine import Fetcher
from pincite_collector.fetching.policies import DOCUMENT, PAGE, SITEMAP, RequestPolicy
from pincite_collector.files import formats
from pincite_collector.frontier.entries import CrawlEntry
from pincite_collector.frontier.frontier import Frontier
from pincite_collector.frontier.ledger import Ledger
from pincite_collector.frontier.targets import Target, target_of
from pincite_collector.pages.browser import Browser
from pincite_collector.pages.emptiness import needs_javascript
from pincite_collector.pages.gates import form_of, is_login_url
from pincite_collector.pages.links import PageLink, names_a_file
from pincite_collector.pages.page import WebPage, read_page
from pincite_collector.probes import Prober
from pincite_collector.problems import Problem, Stopped, Why
from pincite_collector.sink import CrawlSink
from pincite_collector.urls import Url, on_site, parse

_PURPOSES = {Target.PAGE: PAGE, Target.SITEMAP: SITEMAP, Target.DOCUMENT: DOCUMENT}
_NEVER_SENT = {Why.ROBOTS, Why.ROBOTS_UNREACHABLE, Why.PRIVATE_ADDRESS, Why.NOTHING_NEW}
_PASSING_STATUSES = {HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS}
_GATE_DETAILS = {
    Why.LOGIN: "it asks for a login",
    Why.EMAIL: "it asks for an e-mail address",
    Why.CAPTCHA: "it asks for a CAPTCHA",
}

log = logging.getLogger(__name__)


@dataclasses.dataclass
class Visitor:
    start: Url
    fetcher: Fetcher
    browser: Browser
    frontier: Frontier
    ledger: Ledger
    budgets: Budgets
    sink: CrawlSink

    def __post_init__(self) -> None:
        self._downloads = DownloadSaver(self.start, self.frontier, self.ledger, self.sink)
        self._prober = Prober(self.fetcher, self.frontier.novelty)
        self._in_hand: set[CrawlEntry] = set()
        self._arrivals: dict[str, asyncio.Event] = {}
        """Pages that a redirect is on its way to, and when that visit is over."""

    async def visit(self, entry: CrawlEntry) -> None:
        over, hops = asyncio.Event(), list[str]()
        policy = RequestPolicy(_PURPOSES[Target(entry.target)])
        policy.on_redirect = lambda url: self._check_hop(entry, url, over, hops)
        try:
            await self._prober.clear(entry)
            if await self._was_reached_meanwhile(entry):
                return
            self._in_hand.add(entry)
            headers = {"Referer": entry.found_on} if _may_refer(entry) else {}
            answer = await self.fetcher.fetch(entry.address, policy, headers)
            await self._take(entry, parse(answer.url), answer)
        except Stopped:
            self.frontier.put_back(entry)
        except Problem as problem:
            self._give_up(entry, problem, policy.url if hops else None)
        except OSError:
            raise  # of the disk, where going on would lose everything else too
        except Exception:  # one odd page must not end the crawl, and then each resumption
            log.exception("%s met a fault", entry.address)
            self._give_up(entry, Problem(Why.FAULT, "Pincite met a fault; see its log"), None)
        finally:
            self._in_hand.discard(entry)
            for key in hops:
                self._arrivals.pop(key, None)
            over.set()

    async def _was_reached_meanwhile(self, entry: CrawlEntry) -> bool:
        if arrival := self._arrivals.get(entry.key):
            await arrival.wait()
        if entry.outcome != Outcome.WAITING:
            self.frontier.count(entry, False)
        return entry.outcome != Outcome.WAITING

    def _check_hop(self, entry: CrawlEntry, url: Url, over: asyncio.Event, hops: list[str]) -> None:
        hops.append(url.key)
        wants_file = entry.target == Target.DOCUMENT
        to_file = target_of(PageLink(url), self.start) == Target.DOCUMENT
        if not (wants_file or to_file or on_site(url, self.start)):
            raise Problem(Why.OFF_SITE, f"it redirects off the site, to {url.text}")
        other = self.ledger.entries.get(url.key)
        if other and other is not entry and not is_login_url(url):
            # A download may pass through any page for its cookie.
            had = other.outcome == Outcome.SAVED or (other in self._in_hand and not wants_file)
            if had and (other.file_name or not wants_file):
                self._in_hand.discard(entry)
                raise Problem(Why.DUPLICATE, other.file_name or f"it redirects to {other.url}")
        if not wants_file:
            self._arrivals[url.key] = over

    def _give_up(self, entry: CrawlEntry, problem: Problem, last_hop: Url | None) -> None:
        if last_hop and is_login_url(last_hop) and problem.why != Why.PRIVATE_ADDRESS:
            problem = Problem(Why.LOGIN, f"it redirects to {last_hop.text}")
        if problem.why in _NEVER_SENT and not last_hop:
            self.frontier.count(entry, False)
        if entry.target == Target.SITEMAP and problem.why == Why.HTTP_ERROR and not entry.found_on:
            self.frontier.count(entry, False)  # most sites have none, which is no loss
            self.frontier.settle(entry, Outcome.SAVED)
        elif entry.outcome == Outcome.WAITING:
            self.frontier.give_up(entry, problem)

    async def _take(self, entry: CrawlEntry, final: Url, answer: HttpAnswer) -> None:
        if answer.draft:
            await self._downloads.take(entry, final, answer, answer.draft)
            return
        content_type = answer.header("Content-Type").decode("latin-1")
        readable = answer.kind in formats.READABLE
        page = read_page(final, answer.body, answer.kind, content_type) if readable else None
        if answer.status != HTTPStatus.OK:
            raise _refusal(answer, page)
        if page is None:
            raise Problem(Why.NOT_A_DOCUMENT, "its bytes are of no format that is collected")
        if entry.target == Target.DOCUMENT:
            raise self._instead_of_file(entry, page)
        if not on_site(final, self.start):
            raise Problem(Why.OFF_SITE, f"it redirects off the site, to {final.text}")
        await self._read(entry, page, answer)

    async def _read(self, entry: CrawlEntry, page: WebPage, answer: HttpAnswer) -> None:
        unrendered = None
        if not page.gate and needs_javascript(page):
            try:
                page = await self.browser.render(page, answer)
            except Problem as problem:
                unrendered = problem
        self.frontier.take_in(entry, page)
        if page.gate:
            raise Problem(page.gate, _GATE_DETAILS[page.gate])
        if unrendered:
            raise unrendered
        self.frontier.settle(entry, Outcome.SAVED)
        self.frontier.arrive(entry, page.url)

    def _instead_of_file(self, entry: CrawlEntry, page: WebPage) -> Problem:
        """Handles a page that came instead of a file: a gate, an error, or a link to the file."""
        promised = names_a_file(parse(entry.address))
        gate = page.gate
        if promised and page.root is not None and not gate:
            gate = form_of(page.root)
        if gate or is_login_url(page.url):
            return Problem(gate or Why.LOGIN, _GATE_DETAILS[gate or Why.LOGIN])
        if on_site(page.url, self.start) and not self.budgets.barring_pages(documents_wait=False):
            self.frontier.count(entry, True)
            self.frontier.take_in(entry, page)
        return Problem(Why.WEB_PAGE, "its bytes are a web page")


def _may_refer(entry: CrawlEntry) -> bool:
    """Whether to send a Referer: some sites need it for files, but no other host gets one."""
    return bool(entry.found_on) and parse(entry.found_on).origin == parse(entry.address).origin


def _refusal(answer: HttpAnswer, page: WebPage | None) -> Problem:
    status, detail = answer.status, f"the server answered {answer.status}"
    if status == HTTPStatus.UNAUTHORIZED:
        return Problem(Why.LOGIN, detail)
    if answer.header("cf-mitigated") == b"challenge":
        return Problem(Why.CAPTCHA, detail)
    guarded = status in (HTTPStatus.FORBIDDEN, HTTPStatus.SERVICE_UNAVAILABLE, *_PASSING_STATUSES)
    if guarded and page and page.root is not None and (gate := form_of(page.root)):
        return Problem(gate, _GATE_DETAILS[gate])
    passing = status >= HTTPStatus.INTERNAL_SERVER_ERROR or status in _PASSING_STATUSES
    return Problem(Why.SERVER_ERROR if passing else Why.HTTP_ERROR, detail)
