"""Keeps ties and sums right, in the transaction that stores, corrects or deletes a document."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter

from sqlalchemy import ColumnElement, Connection, select, true

from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.links_pb2 import (
    RELATION_COPY,
    RELATION_INVOICE,
    RELATION_ORDER,
    RELATION_RENEWAL,
    RELATION_UNSPECIFIED,
)
from pincite_gateway.links import checks, keys
from pincite_gateway.links.families import AMENDING, MOST_LEVELS, Family, family_of
from pincite_gateway.links.matching import is_left_open, tie_of
from pincite_gateway.links.profiles import Profile, cents_of, profile_of
from pincite_gateway.links.repository import MOST_HOLDERS, Linked, LinkStore, lock, whole_tenant
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import JobRow, jobs
from pincite_gateway.storage.tables.links import LinkRow, links

ROUNDING_CENTS = 100
"""Invoices may pass the price by this much, since the tax on each is rounded."""
MOST_OVER_PRICE = 100
"""Of a contract's invoices past its price, the latest so many have the finding."""
NO_CHOICE = {"reviewer": None, "decided_at": None, "chosen_id": None, "chosen_relation": 0}
_UNDATED = "9999"  # sorts last


def after_storing(connection: Connection, job: JobRow, analysis: Analysis) -> None:
    stored = profile_of(analysis, job.file_name)
    if stored is None and job.revision == 1 and not analysis.rejected.fields:
        return  # it never had a row
    update = LinkUpdate(connection, job.tenant)
    if stored is None:
        update.remove(job.id)
    else:
        update.put(job, stored)
    update.finish()
    if now := update.store.get(job.id):
        raised = {*now.row.rules.split(), *[checks.OVER_PRICE] * now.row.over_price}
        shown = {each.rule for each in (*analysis.findings, *analysis.rejected.findings)}
        shown |= {each.rule for each in analysis.validation.checks}
        if raised != shown & {*checks.SEVERITIES, checks.UNMATCHED}:
            update.store.update(job.id, stale=True)


def after_deleting(connection: Connection, gone: Sequence[JobRow]) -> None:
    tenant_of = attrgetter("tenant")
    for tenant, own in groupby(sorted(gone, key=tenant_of), tenant_of):
        update = LinkUpdate(connection, tenant)
        for job in own:
            update.remove(job.id)
        update.finish()


def queue_stale(database: Database) -> None:
    """Has the digest and abstract made again for each job whose findings another has changed."""
    for (job_id,) in database.rows(select(links.c.job_id).filter_by(stale=True)):
        # One at a time and the job first, as every other writer locks them.
        with database.transaction() as connection:
            connection.execute(jobs.update().filter_by(id=job_id).values(abstract_at=0))
            connection.execute(links.update().filter_by(job_id=job_id).values(stale=False))


class LinkUpdate:
    """Changes to one tenant's documents. `finish` follows them to all that they touch."""

    def __init__(self, connection: Connection, tenant: str) -> None:
        lock(connection, tenant)
        self.store = LinkStore(connection, whole_tenant(tenant))
        self._connection = connection
        self._due: dict[str, None] = {}
        """Documents to tie again, in order."""
        self._changed: set[str] = set()
        """Those of them whose own facts have changed."""
        self._amended: set[str] = set()
        """Contracts whose invoices are to be checked again."""
        self._unchecked: dict[str, None] = {}
        """Documents to check again, once all ties are made."""
        self._added: dict[str, int] = defaultdict(int)
        """What each contract's invoices have gained, in cents."""
        self._families: dict[str, Family] = {}

    def put(self, job: JobRow, stored: bytes) -> None:
        old, profile = self.store.get(job.id), Profile(stored)
        if old and old.row.profile == stored:
            return
        # Invoices of one day go by number, so that the order of their arrival changes nothing.
        number = profile.number[:40].rjust(40, "0") if profile.is_invoice else ""
        ordinal = f"{profile.date or _UNDATED} {number} {job.created_at:017.6f}"
        values = {"profile": stored, "ordinal": ordinal}
        if old:
            self.store.update(job.id, **values)
        else:
            self._connection.execute(
                links.insert(), values | {"job_id": job.id, "created_at": job.created_at}
            )
            self.store.forget(job.id)
        if new := self.store.get(job.id):
            self.store.set_keys(
                new.row, set(map(self.store.hashed, keys.sought(profile))), seeks=True
            )
        self.touch(job.id)

    def touch(self, job_id: str) -> None:
        self._changed.add(job_id)
        self._due[job_id] = None

    def remove(self, job_id: str) -> None:
        dropped = links.delete().filter_by(job_id=job_id).returning(links)
        if not (row := LinkRow.first(self._connection.execute(dropped))):
            return
        offered = self.store.keys_of(job_id, seeks=False)
        for seeks in (False, True):
            self.store.set_keys(row, set(), seeks=seeks)
        self.store.forget(job_id)
        self._tell_others(Linked(row, Profile(row.profile)), offered)
        for chooser in self._below(links.c.chosen_id == job_id):
            self.store.update(chooser, **NO_CHOICE)
        if row.main_id:
            self._added[row.main_id] -= row.counted
            self._amended.update([row.main_id] * (row.relation in AMENDING))

    def finish(self) -> None:
        while self._due:
            due, self._due = self._due, {}
            for document in filter(None, map(self.store.get, due)):
                self._tie(document)
        for job_id in self._amended:
            self._unchecked.update(dict.fromkeys(self._invoices_below(job_id)))
        for invoice in filter(None, map(self.store.get, self._unchecked)):
            self._check(invoice)
        for contract in filter(None, map(self.store.get, self._added)):
            self._hold_to_price(contract)

    def _tie(self, document: Linked) -> None:
        row, tie = document.row, tie_of(self.store, document)
        main_id, relation = (tie.main.id, tie.relation) if tie else (None, RELATION_UNSPECIFIED)
        basis = " ".join(tie.basis) if tie else ""
        has_moved = (main_id, relation) != (row.main_id, row.relation)
        if has_moved:
            self._added[row.main_id or ""] -= row.counted
            self.store.update(
                row.job_id,
                main_id=main_id,
                relation=relation,
                basis=basis,
                counted=0,
                over_price=False,
                stale=row.stale or row.over_price,
            )
        elif basis != row.basis:
            self.store.update(row.job_id, basis=basis)
        if document.profile.relation or row.rules or row.counted:
            self._unchecked[row.job_id] = None
        if not (has_moved or row.job_id in self._changed):
            return
        self._changed.discard(row.job_id)
        offered = keys.offered(document.profile, is_copy=relation == RELATION_COPY)
        old, new = self.store.keys_of(row.job_id, seeks=False), set(map(self.store.hashed, offered))
        if old != new:
            self.store.set_keys(row, new, seeks=False)
        self._tell_others(document, old | new)
        for id, how in ((row.main_id, row.relation), (main_id, relation)):
            if id and how in AMENDING:
                self._amended.add(id)

    def _tell_others(self, document: Linked, hashed: Iterable[str]) -> None:
        """Queues those whose tie or findings may rest on a document, which has these keys."""
        store, place = self.store, (document.row.created_at, document.id)
        texts = set(map(store.hashed, keys.by_text(document.profile)))
        for key in hashed:
            holders = store.holder_ids(key)
            # Behind those that a lookup reads it changes nothing, so the 1,000th copy is cheap.
            read = holders[:1] if key in texts else holders[MOST_HOLDERS - 1 :]
            last = store.get(read[-1]) if read else None
            if last and (last.row.created_at, last.id) < place:
                continue
            self._due.update(dict.fromkeys(store.seeker_ids(key)))
            if document.profile.is_invoice:
                self._unchecked.update(dict.fromkeys(holders))
        self._amended.update([document.id] * (not document.profile.is_invoice))
        tied = (links.c.main_id == document.id) | (links.c.chosen_id == document.id)
        self._due.update(dict.fromkeys(self._below(tied)))
        self._due.pop(document.id, None)

    def _below(self, *conditions: ColumnElement[bool]) -> list[str]:
        return list(self._connection.scalars(select(links.c.job_id).where(*conditions)))

    def _invoices_below(self, job_id: str, levels: int = MOST_LEVELS) -> list[str]:
        own = links.c.main_id == job_id
        found = self._below(own, links.c.relation == RELATION_INVOICE)
        lower = self._below(own, links.c.relation.in_((RELATION_ORDER, RELATION_RENEWAL)))
        return found + [
            id for e in lower if levels > 1 for id in self._invoices_below(e, levels - 1)
        ]

    def _family(self, contract: Linked) -> Family:
        if contract.id not in self._families:
            self._families[contract.id] = family_of(self.store, contract)
        return self._families[contract.id]

    def _check(self, invoice: Linked) -> None:
        row, repeats = invoice.row, checks.repeats_of(self.store, invoice)
        rules, counted = [checks.REPEATED] * bool(repeats), 0
        rules += [checks.UNMATCHED] * is_left_open(self.store, invoice)
        if row.relation == RELATION_INVOICE and (contract := self.store.get(row.main_id)):
            family = self._family(contract)
            rules += (each.rule for each in checks.mismatches(invoice.profile, family))
            rivals = (each for each in repeats if each.row.main_id == contract.id)
            is_first = all((row.created_at, row.job_id) < (e.row.created_at, e.id) for e in rivals)
            counted = family.counted(invoice.profile) if is_first else 0
        self._added[row.main_id or ""] += counted - row.counted
        if rules or row.rules or row.over_price or counted != row.counted:
            stale = bool(row.stale or rules or row.rules or row.over_price)
            self.store.update(row.job_id, rules=" ".join(rules), counted=counted, stale=stale)

    def _hold_to_price(self, contract: Linked) -> None:
        """Marks the latest invoices, without which the rest are within the price."""
        invoiced = contract.row.invoiced + self._added[contract.id]
        if invoiced != contract.row.invoiced:
            self.store.update(contract.id, invoiced=invoiced)
        price = self._family(contract).price
        excess = invoiced - (cents_of(price[1].value) or 0) if price else 0
        over: set[str] = set()
        if excess > ROUNDING_CENTS:
            for job_id, counted in self.store.latest_counted(contract.id, MOST_OVER_PRICE):
                over.add(job_id)
                if (excess := excess - counted) <= ROUNDING_CENTS:
                    break
        were = self._below(links.c.main_id == contract.id, links.c.over_price == true())
        for job_id in over.symmetric_difference(were):
            self.store.update(job_id, over_price=job_id in over, stale=True)
