"""The documents of tests/data/links, and a database that ties them as a gateway does."""

import itertools
from functools import cache
from pathlib import Path

import yaml

from benchmarks.record import TENANT, stored_job
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.links_pb2 import Relation
from pincite_gateway.jobs import repository
from pincite_gateway.links.findings import findings_of
from pincite_gateway.links.repository import whole_tenant
from pincite_gateway.links.updates import after_storing
from pincite_gateway.links.views import links_of
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.migrate import migrate
from pincite_gateway.storage.tables import JobRow, jobs
from pincite_gateway.storage.tables.links import links
from pincite_structurer.analysis import analyze
from tests.support.bodies import content_of

DATA = Path(__file__).parents[1] / "data" / "links"
RULES = {
    "invoice_repeated": "repeated",
    "invoice_payee_differs": "payee",
    "invoice_account_differs": "account",
    "invoice_buyer_differs": "buyer",
    "invoice_tax_rate_differs": "tax_rate",
    "invoices_exceed_price": "price",
}


@cache
def loaded(name):
    return yaml.safe_load((DATA / f"{name}.yaml").read_text())


def text_of(form="", text="", **values):
    chosen = loaded("forms").get(form)
    return text or chosen["text"].format(**chosen["values"] | values)


@cache
def analysis_of(text) -> Analysis:
    return analyze(content_of(text))


def expected(case):
    return {
        name: (each.get("tied", ""), each.get("asks", []), sorted(each.get("raises", [])))
        for name, each in case.items()
    }


class Ledger:
    """Jobs by name, with no files or services behind them."""

    def __init__(self, url):
        self.database = Database(url)
        migrate(self.database)
        self.jobs = {}
        self._numbers = itertools.count()

    def submit(self, name, tenant=TENANT):
        row = stored_job(next(self._numbers)) | {"file_name": name, "tenant": tenant}
        self.jobs[name] = self.database.row(jobs.insert().values(row).returning(jobs), JobRow)

    def finish(self, name, analysis):
        with self.database.transaction() as connection:
            after_storing(connection, self.jobs[name], analysis)

    def add(self, name, tenant=TENANT, **document):
        self.submit(name, tenant)
        self.finish(name, analysis_of(text_of(**document)))

    def delete(self, *names):
        repository.delete(self.database, jobs.c.id.in_([self.jobs.pop(n).id for n in names]))

    def answers(self):
        """What is stated of each document, in the form of `expected`."""
        return {name: self.answer(name) for name in self.jobs}

    def answer(self, name):
        job = self.jobs[name]
        found = links_of(self.database, whole_tenant(job.tenant), job)
        relation = Relation.Name(found.main.relation).removeprefix("RELATION_").lower()
        return (
            f"{relation} {found.main.file_name}" if found.HasField("main") else "",
            sorted(each.file_name for each in found.candidates),
            sorted(RULES[each.rule] for each in findings_of(self.database, job).findings),
        )

    def sums(self):
        """The cents that each document is stored as having been invoiced."""
        rows = {row.job_id: row.invoiced for row in self.database.rows(links.select())}
        return {name: rows[job.id] for name, job in self.jobs.items()}
