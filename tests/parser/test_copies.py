import asyncio

import pytest

from pincite.errors import PinciteError
from pincite.runtime.objects import FolderStore
from pincite_parser import copies
from pincite_parser.copies import Copies


class FarStore(FolderStore):
    """Hands out copies, as a bucket does."""

    fetches = 0

    def as_file(self, key, spare):
        self.fetches += 1
        spare.write_bytes(self.get(key))
        return spare


@pytest.fixture
def store(tmp_path):
    store = FarStore(tmp_path / "objects")
    store.put("scan", b"pages")
    return store


async def read(local, key="scan"):
    async with local.file_of(key) as path:
        return path, path.read_bytes()


def test_object_is_fetched_once_for_all_its_pages_and_then_let_go(store, tmp_path, monkeypatch):
    async def run():
        local = Copies(store, tmp_path)
        results = [*await asyncio.gather(read(local), read(local)), await read(local)]
        assert ({data for _, data in results}, store.fetches) == ({b"pages"}, 1)
        monkeypatch.setattr(copies, "KEEP_SECONDS", -1)
        async with local.file_of("scan") as path:
            local.remove_stale()
            assert path.exists()
        assert not path.exists()

    asyncio.run(run())


def test_failed_fetch_is_tried_again(store, tmp_path):
    async def run():
        local = Copies(store, tmp_path)
        with pytest.raises(PinciteError):
            await read(local, "late")
        store.put("late", b"here now")
        assert (await read(local, "late"))[1] == b"here now"

    asyncio.run(run())


def test_file_of_a_local_store_is_never_removed(tmp_path, monkeypatch):
    store = FolderStore(tmp_path / "objects")
    store.put("scan", b"pages")
    monkeypatch.setattr(copies, "KEEP_SECONDS", -1)
    asyncio.run(read(Copies(store, tmp_path)))
    assert store.get("scan") == b"pages"
