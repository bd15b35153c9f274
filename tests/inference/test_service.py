"""The service over gRPC, with no model and with a local server that speaks OpenAI's API."""

import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from prometheus_client import REGISTRY
from pydantic import ValidationError

from pincite.errors import PinciteError, Reason
from pincite.runtime.objects import FolderStore
from pincite.v1 import summary_pb2 as pb
from pincite.v1.analysis_pb2 import SEVERITY_HIGH, SEVERITY_LOW, VERDICT_CANNOT_TELL, Analysis
from pincite.v1.inference_pb2 import AnswerAcrossRequest
from pincite.v1.search_pb2 import Stretch
from pincite_inference.wording import Trouble
from tests.support.inference import (
    CONTRACT,
    FALSE_CLAIM,
    TRUE_CLAIM,
    analysis_of,
    inference,
    reply_of,
)
from tests.support.servers import failure_of

TROUBLES = {each: each.message("zh") for each in Trouble}


class Completions(BaseHTTPRequestHandler):
    """Streams what `server.answer(message)` returns: a reply, an HTTP status, or None to hang."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers["Authorization"], body))
        answer = self.server.answer(body["messages"][1]["content"])
        self.send_response(answer if isinstance(answer, int) else 200)
        self.end_headers()
        if answer is None:
            self.rfile.read(1)  # until the client leaves
        elif isinstance(answer, str):
            chunks = [{"choices": [{"delta": {"content": piece}}]} for piece in (None, *answer)]
            events = [f"data: {json.dumps(chunk)}" for chunk in (*chunks, {"choices": []})]
            self.wfile.write("\n\n".join([": ping", *events, "data: [DONE]", ""]).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Completions) as server:
        server.requests = []
        server.answer = lambda message: reply_of(*[TRUE_CLAIM, FALSE_CLAIM] * ("1%" in message))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def service(server, tmp_path):
    url = f"http://127.0.0.1:{server.server_port}/v1"
    with inference(tmp_path, llm_url=url, llm_model="qwen", llm_api_key="key") as service:
        yield service


def test_with_no_model_the_summary_comes_from_the_findings_and_says_so(tmp_path):
    with inference(tmp_path) as service:
        summary = service.summarize()
        assert failure_of(lambda: list(service.ask())).reason == Reason.MODEL_UNAVAILABLE
    assert (summary.origin, summary.fallback_reason) == (pb.SUMMARY_ORIGIN_RULES, "")
    assert summary.text.startswith("规则摘要（非模型生成）")
    assert service.analysis.findings[0].title in summary.text
    assert summary.usage.calls == 4
    assert summary.usage.estimated
    assert 0 < summary.usage.largest_prompt_tokens <= 800


def test_summary_is_in_the_analysiss_language_and_counts_what_could_not_be_checked(tmp_path):
    analysis = Analysis(type="invoice", language="en")
    analysis.findings.add(title="Odd rate", severity=SEVERITY_LOW)
    analysis.findings.add(title="Wrong total", severity=SEVERITY_HIGH)
    analysis.validation.checks.add(title="Tax", verdict=VERDICT_CANNOT_TELL)
    with inference(tmp_path, analysis) as service:
        assert service.summarize().text == (
            "Rule-based summary (not written by a model): Findings by severity: 1 high, 1 low. "
            "Look first at: Wrong total; Odd rate. "
            "Points that could not be told, and need a person: 1 (Tax)."
        )


def test_with_no_model_nothing_heavy_is_imported():
    code = "import sys, pincite_inference.service; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "httpx", "tritonclient", "tokenizers", "jinja2"} & set(loaded)


def test_only_verified_claims_reach_the_summary_and_the_rules_keep_their_say(service):
    summary = service.summarize()
    assert (summary.origin, summary.model) == (pb.SUMMARY_ORIGIN_MODEL, "qwen")
    by_rules, by_model = summary.text.split("\n")
    assert service.analysis.findings[0].title in by_rules
    assert by_model.startswith("模型意见") and TRUE_CLAIM["text"] in by_model
    assert "5%" not in summary.text
    [claim], [unverified] = summary.claims, summary.unverified
    [evidence] = claim.evidence
    assert analysis_of().document.text[evidence.start : evidence.end] == evidence.quote
    assert (unverified.doubt, unverified.rejection) == (pb.DOUBT_VALUE, "数值与引文不符：5%")


def test_metrics_count_the_tokens_sent_and_written(service):
    def counted(kind):
        return REGISTRY.get_sample_value("pincite_model_tokens_total", {"kind": kind})

    sent, written = counted("prompt"), counted("output")
    assert service.summarize().usage.prompt_tokens == counted("prompt") - sent
    assert counted("output") > written
    unseen = {"model": "qwen", "ending": "resting"}
    assert REGISTRY.get_sample_value("pincite_model_calls_total", unseen) == 0


def test_request_asks_for_schema_constrained_json(server, service):
    service.summarize()
    path, authorization, body = server.requests[0]
    assert (path, authorization, body["model"]) == ("/v1/chat/completions", "Bearer key", "qwen")
    assert body["response_format"]["json_schema"]["schema"]["required"] == ["claims"]


def test_model_may_supply_only_a_fact_that_the_rules_lack(server, service):
    fact = {"kind": "fact", "quote": "甲方可随时解除本合同", "text": "随时解除"}
    replies = {"随时": reply_of(fact | {"field": "term"}, fact | {"field": "party_a"})}
    server.answer = lambda message: replies["随时"] if "随时" in message else reply_of()
    assert [claim.field for claim in service.summarize().claims] == ["term"]


def test_question_gets_a_cited_answer(server, service):
    answer = {"kind": "answer", "quote": "提交北京仲裁委员会仲裁", "text": "由北京仲裁委员会仲裁。"}
    server.answer = lambda message: reply_of(answer)
    [claim] = service.ask("争议在哪里解决？")
    assert claim.evidence[0].quote == "因本合同发生的争议，提交北京仲裁委员会仲裁。"


@pytest.mark.parametrize(
    ("answer", "trouble"),
    [(500, Trouble.DOWN), (429, Trouble.SWAMPED), ("看起来没问题", Trouble.GARBLED)],
)
def test_failing_model_gives_the_rules_summary_with_the_reason(server, service, answer, trouble):
    server.answer = lambda message: answer
    summary = service.summarize()
    assert (summary.origin, summary.fallback_reason) == (pb.SUMMARY_ORIGIN_RULES, TROUBLES[trouble])


def test_late_model_keeps_what_it_finished_and_the_rest_is_named_unread(server, service):
    server.answer = lambda message: None if "仲裁" in message else reply_of(TRUE_CLAIM)
    summary = service.summarize(timeout=4)
    assert (summary.origin, summary.fallback_reason) == (
        pb.SUMMARY_ORIGIN_MODEL,
        TROUBLES[Trouble.LATE],
    )
    assert [clause.topic for clause in summary.left_out] == ["disputes"]
    assert "1 处相关条款未经模型审阅" in summary.text


def test_proxy_in_the_environment_never_sees_a_document(server, tmp_path, monkeypatch):
    address = f"http://127.0.0.1:{server.server_port}"
    monkeypatch.setenv("http_proxy", address)
    monkeypatch.setenv("no_proxy", "")
    with inference(tmp_path, llm_url=f"{address}/v1", llm_model="qwen") as service:
        service.summarize()
    assert {path for path, _, _ in server.requests} == {"/v1/chat/completions"}


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"llm_url": "http://llm.invalid/v1", "llm_model": "qwen"}, "unencrypted"),
        ({"llm_url": "https://llm.invalid/v1"}, "PINCITE_LLM_MODEL"),
        ({"triton": "triton.invalid:8001"}, "PINCITE_LLM_TOKENIZER"),
        ({"triton": "triton.invalid:8001", "llm_tokenizer": "absent"}, "pincite llm tokenizer"),
        ({"triton": "triton.invalid:8001", "llm_gguf": "a.gguf"}, "only one"),
        ({"llm_gguf": "absent.gguf"}, "PINCITE_LLM_GGUF"),
    ],
)
def test_wrong_settings_stop_the_service_at_its_start(tmp_path, settings, named):
    with (
        pytest.raises((PinciteError, ValidationError), match=named),
        inference(tmp_path, **settings),
    ):
        pass


def ask_across(service, folder, *texts, question="逾期交货的违约金是多少？"):
    """Each document's clause on late delivery is what a search found in it."""
    request = AnswerAcrossRequest(question=question)
    for number, text in enumerate(texts):
        analysis = analysis_of(text)
        FolderStore(folder / "objects").put(f"job{number}/a", analysis.SerializeToString())
        found = Stretch(
            start=analysis.document.text.index("第三条"), end=analysis.document.text.index("第四条")
        )
        request.sources.add(
            analysis_key=f"job{number}/a", prompts=service.prompts, passages=[found]
        )
    return list(service.stub.AnswerAcross(request, timeout=60))


def test_each_claim_is_checked_against_its_own_document(server, service, tmp_path):
    said = {
        "kind": "answer",
        "quote": "每日按合同总价的",
        "text": "乙方逾期交货，每日付1%的违约金。",
    }
    server.answer = lambda message: reply_of(said)
    first, second = ask_across(service, tmp_path, CONTRACT.replace("1%", "3%"), CONTRACT)
    assert (first.source, first.claim.doubt) == (0, pb.DOUBT_VALUE)
    assert (second.source, second.claim.doubt) == (1, pb.DOUBT_UNSPECIFIED)
    assert "1%支付违约金" in second.claim.evidence[0].quote
    for _, _, body in server.requests:
        message = body["messages"][1]["content"]
        assert "设备采购合同" in message and "仲裁" not in message


def test_documents_that_do_not_say_give_no_claim(server, service, tmp_path):
    server.answer = lambda message: reply_of()
    assert ask_across(service, tmp_path, CONTRACT, question="保修几年？") == []
    assert ask_across(service, tmp_path) == [] and len(server.requests) == 1


def test_question_across_documents_needs_a_model(tmp_path):
    with inference(tmp_path) as service:
        assert failure_of(lambda: ask_across(service, tmp_path)).reason == Reason.MODEL_UNAVAILABLE
