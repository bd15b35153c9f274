import pytest

from tests.support.edits import PARTIES, cured


def forbidding(text, edit, wording="", says="概不退还"):
    position = {"title": "Bar", "says": says, "forbidden": True, "negated": "any", "edit": edit}
    return cured(text, "bar", bar=position | ({"wording": wording} if wording else {}))


@pytest.mark.parametrize(
    ("text", "edit", "wording", "expected"),
    [
        ("押金为一月租金，概不退还。", "phrase", "", "押金为一月租金。"),
        ("押金为一月租金，概不退还。", "phrase", "期满退还。", "押金为一月租金，期满退还。"),
        ("押金概不退还，由甲方保管。", "words", "期满退还", "押金期满退还，由甲方保管。"),
        ("按月付租。提前退租的，押金概不退还。", "phrase", "", "按月付租。"),
        ("按月付租；押金概不退还。", "sentence", "", "按月付租。"),
        ("押金概不退还；按月付租。", "sentence", "押金期满退还。", "押金期满退还；按月付租。"),
        ("押金：概不退还。", "sentence", "期满退还。", "押金：期满退还。"),
        ("押金概不退还。", "after", "，但期满的除外。", "押金概不退还，但期满的除外。"),
        ("押金概不退还；按月付租。", "after", "期满另议。", "押金概不退还；按月付租。期满另议。"),
        ("押金概不退还", "after", "期满另议。", "押金概不退还。期满另议。"),
    ],
)
def test_wording_fits_the_sentence_around_it(text, edit, wording, expected):
    assert forbidding(text, edit, wording) == expected


def test_wording_goes_in_once_and_a_second_sentence_at_fault_is_struck():
    text = "押金概不退还。\n按月付租。预付款概不退还。"
    assert forbidding(text, "sentence", "余款期满退还。") == "余款期满退还。\n按月付租。"


def test_struck_clause_keeps_its_number():
    text = "第一条 按月付租。\n第二条 {}\n第三条 争议由法院解决。"
    assert forbidding(text.format("押金概不退还。"), "sentence") == text.format("（删除）")


@pytest.mark.parametrize(
    "text",
    [
        "下列款项概不退还：\n（一）押金；\n（二）预付款。",
        "押金概不退还，\n但另有约定的除外。",
        "合同总价为10万元，概不退还。",
        "押金概不退还，" + "乙方应当妥善使用房屋，" * 20 + "不得转租。",
    ],
    ids=["lead-in", "cut by a line break", "holds the price", "says much else"],
)
def test_sentence_that_cannot_be_replaced_whole_is_left_alone(text):
    assert forbidding(text, "sentence", "期满退还。") == text


def test_nothing_is_added_where_a_line_break_parts_a_sentence():
    text = (
        "The fees are non-refundable in every case, whatever the outcome of any Third Party\nClaim."
    )
    assert forbidding(text, "after", "Credits survive.", says="non-refundable") == text


def test_english_is_not_cut_at_a_comma_inside_a_clause():
    text = "Fees, once paid, are non-refundable, credits and rebates included."
    assert forbidding(text, "phrase", says="non-refundable") == text
    added = "Fees are due monthly, and are non-refundable."
    assert forbidding(added, "phrase", says="non-refundable") == "Fees are due monthly."


def test_wording_takes_the_contracts_script_and_its_name_for_itself():
    text = "本協議簽訂後，押金概不退還。"
    assert forbidding(text, "after", "本合同终止后另行协商。") == f"{text}本協議終止後另行協商。"


def test_right_made_mutual_loses_the_words_that_would_contradict_it():
    text = PARTIES + "甲方有权随时解除本合同，且不承担任何责任，乙方无权提前解除合同。"
    expected = (
        "甲方有权随时解除本合同，但应补偿乙方已发生的合理费用；乙方按相同条件享有同等的解除权。"
    )
    assert cured(text, "rights_one_sided") == PARTIES + expected


def test_right_to_change_comes_to_need_consent():
    text = PARTIES + "乙方可根据经营需要自行调整服务价格，甲方不得提出异议。"
    assert cured(text, "rights_one_sided") == PARTIES + "经甲方书面同意，乙方可以调整服务价格。"


def test_second_forum_is_struck():
    text = "因本合同发生争议，可向苏州仲裁委员会申请仲裁{}。"
    assert cured(text.format("，也可向人民法院起诉"), "arbitration_or_court") == text.format("")
