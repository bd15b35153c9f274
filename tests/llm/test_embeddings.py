import pytest
from typer.testing import CliRunner

from pincite_cli.llm import app
from pincite_inference.briefs.briefer import Briefer
from pincite_inference.briefs.packing import Budget
from pincite_inference.embeddings import Embedder
from pincite_inference.vocabulary import ESTIMATED, from_folder
from tests.support.inference import analysis_of, prompts_of


def test_english_question_finds_a_chinese_clause_by_its_meaning(pincite_llm, tmp_path):
    assert pincite_llm("embedding").exit_code == 0
    briefer = Briefer(Budget(ESTIMATED, 800, 4000), Embedder(tmp_path / "embedding").similarities)
    analysis = analysis_of()
    briefing = briefer.for_question(analysis, prompts_of(analysis), "What colour are the towers?")
    assert "浅灰" in briefing.briefs[0].passages[0].of(analysis.document.text)


@pytest.fixture
def pincite_llm(tmp_path):
    return lambda *words: CliRunner().invoke(app, words, env={"PINCITE_MODELS": str(tmp_path)})


def test_embedding_model_is_fetched_by_name(pincite_llm, tmp_path):
    assert pincite_llm("embedding", "Xenova/all-MiniLM-L6-v2").exit_code == 0
    texts = ["Invoices are due in 30 days.", "The walls are grey."]
    [[due, grey]] = Embedder(tmp_path / "embedding").similarities(["When must we pay?"], texts)
    assert due > grey


def test_tokenizer_is_fetched_by_name(pincite_llm, tmp_path):
    folder = tmp_path / "SmolLM2-135M-Instruct"
    assert str(folder) in pincite_llm("tokenizer", "HuggingFaceTB/SmolLM2-135M-Instruct").output
    assert from_folder(folder).prompt("a", "b").endswith("<|im_start|>assistant\n")


def test_model_with_no_gguf_file_is_refused(pincite_llm):
    refusal = pincite_llm("pull", "HuggingFaceTB/SmolLM2-135M-Instruct").exception
    assert "has no q4_k_m GGUF file" in str(refusal)
