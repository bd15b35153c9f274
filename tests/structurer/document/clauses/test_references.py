import pytest

from pincite.text.counters import chinese
from tests.support.subjects import subject_of

CHINESE = """合同
第一条 标的
1.1 办公桌。
1.2 规格见订单。
第二条 价款
（一）一万元。
（二）含税。
第三条 其他
{}
甲方（盖章）：
附件一 清单
第一条 桌
第二条 椅"""
ENGLISH = """AGREEMENT
1. Goods
1.1 Desks.
1.2 Sizes:
(a) large; and
(b) small.
2. Price
2.1 One dollar.
3. General
{}
By: ____
Exhibit A
List"""


def resolved(text):
    outline, text = (subject := subject_of(text)).outline, subject.body.text
    return {
        text[mention.start : mention.end]: mention.target and mention.target.number
        for mention in outline.references
    }


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("违反第二条的，应赔偿。", {"第二条": "第二条"}),
        ("按本合同第1.2条执行。", {"第1.2条": "1.2"}),
        ("按第2条第（二）项执行。", {"第2条第（二）项": "（二）"}),
        ("违反第一、二条的，应赔偿。", {"第一": "第一条", "二条": "第二条"}),
        ("清单见附件1。", {"附件1": "附件一"}),
        ("按第九条执行。", {"第九条": None}),
        ("按第1.3条执行。", {"第1.3条": None}),
        ("按第二条第五款执行。", {"第二条第五款": None}),
        ("图纸见附件二。", {"附件二": None}),
        ("依据《民法典》第九条、第十条和第十一条处理。", {}),
        ("依据劳动合同法第九条处理。", {}),
        ("按主合同第九条执行。", {}),
        ("附件一式两份，与附件一并交付。", {}),
    ],
)
def test_chinese_mentions(sentence, expected):
    assert resolved(CHINESE.format(sentence)) == expected


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Clause 2 survives.", {"Clause 2": "2."}),
        ("See Section 1.2(b) of this Agreement.", {"Section 1.2(b)": "(b)"}),
        ("See Sections 1.1 and 2.4.", {"Sections 1.1": "1.1", "2.4": None}),
        (
            "Prices are in Exhibit A, and sizes in Exhibit C.",
            {"Exhibit A": "Exhibit A", "Exhibit C": None},
        ),
        ("It covers Inspection 9 and Connection 8.", {}),
        ("Section 9 of the Securities Act applies.", {}),
        ("It complies with Section 409A and 11 U.S.C. Section 7.", {}),
        ("Sections 8.1 and 8.2 of the Master Agreement apply.", {}),
    ],
)
def test_english_mentions(sentence, expected):
    assert resolved(ENGLISH.format(sentence)) == expected


def test_a_mention_means_the_clause_of_its_own_annex_or_else_of_the_main_text():
    text = CHINESE.format("见第二条。") + "\n数量同第一条，价款同第三条。"
    references = subject_of(text).outline.references
    assert [reference.target.title for reference in references] == ["价款", "桌", "其他"]


def test_an_annex_that_is_only_listed_resolves_to_its_list():
    text = "合同\n第一条 标的\n见附件二。\n第二条 附件\n附件一：图纸\n附件二：清单\n甲方（盖章）："
    assert resolved(text) == {"附件二": "第二条"}


def test_an_amendment_has_no_dangling_references():
    assert resolved("补充协议\n第一条 变更\n删除第八条。\n第二条 其他\n无。") == {}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("一、甲\n二、乙\n五、丙\n六、丁", [("二、", "五、", 2)]),
        ("第1条 甲\n1.1 子\n1.1 丑\n1.2 寅\n第2条 乙", [("1.1", "1.1", 0)]),
        ("第一章 甲\n第一条 子\n第二章 乙\n第三条 丑\n第四条 寅", [("第一条", "第三条", 1)]),
        ("第一章 甲\n第一条 子\n第二条 丑\n第二章 乙\n第一条 寅", []),
        ("第一条 甲\n1. 子；2. 丑；\n3. 寅。\n第二条 乙", []),
        ("第一部分 通用条款\n第1条 甲\n第2条 乙\n第二部分 专用条款\n第2条 乙\n第9条 丙", []),
    ],
)
def test_gaps_and_repeats(text, expected):
    breaks = subject_of(text).outline.breaks
    assert [(b.before.number, b.after.number, b.skipped) for b in breaks] == expected


@pytest.mark.parametrize("form", ["第{}条 条款", "Article {} Terms", "{}. Terms", "第{}条"])
def test_clause_numbers_go_past_999(form):
    spelt = (chinese(n) if form == "第{}条" else n for n in range(1, 1003))
    outline = subject_of("\n".join(f"{form.format(number)}\n正文。" for number in spelt)).outline
    assert [c.ordinals for c in outline.walk() if c.number][-4:] == [(n,) for n in range(999, 1003)]


def test_year_or_statute_at_the_start_of_a_line_is_no_clause():
    text = "1. Goods\nDesks.\n2026. That is the year.\nSection 1542 Waiver applies.\n2. Price\nOne."
    assert [c.ordinals for c in subject_of(text).outline.walk() if c.number] == [(1,), (2,)]
