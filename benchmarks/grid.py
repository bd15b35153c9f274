"""The grid over 10,000 contracts and 30 columns, on SQLite and PostgreSQL. It needs no corpus.

The examples' two contracts are reviewed by a real server. Their abstracts are then stored again and
again with other parties, sums, dates and periods, and the calls go through that server's gRPC API.
"""

import itertools
import random
import shutil
import sys
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import psutil
import sqlalchemy as sa

from benchmarks.servers import report
from pincite.client import Client
from pincite.v1.cells_pb2 import CELL_STATE_SILENT, Abstract
from pincite.v1.grid_pb2 import GridCondition, GridView
from pincite.v1.links_pb2 import RELATION_AMENDMENT
from pincite.v1.search_pb2 import Bounds
from pincite_gateway.abstracts.keys import key_rows
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import jobs
from pincite_gateway.storage.tables.abstracts import abstracts, cell_keys
from pincite_gateway.storage.tables.links import links
from tests.support.backings import Cluster, Local, eventually
from tests.support.sites import WORKERS, Site, is_serving

CONTRACTS, FACTOR, COLUMNS = 10_000, 10, 30
VARIANTS, ROUNDS = 1000, 7
EXAMPLES = ("purchase_contract_zh.pdf", "services_agreement_en.docx")
SERVICES = ("parser", "structurer", "inference")
TOTAL, PERIOD, PARTY = "fact.total_amount", "term.payment_period", "fact.party_b"
FILTER = [
    GridCondition(column=TOTAL, bounds=Bounds(over="900万")),
    GridCondition(column=PERIOD, bounds=Bounds(at_least="150 days")),
]


@contextmanager
def running(backing: Local | Cluster) -> Iterator[Site]:
    backing.gateways = 1
    with backing, Site(backing, indexing=False) as site:
        site.start(*SERVICES)
        site.start_gateways()
        for service in SERVICES:
            eventually(partial(is_serving, site.address(service)))
        site.start(*WORKERS)
        yield site


def varied(content: bytes, chance: random.Random) -> Abstract:
    abstract = Abstract.FromString(content)
    for name, value in {
        TOTAL: f"{chance.randrange(1000, 10_000_000)}.00",
        PERIOD: f"{chance.randrange(5, 180)} days",
        PARTY: f"{''.join(chance.choices('安北川东峰光海江澜明青山', k=4))}有限公司",
        "fact.signing_date": f"{chance.randrange(2018, 2027)}-0{chance.randrange(1, 10)}-15",
    }.items():
        for item in abstract.cells[name].items if name in abstract.cells else ():
            item.value = item.text = value
    return abstract


def store_variants(database: Database) -> None:
    """Stores `VARIANTS` jobs, in the collection "seed"."""
    chance = random.Random(1)
    with database.transaction() as connection:
        models = connection.execute(jobs.select()).mappings().all()
        made = {row.job_id: row for row in connection.execute(abstracts.select())}
        for number, model in zip(range(VARIANTS), itertools.cycle(models)):
            stored, owner = (
                made[model["id"]],
                {"job_id": (job_id := uuid.uuid4().hex[:28] + "ffff")},
            )
            abstract = varied(stored.content, chance)
            own = {"id": job_id, "request_id": None, "created_at": 1e9 + number}
            connection.execute(jobs.insert(), {**model, **own, "collection": "seed"})
            content = {"content": abstract.SerializeToString()}
            connection.execute(abstracts.insert(), stored._asdict() | owner | content)
            connection.execute(cell_keys.insert(), [row | owner for row in key_rows(abstract)])


def tie_amendments(database: Database) -> None:
    """Makes every tenth job of "deal" an amendment of the one before it."""
    deal = sa.select(jobs.c.id).where(jobs.c.collection == "deal").order_by(jobs.c.created_at)
    ids = [job.id for job in database.rows(deal)]
    tie = {"created_at": 0, "profile": b"", "ordinal": "", "relation": RELATION_AMENDMENT}
    pairs = zip(ids[::10], ids[1::10], strict=True)
    with database.transaction() as connection:
        connection.execute(links.insert(), [tie | {"main_id": a, "job_id": b} for a, b in pairs])


def copy_variants(database: Database, copies: range, names: list[str] | None = None) -> None:
    """Copies those jobs into the collection "deal". With `names`, only those columns have keys."""
    seeds = sa.select(jobs.c.id).where(jobs.c.collection == "seed")
    for copy, table in itertools.product(copies, (jobs, abstracts, cell_keys)):
        key = table.c.id if table is jobs else table.c.job_id
        changed = {
            key.name: sa.func.substr(key, 1, 28, type_=sa.Text) + f"{copy:04x}",
            "collection": sa.literal("deal"),
            "created_at": jobs.c.created_at + (copy + 1) * VARIANTS,
        }
        rows = sa.select(*(changed.get(each.name, each) for each in table.c)).where(key.in_(seeds))
        if names and table is cell_keys:
            rows = rows.where(table.c.name.in_(names))
        database.change(table.insert().from_select(list(table.c), rows))


def settle(database: Database) -> None:
    """Gathers PostgreSQL's statistics, as autovacuum would within a minute."""
    if not database.is_sqlite:
        with database.transaction() as connection:
            connection.exec_driver_sql("ANALYZE")


def cpu_seconds(site: Site) -> float:
    """Of this process, the gateway and PostgreSQL."""
    watched = [psutil.Process(), psutil.Process(site.processes["gateway"].pid)]
    if isinstance(site.backing, Cluster):
        watched += [(server := psutil.Process(site.backing.postgres.process.pid))]
        watched += server.children()
    return sum(sum(process.cpu_times()[:4]) for process in watched)


def timed(site: Site, what: str, work: Callable[[], object], target: str = "") -> float:
    work()
    before, took = cpu_seconds(site), []
    for _ in range(ROUNDS):
        started = time.perf_counter()
        work()
        took.append(time.perf_counter() - started)
    cpu = (cpu_seconds(site) - before) / ROUNDS
    report(f"{what} ({cpu * 1000:.0f} ms of CPU)", f"{min(took) * 1000:.0f} ms", target)
    return cpu


def export(site: Site, client: Client, what: str, view: GridView, target: str = "") -> None:
    gateway = psutil.Process(site.processes["gateway"].pid)
    before, started, peak = cpu_seconds(site), time.perf_counter(), 0
    with ThreadPoolExecutor() as pool:
        size = pool.submit(lambda: sum(map(len, client.export_grid(view))))
        while not size.done():
            peak = max(peak, gateway.memory_info().rss)
            time.sleep(0.1)
    cost = f"{cpu_seconds(site) - before:.1f} CPU s, gateway {peak / 1e6:.0f} MB"
    took = f"{time.perf_counter() - started:.1f} s"
    report(f"export of {what}, {size.result() / 1e6:.1f} MB ({cost})", took, target)


def measure(site: Site) -> None:
    client = site.client()
    for name in EXAMPLES:
        client.wait(client.submit(Path(__file__).parents[1] / "examples" / name).id)
    listed = sorted(client.list_grid_columns(GridView()), key=lambda each: -each.documents)
    quoted = (each.name for each in listed if each.name.startswith(("fact.", "term.", "finding.")))
    names = list(dict.fromkeys([TOTAL, PERIOD, PARTY, *quoted]))[:COLUMNS]
    view = partial(GridView, collection="deal", columns=names)
    store_variants(site.database)
    copy_variants(site.database, range(CONTRACTS // VARIANTS))
    tie_amendments(site.database)
    settle(site.database)

    def page(**more: object) -> Callable[[], object]:
        return lambda: next(client.grid(view(**more)))

    silent = [GridCondition(column="term.exclusivity", states=[CELL_STATE_SILENT], reviewed=True)]
    few = timed(site, "first page", page(), "under 300")
    timed(site, "sorted by a sum", page(sort=TOTAL, descending=True), "under 300")
    timed(site, "sorted by a name", page(sort=PARTY), "under 300")
    timed(site, "filtered by two columns", page(conditions=FILTER), "under 300")
    timed(site, "filtered so that no row is left", page(conditions=silent), "under 300")
    timed(site, "filtered and sorted", page(conditions=FILTER, sort=PARTY), "under 300")
    timed(
        site,
        "sorted as amended, with 1,000 amendments",
        page(sort=TOTAL, as_amended=True),
        "under 300",
    )
    timed(site, "counted by value", lambda: client.count_grid(view(), PERIOD))
    timed(site, "the list of columns", lambda: client.list_grid_columns(view()))
    export(site, client, f"{VARIANTS:,}", view(collection="seed"))
    export(site, client, f"{CONTRACTS:,}", view(sort=TOTAL), "under 30, in the same memory")
    # To save minutes, the further jobs have keys only in the columns that these calls look up.
    keyed = [TOTAL, *(name for name in names if name.startswith("finding."))]
    further = range(CONTRACTS // VARIANTS, FACTOR * CONTRACTS // VARIANTS)
    copy_variants(site.database, further, keyed)
    settle(site.database)
    many = timed(site, f"first page of {FACTOR * CONTRACTS:,}", page())
    report("against a tenth of them, by CPU time", f"{many / few:.1f} times", "level")
    timed(site, f"{FACTOR * CONTRACTS:,} sorted by a sum", page(sort=TOTAL))


if __name__ == "__main__":
    BACKINGS = {"SQLite": Local, "PostgreSQL": Cluster}
    for name in [each for each in BACKINGS if each in sys.argv] or BACKINGS:
        if name == "PostgreSQL" and not shutil.which("redis-server"):
            print("PostgreSQL is left out: it needs the packages of `make test-system`.")
            continue
        print(f"{name}: {CONTRACTS:,} contracts, {COLUMNS} columns, the best of {ROUNDS} calls")
        with running(BACKINGS[name]()) as site:
            measure(site)
