"""Exports reviewed documents as a labelled folder, or as chats for fine-tuning."""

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
from pincite_gateway.api.context import ApiContext
from pincite_gateway.jobs import repository as jobs
from pincite_gateway.reviews import repository
from pincite_gateway.reviews.labels import facts_example, truth_of
from pincite_gateway.reviews.loading import apply_decisions, load_inputs, reviewed_key
from pincite_gateway.storage.audit_log import Action
from pincite_gateway.storage.backends import file_key
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.tables import JobRow

MAX_STEM_BYTES = 200  # of a file system's 255, which leaves room for a number and ".truth.json"

_UNSAFE = re.compile(r'[/\\:*?"<>|]')
_SUFFIX = re.compile(r"\.(?!json$)[A-Za-z0-9]{1,8}")


async def chosen(api: ApiContext, caller: Caller, ids: Sequence[str]) -> list[str]:
    """Returns the ids to export. A named job that is missing fails before anything is sent."""
    database = api.database
    if not ids:
        return await asyncio.to_thread(repository.ids_with_decisions, database, caller)
    return await asyncio.to_thread(
        lambda: [jobs.get(database, caller, job_id).id for job_id in dict.fromkeys(ids)]
    )


async def labelled(api: ApiContext, caller: Caller, ids: Sequence[str]) -> AsyncIterator[bytes]:
    backends, sink, stems = api.backends, _Sink(), set[str]()
    with zipfile.ZipFile(sink, "w") as archive:
        async for job, analysis, revision in _reviewed(api, ids):
            # A file's labels are those of its first document.
            if analysis.document.portion.number > 1 or not (truth := truth_of(analysis)):
                continue
            source = await backends.using_store(backends.store.get, file_key(job))
            await _note(api, caller, job, revision, "labelled")
            stem, suffix = _free_name(job.file_name, stems)
            await asyncio.to_thread(archive.writestr, stem + suffix, source)
            labels = json.dumps(truth, ensure_ascii=False, indent=2) + "\n"
            archive.writestr(f"{stem}.truth.json", labels)
            yield sink.drained()
    yield sink.drained()


async def chats(api: ApiContext, caller: Caller, ids: Sequence[str]) -> AsyncIterator[bytes]:
    async for job, analysis, revision in _reviewed(api, ids):
        examples = [("review", example) for example in await _review_examples(api, job, analysis)]
        if facts := facts_example(analysis):
            examples.append(("facts", facts))
        if examples:
            await _note(api, caller, job, revision, "jsonl")
            yield b"".join(_line(job, task, said) for task, said in examples)


async def _reviewed(
    api: ApiContext, ids: Sequence[str]
) -> AsyncIterator[tuple[JobRow, Analysis, int]]:
    for job_id in ids:
        # One that has been deleted since the export began is passed over.
        if job := await asyncio.to_thread(repository.job_with_decisions, api.database, job_id):
            inputs = await load_inputs(api.backends, job, job.revision)
            reviewed = await apply_decisions(api.backends, inputs.alone())
            yield job, reviewed.analysis, reviewed.revision


async def _review_examples(
    api: ApiContext, job: JobRow, analysis: Analysis
) -> list[tuple[str, ...]]:
    peers, seconds = api.peers, api.backends.settings.summary_seconds
    which = GetPromptsRequest(type=analysis.type, language=analysis.document.language)
    prompts = await peers.call(peers.structurer.GetPrompts, which, seconds)
    if not prompts.topics:
        return []
    async with reviewed_key(api.backends, job, job.revision) as key:
        request = ListLessonsRequest(analysis_key=key, prompts=prompts)
        async with peers.calling(peers.inference.ListLessons, request, seconds) as call:
            return [(each.instructions, each.message, each.reply) async for each in call]


def _line(job: JobRow, task: str, said: Sequence[str]) -> bytes:
    turns = zip(("system", "user", "assistant"), said, strict=True)
    messages = [{"role": role, "content": content} for role, content in turns]
    chat = {"messages": messages, "task": task, "job_id": job.id, "file_name": job.file_name}
    return json.dumps(chat, ensure_ascii=False).encode() + b"\n"


async def _note(api: ApiContext, caller: Caller, job: JobRow, revision: int, format: str) -> None:
    facts = {"what": "export", "format": format, "revision": revision}
    await api.note(caller, job, Action.DOWNLOADED, facts)


def _free_name(file_name: str, taken: set[str]) -> tuple[str, str]:
    """Returns an unused stem and a safe suffix. Labels go by stem, and `eval` skips ".json"."""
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
