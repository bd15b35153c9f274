"""Works out key dates with the structurer's and the gateway's own functions, and no servers."""

from datetime import date
from pathlib import Path

import yaml

from pincite.v1.dates_pb2 import SupplyEventRequest
from pincite_gateway.dates.limits import key_dates
from pincite_gateway.dates.sheets import Sheet, sheet_of
from pincite_gateway.dates.views import key_date_of
from pincite_gateway.reviews.analysis import without_rejected
from pincite_gateway.reviews.events import dated_event
from tests.support.decisions import InProcessReview

_DATA = Path(__file__).parents[1] / "data" / "dates"
_WRITTEN, _MORE = (
    yaml.safe_load((_DATA / f"{n}.yaml").read_bytes()) for n in ("cases", "wordings")
)
CASES = {case["name"]: case for case in (*_WRITTEN["cases"], *_MORE["cases"])}
TODAY = date(2026, 1, 5)


def contract(title, text):
    return _WRITTEN["openings"]["en" if title.isascii() else "zh"].format(title=title) + text


class DatedReview(InProcessReview):
    def __init__(self, title, text):
        super().__init__(contract(title, text), type_hint="contract")

    @classmethod
    def of_case(cls, name):
        return cls(CASES[name]["title"], CASES[name]["text"])

    def sheet(self):
        text = self.analysis.document.text.encode()
        return Sheet("job", sheet_of(without_rejected(self.analysis), text))

    def dates(self, *amendments, today=TODAY):
        main = self.sheet()
        found = key_dates(main, [each.sheet() for each in amendments], today)
        return [key_date_of(main, due, "en") for due in found]

    def give(self, event, day):
        request = SupplyEventRequest(event=event.name, date=str(day))
        self._record(dated_event(self.reviewer, request, self.reviewed, self.choices()))


def brief(dates):
    """Dates as the cases write them."""
    return sorted(f"{each.kind} {'~' * each.estimate}{each.date or '?'}" for each in dates)


def answers(case):
    """What is found and what is right: at first, and after any event is given its day."""
    review, today = DatedReview.of_case(case["name"]), case.get("today", TODAY)
    found = review.dates(today=today)
    pairs = [(brief(found), sorted(case["dates"]))]
    if "event" in case:
        for each in (each for each in found if not each.date):
            review.give(each.event, case["event"])
        pairs.append((brief(review.dates(today=today)), sorted(case["then"])))
    return pairs


SUPPLIER, CODE, OTHER_CODE = "苏州澄川设备有限公司", "91350100M000100Y43", "91110000600037341L"
ENGLISH = """SUPPLY AGREEMENT
This Agreement is made as of March 2, 2026 between Harbor Analytics, Inc. ("Customer") and \
Northfield Systems LLC ("Supplier").
1. Price. The total contract price is USD 90,000. Customer shall pay it by June 1, 2026.
2. Term. The term of this Agreement shall be two (2) years from March 2, 2026.
"""


def purchase(number, price="人民币100,000元", seller=SUPPLIER, code=CODE):
    return f"""设备采购合同
合同编号：YL-2026-{number:03}
甲方（买方）：杭州云岭科技有限公司
乙方（卖方）：{seller}
{f"统一社会信用代码：{code}" if code else "联系人：采购部"}
第一条 价款
合同总价为{price}。甲方应于本合同签订后5个工作日内支付全部货款。
第二条 质量
质保期为12个月，自设备验收合格之日起计算。
第三条 期限
本合同有效期自2026年10月1日至2027年9月30日。任何一方未在期满前30日书面通知对方不再续约的，\
本合同自动续期一年，以此类推。
第四条 违约责任
乙方逾期交货的，每日按合同总价的5%支付违约金。
签订日期：2026年9月29日
"""


def supplement(number):
    return f"""补充协议
甲方：杭州云岭科技有限公司
乙方：{SUPPLIER}
鉴于双方签订了《设备采购合同》（合同编号：YL-2026-{number:03}），现补充如下：
第一条 合同总价变更为人民币120,000元。
第二条 原合同有效期延长至2027年12月31日。
签订日期：2026年11月2日
"""
