import io

import openpyxl
import pytest

from pincite.analysis.digests import digest_of
from pincite.analysis.summary_text import rules_paragraph
from pincite.reports import ReportFormat, render
from pincite.reports.contents import report_of
from pincite.reports.notes import notes_of
from tests.support.reports import (
    OPINIONS,
    READABLE,
    RESIDENT,
    compact,
    finding,
    position,
    reviewed,
    span,
)

FINDINGS = [
    finding("账期过长", "HIGH"),
    finding("随意涨价", "HIGH", "a"),
    finding("金额不一", "MEDIUM", "both"),
    finding("没有利息", "MEDIUM"),
    finding("并无担保", "MEDIUM"),
]


def groups(analysis):
    sections = (each for each in report_of(analysis).sections if each.sheet)
    return [(each.title, [part.title for part in each.parts]) for each in sections]


def test_with_no_side_risks_are_grouped_by_whom_they_are_against():
    assert groups(reviewed(findings=FINDINGS, side="")) == [
        ("对供方的风险", ["账期过长", "没有利息", "并无担保"]),
        ("对需方的风险", ["随意涨价"]),
        ("双方共同的风险", ["金额不一"]),
    ]


def test_with_a_side_what_favours_it_stands_apart_and_is_not_counted():
    analysis = reviewed(findings=FINDINGS)
    assert groups(analysis) == [
        ("对供方的风险", ["账期过长", "金额不一", "没有利息", "并无担保"]),
        ("对供方有利的事项", ["随意涨价"]),
    ]
    assert digest_of(analysis).high == 1
    assert "随意涨价" not in rules_paragraph(analysis)


def test_workbook_keeps_every_sides_risks_on_one_sheet():
    book = render(reviewed(findings=FINDINGS, side=""), ReportFormat.XLSX)
    header, *rows = openpyxl.load_workbook(io.BytesIO(book))["风险"].values
    assert [row[header.index("不利方")] for row in rows] == ["供方"] * 3 + ["需方", None]


@pytest.mark.parametrize("format", READABLE)
def test_proposed_words_are_shown_and_masked(format):
    end = span(RESIDENT)["end"]
    edits = [
        span("90") | {"text": "30"},
        span("供方可随时涨价。"),
        {"start": end, "end": end, "text": "本人"},
        {
            "start": span("负责收款。")["end"],
            "end": span("负责收款。")["end"],
            "text": "\n新增一款。",
        },
    ]
    text = compact(reviewed(findings=[finding("账期过长", edits=edits)]), format)
    for words in (
        "将“90”改为“30”",
        "删除“供方可随时涨价。”",
        "02X”之后增加“本人”",
        "第三条付款之后）：增加“新增一款。”",
    ):
        assert words in text
    assert "19491231" not in text


@pytest.mark.parametrize("format", READABLE + OPINIONS)
def test_fallbacks_and_the_other_sides_cures_stay_out(format):
    fallback = {
        "label": "底线六十天",
        "edits": [span("90") | {"text": "退让措辞"}],
        "comment": "退让理由",
    }
    ours = finding(
        "账期过长", edits=[span("90") | {"text": "首选措辞"}], fallbacks=[fallback], note="内部底线"
    )
    theirs = finding(
        "随意涨价", against="a", cure="对方对策", edits=[span("随时") | {"text": "对方措辞"}]
    )
    analysis = reviewed(findings=[ours, theirs], positions=[position("账期", "FALLBACK")])
    text = compact(analysis, format) + "".join(note.text for note in notes_of(analysis))
    assert "首选措辞" in text
    assert not [words for words in ("底线", "退让", "对方对策", "对方措辞") if words in text]


@pytest.mark.parametrize("format", READABLE + OPINIONS)
def test_report_says_what_was_not_checked_and_never_that_there_is_no_risk(format):
    positions = [
        position("责任上限", "NOT_UNDERSTOOD"),
        position("对方疑点", "NOT_UNDERSTOOD", "a"),
    ]
    pages = [{"number": n, "source": "PAGE_SOURCE_UNREAD"} for n in (3, 4, 5, 9)]
    stored = {"text": "已完成的规则检查未发现风险。", "origin": "SUMMARY_ORIGIN_RULES"}
    text = compact(reviewed(positions=positions, document={"pages": pages}, summary=stored), format)
    for words in ("责任上限", "已检查1项", "第3–5页、第9页未能读取"):
        assert words in text
    assert "未发现风险" not in text
    assert "对方疑点" not in text


def test_change_within_a_figure_is_shown_as_the_whole_figure():
    text, edit = "每日按千分之三计付。", {"start": 6, "end": 7, "text": "一"}
    analysis = reviewed(document={"text": text}, findings=[finding("过高", words="", edits=[edit])])
    assert "将“千分之三”改为“千分之一”" in compact(analysis, ReportFormat.TEXT)


def test_position_that_only_one_side_meets_is_not_said_to_be_in_order():
    positions = [position("解除权", "STANDARD", "a"), position("解除权", "OFF")]
    assert "已检查 2 项，其中 1 项符合" in rules_paragraph(reviewed(positions=positions, side=""))


def test_terminal_gives_the_advice_of_the_first_risks_only():
    findings = [finding(f"问题{n}号", cure=f"对策{n}号") for n in range(14)]
    text = compact(reviewed(findings=findings), ReportFormat.TEXT)
    assert all(f"问题{n}号" in text for n in range(14))
    assert [n for n in range(14) if f"对策{n}号" in text] == [0, 1, 2, 3, 4]
