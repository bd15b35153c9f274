"""Builds the test models in .cache/llm from their publishers' safetensors, with no PyTorch."""

from pathlib import Path

from huggingface_hub import snapshot_download

from pincite_inference.conversion import tensors_of
from tests.llm.to_gguf import write_int4_gguf

HOME = Path(__file__).parents[2] / ".cache" / "llm"
GRANITE = HOME / "granite"
SMOLLM = HOME / "smollm"
SOURCES = {
    SMOLLM: "HuggingFaceTB/SmolLM2-135M-Instruct",
    GRANITE: "ibm-granite/granite-3.3-2b-instruct",
}


def main():
    for folder, name in SOURCES.items():
        if not (folder / "model.gguf").exists():
            snapshot_download(name, allow_patterns=["*.json"], local_dir=folder)
            weights = Path(snapshot_download(name, allow_patterns=["*.safetensors"]))
            write_int4_gguf(folder, tensors_of(weights), folder / "draft")
            (folder / "draft").rename(folder / "model.gguf")


if __name__ == "__main__":
    main()
