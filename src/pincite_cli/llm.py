"""`pincite llm`: fetches language and embedding models from the Hugging Face hub."""

import platform
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path
from typing import Annotated

import typer

from pincite.errors import PinciteError, Reason
from pincite.runtime.settings import ModelSettings

app = typer.Typer(help="Fetch language and embedding models.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(help="The model's name on the hub.")]

TOKENIZER_FILES = ("tokenizer.json", "tokenizer_config.json")
# It is trained for search in Chinese and English, and small enough for a CPU. Apache 2.0.
EMBEDDING_MODEL = "ibm-granite/granite-embedding-107m-multilingual"
EMBEDDING_FILES = ("tokenizer.json", "1_Pooling/config.json", "sentence_bert_config.json")
SAFETENSORS = "model.safetensors"
# The 8-bit exports first, which are a quarter of the size and faster. Safetensors become one.
WEIGHT_FILES = (
    "onnx/model_qint8_arm64.onnx"
    if platform.machine() in ("aarch64", "arm64")
    else "onnx/model_quint8_avx2.onnx",
    "onnx/model_quantized.onnx",
    "onnx/model.onnx",
    SAFETENSORS,
)


@app.command()
def pull(
    name: Name = "Qwen/Qwen2.5-7B-Instruct-GGUF",
    quantization: Annotated[str, typer.Option(help="Part of the file's name.")] = "q4_k_m",
) -> None:
    """Fetch a GGUF chat model, to be served on this machine."""
    pattern = f"*{quantization.lower()}*.gguf"
    # A large model comes in parts, and llama.cpp finds the rest from the first.
    parts = sorted(file for file in _files_of(name) if fnmatch(file.lower(), pattern))
    if not parts:
        raise _lacks(name, f"{quantization} GGUF file")
    typer.echo(f"export PINCITE_LLM_GGUF={_fetch(name, parts, _home_of(name)) / parts[0]}")


@app.command()
def tokenizer(name: Name = "Qwen/Qwen2.5-7B-Instruct") -> None:
    """Fetch the tokenizer and chat template of a model that another server runs."""
    files = _files_of(name)
    if not set(TOKENIZER_FILES) <= set(files):
        raise _lacks(name, "tokenizer.json")
    wanted = [file for file in files if file in (*TOKENIZER_FILES, "chat_template.jinja")]
    typer.echo(f"export PINCITE_LLM_TOKENIZER={_fetch(name, wanted, _home_of(name))}")


@app.command()
def embedding(name: Name = EMBEDDING_MODEL) -> None:
    """Fetch an embedding model, so that passages are found by meaning as well as by words."""
    from pincite_inference.settings import EMBEDDING_FOLDER

    files = _files_of(name)
    weights = next((file for file in WEIGHT_FILES if file in files), None)
    if not weights or "tokenizer.json" not in files:
        raise _lacks(name, "ONNX or safetensors weights with a tokenizer.json")
    wanted = [file for file in files if file in (weights, "config.json", *EMBEDDING_FILES)]
    target = ModelSettings().models / EMBEDDING_FOLDER
    target.parent.mkdir(parents=True, exist_ok=True)
    # The service uses the folder if it exists, so it appears only when whole.
    with tempfile.TemporaryDirectory(dir=target.parent) as drafts:
        draft = _fetch(name, wanted, Path(drafts) / EMBEDDING_FOLDER)
        if weights == SAFETENSORS:
            from pincite_inference.conversion import write_int8_encoder

            write_int8_encoder(draft, draft / "model.onnx")
            (draft / weights).unlink()
        else:
            (draft / weights).rename(draft / "model.onnx")
        shutil.rmtree(target, ignore_errors=True)
        draft.rename(target)
    typer.echo(f"The embedding model is in {target}. Restart a running server to use it.")


def _home_of(name: str) -> Path:
    return ModelSettings().models.absolute() / name.rpartition("/")[2]


def _lacks(name: str, what: str) -> PinciteError:
    return PinciteError(Reason.NOT_FOUND, f"{name} has no {what}. Name a model that has one.")


def _files_of(name: str) -> list[str]:
    from huggingface_hub import list_repo_files

    with _explained(name):
        return list_repo_files(name)


def _fetch(name: str, files: Sequence[str], folder: Path) -> Path:
    from huggingface_hub import hf_hub_download

    with _explained(name):
        for file in files:
            hf_hub_download(name, file, local_dir=folder)
    return folder


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the hub's errors and those of its HTTP client share no other class
        raise PinciteError(
            Reason.UNAVAILABLE,
            f"{name} could not be fetched ({type(error).__name__}). Check the name, the disk and "
            "the network. HF_ENDPOINT names a mirror of the hub.",
        ) from error
