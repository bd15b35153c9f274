"""The steps that a child carries out. A file stays open between them, for a while."""

import time
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from google.protobuf.json_format import MessageToDict

from pincite.runtime.settings import Limits
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.content_pb2 import Content, Page
from pincite.v1.document_pb2 import FORMAT_PDF, PART_KIND_ATTACHMENT
from pincite_parser import probing
from pincite_parser.containers import CONTAINERS, members_of
from pincite_parser.files import format_of, open_file, render_page
from pincite_parser.interface import OpenFile
from pincite_parser.member import APART, Members, shown_name
from pincite_parser.rendering.pages import open_pages, picture_file
from pincite_parser.tally import Tally
from pincite_parser.wire import ChildStep, Reply, Request

TURN_SECONDS = 0.1
"""A step reads pages for this long, which is about what urgent work may have to wait."""
OPEN_FILES = 3
"""So that a long file stays open while short ones take their turns."""
KEEP_SECONDS = 10.0
"""An open file holds its password, and its bytes even after its job is deleted."""


class _Closable(Protocol):
    def close(self) -> None: ...


File = TypeVar("File", bound=_Closable)


class _RecentFiles(Generic[File]):
    """The most recently used open files. Another password opens the file anew."""

    def __init__(self, opener: Callable[[Path, str, Limits], File], limits: Limits) -> None:
        self._opener, self._limits = opener, limits
        self._files: dict[tuple[str, str], tuple[File, float]] = {}

    def of(self, request: Request) -> File:
        key = request.path, request.password
        if key in self._files:
            file, _ = self._files.pop(key)
        else:
            if len(self._files) >= OPEN_FILES:
                self._close(next(iter(self._files)))
            file = self._opener(Path(request.path), request.password, self._limits)
        self._files[key] = file, time.monotonic()
        return file

    def close_idle(self) -> None:
        for key, (_, used_at) in list(self._files.items()):
            if time.monotonic() - used_at > KEEP_SECONDS:
                self._close(key)

    def _close(self, key: tuple[str, str]) -> None:
        self._files.pop(key)[0].close()


class Steps:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._read = _RecentFiles(open_file, limits)
        self._shown = _RecentFiles(open_pages, limits)
        self._unpacked = _RecentFiles(_open_members, limits)

    def carry_out(self, request: Request) -> Reply:
        match request.step:
            case ChildStep.PROBE:
                return self._probe(request)
            case ChildStep.READ:
                return _read(self._read.of(request), request, self._limits)
            case ChildStep.MEMBERS:
                return self._members(request)
            case ChildStep.MEMBER:
                return Reply({}, self._unpacked.of(request).found[request.page - 1].load())
            case ChildStep.RENDER:
                image, data = render_page(self._read.of(request), request.page)
                return Reply(MessageToDict(image), data)
            case ChildStep.VIEW:
                pages = self._shown.of(request)
                return Reply({}, picture_file(pages, request.page, request.width, request.encoding))
            case ChildStep.MARK_UP:
                from pincite_parser.redline import redline

                path, analysis = Path(request.path), Analysis.FromString(request.data)
                data = redline(path, request.password, analysis, request.author, self._limits)
                return Reply({}, data)
            case _:
                from pincite_parser.rendering import exports

                return exports.carry_out(request, self._limits)

    def close_idle(self) -> None:
        self._read.close_idle()
        self._shown.close_idle()
        self._unpacked.close_idle()

    def _members(self, request: Request) -> Reply:
        format = format_of(Path(request.path), self._limits)
        found = self._unpacked.of(request).found if format in CONTAINERS else []
        listed = [{"name": shown_name(m.name), "size": m.size, "page": m.page} for m in found]
        return Reply({"format": format, "members": listed})

    def _probe(self, request: Request) -> Reply:
        path = Path(request.path)
        if (format := format_of(path, self._limits)) in probing.CONVERTED:
            return Reply(MessageToDict(probing.guess(path, format)))
        file = self._read.of(request)
        # A PDF's head would cost the check of its signatures.
        head = Content(format=format) if format == FORMAT_PDF else file.head()
        pages = [file.page(number) for number in probing.sample(file.page_count)]
        response = probing.probe(head, file.page_count, pages)
        return Reply(MessageToDict(response), Content(pages=pages).SerializeToString())


def _open_members(path: Path, password: str, limits: Limits) -> Members:
    return members_of(path, format_of(path, limits), password, limits)


def _set_attachments_apart(holder: Content | Page, format: int) -> None:
    """A PDF still names its attachments, which may amend it. A ZIP or a mail only carries them."""
    if format == FORMAT_PDF:
        for part in (each for each in holder.unread_parts if each.kind == PART_KIND_ATTACHMENT):
            part.apart, part.reason = True, APART
        return
    others = [part for part in holder.unread_parts if part.kind != PART_KIND_ATTACHMENT]
    holder.ClearField("unread_parts")
    holder.unread_parts.extend(others)


def _read(file: OpenFile, request: Request, limits: Limits) -> Reply:
    deadline, first = time.monotonic() + TURN_SECONDS, request.page
    probed = {page.number: page for page in Content.FromString(request.data).pages}
    head = file.head() if request.with_head else Content()
    content, tally = Content(), Tally()
    tally.count_head(head)
    for number in range(first, min(request.last_page or file.page_count, file.page_count) + 1):
        page = probed.get(number) or file.page(number)
        tally.count(page)
        content.pages.append(page)
        if time.monotonic() > deadline:
            break
    holders: list[Content | Page] = [head, *content.pages]
    if any(part.kind == PART_KIND_ATTACHMENT for each in holders for part in each.unread_parts):
        format = format_of(Path(request.path), limits)
        tally.has_members = format in CONTAINERS
        for holder in holders if tally.has_members and request.without_members else ():
            _set_attachments_apart(holder, format)
    facts = {
        "page_count": file.page_count,
        "next_page": first + len(content.pages),
        "tally": asdict(tally),
    }
    return Reply(facts, head.SerializeToString() + content.SerializeToString())
