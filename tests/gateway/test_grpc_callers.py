"""What a caller with plain stubs, grpcurl or ghz meets."""

import grpc

from pincite.errors import Reason
from pincite.v1 import gateway_pb2 as pb
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.crawls_pb2 import CrawlOptions
from pincite.v1.gateway_pb2_grpc import GatewayServiceStub
from pincite.v1.job_pb2 import Filing
from tests.support.failures import refusal
from tests.support.servers import failure_of
from tests.support.sites import ADMIN_KEY
from tests.support.websites import Website

HEADERS = [("authorization", f"Bearer {ADMIN_KEY}")]


def stub_of(site):
    return GatewayServiceStub(site.enter_context(grpc.insecure_channel(site.gateways[0])))


def test_an_analysis_comes_typed_whole_or_in_parts_when_it_fits(site, document):
    stub = stub_of(site)

    def get(job, *parts):
        return stub.GetAnalysis(pb.GetAnalysisRequest(id=job.id, parts=parts), 30, HEADERS)

    files = (document(), document("contract " + "x" * 4_300_000), document(password="shut"))
    small, large, locked = (site.admin.wait(site.admin.submit(file).id) for file in files)
    assert get(small) == site.admin.analysis(small.id)
    assert get(small, "document.text") == Analysis(document={"text": "contract"})
    assert failure_of(lambda: get(small, "risks")).reason == Reason.INVALID_REQUEST
    too_large = failure_of(lambda: get(large))
    assert (too_large.reason, "4,194,304" in too_large.message) == (Reason.LIMIT_EXCEEDED, True)
    assert get(large, "findings") == Analysis(findings=site.admin.analysis(large.id).findings)
    assert get(locked, "findings").error.reason == Reason.PASSWORD_REQUIRED


def test_an_oversized_piece_gets_a_reason_and_the_limit(open_site):
    site, data = open_site(()), bytes(5 << 20)
    stub = stub_of(site)
    first = pb.SubmitJobRequest(submission={"file_name": "a.pdf", "size_bytes": len(data)})
    errors = [
        failure_of(
            lambda: stub.SubmitJob(iter([first, pb.SubmitJobRequest(data=data)]), 30, HEADERS)
        ),
        failure_of(lambda: stub.GetJob(pb.GetJobRequest(id="a" * len(data)), 30, HEADERS)),
    ]
    assert {(e.reason, "4,194,304" in e.message) for e in errors} == {(Reason.LIMIT_EXCEEDED, True)}


def test_a_request_id_with_other_options_is_an_error(open_site, document):
    site, file = open_site((), crawl_hosts="127.0.0.1"), document()
    job = site.admin.submit(file, request_id="r")
    filings = (Filing(title="a"), Filing(reference="a"), Filing(source_url="a"))
    for other in ({"urgent": True}, {"bulk": True}, *({"filing": each} for each in filings)):
        error = refusal(site.admin.submit, file, request_id="r", **other)
        assert error.reason == Reason.REQUEST_ID_REUSED
    assert site.admin.submit(file, request_id="r", filing=Filing(batch="later")).id == job.id
    with Website({}) as firm:
        crawl = site.admin.create_crawl(firm.url, "A", request_id="r")
        assert site.admin.create_crawl(firm.url, "A", request_id="r").id == crawl.id
        for other in (("B",), ("A", CrawlOptions(max_pages=3))):
            error = refusal(site.admin.create_crawl, firm.url, *other, request_id="r")
            assert error.reason == Reason.REQUEST_ID_REUSED
