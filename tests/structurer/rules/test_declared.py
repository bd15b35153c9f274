import pytest

from pincite.v1 import analysis_pb2 as pb
from pincite.v1.content_pb2 import Content, Page
from pincite.v1.document_pb2 import FORMAT_PDF, PAGE_SOURCE_UNREAD
from pincite_structurer.analysis import analyze
from pincite_structurer.packs import patterns
from tests.support.bodies import line_at, page_of
from tests.support.packs import check_named, packs_of, review_of

PASS, FAIL, CANNOT_TELL = pb.VERDICT_PASS, pb.VERDICT_FAIL, pb.VERDICT_CANNOT_TELL
AUDIT = """
    provisions:
      audit: {label: {zh: 审计, en: Audit}, headings: [审计], cues: [查账], unless: [不得]}
    rules:
      audit_missing: {title: No audit, severity: high, cure: Add one., check: {requires: audit}}
      audit_present: {title: Audit, severity: low, check: {forbids: audit}}
"""
RUNAWAY = "编号：" + "a" * 80 + "b"


def field_pack(keys="", check=""):
    pack = f"fields:\n  mine: {{label: Mine, after: [项目编号, 编号, PO No], {keys}}}\n"
    rule = f"rules:\n  bounded: {{title: T, severity: low, check: {{field: mine, {check}}}}}"
    return pack + rule * bool(check)


@pytest.mark.parametrize(
    ("keys", "text", "values"),
    [
        ("", "项目编号：XM-17", ["XM-17"]),
        ("", "项 目 编 号 （必填）： XM-17，由甲方分配。", ["XM-17"]),
        ("", "项目编号：XM-17 联系人：张三", ["XM-17"]),
        ("", "项目编号\tXM-17\t联系人\t张三", ["XM-17"]),
        ("", "The po no. is 4500-1. It is final.", ["4500-1"]),
        ("", "项目编号：____\n项目编号： 联系人：张三\n项目编号：/", []),
        ("", "项目编号由甲方分配。", []),
        ("", "项目编号：A\n项目编号：B", ["A"]),
        ("repeated: true", "项目编号：A\n项目编号：B\n项目编号：A", ["A", "B"]),
        (r"pattern: 'XM-(\d+)'", "项目编号见 XM-17 号文件", ["17"]),
        ("value: amount", "编号：人民币壹万贰仟元整", ["12000.00"]),
        ("value: amount", "名称\t编号\t备注\n桌\t1,200\t无", ["1200.00"]),
        ("value: date", "编号为二〇二六年三月十七日", ["2026-03-17"]),
        ("value: percent", "编号：万分之五", ["0.05%"]),
        ("value: period", "编号：验收后六个月", ["6 months"]),
        ("value: number", "编号：十二台", ["12"]),
    ],
)
def test_a_labelled_field(keys, text, values):
    analysis = review_of(text, field_pack(keys))
    fields = [field for field in analysis.fields if field.name == "mine"]
    assert [field.value for field in fields] == values
    for quote in (field.evidence[0] for field in fields):
        assert quote.quote == analysis.document.text[quote.start : quote.end] != ""


@pytest.mark.parametrize(
    ("keys", "check", "value", "verdict"),
    [
        ("value: amount", "max: 10000", "1万元", PASS),
        ("value: amount", "max: 10000", "10,000.01元", FAIL),
        ("value: percent", "min: 5, max: 30", "3%", FAIL),
        ("value: percent", "min: 5, max: 30", "30%", PASS),
        ("value: period", "max: 60", "三个月", FAIL),
        ("value: date", "min: 2026-01-01", "2025年12月31日", FAIL),
        ("value: date", "max: 5", "2025年12月31日", CANNOT_TELL),
        ("", "one_of: [Shanghai, 北京]", "SHANGHAI", PASS),
        ("", "one_of: [Shanghai, 北京]", "深圳", FAIL),
        ("value: amount", "max: 10000", "____", CANNOT_TELL),
    ],
)
def test_a_value_within_bounds(keys, check, value, verdict):
    analysis = review_of(f"项目编号：{value}", field_pack(keys, check))
    assert check_named(analysis, "bounded").verdict == verdict


def test_a_finding_names_the_value_and_the_bound_and_quotes_the_value():
    analysis = review_of("PO No: $120", field_pack("value: amount", "max: 100"))
    (finding,) = (finding for finding in analysis.findings if finding.rule == "bounded")
    assert finding.message == "Mine is 120.00, above the maximum of 100."
    assert [quote.quote for quote in finding.evidence] == ["$120"]


def test_a_bound_is_shown_with_its_unit():
    analysis = review_of("项目编号：三个月", field_pack("value: period", "max: 60"))
    (finding,) = (finding for finding in analysis.findings if finding.rule == "bounded")
    assert finding.message.endswith("三个月，高于上限 60 天。")


def test_a_required_and_a_forbidden_provision():
    def verdicts(text):
        analysis = review_of(text, AUDIT)
        return [check_named(analysis, rule).verdict for rule in ("audit_missing", "audit_present")]

    assert verdicts("一、其他\n甲方可随时查账。") == [PASS, FAIL]
    assert verdicts("一、其他\n甲方不得查账。") == [FAIL, PASS]


def test_nothing_is_called_missing_while_a_page_is_unread():
    pages = [page_of([line_at("采购合同", 72, 100)]), Page(number=2, source=PAGE_SOURCE_UNREAD)]
    analysis = analyze(Content(format=FORMAT_PDF, pages=pages), packs=packs_of(AUDIT))
    assert check_named(analysis, "audit_missing").verdict == CANNOT_TELL


def test_an_operators_type_gets_its_own_entries_and_those_of_its_base():
    pack = """
        types:
          lease: {label: {zh: 租约}, based_on: contract, titles: [租赁合同],
                  required_fields: [area]}
        fields:
          area: {label: 面积, types: [lease], after: [建筑面积], value: number}
    """
    lease = review_of("房屋租赁合同\n一、租金\n租金每月支付一次。", pack, type_hint="")
    assert (lease.type, lease.type_label) == ("lease", "租约")
    assert "面积" in lease.validation.missing_labels
    assert lease.provisions[0].kind == "payment"
    assert "area" not in [f.name for f in review_of("建筑面积：90平方米", pack).fields]


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(patterns, "ALLOWANCE_SECONDS", 0.05)


def test_a_slow_field_pattern_costs_only_its_own_check(impatient):
    text = f"总价为人民币壹万元整（¥10,000.00）。\n{RUNAWAY}"
    analysis = review_of(text, field_pack("pattern: '(a|aa)+$'", "one_of: [a]"))
    assert check_named(analysis, "bounded").verdict == CANNOT_TELL
    assert "fields.mine" in check_named(analysis, "pack_too_slow").message
    assert check_named(analysis, "amount_words_mismatch").verdict == PASS


def test_a_slow_pattern_under_the_built_in_checks_leaves_no_pass_and_no_absence(impatient):
    pack = "patterns: {clauses.closing: '.*(a|aa)+$'}"
    analysis = review_of(f"总价为人民币壹万元整（¥10,000.00）。\n{RUNAWAY}", pack)
    assert {check.verdict for check in analysis.validation.checks} <= {CANNOT_TELL, FAIL}
    assert all(finding.evidence for finding in analysis.findings)
    assert "clauses.closing" in check_named(analysis, "pack_too_slow").message
