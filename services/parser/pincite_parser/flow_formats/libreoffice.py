"""Has LibreOffice turn DOC, WPS and RTF into DOCX, and print a DOCX as a PDF."""

import contextlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psutil

from pincite.errors import PinciteError, Reason
from pincite_parser.flow_formats.frozen_fields import freeze_fields
from pincite_parser.refusals import corrupt, too_large

_TIME_LIMIT = 100  # seconds; a 200-page contract takes about 10
_MAC_PROGRAMS = "/Applications/LibreOffice.app/Contents/MacOS"
_SCRIPTING = "/org.openoffice.Office.Common/Security/Scripting"
_SETTINGS = {
    "DisableMacrosExecution": "true",
    "MacroSecurityLevel": "3",
    "BlockUntrustedRefererLinks": "true",
    "DisableActiveContent": "true",
}
# Whatever the settings above say, LibreOffice fetches the linked pictures of a DOC. So it loses its
# handlers for HTTP and WebDAV, for FTP (6), for CMIS (43), and the desktop's catch-all (999).
_HANDLERS = "/org.openoffice.ucb.Configuration/ContentProviders/Local/SecondaryKeys/Office"
_NETWORK_HANDLERS = ("3", "4", "4a", "12", "12a", "12b", "6", "43", "999")
_PROFILE = "".join(
    [
        '<oor:items xmlns:oor="http://openoffice.org/2001/registry">',
        *(
            f'<item oor:path="{_SCRIPTING}">'
            f'<prop oor:name="{name}" oor:op="fuse"><value>{value}</value></prop></item>'
            for name, value in _SETTINGS.items()
        ),
        *(
            f'<item oor:path="{_HANDLERS}/ProviderData">'
            f'<node oor:name="Provider{number}" oor:op="remove"/></item>'
            for number in _NETWORK_HANDLERS
        ),
        "</oor:items>",
    ]
)


def find_program() -> str | None:
    return shutil.which("soffice") or shutil.which("soffice", path=_MAC_PROGRAMS)


def to_docx(source: Path, folder: Path) -> Path:
    """Converts inside `folder`. DOCX keeps the numbering and the revisions."""
    program = _program("DOC, WPS and RTF files need", "save the file as DOCX")
    # LibreOffice leaves a lock file beside what it opens.
    copy = shutil.copyfile(source, folder / "document.doc")
    freeze_fields(copy)
    return _convert(program, copy, "docx:MS Word 2007 XML")


def to_pdf(docx: bytes, spare_font: bytes) -> bytes:
    """Prints a Word file. `spare_font` has the characters that the system's fonts may lack."""
    program = _program("A PDF on a Word template needs", "download the Word file")
    with tempfile.TemporaryDirectory(prefix="pincite-") as name:
        (fonts := Path(name, "profile", "user", "fonts")).mkdir(parents=True)
        (fonts / "spare.ttf").write_bytes(spare_font)
        (source := Path(name, "document.docx")).write_bytes(docx)
        return _convert(program, source, "pdf:writer_pdf_Export").read_bytes()


def _program(need: str, way_out: str) -> str:
    if program := find_program():
        return program
    raise PinciteError(
        Reason.FORMAT_UNSUPPORTED,
        f"{need} LibreOffice. Install it where the parser runs "
        f"(apt install libreoffice-writer-nogui), or {way_out}.",
    )


def _convert(program: str, source: Path, target: str) -> Path:
    """Converts beside `source`, with a private profile that runs no macro and follows no link."""
    folder = source.parent
    profile = folder / "profile"
    (profile / "user").mkdir(parents=True, exist_ok=True)
    (profile / "user" / "registrymodifications.xcu").write_text(_PROFILE, encoding="utf-8")
    command = [
        program,
        f"-env:UserInstallation={profile.as_uri()}",
        *("--headless", "--norestore", "--convert-to", target),
        *("--outdir", str(folder), str(source)),
    ]
    _run(command, folder)
    converted = source.with_suffix(f".{target.partition(':')[0]}")
    # Its exit status is 0 even when it could not load the file.
    if not converted.exists():
        raise corrupt("LibreOffice could not open it (is its Writer installed?)")
    return converted


def _run(command: list[str], folder: Path) -> None:
    environment = {"PATH": os.environ.get("PATH", ""), "HOME": str(folder), "TMPDIR": str(folder)}
    silent = subprocess.DEVNULL
    with psutil.Popen(command, stdin=silent, stdout=silent, stderr=silent, env=environment) as run:
        try:
            run.wait(_TIME_LIMIT)
        except psutil.TimeoutExpired:
            # `soffice` is only a launcher.
            for process in (*run.children(recursive=True), run):
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.kill()
            raise too_large(f"LibreOffice took over {_TIME_LIMIT} seconds to open it") from None
