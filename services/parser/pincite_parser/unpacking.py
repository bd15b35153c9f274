"""Stores the members of a file as objects, and theirs in turn. Only children open the files."""

import asyncio
import hashlib
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pincite.errors import REFUSALS, PinciteError, Reason
from pincite.runtime.objects import ObjectStore
from pincite.runtime.settings import Limits
from pincite.v1.document_pb2 import FORMAT_ZIP, PART_KIND_ATTACHMENT, UnreadPart
from pincite.v1.parser_pb2 import ParseRequest, StoredMember
from pincite_parser import refusals
from pincite_parser.member import ATTACHED, shown_name
from pincite_parser.pool import ChildPool
from pincite_parser.wire import ChildStep, Request

MAX_DEPTH = 5
"""Files inside files: a ZIP of forwarded mails, each with a ZIP of PDFs with attachments."""


class Unpacker:
    """Unpacks one file. The limits hold for all of its levels together."""

    def __init__(
        self, pool: ChildPool, store: ObjectStore, folder: Path, request: ParseRequest
    ) -> None:
        self._pool, self._store, self._folder = pool, store, folder
        self._password, self._keys = request.source.password, request.members_folder
        self._limits = Limits()
        self._count = self._bytes = 0
        self._locked: PinciteError | None = None
        self.stored: list[StoredMember] = []
        self.unread: list[UnreadPart] = []

    async def unpack(self, path: Path) -> None:
        inside = await self._list(path)
        await self._take_all(path, inside["members"], "", ())
        if inside["format"] == FORMAT_ZIP and self._locked and not self.stored:
            raise self._locked

    async def _list(self, path: Path) -> dict[str, Any]:
        return (await self._pool.run(Request(ChildStep.MEMBERS, str(path), self._password))).facts

    async def _take_all(
        self, path: Path, listed: list[dict[str, Any]], prefix: str, place: tuple[int, ...]
    ) -> None:
        for number, member in enumerate(listed, 1):
            name = shown_name(prefix + member["name"])
            try:
                self._check_room(member["size"], len(place) + 1)
                await self._take(path, name, (*place, number))
            except PinciteError as error:
                if error.reason not in REFUSALS:
                    raise
                if error.reason == Reason.PASSWORD_REQUIRED:
                    self._locked = error
                page = 0 if place else member["page"]
                self.unread.append(
                    UnreadPart(
                        kind=PART_KIND_ATTACHMENT, name=name, page=page, reason=error.message
                    )
                )

    async def _take(self, path: Path, name: str, place: tuple[int, ...]) -> None:
        step = Request(ChildStep.MEMBER, str(path), self._password, place[-1])
        data = (await self._pool.run(step)).data
        self._check_room(len(data), len(place))
        if not data:
            message = "It is empty, or only linked to. Ask its sender for the file."
            raise PinciteError(Reason.DOCUMENT_EMPTY, message)
        self._count, self._bytes = self._count + 1, self._bytes + len(data)
        position = ".".join(map(str, place))
        member = StoredMember(position=position, name=name, size_bytes=len(data))
        with self._spare() as copy:
            await asyncio.to_thread(copy.write_bytes, data)
            del data
            try:
                inside, member.unpacked = await self._list(copy), True
            except PinciteError as error:
                if error.reason not in REFUSALS:
                    raise
                inside = {"format": 0, "members": []}  # its own job says what is wrong with it
            if not (inside["format"] == FORMAT_ZIP and inside["members"]):  # that is just a folder
                await asyncio.to_thread(self._keep, member, copy)
            await self._take_all(copy, inside["members"], f"{name}/", place)

    def _keep(self, member: StoredMember, copy: Path) -> None:
        with copy.open("rb") as file:
            member.sha256 = hashlib.file_digest(file, "sha256").hexdigest()
            member.key = f"{self._keys}/{member.sha256}"  # a second try writes the same objects
            file.seek(0)
            self._store.put(member.key, file)
        self.stored.append(member)

    def _check_room(self, size: int, depth: int) -> None:
        limits = self._limits
        if size:
            refusals.check_size(size, limits)
        if depth > MAX_DEPTH:
            cause = f"It lies over {MAX_DEPTH} files deep."
        elif self._count >= limits.max_members:
            cause = f"It follows {limits.max_members:,} other members (PINCITE_MAX_MEMBERS)."
        elif self._bytes + size > (most := limits.max_unpacked_bytes):
            cause = f"With it, the members pass {most:,} bytes (PINCITE_MAX_UNPACKED_BYTES)."
        else:
            return
        raise PinciteError(Reason.LIMIT_EXCEEDED, f"{cause} {ATTACHED}")

    @contextmanager
    def _spare(self) -> Iterator[Path]:
        path = self._folder / uuid.uuid4().hex
        try:
            yield path
        finally:
            path.unlink(missing_ok=True)
