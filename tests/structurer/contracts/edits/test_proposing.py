from dataclasses import replace

from pincite.v1.analysis_pb2 import Analysis, ReviewOptions
from pincite_structurer.analysis import analyze, body_of, steps_from_body
from pincite_structurer.document.body import Fragment
from pincite_structurer.examples import content_of
from pincite_structurer.packs import builtin_packs
from pincite_structurer.packs.timeouts import PatternTimeouts
from tests.support.edits import PARTIES, accepted, found, missing, options_with, reviewed

PENALTY = PARTIES + "乙方逾期交货的，应支付合同总价50%的违约金。"
NOTICE = {"title": "Notice", "says": "通知 | notice", "max": "30 days", "edit": "value"}
BILINGUAL = (
    "乙方应当按照甲方的订单供应水泵。\nParty B shall supply the pumps as Party A orders.\n"
    "甲方应当在收货后九十日内发出通知。\n"
    "Party A shall give notice within ninety days after receipt.\n"
    "本合同适用中华人民共和国法律。\nThis contract is governed by the laws of China.\n"
    "乙方应当负责将货物运至甲方仓库。\nParty B shall carry the goods to the warehouse of Party A."
)


def test_what_favours_the_caller_is_left_alone():
    (ours,), (theirs,) = (found(reviewed(PENALTY, side=side), "damages_high") for side in "ba")
    assert [edit.text for edit in ours.edits] == ["30"]
    assert (list(theirs.edits), theirs.comment) == ([], "")


def test_price_is_said_to_include_tax_only_for_the_one_who_pays():
    text = "采购合同\n买方：松原商贸有限公司\n卖方：启明机电有限公司\n合同总价为80,000元。"
    edited = [bool(found(reviewed(text, side=s), "tax_basis_missing")[0].edits) for s in "ab"]
    assert edited == [True, False]


def test_side_that_matches_no_party_gets_no_edits():
    assert not found(reviewed(PENALTY, side="某某公司"), "damages_high")[0].edits


def test_choice_between_two_amounts_is_a_comment_in_the_contracts_language():
    analysis = reviewed("合同总价为人民币伍万元整（¥60,000）。", language="en")
    (finding,) = found(analysis, "amount_words_mismatch")
    assert not finding.edits
    assert "两者不一致" in finding.comment
    assert "两者不一致" not in finding.message


def test_fallbacks_have_their_own_edits_and_notes_stay_out_of_comments():
    fallbacks = [{"value": "45 days", "note": "须经总监批准"}, "60 days"]
    position = NOTICE | {"fallbacks": fallbacks, "note": "可以让步", "comment": "建议{standard}"}
    (finding,) = found(reviewed("甲方应于90日内通知。", notice=position), "notice")
    assert (finding.comment, finding.note) == ("建议30日", "可以让步")
    assert [(f.label, f.edits[0].text, f.comment, f.note) for f in finding.fallbacks] == [
        ("45日", "45", "", "须经总监批准"),
        ("60日", "60", "", ""),
    ]


def test_earlier_finding_gets_the_words_that_two_need():
    again = {"title": "Again", "says": "违约金", "forbidden": True, "severity": "info"}
    analysis = reviewed(PENALTY, again=again | {"edit": "sentence", "wording": "依法赔偿。"})
    first, second = found(analysis, "damages_high", "again")
    assert first.edits
    assert (list(second.edits), second.comment) == ([], "建议措辞：依法赔偿。")


def test_label_that_the_contract_never_uses_is_not_written_into_it():
    position = missing("insure", "{b} shall insure the goods.")
    (finding,) = found(reviewed("Pumps are sold at cost.", insurance=position), "insurance")
    assert not finding.edits


def test_bilingual_contract_has_a_figure_changed_in_both_languages_and_words_in_neither():
    analysis = reviewed(BILINGUAL, notice=NOTICE, insurance=missing("保险", "乙方应投保。"))
    expected = BILINGUAL.replace("九十", "三十").replace("ninety", "thirty")
    assert accepted(analysis, found(analysis, "notice", "insurance")) == expected
    assert "乙方应投保。" in found(analysis, "insurance")[0].comment


def test_words_that_ocr_doubts_are_not_replaced():
    text, packs = "双方同意本合同的诉讼时效为一年。", builtin_packs()
    body = body_of(content_of(text), (), {}, packs, PatternTimeouts())
    edited = []
    for doubtful in ([], [2]):
        line = Fragment(text, 1, 0, 0, 9, 9, 9, (), 0.9, doubtful, start=0, end=len(text), line=0)
        analysis, scanned = Analysis(), replace(body, placed=[line])
        list(steps_from_body(analysis, scanned, options_with(), packs, PatternTimeouts()))
        edited.append(bool(found(analysis, "limitation_altered")[0].edits))
    assert edited == [True, False]


def built_in(text, side, rule):
    """The text with the edits of one built-in rule or position accepted."""
    analysis = analyze(content_of(text), options=ReviewOptions(side=side, type_hint="contract"))
    assert found(analysis, rule)
    return accepted(analysis, found(analysis, rule))


def test_running_penalty_gets_one_ceiling_beside_another_finding_of_its_rule():
    daily = "\n乙方迟延安装的，每逾期一日，应按合同总价的1%支付违约金。"
    assert built_in(PENALTY + daily, "b", "damages_high").count("累计不超过") == 1


def test_nothing_is_added_between_a_lead_in_and_its_items():
    terms = "第一条 解除\n乙方有下列情形之一的，甲方可以解约。\n1、转包；\n2、停工。"
    position = {"title": "解约", "says": "解约", "forbidden": True, "edit": "after"}
    analysis = reviewed(PARTIES + terms, own=position | {"wording": "乙方亦同。"})
    assert not found(analysis, "own")[0].edits


def test_sentence_is_not_written_into_a_cell_that_holds_a_figure():
    text = "采购合同\n买方：松原商贸有限公司\n卖方：启明机电有限公司\n第一条 价款\n"
    table = "名称\t数量\t单价（元）\t金额（元）\n车床\t2\t150\t300\n合计\t\t\t300\n"
    after = built_in(f"{text}{table}第二条 交付\n卖方送货上门。", "a", "tax_basis_missing")
    assert table in after
    assert "含税价" in after


def test_denial_with_no_subject_does_not_pass_to_the_holder_of_a_right():
    text = PARTIES + "甲方有权随时单方调整价格，乙方不得提出异议，亦无权提前退出。"
    assert built_in(text, "b", "rights_one_sided").endswith("经乙方书面同意，甲方可以调整价格。")


def test_undefined_role_is_defined_only_where_the_kind_of_contract_has_it():
    parties = (
        "\n甲方：松原商贸有限公司\n乙方：启明机电有限公司\n乙方应每月向甲方支付租金5,000元。\n"
    )
    lease = built_in(f"房屋租赁合同{parties}出租人应负责维修。", "b", "role_undefined")
    assert lease.endswith("出租人（甲方）应负责维修。")
    assert built_in(f"房屋租赁合同{parties}卖方应负责维修。", "b", "role_undefined").endswith(
        "\n卖方应负责维修。"
    )


def test_general_sentence_is_added_once_in_a_paragraph_and_one_that_points_back_each_time():
    text = PARTIES + "甲方可以扣除违约金。甲方可以扣除运费。"
    position = {"title": "扣款", "says": "扣除", "forbidden": True, "edit": "after"}
    counts = []
    for wording in ("扣款须经乙方确认。", "该款须经乙方确认。"):
        analysis = reviewed(text, own=position | {"wording": wording})
        counts.append(accepted(analysis, found(analysis, "own")).count(wording))
    assert counts == [1, 2]


def test_range_of_a_daily_rate_is_one_finding_that_its_ceiling_cures():
    text = PARTIES + "乙方迟延交货的，每逾期1天，应按合同总价的千分之三到百分之一每日计算违约金。"
    assert len(found(reviewed(text), "damages_high")) == 1
    again = analyze(content_of(built_in(text, "b", "damages_high")))
    assert not found(again, "damages_high", "late_charge_uncapped")


def test_missing_remedy_gets_a_figure_where_there_is_a_price():
    terms = "标的为水泵，数量3台，合同总价为80,000元。乙方应于10日内交货。"
    after = built_in(PARTIES + terms, "a", "core_term_missing")
    assert "万分之五" in after
    assert not found(analyze(content_of(after)), "penalty_amount_missing")
