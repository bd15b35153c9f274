import pytest

from pincite.errors import PinciteError, Reason
from pincite.v1.analysis_pb2 import GivenPlaybook
from pincite_structurer.packs import PackError, builtin_packs
from pincite_structurer.packs.own_playbooks import MOST_BYTES
from pincite_structurer.packs.playbook_faults import playbook_faults
from tests.support.packs import packs_of, review_of
from tests.support.playbooks import SALE, findings, outcomes, reviewed

PLAYBOOKS = builtin_packs().playbooks
ADVANCE = f"{SALE}合同签订后5日内，甲方支付合同总价的25%作为预付款，验收合格后支付75%。"


@pytest.mark.parametrize("name", PLAYBOOKS.books)
def test_a_built_in_playbook_passes_the_checks_that_a_users_does(name):
    assert list(playbook_faults(builtin_packs(), PLAYBOOKS, name)) == []


def test_every_built_in_position_has_an_example_of_its_fault_and_both_languages():
    for entry in PLAYBOOKS.entries(list(PLAYBOOKS.books)):
        position = entry.position
        assert {"off", "missing"} & position.examples.keys(), entry.id
        assert position.problem.zh != position.problem.en, entry.id


def test_an_override_changes_only_its_keys_and_drops_the_old_fallbacks():
    assert outcomes(review_of(ADVANCE), "prepayment_unsecured") == {"a": "standard"}
    analysis = reviewed(ADVANCE, "positions: {prepayment_unsecured: {max: 20%}}")
    assert outcomes(analysis, "prepayment_unsecured") == {"a": "off"}
    assert findings(analysis, "prepayment_unsecured")[0].title == "预付款过高且无担保"
    assert "own.yaml" in [playbook.name for playbook in analysis.playbooks]


def test_an_own_position_on_the_same_term_comes_before_the_built_in_one():
    text = f"{SALE}争议由乙方所在地人民法院管辖。"
    assert findings(review_of(text, side="a"), "forum_unfavourable")
    analysis = reviewed(text, "positions: {p: {title: P, term: forum_side, one_of: us}}", side="a")
    assert findings(analysis) and not findings(analysis, "forum_unfavourable")


def test_an_override_applies_only_where_the_position_did():
    text = "劳动合同\n争议由甲方所在地人民法院管辖。"
    playbook = "positions: {forum_unfavourable: {severity: high}}"
    assert not findings(reviewed(text, playbook), "forum_unfavourable")


def test_a_position_is_switched_off_with_its_cases():
    text = f"{SALE}乙方违约的，应赔偿甲方的全部损失。"
    assert findings(review_of(text), "liability_uncapped")
    playbook = "positions: {liability_uncapped: {enabled: false}}"
    assert not findings(reviewed(text, playbook), "liability_uncapped")


def test_an_own_playbook_is_used_only_for_its_kinds():
    playbook = "kinds: lease\npositions: {p: {title: P, says: 保函, required: true}}"
    assert not findings(reviewed(SALE, playbook))
    assert findings(reviewed("租赁合同\n甲方将仓库出租给乙方。", playbook))


def test_a_packs_playbook_that_is_not_automatic_waits_to_be_named():
    pack = """
        playbooks:
          strict:
            automatic: false
            positions: {p: {title: P, says: 保函, required: true}}
    """
    assert not findings(review_of(SALE, pack))
    assert findings(review_of(SALE, pack, playbooks=[GivenPlaybook(name="strict")]))


def test_a_packs_playbook_with_a_fault_is_refused_with_its_line():
    with pytest.raises(PackError, match=r"own1\.yaml:4: .*advance_share"):
        packs_of("playbooks:\n  mine:\n    positions:\n      p: {title: P, term: advance, max: 5%}")


def test_words_are_never_a_regular_expression():
    playbook = "positions: {p: {title: P, says: '(买.+)+$', forbidden: true}}"
    assert not findings(reviewed(SALE, playbook))
    assert findings(reviewed(f"{SALE}代号为(买.+)+$。", playbook))


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ("p: {title: P, term: advance_shar, max: 30%}", "Is it advance_share?"),
        ("prepayment_unsecure: {max: 20%}", "Is it prepayment_unsecured?"),
        ("p: {title: P, term: advance_share, max: 30}", "with its unit"),
        ("p: {title: P, term: advance_share, max: 30%, limit: 60 days}", "cannot be compared"),
        ("p: {title: P, field: total_amount, max: 100万}", "with its currency"),
        ("p: {title: P, term: forum_home, one_of: [ours]}", "ours"),
        ("p: {title: P, says: 保函}", "say what is wanted"),
        ("p: {title: P, says: cause.breech, forbidden: true}", "Is it cause.breach?"),
        ("p: {title: P, says: 保函, required: true, when: has_prize}", "Is it has_price?"),
        ("p: {title: P, says: 保函, required: true, edit: clause}", "needs a wording"),
        ("p: {title: P, says: 保函, required: true, wording: '{they}应付'}", "Is it them?"),
        ("p: {title: P, says: 保函, required: true, pattern: x}", "no such key"),
        ("damages_high: {title: P, says: 保函, required: true}", "a rule has this id"),
    ],
)
def test_a_faulty_position_is_refused_with_its_line_and_the_cure(position, words):
    with pytest.raises(PinciteError) as refusal:
        reviewed(SALE, f"positions:\n  {position}")
    assert refusal.value.reason == Reason.INVALID_REQUEST
    assert refusal.value.message.startswith("own.yaml:2: ") and words in refusal.value.message


@pytest.mark.parametrize(
    ("playbook", "words"),
    [
        ("positions: [", "own.yaml:"),
        ("- a list", "mapping"),
        ("title: &t x\npositions: {p: {title: *t}}", "anchors"),
        ("conditions: {one_way: {when: other_way}, other_way: {when: one_way}}", "back to itself"),
        ("# " + "x" * MOST_BYTES, "500,000 bytes"),
    ],
    ids=["broken", "list", "anchor", "circle", "huge"],
)
def test_an_unusable_playbook_is_refused(playbook, words):
    with pytest.raises(PinciteError, match=words):
        reviewed(SALE, playbook)


def test_an_unknown_name_is_refused_with_those_that_exist():
    with pytest.raises(PinciteError, match="commercial"):
        review_of(SALE, playbooks=[GivenPlaybook(name="comercial")])


@pytest.mark.parametrize(
    ("words", "against"),
    [
        ("数量以甲方的统计为准。", ["b"]),
        ("数量以卖方为准。", ["a"]),
        ("数量以双方的统计为准。", []),
        ("甲方以书面方式通知，送达时间以邮戳为准。", []),
        ("以甲方名义办理，合同为准。", []),
        ("以甲方在本合同签订以后另外委托的机构出具的报告为准。", []),
    ],
)
def test_words_in_a_row_may_have_a_label_and_a_short_gap_within_one_phrase(words, against):
    playbook = "positions: {p: {title: P, protects: each, says: '以{them}…为准', forbidden: true}}"
    assert [finding.against for finding in findings(reviewed(SALE + words, playbook))] == against
