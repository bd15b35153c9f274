"""Imports a crawl that a caller ran on a machine of its own."""

import json
import time
from collections.abc import Iterator
from io import BytesIO
from typing import IO, cast

from google.protobuf import proto
from sqlalchemy import exc

from pincite.analysis.crawls import Ending, Outcome
from pincite.errors import PinciteError, Reason
from pincite.v1 import crawls_pb2 as api
from pincite_gateway.crawls import repository, results
from pincite_gateway.jobs.validation import check_text, invalid
from pincite_gateway.storage.audit_log import Action
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables.crawls import CrawlRow, crawls, log

MAX_BYTES = 100_000_000
"""Of a whole import. A crawl of 20,000 pages takes about 5 MB."""
MAX_DOCUMENT_BYTES = 8000
"""So that a page of 500 fits in a message."""
MAX_SUMMARY_BYTES = 6000
_STATES: dict[str, "api.CrawlState.ValueType"] = {
    Ending.START: api.CRAWL_STATE_FAILED,
    Ending.INTERRUPTED: api.CRAWL_STATE_CANCELLED,
}


def spool(piece: api.ImportCrawlRequest, file: IO[bytes]) -> None:
    """Validates a piece and spools it, so that no transaction stays open during the upload."""
    for document in piece.documents:
        check_text("reason", document.reason, 64)
        check_text("job_id", document.job_id, 64)
        if document.outcome not in list(Outcome) or document.ByteSize() > MAX_DOCUMENT_BYTES:
            raise invalid(f"A document has an outcome, and at most {MAX_DOCUMENT_BYTES} bytes.")
    if not all(map(_is_object, piece.log_lines)):
        raise invalid("Each line of the log is one JSON object.")
    if piece.summary.ByteSize() > MAX_SUMMARY_BYTES:
        raise invalid(f"The summary takes at most {MAX_SUMMARY_BYTES} bytes.")
    if file.tell() + piece.ByteSize() > MAX_BYTES:
        raise PinciteError(Reason.LIMIT_EXCEEDED, f"An import is at most {MAX_BYTES:,} bytes.")
    proto.serialize_length_prefixed(piece, cast(BytesIO, file))


def keep(
    database: Database,
    caller: Caller,
    request: api.CreateCrawlRequest,
    summary: api.CrawlSummary,
    file: IO[bytes],
) -> CrawlRow:
    values = {"imported": True, "ended_at": time.time(), "summary": summary.SerializeToString()}
    values["state"] = _STATES.get(summary.ended_by, api.CRAWL_STATE_FINISHED)
    try:
        with database.transaction() as connection:
            if earlier := repository.repeated(connection, caller, request, imported=True):
                connection.execute(crawls.delete().filter_by(id=earlier.id))
                values |= {"id": earlier.id, "key_id": earlier.key_id}
            crawl, count = repository.insert(connection, caller, request, values), 0
            for piece in _spooled(file):
                results.put_documents(connection, crawl.id, piece.documents)
                lines = enumerate(piece.log_lines, count + 1)
                if rows := [{"crawl_id": crawl.id, "number": n, "line": line} for n, line in lines]:
                    connection.execute(log.insert(), rows)
                count += len(rows)
            repository.note(connection, caller, crawl, Action.CRAWL_IMPORTED)
    except exc.IntegrityError:
        message = "The same crawl was being imported just now. Try again."
        raise PinciteError(Reason.CONFLICT, message) from None
    return crawl


def _spooled(file: IO[bytes]) -> Iterator[api.ImportCrawlRequest]:
    file.seek(0)
    stream = cast(BytesIO, file)
    while (piece := proto.parse_length_prefixed(api.ImportCrawlRequest, stream)) is not None:
        yield piece


def _is_object(line: str) -> bool:
    try:
        return "\n" not in line and "\r" not in line and isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return False
