"""A changed fact reaches the checks."""

import pytest

from pincite.analysis.digests import digest_of
from pincite.analysis.misreadings import misreadings_of
from pincite.v1.analysis_pb2 import VERDICT_CANNOT_TELL, VERDICT_FAIL, VERDICT_PASS
from pincite.v1.content_pb2 import Content
from pincite.v1.decision_pb2 import RULING_CORRECTED, RULING_REJECTED, RULING_SUPPLIED
from pincite.v1.document_pb2 import FORMAT_PDF, PAGE_SOURCE_OCR
from pincite_gateway.reviews.recorder import columns_of
from tests.support.bodies import line_at, page_of
from tests.support.decisions import InProcessReview
from tests.support.failures import refusal

BUYER, SELLER = "杭州澄湾医疗器械有限公司", "苏州松溪办公设备有限公司"
NUMBER, WORDS = "26322000000417305518", "amount_words_mismatch"


def contract(
    price="人民币100,000.00元（大写：壹拾万元整）",
    first="30,000元",
    until="2027年2月28日",
    signs=SELLER,
    more="",
):
    return f"""
        设备采购合同
        甲方（买方）：{BUYER}
        乙方（卖方）：{SELLER}
        第一条 价款
        设备数量为两台，合同总价为{price}，含13%增值税。
        第二条 付款
        合同签订后5日内，甲方支付合同总价的30%，即{first}。
        验收合格后10日内，甲方支付合同总价的70%，即70,000元。
        第三条 期限
        本合同有效期一年，自2026年3月1日起至{until}止。
        第四条 其他
        乙方逾期交货的，每日按合同总价的0.05%支付违约金。{more}
        因本合同发生的争议，提交杭州仲裁委员会仲裁。
        甲方（盖章）：{BUYER}
        乙方（盖章）：{signs}
        签订日期：2026年2月20日
    """


def invoice(total="3842.00", tax="390.00", rate="13%", number=NUMBER):
    return f"""
        电子发票（普通发票）
        发票号码：{number}
        开票日期：2026年03月17日
        购买方名称：{BUYER}
        销售方名称：{SELLER}
        项目名称\t数量\t单价\t金额\t税率\t税额
        打印机\t2\t1500\t3000.00\t{rate}\t{tax}
        复印纸\t16\t25\t400.00\t{rate}\t52.00
        合计\t\t\t¥3400.00\t\t¥442.00
        价税合计（大写）叁仟捌佰肆拾贰圆整 （小写）¥{total}
    """


def scanned(text, doubted=None):
    """As OCR gives it, unsure of the last character of `doubted`."""
    lines = [line.strip() for line in text.strip().splitlines()]
    read = [
        line_at(cell, 60 + 80 * column, 60 + 24 * row, confidence=0.9)
        for row, line in enumerate(lines)
        for column, cell in enumerate(line.split("\t"))
        if cell
    ]
    for line in read:
        if doubted and doubted in line.text:
            line.doubtful.append(line.text.index(doubted) + len(doubted) - 1)
    return Content(format=FORMAT_PDF, pages=[page_of(read, source=PAGE_SOURCE_OCR)])


def test_the_sound_documents_raise_nothing():
    assert InProcessReview(contract()).raised == InProcessReview(invoice()).raised == set()


FLAWED_PRICE = "人民币700,000.00元（大写：壹拾万元整）"


def test_a_corrected_total_leaves_the_fault_in_the_words():
    session = InProcessReview(contract(price=FLAWED_PRICE))
    before = session.finding(WORDS)
    session.correct("total_amount", "10万")
    assert session.field("total_amount").value == "100000.00"
    assert (list(session.analysis.findings), session.analysis.withdrawn) == ([before], [])
    assert session.verdict(WORDS) == VERDICT_FAIL


@pytest.mark.parametrize("price", [FLAWED_PRICE, "人民币100,000.00元（大写：柒拾万元整）"])
def test_a_misread_total_withdraws_what_rested_on_the_misreading(price):
    session = InProcessReview(scanned(contract(price=price)))
    assert session.raised == {WORDS}
    session.correct("total_amount", "10万", misread=True)
    assert session.raised == set()
    assert [finding.rule for finding in session.analysis.withdrawn] == [WORDS]
    assert session.verdict(WORDS) == VERDICT_PASS
    assert "大小写" not in session.analysis.summary.text
    [misreading] = misreadings_of(session.analysis)
    assert (misreading.of(session.analysis.document.text), misreading.value) == (price, "100000.00")


def test_a_scan_is_not_taken_for_misread_unless_the_reviewer_says_so():
    session = InProcessReview(scanned(contract(price=FLAWED_PRICE)))
    session.correct("total_amount", "10万")
    assert session.raised == {WORDS} and not misreadings_of(session.analysis)


def test_a_files_own_text_cannot_be_misread():
    session = InProcessReview(contract(price=FLAWED_PRICE))
    assert "OCR" in refusal(session.correct, "total_amount", "10万", misread=True).message
    assert "OCR" in refusal(session.supply, "net_amount", "1", misread=True).message


def test_a_misreading_ends_when_a_later_revision_has_the_files_own_text():
    session = InProcessReview(scanned(contract(price=FLAWED_PRICE)))
    session.correct("total_amount", "10万", misread=True)
    session.read(contract(price=FLAWED_PRICE))
    assert (session.field("total_amount").value, session.raised) == ("100000.00", {WORDS})


def test_a_misreading_excuses_no_other_correction():
    session = InProcessReview(scanned(contract(price=FLAWED_PRICE, first="80,000元")))
    session.correct("total_amount", "10万", misread=True)
    session.correct("sum", "三万元")
    assert session.raised == {"instalments_sum"}
    session.correct("sum", "三万元", misread=True)
    assert session.raised == set()


def test_a_corrected_total_raises_what_it_upsets_and_says_whose_value_it_is():
    session = InProcessReview(contract())
    session.correct("total_amount", "120,000")
    assert session.raised == {"instalments_sum"}
    assert all("人工修改" in finding.message for finding in session.analysis.findings)
    assert "120,000.00" in session.finding("instalments_sum").message
    assert not session.finding("instalments_sum").comment
    session.decide("total_amount", "undo")
    assert session.analysis.findings == session.analysis.withdrawn == []


def test_a_risk_keeps_its_id_and_ruling_when_its_figure_moves():
    session = InProcessReview(contract(more="甲方应支付定金50,000元。"))
    before = session.finding("deposit_over_limit")
    session.decide(before, "reject", comment="Agreed with the client.")
    session.correct("total_amount", "120,000")
    moved = session.finding("deposit_over_limit")
    assert (moved.id, moved.decision.ruling) == (before.id, RULING_REJECTED)
    assert moved.decision.ruled_on == before.message != moved.message
    assert not session.analysis.withdrawn and columns_of(session.reviewed)["attention"]
    session.decide(moved, "reject")
    assert not session.finding("deposit_over_limit").decision.ruled_on


def test_a_risk_that_a_correction_raised_keeps_its_ruling_through_the_next():
    session = InProcessReview(contract())
    session.correct("term", "三年")
    raised = session.finding("dates_conflict")
    session.decide(raised, "accept")
    session.correct("term", "两年")
    moved = session.finding("dates_conflict")
    assert (moved.id, moved.decision.ruled_on) == (raised.id, raised.message)
    session.decide(moved, "accept")
    assert not session.finding("dates_conflict").decision.ruled_on


def test_supplied_facts_with_no_passage_are_each_shown_as_given():
    session = InProcessReview(
        contract().replace("本合同有效期一年，自2026年3月1日起至2027年2月28日止。", "另议。")
    )
    for name, value in (
        ("start_date", "2026-03-01"),
        ("expiry_date", "2025-03-01"),
        ("term", "3年"),
    ):
        session.supply(name, value)
    message = session.finding("dates_conflict").message
    assert "2026-03-01" in message and "2025-03-01" in message and "3年" not in message


def test_a_sum_is_negative_only_on_an_invoice():
    session = InProcessReview(contract())
    assert "negative" in refusal(session.correct, "total_amount", "-5").message
    assert "negative" in refusal(session.supply, "net_amount", "(5)").message
    credit = InProcessReview(invoice())
    credit.correct("total_amount", "-3842")
    assert credit.field("total_amount").value == "-3842.00"


def test_a_price_tables_cell_can_be_corrected():
    table = "\n名称\t数量\t单价\t金额\n冷柜\t2\t50000\t100000\n合计\t\t\t100000"
    session = InProcessReview(contract(more=table))
    assert [each.value for each in session.fields("item_amount")] == ["100000.00"] * 2
    session.correct("item_quantity", "3")
    assert "150,000.00" in session.finding("price_table_sum").message
    flawed = InProcessReview(contract(more=table.replace("\t2\t", "\t7\t")))
    flawed.correct("item_quantity", "2")
    assert flawed.raised == {"price_table_sum"}


def test_a_corrected_value_is_marked_and_its_quote_stays_the_documents():
    session = InProcessReview(contract())
    quote = session.field("total_amount").evidence[0].quote
    session.correct("total_amount", "USD 120,000")
    total = session.field("total_amount")
    assert (total.value, total.attributes["currency"]) == ("120000.00", "USD")
    assert (total.decision.ruling, total.decision.original) == (RULING_CORRECTED, "100000.00")
    assert (total.decision.reviewer, total.evidence[0].quote) == ("a reviewer", quote)


def test_a_fault_that_a_corrected_fact_would_cure_stays_and_says_so():
    text = contract(price="人民币8,000元（大写：捌仟元整）", more="设备实际作价100,000元。")
    session = InProcessReview(text)
    assert "instalments_sum" in session.raised
    session.correct("total_amount", "100000")
    assert "原文仍是如此" in session.finding("instalments_sum").message
    assert session.verdict("instalments_sum") == VERDICT_FAIL


def test_a_misread_instalment_mends_the_schedule():
    session = InProcessReview(scanned(contract(first="80,000元")))
    assert session.raised == {"instalments_sum"}
    session.correct("sum", "三万元", misread=True)
    assert session.raised == set()
    session.correct("share", "40%")
    assert session.raised == {"instalments_sum"}


def test_a_corrected_penalty_rate_is_judged_again():
    session = InProcessReview(contract())
    session.correct("penalty_rate", "5%")
    assert session.field("penalty_rate").value == "5% per day"
    assert session.raised == {"damages_high"}
    assert "0.05%" not in session.finding("damages_high").message


def test_a_penalty_that_the_words_still_give_is_not_withdrawn():
    session = InProcessReview(contract().replace("0.05%", "5%"))
    session.correct("penalty_rate", "0.05%")
    assert "原文仍是如此" in session.finding("damages_high").message


def test_a_corrected_date_is_set_against_the_term():
    session = InProcessReview(scanned(contract(until="2021年2月28日")))
    assert session.raised == {"dates_conflict"}
    session.correct("expiry_date", "2027.2.28", misread=True)
    assert session.raised == set()
    session.correct("term", "三年")
    assert "3年（更正后）" in session.finding("dates_conflict").message


def test_a_corrected_party_is_corrected_under_each_name_and_compared_with_the_signature():
    renamed = "苏州松溪办公家具有限公司"
    session = InProcessReview(scanned(contract(signs=renamed)))
    assert session.raised == {"party_name_varies"}
    session.correct("party_b", renamed, misread=True)
    assert [field.value for field in session.fields("parties")] == [BUYER, renamed]
    assert session.raised == set()
    session.decide(session.fields("parties")[1], "undo")
    assert (session.field("party_b").value, session.raised) == (SELLER, {"party_name_varies"})


def test_swapping_the_sides_renames_nobody():
    session = InProcessReview(contract())
    session.correct("party_a", SELLER)
    session.correct("party_b", BUYER)
    assert [field.value for field in session.fields("parties")] == [BUYER, SELLER]
    assert session.raised == set()


def test_a_rejected_fact_is_missing_and_the_fault_in_its_words_stays():
    session = InProcessReview(contract(price="人民币200,000元"))
    assert "instalments_sum" in session.raised
    session.decide("total_amount", "reject")
    assert "instalments_sum" in session.raised
    session.decide("signing_date", "reject")
    assert session.analysis.validation.missing_fields == ["signing_date"]


def test_a_supplied_fact_is_checked_and_quotes_nothing():
    session = InProcessReview(contract(price="双方另行确认的金额"))
    session.supply("total_amount", "25万元")
    total = session.field("total_amount")
    assert (total.value, total.decision.ruling) == ("250000.00", RULING_SUPPLIED)
    assert not total.evidence
    assert all(quote.quote for quote in session.finding("instalments_sum").evidence)
    session.decide("total_amount", "undo")
    assert not session.fields("total_amount")


def test_another_governing_law_sets_chinese_rules_aside():
    session = InProcessReview(contract(more="甲方应支付定金50,000元。"))
    assert "deposit_over_limit" in session.raised
    session.supply("governing_law", "Singapore")
    assert "deposit_over_limit" not in session.raised


@pytest.mark.parametrize(
    ("action", "value", "verdict"),
    [("accept", "", VERDICT_FAIL), ("correct", "10万", VERDICT_PASS)],
)
def test_a_reviewers_reading_settles_what_ocr_doubted(action, value, verdict):
    session = InProcessReview(
        scanned(contract(price="人民币700,000.00元（大写：壹拾万元整）"), "人民币7")
    )
    assert session.verdict("amount_words_mismatch") == VERDICT_CANNOT_TELL
    assert session.analysis.document.doubtful
    session.decide("total_amount", action, value, misread=True)
    assert session.verdict("amount_words_mismatch") == verdict
    assert not session.analysis.document.doubtful
    assert not session.analysis.validation.doubtful_fields


@pytest.mark.parametrize(
    ("flaw", "name", "value", "rules"),
    [
        ({"total": "3342.00"}, "total_amount", "3,842", {WORDS, "tax_arithmetic"}),
        ({"tax": "890.00"}, "item_tax", "390", {"tax_arithmetic"}),
        ({"rate": "18%"}, "tax_rate", "13", {"vat_rate_unusual", "tax_arithmetic"}),
        ({"number": NUMBER[:-1]}, "invoice_number", NUMBER, {"invoice_malformed"}),
    ],
)
@pytest.mark.parametrize("is_misread", [True, False])
def test_an_invoices_fault_goes_only_if_it_was_misread(flaw, name, value, rules, is_misread):
    session = InProcessReview(scanned(invoice(**flaw)))
    assert session.raised == rules
    session.correct(name, value, misread=is_misread)
    if name == "tax_rate":  # the second line has a rate of its own
        session.correct(session.fields("item_tax_rate")[1], value, misread=is_misread)
    assert session.raised == (set() if is_misread else rules)


@pytest.mark.parametrize(
    ("name", "value", "rule"),
    [
        ("net_amount", "3000", "tax_arithmetic"),
        ("item_quantity", "3", "price_table_sum"),
        ("issue_date", "2025年3月17日", "invoice_malformed"),
        ("seller", BUYER, "invoice_malformed"),
    ],
)
def test_a_correction_can_fault_a_sound_invoice(name, value, rule):
    session = InProcessReview(invoice())
    session.correct(name, value)
    assert rule in session.raised


def test_a_corrected_tax_number_has_its_checksum_tried_again():
    session = InProcessReview(
        scanned(invoice().replace(SELLER, f"{SELLER}\n销售方纳税人识别号：91320500MA1R8C6W2B"))
    )
    assert session.raised == {"identifier_checksum"}
    session.correct("seller_tax_id", "91320500ma1r8c6w2d", misread=True)
    assert session.raised == set()


def test_a_corrected_lab_result_gets_its_flag_again():
    session = InProcessReview(
        scanned("""
        检验报告单
        项目\t结果\t单位\t参考范围
        血红蛋白\t735\tg/L\t130-175
        白细胞计数\t5.2\t10^9/L\t3.5-9.5
    """)
    )
    assert (session.field("lab_flag").value, session.raised) == ("high", {"lab_out_of_range"})
    session.correct("lab_value", "135", misread=True)
    assert (session.field("lab_flag").value, session.raised) == ("normal", set())


def test_a_doubtful_number_that_is_no_fact_is_not_settled_by_a_ruling_on_something_else():
    session = InProcessReview(scanned(contract(more="设备型号为K720。"), "K7"))
    session.decide("signing_date", "comment", comment="A remark is no ruling.")
    assert columns_of(session.reviewed)["attention"]
    session.decide("signing_date", "accept")
    assert digest_of(session.analysis).doubtful and columns_of(session.reviewed)["attention"]


@pytest.mark.parametrize(
    ("doubted", "name"), [("人民币1", "total_amount"), ("0.05", "penalty_rate")]
)
def test_a_doubtful_fact_needs_attention_until_it_is_ruled_on_itself(doubted, name):
    session = InProcessReview(scanned(contract(), doubted))
    session.decide("signing_date", "accept")
    assert digest_of(session.analysis).doubtful and columns_of(session.reviewed)["attention"]
    session.decide(name, "accept")
    assert not digest_of(session.analysis).doubtful
