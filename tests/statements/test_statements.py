import pytest

from pincite.statements import StatementReader
from pincite.text.lexicon import default_lexicon
from pincite.values import Values


def read(text, lexicon=None, **sides):
    return StatementReader(Values(text), lexicon or default_lexicon(), sides)


def only(text, action, **sides):
    *_, (_, statement) = read(text, **sides).statements(f"action.{action}")
    return statement


@pytest.mark.parametrize(
    ("text", "action", "side", "modality"),
    [
        ("甲方应在乙方交货后10日内向乙方支付货款。", "pay", "a", "must"),
        ("乙方逾期交货的，应向甲方支付违约金。", "pay", "b", "must"),
        ("乙方逾期交货，甲方有权解除合同，并要求乙方赔偿损失。", "compensate", "b", "must"),
        ("乙方严重违约的，可解除合同。", "terminate", "a", "may"),
        ("未经甲方书面同意，乙方不得转包。", "subcontract", "b", "must_not"),
        ("甲方或乙方均可提前30日通知对方解除合同。", "terminate", "both", "may"),
        ("运费由乙方承担。", "bear", "b", "does"),
        ("乙方对间接损失不承担责任。", "bear", "b", "does_not"),
        ("甲方有权不予支付余款。", "pay", "a", "need_not"),
        ("乙方不得：\n（1）泄露资料；\n（2）转租房屋。", "subcontract", "b", "must_not"),
        ("If Seller is late, Buyer may terminate this Agreement.", "terminate", "a", "may"),
        ("This Agreement is terminable at will by the Supplier.", "terminate", "b", "does"),
        ("Seller  shall    not   assign this Agreement.", "assign", "b", "must_not"),
        ("On a breach, the other party may:\n(a) terminate at once.", "terminate", "both", "may"),
        ("Neither party may assign this Agreement.", "assign", "both", "must_not"),
        ("In no event shall Seller be liable for lost profit.", "bear", "b", "must_not"),
        ("Buyer may, if Seller is late, cancel the order.", "terminate", "a", "may"),
        ("Buyer shall have the right to set off its claims.", "deduct", "a", "may"),
        ("Buyer or Seller may terminate on notice.", "terminate", "both", "may"),
        (
            "Seller shall not:\n(a) disclose prices;\n(b) subcontract.",
            "subcontract",
            "b",
            "must_not",
        ),
    ],
)
def test_statement_has_its_actor_and_modality(text, action, side, modality):
    statement = only(text, action)
    assert (statement.side, statement.modality) == (side, modality)


def test_conditions_exceptions_and_values_are_spans_of_the_text():
    text = "验收合格后，甲方应于15日内向乙方支付30%的价款，但乙方未开票的除外。"
    statement = only(text, "pay")
    assert [each.of(text) for each in statement.conditions] == ["验收合格后"]
    assert [each.of(text) for each in statement.exceptions] == ["但乙方未开票的除外"]
    assert statement.recipient.of(text) == "乙方"
    assert [each.of(text) for each in (*statement.periods, *statement.sums)] == ["15日", "30%"]


def test_verb_of_a_condition_is_no_main_statement():
    assert not list(read("乙方擅自转租的，甲方有权解除合同。").statements("action.subcontract"))


def test_documents_own_labels_outrank_the_usual_sides():
    assert only("Acme shall pay the Seller.", "pay", acme="b", seller="a").other_side == "a"


def test_new_word_serves_its_concept():
    lexicon = default_lexicon().extended({"action.terminate": ["撤约"]})
    assert not list(read("甲方可撤约。").statements("action.terminate"))
    assert len(list(read("甲方可撤约。", lexicon).statements("action.terminate"))) == 1


def test_word_does_not_count_inside_an_excluded_or_a_longer_one():
    reader = read("乙方承担质量担保责任。The payroll is paid.")
    assert not reader.tags.of("action.guarantee")
    assert [word.of(reader.folded) for word in reader.tags.of("action.pay")] == ["paid"]


@pytest.mark.parametrize(
    ("text", "action", "side", "modality"),
    [
        ("甲方可根据经营需要单方变更本合同。", "change", "a", "may"),
        ("甲方可依照规定，经与乙方协商，对岗位进行调整。", "change", "a", "may"),
        ("乙方未按时供餐，且影响甲方员工就餐的，应支付违约金。", "pay", "b", "must"),
        ("乙方违约的，甲方有权解除合同并要求退还服务费。", "refund", "b", "must"),
        ("甲方逾期的，应按未付金额的万分之五向乙方支付违约金。", "pay", "a", "must"),
        ("乙方应就不能修复的部分赔偿。", "compensate", "b", "must"),
        ("乙方应对未售出的货物退款。", "refund", "b", "must"),
        ("乙方不向任何第三方披露。", "disclose", "b", "does_not"),
        ("乙方不将房屋转租。", "subcontract", "b", "does_not"),
        ("乙方仅可在甲方违约且十日内未补救时终止。", "terminate", "b", "may"),
        ("乙方应在不影响生产的前提下更换部件。", "change", "b", "must"),
        ("乙方不得保留副本，并提供证明。", "provide", "b", "does"),
        ("乙方不承担赔偿责任。", "compensate", "b", "does_not"),
        ("甲方享有任意解除权。", "terminate", "a", "may"),
        ("乙方应按期交货；应随货提供合格证。", "provide", "b", "must"),
        ("如乙方违约甲方有权解除合同。", "terminate", "a", "may"),
        ("乙方应在甲方验收后10日内开具发票。", "invoice", "b", "must"),
        ("Buyer may require Seller to refund the price.", "refund", "b", "must"),
        ("Seller shall upon request refund the price.", "refund", "b", "must"),
        ("Seller shall have no liability for delay.", "bear", "b", "must_not"),
        ("Neither party shall assign it, but Buyer may cancel it.", "terminate", "a", "may"),
        ("The fee shall be paid by the Buyer.", "pay", "a", "must"),
    ],
)
def test_actor_and_modality_are_found_past_other_words(text, action, side, modality):
    statement = only(text, action)
    assert (statement.side, statement.modality) == (side, modality)


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("乙方应退还甲方已支付的款项。", "pay"),
        ("交货时间以通知为准。", "deliver"),
        ("乙方应在收到甲方通知后5日内返还差额。", "notify"),
        ("双方承担保密义务。", "guarantee"),
        ("乙方有下列情形之一的，甲方有权解除合同：\n（1）转租房屋；", "subcontract"),
        ("Buyer shall pay within 30 days of a proper invoice.", "invoice"),
        ("Seller shall refund the price paid for it.", "pay"),
        ("Seller may take part at its own cost.", "own"),
        ("Buyer may terminate if:\n(a) Seller subcontracted the work;", "subcontract"),
    ],
)
def test_noun_or_verb_of_a_lesser_clause_is_no_main_statement(text, action):
    assert not list(read(text).statements(f"action.{action}"))


@pytest.mark.parametrize(
    "text",
    [
        "乙方泄露资料的，应当赔偿。甲方有权解除合同。",
        "乙方不得逾期，否则甲方有权解除合同。",
        "“解约事由”是指乙方逾期交货。\n发生解约事由时，甲方有权终止本合同。",
        "Seller must not be late. In such case Buyer may terminate.",
        '"Trigger" means a breach by Seller.\nUpon a Trigger, Buyer may terminate.',
    ],
)
def test_condition_is_read_from_the_sentence_before_or_a_definition(text):
    assert only(text, "terminate").depends_on("cause.breach")


def test_lead_in_ends_with_its_list():
    reader = read("乙方不得：\n1. 转租；\n2. 改建。\n1. 支付方式另定。\n2. 退还押金。")
    assert [bool(each.lead_in) for each in reader.sentences] == [False, True, True, False, False]


@pytest.mark.parametrize(
    ("text", "ruling"),
    [
        ("乙方违约的，应妥善善后。", ("b", "must")),
        ("甲方有权入内查看。", ("a", "may")),
        ("The Seller may not poach staff.", ("b", "must_not")),
    ],
)
def test_modal_with_an_unknown_verb_still_has_its_actor(text, ruling):
    assert [(s.side, s.modality) for s in read(text).sentences[0].rulings] == [ruling]


def test_initials_that_spell_a_word_stand_for_the_party_only_in_capitals():
    text = "ITS shall deliver its report."
    (sentence,) = read(text, its="b").sentences_with("action.deliver")
    assert [party.of(text) for party in sentence.parties] == ["ITS"]
