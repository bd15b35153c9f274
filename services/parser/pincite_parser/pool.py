"""The pool of child processes that open files: started on demand, monitored and reused."""

import asyncio
import json
import os
import re
import sys
import tempfile
import time
from asyncio.subprocess import PIPE, Process
from collections.abc import Coroutine
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from pincite.errors import PinciteError, Reason
from pincite.runtime.priority import FastLaneSemaphore
from pincite.runtime.rpc.transport import CHUNK_BYTES
from pincite.runtime.telemetry import note_child_memory
from pincite_parser import refusals
from pincite_parser.reaper import Reaper
from pincite_parser.settings import ParserSettings
from pincite_parser.wire import SIZES, ChildStep, Reply, Request, request_parts

WATCH_SECONDS = 0.1
WORN_SHARE = 0.5
"""Of its memory limit. A child that holds more after a step is replaced."""
SPARE_SECONDS = 60.0
"""All children but one end after idling this long."""
_SECRET = re.compile("KEY|SECRET|PASSWORD|TOKEN|_URL$")


class _Crash(Exception):
    """The child died."""


class _Child:
    def __init__(self, process: Process, reaper: Reaper) -> None:
        self._process = process
        self._reaper = reaper
        self.last_path = ""
        self.idle_since = time.monotonic()

    @classmethod
    async def start(cls) -> "_Child":
        scratch = Path(tempfile.mkdtemp(prefix="pincite-parser-"))
        environment = {
            name: value for name, value in os.environ.items() if not _SECRET.search(name)
        }
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "pincite_parser.child", str(os.getpid())),
            stdin=PIPE,
            stdout=PIPE,
            env=environment | {"TMPDIR": str(scratch), "OPENBLAS_NUM_THREADS": "1"},
            start_new_session=True,  # so that a LibreOffice under it can be killed with it
            limit=CHUNK_BYTES,
        )
        child = cls(process, await Reaper.start(scratch, process.pid))
        try:
            await child._receive()
        except _Crash:
            await child.end()
            message = "The parser cannot start a process to read files. Its log may say why."
            raise PinciteError(Reason.UNAVAILABLE, message) from None
        return child

    def memory_bytes(self) -> int:
        try:
            return int(psutil.Process(self._process.pid).memory_info().rss)
        except psutil.Error:
            return 0

    async def ask(self, request: Request, settings: ParserSettings) -> Reply:
        assert self._process.stdin
        self.last_path = request.path
        self._process.stdin.write(b"".join(request_parts(request)))
        deadline = time.monotonic() + settings.parser_step_seconds
        receiving = asyncio.create_task(self._receive())
        try:
            while True:
                await asyncio.wait([receiving], timeout=WATCH_SECONDS)
                note_child_memory(held := self.memory_bytes())
                if held > settings.parser_memory_bytes:
                    raise refusals.out_of_memory()
                if receiving.done():
                    return receiving.result()
                if time.monotonic() > deadline:
                    raise refusals.out_of_time(settings.parser_step_seconds)
        finally:
            receiving.cancel()
            await asyncio.gather(receiving, return_exceptions=True)

    async def end(self) -> None:
        await self._reaper.clear_up()
        with suppress(ProcessLookupError):
            self._process.kill()
        await self._process.communicate(b"")

    async def _receive(self) -> Reply:
        assert self._process.stdout
        read = self._process.stdout.readexactly
        try:
            header_size, data_size = SIZES.unpack(await read(SIZES.size))
            return Reply(json.loads(await read(header_size)), await read(data_size))
        except asyncio.IncompleteReadError:
            raise _Crash from None


class ChildPool:
    def __init__(self, settings: ParserSettings) -> None:
        self._settings = settings
        self._semaphore = FastLaneSemaphore(settings.parser_children)
        self._idle: list[_Child] = []
        self._arriving: list[asyncio.Task[_Child]] = []
        """Children that are starting, and that no step waits for."""
        self._background: set[asyncio.Task[None]] = set()

    def warm(self) -> None:
        """Starts a child ahead of the first file."""
        self._arriving.append(asyncio.create_task(_Child.start()))

    def end_spares(self) -> None:
        for child in self._idle[:-1]:
            if time.monotonic() - child.idle_since > SPARE_SECONDS:
                self._idle.remove(child)
                self._in_background(child.end())

    async def run(self, request: Request) -> Reply:
        """Runs one step in a child, holding one concurrency slot."""
        async with self._semaphore.take():
            work = self._attempt_twice(request)
            # A viewer drops calls as it scrolls, and a page costs far less than a new child.
            reply = await (_uninterrupted(work) if request.step == ChildStep.VIEW else work)
        if "reason" in reply.facts:
            raise PinciteError(Reason(reply.facts["reason"]), reply.facts["message"])
        return reply

    async def close(self) -> None:
        started = await asyncio.gather(*self._arriving, return_exceptions=True)
        children = self._idle + [child for child in started if isinstance(child, _Child)]
        await asyncio.gather(*self._background, *(child.end() for child in children))

    async def _attempt_twice(self, request: Request) -> Reply:
        try:
            return await self._attempt(await self._child_for(request), request)
        except _Crash:
            # Something else may have killed it. Only a second death is blamed on the file.
            try:
                return await self._attempt(await self._new_child(), request)
            except _Crash:
                raise refusals.unreadable() from None

    async def _attempt(self, child: _Child, request: Request) -> Reply:
        try:
            reply = await child.ask(request, self._settings)
        except BaseException:  # a cancelled call among them
            self._in_background(child.end())
            raise
        if child.memory_bytes() > WORN_SHARE * self._settings.parser_memory_bytes:
            self._in_background(child.end())
        else:
            child.idle_since = time.monotonic()
            self._idle.append(child)
        return reply

    async def _child_for(self, request: Request) -> _Child:
        """Picks the child that has the file open already, or else the one that worked last."""
        if not self._idle:
            return await self._new_child()
        child = max(reversed(self._idle), key=lambda child: child.last_path == request.path)
        self._idle.remove(child)
        return child

    async def _new_child(self) -> _Child:
        starting = self._arriving.pop() if self._arriving else asyncio.create_task(_Child.start())
        try:
            return await asyncio.shield(starting)
        except asyncio.CancelledError:
            self._arriving.append(starting)
            raise

    def _in_background(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(self._background.discard)


async def _uninterrupted(work: Coroutine[Any, Any, Reply]) -> Reply:
    """Awaits the work, and defers any cancellation until it is done."""
    task = asyncio.create_task(work)
    try:
        return await asyncio.shield(task)
    except asyncio.CancelledError:
        await asyncio.gather(task, return_exceptions=True)
        raise
