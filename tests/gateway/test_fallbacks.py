import pytest

from pincite.errors import Reason
from pincite.v1 import document_pb2, job_pb2
from pincite.v1.job_pb2 import JOB_STATE_FAILED, JOB_STATE_PARTIAL, JOB_STATE_SUCCEEDED
from pincite_gateway.storage import tables
from tests.support.backings import eventually


def run(site, file):
    return site.admin.wait(site.admin.submit(file).id)


def story(site, job, stage, page=0):
    steps = site.admin.trace(job.id).steps
    return [f"{s.result} {s.fallback}".strip() for s in steps if (s.stage, s.page) == (stage, page)]


def test_broken_call_is_tried_again_a_bounded_number_of_times(site, document):
    site.services.fail("Analyze", Reason.UNAVAILABLE, times=5)
    job = run(site, document())
    assert (job.state, job.error.reason) == (JOB_STATE_FAILED, "UNAVAILABLE")
    assert story(site, job, job_pb2.STAGE_STRUCTURE) == ["UNAVAILABLE"] * 4
    assert site.admin.wait(site.admin.retry(job.id).id).state == JOB_STATE_SUCCEEDED
    assert len(site.services.made("Parse")) == 1


def test_fault_that_would_recur_is_not_tried_again(site, document):
    site.services.fail("Analyze", Reason.INTERNAL)
    assert run(site, document()).error.reason == "INTERNAL"
    assert len(site.services.made("Analyze")) == 1


def test_outage_is_waited_out_beyond_the_tries(open_site, document):
    site = open_site(connect_seconds=0.1)
    site.services.stop("parser")
    job = site.admin.submit(document())
    eventually(lambda: len(story(site, job, job_pb2.STAGE_TRIAGE)) > 4)
    site.services.start("parser")
    assert site.admin.wait(job.id).state == JOB_STATE_SUCCEEDED


def test_job_with_an_unread_part_is_partial(open_site, document):
    site = open_site()
    site.services.unread_parts = 2
    job = run(site, document())
    assert (job.state, job.unread_pages, job.digest.unread_parts) == (JOB_STATE_PARTIAL, [], 2)


def test_page_that_runs_late_is_given_up_and_the_others_are_read(open_site, document):
    site = open_site(ocr_page_seconds=1.5, ocr_parallel_pages=1)
    hang = site.services.hold("Recognize", page=2)
    job = run(site, document(scanned=4))
    assert (job.state, job.unread_pages) == (JOB_STATE_PARTIAL, [2])
    assert [c.degraded for c in site.services.made("Recognize") if c.page == 2] == [0, 0, 1]
    assert story(site, job, job_pb2.STAGE_OCR, 2)[-1] == "DEADLINE_EXCEEDED page_unread"
    hang.set()
    site.services.calls.clear()
    job = site.admin.wait(site.admin.retry(job.id).id)
    assert (job.state, job.unread_pages, job.revision) == (JOB_STATE_SUCCEEDED, [], 2)
    assert [call.page for call in site.services.made("Recognize")] == [2]


def test_ocr_that_fails_on_every_page_is_not_asked_for_them_all(open_site, document):
    site = open_site(ocr_parallel_pages=1)
    for page in range(2, 31):
        site.services.fail("Recognize", Reason.UNAVAILABLE, times=3, page=page)
    job = run(site, document(scanned=30))
    assert (job.state, job.unread_pages) == (JOB_STATE_PARTIAL, list(range(2, 31)))
    assert len(site.services.made("Recognize")) == 1 + 2 * 3


def test_with_ocr_and_inference_down_a_job_ends_on_the_text_it_has(open_site, document):
    site = open_site(connect_seconds=0.2)
    site.services.stop("ocr")
    site.services.stop("inference")
    job = run(site, document("contract", scanned=2))
    assert (job.state, job.unread_pages) == (JOB_STATE_PARTIAL, [1, 2])
    analysis = site.admin.analysis(job.id)
    assert analysis.document.text == "contract"
    assert "ocr service cannot be reached" in analysis.document.pages[0].unread_reason
    assert "inference service cannot be reached" in analysis.summary.fallback_reason


def test_same_bytes_reuse_parse_and_ocr_until_the_weights_change(site, document):
    file = document(scanned=2)
    first, second = run(site, file), run(site, file)
    assert not site.services.made("Parse", second) + site.services.made("Recognize", second)
    assert site.admin.analysis(second.id) == site.admin.analysis(first.id)
    site.services.engine = "better weights"
    third = run(site, file)
    assert (len(site.services.made("Parse")), len(site.services.made("Recognize", third))) == (1, 2)


def test_signed_file_is_parsed_afresh_since_its_verdicts_may_change(site, document):
    file = document("contract signed")
    run(site, file)
    site.admin.wait(site.admin.retry(run(site, file).id).id)
    assert len(site.services.made("Parse")) == 3


def test_backlog_degrades_ocr_and_the_pages_are_read_again_afterwards(open_site, document):
    workers = ("worker-triage", "worker-summary", "worker-bulk")
    site = open_site(workers, breaker_opens_over=3, breaker_closes_at=1)
    locked = site.admin.submit(document(pages=1, scanned=1, password="p"), None, "p")
    jobs = [site.admin.submit(document(pages=1, scanned=1)) for _ in range(4)]
    eventually(lambda: [q.name for q in site.admin.status().queues if q.degraded] == ["fast"])
    site.start("worker-fast")
    ended = site.admin.wait(jobs[0].id)
    eventually(lambda: site.admin.get(ended.id).revision == 2)
    sources = [site.admin.analysis(ended.id, n).document.pages[0].source for n in (1, 2)]
    assert sources == [document_pb2.PAGE_SOURCE_DEGRADED_OCR, document_pb2.PAGE_SOURCE_OCR]
    now = site.admin.get(ended.id)
    assert (now.state, now.end_time, now.degraded_pages) == (ended.state, ended.end_time, [])
    assert not site.services.made("Recognize", locked)[0].degraded


@pytest.mark.parametrize(("method", "page"), [("Recognize", 1), ("Summarize", 0)])
def test_failure_to_read_again_keeps_the_degraded_revision(site, document, method, page):
    site.services.fail("Recognize", Reason.UNAVAILABLE, times=2, page=1)
    site.services.hold("Summarize")
    job = site.admin.submit(document(scanned=1))
    eventually(lambda: site.services.made("Summarize"))
    reread = site.services.hold("GetEngine")
    site.services.hold("Summarize").set()
    site.admin.wait(job.id)
    site.services.fail(method, Reason.INTERNAL, page=page)
    reread.set()

    def put_off():
        row = site.database.row(tables.jobs.select())
        return row.rereads == 1 and row.reread_at

    eventually(put_off)
    job = site.admin.get(job.id)
    assert (job.state, job.revision, job.degraded_pages) == (JOB_STATE_SUCCEEDED, 1, [1])
