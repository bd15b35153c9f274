"""The inference service against a real Triton server, whose model follows a script."""

import json
import shutil
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest

from pincite.errors import Reason
from pincite.v1.summary_pb2 import SUMMARY_ORIGIN_MODEL, SUMMARY_ORIGIN_RULES
from pincite_inference.models.breaker import FAILURES_TO_OPEN
from pincite_inference.models.triton import fullest_gpu
from pincite_inference.wording import Trouble
from tests.support.backings import eventually
from tests.support.inference import (
    FALSE_CLAIM,
    TRUE_CLAIM,
    inference,
    reply_of,
    write_tokenizer,
)
from tests.support.servers import failure_of
from tests.support.triton import CPU_REPOSITORY, Triton

INT4, FP16 = "pincite-int4", "pincite-fp16"
REPLY = reply_of(TRUE_CLAIM, FALSE_CLAIM)
FIRST_CLAIM = REPLY[: REPLY.index("}") + 1]
WHOLE = [["say", character] for character in REPLY]
PAUSED = [["say", FIRST_CLAIM], ["await", "go"], ["say", REPLY.removeprefix(FIRST_CLAIM)]]
SILENT = [["await", "go"]]
FAILING = [["fail", "CUDA out of memory"]]
TROUBLES = {each: each.message("zh") for each in Trouble}


class Stage:
    def __init__(self, folder, triton):
        self.folder, self.triton = folder, triton

    def script(self, steps, model=INT4):
        (self.folder / f"{model}.json").write_text(json.dumps(steps))

    def events(self, kind="request"):
        lines = (self.folder / "events").read_text().splitlines()
        return [event for event in map(json.loads, lines) if event["event"] == kind]

    def fill_gpu(self, share):
        (self.folder / "gpu").write_text(str(share))
        eventually(
            lambda: fullest_gpu(httpx.get(self.triton.metrics, trust_env=False).text) == share
        )


@pytest.fixture(scope="module")
def scripted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("triton")
    for name in (INT4, FP16):
        model = folder / "repository" / name
        (model / "1").mkdir(parents=True)
        shutil.copy(CPU_REPOSITORY / INT4 / "config.pbtxt", model)
        shutil.copy(Path(__file__).with_name("scripted_model.py"), model / "1" / "model.py")
    with Triton(folder / "repository", folder / "log", SCRIPTED_STAGE=folder) as triton:
        yield Stage(folder, triton)


@pytest.fixture
def stage(scripted):
    (scripted.folder / "events").write_text("")
    (scripted.folder / "go").unlink(missing_ok=True)
    scripted.script(WHOLE, INT4)
    scripted.script(WHOLE, FP16)
    return scripted


@pytest.fixture
def serve(stage, tmp_path):
    with ExitStack() as stack:
        tokenizer = write_tokenizer(tmp_path / "tokenizer")
        usual = {
            "triton": stage.triton.address,
            "llm_tokenizer": tokenizer,
            "only_topic": "liability",
        }
        yield lambda **settings: stack.enter_context(inference(tmp_path, **usual | settings))


@pytest.fixture
def both_models(stage, serve):
    return serve(triton_fp16_model=FP16, triton_metrics=stage.triton.metrics)


def assert_fell_back(summary, trouble):
    assert (summary.origin, summary.fallback_reason) == (SUMMARY_ORIGIN_RULES, TROUBLES[trouble])
    assert summary.text.startswith("规则摘要")


def test_streamed_reply_becomes_a_verified_summary(serve):
    summary = serve().summarize()
    assert (summary.origin, summary.model) == (SUMMARY_ORIGIN_MODEL, INT4)
    assert [claim.text for claim in summary.claims] == [TRUE_CLAIM["text"]]
    assert [claim.text for claim in summary.unverified] == [FALSE_CLAIM["text"]]
    assert not summary.usage.estimated


def test_request_follows_the_vllm_backends_contract(stage, serve):
    serve(triton_lora="contracts").summarize()
    [request] = stage.events()
    assert request["text_input"].startswith("<|im_start|>system\n")
    assert request["text_input"].endswith("<|im_start|>assistant\n")
    assert (request["stream"], request["exclude_input_in_output"]) == (True, True)
    sampling = json.loads(request["sampling_parameters"])
    assert sampling["lora_name"] == "contracts"
    assert json.loads(sampling["structured_outputs"])["json"]["required"] == ["claims"]


def test_answer_arrives_claim_by_claim(stage, serve):
    stage.script(PAUSED)
    answer = serve().ask()
    assert next(answer).text == TRUE_CLAIM["text"]
    (stage.folder / "go").touch()
    assert [bool(claim.rejection) for claim in answer] == [True]


def test_cancelling_a_question_stops_the_model(stage, serve):
    stage.script(PAUSED)
    answer = serve().ask()
    next(answer)
    answer.cancel()
    assert eventually(lambda: stage.events("cancelled"))


def test_cancelling_a_summary_stops_all_its_calls(stage, serve):
    stage.script(SILENT)
    summary = serve(only_topic=None).summarize_later()
    eventually(lambda: len(stage.events()) == 4)
    summary.cancel()
    assert eventually(lambda: len(stage.events("cancelled")) == 4)


def test_error_from_the_model_gives_the_rules_summary(stage, serve):
    stage.script(FAILING)
    service = serve()
    assert_fell_back(service.summarize(), Trouble.DOWN)
    assert failure_of(lambda: list(service.ask())).reason == Reason.MODEL_UNAVAILABLE


def test_unknown_model_gives_the_rules_summary(serve):
    assert_fell_back(serve(triton_model="absent").summarize(), Trouble.DOWN)


def test_late_model_is_stopped_before_the_callers_deadline(stage, serve):
    stage.script(SILENT)
    assert_fell_back(serve().summarize(timeout=5), Trouble.LATE)
    assert eventually(lambda: stage.events("cancelled"))


def test_swamped_model_turns_the_next_document_away(stage, serve):
    stage.script(PAUSED)
    service = serve(llm_max_documents=1)
    first = service.summarize_later()
    eventually(stage.events)
    assert_fell_back(service.summarize(), Trouble.SWAMPED)
    (stage.folder / "go").touch()
    assert first.result().origin == SUMMARY_ORIGIN_MODEL


def test_breaker_stops_calling_a_model_that_keeps_failing(stage, serve):
    stage.script(FAILING)
    service = serve(llm_rest_seconds=600)
    for _ in range(FAILURES_TO_OPEN):
        service.summarize()
    assert_fell_back(service.summarize(), Trouble.RESTING)
    assert len(stage.events()) == FAILURES_TO_OPEN


def test_full_gpu_steps_from_fp16_to_int4_and_back(stage, both_models):
    used = []
    for share in (0.9, 0.91, 0.5):
        stage.fill_gpu(share)
        used.append(both_models.summarize().model)
    assert used == [FP16, INT4, FP16]


def test_silent_metrics_choose_int4(stage, serve):
    service = serve(triton_fp16_model=FP16, triton_metrics=f"{stage.triton.metrics}/absent")
    assert service.summarize().model == INT4


def test_failing_fp16_steps_to_int4_and_then_to_the_rules(stage, both_models):
    stage.fill_gpu(0.5)
    stage.script(FAILING, FP16)
    assert both_models.summarize().model == INT4
    stage.script(FAILING, INT4)
    assert_fell_back(both_models.summarize(), Trouble.DOWN)


def test_triton_killed_mid_call_gives_the_rules_summary_until_it_is_back(stage, serve):
    stage.script(SILENT)
    service = serve(llm_rest_seconds=0.1)
    summary = service.summarize_later()
    eventually(stage.events)
    stage.triton.kill()
    try:
        assert_fell_back(summary.result(), Trouble.DOWN)
    finally:
        stage.script(WHOLE)
        stage.triton.start()
    assert eventually(lambda: service.summarize().origin == SUMMARY_ORIGIN_MODEL)
