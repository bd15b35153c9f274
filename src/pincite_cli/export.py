"""`pincite export`: reviewed documents, to measure Pincite by or to tune a model on."""

import shutil
import sys
import tempfile
import zipfile
from enum import StrEnum
from pathlib import Path
from typing import IO, Annotated

import typer

from pincite.client import Client
from pincite.errors import PinciteError, Reason
from pincite_cli import options


class ExportForm(StrEnum):
    LABELLED = "labelled"
    JSONL = "jsonl"


def export(
    jobs: Annotated[
        list[str] | None, typer.Argument(help="Job ids. By default, all that have a decision.")
    ] = None,
    format: Annotated[
        ExportForm, typer.Option(help="A folder for `pincite eval`, or chats for fine-tuning.")
    ] = ExportForm.LABELLED,
    out: Annotated[
        Path | None,
        typer.Option(help="The folder, or the JSONL file. JSONL is printed without it."),
    ] = None,
    overwrite: Annotated[bool, typer.Option(help="Replace files of the same names.")] = False,
    server: options.Server = None,
) -> None:
    """Export what reviewers have decided on."""
    if format == ExportForm.LABELLED and (out is None or out.is_file()):
        raise typer.BadParameter("Name a folder to write into.", param_hint="--out")
    # Nothing reaches `out` until all has arrived, so a broken download never passes for a set.
    with Client(server) as client, tempfile.TemporaryFile() as download:
        download.writelines(client.export_reviews(jobs or (), format.value))
        download.seek(0)
        if format == ExportForm.JSONL:
            _save_chats(
                download, out and (out / "reviews.jsonl" if out.is_dir() else out), overwrite
            )
        elif out:
            _unpack(download, out, overwrite)


def _unpack(download: IO[bytes], folder: Path, overwrite: bool) -> None:
    with zipfile.ZipFile(download) as archive:
        names = archive.namelist()
        _check([folder / name for name in names], len(names), overwrite)
        archive.extractall(folder)
    print(f"Labelled documents in {folder}: {len(names) // 2}", file=sys.stderr)


def _save_chats(download: IO[bytes], file: Path | None, overwrite: bool) -> None:
    count = sum(1 for _ in download)
    download.seek(0)
    _check([file] if file else [], count, overwrite)
    if file is None:
        shutil.copyfileobj(download, sys.stdout.buffer)
        return
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as target:
        shutil.copyfileobj(download, target)
    print(f"Chats in {file}: {count}", file=sys.stderr)


def _check(targets: list[Path], count: int, overwrite: bool) -> None:
    if not count:
        message = (
            "There is nothing to export. Accept, reject or correct something in a review first."
        )
        raise PinciteError(Reason.NOT_FOUND, message)
    if not overwrite and (taken := next((path for path in targets if path.exists()), None)):
        message = f"{taken} exists already. Choose another --out, or give --overwrite."
        raise PinciteError(Reason.INVALID_REQUEST, message)
