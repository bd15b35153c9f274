"""Renders reports. Most need only an `Analysis`; the parser draws the rest from the file."""

from enum import StrEnum

from pincite.runtime.protojson import to_json
from pincite.v1 import downloads_pb2
from pincite.v1.analysis_pb2 import Analysis

_OFFICE = "application/vnd.openxmlformats-officedocument"


class ReportFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"
    HTML = "html"
    DOCX = "docx"
    XLSX = "xlsx"
    PDF = "pdf"
    ANNOTATED = "annotated"
    REDLINE = "redline"
    OPINION = "opinion"
    OPINION_PDF = "opinion-pdf"
    SVG = "svg"
    GRAPH = "graph"
    BIBTEX = "bibtex"
    REGISTER = "register"
    """One file for a whole batch."""

    @property
    def suffix(self) -> str:
        return _FILES[self][0]

    @property
    def media_type(self) -> str:
        return _FILES[self][1]

    @property
    def binary(self) -> bool:
        return not self.media_type.startswith(("text/", "application/json"))

    @property
    def needs_file(self) -> bool:
        return self in (ReportFormat.ANNOTATED, ReportFormat.REDLINE, ReportFormat.SVG)

    @property
    def is_opinion(self) -> bool:
        return self in (ReportFormat.OPINION, ReportFormat.OPINION_PDF)

    def suffix_of(self, media_type: str) -> str:
        """The suffix of a report that came with this type. A redline of pages is a PDF."""
        is_paged = self == ReportFormat.REDLINE and media_type == ReportFormat.PDF.media_type
        return ".redline.pdf" if is_paged else self.suffix

    def to_proto(self) -> "downloads_pb2.ReportFormat.ValueType":
        return downloads_pb2.ReportFormat.Value(f"REPORT_FORMAT_{self.name}")


_FILES = {
    ReportFormat.TEXT: (".txt", "text/plain; charset=utf-8"),
    ReportFormat.JSON: (".json", "application/json"),
    ReportFormat.MARKDOWN: (".md", "text/markdown; charset=utf-8"),
    ReportFormat.HTML: (".html", "text/html; charset=utf-8"),
    ReportFormat.DOCX: (".docx", f"{_OFFICE}.wordprocessingml.document"),
    ReportFormat.XLSX: (".xlsx", f"{_OFFICE}.spreadsheetml.sheet"),
    ReportFormat.PDF: (".report.pdf", "application/pdf"),
    ReportFormat.ANNOTATED: (".annotated.pdf", "application/pdf"),
    ReportFormat.REDLINE: (".redline.docx", f"{_OFFICE}.wordprocessingml.document"),
    ReportFormat.OPINION: (".opinion.docx", f"{_OFFICE}.wordprocessingml.document"),
    ReportFormat.OPINION_PDF: (".opinion.pdf", "application/pdf"),
    ReportFormat.SVG: (".figures.zip", "application/zip"),
    ReportFormat.GRAPH: (".graph.json", "application/json"),
    ReportFormat.BIBTEX: (".bib", "text/x-bibtex; charset=utf-8"),
    ReportFormat.REGISTER: (".xlsx", f"{_OFFICE}.spreadsheetml.sheet"),
}


def render(analysis: Analysis, format: ReportFormat) -> bytes:
    """Renders an analysis as a file's bytes. Formats for people mask personal identifiers.

    A document without a graph or references is NOT_FOUND in those formats.
    PDF is set by PyMuPDF, which only one thread of a process may use.
    """
    # Each format's library is loaded only if that format is asked for.
    match format:
        case ReportFormat.JSON:
            return f"{to_json(analysis)}\n".encode()
        case ReportFormat.TEXT:
            from pincite.reports.terminal import to_text

            return to_text(analysis).encode()
        case ReportFormat.MARKDOWN:
            from pincite.reports.markdown import to_markdown

            return to_markdown(analysis).encode()
        case ReportFormat.HTML:
            from pincite.reports.webpage import to_html

            return to_html(analysis).encode()
        case ReportFormat.DOCX:
            from pincite.reports.word import to_docx

            return to_docx(analysis)
        case ReportFormat.XLSX:
            from pincite.reports.workbook import to_xlsx

            return to_xlsx(analysis)
        case ReportFormat.PDF:
            from pincite.reports.pdf import to_pdf

            return to_pdf(analysis)
        case ReportFormat.OPINION:
            from pincite.reports.opinion.word import to_opinion_docx

            return to_opinion_docx(analysis)
        case ReportFormat.OPINION_PDF:
            from pincite.reports.opinion.pdf import to_opinion_pdf

            return to_opinion_pdf(analysis)
        case ReportFormat.GRAPH:
            from pincite.reports.graph import graph_json

            return _required(graph_json(analysis), "clinical steps, drugs or indications")
        case ReportFormat.BIBTEX:
            from pincite.reports.bibtex import to_bibtex

            return _required(to_bibtex(analysis), "list of references")
    raise ValueError(f"The format {format} needs more than an analysis.")


def _required(export: str, what: str) -> bytes:
    from pincite.errors import PinciteError, Reason  # it loads gRPC

    if not export:
        raise PinciteError(Reason.NOT_FOUND, f"No {what} could be found in the document.")
    return export.encode()
