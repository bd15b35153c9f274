import pytest

from pincite.text.spans import Span
from pincite.v1 import analysis_pb2 as pb
from pincite.v1.document_pb2 import PAGE_SOURCE_OCR, PAGE_SOURCE_UNREAD
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.facts import contract_facts
from pincite_structurer.packs.loader import load_packs
from pincite_structurer.packs.patterns import PatternTimeout
from pincite_structurer.review import check_document
from pincite_structurer.rules.results import failed
from tests.support.bodies import body_of_pages, line_at, page_of
from tests.support.reviews import check_of, finding_of, raised, review
from tests.support.subjects import subject_of

PARTIES = "甲方：临江远帆贸易有限公司\n乙方：松原启明机电有限公司\n"
MISMATCH = "合同总价为人民币壹拾贰万元整（¥102,000.00）。"
HEAVY = PARTIES + "第一条 乙方违约的，应向甲方支付合同总价50%的违约金。"


def scanned(text, doubted):
    line = line_at(text, 60, 300, confidence=0.9, doubtful=[text.index(doubted)])
    return body_of_pages(page_of([line], source=PAGE_SOURCE_OCR))


def with_unread_page(*lines):
    read = [line_at(text, 60, 200 + 40 * index) for index, text in enumerate(lines)]
    unread = page_of([], 2, source=PAGE_SOURCE_UNREAD, unread_reason="No OCR model.")
    return body_of_pages(read, unread)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("合同总价为100,000元。甲方支付定金20,000元。", pb.VERDICT_PASS),
        ("合同总价为100,000元。甲方支付定金20,100元。", pb.VERDICT_FAIL),
        ("合同总价为100,000元。", pb.VERDICT_NOT_APPLICABLE),
        ("甲方支付定金20,000元。", pb.VERDICT_CANNOT_TELL),
    ],
)
def test_four_verdicts_are_kept_apart(text, verdict):
    assert check_of("deposit_over_limit", text).verdict == verdict


def test_mismatch_shows_both_forms_and_chooses_neither():
    finding = finding_of("amount_words_mismatch", MISMATCH, language="en")
    assert [quote.quote for quote in finding.evidence] == ["人民币壹拾贰万元整", "¥102,000.00"]
    assert "120,000.00" in finding.message and "102,000.00" in finding.message


def test_pass_shows_the_values_that_it_used():
    check = check_of("deposit_over_limit", "合同总价为100,000元。甲方支付定金20,000元。")
    assert [quote.quote for quote in check.evidence] == ["甲方支付定金20,000元", "100,000元"]


def test_doubtful_digit_is_cannot_tell_and_no_finding():
    body = scanned(MISMATCH, doubted="2")
    check = check_of("amount_words_mismatch", body)
    assert check.verdict == pb.VERDICT_CANNOT_TELL
    assert "102,000.00" in check.message
    assert "amount_words_mismatch" not in raised(body)


def test_doubtful_digit_does_not_pass_either():
    body = scanned("合同总价为人民币壹拾贰万元整（¥120,000.00）。", doubted="2")
    assert check_of("amount_words_mismatch", body).verdict == pb.VERDICT_CANNOT_TELL


def test_doubt_about_another_word_changes_nothing():
    assert "amount_words_mismatch" in raised(scanned(MISMATCH, doubted="同"))


@pytest.mark.parametrize("rule", ["core_term_missing", "tax_basis_missing", "exclusion_void"])
def test_absence_is_cannot_tell_while_a_page_is_unread(rule):
    assert check_of(rule, with_unread_page(MISMATCH)).verdict == pb.VERDICT_CANNOT_TELL


def test_what_was_read_still_fails_beside_an_unread_page():
    assert raised(with_unread_page(MISMATCH)) == {"amount_words_mismatch", "page_unread"}


@pytest.mark.parametrize(
    ("side", "severity"),
    [
        ("", pb.SEVERITY_MEDIUM),
        ("b", pb.SEVERITY_HIGH),
        ("乙方", pb.SEVERITY_HIGH),
        ("启明机电", pb.SEVERITY_HIGH),
        ("a", pb.SEVERITY_LOW),
        ("丁方", pb.SEVERITY_MEDIUM),
    ],
)
def test_side_shifts_a_risk_that_falls_on_one_party(side, severity):
    assert finding_of("damages_high", HEAVY, side=side).severity == severity


def test_side_shifts_the_other_way_for_a_right():
    text = PARTIES + "第一条 甲方有权随时解除本合同。"
    assert finding_of("rights_one_sided", text, side="a").severity == pb.SEVERITY_LOW
    assert finding_of("rights_one_sided", text, side="b").severity == pb.SEVERITY_HIGH


def test_side_that_is_no_party_is_reported():
    check = check_of("side_unknown", HEAVY, side="丁方")
    assert check.verdict == pb.VERDICT_CANNOT_TELL
    assert "丁方" in check.message and "松原启明机电有限公司" in check.message


def test_findings_come_most_severe_first():
    severities = [finding.severity for finding in review(HEAVY + MISMATCH)[0]]
    assert severities == sorted(severities, reverse=True) and len(set(severities)) > 1


@pytest.mark.parametrize(
    ("fault", "words"), [(KeyError("x"), "fault"), (PatternTimeout("p"), "time")]
)
def test_fault_in_one_check_loses_nothing_else(fault, words):
    def breaks():
        raise fault

    subject = subject_of(MISMATCH, language="en")
    findings, validation = check_document(
        CheckContext(subject, contract_facts(subject)), more={"dates_conflict": breaks}
    )
    broken = next(check for check in validation.checks if check.rule == "dates_conflict")
    assert broken.verdict == pb.VERDICT_CANNOT_TELL and words in broken.message
    assert "amount_words_mismatch" in {finding.rule for finding in findings}


def test_check_from_elsewhere_is_worded_by_its_rule():
    subject = subject_of("某年某月", language="en")
    more = {"dates_conflict": lambda: [failed("impossible", Span(0, 2), date=Span(0, 2))]}
    findings, _ = check_document(CheckContext(subject, contract_facts(subject)), more=more)
    assert 'There is no such day as "某年".' in [finding.message for finding in findings]


def test_chinese_statutes_do_not_apply_under_another_law():
    text = "This Agreement is governed by the laws of {}. The Price includes VAT at 20%."
    assert "vat_rate_unusual" in raised(text.format("the People's Republic of China"))
    assert check_of("vat_rate_unusual", text.format("England")).verdict == pb.VERDICT_NOT_APPLICABLE


def test_basis_says_when_it_is_younger_than_the_contract():
    text = "定金为合同总价的30%。\n签订日期：{}年5月9日"
    assert "2021-01-01" in finding_of("deposit_over_limit", text.format(2019)).basis
    assert "2021-01-01" not in finding_of("deposit_over_limit", text.format(2024)).basis


@pytest.mark.parametrize(
    ("rate", "year", "verdict"),
    [
        (14, 2022, pb.VERDICT_PASS),
        (14, 2024, pb.VERDICT_FAIL),
        (14, 2018, pb.VERDICT_CANNOT_TELL),
        (24, 2018, pb.VERDICT_CANNOT_TELL),
        (14, 2040, pb.VERDICT_CANNOT_TELL),
        (36, 2040, pb.VERDICT_FAIL),
    ],
)
def test_loan_is_judged_by_the_rate_of_its_day(rate, year, verdict):
    text = f"借款合同\n借款年利率为{rate}%。\n签订日期：{year}年9月9日"
    assert check_of("loan_interest_high", text).verdict == verdict


def test_slow_payment_needs_the_sizes_of_the_parties():
    text = "甲方于验收合格后90日内付清货款。"
    assert check_of("payment_back_to_back", text).verdict == pb.VERDICT_CANNOT_TELL
    sizes = {"payer_size": "public", "payee_size": "sme"}
    assert check_of("payment_back_to_back", text, context=sizes).verdict == pb.VERDICT_FAIL


def test_pack_changes_a_threshold_and_switches_a_rule_off(tmp_path):
    pack = "rules: {damages_high: {params: {share: 0.6}}, core_term_missing: {enabled: false}}"
    (tmp_path / "playbook.yaml").write_text(pack)
    assert raised(HEAVY) == {"damages_high", "core_term_missing"}
    assert raised(HEAVY, packs=load_packs(tmp_path)) == set()


def test_validation_names_missing_malformed_and_unsure_fields():
    subject = subject_of(MISMATCH)
    fields = [
        pb.Field(name="parties", value="临江远帆贸易有限公司", confidence=0.9),
        pb.Field(name="total_amount", value="102000.00", confidence=0.5),
        pb.Field(name="effective_date", value="2026-02-30", confidence=0.9),
        pb.Field(name="seller_tax_id", value="91110000600037341K", confidence=0.9),
    ]
    _, validation = check_document(CheckContext(subject, contract_facts(subject)), fields=fields)
    assert list(validation.doubtful_fields) == ["total_amount", "effective_date", "seller_tax_id"]
    required = set(subject.packs.types["contract"].required_fields)
    assert set(validation.missing_fields) == required - {field.name for field in fields} != set()


def test_result_that_cannot_be_worded_is_cannot_tell():
    subject = subject_of(MISMATCH)
    more = {"dates_conflict": lambda: [failed("no_such_message")]}
    findings, validation = check_document(CheckContext(subject, contract_facts(subject)), more=more)
    verdicts = {check.rule: check.verdict for check in validation.checks}
    assert verdicts["dates_conflict"] == pb.VERDICT_CANNOT_TELL
    assert "amount_words_mismatch" in {finding.rule for finding in findings}


def test_lpr_that_is_no_percentage_is_named():
    check = check_of("loan_interest_high", "借款合同\n年利率为13%。", context={"lpr": "0.03"})
    assert check.verdict == pb.VERDICT_CANNOT_TELL and "0.03" in check.message


@pytest.mark.parametrize(
    ("signer", "severity"),
    [("杭州远山软件有限公司", pb.SEVERITY_MEDIUM), ("远山软体有限公司", pb.SEVERITY_HIGH)],
)
def test_a_name_is_high_only_where_it_is_more_than_a_longer_form(signer, severity):
    opening = "服务合同\n甲方：青禾食品有限公司\n乙方：远山软件有限公司\n第一条 乙方提供服务。\n"
    text = f"{opening}甲方（盖章）：青禾食品有限公司\n乙方（盖章）：{signer}"
    assert finding_of("party_name_varies", text).severity == severity


def test_an_arbitration_seated_abroad_is_not_called_void_under_chinese_law():
    text = PARTIES + "因本合同发生的争议，应提交开曼群岛的仲裁机构仲裁。"
    assert finding_of("arbitration_body_unclear", text).severity == pb.SEVERITY_MEDIUM
