"""Derives the fast networks from the published ones, once, when the model folder is made.

Most of the work of both is in 1 by 1 convolutions. The wide ones become matrix products, which
onnxruntime quantises for each input anew, and so with little loss. `convolutions` does the others.
"""

import json
import logging
import tempfile
from pathlib import Path

import cv2
import numpy as np
import onnx
import onnxruntime
import yaml
from onnx import helper, numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic

from pincite.errors import PinciteError, Reason
from pincite_ocr.convolutions import RUNTIME_DOMAIN, with_int8_convolutions
from pincite_ocr.model_files import CONFIG, DETECTOR, RECOGNIZER, WEIGHTS, ModelFiles
from pincite_ocr.networks import Detector, Recognizer
from pincite_ocr.picture import Pixels
from pincite_ocr.recognition import text_of

_SAMPLE = "Total2468"
_SIGNS = "Wag #4,860.75% (EH+x/y) @Mill=T_&Z?"
_WIDE_WEIGHTS = 4608
"""A convolution with fewer weights gains less from int8 than its two transposes cost."""
_GELU_BACKWARDS = ("Mul", "Mul", "Add", "Erf", "Div")
"""x * (1 + erf(x / √2)) * 0.5, as Paddle exports it, from its last step to its first."""


def derive(folder: ModelFiles) -> None:
    """Writes the tuned files from the published models in `folder`, and tries them."""
    try:
        alphabet = _read_alphabet(folder.root / RECOGNIZER / CONFIG)
        folder.alphabet.write_text(json.dumps(alphabet))
        sample = _sample_page()
        detector = _folded((folder.root / DETECTOR / WEIGHTS).read_bytes())
        _quantize(with_int8_convolutions(detector, Detector.planes(sample)), folder.detector)
        recognizer = _folded((folder.root / RECOGNIZER / WEIGHTS).read_bytes())
        _drop_softmax(recognizer.graph)
        _free_height(recognizer)
        _quantize(with_int8_convolutions(recognizer, Recognizer.planes(sample)), folder.recognizer)
        _try_out(folder)
    except OSError:
        raise
    except Exception as error:  # onnxruntime's errors have no common class
        message = (
            f"These are not PaddleOCR's {DETECTOR} and {RECOGNIZER} in ONNX, or they are damaged "
            f"({type(error).__name__}: {str(error)[:200]}). Download them again."
        )
        raise PinciteError(Reason.MISCONFIGURED, message) from error


def _sample_page() -> Pixels:
    """Print of many sizes and weights, sharp and blurred, to measure the networks' values on."""
    page = np.full((256, 512), 255, np.uint8)
    y = 0
    for size, weight in ((0.3, 1), (0.45, 1), (0.45, 2), (0.8, 1), (0.8, 2), (1.3, 2), (1.3, 4)):
        y += round(44 * size)
        cv2.putText(page, _SIGNS, (4, y), cv2.FONT_HERSHEY_DUPLEX, size, (0,), weight, cv2.LINE_AA)
    return np.vstack([page, cv2.GaussianBlur(page, (0, 0), 0.8)])


def _try_out(folder: ModelFiles) -> None:
    """Reads a sample: weights that do not match their character list would misread confidently."""
    strip = np.full((48, 320), 255, np.uint8)
    cv2.putText(strip, _SAMPLE, (10, 36), cv2.FONT_HERSHEY_DUPLEX, 1.3, (0,), 2, cv2.LINE_AA)
    found = Detector(folder).heat(np.pad(strip, 48, constant_values=255)).max() > 128
    if not found or text_of(Recognizer(folder).read(strip)).replace(" ", "") != _SAMPLE:
        raise ValueError("they misread a sample line")


def _read_alphabet(config: Path) -> list[str]:
    """What each of the recogniser's outputs stands for: the CTC blank first, and a space last."""
    characters = yaml.safe_load(config.read_bytes())["PostProcess"]["character_dict"]
    alphabet = [*map(str, characters), " "]
    if {*map(len, alphabet)} != {1}:
        raise ValueError("the recogniser's character list holds more than single characters")
    return ["", *alphabet]


def _folded(model: bytes) -> onnx.ModelProto:
    """Folds constants, biases and batch norms, at a level that uses no processor's own layout."""
    with tempfile.TemporaryDirectory() as scratch:
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.optimized_model_filepath = f"{scratch}/folded.onnx"
        options.log_severity_level = 3
        onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        folded = onnx.load(options.optimized_model_filepath)
    del folded.graph.value_info[:]
    return folded


def _drop_softmax(graph: onnx.GraphProto) -> None:
    """Removes the softmax over 18,000 characters, since decoding needs only the best two scores."""
    output = graph.output[0]
    last = next(node for node in graph.node if output.name in node.output)
    if last.op_type != "Softmax":
        raise ValueError("the recogniser does not end in a softmax")
    output.name = last.input[0]
    graph.node.remove(last)


def _free_height(model: onnx.ModelProto) -> None:
    """Lets the recogniser take lower strips: its one pooling step averages however many rows."""
    graph = model.graph
    graph.input[0].type.tensor_type.shape.dim[2].dim_param = "height"
    place, pool = next((i, n) for i, n in enumerate(graph.node) if n.op_type == "AveragePool")
    row = f"{pool.output[0]}.row"
    mean = helper.make_node("ReduceMean", [pool.input[0]], [row], axes=[2])
    if any(not entry.domain and entry.version >= 18 for entry in model.opset_import):
        del mean.attribute[:]  # from that opset on, the axes are an input
        mean.input.append(f"{row}.axes")
        graph.initializer.append(numpy_helper.from_array(np.array([2]), f"{row}.axes"))
    pairs = helper.make_node("AveragePool", [row], pool.output, kernel_shape=[1, 2], strides=[1, 2])
    graph.node.remove(pool)
    graph.node.insert(place, pairs)
    graph.node.insert(place, mean)


def _quantize(model: onnx.ModelProto, target: Path) -> None:
    _convolutions_to_products(model.graph)
    model = _folded(model.SerializeToString())  # cancels transposes that now meet
    _approximate_gelu(model)
    logging.disable(logging.WARNING)  # it advises a preprocessing step, which is done above
    try:
        quantize_dynamic(
            model,
            target,
            op_types_to_quantize=["MatMul"],
            per_channel=True,
            weight_type=QuantType.QInt8,
            extra_options={"MatMulConstBOnly": True, "DefaultTensorType": onnx.TensorProto.FLOAT},
        )
    finally:
        logging.disable(logging.NOTSET)


def _convolutions_to_products(graph: onnx.GraphProto) -> None:
    weights = {tensor.name: tensor for tensor in graph.initializer}
    pooled = _pooled_values(graph)
    nodes = []
    for node in graph.node:
        if node.op_type != "Conv" or node.input[0] in pooled or not _is_wide(node, weights):
            nodes.append(node)
            continue
        out = node.output[0]
        matrix = numpy_helper.to_array(weights[node.input[1]])[:, :, 0, 0].T.copy()
        graph.initializer.append(numpy_helper.from_array(matrix, f"{out}.w"))
        nodes.append(helper.make_node("Transpose", node.input[:1], [f"{out}.x"], perm=[0, 2, 3, 1]))
        nodes.append(helper.make_node("MatMul", [f"{out}.x", f"{out}.w"], [f"{out}.xw"]))
        for bias in node.input[2:]:
            nodes.append(helper.make_node("Add", [f"{out}.xw", bias], [f"{out}.y"]))
        nodes.append(helper.make_node("Transpose", nodes[-1].output, [out], perm=[0, 3, 1, 2]))
    del graph.node[:]
    graph.node.extend(nodes)


def _is_wide(conv: onnx.NodeProto, weights: dict[str, onnx.TensorProto]) -> bool:
    outputs, inputs, *kernel = weights[conv.input[1]].dims
    steps = [step for field in conv.attribute if field.name == "strides" for step in field.ints]
    return {*kernel, *steps} == {1} and inputs * outputs >= _WIDE_WEIGHTS


def _pooled_values(graph: onnx.GraphProto) -> set[str]:
    """The one-pixel values of squeeze-and-excite gates, which cost nothing and scale everything."""
    pooled: set[str] = set()
    for node in graph.node:
        follows = node.op_type in ("Conv", "Relu") and node.input[0] in pooled
        if follows or node.op_type in ("ReduceMean", "GlobalAveragePool"):
            pooled.update(node.output)
    return pooled


def _approximate_gelu(model: onnx.ModelProto) -> None:
    """Replaces GELU, a quarter of all the time, by its tanh form, which is within 0.001."""
    graph = model.graph
    makers = {name: node for node in graph.node for name in node.output}
    spare = []
    for last in graph.node:
        chain = [last]
        for op in _GELU_BACKWARDS[1:]:
            sources = (makers[name] for name in chain[-1].input if name in makers)
            # x itself may come from an Add too, but never from one that follows an Erf.
            chain += [n for n in sources if n.op_type == op and _leads_to_erf(n, makers)][:1]
        if tuple(node.op_type for node in chain) == _GELU_BACKWARDS:
            x = chain[-1].input[0]
            last.CopyFrom(helper.make_node("FastGelu", [x], last.output, domain=RUNTIME_DOMAIN))
            spare += chain[1:]
    for node in spare:
        graph.node.remove(node)
    if all(entry.domain != RUNTIME_DOMAIN for entry in model.opset_import):
        model.opset_import.append(helper.make_opsetid(RUNTIME_DOMAIN, 1))


def _leads_to_erf(node: onnx.NodeProto, makers: dict[str, onnx.NodeProto]) -> bool:
    if node.op_type != "Add":
        return True
    return any(makers[name].op_type == "Erf" for name in node.input if name in makers)
