import threading
import time

import grpc
import pytest

from pincite.errors import Reason
from pincite.runtime.objects import open_store
from pincite.runtime.rpc.transport import LANE_HEADER
from pincite.v1 import analysis_pb2
from pincite.v1 import structurer_pb2 as pb
from pincite.v1.analysis_pb2 import Analysis, ReviewOptions
from pincite.v1.content_pb2 import Content, OcrNeed, Page
from pincite.v1.document_pb2 import FORMAT_PDF, PAGE_SOURCE_OCR, PAGE_SOURCE_UNREAD
from pincite.v1.structurer_pb2_grpc import StructurerServiceStub
from pincite_structurer import service, stored
from pincite_structurer.packs import builtin_packs
from tests.support.bodies import content_of, line_at, page_of
from tests.support.servers import failure_of, running

CONTRACT = content_of("""
    采购合同
    第一条 价款
    总价为人民币壹万元整（¥11,000.00），甲方应于十日内支付。
    第二条 其他
    第一条约定的价款不再调整。
""")


@pytest.fixture
def stub(tmp_path, monkeypatch):
    (tmp_path / "packs").mkdir()
    monkeypatch.setenv("PINCITE_OBJECTS", str(tmp_path / "objects"))
    monkeypatch.setenv("PINCITE_PACKS", str(tmp_path / "packs"))
    monkeypatch.setenv("PINCITE_PACKS_POLL_SECONDS", "0.02")
    with running("structurer", service.mount) as channel:
        yield StructurerServiceStub(channel)


def request_for(content, options=None, **more):
    open_store().put("content", content.SerializeToString())
    chosen = ReviewOptions(**options or {})
    return pb.AnalyzeRequest(content_key="content", analysis_key="out", options=chosen, **more)


def analysed(stub, content=CONTRACT, **options):
    stub.Analyze(request_for(content, options))
    return Analysis.FromString(open_store().get("out"))


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_review_is_stored_with_its_references_and_provenance(stub):
    analysis = analysed(stub)
    assert (analysis.type, analysis.language) == ("contract", "zh")
    assert "amount_words_mismatch" in [finding.rule for finding in analysis.findings]
    assert analysis.document.references[0].target_start == analysis.document.clauses[1].start
    assert analysis.provenance.packs_sha256 == builtin_packs().sha256


def test_each_outcome_goes_only_so_far(stub):
    text = analysed(stub, outcome=analysis_pb2.OUTCOME_TEXT)
    assert text.document.text and not text.type and not text.document.clauses
    structure = analysed(stub, outcome=analysis_pb2.OUTCOME_STRUCTURE)
    assert structure.type and structure.document.clauses
    assert not (structure.fields or structure.provisions or structure.findings)


def test_the_callers_type_and_language_win_but_prompts_follow_the_document(stub):
    response = stub.Analyze(request_for(CONTRACT, {"type_hint": "report", "language": "en"}))
    assert (response.type, response.language) == ("report", "zh")
    assert Analysis.FromString(open_store().get("out")).type_label == "Report"


@pytest.mark.parametrize("options", [{"type_hint": "poem"}, {"language": "fr"}])
def test_an_unknown_option_is_refused_with_the_choices(stub, options):
    failure = failure_of(lambda: analysed(stub, **options))
    assert failure.reason == Reason.INVALID_REQUEST
    assert "Choose" in failure.message


def test_a_document_with_no_text_is_refused(stub):
    assert failure_of(lambda: analysed(stub, Content())).reason == Reason.DOCUMENT_EMPTY


def test_ocr_pages_are_merged_and_the_others_named_unread(stub):
    waiting = {"width": 595, "height": 842, "source": PAGE_SOURCE_UNREAD, "ocr_need": OcrNeed()}
    scan = Content(format=FORMAT_PDF, pages=[Page(number=n, **waiting) for n in (1, 2)])
    page = page_of([line_at("借款合同", 250, 100, confidence=0.99)], source=PAGE_SOURCE_OCR)
    open_store().put("page", page.SerializeToString())
    response = stub.Analyze(request_for(scan, ocr_page_keys=["page"], unread_pages={2: "Torn."}))
    assert (response.type, response.unread_pages) == ("contract", [2])


def test_a_new_pack_takes_effect_in_the_running_service(stub, tmp_path):
    opening = pb.ClassifyRequest(opening_text="装箱单\n箱号：1")
    assert stub.Classify(opening).type == "other"
    (tmp_path / "packs" / "mine.yaml").write_text(
        "types: {packing: {label: Packing list, titles: [装箱单]}}\n"
        "prompts: {packing: {topics: {weight: {question: {zh: 多重, en: How heavy}}}}}",
        "utf-8",
    )
    until(lambda: stub.Classify(opening).type == "packing")
    prompts = stub.GetPrompts(pb.GetPromptsRequest(type="packing", language="zh"))
    assert prompts.topics[-1].question == "多重"
    assert prompts.instructions
    assert analysed(stub).provenance.packs_sha256 != builtin_packs().sha256


class Gate:
    """Stands in for the steps of an analysis, each of which waits to be let through."""

    def __init__(self):
        self.begun = []
        self.permits = threading.Semaphore(0)

    def __call__(self, analysis, content, pages, unread, options, packs, recheck):
        for step in ("first", "second"):
            self.begun.append((options.side, step))
            assert self.permits.acquire(timeout=30)
            yield step


@pytest.fixture
def gate(monkeypatch):
    monkeypatch.setattr(service, "SLOTS", 1)
    monkeypatch.setattr(stored, "steps", gate := Gate())
    return gate


def test_a_cancelled_call_begins_no_further_step(gate, stub):
    cancelled = stub.Analyze.future(request_for(CONTRACT, {"side": "gone"}))
    until(lambda: gate.begun)
    cancelled.cancel()
    # Calls on one connection are served in order, so the server has then seen the cancellation.
    stub.GetPrompts(pb.GetPromptsRequest())
    gate.permits.release(3)
    stub.Analyze(request_for(CONTRACT, {"side": "next"}))
    assert gate.begun == [("gone", "first"), ("next", "first"), ("next", "second")]
    with pytest.raises(grpc.FutureCancelledError):
        cancelled.result()


def test_an_urgent_job_passes_a_bulk_job_that_came_before_it(gate, stub):
    def submit(name, lane):
        call = stub.Analyze.future(
            request_for(CONTRACT, {"side": name}), metadata=[(LANE_HEADER, lane)]
        )
        stub.GetPrompts(pb.GetPromptsRequest())
        return call

    calls = [submit("running", "bulk"), submit("waiting", "bulk"), submit("urgent", "fast")]
    gate.permits.release(6)
    for call in calls:
        call.result()
    assert gate.begun[:2] == [("running", "first"), ("urgent", "first")]
