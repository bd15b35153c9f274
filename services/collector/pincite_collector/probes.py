"""Before a chain that brings nothing new is given up, one request tells whether it has an end."""

import asyncio
from http import HTTPStatus

from pincite_collector.fetching.engine import Fetcher
from pincite_collector.fetching.policies import PROBE, RequestPolicy
from pincite_collector.files.formats import FileKind
from pincite_collector.frontier.entries import CrawlEntry
from pincite_collector.pages.page import read_page
from pincite_collector.problems import Problem, Why
from pincite_collector.series.chains import far_beyond, goes_on
from pincite_collector.series.novelty import Novelty
from pincite_collector.urls import Url, on_site, parse


class Prober:
    def __init__(self, fetcher: Fetcher, novelty: Novelty) -> None:
        self._fetcher, self._novelty = fetcher, novelty
        self._turn = asyncio.Lock()

    async def clear(self, entry: CrawlEntry) -> None:
        """Raises `Problem` if the entry's series turns out to be endless."""
        if not self._novelty.needs_probe(entry.series):
            return
        async with self._turn:
            if self._novelty.needs_probe(entry.series):
                self._novelty.has_end[entry.series] = await self._has_end(entry)
        if self._novelty.is_spent(entry.series):
            raise Problem(Why.NOTHING_NEW)

    async def _has_end(self, entry: CrawlEntry) -> bool:
        near = parse(entry.address)

        def stay_on_site(hop: Url) -> None:
            if not on_site(hop, near):
                raise Problem(Why.OFF_SITE, f"it redirects off the site, to {hop.text}")

        try:
            far = far_beyond(near, parse(entry.found_on))
            answer = await self._fetcher.fetch(far, RequestPolicy(PROBE, stay_on_site))
        except Problem:
            return False
        if answer.status != HTTPStatus.OK:
            return answer.status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
        page = read_page(parse(answer.url), answer.body, FileKind.HTML)
        return not goes_on(parse(far), (link.url for link in page.links))
