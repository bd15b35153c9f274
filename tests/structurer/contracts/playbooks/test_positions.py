import pytest

from pincite.v1 import analysis_pb2 as pb
from pincite.v1.content_pb2 import Content
from pincite_structurer.analysis import analyze
from pincite_structurer.examples import content_of
from tests.support.playbooks import (
    SALE,
    SERVICES,
    findings,
    outcomes,
    own,
    reviewed,
    with_position,
)

ADVANCE = "term: advance_share, protects: payer, max: 30%, fallbacks: [40%], limit: 60%"
BOND = "price_over: '1,000,000 yuan', says: 履约保函 | performance bond, required: true"


def advance(share):
    return f"{SALE}签约后，甲方支付总价的{share}%作为预付款，验收后支付{100 - share}%。"


@pytest.mark.parametrize(
    ("share", "outcome", "severity"),
    [
        (30, "standard", None),
        (40, "fallback", pb.SEVERITY_LOW),
        (60, "off", pb.SEVERITY_MEDIUM),
        (70, "off", pb.SEVERITY_HIGH),
    ],
)
def test_a_value_is_standard_then_fallback_then_off_then_past_the_limit(share, outcome, severity):
    analysis = with_position(advance(share), ADVANCE)
    assert outcomes(analysis) == {"a": outcome}
    assert [finding.severity for finding in findings(analysis)] == ([severity] if severity else [])
    assert f"{share}%" in analysis.positions[0].evidence[0].quote


def test_a_bound_does_not_apply_to_a_contract_that_is_silent():
    assert outcomes(with_position(f"{SALE}验收合格后30日内付清货款。", ADVANCE)) == {}


@pytest.mark.parametrize(
    ("price", "more", "ends"),
    [
        ("人民币200万元", "", {"both": "missing"}),
        ("人民币200万元", "乙方应提交履约保函。", {"both": "standard"}),
        ("人民币80万元", "", {}),
        ("200万美元", "", {"both": "not_understood"}),
    ],
)
def test_a_price_threshold_knows_its_currency(price, more, ends):
    assert outcomes(with_position(f"{SALE}合同总价为{price}。{more}", BOND)) == ends


@pytest.mark.parametrize(
    ("forum", "outcome"),
    [
        ("甲方所在地人民法院", "standard"),
        ("杭州市西湖区人民法院", "standard"),
        ("被告住所地人民法院", "fallback"),
        ("苏州市姑苏区人民法院", "off"),
    ],
)
def test_our_own_courts_however_that_is_worded(forum, outcome):
    text = (
        "采购合同\n甲方：松原商贸有限公司\n地址：杭州市文三路1号\n"
        f"乙方：启明机电有限公司\n地址：苏州市干将路2号\n因本合同发生争议的，向{forum}起诉。"
    )
    position = "term: forum_side, one_of: [us], fallbacks: [defendant]"
    assert outcomes(with_position(text, position, side="甲方")) == {"a": outcome}


def test_a_position_about_us_is_not_understood_with_no_side():
    analysis = with_position(f"{SALE}争议由甲方所在地法院管辖。", "term: forum_side, one_of: [us]")
    assert outcomes(analysis) == {"both": "not_understood"} and not findings(analysis)


@pytest.mark.parametrize(
    ("cap", "outcome"),
    [
        ("the fees paid in the preceding three (3) months", "off"),
        ("the fees paid in the preceding one (1) year", "standard"),
        ("the total fees paid under this Agreement", "standard"),
        ("the greater of $5,000 and the fees for six months", "not_understood"),
    ],
)
def test_their_cap_is_at_least_a_years_fees(cap, outcome):
    text = f"{SERVICES}Supplier's total liability under this Agreement shall not exceed {cap}."
    analysis = with_position(text, "term: their_cap, min: 12 months", side="the Customer")
    assert outcomes(analysis) == {"a": outcome}


@pytest.mark.parametrize(
    ("words", "is_off"),
    [
        ("甲方可以审计乙方的账簿。", True),
        ("甲方可以審計乙方的賬簿。", True),
        ("甲方不得审计乙方的账簿。", False),
        ("甲方可以审计项目进度。乙方应保存账簿。", False),
        ("经乙方同意，甲方可以审计其账簿。", False),
    ],
)
def test_forbidden_words_must_share_a_sentence_and_not_be_denied(words, is_off):
    position = "says: [审计 | 检查, 账簿], without: 同意, forbidden: true"
    assert bool(findings(with_position(SALE + words, position))) == is_off


def test_a_statement_is_tested_by_who_may_do_what():
    position = "action: terminate, modality: may, by: them, protects: each, forbidden: true"
    analysis = with_position(f"{SALE}甲方有权解除本合同。乙方不得解除本合同。", position)
    assert outcomes(analysis) == {"a": "standard", "b": "off"}


def test_words_with_a_bound_take_their_sentences_figure_of_that_kind():
    text = f"{SALE}乙方应在接到报修后5个工作日内上门，费用200元。"
    (finding,) = findings(with_position(text, "says: 报修, max: 48 hours"))
    assert "5个工作日" in finding.message and "48小时" in finding.message


def test_a_records_field_is_tested_in_every_row():
    text = f"{SALE}乙方逾期交货的，每日按合同总价的0.2%支付违约金。"
    position = "field: penalty.penalty_rate, max: 0.05% per day"
    assert outcomes(with_position(text, position)) == {"both": "off"}


def test_words_on_the_topic_that_give_no_answer_are_not_missing():
    position = "says: [质保, '{period}'], required: true, topic: 质保"
    assert outcomes(with_position(f"{SALE}质保另见附件。", position)) == {"both": "not_understood"}
    (finding,) = findings(with_position(f"{SALE}乙方负责运输。", position))
    assert finding.absence and not finding.evidence


def test_nothing_is_missing_while_a_page_is_unread():
    content = Content()
    for number in (1, 2):
        content.pages.add(number=number, width=595, height=842)
    options = pb.ReviewOptions(
        type_hint="contract",
        playbooks=own("positions: {p: {title: P, says: 保函, required: true}}"),
    )
    analysis = analyze(content, unread={1: "blurred", 2: "blurred"}, options=options)
    assert outcomes(analysis) == {"both": "not_understood"}
    assert not any(finding.position for finding in analysis.findings)


def test_nothing_is_missing_from_a_supplement():
    text = "采购合同补充协议\n甲方与乙方同意将交货期延后十日。"
    assert outcomes(with_position(text, "says: 保函, required: true")) == {}


def test_a_contract_that_has_taken_our_wording_is_not_flagged_again():
    position = "says: 审计, forbidden: true, edit: after, wording: '本合同项下的费用由{a}承担。'"
    clause = f"{SALE}甲方可以审计乙方的账簿。"
    assert findings(with_position(clause, position))
    assert not findings(with_position(f"{clause}本协议项下的费用由甲方承担。", position))


def test_conditions_gate_a_position_and_a_case_takes_its_texts():
    playbook = """
        standalone: true
        conditions:
          imported: {says: 进口}
        positions:
          p: {title: 单证, severity: low, when: imported, says: 报关单, required: true}
          p.origin: {when: imported, unless: 免于, says: 原产地证, required: true}
    """
    assert not reviewed(f"{SALE}货物为国产。", playbook).positions
    assert not findings(reviewed(f"{SALE}货物为进口，附报关单，其他免于提供。", playbook))
    (finding,) = findings(reviewed(f"{SALE}货物为进口，附报关单。", playbook))
    assert (finding.position, finding.title, finding.severity) == (
        "p.origin",
        "单证",
        pb.SEVERITY_LOW,
    )
    assert len(findings(reviewed(f"{SALE}货物为进口。", playbook))) == 1


BARRED = (
    "title: Ours\npositions: {barred: {title: Barred, protects: each, forbidden: true, by: us, %s}}"
)


@pytest.mark.parametrize(
    ("words", "against"),
    [
        ("Supplier shall not, directly or indirectly, solicit the clients of Customer.", ["b"]),
        (
            "Supplier shall not:\n(a) assign this Agreement; or\n(b) solicit Customer's clients.",
            ["b"],
        ),
        ("Supplier undertakes with each Customer company that it will not solicit clients.", ["b"]),
        ("Supplier may solicit the clients of Customer.", []),
    ],
)
def test_words_are_tested_by_the_modal_that_governs_them_and_whose_it_is(words, against):
    playbook = pb.GivenPlaybook(name="ours", text=BARRED % "says: solicit, modality: must_not")
    options = pb.ReviewOptions(playbooks=[playbook])
    findings = analyze(content_of(f"Services Agreement\n{words}"), options=options).findings
    assert [each.against for each in findings if each.rule == "barred"] == against


def test_a_defined_term_that_is_redacted_breaks_no_check(caplog):
    text = (
        'Services Agreement\n"***" means the fee.\n'
        "Supplier may terminate this Agreement upon the *** falling due."
    )
    analyze(content_of(text))
    assert "broke" not in caplog.text
