"""INT4 Granite behind real Triton, on the Chinese example. It takes minutes on a CPU."""

import json

import numpy as np
import pytest
from tritonclient.grpc import InferenceServerClient, InferInput

from pincite.v1.summary_pb2 import SUMMARY_ORIGIN_MODEL
from pincite_parser.reading import read
from pincite_structurer.analysis import analyze
from tests.llm.models import GRANITE
from tests.support.backings import eventually
from tests.support.inference import inference
from tests.support.triton import CPU_REPOSITORY, ROOT, Triton

EXAMPLE = ROOT / "examples" / "purchase_contract_zh.pdf"
PATIENCE_SECONDS = 3600


@pytest.fixture(scope="module")
def triton(tmp_path_factory):
    log = tmp_path_factory.mktemp("triton") / "log"
    with Triton(CPU_REPOSITORY, log, PINCITE_LLM_GGUF=GRANITE / "model.gguf") as server:
        yield server


@pytest.fixture(scope="module")
def service(triton, tmp_path_factory):
    with inference(
        tmp_path_factory.mktemp("inference"),
        analyze(read(EXAMPLE)),
        triton=triton.address,
        llm_tokenizer=GRANITE,
        llm_concurrency=1,
        llm_call_seconds=PATIENCE_SECONDS,
    ) as running:
        yield running


def assert_cited(claims, text):
    for claim in claims:
        print(claim.rejection or "verified", "|", claim.text)
        assert bool(claim.evidence) != bool(claim.rejection)
        assert all(each.quote == text[each.start : each.end] for each in claim.evidence)
    assert any(claim.evidence for claim in claims)


def test_example_gets_a_verified_summary(service):
    summary = service.summarize(PATIENCE_SECONDS)
    print(summary.text, summary.usage, sep="\n")
    assert_cited([*summary.claims, *summary.unverified], service.analysis.document.text)
    assert (summary.origin, summary.fallback_reason) == (SUMMARY_ORIGIN_MODEL, "")
    assert summary.usage.largest_prompt_tokens <= 800


def test_question_gets_a_verified_answer(service):
    claims = list(service.ask("保密期限是多久？", PATIENCE_SECONDS))
    assert_cited(claims, service.analysis.document.text)


def test_cpu_model_also_answers_unstreamed_with_the_backends_other_outputs(triton):
    values = {
        "text_input": b"One, two, three,",
        "sampling_parameters": json.dumps({"max_tokens": 3, "temperature": 0}).encode(),
        **dict.fromkeys(("return_finish_reason", "return_num_output_tokens"), True),
    }
    inputs = [
        InferInput(name, [1], "BOOL" if value is True else "BYTES").set_data_from_numpy(
            np.array([value], bool if value is True else object)
        )
        for name, value in values.items()
    ]
    results = []
    with InferenceServerClient(triton.address) as client:
        client.start_stream(lambda result, error: results.append(result or error))
        client.async_stream_infer("pincite-int4", inputs)
        [result] = eventually(lambda: results, PATIENCE_SECONDS)
    assert result.as_numpy("text_output")[0].startswith(b"One, two, three, four")
    assert result.as_numpy("finish_reason")[0] == b"length"
    assert result.as_numpy("num_output_tokens")[0] == 3
