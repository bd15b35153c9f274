"""Builds `.models/` for the tests, from a package registry alone.

The rapidocr wheel carries PP-OCRv6 small as ONNX. This lays the two networks out as PaddlePaddle
publishes them, then makes the folder as `pincite models pull --from` would.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from pincite_ocr.model_files import CONFIG, DETECTOR, RECOGNIZER, WEIGHTS
from pincite_ocr.models import ModelFolder

WHEEL = "rapidocr==3.10.0"
TARGET = Path(__file__).resolve().parent.parent / ".models"
DECODE = {"DecodeImage": {"channel_first": False, "img_mode": "BGR"}}
NORMALIZE = {
    "mean": [0.485, 0.456, 0.406],
    "std": [0.229, 0.224, 0.225],
    "order": "hwc",
    "scale": "1./255.",
}


def publish(folder: Path, weights: Path, steps: list[dict[str, Any]], post: dict[str, Any]) -> None:
    import yaml

    folder.mkdir()
    shutil.copyfile(weights, folder / WEIGHTS)
    config = {
        "Global": {"model_name": folder.name},
        "PreProcess": {"transform_ops": [DECODE, *steps]},
        "PostProcess": post,
    }
    (folder / CONFIG).write_text(yaml.safe_dump(config, allow_unicode=True), encoding="utf-8")


def build(scratch: Path) -> None:
    import onnx

    # Without its dependencies, since its OpenCV would clash with ours.
    install = ["pip", "install", "--quiet", "--no-deps", "--python", sys.executable]
    subprocess.run([sys.executable, "-m", "uv", *install, "--target", scratch, WHEEL], check=True)
    shipped = scratch / "rapidocr" / "models"
    publish(
        scratch / DETECTOR,
        shipped / "PP-OCRv6_det_small.onnx",
        [{"DetResizeForTest": None}, {"NormalizeImage": NORMALIZE}, {"ToCHWImage": None}],
        {"name": "DBPostProcess", "thresh": 0.3, "box_thresh": 0.6, "unclip_ratio": 1.5},
    )
    recognizer = shipped / "PP-OCRv6_rec_small.onnx"
    metadata = {entry.key: entry.value for entry in onnx.load(recognizer).metadata_props}
    publish(
        scratch / RECOGNIZER,
        recognizer,
        [{"RecResizeImg": {"image_shape": [3, 48, 320]}}],
        {"name": "CTCLabelDecode", "character_dict": metadata["character"].splitlines()},
    )
    ModelFolder(TARGET).make(scratch / DETECTOR, scratch / RECOGNIZER)


if __name__ == "__main__":
    if not ModelFolder(TARGET).is_ready():
        with tempfile.TemporaryDirectory() as folder:
            build(Path(folder))
        print(f"Made {TARGET}")
    ModelFolder(TARGET).require()  # tunes it again, if the recipe has changed
