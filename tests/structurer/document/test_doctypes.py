import pytest

from pincite_structurer.document.doctypes import classify
from pincite_structurer.packs import builtin_packs
from tests.support.packs import packs_of


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("合同编号：A-1\n某市轨道交通工程\n设备采购合同（示范文本）", "contract"),
        ("保密协议书\n为保护商业秘密，约定如下。", "contract"),
        (
            "医疗设备维保服务合同\n甲方：某医院\n乙方：某公司\n设备用于患者的临床诊断和治疗。",
            "contract",
        ),
        ("出租人：张某\n承租人：李某\n双方协商一致，订立本合同。", "contract"),
        ("AMENDMENT NO. 2 TO MASTER SUPPLY AGREEMENT", "contract"),
        ("增值税专用发票\n开票日期：2026年1月1日\n备注：设备采购合同", "invoice"),
        ("TAX INVOICE\nContract No. 17\nAmount due 10.00", "invoice"),
        (
            "关于签订重大合同的公告\n证券代码：000000\n公告编号：2026-1\n董事会保证内容真实。",
            "report",
        ),
        ("发票管理办法\n第一章 总则\n第一条 为加强管理，制定本办法。", "report"),
        ("中华人民共和国国家标准\nGB/T 1—2026\n六角螺栓", "report"),
        ("某某股份有限公司\n2025 年年度报告摘要", "report"),
        ("门禁系统\n用 户 手 册\n版本 2.0", "report"),
        ("Annual Report 2025\nChair's statement", "report"),
        ("中国成人失眠诊疗指南（2026年版）", "medical"),
        (
            "肺癌筛查规范\n前言\n本规范供医师参考。肿瘤早期无症状，患者确诊后应尽快手术治疗并随访。",
            "medical",
        ),
        ("某医院检验报告单\n项目\t结果\t参考范围", "medical"),
        ("请见附件中的合同，谢谢。\n发票下周寄出。", "other"),
        ("", "other"),
    ],
)
def test_type(text, expected):
    assert classify(text, builtin_packs()) == expected


def test_an_operators_narrower_type_wins_on_its_own_title_only():
    packs = packs_of("types: {lease: {label: Lease, based_on: contract, titles: [租赁合同]}}")
    parties = "\n甲方：某公司\n乙方：某厂\n双方协商一致，订立本合同。"
    assert classify("厂房租赁合同" + parties, packs) == "lease"
    assert classify("采购合同" + parties, packs) == "contract"


def test_everyday_words_for_illness_do_not_make_a_medical_document():
    text = "Staff were asked about chronic stress, acute shortages, symptoms and medication."
    assert classify(text, builtin_packs()) == "other"
