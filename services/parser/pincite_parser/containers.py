"""Lists the files inside a ZIP, a mail or a PDF. Their names are only ever text."""

from pathlib import Path

from pincite.runtime.settings import Limits
from pincite.v1.document_pb2 import FORMAT_MAIL, FORMAT_PDF, FORMAT_ZIP, Format
from pincite_parser.member import Members

CONTAINERS = (FORMAT_ZIP, FORMAT_MAIL, FORMAT_PDF)


def members_of(path: Path, format: Format.ValueType, password: str, limits: Limits) -> Members:
    if format == FORMAT_ZIP:
        from pincite_parser.flow_formats.zips import zip_members

        return zip_members(path, password)
    if format == FORMAT_MAIL:
        from pincite_parser.flow_formats.mail import Mail

        return Members(Mail(path).attachments)
    if format == FORMAT_PDF:
        from pincite_parser.pdf.attachments import attached_files
        from pincite_parser.pdf.document import PdfFile, open_pdf

        file = open_pdf(path, password, limits)
        return Members(
            attached_files(file.document) if isinstance(file, PdfFile) else [], file.close
        )
    return Members([])
