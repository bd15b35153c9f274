import pytest

from pincite_structurer.contracts.facts import contract_facts
from pincite_structurer.packs.loader import load_packs
from tests.support.subjects import subject_of


def penalties(text, **options):
    """Each as "side breach size", with its unit of time and its cap if it has them."""
    subject = subject_of(text, **options)
    body = subject.body.text
    return [
        " ".join(
            filter(
                None,
                [
                    each.side,
                    each.breach,
                    (each.rate or each.money or each.months).of(body),
                    each.per,
                    each.cap and each.cap.of(body),
                ],
            )
        )
        for each in contract_facts(subject).penalties
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("乙方交付仿冒品的，处以合同总价25%的罚款。", "b other 25%"),
        ("乙方违约的，应支付合同总价15%的赔偿金。", "b any 15%"),
        ("乙方迟延交货的，应承担合同总额12%的违约责任。", "b late_delivery 12%"),
        (
            "乙方逾期完工超过十日的，甲方有权解除合同，乙方应按总价的18%赔偿甲方。",
            "b late_delivery 18%",
        ),
        ("租金迟交的，承租人每日按欠款的0.2%缴纳滞纳金。", "b late_payment 0.2% day"),
        ("乙方每延迟交货一天，甲方有权扣除500元。", "b late_delivery 500元 day"),
        ("甲方有权就乙方的泄密行为向乙方收取罚金3万元。", "b other 3万元"),
        ("乙方中途退租的，应支付两个月租金作为违约金。", "b early_exit 两个月"),
        ("甲方可提前解除合同，但应支付剩余服务费20%的违约金。", "a early_exit 20%"),
        ("任何一方违反本合同的，应支付违约金，金额为8万元。", "both any 8万元"),
        ("乙方逾期腾退的，每日支付违约金300元。", "b other 300元 day"),
        ("因乙方违约导致合同解除的，乙方应支付总价10%的违约金。", "b any 10%"),
        (
            "卖方未能如期发货，买方可按日0.1%计收违约金，以货款的5%为限。",
            "b late_delivery 0.1% day 5%",
        ),
        (
            "乙方迟延交货的，每日按0.1%支付违约金，甲方已付的40%预付款应予退还。",
            "b late_delivery 0.1% day",
        ),
        ("乙方开具虚假发票的，须承担票面金额50%的处罚金，且不少于5万元。", "b other 50%"),
        (
            "The Supplier shall pay a fine of 25% of the price for late delivery.",
            "b late_delivery 25%",
        ),
        (
            "If the Supplier delivers late, it shall pay the Buyer 12% of the price as a penalty.",
            "b late_delivery 12%",
        ),
        (
            "The Seller shall pay liquidated damages for delay in shipment. They are due at once.\n"
            "If the Buyer cancels, it shall pay a cancellation fee of 35% of the price.",
            "a early_exit 35%",
        ),
        (
            "The Seller shall pay liquidated damages for late delivery. The damages are 15%.",
            "b late_delivery 15%",
        ),
        (
            "The Customer shall pay interest on overdue sums at 2% per month.",
            "a late_payment 2% month",
        ),
    ],
)
def test_penalty_has_its_debtor_its_breach_and_its_size(text, expected):
    assert penalties(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "乙方违约的，应退还30%的预付款。",
        "验收后支付合同总价的95%，并扣除乙方应承担的罚款。",
        "乙方违约的，赔偿金额不超过合同总价的100%。",
        "不合格率超过5%的，乙方应支付违约金。",
        "车辆违章罚款由乙方承担，押金为3,000元。",
        "违约金累计达到合同总价的10%时，甲方有权解除合同。",
        "甲方按月支付竞业限制补偿金5,000元。",
        "The Customer may prepay 50% of the price without penalty.",
        "The Supplier shall insure against fines and claims for at least $1,000,000.",
    ],
)
def test_other_sums_are_no_penalties(text):
    assert penalties(text) == []


def test_word_that_a_pack_adds_to_a_concept_makes_a_penalty(tmp_path):
    (tmp_path / "words.yaml").write_text("lexicon: {penalty.fine: [罚则金]}", "utf-8")
    text = "乙方交付仿冒品的，缴纳总价25%的罚则金。"
    assert penalties(text) == []
    assert penalties(text, packs=load_packs(tmp_path)) == ["b other 25%"]
