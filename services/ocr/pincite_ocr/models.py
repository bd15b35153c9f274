"""Makes the model folder from PaddleOCR's published models, and checks that it is ready."""

import fcntl
import hashlib
import os
import shutil
import tempfile
from itertools import product
from pathlib import Path

from pincite.errors import PinciteError, Reason
from pincite_ocr.model_files import CONFIG, DETECTOR, RECOGNIZER, TUNED, WEIGHTS, ModelFiles

RECIPE = 2
"""Raise it when the derived files change, so that folders made before are made again."""


class ModelFolder(ModelFiles):
    @property
    def _stamp(self) -> Path:
        """Holds the digest of the weights. It is written last, so a half-made folder lacks it."""
        return self.root / TUNED / f"recipe-{RECIPE}.sha256"

    def is_ready(self) -> bool:
        """Whether pages can be read with no download."""
        published = product((DETECTOR, RECOGNIZER), (WEIGHTS, CONFIG))
        return self._is_tuned() or all(self.root.joinpath(*part).is_file() for part in published)

    def _is_tuned(self) -> bool:
        parts = (self.detector, self.recognizer, self.alphabet, self._stamp)
        return all(part.is_file() for part in parts)

    def require(self) -> None:
        """Raises unless models are installed. Tuning again for a new recipe takes some seconds."""
        if not self.is_ready():
            message = (
                "No OCR model is installed. Run `pincite models pull`, or set PINCITE_MODELS to "
                "a folder that it made on another machine."
            )
            raise PinciteError(Reason.OCR_UNAVAILABLE, message)
        if not self._is_tuned():
            self._tune_again()

    def _tune_again(self) -> None:
        lock = os.open(self.root, os.O_RDONLY)
        try:
            fcntl.flock(lock, fcntl.LOCK_EX)  # threads and services share the folder
            if not self._is_tuned():
                self.make(self.root / DETECTOR, self.root / RECOGNIZER)
        except (OSError, PinciteError) as error:
            message = (
                "The OCR models must be tuned for this version of Pincite. Run `pincite models "
                f"pull --from {self.root}` where that folder can be written. {error}"
            )
            raise PinciteError(Reason.OCR_UNAVAILABLE, message) from error
        finally:
            os.close(lock)

    def digest(self) -> str:
        self.require()
        return self._stamp.read_text()

    def make(self, detector: Path, recognizer: Path) -> None:
        """Fills the folder from two published models. If that fails, it stays as it was."""
        try:
            self.root.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self.root, prefix=".draft-") as scratch:
                draft = ModelFolder(Path(scratch))
                draft._fill({DETECTOR: detector, RECOGNIZER: recognizer})
                for part in (DETECTOR, RECOGNIZER, TUNED):
                    if (self.root / part).exists():
                        (self.root / part).rename(draft.root / f"old-{part}")
                    (draft.root / part).rename(self.root / part)
        except OSError as error:
            message = f"The model folder {self.root} cannot be made: {error}. Check PINCITE_MODELS."
            raise PinciteError(Reason.MISCONFIGURED, message) from error

    def _fill(self, sources: dict[str, Path]) -> None:
        from pincite_ocr.tuning import derive  # onnx is slow to import, and no service needs it

        digest = hashlib.sha256(str(RECIPE).encode())
        for name, source in sources.items():
            (self.root / name).mkdir()
            for file in (WEIGHTS, CONFIG):
                digest.update(shutil.copyfile(source / file, self.root / name / file).read_bytes())
        (self.root / TUNED).mkdir()
        derive(self)
        self._stamp.write_text(digest.hexdigest()[:16])


def find_published(folder: Path, name: str) -> Path:
    """A published model inside `folder`, under any name that its hosts give it."""
    for candidate in (folder / name, folder / f"{name}_onnx", folder / f"{name}_onnx_infer"):
        if all((candidate / file).is_file() for file in (WEIGHTS, CONFIG)):
            return candidate
    message = (
        f"{folder} has no folder {name} with {WEIGHTS} and {CONFIG}. "
        f"Download PaddlePaddle's {name}_onnx and put it there."
    )
    raise PinciteError(Reason.MISCONFIGURED, message)
