"""Writing to the index, keeping it tidy, and losing it."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock
from uuid import uuid4

import lancedb
import numpy as np
import pytest

from pincite.errors import Reason
from pincite.runtime.objects import FolderStore
from pincite.v1 import knowledge_pb2 as pb
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.search_pb2 import Filter
from pincite.v1.vectors_pb2 import Texts
from pincite_knowledge import compaction, search, writing
from pincite_knowledge.durability import Durability
from pincite_knowledge.folders import ERASURES, SWEEPS, leave_note, table_name
from tests.support.backings import eventually
from tests.support.inference import CONTRACT, analysis_of
from tests.support.knowledge import knowledge, vectors_of
from tests.support.servers import failure_of


def folder_of(client):
    return client.index / client.folder


def files_with(client, word):
    return [p for p in client.index.rglob("*") if p.is_file() and word.encode() in p.read_bytes()]


def table_of(client):
    return lancedb.connect(client.index).open_table(table_name(client.tenant))


def test_indexing_again_replaces_a_jobs_entries(client):
    assert client.add("a", CONTRACT * 2, revision=1).chunks > 1
    client.add("a", "冷却塔改为三台。", revision=2)
    client.add("a", "冷却塔改为三台。", revision=2)
    [hit] = client.find("冷却塔 仲裁").hits
    assert (hit.revision, hit.evidence.quote, hit.duplicates) == (2, "冷却塔改为三台。", [])
    assert table_of(client).count_rows() == 1
    assert client.add("a", Analysis()).chunks == 0
    assert client.jobs("冷却塔") == []


def test_first_jobs_of_a_tenant_may_come_at_once(client):
    def add(number):
        return client.add(f"job{number}", f"Pump {number}.", vectors_of([1, number])).index_id

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(add, range(16))) == {client.index_id()}
    assert len(client.jobs("pumps", page_size=1000)) == 16


def test_many_small_writes_are_merged_and_indexed(client):
    for number in range(40):
        client.add(f"job{number}", f"Pump {number}.")
    eventually(lambda: table_of(client).stats()["fragment_stats"]["num_fragments"] < 20)
    eventually(lambda: table_of(client).index_stats("terms_idx").num_indexed_rows > 20)
    assert client.jobs("pump 7")[0] == "job7"


def test_large_table_gets_more_indexes_and_an_erasure_makes_each_anew(tmp_path, monkeypatch):
    monkeypatch.setattr(compaction, "LARGE", 300)
    text = "\n".join(f"第{n}条 标的\n{'乙方供应冷却塔两台。' * 11}" for n in range(1, 301))
    rows = np.random.default_rng(0).normal(size=(300, 64))

    def indexes():
        return {index.index_uuid for index in table_of(client).list_indices()}

    with knowledge(tmp_path, index_erase_seconds=0.2) as client:
        client.add("unembedded", "The pump is grey.")
        client.add("long", text, vectors_of(*rows))
        eventually(lambda: len(indexes()) == 5)
        first = indexes()
        client.remove("unembedded")
        eventually(lambda: not list((client.index / ERASURES).iterdir()))
        assert len(indexes() - first) == 5
        found = client.find("chiller", query_vector=vectors_of(rows[41]), collection="default")
        assert found.hits[0].heading_path == ["第42条 标的"]
        client.remove("long")
        eventually(lambda: not list((client.index / ERASURES).iterdir()))
        assert len(indexes()) == 1 and client.jobs("冷却塔") == []


def test_removed_job_is_gone_at_once_and_erased_even_after_a_restart(tmp_path):
    with knowledge(tmp_path, index_erase_seconds=0.05) as client:
        client.add("kept", "The pump is grey.")
        client.add("gone", "The pump is qzxwvkjqzxwvkj.")
        eventually(lambda: table_of(client).index_stats("terms_idx").num_indexed_rows == 2)
    assert files_with(client, "qzxwvkjqzxwvkj")
    word_indexes = list(folder_of(client).glob("_indices/*/*"))  # which are compressed
    with knowledge(tmp_path, index_erase_seconds=3600) as client:
        client.remove("gone", "never there")
        assert (
            client.jobs("pump") == client.jobs(filter=Filter(job_ids=["kept", "gone"])) == ["kept"]
        )
    with knowledge(tmp_path) as client:
        eventually(lambda: not list((client.index / ERASURES).iterdir()))
        assert files_with(client, "qzxwvkjqzxwvkj") == []
        assert word_indexes and not any(path.exists() for path in word_indexes)
        assert client.jobs("pump") == ["kept"]


def test_what_a_failed_write_left_is_swept_and_a_write_in_hand_is_not(tmp_path):
    with knowledge(tmp_path) as client:
        client.add("kept", "The pump is grey.")
        leave_note(FolderStore(client.index), SWEEPS, table_name(client.tenant))
    left = [folder_of(client) / name for name in ("data/left.lance", f"_indices/{uuid4()}/left")]
    for path in left:
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(b"words LANC")
    for path in client.index.rglob("*"):
        os.utime(path, (0, 0))
    (in_hand := folder_of(client) / "data" / "new.lance").write_bytes(b"words LANC")
    with knowledge(tmp_path) as client:
        eventually(lambda: not list((client.index / SWEEPS).iterdir()))
        assert in_hand.exists() and not any(path.exists() for path in left)
        assert client.jobs("pump") == ["kept"]


@pytest.mark.parametrize("lose", [lambda s: s.reset(), lambda s: shutil.rmtree(folder_of(s))])
def test_lost_index_has_a_new_id_and_can_be_filled_again(client, lose):
    first = client.add("old", "The pump is grey.").index_id
    assert client.jobs("pump") == ["old"] and client.index_id() == first
    lose(client)
    assert client.index_id() != first and client.jobs("pump") == []
    assert client.add("new", "The pump is green.").index_id == client.index_id()
    assert client.jobs("pump") == ["new"]


def with_every_kind_of_file(client):
    """Returns the index's id."""
    client.add("a", "The pump is grey.")
    client.add("b", "The pump is blue.")
    compaction.tidy(table_of(client))
    table_of(client).delete("job_id = 'b'")
    return client.index_id()


def halve(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


@pytest.mark.parametrize(
    ("files", "damage"),
    [
        ("_versions/*.manifest", lambda path: path.write_bytes(b"")),
        ("_versions/*.manifest", Path.unlink),
        ("data/*", halve),
        ("data/*", lambda path: path.write_bytes(bytes(path.stat().st_size))),
        ("_indices/*/*", halve),
        ("_deletions/*", halve),
    ],
)
def test_index_torn_by_a_power_cut_gets_a_new_id_and_can_be_filled_again(tmp_path, files, damage):
    with knowledge(tmp_path) as client:
        first, other = with_every_kind_of_file(client), replace(client, tenant="other")
        others = other.add("c", "The pump is red.").index_id
    for unneeded in [
        *folder_of(client).glob("_versions/*.json"),
        *folder_of(client).rglob("*.txn"),
    ]:
        unneeded.write_bytes(b"")
    with knowledge(tmp_path) as client:
        assert client.index_id() == first and table_of(client).count_rows("job_id = 'a'") == 1
    for path in folder_of(client).glob(files):
        damage(path)
    with knowledge(tmp_path) as client:
        assert (second := client.index_id()) != first
        assert client.add("a", "The pump is grey.").index_id == second
        assert client.jobs("pump") == ["a"]
        other = replace(client, tenant="other")
        assert other.index_id() == others and other.jobs("pump") == ["c"]


@pytest.mark.parametrize("files", ["data/*", "_indices/*/*", "_deletions/*"])
@pytest.mark.parametrize("damage", [halve, Path.unlink])
def test_damage_that_a_search_meets_is_mended(client, files, damage):
    first = with_every_kind_of_file(client)
    for path in folder_of(client).glob(files):
        damage(path)
    failure = failure_of(lambda: client.find("pump"))
    assert failure.reason == Reason.STORE_UNAVAILABLE and "filled again" in failure.message
    assert client.add("a", "The pump is grey.").index_id == client.index_id() != first
    assert client.jobs("pump") == ["a"]


def test_no_file_of_a_write_in_hand_looks_torn(client):
    """Or a replica that starts would discard the index that another is writing to."""
    text = "\n".join(f"第{n}条 标的\n{'乙方供应冷却塔两台。' * 11}" for n in range(1, 301))
    durability = Durability(FolderStore(client.index), client.index)

    def write():
        for job in "abc":
            client.add(job, text)
        client.remove("a")
        compaction.tidy(table_of(client))

    with ThreadPoolExecutor(1) as pool:
        written = pool.submit(write)
        while not wait([written], timeout=0.001).done:
            assert not durability.is_torn(table_name(client.tenant))
        written.result()


def test_passing_failure_does_not_cost_the_index(client, monkeypatch):
    first = client.add("a", "The pump is grey.").index_id
    with monkeypatch.context() as patched:
        patched.setattr(search, "find", Mock(side_effect=OSError("Too many open files")))
        assert failure_of(lambda: client.find("pump")).reason == Reason.STORE_UNAVAILABLE
    assert client.index_id() == first and client.jobs("pump") == ["a"]


def test_write_and_removal_are_on_disk_before_they_are_answered(client, monkeypatch):
    synced, fsync = set(), os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: (fsync(file), synced.add(os.fstat(file).st_ino)))
    for change in (lambda: client.add("a", CONTRACT), lambda: client.remove("a")):
        change()
        files = [*folder_of(client).glob("data/*"), *folder_of(client).rglob("*.manifest")]
        assert {each.stat().st_ino for path in files for each in (path, path.parent)} <= synced


def test_index_filled_after_a_reset_owes_nothing_to_the_old_one(client):
    for colour in ("grey", "green"):
        client.reset()
        for number in range(3):
            client.add(f"{colour}{number}", f"Pump {number} is {colour}.")
            compaction.tidy(table_of(client))
            assert client.jobs(f"{colour} {number}")[0] == f"{colour}{number}"


def test_later_write_wins_though_its_clock_is_behind(client, monkeypatch):
    client.add("a", "The pump is grey.", revision=1)
    monkeypatch.setattr(writing, "time", SimpleNamespace(time_ns=lambda: 1))
    client.add("a", "The pump is green.", revision=2)
    assert [hit.revision for hit in client.find("pump").hits] == [2]
    assert table_of(client).count_rows() == 1


def test_writes_left_untidy_by_a_stop_are_tidied_once_they_are_searched(tmp_path):
    with knowledge(tmp_path) as client:
        client.add("a", "The pump is grey.")
    with knowledge(tmp_path, index_erase_seconds=0.05) as client:
        assert client.jobs("pump") == ["a"]
        eventually(lambda: table_of(client).index_stats("terms_idx").num_indexed_rows == 1)


def test_chunks_and_their_texts_need_no_index(client):
    client.store.put("jobs/j/analysis", analysis_of(CONTRACT * 2).SerializeToString())
    chunks = list(client.stub.ListChunks(pb.ListChunksRequest(analysis_key="jobs/j/analysis")))
    request = pb.PrepareTextsRequest(analysis_key="jobs/j/analysis", folder="jobs/j/index")
    prepared = client.stub.PrepareTexts(request)
    assert prepared == client.stub.PrepareTexts(request)
    assert prepared.texts_key.startswith("jobs/j/index/") and prepared.count == len(chunks) > 1
    texts = Texts.FromString(client.store.get(prepared.texts_key)).texts
    for text, chunk in zip(texts, chunks, strict=True):
        assert text.startswith("设备采购合同") and text.endswith(chunk.text)


def test_service_starts_without_loading_the_engine():
    code = (
        "import sys, pincite_knowledge.service; assert not {'lancedb', 'pyarrow'} & {*sys.modules}"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
