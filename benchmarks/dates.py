"""Key dates and parties among 1,000 and 10,000 contracts, in CPU time on SQLite.

It needs no corpus. A third of them have renewed, so their dates are worked out when asked for.
"""

import tempfile
import time
from collections.abc import Callable
from datetime import UTC, datetime

from benchmarks.record import TENANT, stored_job
from benchmarks.servers import report
from pincite.v1.dates_pb2 import DateFilter, DownloadCalendarRequest, ListDatesRequest
from pincite.v1.parties_pb2 import GetPartyRequest, ListPartiesRequest
from pincite_gateway.dates import ical, repository, requests
from pincite_gateway.links.repository import whole_tenant
from pincite_gateway.parties import repository as parties
from pincite_gateway.parties import views
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.migrate import migrate
from pincite_gateway.storage.tables import JobRow, jobs
from pincite_structurer.analysis import analyze
from tests.support.bodies import content_of
from tests.support.dates import purchase

SIZES, VARIANTS = (1_000, 10_000), 30
CALLER = whole_tenant(TENANT)


def fill(database: Database, numbers: range) -> None:
    texts = (purchase(n, seller=f"苏州澄川第{n}设备有限公司", code="") for n in range(VARIANTS))
    variants = [
        analyze(content_of(text.replace("2027年9月", f"{2027 + 2 * (n % 3)}年{n % 9 + 4}月")))
        for n, text in enumerate(texts)
    ]
    with database.transaction() as connection:
        for number in numbers:
            row = stored_job(number) | {"sha256": f"{number:064}"}
            job = JobRow.one(connection.execute(jobs.insert().returning(jobs), row))
            for store in (repository.after_storing, parties.after_storing):
                store(connection, job, variants[number % VARIANTS])


def measure(database: Database, size: int) -> None:
    due = DateFilter(today="2028-06-01", since="2028-06-01", until="2028-08-30")
    listing, calendar = ListDatesRequest(filter=due), DownloadCalendarRequest(filter=due)
    party = GetPartyRequest(id="苏州澄川第7设备有限公司")
    work: dict[str, Callable[[], object]] = {
        "the day's first page of dates": lambda: requests.page_of(database, CALLER, listing),
        "a page of dates": lambda: requests.page_of(database, CALLER, listing),
        "a quarter's calendar": lambda: ical.to_ical(
            requests.events_of(database, CALLER, calendar), datetime.now(UTC)
        ),
        "the list of parties": lambda: views.parties_of(database, CALLER, ListPartiesRequest()),
        "a party's page": lambda: views.page_of(database, CALLER, party),
    }
    for what, call in work.items():
        started = time.process_time()
        call()
        report(f"{size:,} contracts: {what}", f"{(time.process_time() - started) * 1000:.0f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        migrate(database := Database(f"sqlite:///{folder}/record.db"))
        for first, size in zip((0, *SIZES), SIZES, strict=False):
            fill(database, range(first, size))
            measure(database, size)


if __name__ == "__main__":
    main()
