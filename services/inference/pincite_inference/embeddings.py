"""Sentence embeddings on onnxruntime."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from pincite.runtime.cores import usable_cores
from pincite_inference.settings import no_model_in

OPENING_TOKENS = 128  # enough to rank a brief's clauses, since each opens with its subject
MOST_TOKENS = 512  # attention grows with the square, and few chunks are longer


class Embedder:
    """Reads a folder with `model.onnx`, `tokenizer.json` and perhaps the model's settings."""

    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = usable_cores()
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            self._session = onnxruntime.InferenceSession(folder / "model.onnx", options)
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        except Exception as error:  # onnxruntime's errors share no narrower class
            raise no_model_in(folder) from error
        pooling = _settings(folder / "1_Pooling" / "config.json")
        self._first_token_only = bool(pooling.get("pooling_mode_cls_token"))
        trained = _settings(folder / "sentence_bert_config.json")
        self._trained_tokens: int = trained.get("max_seq_length", OPENING_TOKENS)

    def embed(self, texts: Sequence[str], most_tokens: int = MOST_TOKENS) -> NDArray[np.float32]:
        """A unit vector for each text."""
        # One at a time: on a CPU a batch saves nothing, and its padding costs.
        cut = Truncation(min(most_tokens, self._trained_tokens))
        vectors = np.stack([self._vector(text, cut) for text in texts])
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), np.float32)

    def similarities(self, queries: Sequence[str], texts: Sequence[str]) -> list[list[float]]:
        """For each query, its cosine with each text."""
        openings = self.embed(texts, OPENING_TOKENS)
        cosines: list[list[float]] = (self.embed(queries) @ openings.T).tolist()
        return cosines

    def _vector(self, text: str, cut: Truncation) -> NDArray[np.float32]:
        encoding = self._tokenizer.encode(text, padding=None, truncation=cut)
        rows = {
            "input_ids": encoding.ids,
            "attention_mask": encoding.attention_mask,
            "token_type_ids": encoding.type_ids,
        }
        feed = {
            wanted.name: np.array([rows[wanted.name]], np.int64)
            for wanted in self._session.get_inputs()
        }
        states = self._session.run(None, feed)[0][0]
        return np.asarray(states[0] if self._first_token_only else states.mean(axis=0))


def _settings(path: Path) -> dict[str, Any]:
    return dict(json.loads(path.read_bytes())) if path.exists() else {}
