"""The model folder's layout: each published model under its name, and ours under `tuned/`."""

from dataclasses import dataclass
from pathlib import Path

DETECTOR = "PP-OCRv6_small_det"
RECOGNIZER = "PP-OCRv6_small_rec"
WEIGHTS, CONFIG = "inference.onnx", "inference.yml"
"""The files of a published model."""

TUNED = "tuned"


@dataclass(frozen=True)
class ModelFiles:
    root: Path

    @property
    def detector(self) -> Path:
        return self.root / TUNED / "detector.onnx"

    @property
    def recognizer(self) -> Path:
        return self.root / TUNED / "recognizer.onnx"

    @property
    def alphabet(self) -> Path:
        return self.root / TUNED / "alphabet.json"
