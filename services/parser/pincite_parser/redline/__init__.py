"""Marks a user's own file up for the other side.

In a Word file, `source` finds the runs behind `Document.text`, `differences` cuts each edit down,
`placing` and `numbering` decide what is to be done, `revisions` and `comments` write it, and
`verifying` reads the result again. `pages` annotates the formats that have pages.
"""

from pathlib import Path

from pincite.errors import PinciteError, Reason
from pincite.reports.proposals import PAGED_FORMATS
from pincite.runtime.settings import Limits
from pincite.v1.analysis_pb2 import Analysis
from pincite_parser.files import format_of
from pincite_parser.flow_formats import WORD_FORMATS, opened
from pincite_parser.flow_formats.encryption import encrypted, is_encrypted
from pincite_parser.redline.pages import marked_pdf
from pincite_parser.redline.word import marked_docx


def redline(path: Path, password: str, analysis: Analysis, author: str, limits: Limits) -> bytes:
    """A DOCX with tracked changes, or a PDF with annotations. A locked file stays locked."""
    format = format_of(path, limits)
    if format in PAGED_FORMATS:
        return marked_pdf(path, password, analysis, author, limits)
    with opened(path, format, password) as (plain, format):
        if format not in WORD_FORMATS:
            message = (
                "Only a Word file, a PDF, an OFD or a picture can be marked up. "
                "Save this file as DOCX, and review that."
            )
            raise PinciteError(Reason.FORMAT_UNSUPPORTED, message)
        data = marked_docx(plain, format, analysis, author, limits)
    return encrypted(data, password) if password and is_encrypted(path) else data
