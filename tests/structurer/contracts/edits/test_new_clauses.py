import pytest

from tests.support.edits import (
    PARTIES,
    accepted,
    cured,
    found,
    missing,
    options_with,
    reviewed,
    verified,
)

INSURANCE = missing("保险", "乙方应投保货物保险。", heading="保险")
AUDIT = missing("审计", "甲方可以审计。", heading="审计")
SIGNED = "\n本合同一式两份。\n甲方（盖章）：\n乙方（盖章）："
TERMS = "第一条 标的\n乙方供应水泵。\n第二条 交付\n乙方送货上门。"


@pytest.mark.parametrize(
    ("terms", "clause"),
    [
        (TERMS, "第三条 保险\n乙方应投保货物保险。"),
        ("一、乙方供应水泵。\n二、乙方送货上门。", "三、乙方应投保货物保险。"),
        ("壹、乙方供应水泵。\n贰、乙方送货上门。", "叁、乙方应投保货物保险。"),
        ("1. 标的：乙方供应水泵。\n2. 交付：乙方送货上门。", "3. 保险：乙方应投保货物保险。"),
        (
            "第一条 标的\n乙方供应水泵。\n第二条 其他\n2.1 未尽事宜另议。\n2.2 附件同效。",
            "2.3 乙方应投保货物保险。",
        ),
        ("乙方供应水泵。\n乙方送货上门。", "乙方应投保货物保险。"),
    ],
)
def test_new_clause_takes_the_next_number_and_precedes_the_closing_words(terms, clause):
    text = cured(PARTIES + terms + SIGNED, "insurance", insurance=INSURANCE)
    assert text == f"{PARTIES}{terms}\n{clause}{SIGNED}"


@pytest.mark.parametrize(
    ("first", "second", "third"),
    [
        ("ARTICLE III", "ARTICLE IV", "ARTICLE V"),
        ("Section 8.", "Section 9.", "Section 10."),
        ("Article One", "Article Two", "Article Three"),
    ],
)
def test_english_numbers_go_on_in_their_own_form(first, second, third):
    text = f"{first} GOODS\nSeller supplies pumps.\n{second} DELIVERY\nSeller delivers them."
    position = missing("insure", "Seller shall insure them.", heading="Insurance")
    expected = f"{text}\n{third} INSURANCE\nSeller shall insure them."
    assert cured(text, "insurance", insurance=position) == expected


def test_it_ends_the_clause_on_its_subject_and_moves_no_other_number():
    terms = (
        "第一条 违约责任\n1.1 乙方逾期交货的，应支付违约金。\n1.2 甲方逾期付款的，应支付违约金。{}"
        "\n第二条 争议解决\n第一条的争议由法院解决。"
    )
    position = missing("律师费", "违约方承担律师费。", near="liability")
    text = cured(PARTIES + terms.format(""), "costs", costs=position)
    assert text == PARTIES + terms.format("\n1.3 违约方承担律师费。")


def test_clause_titled_like_its_heading_comes_before_any_other():
    terms = "第一条 交付与验收\n乙方送货上门。{}\n第二条 争议解决\n争议由法院解决。"
    position = missing("样品", "验收以样品为准。", heading="验收标准")
    text = cured(PARTIES + terms.format(""), "sample", sample=position)
    assert text == PARTIES + terms.format("\n验收以样品为准。")


def test_clauses_at_one_place_are_numbered_in_turn_and_again_when_one_is_dropped():
    text, positions = PARTIES + TERMS, {"insurance": INSURANCE, "audit": AUDIT}
    analysis = reviewed(text, **positions)
    both = found(analysis, *positions)
    assert accepted(analysis, both) == (
        f"{text}\n第三条 保险\n乙方应投保货物保险。\n第四条 审计\n甲方可以审计。"
    )
    kept = verified(text, analysis, both[1:], options_with(**positions))
    assert accepted(analysis, kept) == f"{text}\n第三条 审计\n甲方可以审计。"


def test_clause_after_a_table_stands_outside_it():
    terms = "第一条 标的\n乙方供应水泵。\n第二条 清单\n品名\t数量\n水泵\t3"
    signed = "\n甲方（盖章）：\n乙方（盖章）："
    analysis = reviewed(PARTIES + terms + signed, insurance=INSURANCE)
    (finding,) = found(analysis, "insurance")
    assert finding.edits[0].start > analysis.document.tables[0].end
    assert accepted(analysis, [finding]).endswith(f"3\n第三条 保险\n乙方应投保货物保险。{signed}")
