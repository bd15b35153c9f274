"""A reviewed contract to report on, and the text that a reader sees in each format."""

import io

import docx
import lxml.html
import openpyxl
import pymupdf
from markdown_it import MarkdownIt

from pincite.reports import ReportFormat, render
from pincite.reports.terminal import to_text
from pincite.v1.analysis_pb2 import Analysis

READABLE = [*map(ReportFormat, ("text", "markdown", "html", "docx", "xlsx", "pdf"))]
OPINIONS = [ReportFormat.OPINION, ReportFormat.OPINION_PDF]
RESIDENT = "11010519491231002X"
CONTRACT = (
    "第三条 付款\n需方应在验收后90日内付款。\n"
    f"联系人{RESIDENT}负责收款。\n供方可随时涨价。\n（1）提交仲裁委员会；\n"
)


def span(words):
    start = CONTRACT.index(words)
    return {"start": start, "end": start + len(words)}


def quoted(words):
    return [{"quote": words, **span(words), "boxes": [{"page": 2}]}]


def finding(title, severity="MEDIUM", against="b", words="供方可随时涨价。", **more):
    evidence = quoted(words) if words else []
    severity = f"SEVERITY_{severity}"
    return {"title": title, "severity": severity, "against": against, "evidence": evidence, **more}


def position(title, outcome, side="b"):
    return {"id": "raw_id", "title": title, "side": side, "outcome": f"POSITION_OUTCOME_{outcome}"}


def term(name, label, value, **more):
    evidence = quoted("需方应在验收后90日内付款。")
    known = {"name": name, "label": label, "value": value}
    return {"confidence": 0.95, "evidence": evidence} | known | more


def reviewed(**changes):
    """A contract that was reviewed for the supplier, with nothing to raise unless changed."""
    usual = {
        "file_name": "合同",
        "type": "contract",
        "type_label": "合同",
        "language": "zh",
        "side": "b",
        "sides": [{"side": "a", "label": "需方"}, {"side": "b", "label": "供方"}],
        "fields": [
            {"name": "party_a", "label": "甲方", "value": "东湖医院"},
            {"name": "party_b", "label": "乙方", "value": "南山器械厂"},
        ],
        "document": {
            "text": CONTRACT,
            "clauses": [{"number": "第三条", "title": "付款", "end": len(CONTRACT)}],
        },
        "validation": {"checks": [{"title": "金额核对", "verdict": "VERDICT_PASS"}]},
        "positions": [position("质保期限", "STANDARD")],
    }
    document = usual["document"] | changes.pop("document", {})
    return Analysis(**usual | changes | {"document": document})


def word_text(data):
    paragraphs = docx.Document(io.BytesIO(data)).element.xpath("//w:p")
    return " ".join("".join(each.xpath(".//w:t/text()")) for each in paragraphs)


def visible(analysis, format):
    data = render(analysis, format)
    if format in (ReportFormat.DOCX, ReportFormat.OPINION):
        return word_text(data)
    if format == ReportFormat.XLSX:
        cells = [c for sheet in openpyxl.load_workbook(io.BytesIO(data)) for r in sheet for c in r]
        assert "f" not in {cell.data_type for cell in cells}
        return " ".join(str(cell.value) for cell in cells if cell.value is not None)
    if format == ReportFormat.TEXT:
        return to_text(analysis, width=300)
    if format in (ReportFormat.PDF, ReportFormat.OPINION_PDF):
        return " ".join(w for page in pymupdf.open("pdf", data) for w in page.get_text().split())
    markup = data.decode()
    if format == ReportFormat.MARKDOWN:
        markup = MarkdownIt("commonmark").enable("table").render(markup)
    page = lxml.html.fromstring(markup)
    assert not page.xpath("//script | //img")
    return "".join(page.xpath("//text()[not(parent::style)]"))


def compact(analysis, format):
    """The visible text without spaces, so that it does not matter where a line wraps."""
    return "".join(visible(analysis, format).split())
