"""Quantises a network's slow spatial convolutions to int8.

They are few, but they work on the largest pictures. onnxruntime's kernel for them needs the range
of every value beforehand, so ranges are measured on a sample. Its own quantiser gives all channels
one range, and theirs differ a hundredfold. Here each has its own, folded into the weights.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import onnx
import onnxruntime
from onnx import helper, numpy_helper

from pincite_ocr.picture import Floats

_FEW_WEIGHTS = 27
"""For each output. The first layer and the small depthwise ones are as fast in floats."""
_HEADROOM = 1.25  # times the sample's largest value
_LEAST_STEP = 1e-4  # keeps the bias of a channel without weights within 32 bits
_LARGEST_WEIGHT = 64
"""x86 without VNNI adds two products in 16 bits, which larger weights could overflow."""
RUNTIME_DOMAIN = "com.microsoft"


class _Bytes(NamedTuple):
    """A value of the network, as (byte - zero) * step."""

    name: str
    steps: Floats
    """One for each channel."""
    usual: Floats
    """Each channel's median on the sample."""
    zero: int


def with_int8_convolutions(model: onnx.ModelProto, sample: Floats) -> onnx.ModelProto:
    """Quantises the convolutions. `sample` must drive the network as hard as any real page."""
    rewriter = _Rewriter(model, sample)
    for node in model.graph.node:
        rewriter.add(node)
    del model.graph.node[:]
    model.graph.node.extend(rewriter.nodes)
    return model


class _Rewriter:
    """Copies a graph node by node. A value stays in bytes until a node needs it as floats."""

    def __init__(self, model: onnx.ModelProto, sample: Floats) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self._graph = graph = model.graph
        self._weights = {tensor.name: tensor for tensor in graph.initializer}
        self._rectified = {n.input[0]: n.output[0] for n in graph.node if n.op_type == "Relu"}
        ends = [(n.input[0], self._result(n)) for n in graph.node if self._is_slow(n)]
        self._measured = _measure(model, sample, sorted({name for pair in ends for name in pair}))
        self._bytes: dict[str, _Bytes] = {}
        self._only_bytes: set[str] = set()

    def add(self, node: onnx.NodeProto) -> None:
        if self._is_slow(node):
            self._convolve(node)
        elif node.op_type == "Relu" and node.output[0] in self._bytes:
            return  # a byte is never below zero
        elif node.op_type == "MaxPool" and node.input[0] in self._measured:
            self._pool(node)
        elif node.op_type == "Concat" and self._only_bytes.issuperset(node.input):
            self._join(node)
        else:
            for name in node.input:
                self._restore(name)
            self.nodes.append(node)

    def _is_slow(self, node: onnx.NodeProto) -> bool:
        if node.op_type != "Conv":
            return False
        _, inputs, height, width = self._weights[node.input[1]].dims
        return bool(height * width > 1 and inputs * height * width > _FEW_WEIGHTS)

    def _result(self, conv: onnx.NodeProto) -> str:
        """A node's output, after the Relu that follows it if one does."""
        return self._rectified.get(conv.output[0], conv.output[0])

    def _convolve(self, conv: onnx.NodeProto) -> None:
        x, y = self._as_bytes(conv.input[0]), self._measured[self._result(conv)]
        weights, bias = (numpy_helper.to_array(self._weights[name]) for name in conv.input[1:])
        whole, steps, whole_bias = _in_whole_numbers(weights, bias, x)
        inputs = [
            x.name,
            *self._unit(x),
            *map(self._constant, (whole, steps / y.steps, np.array(0, np.int8))),
            *self._unit(y),
            self._constant(whole_bias),
        ]
        self._emit("QLinearConv", inputs, y.name).attribute.extend(conv.attribute)
        self._made(self._result(conv), y)

    def _pool(self, pool: onnx.NodeProto) -> None:
        """Pools with the channels last, as the convolutions do. The other kernel is very slow."""
        x, y = self._as_bytes(pool.input[0]), pool.output[0]
        self._emit("Transpose", [x.name], f"{y}.x", perm=[0, 2, 3, 1])
        node = self._emit("NhwcMaxPool", [f"{y}.x"], f"{y}.y", domain=RUNTIME_DOMAIN)
        node.attribute.extend(each for each in pool.attribute if each.name != "storage_order")
        self._emit("Transpose", [f"{y}.y"], f"{y}.bytes", perm=[0, 3, 1, 2])
        self._made(y, x._replace(name=f"{y}.bytes"))

    def _join(self, concat: onnx.NodeProto) -> None:
        xs, y = [self._bytes[name] for name in concat.input], concat.output[0]
        self._emit("Concat", [x.name for x in xs], f"{y}.bytes", axis=1)
        steps, usual = np.hstack([(x.steps, x.usual) for x in xs])
        self._made(y, _Bytes(f"{y}.bytes", steps, usual, xs[0].zero))

    def _made(self, name: str, value: _Bytes) -> None:
        self._bytes[name] = value
        self._only_bytes.add(name)

    def _as_bytes(self, name: str) -> _Bytes:
        if name not in self._bytes:
            x = self._bytes[name] = self._measured[name]
            self._emit("Mul", [name, self._constant(1 / x.steps[:, None, None])], f"{name}.steps")
            self._emit("QuantizeLinear", [f"{name}.steps", *self._unit(x)], x.name)
        return self._bytes[name]

    def _restore(self, name: str) -> None:
        if name in self._only_bytes:
            self._only_bytes.remove(name)
            x = self._bytes[name]
            self._emit("DequantizeLinear", [x.name, *self._unit(x)], f"{name}.steps")
            self._emit("Mul", [f"{name}.steps", self._constant(x.steps[:, None, None])], name)

    def _unit(self, x: _Bytes) -> list[str]:
        """The scale and zero that onnxruntime is told, since it takes one for all channels."""
        return [self._constant(np.array(1, np.float32)), self._constant(np.array(x.zero, np.uint8))]

    def _constant(self, value: np.ndarray) -> str:
        name = f"constant.{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(value, name))
        return name

    def _emit(self, op: str, inputs: Sequence[str], output: str, **more: Any) -> onnx.NodeProto:
        self.nodes.append(helper.make_node(op, inputs, [output], **more))
        return self.nodes[-1]


def _in_whole_numbers(
    weights: Floats, bias: Floats, x: _Bytes
) -> tuple[np.ndarray, Floats, np.ndarray]:
    """A convolution's weights for the bytes `x`, the step of each output's sum, and its bias."""
    by_input = (-1, weights.shape[1], 1)  # a depthwise one has an input of its own for each output
    taps = weights.reshape(*weights.shape[:2], -1) * x.steps.reshape(by_input)
    steps = np.maximum(abs(taps).max(axis=(1, 2)), _LEAST_STEP) / (_LARGEST_WEIGHT - 1)
    exact = taps / steps[:, None, None]
    # Most of a page is flat paper, on which errors of rounding add up and thin the lines. So each
    # tap makes up for the error of the one before, and the bias for what is left.
    whole = np.diff(np.rint(exact.cumsum(axis=2)), prepend=0)
    left = ((exact - whole) * (x.usual / x.steps).reshape(by_input)).sum(axis=(1, 2))
    whole_bias = np.rint(bias / steps + left).astype(np.int32)
    return whole.reshape(weights.shape).astype(np.int8), steps, whole_bias


def _measure(model: onnx.ModelProto, sample: Floats, names: Sequence[str]) -> dict[str, _Bytes]:
    probe = onnx.ModelProto.FromString(model.SerializeToString())
    probe.graph.output.extend(map(helper.make_empty_tensor_value_info, names))
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    session = onnxruntime.InferenceSession(probe.SerializeToString(), options)
    values = session.run(names, {model.graph.input[0].name: sample})
    measured = {}
    for name, value in zip(names, values, strict=True):
        zero = 128 if value.min() < 0 else 0
        peaks = abs(value).max(axis=(0, 2, 3))
        # A channel that the sample leaves silent may still speak on a real page.
        peaks = np.maximum(peaks, peaks.max() / 100) * _HEADROOM
        usual = np.median(value, axis=(0, 2, 3))
        measured[name] = _Bytes(f"{name}.bytes", peaks / (255 - zero), usual, zero)
    return measured
