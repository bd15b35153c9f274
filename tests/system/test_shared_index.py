"""Two knowledge services on one index in S3."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from pincite.errors import Reason
from pincite.runtime.objects import open_store
from pincite.runtime.settings import StoreSettings
from pincite_knowledge import housekeeping
from pincite_knowledge.folders import ERASURES, SWEEPS
from tests.support.backings import Relay, eventually, s3_server
from tests.support.knowledge import knowledge, vectors_of
from tests.support.servers import failure_of

SECRET = "qzxwvkjqzxwvkj"


@pytest.fixture
def s3():
    with s3_server() as server, Relay(server.port) as relay:
        httpx.put(f"http://127.0.0.1:{relay.port}/pincite", trust_env=False).raise_for_status()
        yield relay


def access_to(s3):
    return {
        "s3_endpoint": f"http://127.0.0.1:{s3.port}",
        "s3_access_key": "a",
        "s3_secret_key": "b",
    }


def replica(s3, folder, **settings):
    return knowledge(folder, index="s3://pincite/index", **access_to(s3), **settings)


def test_replicas_write_and_search_at_once_and_either_erases(s3, tmp_path, monkeypatch):
    with replica(s3, tmp_path) as first, replica(s3, tmp_path) as second:
        index_id = first.index_id()

        def add(number):
            writer, reader = (first, second) if number % 2 else (second, first)
            added = writer.add(f"job{number}", f"Pump {number}.", vectors_of([1, number]))
            assert added.index_id == index_id
            assert reader.jobs(f"pump {number}")[0] == f"job{number}"

        with ThreadPoolExecutor(2) as pool:
            list(pool.map(add, range(8)))
        first.add("secret", f"Pump {SECRET}.")
        second.remove("secret")
        assert len(first.jobs("pump", query_vector=vectors_of([1, 0]))) == 8
    store = open_store(StoreSettings(objects="s3://pincite/index", **access_to(s3)))
    assert any(SECRET.encode() in store.get(key) for key in store.keys(first.folder))
    monkeypatch.setattr(housekeeping, "LONGEST_WRITE_SECONDS", 0)
    with replica(s3, tmp_path, index_erase_seconds=0.2) as third:
        eventually(lambda: not [*store.keys(ERASURES), *store.keys(SWEEPS)], 120)
        assert not any(SECRET.encode() in store.get(key) for key in store.keys(first.folder))
        assert len(third.jobs("pump")) == 8
        assert third.reset() != index_id and third.jobs("pump") == []


def test_store_that_is_down_is_an_outage_and_loses_nothing(s3, tmp_path):
    with replica(s3, tmp_path) as client:
        index_id = client.add("a", "The pump is grey.").index_id
        s3.cut = True
        for call in (client.index_id, lambda: client.find("pump")):
            assert failure_of(call).reason == Reason.STORE_UNAVAILABLE
        s3.cut = False
        assert (client.index_id(), client.jobs("pump")) == (index_id, ["a"])
