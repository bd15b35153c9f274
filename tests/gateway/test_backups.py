import os
import secrets
from concurrent.futures import ThreadPoolExecutor

from pincite.errors import Reason
from pincite.runtime.digests import CheckedStore, digest_key
from pincite.runtime.objects import FolderStore
from pincite.v1.gateway_pb2 import ROLE_REVIEW
from pincite.v1.job_pb2 import JOB_STATE_SUCCEEDED
from pincite_gateway.backups import back_up, restore
from pincite_gateway.storage import keys as api_keys
from pincite_gateway.storage.backends import scratch_folder
from tests.support.audits import faults_in, history
from tests.support.backings import eventually
from tests.support.failures import refusal

WEEK = 7 * 86_400


def test_round_trip_of_a_busy_site_into_an_empty_one(open_site, document, tmp_path):
    site, folder = open_site(), tmp_path / "backups"
    key = site.admin.create_key(ROLE_REVIEW, "firm").secret
    firm = site.client(key)
    done = firm.wait(firm.submit(document("contract 合同", scanned=2)).id)
    site.services.hold("Recognize", page=3)
    halfway = firm.submit(document(pages=99, scanned=30))
    eventually(lambda: firm.get(halfway.id).progress.pages_done == 29)
    heads = site.admin.audit_heads()
    files = [document("invoice") for _ in range(20)]
    with ThreadPoolExecutor(1) as pool:
        arriving = pool.map(firm.submit, files)
        assert site.run("backup", folder).returncode == 0
        list(arriving)

    empty = open_site()
    assert empty.run("restore", folder).returncode == 0
    restored = empty.client(key)
    assert restored.get(done.id) == done
    assert restored.analysis(done.id) == firm.analysis(done.id)
    assert restored.trace(done.id) == firm.trace(done.id)
    assert {restored.wait(job.id).state for job in restored.list_jobs()} == {JOB_STATE_SUCCEEDED}
    assert [call.page for call in empty.services.made("Recognize")] == [3]
    assert faults_in(empty.admin.verify_audit_log(heads)) == []
    assert [entry.action for entry in history(empty.admin)] == ["key_created"] * 2 + ["restored"]
    assert refusal(restore, empty.database, empty.store, folder).reason == Reason.WRONG_STATE


def test_backup_copies_only_new_objects_and_forgets_deleted_jobs_in_time(
    open_site, document, tmp_path
):
    site, folder = open_site(workers=()), tmp_path / "backups"
    old, kept = site.admin.submit(document()), site.admin.submit(document(), None, "a password")
    first = back_up(site.database, site.store, folder, WEEK)
    assert b"gAAAA" not in first.snapshot.read_bytes(), "a sealed password was saved"
    site.admin.delete(old.id)
    new = site.admin.submit(document())
    assert (first.objects, back_up(site.database, site.store, folder, WEEK).objects) == (2, 1)
    saved = folder / "objects" / "jobs"
    assert (saved / old.id / "source").exists()
    for each in saved.iterdir():
        os.utime(each, (0, 0))
    last = back_up(site.database, site.store, folder, keep_seconds=0.001)
    assert {each.name for each in (folder / "snapshots").iterdir()} == {
        last.snapshot.name,
        digest_key(last.snapshot.name),
    }
    assert {each.name for each in saved.iterdir()} == {kept.id, new.id}


def test_backup_takes_all_of_a_jobs_objects_but_its_scratch(open_site, document, tmp_path):
    site = open_site(workers=())
    job = site.admin.submit(document())
    for key in (f"jobs/{job.id}/new/kind", f"{scratch_folder(job.id)}/page", "jobs/orphan/source"):
        site.store.put(key, b"data")
    back_up(site.database, site.store, tmp_path / "backups", WEEK)
    saved = CheckedStore(FolderStore(tmp_path / "backups" / "objects")).keys("jobs")
    assert sorted(saved) == [f"jobs/{job.id}/new/kind", f"jobs/{job.id}/source"]


def test_job_deleted_during_a_backup_is_restored_as_deleted(open_site, document, tmp_path):
    site, folder = open_site(workers=()), tmp_path / "backups"
    job, listing = site.admin.submit(document()), site.store.keys

    def keys(prefix):
        if prefix == "jobs":
            site.admin.delete(job.id)
        return listing(prefix)

    site.store.keys = keys
    assert back_up(site.database, site.store, folder, WEEK).missing == []
    assert refusal(restore, site.database, site.store, folder).reason == Reason.WRONG_STATE
    empty = open_site(workers=())
    restore(empty.database, empty.store, folder)
    entries = history(empty.admin, job.id)
    assert [(e.action, e.HasField("content")) for e in entries] == [
        ("submitted", False),
        ("deleted", False),
    ]
    assert faults_in(empty.admin.verify_audit_log()) == []


def test_object_that_the_store_has_lost_is_named_and_the_rest_is_saved(
    open_site, document, tmp_path
):
    site = open_site(workers=())
    lost, _ = site.admin.submit(document()), site.admin.submit(document())
    site.store.delete_folder(f"jobs/{lost.id}")
    run = site.run("backup", tmp_path / "backups")
    assert (run.returncode, lost.id in run.stderr) == (1, True)
    assert "Objects copied: 1." in run.stdout


def test_cut_object_is_named_by_backup_and_doctor_and_is_not_copied(open_site, document, tmp_path):
    site, folder = open_site(workers=()), tmp_path / "backups"
    cut, lost, _ = (f"jobs/{site.admin.submit(document()).id}/source" for _ in range(3))
    site.store.unchecked.put(cut, site.store.get(cut)[:20])
    run = site.run("backup", folder)
    assert (run.returncode, f"{cut} is damaged" in " ".join(run.stderr.split())) == (1, True)
    assert "Objects copied: 2." in run.stdout and not (folder / "objects" / cut).exists()
    site.store.delete(lost)
    site.store.put("jobs/stray/source", b"data")
    run = site.run("doctor", "--deep")
    said = " ".join(run.stdout.split())
    assert f"FAULT objects {cut} is damaged" in said and f"FAULT objects {lost} is missing" in said
    assert "jobs/stray belongs to no job" in said and "ok record" in said


def test_damaged_snapshot_is_refused_and_an_early_one_revives_nothing(
    open_site, document, tmp_path
):
    site, folder = open_site(workers=()), tmp_path / "backups"
    deleted, kept = site.admin.submit(document()), site.admin.submit(document())
    early = site.admin.create_key(ROLE_REVIEW, "firm")
    first = back_up(site.database, site.store, folder, WEEK).snapshot
    late = site.admin.create_key(ROLE_REVIEW, "firm")
    site.admin.delete(deleted.id)
    for key in (early, late):
        site.admin.delete_key(key.id)
    last = back_up(site.database, site.store, folder, WEEK).snapshot

    empty, whole = open_site(workers=()), last.read_bytes()
    for data in (whole[:-1] + bytes([whole[-1] ^ 1]), whole[: len(whole) // 2], b""):
        last.write_bytes(data)
        assert refusal(restore, empty.database, empty.store, folder).reason == Reason.DATA_DAMAGED
        (last.parent / digest_key(last.name)).unlink(missing_ok=True)  # as 0.1.0 had none
    restore(empty.database, empty.store, first)
    assert [job.id for job in empty.admin.list_jobs()] == [kept.id]
    assert empty.object_keys() == [f"jobs/{kept.id}/source"]
    api_keys.add_operator(empty.database, late.secret)  # as a start with it in the settings does
    for key in (early, late):
        assert refusal(empty.client(key.secret).get, kept.id).reason == Reason.KEY_INVALID
    assert faults_in(empty.admin.verify_audit_log()) == []


def test_encrypted_backup_shows_no_text_and_needs_its_key(open_site, document, tmp_path):
    site, folder, key = open_site(workers=()), tmp_path / "backups", secrets.token_hex(32)
    file = document("confidential " * 100_000)
    job, cut = site.admin.submit(file), site.admin.submit(document())
    assert site.run("backup", folder, backup_key=key).returncode == 0
    saved = b"".join(each.read_bytes() for each in folder.rglob("*") if each.is_file())
    assert b"confidential" not in saved and b"SQLite" not in saved

    empty = open_site(workers=())
    for wrong in (None, "short", secrets.token_hex(32)):
        errors = (
            refusal(restore, empty.database, empty.store, folder, wrong),
            refusal(back_up, site.database, site.store, folder, WEEK, wrong),
        )
        assert {error.reason for error in errors} == {Reason.MISCONFIGURED}
    os.truncate(folder / f"objects/jobs/{cut.id}/source", 60)
    assert restore(empty.database, empty.store, folder, key).damaged == [f"jobs/{cut.id}/source"]
    assert empty.admin.original(job.id).data == file.read_bytes()
