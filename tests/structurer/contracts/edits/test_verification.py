from pincite.v1.decision_pb2 import RULING_CORRECTED
from tests.support.edits import PARTIES, accepted, found, missing, options_with, reviewed, verified

TEXT = PARTIES + "第一条 乙方供应水泵。\n第二条 合同总价为10万元（含税）。"
GOOD = missing("保险", "乙方应投保货物保险。")


def surviving(**positions):
    analysis = reviewed(TEXT, **positions)
    drafted = found(analysis, *positions)
    assert [bool(each.edits) for each in drafted] == [True] * len(positions)
    return [f.rule for f in verified(TEXT, analysis, drafted, options_with(**positions)) if f.edits]


def test_edit_that_leaves_its_finding_is_taken_out():
    idle = {
        "title": "Pumps",
        "says": "水泵",
        "forbidden": True,
        "edit": "words",
        "wording": "新水泵",
    }
    assert surviving(idle=idle, good=GOOD) == ["good"]


def test_edit_whose_words_raise_a_finding_is_taken_out():
    harsh = missing("违约金", "乙方逾期交货的，应支付合同总价80%的违约金。")
    assert surviving(good=GOOD, harsh=harsh) == ["good"]


def test_edit_that_raises_a_finding_elsewhere_is_found_among_the_others():
    positions = {
        "good": GOOD,
        "pledge": missing("质押", "乙方提供质押。"),
        "audit": missing("审计", "甲方可以审计。"),
    }
    pumps = {"title": "Pumps", "says": "水泵", "forbidden": True, "when": "质押"}
    analysis = reviewed(TEXT, pumps=pumps, **positions)
    options = options_with(pumps=pumps, **positions)
    kept = verified(TEXT, analysis, found(analysis, *positions), options)
    assert accepted(analysis, kept) == f"{TEXT}\n第三条 乙方应投保货物保险。\n第四条 甲方可以审计。"


def test_reviewers_own_words_are_not_judged():
    analysis = reviewed(TEXT, good=GOOD)
    (finding,) = found(analysis, "good")
    finding.edits[0].text = "\n第三条 另行商定。"
    finding.edits[0].decision.ruling = RULING_CORRECTED
    assert verified(TEXT, analysis, [finding], options_with(good=GOOD)) == [finding]
