"""Deletes a job on a file system that is really full: a small tmpfs, in a namespace of its own."""

import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from pincite.errors import Reason
from pincite_gateway.jobs import repository
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.migrate import migrate
from pincite_gateway.storage.tables import jobs
from tests.support.failures import refusal


def test_job_is_deleted_on_a_full_disk(tmp_path):
    if not shutil.which("unshare") or subprocess.run(["unshare", "-rm", "true"]).returncode:
        pytest.skip("It needs user namespaces.")
    script = 'mount -t tmpfs -o size=24m tmpfs "$1" && exec "$0" -m "$2" "$1"'
    command = ["sh", "-c", script, sys.executable, tmp_path, "tests.gateway.test_full_disk"]
    subprocess.run(["unshare", "-rm", *command], check=True)


def fill(file):
    with suppress(OSError), file.open("ab", buffering=0) as filler:
        while True:
            filler.write(bytes(1 << 16))


def delete_on_a_full_disk(folder):
    database = Database(f"sqlite:///{folder}/record.sqlite")
    migrate(database)
    words = dict.fromkeys(("tenant", "key_id", "file_name", "sha256", "traceparent", "flow"), "a")
    numbers = dict.fromkeys(("size_bytes", "created_at", "turn", "queued_at", "urgent"), 0)
    for job_id in "ab":
        job = jobs.insert().values(id=job_id, options=b"", state="failed", **words, **numbers)
        database.change(job)
    database.scrub()
    database.keep_reserve()
    fill(folder / "filler")
    assert repository.delete(database, jobs.c.id == "a") == ["a"]
    fill(folder / "filler")
    error = refusal(repository.delete, database, jobs.c.id == "b")
    assert (error.reason, "delete old jobs" in error.message) == (Reason.DISK_FULL, False)


if __name__ == "__main__":
    delete_on_a_full_disk(Path(sys.argv[1]))
