"""Takes in the links that pages bring, and gives out what to fetch next."""

from pincite.analysis.crawls import Outcome
from pincite.v1.crawls_pb2 import CrawlOptions
from pincite_collector.budgets import Budgets
from pincite_collector.frontier.entries import CrawlEntry
from pincite_collector.frontier.ledger import Ledger
from pincite_collector.frontier.queue import FetchQueue
from pincite_collector.frontier.targets import Target, target_of
from pincite_collector.frontier.threshold import Threshold
from pincite_collector.frontier.topics import LEAD, NEUTRAL, Profile
from pincite_collector.pages.links import PageLink
from pincite_collector.pages.page import WebPage
from pincite_collector.parameters import is_noise, is_tracking
from pincite_collector.problems import WORTH_ANOTHER_RUN, Problem, Why
from pincite_collector.series.calendars import undated
from pincite_collector.series.novelty import Novelty
from pincite_collector.series.steps import PAGED, Series, is_bottomless, kind_of, series_of
from pincite_collector.urls import Url, on_site

START_SCORE, SITEMAP_SCORE = 100, 99
MAX_SPELLINGS = 3
_MAY_BE_THE_SPELLING = {Why.HTTP_ERROR, Why.ROBOTS, Why.ROBOTS_UNREACHABLE, Why.UNREACHABLE}


class Frontier:
    def __init__(self, start: Url, options: CrawlOptions, ledger: Ledger, budgets: Budgets) -> None:
        self._start = start
        self._options = options
        self._ledger = ledger
        self._budgets = budgets
        self._profile = Profile(options.topics)
        self.novelty = Novelty()
        self.threshold = Threshold(sum(map(_is_lead, ledger.entries.values())))
        self.pages, self.documents = FetchQueue(), FetchQueue()
        for entry in list(ledger.entries.values()):
            if entry.outcome == Outcome.WAITING:
                self._queue_of(entry).put(entry)
            elif entry.reason in WORTH_ANOTHER_RUN or (entry.reason and entry.key == start.key):
                self.put_back(entry, spelling=0)
        if start.key not in ledger.entries:
            named = target_of(PageLink(start), start) or Target.PAGE
            self._add(CrawlEntry(start.key, start.text, named, score=START_SCORE))

    def add_sitemap(self, url: Url) -> None:
        if on_site(url, self._start) and url.key not in self._ledger.entries:
            self._add(CrawlEntry(url.key, url.text, Target.SITEMAP, score=SITEMAP_SCORE))

    def take_in(self, source: CrawlEntry, page: WebPage) -> None:
        outward, new_paths = [], 0
        in_calendar = kind_of(source.series) == Series.CALENDAR
        for link in page.links:
            target = target_of(link, page.url)
            wanted = target == Target.DOCUMENT or (target and on_site(link.url, self._start))
            if not (target and wanted) or link.url.key == page.url.key:
                continue
            series = ""
            if target == Target.PAGE:
                series = series_of(link, page.url, source.series, self._ledger.entries)
            if not series:
                may_echo = in_calendar and target == Target.PAGE
                outward.append(undated(link.url, page.url) if may_echo else link.url.key)
            if known := self._ledger.entries.get(link.url.key):
                self._meet_again(known, link, series)
                self._note_spelling(known, link.url)
            elif entry := self._entry_for(link, target, series, source, page.url):
                new_paths += entry.series == source.series and link.url.path != page.url.path
                self._add(entry)
        if source.series:
            self.novelty.note(source.series, outward, new_paths, page.text())

    def next_page(self) -> CrawlEntry | None:
        """Takes the best waiting page. None if no link reaches the threshold."""
        while (entry := self.pages.best()) and entry.score >= self.threshold.to_follow():
            if self.novelty.is_spent(entry.series):
                self.give_up(entry, Problem(Why.NOTHING_NEW))
            elif entry.is_capped_news and self._budgets.news_is_capped:
                self.give_up(entry, Problem(Why.NEWS_CAP))
            else:
                return entry
        return None

    def take(self, entry: CrawlEntry) -> None:
        self._queue_of(entry).discard(entry)
        if entry.target != Target.DOCUMENT:
            self.count(entry, True)
            if entry.score < NEUTRAL:
                self.threshold.note_off_topic_page()

    def count(self, entry: CrawlEntry, counted: bool) -> None:
        """Charges it to the budget of pages, or gives that back."""
        self._budgets.count_page(entry.is_capped_news, counted - entry.counted)
        entry.counted = counted

    def settle(self, entry: CrawlEntry, outcome: Outcome, **values: object) -> None:
        self._queue_of(entry).discard(entry)
        self._ledger.update(entry, outcome=outcome, **values)

    def give_up(self, entry: CrawlEntry, problem: Problem) -> None:
        if problem.why in _MAY_BE_THE_SPELLING and entry.spelling < len(entry.spellings):
            self.put_back(entry, spelling=entry.spelling + 1)
        else:
            self.settle(entry, problem.why.outcome, reason=problem.why, detail=problem.detail)

    def put_back(self, entry: CrawlEntry, **values: object) -> None:
        self.count(entry, False)
        self._ledger.update(entry, outcome=Outcome.WAITING, reason="", detail="", **values)
        self._queue_of(entry).put(entry)

    def become_document(self, entry: CrawlEntry) -> None:
        """Reclassifies as a document an entry whose link looked like a page's."""
        if entry.target != Target.DOCUMENT:
            self.count(entry, False)
            self._ledger.update(entry, target=Target.DOCUMENT, series="")
            self.threshold.note_lead()

    def arrive(self, entry: CrawlEntry, final: Url) -> None:
        """Notes where an entry's redirects led, so that a link straight there costs no request."""
        if final.key == entry.key:
            return
        other = self._ledger.entries.get(final.key)
        if entry.target == Target.DOCUMENT:
            if other and other in self.documents and entry.file_name:
                self.give_up(other, Problem(Why.DUPLICATE, entry.file_name))
        elif other is None:
            self._ledger.add(CrawlEntry(final.key, final.text, entry.target, outcome=Outcome.SAVED))
        elif (other.target, other.outcome) == (entry.target, Outcome.WAITING):
            self.settle(other, Outcome.SAVED)

    def _entry_for(
        self, link: PageLink, target: Target, series: str, source: CrawlEntry, page: Url
    ) -> CrawlEntry | None:
        url, rating = link.url, self._profile.rate(link)
        if target == Target.DOCUMENT:
            return CrawlEntry(
                url.key, _address(url, target), target, page.text, link.text, rating.score
            )
        if target == Target.SITEMAP:
            return CrawlEntry(url.key, url.text, target, score=SITEMAP_SCORE)
        turns_page = kind_of(series) in PAGED
        beside = turns_page or (page.path and url.path.startswith(f"{page.path}/"))
        news = rating.news or bool(source.news and not source.core and beside)
        score = rating.score
        if turns_page:  # lists before their items, so that a cap hides no link to a core document
            score = max(score, LEAD if news else min(source.score, LEAD))
        least = self.threshold.to_remember(len(self.pages), self._options.max_pages)
        if score < least or is_bottomless(url, series):
            return None
        address = _address(url, target)
        return CrawlEntry(
            url.key, address, target, page.text, link.text, score, news, rating.core, series
        )

    def _meet_again(self, entry: CrawlEntry, link: PageLink, series: str) -> None:
        """Updates a known entry from a second link to it, which may be a better one."""
        if entry.outcome == Outcome.SAVED or entry.counted:
            return
        if entry.series and not series:
            self._ledger.update(entry, series="")
        if entry.reason == Why.NOTHING_NEW and not self.novelty.is_spent(entry.series):
            self.put_back(entry)
        idle = entry in self._queue_of(entry) or entry.reason == Why.NEWS_CAP
        if idle and link.text and link.text != entry.title:
            rating = self._profile.rate(link)
            if rating.score > entry.score:
                self.put_back(entry, score=rating.score, core=rating.core, title=link.text)

    def _note_spelling(self, entry: CrawlEntry, url: Url) -> None:
        if entry.outcome == Outcome.SAVED or len(entry.spellings) >= MAX_SPELLINGS:
            return
        if _stem(url.text) not in map(_stem, (entry.url, *entry.spellings)):
            self._ledger.update(entry, spellings=(*entry.spellings, _address(url, entry.target)))
            if entry.reason in _MAY_BE_THE_SPELLING:
                self.put_back(entry, spelling=entry.spelling + 1)

    def _add(self, entry: CrawlEntry) -> None:
        self._ledger.add(entry)
        self._queue_of(entry).put(entry)
        if _is_lead(entry):
            self.threshold.note_lead()

    def _queue_of(self, entry: CrawlEntry) -> FetchQueue:
        return self.documents if entry.target == Target.DOCUMENT else self.pages


def _is_lead(entry: CrawlEntry) -> bool:
    return entry.target == Target.DOCUMENT or (entry.target == Target.PAGE and entry.score >= LEAD)


def _address(url: Url, target: str) -> str:
    """The URL to request. A document's other parameters are kept: they may be signed."""
    return url.without(is_tracking if target == Target.DOCUMENT else is_noise)


def _stem(address: str) -> str:
    return address.partition("?")[0].partition(";")[0]
