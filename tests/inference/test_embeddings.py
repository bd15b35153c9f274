"""Embeddings over gRPC, from a tiny encoder with random weights."""

import json

import numpy as np
import pytest

from pincite.errors import PinciteError, Reason
from pincite.runtime.objects import FolderStore
from pincite.v1 import inference_pb2 as pb
from pincite.v1.vectors_pb2 import Texts, Vectors
from pincite_inference.conversion import write_int8_encoder
from pincite_inference.embeddings import Embedder
from tests.support.encoders import CONFIG, WORDS, random_weights, write_encoder
from tests.support.inference import inference
from tests.support.servers import failure_of


def first_state(weights, ids):
    """XLM-RoBERTa in plain NumPy."""

    def linear(x, name):
        return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def normalised(x, name):
        x = (x - x.mean(-1, keepdims=True)) / x.std(-1, keepdims=True)
        return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    words, places, kinds = (
        weights[f"embeddings.{name}_embeddings.weight"]
        for name in ("word", "position", "token_type")
    )
    x = normalised(words[ids] + places[2 : 2 + len(ids)] + kinds[0], "embeddings")
    layer, heads = "encoder.layer.0", CONFIG["num_attention_heads"]
    query, key, value = (
        np.stack(np.split(linear(x, f"{layer}.attention.self.{part}"), heads, axis=1))
        for part in ("query", "key", "value")
    )
    shares = np.exp(query @ key.transpose(0, 2, 1) / query.shape[-1] ** 0.5)
    mixed = np.hstack(shares / shares.sum(-1, keepdims=True) @ value)
    x = normalised(
        x + linear(mixed, f"{layer}.attention.output.dense"), f"{layer}.attention.output"
    )
    wide = linear(x, f"{layer}.intermediate.dense")
    wide = wide / (1 + np.exp(-1.702 * wide))  # nearly GELU
    return normalised(x + linear(wide, f"{layer}.output.dense"), f"{layer}.output")[0]


def test_converted_encoder_computes_what_its_weights_say(tmp_path):
    [vector] = Embedder(write_encoder(tmp_path)).embed([" ".join(WORDS[1:6])])
    expected = first_state(random_weights(0), [1, 2, 3, 4, 5])
    assert vector @ expected / np.linalg.norm(expected) > 0.995


def test_encoder_of_another_architecture_is_refused(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps(CONFIG | {"model_type": "mpnet"}))
    with pytest.raises(PinciteError, match="not a BERT"):
        write_int8_encoder(tmp_path, tmp_path / "model.onnx")


def test_texts_are_embedded_once_for_each_model(tmp_path):
    store, texts = FolderStore(tmp_path / "objects"), [*WORDS * 3, "pump " * 1000]
    store.put("jobs/a/texts", Texts(texts=texts).SerializeToString())
    request, made = pb.EmbedTextsRequest(texts_key="jobs/a/texts"), []
    for seed in range(2):
        write_encoder(tmp_path / "models" / "embedding", seed)
        with inference(tmp_path) as service:
            made.append(service.stub.EmbedTexts(request))
            file = tmp_path / "objects" / made[-1].vectors_key
            written = file.stat().st_ino
            assert service.stub.EmbedTexts(request) == made[-1] and file.stat().st_ino == written
            assert service.stub.GetModel(pb.GetModelRequest()).embedding == made[-1].model
            query = service.stub.EmbedQuery(pb.EmbedQueryRequest(query=texts[9]))
        vectors = Vectors.FromString(file.read_bytes())
        matrix = np.frombuffer(vectors.values, "<f4").reshape(len(texts), vectors.dimensions)
        assert (query.model, query.values) == (vectors.model, matrix[9].tobytes())
    assert made[0].model != made[1].model and made[1].vectors_key.startswith("jobs/a/")


def test_with_no_embedding_model_the_error_says_how_to_get_one(tmp_path):
    with inference(tmp_path) as service:
        assert not service.stub.GetModel(pb.GetModelRequest()).embedding
        failure = failure_of(lambda: service.stub.EmbedQuery(pb.EmbedQueryRequest(query="pump")))
    assert failure.reason == Reason.MODEL_UNAVAILABLE and "pincite llm embedding" in failure.message
