"""Writing to the index, keeping it tidy, and losing it."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import lancedb
import numpy as np
import pytest

from pincite.errors import Reason
from pincite.objects import FolderStore
from pincite.v1 import knowledge_pb2 as pb
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.search_pb2 import Filter
from pincite.v1.vectors_pb2 import Texts
from pincite_knowledge import upkeep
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
        path.write_bytes(b"words")
    for path in shelf.index.rglob("*"):
        os.utime(path, (0, 0))
    (in_hand := folder_of(shelf) / "data" / "new.lance").write_bytes(b"words")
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


def test_damaged_index_says_so_and_a_reset_mends_it(tmp_path):
    with knowledge(tmp_path) as shelf:
        shelf.add("a", "The pump is grey.")
    for manifest in folder_of(shelf).rglob("*.manifest"):
        manifest.write_bytes(b"")
    with knowledge(tmp_path) as shelf:
        failure = failure_of(lambda: shelf.find("pump"))
        assert failure.reason == Reason.STORE_UNAVAILABLE and "rebuild" in failure.message
        shelf.reset()
        shelf.add("a", "The pump is grey.")
        assert shelf.jobs("pump") == ["a"]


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
