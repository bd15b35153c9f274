import pytest

from pincite_structurer.packs.sources import PackError
from tests.support.packs import packs_of, review_of

CONTRACT = """技术服务合同
甲方：青禾食品有限公司
乙方：远山软件有限公司
第一条 保密
乙方应对甲方的商业秘密严格保密。
第二条 解除
乙方违反本合同约定的，甲方有权解除合同。"""


def terms_of(analysis):
    return {term.name: term for term in analysis.deal_terms}


def test_a_term_has_its_value_its_words_and_the_sentence_that_decides_it():
    term = terms_of(review_of(CONTRACT))["termination_for_breach"]
    assert (term.value, term.value_kind, term.label) == ("a", "side", "违约解除权")
    assert term.attributes["answer"] == "甲方"
    assert [each.quote for each in term.evidence] == ["乙方违反本合同约定的，甲方有权解除合同。"]
    assert 0.5 < term.confidence < 1


def test_a_pack_switches_a_term_off():
    analysis = review_of(CONTRACT, "deal_terms: {confidentiality: {enabled: false}}")
    assert set(terms_of(analysis)) == {"termination_for_breach"}


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("colour: {label: x, question: x, value: choice}", "no built-in deal term"),
        ("payer: {value: period}", "are fixed"),
    ],
)
def test_a_pack_cannot_ask_what_no_code_answers(entry, message):
    with pytest.raises(PackError, match=message):
        packs_of(f"deal_terms: {{{entry}}}")
