"""Ties and sums are kept up to date piece by piece, at a cost that does not grow."""

import random
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from benchmarks.links import LEVEL, ledger_of
from pincite_gateway.links.updates import after_storing
from tests.gateway.test_growth import instructions
from tests.support.links import Ledger, analysis_of, loaded, text_of


@pytest.fixture
def open_ledger(backing, tmp_path_factory):
    opened = []

    def open_ledger():
        opened.append(Ledger(backing.fresh(tmp_path_factory.mktemp("db"))["PINCITE_DATABASE_URL"]))
        return opened[-1]

    yield open_ledger
    for each in opened:
        each.database.engine.dispose()


def test_any_history_of_arrivals_corrections_and_deletions_ends_as_a_fresh_start(open_ledger):
    cases = (loaded("invoices") | loaded("families")).values()
    texts = sorted({text_of(**document) for case in cases for document in case.values()})
    texts = [text for text in texts if "澄川" in text]
    contracts = [text for text in texts if "发票号码" not in text]
    ledger, fresh, seen = open_ledger(), open_ledger(), set()
    for seed in range(3):
        chance, now = random.Random(seed), {}
        pool = [text_of("sale")] * 3 + chance.sample(contracts, 3) + chance.sample(texts, 10)
        for step in range(25):
            name = chance.choice([*now, *[str(step)] * (1 + len(now))])
            if name in now and chance.random() < 0.5:
                ledger.delete(name)
                del now[name]
                continue
            if name not in now:
                ledger.submit(name)
            now[name] = chance.choice(pool)
            ledger.finish(name, analysis_of(now[name]))
        for name, text in now.items():
            fresh.add(name, text=text)
        assert ledger.answers() == fresh.answers(), seed
        assert ledger.sums() == fresh.sums(), seed
        seen |= {each for _, _, rules in ledger.answers().values() for each in rules}
        for each in (ledger, fresh):
            each.delete(*each.jobs)
    assert seen >= {"repeated", "price"}


def test_a_job_that_ends_during_anothers_transaction_still_sees_it(open_ledger):
    ledger, invoice = open_ledger(), analysis_of(text_of("fapiao"))
    for name in "ij":
        ledger.submit(name)
    with ThreadPoolExecutor(1) as pool:
        with ledger.database.transaction() as connection:
            after_storing(connection, ledger.jobs["i"], invoice)
            second = pool.submit(ledger.finish, "j", invoice)
            wait([second], timeout=0.5)  # without the lock, it would commit now
        second.result()
    assert ledger.answers() == dict.fromkeys("ij", ("", [], ["repeated"]))


def test_a_credit_note_follows_the_invoice_that_it_names(open_ledger):
    ledger = open_ledger()
    ledger.add("c", form="sale")
    sums = {"net": "-1000.00", "tax": "-130.00", "total": "-1130.00"}
    note = "被红冲蓝字数电票号码：26322000000000000101"
    ledger.add("r", form="fapiao", number="26322000000000000151", note=note, **sums)
    assert ledger.answer("r") == ("", ["c"], [])
    ledger.add("i", form="fapiao")
    assert ledger.answer("r") == ("invoice c", [], [])
    assert ledger.sums()["c"] == 11_187_000


@pytest.fixture(scope="module")
def ledgers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ledgers")
    made = [ledger_of(size, f"sqlite:///{folder}/{size}.sqlite") for size in (22, 66)]
    yield made
    for database in made:
        database.engine.dispose()


@pytest.mark.parametrize("name", LEVEL)
def test_three_times_the_documents_cost_no_more_for_the_next(ledgers, name):
    few, many = (instructions(database, LEVEL[name]) for database in ledgers)
    assert 0 < many < 1.5 * few
