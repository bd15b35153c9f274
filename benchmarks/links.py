"""What it costs to tie one more document, as a tenant's documents grow tenfold."""

import itertools
import tempfile
from collections.abc import Callable
from functools import partial

from benchmarks.record import FACTOR, milliseconds, stored_job
from benchmarks.servers import report
from pincite.v1.analysis_pb2 import Analysis, Field
from pincite_gateway.links.updates import after_storing
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.migrate import migrate
from pincite_gateway.storage.tables import JobRow, jobs

ROUNDS = 100
"""Each adds one document of every kind, all between the same two parties."""
BUYER, SELLER = "杭州澄川科技有限公司", "苏州岚桥机电有限公司"
_numbers = itertools.count(1)


def analysis_with(type: str, **facts: str) -> Analysis:
    names = ("parties", "parties") if type == "contract" else ("buyer", "seller")
    pairs = (*facts.items(), *zip(names, (BUYER, SELLER), strict=True))
    return Analysis(type=type, fields=[Field(name=n, value=v, confidence=1) for n, v in pairs])


def contract(number: int | str) -> Analysis:
    made = analysis_with(
        "contract", title="采购合同", contract_number=f"CG-{number}", total_amount="9000000.00"
    )
    made.document.text = str(number)
    return made


def invoice(number: int, under: str = "") -> Analysis:
    facts = {"main_contract_number": f"CG-{under}"} if under else {}
    return analysis_with("invoice", invoice_number=f"26{number:018}", total_amount="9.00", **facts)


KINDS: dict[str, Callable[[int], Analysis]] = {
    "a contract": contract,
    "another copy of one contract": lambda _: contract("main"),
    "another invoice under one contract": partial(invoice, under="main"),
    "an invoice that names no contract": invoice,
    "the same invoice again": lambda _: invoice(0, "main"),
}


def add(make: Callable[[int], Analysis], database: Database) -> None:
    number = next(_numbers)
    with database.transaction() as connection:
        added = connection.execute(jobs.insert().returning(jobs), stored_job(number))
        after_storing(connection, JobRow.one(added), make(number))


LEVEL = {name: partial(add, make) for name, make in KINDS.items()}


def ledger_of(rounds: int, url: str) -> Database:
    migrate(database := Database(url))
    for work in list(LEVEL.values()) * rounds:
        work(database)
    return database


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sizes = (ROUNDS, FACTOR * ROUNDS)
        ledgers = [ledger_of(size, f"sqlite:///{folder}/{size}.sqlite") for size in sizes]
        print(f"{sizes[1] * len(KINDS):,} documents against {sizes[0] * len(KINDS):,}, by CPU time")
        for name, work in LEVEL.items():
            few, many = (milliseconds(partial(work, database)) for database in ledgers)
            report(f"{name}, {many:.1f} ms", f"{many / few:.1f} times", "level")
