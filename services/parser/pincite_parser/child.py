"""The process that opens untrusted files. The service starts it as `python -m`, with its own id."""

import errno
import gc
import importlib
import logging
import os
import resource
import select
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from pincite.errors import PinciteError, Reason
from pincite.runtime.children import die_with_parent
from pincite.runtime.logs import configure_logs
from pincite.runtime.settings import Limits
from pincite_parser import refusals
from pincite_parser.settings import ParserSettings
from pincite_parser.steps import Steps
from pincite_parser.wire import ChildStep, Reply, Request, read_request, reply_parts

IDLE_SECONDS = 2.0
HARD_MEMORY_FACTOR = 3
"""The service watches what a child holds. The kernel's limit counts memory that is only reserved
too, so it is higher. It stops a sudden leap, and it binds LibreOffice as well."""
GC_THRESHOLD = 100_000
"""Objects. A page makes thousands that soon go; collecting at the usual 700 wastes time."""

log = logging.getLogger("pincite_parser.child")


def main(parent: int) -> None:
    die_with_parent(parent)
    replies = _take_over_standard_streams()
    _confine(ParserSettings().parser_memory_bytes * HARD_MEMORY_FACTOR)
    steps = Steps(Limits())
    importlib.import_module("pincite_parser.pdf.document")  # most files will need it
    gc.freeze()
    gc.set_threshold(GC_THRESHOLD)
    reply = Reply({})  # the first says that the child is ready
    while True:
        replies.writelines(reply_parts(reply))
        replies.flush()
        del reply
        steps.close_idle()
        while not select.select([sys.stdin], [], [], IDLE_SECONDS)[0]:
            steps.close_idle()
        if not (request := read_request(sys.stdin.buffer)):
            return
        reply = _answer(steps, request)
        del request  # it may hold a password, and a document's text


def _take_over_standard_streams() -> BinaryIO:
    """Moves replies and our log off stdout and stderr, where libraries may quote the document."""
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    stderr = sys.stderr
    sys.stderr = os.fdopen(os.dup(stderr.fileno()), "w")
    configure_logs("parser", "ERROR")
    logging.getLogger().handlers[0].addFilter(logging.Filter(log.name))
    sys.stderr = stderr
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(nowhere, stream.fileno())
    return replies


def _confine(memory_bytes: int) -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core file would hold the document
    with suppress(ValueError):  # the limit is lower already, or the system has none
        resource.setrlimit(resource.RLIMIT_DATA, (memory_bytes, memory_bytes))


def _answer(steps: Steps, request: Request) -> Reply:
    try:
        return steps.carry_out(request)
    except PinciteError as error:
        failure = error
    except MemoryError:
        failure = refusals.out_of_memory()
    except Exception as error:
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            failure = PinciteError(Reason.DISK_FULL, "The parser's temporary folder is full.")
        elif request.step in (ChildStep.TYPESET, ChildStep.OPINION, ChildStep.PRINT):
            log.exception("a report could not be set")
            failure = PinciteError(Reason.INTERNAL, "The PDF failed. The parser's log says where.")
        elif not Path(request.path).exists():
            failure = PinciteError(Reason.NOT_FOUND, "The file was deleted while it was read.")
        elif request.step == ChildStep.MARK_UP:  # the file has been read once, so it is sound
            log.exception("a redline could not be made")
            message = "The redline could not be made. The parser's log says where it failed."
            failure = PinciteError(Reason.REDLINE_FAILED, message)
        else:
            log.exception("the step %s failed", request.step)
            failure = refusals.unreadable()
    return Reply({"reason": failure.reason, "message": failure.message})


if __name__ == "__main__":
    main(int(sys.argv[1]))
