"""Jobs and other resources, in words and columns."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import Any, TypeVar

from google.protobuf.message import Message
from google.protobuf.timestamp_pb2 import Timestamp
from rich.cells import cell_len

from pincite.analysis.masking import printable
from pincite.runtime.protojson import to_json
from pincite.v1 import job_pb2
from pincite.v1.job_pb2 import Job, JobState, Lane, Stage
from pincite_cli.options import Listing

Resource = TypeVar("Resource", bound=Message)


def word(enum: Any, value: int) -> str:
    """`JOB_STATE_QUEUED` as "queued"."""
    prefix = enum.Name(0).removesuffix("UNSPECIFIED")
    return str(enum.Name(value).removeprefix(prefix).lower()) if value else ""


def local_time(moment: Timestamp) -> str:
    return f"{datetime.fromtimestamp(moment.seconds):%Y-%m-%d %H:%M:%S}"


def standing(job: Job) -> str:
    progress = job.progress
    if job.HasField("error"):
        return f"failed: {job.error.message} ({job.error.reason})"
    if not job.HasField("progress"):
        pages = {"unread": job.unread_pages, "degraded": job.degraded_pages}
        notes = [f"{kind} pages {_ranges(numbers)}" for kind, numbers in pages.items() if numbers]
        if job.digest.unread_parts:
            notes.append(f"unread parts: {job.digest.unread_parts}")
        if job.member_count:
            notes.append(f"further documents: {job.member_count}")
        return ", ".join([word(JobState, job.state), *notes])
    if progress.waiting and progress.stage in (job_pb2.STAGE_TRIAGE, job_pb2.STAGE_SUMMARY):
        return f"waiting for {word(Stage, progress.stage)}"
    if progress.waiting:
        return f"waiting in the {word(Lane, job.route.lane)} lane"
    if progress.pages_total:
        return f"ocr, {progress.pages_done} of {progress.pages_total} pages"
    return word(Stage, progress.stage)


def _ranges(numbers: Sequence[int]) -> str:
    held = set(numbers)
    firsts = [number for number in numbers if number - 1 not in held]
    lasts = [number for number in numbers if number + 1 not in held]
    return " ".join(f"{a}-{b}" if a != b else str(a) for a, b in zip(firsts, lasts, strict=True))


def print_listing(
    resources: Iterable[Resource],
    format: Listing,
    headings: Sequence[str],
    row_of: Callable[[Resource], Sequence[object]],
) -> None:
    if format == Listing.JSON:
        print_json_lines(resources)
    else:
        print_columns([headings, *map(row_of, resources)])


def print_json_lines(resources: Iterable[Message]) -> None:
    for resource in resources:
        print(to_json(resource))


def print_columns(rows: Sequence[Sequence[object]]) -> None:
    """Prints aligned columns, never wrapped or cut, so that an id can be copied or piped."""
    cells = [[printable(str(value)) for value in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (text + " " * (w - cell_len(text)) for text, w in zip(row, widths, strict=True))
        print("  ".join(padded).rstrip())
