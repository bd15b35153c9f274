from pathlib import Path

import pytest

from pincite_structurer.contracts.provisions.classifier import WEIGHTS, trained
from pincite_structurer.contracts.provisions.sentences import LONGEST, english_sentences
from pincite_structurer.packs import builtin_packs
from tests.support.packs import review_of

PARTIES = "采购合同\n甲方：北京某某商贸有限公司\n乙方：天津某某家具有限公司\n"
ENGLISH_PARTIES = (
    'SUPPLY AGREEMENT\nThis Agreement is made between Alder Foods, Inc. (the "Buyer") and '
    'Birch Mills LLC (the "Seller").\n'
)


def provisions(text, kind):
    return [p for p in review_of(text).provisions if p.kind == kind]


def quotes(text, kind):
    return [provision.evidence[0].quote for provision in provisions(text, kind)]


def test_the_titled_clause_comes_whole_and_before_a_penalty_hidden_elsewhere():
    text = "一、其它事宜\n1. 本合同一式两份。\n2. 迟交一天，供方支付违约金百元。\n"
    text += "二、违约责任\n1. 照价赔偿。\n2. 另议。"
    assert quotes(text, "liability") == [
        "二、违约责任\n1. 照价赔偿。\n2. 另议。",
        "2. 迟交一天，供方支付违约金百元。",
    ]


def test_a_title_of_two_subjects_gives_each_its_own_subclauses():
    text = "第一条 解除与不可抗力\n1.1 一方严重违约的，对方可解除合同。\n"
    text += "1.2 遭遇不可抗力的一方应通知对方。"
    assert quotes(text, "termination") == ["1.1 一方严重违约的，对方可解除合同。"]
    assert quotes(text, "force_majeure") == ["1.2 遭遇不可抗力的一方应通知对方。"]


def test_a_long_clause_is_quoted_by_subclause_with_the_most_telling_first():
    filler = "本条所述费用已包含人工、材料和税金。" * 20
    text = f"第一条 付款\n1.1 {filler}\n1.2 甲方于验收后十日内支付全款。\n1.3 {filler}"
    assert quotes(text, "payment")[0] == "1.2 甲方于验收后十日内支付全款。"


def test_a_broad_title_needs_a_cue():
    assert quotes("第一条 价款\n总价一万元。\n第二条 其他\n无。", "payment") == []


def test_contents_are_no_provisions():
    text = "目录\n一、标的……1\n二、不可抗力……2\n三、其他……3\n一、标的\n桌。\n二、不可抗力\n免责。"
    assert quotes(text, "force_majeure") == ["二、不可抗力\n免责。"]


def test_a_report_has_no_provisions():
    assert not review_of("一、违约责任\n应支付违约金。", type_hint="report").provisions


@pytest.mark.parametrize(
    ("clause", "kind", "bound"),
    [
        ("甲方应于验收后十日内向乙方支付货款。", "payment", ["甲方"]),
        ("乙方逾期交货的，每逾期一日，应向甲方支付百元违约金。", "liability", ["乙方"]),
        ("因甲方原因造成乙方损失的，甲方应承担赔偿责任。", "liability", ["甲方"]),
        ("未经甲方同意，乙方不得泄露甲方的商业秘密。", "confidentiality", ["乙方"]),
        ("任何一方不得泄露对方的商业秘密。", "confidentiality", ["甲方", "乙方"]),
        ("甲方有权随时解除本合同。", "termination", ["乙方"]),
        ("乙方违约的，有权解除合同。", "termination", ["乙方"]),
    ],
)
def test_the_party_bound_in_chinese(clause, kind, bound):
    assert provisions(f"{PARTIES}第一条 其他\n{clause}", kind)[0].binds == bound


@pytest.mark.parametrize(
    ("clause", "kind", "bound"),
    [
        ("On delivery by the Seller, the Buyer shall pay within 30 days.", "payment", ["Buyer"]),
        (
            "Each party shall keep the other's prices confidential.",
            "confidentiality",
            ["Buyer", "Seller"],
        ),
        ("The Seller may terminate this Agreement at will.", "termination", ["Buyer"]),
    ],
)
def test_the_party_bound_in_english(clause, kind, bound):
    assert provisions(f"{ENGLISH_PARTIES}1. General\n{clause}", kind)[0].binds == bound


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        ("This Agreement is governed by the laws of the State of Oregon.", "governing_law"),
        (
            "Seller may not assign this Agreement without Buyer's prior written consent.",
            "anti_assignment",
        ),
        ("Seller shall maintain general liability insurance of at least $2,000,000.", "insurance"),
        (
            "Buyer may audit Seller's books and records once a year on reasonable notice.",
            "audit_rights",
        ),
        (
            "In no event shall either party be liable for indirect or consequential damages.",
            "cap_on_liability",
        ),
    ],
)
def test_the_classifier_quotes_its_sentence_and_no_other(sentence, kind):
    other = "Notices must be in writing and sent to the addresses that stand above."
    assert quotes(f"{ENGLISH_PARTIES}{other} {sentence} {other}", kind) == [sentence]


def test_the_classifier_finds_nothing_in_boilerplate_or_in_no_words():
    assert not list(trained().passages("Headings are for convenience only and have no effect."))
    assert not list(trained().passages("…… 合同 ——"))


def test_weights_are_small_and_every_kind_has_a_label():
    assert WEIGHTS.stat().st_size < 5_000_000
    assert len(set(trained().kinds) & builtin_packs().provisions.keys()) == 37


def test_a_heading_joins_its_sentence_and_an_abbreviation_ends_none():
    first = "8. Law. The parties chose the law of the place of Alder, Inc. Europe and U.S. Sales."
    second = "Nothing else applies to this Agreement or to any order under it."
    text = f"{first}\n{second}\n"
    assert [text[start:end] for start, end in english_sentences(text)] == [first, second]


def test_text_with_no_stops_is_cut_into_bounded_pieces():
    spans = english_sentences("word " * 2000)
    assert max(end - start for start, end in spans) <= LONGEST
    assert sum(end - start for start, end in spans) == 9999


WORDINGS = Path(__file__).with_name("wordings.txt").read_text("utf-8").splitlines()
SIX = {name for name, entry in builtin_packs().provisions.items() if entry.cues}


@pytest.mark.parametrize(("kind", "sentence"), [line.split(" ", 1) for line in WORDINGS])
def test_a_sentence_under_no_title_is_told_by_its_words(kind, sentence):
    found = {provision.kind for provision in review_of(sentence).provisions} & SIX
    assert kind in found or (kind == "none" and not found)


def test_a_hint_counts_only_where_no_title_tells_and_ranks_last():
    hint, cue = "一、违者罚款百元。\n", "二、逾期交货的，乙方应支付违约金。\n"
    assert quotes(PARTIES + hint + cue, "liability") == [cue.strip(), hint.strip()]
    titled = "二、违约责任\n照价赔偿。"
    assert quotes(PARTIES + hint + titled, "liability") == [titled]
