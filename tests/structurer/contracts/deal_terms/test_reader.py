from pathlib import Path

import pytest

from pincite_structurer.contracts.deal_terms import read_deal_terms
from pincite_structurer.contracts.deal_terms.readings import trained
from pincite_structurer.contracts.facts import contract_facts
from pincite_structurer.packs import builtin_packs
from tests.support.packs import packs_of
from tests.support.subjects import subject_of

CHINESE = "服务合同\n甲方：青禾食品有限公司\n乙方：远山软件有限公司\n"
ENGLISH = (
    'SERVICES AGREEMENT\nThis Agreement is made between Birchwood Foods, Inc. ("Customer") '
    'and Farhill Software LLC ("Supplier").\n'
)
LINES = Path(__file__).with_name("answers.txt").read_text(encoding="utf-8").splitlines()
CASES = [line.split(" | ") for line in LINES if not line.startswith("#")]


def terms_of(clauses, opening=None, **options):
    subject = subject_of(
        (opening or (ENGLISH if clauses.isascii() else CHINESE)) + clauses, **options
    )
    return read_deal_terms(subject, contract_facts(subject))


@pytest.mark.parametrize(("expected", "clauses"), CASES, ids=[case[0] for case in CASES])
def test_clauses_give_their_answers(expected, clauses):
    terms = terms_of(clauses.replace("\\n", "\n"))
    wanted = dict(pair.split("=") for pair in expected.split(";"))
    assert {name: str(terms[name].value) if name in terms else "-" for name in wanted} == wanted


def test_a_figure_is_typed_and_its_span_is_its_own_words():
    clause = "验收合格后二十个工作日内，甲方付清全部货款。"
    term = terms_of(clause)["payment_period"]
    assert (term.period.days, term.rate) == (28, None)
    assert term.span.of(CHINESE + clause) == "二十个工作日"


def test_a_right_of_both_quotes_the_sentence_of_each():
    clauses = ["乙方逾期交货的，甲方有权解除合同。", "甲方逾期付款的，乙方有权解除合同。"]
    term = terms_of("\n".join(clauses))["termination_for_breach"]
    assert term.includes("a") and term.includes("b")
    assert {sentence.text for sentence in term.sentences} == set(clauses)


def test_a_blank_is_unclear_and_a_topic_left_out_is_silence():
    terms = terms_of("甲方逾期付款的，每逾期一日按未付金额的____%支付违约金。")
    assert "late_payment_rate" not in terms
    assert ["逾期付款" in each.text for each in terms.unclear["late_payment_rate"]] == [True]
    assert "warranty_period" not in terms.unclear


def test_talks_are_not_the_only_method_where_a_forum_was_left_unchosen():
    terms = terms_of(
        "因本合同发生的争议，由双方协商解决。协商不成的，按下列第____种方式解决：\n"
        "（一）提交____仲裁委员会仲裁；\n（二）依法向人民法院起诉。"
    )
    assert "dispute_method" not in terms
    assert terms.unclear["dispute_method"]


def test_the_party_whose_role_is_to_pay_is_the_payer_where_none_is_named():
    opening = "购销合同\n甲方（供方）：青禾食品有限公司\n乙方（需方）：远山超市有限公司\n"
    assert terms_of("货到验收合格后30日内付清货款。", opening)["payer"].value == "b"


def test_a_party_with_no_side_gives_no_answer():
    terms = terms_of("丙方应对其知悉的商业秘密严格保密。")
    assert "confidentiality" not in terms


def test_a_pack_adds_a_cue():
    clause = "乙方应承担的违约金，甲方有权直接从应付款项中轧差。"
    assert "set_off" not in terms_of(clause)
    packs = packs_of("lexicon: {cue.set_off: [轧差]}")
    assert terms_of(clause, packs=packs)["set_off"].value == "a"


def test_only_contracts_have_deal_terms():
    assert not terms_of("因不可抗力不能履行合同的，双方互不承担违约责任。", type="report")


def test_the_models_answer_with_the_terms_and_choices_of_the_packs():
    entries = builtin_packs().pack.deal_terms
    for kind in trained().topics.kinds.tolist():
        name, _, choice = kind.partition("=")
        assert not choice or choice in entries[name].choices
        assert f"cue.{name}" in builtin_packs().lexicon.concepts


def test_parties_with_no_sides_answer_only_what_holds_for_both():
    opening = (
        'COOPERATION AGREEMENT\nThis Agreement is made between Birchwood Foods, Inc. ("Birchwood") '
        'and Farhill Labs LLC ("Farhill").\n'
    )
    one = "Birchwood shall indemnify and hold Farhill harmless from all third party claims.\n"
    other = "Farhill shall indemnify and hold Birchwood harmless from all third party claims."
    assert terms_of(one + other, opening)["indemnity"].value == "both"
    alone = terms_of(one, opening)
    assert "indemnity" not in alone
    assert alone.unclear["indemnity"]
