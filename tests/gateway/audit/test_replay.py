"""Replays, with the real parser and structurer."""

import hashlib
from pathlib import Path

import pymupdf
import pytest

from pincite.errors import Reason
from pincite.v1.analysis_pb2 import Analysis, Field, Finding
from pincite_gateway.audit.contrast import contrast
from pincite_gateway.backups import back_up, restore
from pincite_gateway.jobs import repository as jobs
from tests.support.audits import history
from tests.support.backings import eventually
from tests.support.failures import refusal

EXAMPLES = Path(__file__).parents[3] / "examples"
LEASE = "房屋租赁合同\n甲方：青禾置业有限公司\n乙方：远帆贸易有限公司\n第一条 房屋\n车位数量：12\n"
PACK = """
fields:
  parking: {label: Parking, types: [contract], after: [车位数量], value: number}
"""


@pytest.fixture
def open_real(open_site):
    def open_real(*real, **settings):
        site = open_site(**settings)
        for name in ("parser", "structurer", *real):
            site.services.stop(name)
            site.start(name)
        return site

    return open_real


def reasons(remarks):
    return [remark.reason for remark in remarks]


def test_replay_uses_the_recorded_packs_after_a_change_and_after_a_restore(open_real, tmp_path):
    packs, lease = tmp_path / "packs", tmp_path / "lease.txt"
    packs.mkdir()
    (packs / "firm.yaml").write_text(PACK)
    lease.write_text(LEASE)
    site = open_real("inference", packs=packs, packs_poll_seconds=0.05)
    job = site.admin.wait(site.admin.submit(lease).id)
    first = site.admin.packs()
    own = [(file.name, file.sha256) for file in first.files if not file.builtin]
    assert own == [("firm.yaml", hashlib.sha256(PACK.encode()).hexdigest())]
    assert "parking" in [field.name for field in site.admin.analysis(job.id).fields]

    (packs / "firm.yaml").write_text("fields: [")
    assert "firm.yaml" in eventually(lambda: site.admin.packs().reload_error)
    (packs / "firm.yaml").unlink()
    eventually(lambda: site.admin.packs().sha256 != first.sha256)
    site.admin.retry(job.id)
    job = site.admin.wait(job.id)
    assert "parking" not in [field.name for field in site.admin.analysis(job.id).fields]
    objects = set(site.object_keys())
    old, new = site.admin.replay(job.id, revision=1), site.admin.replay(job.id)
    assert [(each.identical, each.caveats) for each in (old, new)] == [(True, [])] * 2
    assert old.packs_sha256 == first.sha256 != new.packs_sha256
    assert (site.admin.get(job.id), set(site.object_keys())) == (job, objects)
    assert history(site.admin, job.id)[-1].facts["result"] == "identical"
    assert refusal(site.admin.replay, job.id, 3).reason == Reason.NOT_FOUND

    back_up(site.database, site.store, tmp_path / "backups", 60)
    site.close()
    elsewhere = open_real("inference", workers=())
    restore(elsewhere.database, elsewhere.store, tmp_path / "backups")
    assert elsewhere.admin.replay(job.id, revision=1) == old
    run = elsewhere.run("audit", "replay", job.id)
    assert (run.returncode, "identical" in run.stdout) == (0, True)


def test_replay_shows_what_was_altered_and_says_what_it_could_not_repeat(open_real, tmp_path):
    site = open_real()
    password, file = "口令", tmp_path / "locked.pdf"
    with pymupdf.open(EXAMPLES / "purchase_contract_zh.pdf") as pdf:
        pdf.save(file, encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw=password)
    locked = site.admin.wait(site.admin.submit(file, None, password).id)
    without, given = site.admin.replay(locked.id), site.admin.replay(locked.id, password=password)
    assert (without.identical, reasons(without.caveats)) == (True, ["PASSWORD_REQUIRED"])
    assert (given.identical, reasons(given.caveats)) == (True, [])
    assert refusal(site.admin.replay, locked.id, 0, "wrong").reason == Reason.PASSWORD_REQUIRED

    key = jobs.revision(site.database, locked.id, 1).key
    forged = Analysis.FromString(site.store.get(key))
    true_type, forged.type = forged.type, forged.type + "s"
    forged.provenance.engine_version = "0.0.1"
    site.store.put(key, forged.SerializeToString())
    replay = site.admin.replay(locked.id, password=password)
    assert (reasons(replay.faults), reasons(replay.caveats)) == (
        ["ANALYSIS_ALTERED"],
        ["ENGINE_VERSION"],
    )
    run = site.run("audit", "replay", locked.id)
    assert (run.returncode, f"type: {true_type}[-s-]" in run.stdout) == (1, True)
    site.store.put(f"jobs/{locked.id}/source", b"another file")
    assert "SOURCE_ALTERED" in reasons(site.admin.replay(locked.id).faults)


def test_scans_are_replayed_as_they_were_read(open_site, document):
    site = open_site()
    site.services.fail("Recognize", Reason.UNAVAILABLE, times=2, page=1)
    site.services.fail("Recognize", Reason.LIMIT_EXCEEDED, page=2)
    job = site.admin.wait(site.admin.submit(document(scanned=3)).id)
    site.services.engine, seen = "second weights", []
    replay = site.admin.replay(job.id, 1, on_progress=seen.append)
    assert replay.differences == []
    assert {"OCR_ENGINE", "DEGRADED_OCR", "UNREAD_PAGES"} <= set(reasons(replay.caveats))
    assert 2 in [progress.pages_total for progress in seen]


def test_contrast_names_each_place_and_puts_shifted_offsets_last():
    def analysis(text, amount, *rules):
        start = text.index("元")
        field = Field(name="total", value=amount, evidence=[{"start": start}], confidence=0.9)
        findings = [Finding(rule=rule) for rule in rules]
        return Analysis(document={"text": text}, fields=[field], findings=findings)

    first = analysis("合同\n价款100元\n完", "100.00", "a", "b", "c")
    second = analysis("合同\n价款1000元\n完", "1000.00", "b", "c")
    second.fields[0].confidence += 1e-5
    differences, count = contrast(first, second)
    names = [
        "document.text, line 2",
        "fields[0].value",
        "findings[0]",
        "fields[0].evidence[0].start",
    ]
    assert ([each.name for each in differences], count) == (names, 4)
    assert [(e.removed, e.added) for e in differences[2].edits] == [('rule: "a"', "")]
    assert contrast(first, first) == ([], 0)
    many = Analysis(findings=[Finding(message="字" * 9000 + str(n)) for n in range(500)])
    differences, count = contrast(Analysis(), many)
    assert (len(differences), count) == (200, 500)
    assert sum(each.ByteSize() for each in differences) < 1_000_000
