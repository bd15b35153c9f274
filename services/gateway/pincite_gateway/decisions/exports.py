"""Reviewed documents as a labelled folder, or as chats for fine-tuning."""

import asyncio
import io
import json
import re
import zipfile
from collections.abc import AsyncIterator, Sequence
from pathlib import PurePosixPath
from typing import Any

from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.inference_pb2 import ListLessonsRequest
from pincite.v1.structurer_pb2 import GetPromptsRequest
from pincite_gateway.api.gate import Gate
from pincite_gateway.audit.log import Action
from pincite_gateway.backends import source_key
from pincite_gateway.decisions.labels import facts_lesson, truth_of
from pincite_gateway.decisions.reviewed import dossier_of, reviewed_key, sheet_of
from pincite_gateway.record import acts, jobs
from pincite_gateway.record.keys import Caller
from pincite_gateway.record.tables import AnyRow

MAX_STEM_BYTES = 200  # of a file system's 255, which leaves room for a number and ".truth.json"

_UNSAFE = re.compile(r'[/\\:*?"<>|]')
_SUFFIX = re.compile(r"\.(?!json$)[A-Za-z0-9]{1,8}")


async def chosen(gate: Gate, caller: Caller, ids: Sequence[str]) -> list[str]:
    """A job that was asked for by id must exist, and that is known before any is sent."""
    database = gate.database
    if not ids:
        return await asyncio.to_thread(acts.ids_with_acts, database, caller.tenant)
    return await asyncio.to_thread(
        lambda: [jobs.get(database, caller, job_id).id for job_id in dict.fromkeys(ids)]
    )


async def labelled(gate: Gate, caller: Caller, ids: Sequence[str]) -> AsyncIterator[bytes]:
    backends, sink, stems = gate.backends, _Sink(), set[str]()
    with zipfile.ZipFile(sink, "w") as archive:
        async for job, analysis, revision in _reviewed(gate, ids):
            if not (truth := truth_of(analysis)):
                continue
            source = await backends.using_store(backends.store.get, source_key(job.id))
            await _note(gate, caller, job, revision, "labelled")
            stem, suffix = _free_name(job.file_name, stems)
            await asyncio.to_thread(archive.writestr, stem + suffix, source)
            labels = json.dumps(truth, ensure_ascii=False, indent=2) + "\n"
            archive.writestr(f"{stem}.truth.json", labels)
            yield sink.drained()
    yield sink.drained()


async def chats(gate: Gate, caller: Caller, ids: Sequence[str]) -> AsyncIterator[bytes]:
    async for job, analysis, revision in _reviewed(gate, ids):
        lessons = [("review", lesson) for lesson in await _review_lessons(gate, job, analysis)]
        if facts := facts_lesson(analysis):
            lessons.append(("facts", facts))
        if lessons:
            await _note(gate, caller, job, revision, "jsonl")
            yield b"".join(_line(job, task, said) for task, said in lessons)


async def _reviewed(gate: Gate, ids: Sequence[str]) -> AsyncIterator[tuple[AnyRow, Analysis, int]]:
    for job_id in ids:
        # One that has been deleted since the export began is passed over.
        if job := await asyncio.to_thread(acts.job_with_acts, gate.database, job_id):
            dossier = await dossier_of(gate.backends, job, job.revision)
            sheet = await sheet_of(gate.backends, gate.peers, dossier)
            yield job, sheet.analysis, sheet.revision


async def _review_lessons(gate: Gate, job: AnyRow, analysis: Analysis) -> list[tuple[str, ...]]:
    peers, seconds = gate.peers, gate.backends.settings.summary_seconds
    which = GetPromptsRequest(type=analysis.type, language=analysis.document.language)
    prompts = await peers.call("structurer", "GetPrompts", which, seconds)
    if not prompts.topics:
        return []
    async with reviewed_key(gate.backends, peers, job, job.revision) as key:
        request = ListLessonsRequest(analysis_key=key, prompts=prompts)
        async with peers.calling("inference", "ListLessons", request, seconds) as call:
            return [(each.instructions, each.message, each.reply) async for each in call]


def _line(job: AnyRow, task: str, said: Sequence[str]) -> bytes:
    turns = zip(("system", "user", "assistant"), said, strict=True)
    messages = [{"role": role, "content": content} for role, content in turns]
    chat = {"messages": messages, "task": task, "job_id": job.id, "file_name": job.file_name}
    return json.dumps(chat, ensure_ascii=False).encode() + b"\n"


async def _note(gate: Gate, caller: Caller, job: AnyRow, revision: int, format: str) -> None:
    facts = {"what": "export", "format": format, "revision": revision}
    await gate.note(caller, job, Action.DOWNLOADED, facts)


def _free_name(file_name: str, taken: set[str]) -> tuple[str, str]:
    """Labels go by the stem, so a.pdf and a.docx need two. `eval` passes over a ".json" file."""
    name = PurePosixPath(_UNSAFE.sub("_", file_name).strip(". ") or "document")
    stem, suffix = (
        (name.stem, name.suffix) if _SUFFIX.fullmatch(name.suffix) else (name.name, ".bin")
    )
    stem = stem.encode()[:MAX_STEM_BYTES].decode(errors="ignore")
    free, count = stem, 1
    while free.casefold() in taken:
        count += 1
        free = f"{stem} ({count})"
    taken.add(free.casefold())
    return free, suffix


class _Sink(io.RawIOBase):
    """A stream that cannot seek, so that an archive is written straight through."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def write(self, data: Any) -> int:
        self._parts.append(bytes(data))
        return len(self._parts[-1])

    def drained(self) -> bytes:
        parts, self._parts = self._parts, []
        return b"".join(parts)
