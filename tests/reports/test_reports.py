import io
import json

import docx
import lxml.html
import openpyxl
import pymupdf
import pytest
from markdown_it import MarkdownIt
from rich.cells import cell_len

from pincite.reports import ReportFormat, render
from pincite.reports.terminal import to_text
from pincite.v1.analysis_pb2 import Analysis

RESIDENT = "11010519491231002X"
HOSTILE = "=1+1 <script>alert(1)</script> [red]x[/red] ![i](x.png) \x1b[2J"
BODY = f"第三条 付款\n3.1 身份证号{RESIDENT}。\n{HOSTILE}\n品名\t\n甲\t乙\n"
READABLE = [*map(ReportFormat, ("text", "markdown", "html", "docx", "xlsx", "pdf"))]


def quoting(quote, page=2):
    start = BODY.index(quote)
    return [{"quote": quote, "start": start, "end": start + len(quote), "boxes": [{"page": page}]}]


@pytest.fixture
def analysis():
    table = BODY.index("品名")
    cells = [(0, 0, 2, "品名"), (1, 0, 1, "甲"), (1, 1, 1, "乙")]
    return Analysis(
        file_name="a.pdf",
        type="contract",
        language="zh",
        document={
            "text": BODY,
            "blocks": [
                {"kind": "BLOCK_KIND_HEADING", "start": 0, "end": 6, "level": 1},
                {"kind": "BLOCK_KIND_PARAGRAPH", "start": 7, "end": table},
                {"kind": "BLOCK_KIND_TABLE", "start": table, "end": len(BODY)},
            ],
            "tables": [
                {
                    "cells": [
                        {"row": r, "col": c, "row_span": 1, "col_span": span, "text": text}
                        for r, c, span, text in cells
                    ]
                }
            ],
            "clauses": [
                {
                    "number": "第三条",
                    "title": "付款",
                    "end": len(BODY),
                    "children": [{"number": "3.1", "start": 7, "end": table}],
                }
            ],
        },
        fields=[
            {"name": "title", "value": HOSTILE, "evidence": quoting(HOSTILE)},
            {"name": "term", "label": "期限", "value": "3 years", "evidence": quoting("付款")},
            {"name": "account", "value": "6222020000001234", "sensitive": True},
        ],
        findings=[
            {"rule": "mild", "severity": "SEVERITY_LOW", "message": "长" * 200},
            {"rule": "grave", "severity": "SEVERITY_HIGH", "evidence": quoting(RESIDENT)},
        ],
    )


def visible(analysis, format):
    data = render(analysis, format)
    if format == ReportFormat.DOCX:
        return " ".join(docx.Document(io.BytesIO(data)).element.xpath("//w:t/text()"))
    if format == ReportFormat.XLSX:
        cells = [c for sheet in openpyxl.load_workbook(io.BytesIO(data)) for r in sheet for c in r]
        assert "f" not in {cell.data_type for cell in cells}
        return " ".join(str(cell.value) for cell in cells)
    if format == ReportFormat.TEXT:
        return to_text(analysis, width=300)
    if format == ReportFormat.PDF:
        return " ".join(w for page in pymupdf.open("pdf", data) for w in page.get_text().split())
    markup = data.decode()
    if format == ReportFormat.MARKDOWN:
        markup = MarkdownIt("commonmark").enable("table").render(markup)
    page = lxml.html.fromstring(markup)
    assert not page.xpath("//script | //img")
    return page.text_content()


@pytest.mark.parametrize("format", READABLE)
def test_report_cites_masks_and_keeps_text_as_text(analysis, format):
    text = visible(analysis, format)
    assert text.rindex("3年") < text.rindex("grave") < text.rindex("mild")
    assert "第2页 · 第三条 付款 › 3.1" in text
    assert HOSTILE.replace("\x1b", "\ufffd") in text
    assert "110************02X" in text
    assert RESIDENT not in text
    assert "6222020000001234" not in text


def test_terminal_lines_fit_and_lose_nothing(analysis):
    text = to_text(analysis, width=60)
    assert max(map(cell_len, text.splitlines())) <= 60
    assert text.count("长") == 200


def test_markdown_keeps_merged_cells_as_html(analysis):
    expected = '<tr><td colspan="2">品名</td></tr>\n<tr><td>甲</td><td>乙</td></tr>'
    assert expected in render(analysis, ReportFormat.MARKDOWN).decode()


def test_json_has_the_protos_names_and_zeros_and_masks_nothing(analysis):
    result = json.loads(render(analysis, ReportFormat.JSON))
    assert result["document"]["tables"][0]["cells"][0].items() >= {"row": 0, "col_span": 2}.items()
    assert result["findings"][1]["evidence"][0]["quote"] == RESIDENT
    assert "error" not in result


def test_report_follows_the_analysis_language(analysis):
    analysis.language = "en"
    assert "p. 2 · 第三条 付款 › 3.1" in to_text(analysis)


def test_provision_of_uncertain_kind_is_shown_as_a_guess(analysis):
    for kind, confidence in (("payment", 0.9), ("cap", 0.6)):
        analysis.provisions.add(kind=kind, confidence=confidence, evidence=quoting("付款"))
    assert {"payment", "cap (请核对)"} <= set(to_text(analysis).splitlines())
