"""Keeps a crawl in a folder: `documents/`, `requests.jsonl`, `summary.json` and its journal."""

import fcntl
import hashlib
import json
import os
import shutil
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import BinaryIO, Self

from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message

from pincite.analysis.crawls import GATES
from pincite.errors import PinciteError, Reason
from pincite.v1.collector_pb2 import CrawlStep
from pincite.v1.crawls_pb2 import CrawlDocument, CrawlSummary
from pincite_collector.files.names import numbered


class Folder:
    def __init__(
        self, root: Path, url: str, watch: Callable[[CrawlStep], None] | None = None
    ) -> None:
        self._root, self._url, self._watch = root, url, watch
        self._state = root / ".crawl"
        self.documents = root / "documents"
        self.log_file = root / "requests.jsonl"
        self.summary_file = root / "summary.json"
        self.drafts = self._state / "drafts"

    def __enter__(self) -> Self:
        self.documents.mkdir(parents=True, exist_ok=True)
        self._state.mkdir(mode=0o700, exist_ok=True)  # the journal has the site's cookies
        with ExitStack() as files:
            self._journal = files.enter_context((self._state / "journal.jsonl").open("a+b", 0))
            self._claim()
            self._log = files.enter_context(self.log_file.open("a+b", 0))
            for file in (self._journal, self._log):
                _drop_torn_line(file)
            shutil.rmtree(self.drafts, ignore_errors=True)
            self.drafts.mkdir()
            self._files = files.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        with self._files:
            shutil.rmtree(self.drafts, ignore_errors=True)
            for file in (self._journal, self._log):
                os.fsync(file.fileno())

    def journal(self) -> Iterator[str]:
        with (self._state / "journal.jsonl").open() as steps:
            yield from steps

    async def log(self, line: str) -> None:
        _append(self._log, line)

    async def record(self, step: CrawlStep) -> None:
        _append(self._journal, step.journal)
        if self._watch:
            self._watch(step)

    async def save(self, draft: Path, document: CrawlDocument) -> str:
        for name in numbered(document.file_name):
            file = self.documents / name
            if not os.path.lexists(file):
                draft.rename(file)
                _sync(self.documents)
                break
            if _is_same(file, document):  # saved by a run that died before it could say so
                break
        return name

    def write_summary(self, summary: CrawlSummary, documents: Iterable[CrawlDocument]) -> None:
        listed = [_plain(document) for document in documents]
        gated = [document for document in listed if document["reason"] in GATES]
        whole = {"url": self._url, **_plain(summary), "gates": gated, "documents": listed}
        draft = self._state / "summary.json"
        draft.write_text(json.dumps(whole, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")
        _sync(draft)
        draft.replace(self.summary_file)

    def _claim(self) -> None:
        try:
            fcntl.flock(self._journal, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            message = f"Another crawl is writing to {self._root}. Wait for it, or choose another."
            raise PinciteError(Reason.WRONG_STATE, message) from None
        named = self._state / "identity"
        if not (named.exists() and named.stat().st_size):
            named.write_text(f"{uuid.uuid4().hex} {self._url}", encoding="utf-8")
        self.id, _, earlier = named.read_text(encoding="utf-8").partition(" ")
        if earlier != self._url:
            message = f"{self._root} holds the crawl of {earlier}. Choose another folder."
            raise PinciteError(Reason.INVALID_REQUEST, message)


def _append(file: BinaryIO, line: str) -> None:
    data = f"{line}\n".encode()
    while data:  # a disk that fills takes a part, and refuses only the next write
        data = data[file.write(data) :]


def _drop_torn_line(file: BinaryIO) -> None:
    """Truncates the half-written last line that a crash may leave."""
    with Path(file.name).open("rb") as lines:
        whole = sum(len(line) for line in lines if line.endswith(b"\n"))
    file.truncate(whole)


def _sync(path: Path) -> None:
    handle = os.open(path, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def _is_same(file: Path, document: CrawlDocument) -> bool:
    if file.is_symlink() or not file.is_file() or file.stat().st_size != document.size_bytes:
        return False
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest() == document.sha256


def _plain(message: Message) -> dict[str, object]:
    values = MessageToDict(
        message, always_print_fields_with_no_presence=True, preserving_proto_field_name=True
    )
    # Protobuf's JSON writes 64-bit numbers as strings.
    return values | {name: int(values[name]) for name in ("bytes", "size_bytes") if name in values}
