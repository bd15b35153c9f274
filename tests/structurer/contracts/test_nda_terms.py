import pytest

from pincite_structurer.analysis import analyze
from pincite_structurer.examples import content_of

ENGLISH = """Mutual Non-Disclosure Agreement
1. Confidential Information means all business, financial and technical information that is disclosed orally or in writing.
2. The Recipient shall use Confidential Information solely to evaluate the Project.
3. The Recipient shall not reverse engineer or decompile any sample.
4. These duties do not apply to information that:
(a) is public; or
(b) the Recipient develops independently without use of the Confidential Information.
5. This Agreement is governed by the laws of England."""  # noqa: E501
CHINESE = """保密协议
一、保密信息是指甲方以书面或口头方式告知乙方的技术资料、客户信息和财务数据。
二、乙方只能将保密信息用于本项目，不得用于其他目的。
三、乙方不得对甲方的产品实施反向工程。
四、乙方独立开发的信息不属于保密信息。
五、本协议一式两份。"""


def answers(text):
    terms = analyze(content_of(text)).deal_terms
    return {term.name: term for term in terms if term.name.startswith("nda_")}


@pytest.mark.parametrize(("text", "words"), [(ENGLISH, "independently"), (CHINESE, "独立开发")])
def test_nda_is_answered_with_the_deciding_words_and_is_silent_on_the_rest(text, words):
    found = answers(text)
    assert {name: term.value for name, term in found.items()} == {
        "nda_technical_only": "no",
        "nda_oral_covered": "yes",
        "nda_limited_use": "yes",
        "nda_no_reverse_engineering": "yes",
        "nda_independent_development": "yes",
    }
    assert words in found["nda_independent_development"].evidence[0].quote


def test_another_contract_with_a_clause_on_secrecy_is_not_asked():
    clauses = [
        "采购合同",
        "一、甲方向乙方采购电缆一批。",
        "二、货到十日内付款。",
        "三、运费由乙方承担。",
    ]
    clauses += ["四、质保期为一年。", "五、乙方只能将保密信息用于本项目，不得用于其他目的。"]
    assert not answers("\n".join(clauses))
