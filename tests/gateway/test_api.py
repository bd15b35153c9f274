import hashlib
import time
from concurrent.futures import ThreadPoolExecutor

import grpc

from pincite.errors import Reason
from pincite.v1 import gateway_pb2 as api
from pincite.v1 import job_pb2
from pincite.v1.analysis_pb2 import OUTCOME_REVIEW, ReviewOptions
from pincite.v1.gateway_pb2_grpc import GatewayServiceStub
from pincite_gateway.storage.tables import object_tombstones
from tests.support.backings import eventually
from tests.support.failures import refusal
from tests.support.servers import failure_of
from tests.support.sites import ADMIN_KEY

HEADERS = [("authorization", f"Bearer {ADMIN_KEY}")]


def raw(site):
    return GatewayServiceStub(site.enter_context(grpc.insecure_channel(site.gateways[0])))


def test_job_goes_through_every_stage_in_one_trace_and_records_why_it_took_its_lane(site, document):
    file = document("contract 合同", pages=5, scanned=1)
    seen = list(site.admin.watch(site.admin.submit(file).id))
    job = seen[-1]
    assert (job.state, job.revision) == (job_pb2.JOB_STATE_SUCCEEDED, 1)
    assert (job.route.lane, job.route.reason) == (
        job_pb2.LANE_PRIORITY,
        "of type contract: 5 pages",
    )
    analysis = site.admin.analysis(job.id)
    assert (analysis.file_name, analysis.document.text) == (file.name, "contract 合同")
    assert analysis.summary.text == "All is well."
    assert analysis.provenance.source_sha256 == hashlib.sha256(file.read_bytes()).hexdigest()
    steps = site.admin.trace(job.id).steps
    assert list(dict.fromkeys(step.stage for step in steps)) == list(job.plan)
    assert all(step.peak_memory_bytes > 0 and step.result == "DONE" for step in steps)
    assert len({call.trace for call in site.services.calls}) == 1
    assert site.services.made("Recognize")[0].lane == "priority"


def test_type_hint_wins_and_a_review_needs_no_summary(site, document):
    options = ReviewOptions(type_hint="invoice", outcome=OUTCOME_REVIEW)
    job = site.admin.wait(site.admin.submit(document("contract", pages=5), options).id)
    assert (job.state, job.route.lane) == (job_pb2.JOB_STATE_SUCCEEDED, job_pb2.LANE_FAST)
    assert job_pb2.STAGE_SUMMARY not in job.plan
    assert not site.services.made("Summarize")


def test_file_and_analysis_larger_than_a_message_travel_whole(site, document):
    text = "contract " + "字" * 2_000_000
    assert site.admin.analyze(document(text)).document.text == text


def test_request_id_makes_a_submission_safe_to_repeat(open_site, document):
    site, file = open_site(workers=()), document()
    with ThreadPoolExecutor(8) as pool:
        ids = set(pool.map(lambda _: site.admin.submit(file, request_id="r").id, range(8)))
    assert len(ids) == len(site.object_keys()) == 1
    other_file = refusal(site.admin.submit, document(), request_id="r")
    other_options = refusal(site.admin.submit, file, ReviewOptions(side="a"), request_id="r")
    assert other_file.reason == other_options.reason == Reason.REQUEST_ID_REUSED


def test_malformed_uploads_leave_nothing_behind(open_site):
    site = open_site(workers=(), max_file_bytes=100)

    def reason(data=b"12345", **submission):
        fields = {"file_name": "a.pdf", "size_bytes": 5} | submission
        request = api.SubmitJobRequest(submission=fields, data=data)
        return failure_of(lambda: raw(site).SubmitJob(iter([request]), metadata=HEADERS)).reason

    assert reason(size_bytes=101) == Reason.LIMIT_EXCEEDED
    assert {
        reason(data=b"123"),
        reason(data=b"1234567"),
        reason(size_bytes=-1),
        reason(file_name=""),
        reason(file_name="a\0.pdf"),
        reason(request_id="r" * 129),
        reason(options={"language": "fr"}),
        reason(options={"outcome": 99}),
    } == {Reason.INVALID_REQUEST}
    assert (list(site.admin.list_jobs()), site.object_keys()) == ([], [])


def test_listing_pages_newest_first_without_gaps_while_jobs_arrive(open_site, document):
    site = open_site(workers=())
    ids = [site.admin.submit(document()).id for _ in range(7)]
    site.admin.cancel(ids[2])
    listed, token = [], ""
    while not listed or token:
        request = api.ListJobsRequest(page_size=3, page_token=token)
        page = raw(site).ListJobs(request, metadata=HEADERS)
        listed, token = listed + [job.id for job in page.jobs], page.next_page_token
        site.admin.submit(document())
    assert listed == ids[::-1]
    assert [job.id for job in site.admin.list_jobs(job_pb2.JOB_STATE_CANCELLED)] == [ids[2]]
    for request in (api.ListJobsRequest(page_token="字"), api.ListJobsRequest(page_size=-1)):
        error = failure_of(lambda: raw(site).ListJobs(request, metadata=HEADERS))  # noqa: B023
        assert error.reason == Reason.INVALID_REQUEST


def test_rules_review_can_be_read_while_the_model_works_and_holds_no_lane(site, document):
    model = site.services.hold("Summarize")
    jobs = [site.admin.submit(document("invoice")) for _ in range(3)]
    eventually(lambda: all(site.admin.get(job.id).draft_ready for job in jobs))
    draft = site.admin.analysis(jobs[0].id)
    assert (draft.document.text, draft.HasField("summary")) == ("invoice", False)
    model.set()
    site.admin.wait(jobs[0].id)
    assert site.admin.analysis(jobs[0].id).summary.text == "All is well."
    assert [claim.text for claim in site.admin.ask(jobs[0].id, "who pays")] == ["who", "pays"]


def test_with_no_model_the_lanes_worker_makes_the_summary(open_site, document):
    site = open_site(workers=["worker-triage", "worker-priority"])
    site.services.has_model = False
    assert site.admin.analyze(document()).summary.text == "All is well."


def test_cancel_stops_the_call_in_flight(site, document):
    site.services.hold("Recognize", page=1)
    job = site.admin.submit(document(scanned=1))
    call = eventually(lambda: site.services.made("Recognize"))[0]
    assert refusal(site.admin.analysis, job.id).reason == Reason.WRONG_STATE
    assert refusal(site.admin.retry, job.id).reason == Reason.WRONG_STATE
    assert site.admin.cancel(job.id).state == job_pb2.JOB_STATE_CANCELLED
    eventually(lambda: call.cancelled)
    assert site.admin.analysis(job.id).error.reason == "CANCELLED"
    done = site.admin.wait(site.admin.submit(document()).id)
    assert refusal(site.admin.cancel, done.id).reason == Reason.WRONG_STATE
    assert not site.services.made("Analyze", job)


def test_retry_makes_a_new_revision_and_keeps_the_old(site, document):
    site.services.fail("Summarize", Reason.INTERNAL)
    job = site.admin.wait(site.admin.submit(document()).id)
    assert job.state == job_pb2.JOB_STATE_PARTIAL
    job = site.admin.wait(site.admin.retry(job.id).id)
    assert (job.state, job.revision) == (job_pb2.JOB_STATE_SUCCEEDED, 2)
    assert site.admin.analysis(job.id, 1).summary.fallback_reason == "Summarize was told to fail."
    assert site.admin.analysis(job.id).summary.text == "All is well."
    assert refusal(site.admin.analysis, job.id, 3).reason == Reason.NOT_FOUND


def test_delete_takes_a_jobs_objects_and_not_those_of_one_that_reused_them(site, document):
    file = document(scanned=2)
    first, second = (site.admin.wait(site.admin.submit(file).id) for _ in range(2))
    site.admin.delete(first.id)
    assert refusal(site.admin.get, first.id).reason == Reason.NOT_FOUND
    assert {key.split("/")[1] for key in site.object_keys()} == {second.id}
    assert site.admin.wait(site.admin.retry(second.id).id).state == job_pb2.JOB_STATE_SUCCEEDED


def test_object_written_just_after_a_deletion_is_cleared_later(open_site, document):
    site = open_site(workers=())
    job = site.admin.submit(document())
    site.admin.delete(job.id)
    site.store.put(f"jobs/{job.id}/late", b"text")
    site.database.change(object_tombstones.update().values(clear_at=0))
    eventually(lambda: not site.object_keys())


def test_retention_deletes_only_jobs_that_have_ended(open_site, document):
    site = open_site(workers=(), retention_days=1e-5)
    waiting, ended = (site.admin.submit(document()) for _ in range(2))
    site.admin.cancel(ended.id)
    eventually(lambda: [job.id for job in site.admin.list_jobs()] == [waiting.id])
    eventually(lambda: [key.split("/")[1] for key in site.object_keys()] == [waiting.id])


def test_full_queue_refuses_with_a_hint_but_not_a_repeat_or_another_tenant(open_site, document):
    site, file = open_site(workers=(), max_waiting_jobs=3), document()
    first = site.admin.submit(file, request_id="first")
    site.admin.submit(document())
    site.admin.submit(document())
    if len(site.gateways) > 1:  # each learns of the other's jobs at its next round
        time.sleep(2.5)
    error = refusal(site.admin.submit, document())
    assert (error.reason, error.retry_after) == (Reason.QUEUE_FULL, 30)
    assert site.admin.submit(file, request_id="first").id == first.id
    other = site.client(site.admin.create_key(api.ROLE_SUBMIT, "other").secret)
    assert other.submit(document()).state == job_pb2.JOB_STATE_QUEUED


def test_full_disk_refuses_with_a_hint(open_site, document, tmp_path):
    site = open_site(workers=(), min_free_bytes=10**18, objects=tmp_path / "objects")
    error = refusal(site.admin.submit, document())
    assert (error.reason, error.retry_after) == (Reason.DISK_FULL, 60)
