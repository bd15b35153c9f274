"""The offer to download the OCR models, when a scan turns up and they are missing."""

import os
import sys
from functools import cache

import typer

from pincite.errors import PinciteError
from pincite_cli.failures import complain


@cache
def pulled_models() -> bool:
    """Offers the OCR models, once, and only to a person at a terminal."""
    from pincite_cli import models

    at_terminal = sys.stdin.isatty() and sys.stderr.isatty()
    uses_models = os.environ.get("PINCITE_OCR_PROVIDER", "") in ("", "paddle")
    if not at_terminal or not uses_models or models.installed():
        return False
    if not typer.confirm("Scanned pages need the OCR models. Download them now?", err=True):
        return False
    try:
        models.pull()
    except PinciteError as error:
        complain(error.message)
    return models.installed()
