import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from pincite_ocr.convolutions import with_int8_convolutions


def network(chance):
    """A stem and a wide depthwise layer, whose channels differ thirtyfold in range."""
    ranges = np.geomspace(1, 30, 8)[:, None, None, None]
    weights = {
        "w1": chance.normal(size=(8, 8, 3, 3)) * ranges,
        "w2": chance.normal(size=(16, 1, 7, 7)),
        "b1": chance.normal(size=8),
        "b2": chance.normal(size=16),
    }
    nodes = [
        helper.make_node("Conv", ["x", "w1", "b1"], ["sum"], pads=[1] * 4),
        helper.make_node("Relu", ["sum"], ["rectified"]),
        helper.make_node("MaxPool", ["x"], ["pooled"], kernel_shape=[2, 2], auto_pad="SAME_UPPER"),
        helper.make_node("Concat", ["pooled", "rectified"], ["joined"], axis=1),
        helper.make_node("Conv", ["joined", "w2", "b2"], ["spread"], pads=[3] * 4, group=16),
        helper.make_node("Identity", ["spread"], ["y"]),
    ]
    x, y = (helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in "xy")
    tensors = [numpy_helper.from_array(np.float32(value), name) for name, value in weights.items()]
    opsets = [helper.make_opsetid("", 11), helper.make_opsetid("com.microsoft", 1)]
    graph = helper.make_graph(nodes, "stem", [x], [y], tensors)
    return helper.make_model(graph, opset_imports=opsets, ir_version=8)


def run(model, x):
    return onnxruntime.InferenceSession(model.SerializeToString()).run(None, {"x": x})[0]


def test_every_channel_keeps_its_values_however_small_its_range():
    chance = np.random.default_rng(3)
    model = network(chance)
    sample, x = chance.random((2, 1, 8, 40, 40), np.float32)
    exact = run(model, x)
    tuned = with_int8_convolutions(model, sample)
    assert "Conv" not in {node.op_type for node in tuned.graph.node}
    errors = (run(tuned, x) - exact).std(axis=(0, 2, 3)) / exact.std(axis=(0, 2, 3))
    assert errors.max() < 0.06
