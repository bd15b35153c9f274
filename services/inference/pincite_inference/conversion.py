"""Makes an 8-bit ONNX file of a BERT or XLM-RoBERTa encoder's safetensors, with no PyTorch."""

import json
import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper
from onnxruntime.quantization import quantize_dynamic

from pincite.errors import PinciteError, Reason

INPUTS = ("input_ids", "token_type_ids")  # no mask, since texts are embedded one at a time
_STORED_AS = {"BF16": np.uint16, "F16": np.float16, "F32": np.float32, "I64": np.int64}


def tensors_of(folder: Path) -> dict[str, NDArray[Any]]:
    """Each tensor by name, mapped from disk. NumPy has no bfloat16, so those stay raw bits."""
    tensors = {}
    for path in sorted(folder.glob("*.safetensors")):
        data = np.memmap(path, mode="r")
        body = 8 + int.from_bytes(bytes(data[:8]), "little")
        for name, entry in json.loads(bytes(data[8:body])).items():
            if name != "__metadata__":
                start, end = entry["data_offsets"]
                raw = np.asarray(data[body + start : body + end])
                tensors[name] = raw.view(_STORED_AS[entry["dtype"]]).reshape(entry["shape"])
    return tensors


def write_int8_encoder(folder: Path, target: Path) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    is_known = (
        config.get("model_type") in ("bert", "xlm-roberta")
        and config.get("hidden_act") == "gelu"
        and config.get("position_embedding_type", "absolute") == "absolute"
    )
    if not is_known:
        message = "The model has no ONNX export, and is not a BERT or XLM-RoBERTa. Name another."
        raise PinciteError(Reason.INVALID_REQUEST, message)
    encoder = _Encoder(config, tensors_of(folder))
    output = helper.make_tensor_value_info(encoder.states(), TensorProto.FLOAT, [1, "t", "d"])
    inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, [1, "t"]) for name in INPUTS]
    graph = helper.make_graph(encoder.nodes, "encoder", inputs, [output], encoder.weights)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=9)
    logging.disable(logging.WARNING)  # it advises a step that this graph has no need of
    try:
        # Seven bits, since x86 processors without VNNI overflow on eight.
        quantize_dynamic(model, target, ["MatMul", "Gather"], per_channel=True, reduce_range=True)
    finally:
        logging.disable(logging.NOTSET)


class _Encoder:
    """Builds the encoder's graph. Each method adds nodes, and returns their result's name."""

    def __init__(self, config: Mapping[str, Any], tensors: Mapping[str, NDArray[Any]]) -> None:
        self.nodes: list[NodeProto] = []
        self.weights: list[TensorProto] = []
        self._config = config
        self._tensors = tensors

    def states(self) -> str:
        x = self._embeddings()
        for number in range(self._config["num_hidden_layers"]):
            layer = f"encoder.layer.{number}"
            attended = self._attention(x, f"{layer}.attention.self")
            attended = self._linear(attended, f"{layer}.attention.output.dense")
            x = self._normalised_sum(x, attended, f"{layer}.attention.output")
            wide = self._op("Gelu", self._linear(x, f"{layer}.intermediate.dense"))
            narrow = self._linear(wide, f"{layer}.output.dense")
            x = self._normalised_sum(x, narrow, f"{layer}.output")
        return x

    def _embeddings(self) -> str:
        words, kinds, places = (
            self._tensor(f"embeddings.{name}_embeddings.weight")
            for name in ("word", "token_type", "position")
        )
        if self._config["model_type"] == "xlm-roberta":  # it counts on from the padding's id
            places = places[self._config["pad_token_id"] + 1 :]
        tokens = self._op(
            "Add",
            self._op("Gather", self._constant(words), "input_ids"),
            self._op("Gather", self._constant(kinds), "token_type_ids"),
        )
        length = self._op("Shape", "input_ids", start=1)
        used = self._op("Slice", self._constant(places), self._integers(0), length)
        return self._normalised_sum(tokens, used, "embeddings")

    def _attention(self, x: str, name: str) -> str:
        heads = self._config["num_attention_heads"]

        def by_head(part: str, order: list[int]) -> str:
            whole = self._linear(x, f"{name}.{part}")
            split = self._op("Reshape", whole, self._integers(0, 0, heads, -1))
            return self._op("Transpose", split, perm=order)

        scores = self._op("MatMul", by_head("query", [0, 2, 1, 3]), by_head("key", [0, 2, 3, 1]))
        scale = self._constant((self._config["hidden_size"] / heads) ** 0.5)
        shares = self._op("Softmax", self._op("Div", scores, scale))
        mixed = self._op("MatMul", shares, by_head("value", [0, 2, 1, 3]))
        mixed = self._op("Transpose", mixed, perm=[0, 2, 1, 3])
        return self._op("Reshape", mixed, self._integers(0, 0, -1))

    def _linear(self, x: str, name: str) -> str:
        product = self._op("MatMul", x, self._constant(self._tensor(f"{name}.weight").T))
        return self._op("Add", product, self._constant(self._tensor(f"{name}.bias")))

    def _normalised_sum(self, x: str, y: str, name: str) -> str:
        scale, bias = (self._tensor(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        inputs = self._op("Add", x, y), self._constant(scale), self._constant(bias)
        return self._op("LayerNormalization", *inputs, epsilon=self._config["layer_norm_eps"])

    def _tensor(self, name: str) -> NDArray[Any]:
        tensor = self._tensors[name]
        if tensor.dtype == np.uint16:  # a bfloat16 is the upper half of a float32
            return (tensor.astype(np.uint32) << 16).view(np.float32)
        return tensor

    def _integers(self, *values: int) -> str:
        return self._constant(values, np.int64)

    def _constant(self, value: ArrayLike, kind: DTypeLike = np.float32) -> str:
        name = f"w{len(self.weights)}"
        self.weights.append(numpy_helper.from_array(np.asarray(value, kind), name))
        return name

    def _op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name
