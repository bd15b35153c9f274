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
from pincite_knowledge import search, upkeep, writing
from pincite_knowledge.durability import Durability
from pincite_knowledge.folders import ERASURES, SWEEPS, leave_note, table_name
from tests.support.backings import eventually
from tests.support.inference import CONTRACT, analysis_of
from tests.support.knowledge import knowledge, vectors_of
from tests.support.servers import failure_of


def folder_of(shelf):
    return shelf.index / shelf.folder


def files_with(shelf, word):
    return [p for p in shelf.index.rglob("*") if p.is_file() and word.encode() in p.read_bytes()]


def table_of(shelf):
    return lancedb.connect(shelf.index).open_table(table_name(shelf.tenant))


def test_indexing_again_replaces_a_jobs_entries(shelf):
    assert shelf.add("a", CONTRACT * 2, revision=1).chunks > 1
    shelf.add("a", "冷却塔改为三台。", revision=2)
    shelf.add("a", "冷却塔改为三台。", revision=2)
    [hit] = shelf.find("冷却塔 仲裁").hits
    assert (hit.revision, hit.evidence.quote, hit.duplicates) == (2, "冷却塔改为三台。", [])
    assert table_of(shelf).count_rows() == 1
    assert shelf.add("a", Analysis()).chunks == 0
    assert shelf.jobs("冷却塔") == []


def test_first_jobs_of_a_tenant_may_come_at_once(shelf):
    def add(number):
        return shelf.add(f"job{number}", f"Pump {number}.", vectors_of([1, number])).index_id

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(add, range(16))) == {shelf.index_id()}
    assert len(shelf.jobs("pumps", page_size=1000)) == 16


def test_many_small_writes_are_merged_and_indexed(shelf):
    for number in range(40):
        shelf.add(f"job{number}", f"Pump {number}.")
    eventually(lambda: table_of(shelf).stats()["fragment_stats"]["num_fragments"] < 20)
    eventually(lambda: table_of(shelf).index_stats("terms_idx").num_indexed_rows > 20)
    assert shelf.jobs("pump 7")[0] == "job7"


def test_large_table_gets_more_indexes_and_an_erasure_makes_each_anew(tmp_path, monkeypatch):
    monkeypatch.setattr(upkeep, "LARGE", 300)
    text = "\n".join(f"第{n}条 标的\n{'乙方供应冷却塔两台。' * 11}" for n in range(1, 301))
    rows = np.random.default_rng(0).normal(size=(300, 64))

    def indexes():
        return {index.index_uuid for index in table_of(shelf).list_indices()}

    with knowledge(tmp_path, index_erase_seconds=0.2) as shelf:
        shelf.add("unembedded", "The pump is grey.")
        shelf.add("long", text, vectors_of(*rows))
        eventually(lambda: len(indexes()) == 5)
        first = indexes()
        shelf.remove("unembedded")
        eventually(lambda: not list((shelf.index / ERASURES).iterdir()))
        assert len(indexes() - first) == 5
        found = shelf.find("chiller", query_vector=vectors_of(rows[41]), collection="default")
        assert found.hits[0].heading_path == ["第42条 标的"]
        shelf.remove("long")
        eventually(lambda: not list((shelf.index / ERASURES).iterdir()))
        assert len(indexes()) == 1 and shelf.jobs("冷却塔") == []


def test_removed_job_is_gone_at_once_and_erased_even_after_a_restart(tmp_path):
    with knowledge(tmp_path, index_erase_seconds=0.05) as shelf:
        shelf.add("kept", "The pump is grey.")
        shelf.add("gone", "The pump is qzxwvkjqzxwvkj.")
        eventually(lambda: table_of(shelf).index_stats("terms_idx").num_indexed_rows == 2)
    assert files_with(shelf, "qzxwvkjqzxwvkj")
    word_indexes = list(folder_of(shelf).glob("_indices/*/*"))  # which are compressed
    with knowledge(tmp_path, index_erase_seconds=3600) as shelf:
        shelf.remove("gone", "never there")
        assert shelf.jobs("pump") == shelf.jobs(filter=Filter(job_ids=["kept", "gone"])) == ["kept"]
    with knowledge(tmp_path) as shelf:
        eventually(lambda: not list((shelf.index / ERASURES).iterdir()))
        assert files_with(shelf, "qzxwvkjqzxwvkj") == []
        assert word_indexes and not any(path.exists() for path in word_indexes)
        assert shelf.jobs("pump") == ["kept"]


def test_what_a_failed_write_left_is_swept_and_a_write_in_hand_is_not(tmp_path):
    with knowledge(tmp_path) as shelf:
        shelf.add("kept", "The pump is grey.")
        leave_note(FolderStore(shelf.index), SWEEPS, table_name(shelf.tenant))
    left = [folder_of(shelf) / name for name in ("data/left.lance", f"_indices/{uuid4()}/left")]
    for path in left:
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(b"words LANC")
    for path in shelf.index.rglob("*"):
        os.utime(path, (0, 0))
    (in_hand := folder_of(shelf) / "data" / "new.lance").write_bytes(b"words LANC")
    with knowledge(tmp_path) as shelf:
        eventually(lambda: not list((shelf.index / SWEEPS).iterdir()))
        assert in_hand.exists() and not any(path.exists() for path in left)
        assert shelf.jobs("pump") == ["kept"]


@pytest.mark.parametrize("lose", [lambda s: s.reset(), lambda s: shutil.rmtree(folder_of(s))])
def test_lost_index_has_a_new_id_and_can_be_filled_again(shelf, lose):
    first = shelf.add("old", "The pump is grey.").index_id
    assert shelf.jobs("pump") == ["old"] and shelf.index_id() == first
    lose(shelf)
    assert shelf.index_id() != first and shelf.jobs("pump") == []
    assert shelf.add("new", "The pump is green.").index_id == shelf.index_id()
    assert shelf.jobs("pump") == ["new"]


def with_every_kind_of_file(shelf):
    """Returns the index's id."""
    shelf.add("a", "The pump is grey.")
    shelf.add("b", "The pump is blue.")
    upkeep.tidy(table_of(shelf))
    table_of(shelf).delete("job_id = 'b'")
    return shelf.index_id()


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
    with knowledge(tmp_path) as shelf:
        first, other = with_every_kind_of_file(shelf), replace(shelf, tenant="other")
        others = other.add("c", "The pump is red.").index_id
    for unneeded in [*folder_of(shelf).glob("_versions/*.json"), *folder_of(shelf).rglob("*.txn")]:
        unneeded.write_bytes(b"")
    with knowledge(tmp_path) as shelf:
        assert shelf.index_id() == first and table_of(shelf).count_rows("job_id = 'a'") == 1
    for path in folder_of(shelf).glob(files):
        damage(path)
    with knowledge(tmp_path) as shelf:
        assert (second := shelf.index_id()) != first
        assert shelf.add("a", "The pump is grey.").index_id == second
        assert shelf.jobs("pump") == ["a"]
        other = replace(shelf, tenant="other")
        assert other.index_id() == others and other.jobs("pump") == ["c"]


@pytest.mark.parametrize("files", ["data/*", "_indices/*/*", "_deletions/*"])
@pytest.mark.parametrize("damage", [halve, Path.unlink])
def test_damage_that_a_search_meets_is_mended(shelf, files, damage):
    first = with_every_kind_of_file(shelf)
    for path in folder_of(shelf).glob(files):
        damage(path)
    failure = failure_of(lambda: shelf.find("pump"))
    assert failure.reason == Reason.STORE_UNAVAILABLE and "filled again" in failure.message
    assert shelf.add("a", "The pump is grey.").index_id == shelf.index_id() != first
    assert shelf.jobs("pump") == ["a"]


def test_no_file_of_a_write_in_hand_looks_torn(shelf):
    """Or a replica that starts would discard the index that another is writing to."""
    text = "\n".join(f"第{n}条 标的\n{'乙方供应冷却塔两台。' * 11}" for n in range(1, 301))
    durability = Durability(FolderStore(shelf.index), shelf.index)

    def write():
        for job in "abc":
            shelf.add(job, text)
        shelf.remove("a")
        upkeep.tidy(table_of(shelf))

    with ThreadPoolExecutor(1) as pool:
        written = pool.submit(write)
        while not wait([written], timeout=0.001).done:
            assert not durability.is_torn(table_name(shelf.tenant))
        written.result()


def test_passing_failure_does_not_cost_the_index(shelf, monkeypatch):
    first = shelf.add("a", "The pump is grey.").index_id
    with monkeypatch.context() as patched:
        patched.setattr(search, "find", Mock(side_effect=OSError("Too many open files")))
        assert failure_of(lambda: shelf.find("pump")).reason == Reason.STORE_UNAVAILABLE
    assert shelf.index_id() == first and shelf.jobs("pump") == ["a"]


def test_write_and_removal_are_on_disk_before_they_are_answered(shelf, monkeypatch):
    synced, fsync = set(), os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: (fsync(file), synced.add(os.fstat(file).st_ino)))
    for change in (lambda: shelf.add("a", CONTRACT), lambda: shelf.remove("a")):
        change()
        files = [*folder_of(shelf).glob("data/*"), *folder_of(shelf).rglob("*.manifest")]
        assert {each.stat().st_ino for path in files for each in (path, path.parent)} <= synced


def test_index_filled_after_a_reset_owes_nothing_to_the_old_one(shelf):
    for colour in ("grey", "green"):
        shelf.reset()
        for number in range(3):
            shelf.add(f"{colour}{number}", f"Pump {number} is {colour}.")
            upkeep.tidy(table_of(shelf))
            assert shelf.jobs(f"{colour} {number}")[0] == f"{colour}{number}"


def test_later_write_wins_though_its_clock_is_behind(shelf, monkeypatch):
    shelf.add("a", "The pump is grey.", revision=1)
    monkeypatch.setattr(writing, "time", SimpleNamespace(time_ns=lambda: 1))
    shelf.add("a", "The pump is green.", revision=2)
    assert [hit.revision for hit in shelf.find("pump").hits] == [2]
    assert table_of(shelf).count_rows() == 1


def test_writes_left_untidy_by_a_stop_are_tidied_once_they_are_searched(tmp_path):
    with knowledge(tmp_path) as shelf:
        shelf.add("a", "The pump is grey.")
    with knowledge(tmp_path, index_erase_seconds=0.05) as shelf:
        assert shelf.jobs("pump") == ["a"]
        eventually(lambda: table_of(shelf).index_stats("terms_idx").num_indexed_rows == 1)


def test_chunks_and_their_texts_need_no_index(shelf):
    shelf.store.put("jobs/j/analysis", analysis_of(CONTRACT * 2).SerializeToString())
    chunks = list(shelf.stub.ListChunks(pb.ListChunksRequest(analysis_key="jobs/j/analysis")))
    request = pb.PrepareTextsRequest(analysis_key="jobs/j/analysis", folder="jobs/j/index")
    prepared = shelf.stub.PrepareTexts(request)
    assert prepared == shelf.stub.PrepareTexts(request)
    assert prepared.texts_key.startswith("jobs/j/index/") and prepared.count == len(chunks) > 1
    texts = Texts.FromString(shelf.store.get(prepared.texts_key)).texts
    for text, chunk in zip(texts, chunks, strict=True):
        assert text.startswith("设备采购合同") and text.endswith(chunk.text)


def test_service_starts_without_loading_the_engine():
    code = (
        "import sys, pincite_knowledge.service; assert not {'lancedb', 'pyarrow'} & {*sys.modules}"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
