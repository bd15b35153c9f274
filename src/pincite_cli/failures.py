"""Ends a failed command with a one-sentence message instead of a traceback."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

EXIT_FAILED = 1
EXIT_USAGE = 2
EXIT_MISCONFIGURED = os.EX_CONFIG


def complain(message: str) -> None:
    print(f"pincite: {message}", file=sys.stderr)


@contextmanager
def reporting_failures(misconfigured: int = EXIT_USAGE) -> Iterator[None]:
    """Reports errors and exits, with `misconfigured` for wrong settings, which no retry mends."""
    try:
        yield
    except Exception as error:
        from pydantic import ValidationError

        from pincite.errors import PinciteError, Reason

        if isinstance(error, ValidationError):
            for fault in error.errors():
                name = f"PINCITE_{fault['loc'][0]}: ".upper() if fault["loc"] else ""
                complain(name + fault["msg"])
            sys.exit(misconfigured)
        if isinstance(error, PinciteError):
            complain(error.message)
            wrong = error.reason in (Reason.MISCONFIGURED, Reason.INVALID_REQUEST)
            sys.exit(misconfigured if wrong else EXIT_FAILED)
        if isinstance(error, OSError) and error.filename:
            complain(f"{error.filename}: {error.strerror}")
            sys.exit(EXIT_FAILED)
        raise
