"""Files of several documents, through a real gateway, workers, parser and structurer."""

import io
import time

import openpyxl
import pymupdf
import pytest

from pincite.errors import Reason
from pincite.reports import ReportFormat
from pincite.v1 import job_pb2
from pincite.v1.analysis_pb2 import OUTCOME_REVIEW, ReviewOptions
from pincite.v1.gateway_pb2 import ROLE_SUBMIT
from pincite.v1.job_pb2 import JOB_STATE_CANCELLED, JOB_STATE_SUCCEEDED, Filing
from pincite_gateway.backups import back_up, restore
from pincite_gateway.jobs import housekeeping_queries, leases, members
from pincite_gateway.jobs import repository as jobs
from pincite_gateway.storage import tables
from pincite_gateway.storage.queues import JobQueue
from tests.structurer.forms.test_separation import FIRST, SALE, SECOND, form
from tests.support.audits import faults_in, history
from tests.support.backings import eventually
from tests.support.bundles import locked_zip, mailed, outlook_message, zipped
from tests.support.failures import refusal
from tests.support.forms import fields, printed, raised
from tests.support.sites import Site

REVIEW = ReviewOptions(outcome=OUTCOME_REVIEW)
CONTRACT = SALE.encode()
INVOICES = printed(form("INVOICE", *FIRST), form("INVOICE", *SECOND)).tobytes()


@pytest.fixture(scope="module")
def real(backing):
    with Site(backing, indexing=False, max_members=4, max_unpacked_bytes=5_000_000) as site:
        site.start("parser", "structurer", "inference")
        site.start_gateways()
        site.start("worker-triage", "worker-fast")
        site.admin = site.client()
        yield site


@pytest.fixture
def send(real, tmp_path):
    def send(name, data, options=REVIEW, client=None, **more):
        (tmp_path / name).write_bytes(data)
        client = client or real.admin
        return list(client.wait_all(client.submit(tmp_path / name, options, **more).id))

    return send


def names(found):
    return [job.file_name for job in found]


def test_each_document_of_a_zip_has_a_job_with_the_parents_owner_options_and_filing(real, send):
    key = real.admin.create_key(ROLE_SUBMIT, "firm").secret
    files = {"合同/采购合同.txt": CONTRACT, "发票.pdf": INVOICES, "__MACOSX/._发票.pdf": b"\0"}
    options, filing = ReviewOptions(side="b"), Filing(collection="m", batch="7", title="All")
    firm = real.client(key)
    found = send("a.zip", zipped(files, "gbk"), options, firm, filing=filing, urgent=True)
    root, contract, first, second = found
    assert names(found) == [
        "a.zip",
        "a.zip/合同/采购合同.txt",
        "a.zip/发票.pdf",
        "a.zip/发票 #2.pdf",
    ]
    assert [job.parent_id for job in found] == ["", root.id, root.id, first.id]
    assert {(job.state, job.urgent, job.options.side) for job in found} == {
        (JOB_STATE_SUCCEEDED, True, "b")
    }
    assert second.filing == Filing(collection="m", batch="7")
    assert [job.digest.type for job in found] == ["other", "contract", "invoice", "invoice"]
    assert firm.original(contract.id).data == CONTRACT
    assert refusal(real.admin.get, second.id).reason == Reason.NOT_FOUND
    assert list(real.admin.list_jobs(parent_id=root.id)) == []
    sheet = openpyxl.load_workbook(io.BytesIO(firm.register([root.id]).data)).active
    assert [row[1] for row in sheet.iter_rows(min_row=2, values_only=True)] == names(found)


def test_invoices_of_one_pdf_keep_their_own_facts_and_pages_and_can_be_replayed(real, send):
    found = send("two.pdf", INVOICES)
    first, second = (real.admin.analysis(job.id) for job in found)
    assert [fields(each)["total_amount"] for each in (first, second)] == ["300.00", "950.00"]
    assert (raised(first), raised(second)) == ([], [])
    assert {box.page for f in second.fields for quote in f.evidence for box in quote.boxes} == {2}
    assert [job.route.page_count for job in found[1:]] == [1]
    assert all(real.admin.replay(job.id).identical for job in found)
    entry = history(real.admin, found[1].id)[0]
    assert (entry.action, entry.facts["parent"]) == ("submitted", found[0].id)
    assert faults_in(real.admin.verify_audit_log()) == []
    [whole] = send("two.pdf", INVOICES, ReviewOptions(outcome=OUTCOME_REVIEW, as_one=True))
    assert raised(real.admin.analysis(whole.id)) == ["further_documents"]


def test_mails_are_covering_notes_and_their_attachments_are_reviewed(real, send):
    logo = pymupdf.Pixmap(pymupdf.csGRAY, (0, 0, 8, 8)).tobytes()
    inner = outlook_message("采购合同", "请审阅。", {"合同.txt": CONTRACT, "image1.png": logo})
    hint = ReviewOptions(outcome=OUTCOME_REVIEW, type_hint="contract")
    found = send("a.eml", mailed("Please review the contract.", {"b.msg": inner}), hint)
    assert names(found) == ["a.eml", "a.eml/b.msg", "a.eml/b.msg/合同.txt"]
    outer, message, contract = (real.admin.analysis(job.id) for job in found)
    assert outer.document.text.endswith("Please review the contract.\n")
    assert (outer.type, raised(outer)) == ("other", [])
    assert message.document.text.strip() == "Subject: 采购合同\n请审阅。"
    assert fields(contract)["total_amount"] == "9000.00"


def test_redline_shows_the_other_side_no_other_contract(real, send):
    texts = SALE, SALE.replace("A-01", "A-02").replace("9,000元", "9,000元（大写：捌仟元整）")
    rows = [[f"{130 + 20 * n} | 40 {x}" for n, x in enumerate(t.splitlines())] for t in texts]
    pdf = printed(*map("\n".join, rows)).tobytes()
    _, second = send("a.pdf", pdf, ReviewOptions(outcome=OUTCOME_REVIEW, side="a"))
    with pymupdf.open(stream=real.admin.report(second.id, ReportFormat.REDLINE).data) as marked:
        assert ["A-02" in page.get_text() for page in marked] == [True]
        assert marked[0].first_annot


def test_pdf_names_its_attachment_and_still_succeeds(real, send):
    pdf = printed(form("INVOICE", *FIRST))
    pdf.embfile_add("annex.txt", CONTRACT)
    parent, annex = send("a.pdf", pdf.tobytes())
    assert (parent.state, annex.digest.type) == (JOB_STATE_SUCCEEDED, "contract")
    [finding] = real.admin.analysis(parent.id).findings
    assert (finding.rule, "annex.txt" in finding.message) == ("page_unread", True)


def nested(depth):
    return zipped({"z.zip": nested(depth - 1)} if depth else {"deep.txt": CONTRACT})


@pytest.mark.parametrize(
    ("files", "taken", "cause"),
    [
        ({f"{n}.txt": b"Note" for n in range(5)}, 4, "PINCITE_MAX_MEMBERS"),
        ({"bomb.txt": bytes(6_000_000), "a.txt": b"Note"}, 1, "PINCITE_MAX_UNPACKED_BYTES"),
        ({"z.zip": nested(6)}, 0, "Save it from the file"),
        ({"empty.txt": b"", "a.txt": b"Note"}, 1, "It is empty"),
    ],
)
def test_member_that_is_not_taken_out_is_named(real, send, files, taken, cause):
    root, *found = send("a.zip", zipped(files))
    [part] = real.admin.analysis(root.id).document.unread_parts
    assert (root.state, len(found), cause in part.reason) == (
        job_pb2.JOB_STATE_PARTIAL,
        taken,
        True,
    )


def test_password_opens_the_zip_and_its_members_and_is_then_erased(real, send):
    pdf = pymupdf.open(stream=INVOICES).tobytes(
        encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="pw"
    )
    [locked] = send("a.zip", locked_zip("a.pdf", pdf, "pw"))
    assert locked.error.reason == Reason.PASSWORD_REQUIRED
    found = list(real.admin.wait_all(real.admin.retry(locked.id, "pw").id))
    assert [job.state for job in found] == [JOB_STATE_SUCCEEDED] * 3
    assert not real.database.rows(tables.jobs.select().where(tables.jobs.c.password.is_not(None)))

    root, member = send("b.zip", zipped({"a.pdf": pdf}))
    assert (root.state, member.error.reason) == (JOB_STATE_SUCCEEDED, Reason.PASSWORD_REQUIRED)
    found = list(real.admin.wait_all(real.admin.retry(root.id, "pw").id))
    assert [job.state for job in found] == [JOB_STATE_SUCCEEDED] * 3


def test_retry_makes_no_member_twice_and_deletion_takes_them_all(real, send):
    root, note, first, second = send("a.zip", zipped({"a.txt": b"Note", "b.pdf": INVOICES}))
    real.admin.delete(note.id)
    for job in (root, first):
        real.admin.wait(real.admin.retry(job.id).id)
    again = list(real.admin.wait_all(root.id))
    assert [(j.id, j.revision) for j in again] == [(root.id, 2), (first.id, 2), (second.id, 1)]
    assert [page.number for page in real.admin.analysis(first.id).document.pages] == [1]
    real.admin.delete(root.id)
    for job in again:
        assert refusal(real.admin.get, job.id).reason == Reason.NOT_FOUND
        assert not [key for key in real.object_keys() if job.id in key]
        assert not any(entry.HasField("content") for entry in history(real.admin, job.id))


def test_members_take_their_parents_bulk_lane_and_stop_with_it(real, tmp_path):
    (path := tmp_path / "a.zip").write_bytes(zipped({"a.txt": b"One", "b.txt": b"Two"}))
    root = real.admin.submit(path, REVIEW, bulk=True)
    eventually(lambda: real.admin.get(root.id).route.lane == job_pb2.LANE_BULK)
    lease = leases.claim(real.database, JobQueue.BULK, 60)
    file = members.Member("1", "a.zip/a.txt", f"jobs/{root.id}/source", 1, "", time.time(), True)
    assert (lease.add_members([file]), lease.add_members([file])) == (1, 0)
    lease.release()  # as when its worker dies
    lease = leases.claim(real.database, JobQueue.BULK, 60)
    assert lease.add_members([file]) == 0
    [member] = real.admin.list_jobs(parent_id=root.id)
    eventually(lambda: real.admin.get(member.id).route.lane == job_pb2.LANE_BULK)
    real.admin.cancel(root.id)
    assert [job.state for job in real.admin.wait_all(root.id)] == [JOB_STATE_CANCELLED] * 2
    with pytest.raises(leases.LeaseLost):
        lease.add_members([members.Member(**vars(file) | {"position": "2"})])


def test_members_are_restored_from_a_backup_and_expire_with_their_file(
    real, send, backing, tmp_path
):
    # In a tenant of its own, since other tests' invoices would repeat these and change the digests.
    key = real.admin.create_key(ROLE_SUBMIT, "restored").secret
    root, first, second = send("a.zip", zipped({"b.pdf": INVOICES}), client=real.client(key))
    assert back_up(real.database, real.store, tmp_path / "backups", 60).missing == []
    with Site(backing, indexing=False) as empty:
        assert restore(empty.database, empty.store, tmp_path / "backups").missing == []
        empty.start_gateways()
        assert list(empty.client(key).wait_all(root.id)) == [root, first, second]
        assert empty.client(key).original(second.id).data == INVOICES

        def expire(moment):
            return jobs.delete(empty.database, housekeeping_queries.ended_before(moment))

        last = max(job.end_time.ToNanoseconds() for job in (root, first, second)) / 1e9
        assert not {root.id, first.id, second.id} & {*expire(last - 0.001)}
        assert {root.id, first.id, second.id} <= {*expire(last + 0.001)}


def test_commands_give_a_result_for_each_document(real, tmp_path):
    (path := tmp_path / "a.zip").write_bytes(
        zipped({"b.pdf": INVOICES, "c.exe": b"MZ" + bytes(99)})
    )
    (twin := tmp_path / "a.zip_b.pdf").write_bytes(CONTRACT)
    run = real.run("analyze", path, twin, "--format", "json", "--out", out := tmp_path / "out")
    assert (run.returncode, "a.zip/c.exe" in run.stderr) == (1, True)
    expected = ["_a.zip_b.pdf", "a.zip", "a.zip_b #2.pdf", "a.zip_b.pdf", "a.zip_c.exe"]
    assert sorted(file.stem for file in out.iterdir()) == expected
    assert "采购合同" in (out / "a.zip_b.pdf.json").read_text()
    waited = real.run("jobs", "wait", real.admin.submit(path, REVIEW).id)
    assert (waited.returncode, len(waited.stdout.splitlines())) == (1, 4)
