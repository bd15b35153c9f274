"""One fact, in the many ways that contracts put it, and wordings that only look like it."""

from pathlib import Path

import pytest

from pincite_structurer.contracts.facts import contract_facts, contract_fields
from tests.support.subjects import subject_of

OPENING = "服务合同\n甲方：青湖澄川商贸有限公司\n乙方：青湖望岳科技有限公司\n第一条 略。\n"


def value_of(name, text):
    subject = subject_of(text.replace("⇥", "\t"))
    fields = contract_fields(contract_facts(subject), subject)
    return " | ".join(field.value for field in fields if field.name == name) or None


def listed_wordings():
    """Under each field's name: "value ⇐ text", with "-" for none and "⏎" for a new line.

    A text is the second clause of a contract or, after "^", a whole one.
    """
    for group in Path(__file__).with_name("wordings.txt").read_text("utf-8").split("=== ")[1:]:
        name, *lines = group.strip().splitlines()
        for line in lines:
            value, text = line.replace("⏎", "\n").split(" ⇐ ")
            yield name, value, text[1:] if text[0] == "^" else f"{OPENING}第二条 {text}"


@pytest.mark.parametrize(("name", "value", "text"), list(listed_wordings()))
def test_wording_gives_its_value(name, value, text):
    names = ("party_a", "party_b") if name == "parties" else (name,)
    assert " / ".join(value_of(each, text) or "-" for each in names) == value


@pytest.mark.parametrize(
    "clause",
    [
        "本合同含税总价款为人民币64,000元。",
        "本项目服务报酬总计人民币陆万肆仟元整。",
        "上述货物货款共6.4万元。",
        "本合同标的总额：¥64,000.00",
        "双方商定，本工程实行一口价，计人民币64000元。",
        "甲方应支付乙方的服务费用总额（含6%增值税）为人民币64,000元。",
        "本合同项下甲方应付的全部费用为人民币64,000元。",
        "经双方协商，该车辆的转让价为人民币陆萬肆仟圆整。",
        "合同价款：本合同采用固定总价方式，金额为64,000元。",
        "合同总价即中标价，为人民币64,000元。",
        "价税总计人民币64,000元。",
        "本合同总价款（大写）陆万肆仟元整，（小写）64000元。",
        "甲方就本项目向乙方支付技术服务费共计64,000元（含税）。",
        "服务费单价为每月8,000元，八个月合计64,000元。",
        "总计（人民币）：64,000.00元",
        "承揽报酬：64,000元，于验收后支付。",
        "本合同暂估总价约为64,000元，最终据实结算。",
        "委托费用为人民币6.4万元，甲方应于合同签订后10日内一次性付清。",
        "合同金额\n人民币陆万肆仟元整（¥64,000.00）",
        "货物总值为RMB64,000元。",
        "本次采购的合同价（含税、含运费）共计为：人民币 64,000.00 元。",
        "上述服务的对价为人民币64,000元。",
        "每台单价16,000元，共4台，总价64,000元。",
        "本协议项下的许可使用费总额为64,000元，其中入门费为10,000元。",
        "甲方购买上述设备，应向乙方支付价款人民币64,000元。",
        "本合同金额为大写：陆万肆仟元整 小写：64000",
    ],
)
def test_total_is_found(clause):
    assert value_of("total_amount", f"{OPENING}第二条 {clause}") == "64000.00"


@pytest.mark.parametrize(
    "clause",
    ["出借人同意出借本金64,000元。", "贷款人向借款人提供借款人民币64,000元。", "今借到64,000元。"],
)
def test_principal_is_the_total_of_a_loan(clause):
    assert value_of("total_amount", f"借款合同\n第一条 {clause}") == "64000.00"


@pytest.mark.parametrize(
    "clause",
    [
        "合同金额在100万元以上的，须经董事会批准。",
        "合同总价50万元以下的工程不设预付款。",
        "每月服务费为5,000元。",
        "服务费为5,000元/月。",
        "违约金总额为30,000元。",
        "保险金额为200万元。",
        "项目总投资为3,000万元。",
        "月租金总额为8,000元。",
        "年租金为96,000元。",
        "押金总额为10,000元。",
        "乙方丢失钥匙的，应支付费用50元。",
        "最高债权额为500万元。",
        "为支持乙方备货，甲方另借给乙方50万元。",
        "第一期服务费为20,000元。",
        "合同总价为人民币　　元。",
        "补办门禁卡的工本费共计20元。",
        "例如：合同总价为100,000元，则预付款为30,000元。",
    ],
)
def test_other_sums_are_not_the_total(clause):
    assert value_of("total_amount", f"{OPENING}第二条 {clause}") is None


@pytest.mark.parametrize(
    "ending",
    [
        "第二条 本合同订立于2026年6月8日。",
        "第二条 本合同由双方于二〇二六年六月八日在青湖市签署。",
        "第二条 合同签订日为2026年6月8日。",
        "第二条 本合同于2026年6月8日由甲乙双方授权代表在青湖市签字。",
        "第二条 本合同签订于2026年6月8日，一式两份。",
        "立约日期：2026-6-8",
        "订约时间：2026年06月08日",
        "甲方（盖章）：⇥乙方（盖章）：\n2026.6.8⇥2026.6.8",
        "甲方代表：罗一⇥乙方代表：罗二\n日　　期：2026年6月8日",
        "（以下无正文）\n青湖澄川商贸有限公司\n青湖望岳科技有限公司\n2026年6月8日",
        "甲方：（盖章）\n时间：2026/06/08\n附件一 交货计划\n2026年7月1日",
        "签订日期及地点：2026年6月8日，青湖市",
        "双方签字盖章：\n贰零贰陆年陆月捌日",
        "甲方盖章 乙方盖章\n签于2026年6月8日",
    ],
)
def test_signing_date_is_found(ending):
    assert value_of("signing_date", OPENING + ending) == "2026-06-08"


@pytest.mark.parametrize(
    "ending",
    [
        "第二条 乙方应于2026年6月8日前交货。",
        "第二条 双方于2026年6月8日签订的《框架协议》继续有效。",
        "第二条 双方应于2026年6月8日签订正式合同。",
        "甲方（盖章）：\n日期：2026年 月 日",
        "甲方（盖章）：\n日期：2026年2月30日",
        "乙方（签字）：\n出生日期：1990年6月8日",
        "第二条 交货日期：\n2026年6月8日",
    ],
)
def test_other_dates_are_not_the_signing_date(ending):
    assert value_of("signing_date", OPENING + ending) is None


@pytest.mark.parametrize(
    "clause",
    [
        "本合同生效日为2026年7月1日。",
        "本合同于2026年7月1日生效。",
        "本合同经双方签字盖章后，自2026年7月1日起生效。",
        "合同自二〇二六年七月一日起发生法律效力。",
        "本合同一式两份。经双方签署，从2026-07-01开始生效。",
        "本协议的生效之日为2026年7月1日。",
        "本合同生效于2026年7月1日。",
    ],
)
def test_effective_date_is_found(clause):
    assert value_of("effective_date", f"{OPENING}第二条 {clause}") == "2026-07-01"


@pytest.mark.parametrize(
    "clause", ["本合同自双方签字之日起生效。", "调价通知自2026年7月1日起生效。"]
)
def test_effective_date_is_not_inferred(clause):
    assert value_of("effective_date", f"{OPENING}第二条 {clause}") is None


@pytest.mark.parametrize(
    ("line", "number"),
    [
        ("协议号：CC/2026/17", "CC/2026/17"),
        ("合同编号 CC-2026-017", "CC-2026-017"),
        ("【合同编号：CC2026017】", "CC2026017"),
        ("（合同编号：澄采〔2026〕17号）", "澄采〔2026〕17号"),
        ("合同编号：澄川(2026)采字第17号", "澄川(2026)采字第17号"),
        ("甲方合同编号：CC-17⇥乙方合同编号：WY-9", "CC-17"),
        ("合同编号：____CC-2026-017____", "CC-2026-017"),
        ("合同编号：CC－２０２６－０１７", "CC－２０２６－０１７"),
        ("No. CC2026017", "CC2026017"),
        ("文号：澄合[2026]17号", "澄合[2026]17号"),
        ("合同编号：2026-采购-017 签订地点：青湖", "2026-采购-017"),
        ("合同编号：CC-2026-017（补）", "CC-2026-017（补）"),
        ("合同编号：\nCC-2026-017", "CC-2026-017"),
        ("合同编号：⇥签订日期：2026年6月8日", None),
        ("合同编号：\n2026年6月", None),
        ("合同编号：（  ）字第  号", None),
        ("合同编号：\nGF—2026—0101", None),
        ("项目编号：QH-2026-3", None),
        ("营业执照编号：91330100", None),
    ],
)
def test_contract_number(line, number):
    assert value_of("contract_number", f"{line}\n{OPENING}") == number


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("甲方名称：青湖澄川商贸有限公司", "青湖澄川商贸有限公司"),
        ("甲方（盖章）青湖澄川商贸有限公司", "青湖澄川商贸有限公司"),
        ("甲方：（需方）青湖澄川商贸有限公司", "青湖澄川商贸有限公司"),
        ("甲方 青湖澄川商贸有限公司 地址：青湖市", "青湖澄川商贸有限公司"),
        ("购货单位（甲方）：青湖澄川商贸有限公司。", "青湖澄川商贸有限公司"),
        ("青湖澄川商贸有限公司（甲方）", "青湖澄川商贸有限公司"),
        ("甲方（委托方）：青湖 澄川商贸 有限公司", "青湖澄川商贸有限公司"),
        ("寄售方：青湖澄川商贸有限公司（以下简称甲方）", "青湖澄川商贸有限公司"),
        ("**甲方**：青湖澄川商贸有限公司", "青湖澄川商贸有限公司"),
        ("甲方：中国邮电器材青湖有限公司 青湖分公司", "中国邮电器材青湖有限公司青湖分公司"),
        ("甲方：青湖市按察镇人民政府", "青湖市按察镇人民政府"),
        ("甲方：美的青湖电器有限公司", "美的青湖电器有限公司"),
        ("甲方：青湖市3D打印研究院", "青湖市3D打印研究院"),
        ("甲方：澄川科技", "澄川科技"),
        ("甲方：青湖联系通讯有限公司", "青湖联系通讯有限公司"),
        ("甲方：Chengchuan Trading (HK) Co., Ltd.", "Chengchuan Trading (HK) Co., Ltd."),
        ("甲方：王某某", "王某某"),
        ("甲方：方圆（身份证号：110105197806120031）", "方圆"),
        ("甲方：郝文章，男，汉族", "郝文章"),
        ("甲方：________有限公司", None),
        ("甲方：________旅行社", None),
        ("甲方：______银行______支行", None),
        ("甲方：××物业管理有限公司", None),
        ("甲方：某某公司", None),
        ("甲方：[甲方名称]", None),
        ("甲方：{{party_a}}", None),
        ("甲方：（以下简称甲方）", None),
        ("甲方：⇥营业执照号：", None),
        ("甲方：    国籍：    邮编：", None),
        ("甲方：\n开户银行", None),
        ("甲方：\n注册地\n经营场所", None),
        ("甲方：用人单位", None),
        ("甲方：□个人 □公司", None),
        ("甲方：/", None),
        ("甲方：指委托服务的单位", None),
        ("甲方：____先生/女士", None),
        ("甲方（单位）：____ 省 ____ 市", None),
    ],
)
def test_party_name(line, name):
    assert value_of("party_a", f"服务合同\n{line}\n乙方：青湖望岳科技有限公司\n") == name


@pytest.mark.parametrize(
    ("head", "title"),
    [
        ("附件2\n农产品买卖合同（参考文本）", "农产品买卖合同"),
        ("合同编号：CC-17\n《车位租赁协议》", "车位租赁协议"),
        ("技 术 咨 询 合 同 书", "技术咨询合同书"),
        ("青湖市家庭居室装饰装修工程施工合同示范文本", "青湖市家庭居室装饰装修工程施工合同"),
        ("商品房买卖合同（预售）\n示范文本", "商品房买卖合同"),
        ("采购合同（2026版）", "采购合同"),
        ("采购合同 合同编号：CC-17", "采购合同"),
        ("2026年度保洁服务外包合同", "2026年度保洁服务外包合同"),
        ("合同\n", "合同"),
        ("青湖澄川商贸有限公司\n与\n青湖望岳科技有限公司\n之\n增资协议", "增资协议"),
        (
            "关于印发《养老服务合同》的通知\n各区民政局：现印发给你们。\n养老服务合同",
            "养老服务合同",
        ),
        ("目录\n第一部分 合同协议书\n第二部分 通用条款\n监理合同", "监理合同"),
    ],
)
def test_title(head, title):
    assert value_of("title", f"{head}\n甲方：青湖澄川商贸有限公司\n第一条 内容。") == title


@pytest.mark.parametrize(
    ("clause", "term"),
    [
        ("本合同有效期两年，期满自动续期一年。", "2 years"),
        ("合同期限：自2026年1月1日起至2026年6月30日止，共半年。", "6 months"),
        ("本协议自签订之日起生效，有效期为壹年。", "1 year"),
        ("质保期限为24个月。租赁期共3年。", "3 years"),
        ("在合同有效期内，乙方应提前30日通知甲方。", None),
        ("合同期限届满前一个月，双方可协商续签。", None),
        ("保密期限为五年。", None),
    ],
)
def test_term(clause, term):
    assert value_of("term", f"{OPENING}第二条 {clause}") == term
