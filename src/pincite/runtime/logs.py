"""JSON logs that keep document text out."""

import json
import logging
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime

from opentelemetry import trace

current_job: ContextVar[str] = ContextVar("current_job", default="")


class JsonFormatter(logging.Formatter):
    def __init__(self, service: str) -> None:
        super().__init__()
        self._service = service

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "service": self._service,
            "message": record.getMessage(),
        }
        if job := current_job.get():
            entry["job"] = job
        if trace_id := trace.get_current_span().get_span_context().trace_id:
            entry["trace"] = f"{trace_id:032x}"
        if record.exc_info and record.exc_info[0]:
            # Its message is left out, since it may quote the document.
            entry["exception"] = record.exc_info[0].__name__
            entry["stack"] = "".join(traceback.format_tb(record.exc_info[2]))
        return json.dumps(entry, ensure_ascii=False)


def configure_logs(service: str, level: str) -> None:
    """Sends Pincite's own records to standard error, and of libraries' records only errors."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter(service))
    handler.addFilter(
        lambda record: record.name.startswith("pincite") or record.levelno >= logging.ERROR
    )
    logging.basicConfig(level=level, handlers=[handler], force=True)
