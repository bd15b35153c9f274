"""Where reports go: to the terminal, or one file each into a folder."""

import os
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

import typer

from pincite.reports import ReportFormat, render
from pincite.v1.analysis_pb2 import Analysis

MAX_NAME_BYTES = 255
SPOOLED_BYTES = 1 << 24
MAX_TERMINAL_WIDTH = 120


def terminal_style() -> tuple[int, bool]:
    """The width to fit text to, and whether to colour it."""
    width = min(shutil.get_terminal_size().columns, MAX_TERMINAL_WIDTH)
    return width, not os.environ.get("NO_COLOR")


class Output:
    def __init__(self, format: ReportFormat, folder: Path | None) -> None:
        if format.binary and not folder:
            raise typer.BadParameter(
                f"{format} reports are files. Add --out.", param_hint="--format"
            )
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
        self.format = format
        self._folder = folder
        self._taken: set[str] = set()
        self._printed = False

    @property
    def is_styled(self) -> bool:
        """Whether the output is text for a terminal, which is coloured and fitted to its width."""
        return self.format == ReportFormat.TEXT and not self._folder and sys.stdout.isatty()

    def write(self, name: str, analysis: Analysis) -> None:
        if not self.is_styled:
            self.deliver(name, render(analysis, self.format))
            return
        from pincite.reports.terminal import to_text

        width, color = terminal_style()
        self._print(to_text(analysis, width, color=color).encode())

    def deliver(self, name: str, report: bytes, media_type: str = "") -> None:
        """Prints or saves a report. `name` is that of the document."""
        if self.format == ReportFormat.SVG:
            self._unpack(report, self._free_path(name, ".figures"))
        elif self._folder:
            self._free_path(name, self.format.suffix_of(media_type)).write_bytes(report)
        else:
            self._print(report)

    def save(self, file_name: str, data: bytes) -> None:
        self.save_pieces(file_name, [data])

    def save_pieces(self, file_name: str, pieces: Iterable[bytes]) -> None:
        """Saves a file as it comes. If the pieces fail, an earlier file of its name stays."""
        suffix = Path(file_name).suffix
        with tempfile.SpooledTemporaryFile(SPOOLED_BYTES) as whole:
            for piece in pieces:
                whole.write(piece)
            whole.seek(0)
            with self._free_path(file_name.removesuffix(suffix), suffix).open("wb") as file:
                shutil.copyfileobj(whole, file)

    def sum_up(self) -> None:
        if count := len(self._taken):
            print(f"{count} report{'s' * (count > 1)} in {self._folder}", file=sys.stderr)

    def _print(self, report: bytes) -> None:
        is_apart = self._printed and self.format.media_type != "application/json"
        sys.stdout.buffer.write(b"\n" * is_apart + report)
        sys.stdout.flush()
        self._printed = True

    def _unpack(self, archive: bytes, folder: Path) -> None:
        with zipfile.ZipFile(BytesIO(archive)) as figures:
            figures.extractall(folder)

    def _free_path(self, name: str, suffix: str) -> Path:
        """An unused path: files of one name, from different folders, get " (2)" and so on."""
        assert self._folder
        # A job's name came from whoever submitted it, and must not lead out of the folder.
        name, count = name.replace("/", "_"), 1
        while True:
            ending = f" ({count})" * (count > 1) + suffix
            while name and len(os.fsencode(name + ending)) > MAX_NAME_BYTES:
                name = name[:-1]
            if (candidate := name + ending) not in self._taken:
                self._taken.add(candidate)
                return self._folder / candidate
            count += 1
