import io
import stat

import pytest

from pincite.errors import Reason
from pincite.runtime.objects import FolderStore, open_store
from pincite.runtime.settings import StoreSettings
from tests.support.failures import refusal


def test_failed_write_leaves_neither_object_nor_draft(tmp_path):
    class Failing(io.RawIOBase):
        def read(self, size):
            raise OSError(28, "No space left on device")

    store = FolderStore(tmp_path)
    assert refusal(store.put, "jobs/a/source", Failing()).reason == Reason.DISK_FULL
    assert refusal(store.get, "jobs/a/source").reason == Reason.NOT_FOUND
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


@pytest.mark.parametrize("key", ["../beside", "/absolute", "jobs//a", ""])
def test_key_cannot_lead_out_of_the_folder(tmp_path, key):
    store = FolderStore(tmp_path / "objects")
    assert refusal(store.put, key, b"x").reason == Reason.INVALID_REQUEST
    assert refusal(store.delete_folder, key).reason == Reason.INVALID_REQUEST


def test_folder_and_objects_are_private(tmp_path):
    store = FolderStore(tmp_path / "objects")
    store.put("jobs/a/source", b"x")
    paths = (tmp_path / "objects", store.as_file("jobs/a/source", tmp_path / "spare"))
    assert [stat.S_IMODE(path.stat().st_mode) for path in paths] == [0o700, 0o600]


def test_bucket_without_credentials_is_refused_before_anything_is_asked():
    assert refusal(open_store, StoreSettings(objects="s3://b")).reason == Reason.MISCONFIGURED
