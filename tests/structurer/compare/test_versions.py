"""Two born-digital versions: every changed character counts, and nothing else does."""

import random
import textwrap
from dataclasses import replace

import pytest

from pincite.v1.comparison_pb2 import REDLINE_MARK_ADDED, REDLINE_MARK_MOVED
from pincite.v1.document_pb2 import NOISE_KIND_FOOTER, NOISE_KIND_HEADER, NOISE_KIND_HIDDEN
from pincite_structurer.document.body import NoiseItem
from tests.support.bodies import body_of
from tests.support.comparisons import changes, compared, reasons

OPENING = "仓储合同\n甲方：宁川果业有限公司\n乙方：白沙冷链有限公司"
CLAUSES = [
    "乙方为甲方保管鲜果，库温不得高于4摄氏度。",
    "仓储费为每月38,500.00元，甲方应于每月5日前付清。",
    "保管期至2027年8月31日届满。期满后货物仍在库的，按原标准计费。",
    "甲方逾期付款的，每日按欠款的0.05%支付违约金。",
    "货物毁损的，乙方应在10日内按进货价赔偿。",
    "因本合同发生的争议，提交仓库所在地的法院裁判。",
]
TABLE = "序号\t品名\t数量\t单价（元）\n1\t苹果\t120\t6.50\n2\t雪梨\t80\t4.20\n3\t蜜桔\t60\t3.10"


def contract(clauses=CLAUSES):
    numbered = (
        f"第{number}条 {text}" for number, text in zip("一二三四五六七", clauses, strict=False)
    )
    return "\n".join([OPENING, *numbered])


def test_equal_versions_have_no_difference():
    comparison = compared(contract(), contract())
    assert (list(comparison.changes), list(comparison.set_aside)) == ([], [])


@pytest.mark.parametrize(
    ("old", "new", "kind", "value"),
    [
        ("38,500", "38,600", "amount", ("38,500.00元", "38,600.00元")),
        ("8月31", "3月31", "date", ("2027年8月31日", "2027年3月31日")),
        ("白沙冷链", "白砂冷链", "party", ("白沙冷链有限公司", "白砂冷链有限公司")),
        ("乙方应在", "甲方应在", "party", ("乙方", "甲方")),
        ("0.05%", "0.5%", "rate", ("0.05%", "0.5%")),
        ("10日", "100日", "period", ("10日", "100日")),
        ("4摄氏", "9摄氏", "number", ("4", "9")),
        ("不得", "得", "negation", None),
        ("进货价", "市场价", "wording", None),
        ("鲜果，", "鲜果,", "wording", None),
    ],
)
def test_an_edit_is_named_by_what_it_touches(old, new, kind, value):
    (change,) = compared(contract(), contract().replace(old, new)).changes
    assert change.kind == kind
    assert [(each.before, each.after) for each in change.values] == ([value] if value else [])


def test_a_change_quotes_its_sentence_and_its_edit_the_character():
    (change,) = compared(contract(), contract().replace("8月31", "3月31")).changes
    assert change.before.quote == "保管期至2027年8月31日届满。"
    assert [(edit.before.quote, edit.after.quote) for edit in change.edits] == [("8", "3")]
    assert change.after_place == "第三条"


def test_amounts_dates_and_parties_come_first():
    after = contract().replace("保管鲜果", "保管水果").replace("8月", "9月").replace("38,5", "39,5")
    after = after.replace("乙方应在", "甲方应在")
    assert [kind for kind, _ in changes(contract(), after)] == [
        "amount",
        "date",
        "party",
        "wording",
    ]


def test_numbers_that_count_on_after_an_insertion_are_set_aside():
    added = "乙方应为库内货物投保财产综合险。"
    comparison = compared(contract(), contract([CLAUSES[0], added, *CLAUSES[1:]]))
    assert [(c.kind, c.before.quote, c.after.quote) for c in comparison.changes] == [
        ("added", "", f"第二条 {added}")
    ]
    assert [each.kind for each in comparison.set_aside] == ["renumbered"] * 5


def test_a_number_altered_for_no_reason_is_a_change():
    after = contract().replace("第六条", "第九条")
    assert changes(contract(), after) == [("renumbered", "[-第六条-][+第九条+]")]


def test_a_clause_goes_as_one_change_with_its_subclauses():
    more = "\n（一）甲方可随时查验库温记录。\n（二）乙方每周提交一次盘点表。"
    before = contract([*CLAUSES[:2], f"查验与盘点{more}", *CLAUSES[2:]])
    (change,) = compared(before, contract()).changes
    assert (change.kind, change.before.quote) == ("removed", f"第三条 查验与盘点{more}")


def test_a_moved_clause_is_one_move_and_its_edit_still_shows():
    moved = [*CLAUSES[:1], *CLAUSES[2:], CLAUSES[1].replace("38,5", "88,5")]
    comparison = compared(contract(), contract(moved))
    assert [change.kind for change in comparison.changes] == ["amount", "moved"]
    marks = {(run.mark, run.change) for run in comparison.rows[-1].after}
    assert {(REDLINE_MARK_ADDED, 0), (REDLINE_MARK_MOVED, 1)} <= marks


def test_a_sentence_that_went_to_another_clause_is_a_move():
    sentence = "期满后货物仍在库的，按原标准计费。"
    after = contract().replace(sentence, "") + sentence
    assert changes(contract(), after) == [("moved", sentence)]


@pytest.mark.parametrize("width", [17, 26])
def test_splitting_and_merging_paragraphs_hides_no_edit_and_makes_none(width):
    lines = contract().replace("10日", "20日").splitlines()
    wrapped = "\n".join(part for line in lines for part in textwrap.wrap(line, width))
    assert [kind for kind, _ in changes(contract(), wrapped)] == ["period"]
    assert [kind for kind, _ in changes(wrapped, contract())] == ["period"]


def test_english_is_struck_out_by_the_word_with_its_space():
    before = "1. The Tenant shall not sublet. Rent is payable in advance to the Landlord."
    after = "1. The Tenant shall sublet. Rent is payable in arrears to the Landlord."
    assert changes(before, after) == [
        ("negation", "The Tenant shall[- not-] sublet."),
        ("wording", "Rent is payable in [-advance-][+arrears+] to the Landlord."),
    ]


def test_a_table_is_compared_cell_by_cell():
    after = TABLE.replace("80\t4.20", "4.20\t80")
    found = compared(TABLE, after).changes
    assert [(c.kind, c.before.quote, c.after.quote, c.after_place) for c in found] == [
        ("amount", "4.20", "80", "雪梨 › 单价（元）"),
        ("number", "80", "4.20", "雪梨 › 数量"),
    ]


def test_a_new_row_does_not_change_the_rows_after_it():
    after = TABLE.replace("3\t蜜桔", "4\t蜜桔").replace("2\t雪梨", "2\t香蕉\t80\t5.00\n3\t雪梨")
    comparison = compared(TABLE, after)
    assert [(c.kind, c.after.quote) for c in comparison.changes] == [("added", "2\t香蕉\t80\t5.00")]
    assert reasons(comparison) == {"renumbered"}


def test_columns_read_across_equal_those_read_down_unless_their_values_swap():
    across = "甲方：宁川果业有限公司\t乙方：白沙冷链有限公司\n账号：6201\t账号：7733"
    down = "甲方：宁川果业有限公司\n账号：{}\n乙方：白沙冷链有限公司\n账号：{}"
    assert changes(across, down.format(6201, 7733)) == []
    assert changes(across, down.format(7733, 6201)) != []


def test_a_header_is_compared_without_its_page_number():
    def with_noise(*items):
        return replace(body_of(contract()), noise=[NoiseItem(*item) for item in items])

    before = with_noise((NOISE_KIND_HEADER, "合同编号 CC-2027-014 第1页"))
    after = with_noise(
        (NOISE_KIND_HEADER, "合同编号 CC-2027-074 第2页"), (NOISE_KIND_FOOTER, "存档用")
    )
    comparison = compared(before, after)
    assert [(change.kind, change.part) for change in comparison.changes] == [
        ("number", "header"),
        ("added", "footer"),
    ]


def test_a_clause_that_was_hidden_is_removed():
    hidden = NoiseItem(NOISE_KIND_HIDDEN, f"第六条 {CLAUSES[5]}")
    after = replace(body_of(contract(CLAUSES[:5])), noise=[hidden])
    assert [kind for kind, _ in changes(contract(), after)] == ["removed"]


@pytest.mark.parametrize("seed", range(40))
def test_random_editing_is_accounted_for_to_the_character(seed):
    chance, text = random.Random(seed), f"{contract()}\n{TABLE}\nSigned by: A. Moss    Date: 3 May"
    lines = text.splitlines()
    for _ in range(chance.randrange(1, 12)):
        line = lines.pop(chance.randrange(len(lines)))
        cut, source = chance.randrange(len(line) + 1), chance.randrange(len(text))
        put = text[source : source + chance.randrange(9)].swapcase()
        edited = line[:cut] + put + line[cut + chance.randrange(5) :]
        lines.insert(chance.randrange(len(lines) + 1), edited)
    assert compared(text, "\n".join(lines)).changes


def test_subclauses_follow_their_renumbered_clause_but_no_other():
    def numbered(*titles):
        return "\n".join(f"{n}. {t}\n{n}.1 The {t} terms apply." for n, t in enumerate(titles, 1))

    before, after = (
        numbered("Rent", "Repairs", "Notice"),
        numbered("Rent", "Pets", "Repairs", "Notice"),
    )
    assert [kind for kind, _ in changes(before, after)] == ["added"]
    assert [kind for kind, _ in changes(before, after.replace("4.1", "7.1"))] == [
        "added",
        "renumbered",
    ]


def _referring(titles, sentence):
    clauses = (f"{n}. {t}\n{n}.1 The {t} terms apply." for n, t in enumerate(titles, 1))
    return "\n".join([*clauses, sentence])


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Section 3 survives.", "Section 4 survives.", []),
        ("Sections 2.1 and 3.1 survive.", "Sections 3.1 and 4.1 survive.", []),
        ("本合同第三条继续有效。", "本合同第四条继续有效。", []),
        ("Section 3.1(b) survives.", "Section 4.1(b) survives.", []),
        ("Section 3.1(b) survives.", "Section 4.1(c) survives.", ["wording"]),
        ("Section 3 survives.", "Section 2 survives.", ["number"]),
        ("Section 2 survives.", "Section 4 survives.", ["number"]),
        ("Section 3 survives for 3 years.", "Section 4 survives for 4 years.", ["period"]),
        ("《民法典》第三条适用。", "《民法典》第四条适用。", ["number"]),
    ],
)
def test_a_reference_that_follows_its_renumbered_clause_is_no_change(old, new, expected):
    before = _referring(["Rent", "Repairs", "Notice"], old)
    after = _referring(["Rent", "Pets", "Repairs", "Notice"], new)
    assert [kind for kind, _ in changes(before, after) if kind != "added"] == expected


def test_a_reference_follows_a_moved_clause():
    before = _referring(["Rent", "Repairs", "Notice", "Law"], "See Section 2.1.")
    after = _referring(["Rent", "Notice", "Law", "Repairs"], "See Section 4.1.")
    assert "number" not in [kind for kind, _ in changes(before, after)]


@pytest.mark.parametrize(
    ("sentence", "old", "new", "kind"),
    [
        ("库温应保持在{}℃以下。", "-18", "18", "number"),
        ("Store the goods at {}°C.", "-18", "18", "number"),
        ("Store the goods at {}°C.", "18", "−18", "number"),
        ("价格调整{}。", "+3%", "-3%", "rate"),
        ("货损率{}的，乙方免责。", "≤0.3%", "≥0.3%", "rate"),
        ("Item\tAmount\nFreight\t{}\nLabels\t7", "(50)", "50", "amount"),
    ],
)
def test_a_sign_is_part_of_its_value(sentence, old, new, kind):
    (change,) = compared(sentence.format(old), sentence.format(new)).changes
    assert (change.kind, [(v.before, v.after) for v in change.values]) == (kind, [(old, new)])
