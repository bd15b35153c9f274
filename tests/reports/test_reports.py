import io
import json

import docx
import lxml.html
import openpyxl
import pytest
from markdown_it import MarkdownIt
from rich.cells import cell_len

from pincite.errors import Reason
from pincite.reports import ReportFormat, render
from pincite.reports.terminal import to_text
from pincite.v1.analysis_pb2 import Analysis
from tests.support.failures import refusal
from tests.support.reports import READABLE, RESIDENT, visible

HOSTILE = "=1+1 <script>alert(1)</script> [red]x[/red] ![i](x.png) \x1b[2J"
BODY = f"第三条 付款\n3.1 身份证号{RESIDENT}。\n{HOSTILE}\n品名\t\n甲\t乙\n"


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


@pytest.mark.parametrize("format", READABLE)
def test_report_cites_masks_and_keeps_text_as_text(analysis, format):
    text = visible(analysis, format)
    assert text.rindex("3年") < text.rindex("grave") < text.rindex("mild")
    assert "第2页 · 第三条 付款 › 3.1" in text
    assert HOSTILE.partition("\x1b")[0].replace(" ", "") in text.replace(" ", "")
    assert "\x1b" not in text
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
    assert {"payment", "cap（请核对）"} <= set(to_text(analysis).splitlines())


def decided(ruling, original="", *comments):
    day = {"seconds": 1_790_000_000}
    said = [{"text": text, "reviewer": "Wu", "create_time": day} for text in comments]
    return {
        "ruling": ruling,
        "original": original,
        "reviewer": "Lin",
        "decide_time": day,
        "comments": said,
    }


@pytest.mark.parametrize("format", READABLE)
def test_what_reviewers_did_is_shown_as_theirs(format):
    total = {"name": "total", "value": "9", "decision": decided("RULING_CORRECTED", "eight")}
    account = {"name": "account", "value": "6222020000001234", "sensitive": True}
    analysis = Analysis(
        fields=[
            total,
            account | {"decision": decided("RULING_CORRECTED", "6222020000005678")},
            {"name": "term", "value": "long", "decision": decided("RULING_SUPPLIED")},
        ],
        findings=[{"rule": "standing", "decision": decided("RULING_ACCEPTED", "", "<b>Tell")}],
        withdrawn=[{"rule": "mended", "severity": "SEVERITY_HIGH"}],
        rejected={
            "findings": [{"rule": "mistaken", "decision": decided("RULING_REJECTED")}],
            "fields": [account | {"value": "6222020000009999"}],
        },
    )
    text = " ".join(visible(analysis, format).split())
    for words in ("Corrected by a reviewer", "Pincite had said: eight", "Added by a reviewer"):
        assert words in text
    order = ["standing", "Accepted (Lin, 2026-09-21)", "Comment (Wu, 2026-09-21): <b>Tell"]
    order += ["mistaken", "Rejected (Lin", "mended", "No longer raised"]
    assert sorted(order, key=text.rindex) == order
    assert "62220200000" not in text
    assert "[High]" not in text


@pytest.mark.parametrize("format", [ReportFormat.MARKDOWN, ReportFormat.HTML])
def test_each_entry_of_the_contents_leads_to_its_heading(analysis, format):
    markup = render(analysis, format).decode()
    if format == ReportFormat.MARKDOWN:
        markup = MarkdownIt("commonmark").render(markup)
    links = lxml.html.fromstring(markup).xpath("//a[@href]")
    assert [link.text for link in links][:4] == [
        "1 要素",
        "2 风险",
        "2.1 [高] grave",
        "2.2 [低] mild",
    ]
    for link in links:
        path = "//*[@id=$id]/self::*[self::h2 or self::h3] | //a[@id=$id]/following::*[1]"
        (heading,) = link.xpath(path, id=link.get("href")[1:])
        assert heading.text_content().split()[-1] == link.text.split()[-1]


def test_word_contents_are_a_field_whose_entries_show_at_once(analysis):
    body = docx.Document(io.BytesIO(render(analysis, ReportFormat.DOCX))).element
    assert body.xpath("//w:instrText/text()")[0].startswith("TOC ")
    headings = body.xpath("//w:p[w:bookmarkStart]")
    assert body.xpath("//w:hyperlink//w:t/text()") == [heading.text for heading in headings]
    assert body.xpath("//w:hyperlink/@w:anchor") == body.xpath("//w:bookmarkStart/@w:name")
    assert len(headings) == 5


def test_workbook_has_amounts_as_numbers_unless_they_are_in_doubt():
    def amount(name, value):
        return {
            "name": name,
            "value": value,
            "value_kind": "amount",
            "attributes": {"currency": "CNY"},
        }

    analysis = Analysis(
        fields=[
            amount("total", "1250.50"),
            amount("tax", "1000.00"),
            {"name": "no", "value": "1.10"},
        ],
        validation={"doubtful_fields": ["tax"]},
    )
    sheet = openpyxl.load_workbook(io.BytesIO(render(analysis, ReportFormat.XLSX)))["Facts"]
    assert [cell.value for cell in sheet["B"][1:]] == [1250.5, "1,000.00 (CNY, check this)", "1.10"]
    assert sheet["B2"].number_format == '#,##0.00 "CNY"'


@pytest.mark.parametrize("format", READABLE)
def test_refused_file_gets_a_report_that_says_why(format):
    analysis = Analysis(file_name="a.pdf", error={"reason": "DOCUMENT_EMPTY", "message": "Blank."})
    assert "Not read: Blank." in visible(analysis, format)


@pytest.mark.parametrize("format", [ReportFormat.GRAPH, ReportFormat.BIBTEX])
def test_export_of_what_a_document_lacks_is_not_found(analysis, format):
    assert refusal(render, analysis, format).reason == Reason.NOT_FOUND
