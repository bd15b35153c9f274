"""Key dates and parties, across the contracts that the key may see."""

from collections.abc import Iterator

from pincite.client.connection import Connection
from pincite.v1 import dates_pb2 as pb
from pincite.v1.parties_pb2 import GetPartyRequest, ListPartiesRequest, Party, PartyPage
from pincite.v1.piece_pb2 import Piece

_PAGE_SIZE = 200


class DateCalls(Connection):
    def dates(
        self, filter: pb.DateFilter | None = None, language: str = ""
    ) -> Iterator[pb.KeyDate]:
        """Yields key dates, earliest first, and then those that wait on an event."""
        request = pb.ListDatesRequest(filter=filter, language=language, page_size=_PAGE_SIZE)
        for page in self._pages("ListDates", request):
            yield from page.dates

    def calendar(self, filter: pb.DateFilter | None = None, language: str = "") -> Piece:
        """The same as an iCalendar file. Importing a later one updates its events."""
        request = pb.DownloadCalendarRequest(filter=filter, language=language)
        return self._joined("DownloadCalendar", request)

    def supply_event(self, event: pb.DateEvent, date: str) -> list[pb.KeyDate]:
        """Gives the day of a `KeyDate.event`, and returns its contract's first 200 dates."""
        request = pb.SupplyEventRequest(id=event.job_id, event=event.name, date=date)
        return list(self._repeatable("SupplyEvent", request).dates)

    def parties(self, query: str = "") -> Iterator[Party]:
        """Yields the parties with `query` in a name or in their credit code."""
        request = ListPartiesRequest(query=query, page_size=_PAGE_SIZE)
        for page in self._pages("ListParties", request):
            yield from page.parties

    def party(self, party: str) -> PartyPage:
        """A party's sums and all its contracts, by its id, credit code or exact name."""
        first, *rest = self._pages("GetParty", GetPartyRequest(id=party, page_size=_PAGE_SIZE))
        page: PartyPage = first
        page.contracts.extend(contract for each in rest for contract in each.contracts)
        page.next_page_token = ""
        return page
