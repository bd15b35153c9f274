"""Chooses the next crawl to run. One may last a day, so tenants take turns at the slots."""

import time

from sqlalchemy import ColumnElement, case, func, or_, select

from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables.crawls import CrawlRow, crawls

TURN_SECONDS = 3600.0
"""Before a crawl gives way. A download in flight starts again, so the slowest must fit in it."""


def next_due(database: Database) -> CrawlRow | None:
    """Returns the oldest due crawl of the tenant that runs fewest, then has waited longest."""
    ready = _ready()
    waiting = _waiting(database, ready)
    if not waiting:
        return None
    standings = _standings(database, waiting)
    tenant = min(standings, key=lambda each: (standings[each], waiting.index(each)))
    own = crawls.select().where(ready, crawls.c.tenant == tenant)
    return database.row(own.order_by(crawls.c.created_at).limit(1), CrawlRow)


def is_over(database: Database, crawl: CrawlRow) -> bool:
    """Returns whether a crawl's turn has run out while a tenant that runs fewer waits."""
    if time.time() < crawl.taken_at + TURN_SECONDS:
        return False
    waiting = _waiting(database, _ready(but_for=crawl.id))
    standings = _standings(database, [crawl.tenant, *waiting])
    fewest, _ = min(standings.values(), default=(0, 0.0))
    return fewest < standings.get(crawl.tenant, (0, 0.0))[0]


def _ready(but_for: str = "") -> ColumnElement[bool]:
    """Selects the crawls that are due, and whose host no other crawl holds."""
    others = crawls.alias()
    held = select(others.c.held_host).where(others.c.held_host.is_not(None), others.c.id != but_for)
    free = or_(crawls.c.held_host.is_not(None), crawls.c.host.not_in(held))
    return (crawls.c.due_at <= time.time()) & free


def _waiting(database: Database, ready: ColumnElement[bool]) -> list[str]:
    """Returns the tenants of the `ready` crawls, the longest waiting first."""
    tenants = select(crawls.c.tenant).where(ready).group_by(crawls.c.tenant)
    return [row.tenant for row in database.rows(tenants.order_by(func.min(crawls.c.due_at)))]


def _standings(database: Database, tenants: list[str]) -> dict[str, tuple[int, float]]:
    """Returns how many crawls each tenant runs, and when it last began one."""
    runs = crawls.c.held_host.is_not(None) & (crawls.c.due_at > time.time())
    counted = select(crawls.c.tenant, func.count(case((runs, 1))), func.max(crawls.c.taken_at))
    rows = database.rows(counted.where(crawls.c.tenant.in_(tenants)).group_by(crawls.c.tenant))
    return {tenant: (running, latest) for tenant, running, latest in rows}
