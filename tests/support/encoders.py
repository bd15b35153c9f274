"""A tiny embedding model with random weights, made as `pincite llm embedding` makes a real one."""

import json

import numpy as np
from tokenizers import Tokenizer, models, pre_tokenizers

from pincite_inference.conversion import write_int8_encoder

WORDS = ["?", "pump", "tower", "grey", "price", "late", "court"]
WIDTH, POSITIONS = 32, 130
CONFIG = {
    "model_type": "xlm-roberta",
    "hidden_act": "gelu",
    "hidden_size": WIDTH,
    "num_attention_heads": 2,
    "num_hidden_layers": 1,
    "layer_norm_eps": 1e-12,
    "pad_token_id": 1,
}


def random_weights(seed):
    """With the precision of bfloat16, in which they are stored."""
    layer = "encoder.layer.0"
    shapes = {
        f"embeddings.{name}_embeddings.weight": (rows, WIDTH)
        for name, rows in {"word": len(WORDS), "position": POSITIONS, "token_type": 1}.items()
    }
    for name in ("embeddings", f"{layer}.attention.output", f"{layer}.output"):
        shapes |= {f"{name}.LayerNorm.weight": (WIDTH,), f"{name}.LayerNorm.bias": (WIDTH,)}
    attention = (f"attention.self.{part}" for part in ("query", "key", "value"))
    for name in (*attention, "attention.output.dense", "intermediate.dense", "output.dense"):
        shapes |= {f"{layer}.{name}.weight": (WIDTH, WIDTH), f"{layer}.{name}.bias": (WIDTH,)}
    draw, weights = np.random.default_rng(seed), {}
    for name, shape in shapes.items():
        numbers = draw.normal(name.endswith("LayerNorm.weight"), 0.2, shape).astype(np.float32)
        weights[name] = (numbers.view(np.uint32) & 0xFFFF0000).view(np.float32)
    return weights


def write_encoder(folder, seed=0):
    header, body = {}, b""
    for name, tensor in random_weights(seed).items():
        raw = (tensor.view(np.uint32) >> 16).astype("<u2").tobytes()
        offsets = [len(body), len(body) + len(raw)]
        header[name] = {"dtype": "BF16", "shape": tensor.shape, "data_offsets": offsets}
        body += raw
    listed = json.dumps(header).encode()
    (folder / "1_Pooling").mkdir(parents=True, exist_ok=True)
    (folder / "1_Pooling" / "config.json").write_text('{"pooling_mode_cls_token": true}')
    (folder / "model.safetensors").write_bytes(len(listed).to_bytes(8, "little") + listed + body)
    (folder / "config.json").write_text(json.dumps(CONFIG))
    tokenizer = Tokenizer(models.WordLevel({w: n for n, w in enumerate(WORDS)}, unk_token="?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(str(folder / "tokenizer.json"))
    write_int8_encoder(folder, folder / "model.onnx")
    return folder
