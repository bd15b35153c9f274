"""`pincite models`: installs the OCR models, since no service ever downloads."""

import os
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from pincite.errors import PinciteError, Reason
from pincite.runtime.settings import ModelSettings
from pincite_ocr.model_files import DETECTOR, RECOGNIZER
from pincite_ocr.models import ModelFolder, find_published

_BUNDLE_MARK = b"Pincite models"

app = typer.Typer(
    help="Install the OCR models, and carry models to sites offline.", no_args_is_help=True
)


def installed() -> bool:
    return ModelFolder(ModelSettings().models).is_ready()


@app.command()
def pull(
    source: Annotated[
        Path | None,
        typer.Option(
            "--from",
            exists=True,
            file_okay=False,
            help=f"Download nothing, and take {DETECTOR} and {RECOGNIZER} from this folder.",
        ),
    ] = None,
) -> None:
    """Download PaddleOCR's models (about 30 MB) and tune them, into PINCITE_MODELS."""
    from pincite_ocr.engines import load_opencv

    load_opencv()  # so that a missing system library is named before anything is downloaded
    folder = ModelFolder(ModelSettings().models)
    with tempfile.TemporaryDirectory() as cache:
        detector, recognizer = (
            find_published(source, name) if source else _download(name, cache)
            for name in (DETECTOR, RECOGNIZER)
        )
        typer.echo("Tuning the models…", err=True)
        folder.make(detector, recognizer)
    typer.echo(f"The OCR models are ready in {folder.root}.", err=True)


@app.command()
def bundle(
    archive: Annotated[Path, typer.Argument(dir_okay=False, help="The ZIP file to write.")],
) -> None:
    """Pack all of PINCITE_MODELS, language models too, into a ZIP file for a site offline."""
    root = ModelSettings().models
    files = [
        path
        for path in sorted(root.rglob("*"))
        if path.is_file() and path.resolve() != archive.resolve()
        # Hidden folders are the caches and drafts of downloads.
        if not any(part.startswith(".") for part in path.relative_to(root).parts)
    ]
    if not files:
        message = f"{root} holds no models. Run `pincite models pull`, or check PINCITE_MODELS."
        raise PinciteError(Reason.MISCONFIGURED, message)
    with _draft_in(archive.parent) as draft:
        with zipfile.ZipFile(draft / archive.name, "w", strict_timestamps=False) as packed:
            packed.comment = _BUNDLE_MARK
            for path in files:
                packed.write(path, path.relative_to(root))
        (draft / archive.name).replace(archive)
    typer.echo(f"Packed {len(files)} files into {archive}.", err=True)


@app.command()
def install(
    archive: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="A ZIP file that `bundle` made.")
    ],
) -> None:
    """Unpack a bundle into PINCITE_MODELS. Its models replace those of the same name."""
    root = ModelSettings().models
    with _draft_in(root) as draft:
        _unpack(archive, draft / "new")
        for model in list((draft / "new").iterdir()):
            if (root / model.name).exists():
                (root / model.name).rename(draft / f"old-{model.name}")
            model.rename(root / model.name)
    typer.echo(f"The models are ready in {root}.", err=True)


@contextmanager
def _draft_in(folder: Path) -> Iterator[Path]:
    """A temporary folder on the same disk, from which finished files are moved."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".draft-") as draft:
            yield Path(draft)
    except OSError as error:
        message = f"The models cannot be written to {folder}: {error}."
        raise PinciteError(Reason.MISCONFIGURED, message) from error


def _unpack(archive: Path, target: Path) -> None:
    try:
        with zipfile.ZipFile(archive) as packed:
            members = packed.infolist()
            # Bundles are not compressed, so none unpacks to more than its own size.
            is_ours = packed.comment == _BUNDLE_MARK and all(
                member.compress_type == zipfile.ZIP_STORED
                and all(part and not part.startswith(".") for part in member.filename.split("/"))
                for member in members
            )
            if not (members and is_ours):
                raise zipfile.BadZipFile("it was not made by `pincite models bundle`")
            packed.extractall(target)  # which checks each file's CRC
    except (zipfile.BadZipFile, EOFError) as error:
        message = f"{archive} cannot be installed: {error}. Bundle the models and copy them again."
        raise PinciteError(Reason.MISCONFIGURED, message) from error


def _download(name: str, cache: str) -> Path:
    """Downloads with paddlex, which tries each of its hosts in turn and draws the progress bar."""
    # paddlex reads these as it is imported. Its check of the hosts gives up after a second.
    os.environ["PADDLE_PDX_CACHE_HOME"] = cache
    os.environ["PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK"] = "True"
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from paddlex.inference.utils.official_models import official_models

    try:
        return Path(official_models.get_model_path(name, model_formats=["onnx"]))
    except Exception as error:  # it raises nothing narrower
        message = (
            f"{name} could not be downloaded. Check the network, or run `pincite models pull` on "
            "a machine that has one and copy its model folder here."
        )
        raise PinciteError(Reason.OCR_UNAVAILABLE, message) from error
