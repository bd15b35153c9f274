"""Key dates follow reviewers and amendments, and show how they came about."""

import random
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import holidays
from icalendar import Calendar

from pincite.v1.dates_pb2 import KeyDate
from pincite.values import Period, Unit
from pincite_gateway.dates.calendars import counted
from pincite_gateway.dates.ical import to_ical
from tests.support.dates import DatedReview, brief


def test_a_date_shows_its_sum_and_quotes_each_figure():
    review = DatedReview.of_case("working days over the National Day")
    [due] = review.dates()
    assert due.sum == ["2026-09-29 + 5 working days = 2026-10-12"]
    assert ["5个工作日" in due.quotes[0].text, "2026年9月29日" in due.quotes[1].text] == [True] * 2
    text = review.analysis.document.text
    assert text[due.evidence.start : due.evidence.end] == due.evidence.quote


def test_a_corrected_fact_moves_the_date_and_keeps_its_id():
    review = DatedReview.of_case("a term from signing")
    [before] = review.dates()
    review.correct("signing_date", "2026-04-01")
    review.correct("term", "3年")
    [after] = review.dates()
    assert (after.date, after.id) == ("2029-03-31", before.id)
    assert sum("given by a reviewer" in quote.correction for quote in after.quotes) == 2
    review.decide("signing_date", "reject")
    [waiting] = review.dates()
    assert (waiting.date, waiting.event.label) == ("", "signing")
    review.give(waiting.event, "2026年5月1日")
    assert brief(review.dates()) == ["expiry 2029-04-30"]


def test_rulings_on_deal_terms_move_the_notice_and_stop_the_renewals():
    review, today = DatedReview.of_case("renewals roll forward"), date(2026, 2, 1)

    def term(name):
        return next(each for each in review.analysis.deal_terms if each.name == name)

    review.correct(term("renewal_notice"), "10日")
    assert brief(review.dates(today=today)) == ["expiry 2026-06-30", "renewal_notice 2026-06-20"]
    review.decide(term("auto_renewal"), "reject")
    assert brief(review.dates(today=today)) == ["expiry 2023-06-30", "renewal_notice 2023-06-20"]


def test_a_length_is_corrected_wherever_the_review_shows_it():
    review = DatedReview.of_case("working days over the National Day")
    review.correct("due_within", "30日")
    assert brief(review.dates()) == ["payment 2026-10-29"]
    review.decide("limit_start", "reject")
    assert brief(review.dates()) == ["payment ?"]
    review.decide("limit_kind", "reject")
    assert review.dates() == []

    review = DatedReview.of_case("a warranty that waits on acceptance")
    review.give(review.dates()[0].event, "2026-05-01")
    [term] = (each for each in review.analysis.deal_terms if each.name == "warranty_period")
    review.correct(term, "2年")
    [due] = review.dates()
    assert (due.date, due.event.date) == ("2028-05-01", "2026-05-01")


def test_an_amendment_changes_only_the_dates_that_it_names():
    main = DatedReview(
        "服务合同",
        "第一条 本合同有效期自2026年1月1日至2026年12月31日。\n"
        "第二条 甲方应于2026年4月15日前支付首付款2万元，于2026年6月30日前支付尾款3万元。",
    )
    first = DatedReview("补充协议", "第一条 原合同有效期延长至2027年6月30日。")
    second = DatedReview(
        "补充协议二",
        "第一条 原合同期限延长6个月。\n第二条 尾款的支付时间由2026年6月30日变更为2026年8月31日。",
    )
    assert "expiry 2027-06-30" in brief(main.dates(first))
    amended = main.dates(first, second)
    assert brief(amended) == ["expiry 2027-12-31", "payment 2026-04-15", "payment 2026-08-31"]
    assert [each.id for each in amended] == [each.id for each in main.dates()]
    assert not any(each.doubtful for each in amended)


def test_a_renewal_that_may_happen_only_once_is_marked_from_the_second_on():
    text = "第一条 本合同有效期自2024年1月1日至2024年12月31日。期满双方无异议的，自动续期一年。"
    review = DatedReview("服务合同", text)
    [once], [twice] = (review.dates(today=date(year, 6, 1)) for year in (2025, 2026))
    assert (once.date, once.doubtful) == ("2025-12-31", False)
    assert (twice.date, twice.doubtful) == ("2026-12-31", True)


def test_working_days_agree_with_the_library_in_both_directions():
    chance, china = random.Random(7), holidays.country_holidays("CN", years=range(2019, 2027))
    for _ in range(200):
        start = date(2021, 1, 1) + timedelta(chance.randrange(1700))
        count = chance.choice((-1, 1)) * chance.randrange(1, 60)
        last = counted(start, Period(0, 0, Decimal(count), Unit.WORKING_DAY), in_china=True)
        assert (last.day, last.is_estimate) == (china.get_nth_working_day(start, count), False)


def test_a_calendar_keeps_names_as_text_and_a_later_one_updates_it():
    name = "a;b,c\\d\r\nEND:VEVENT\r\nBEGIN:VEVENT" + "合同" * 60
    due = KeyDate(id="1", date="2028-02-29", label="Payment due", file_name=name, estimate=True)
    dates, now = [(due, "en"), (KeyDate(id="2"), "en")], datetime(2027, 1, 1, tzinfo=UTC)
    [first], [second] = (
        Calendar.from_ical(to_ical(dates, now + timedelta(seconds=n))).walk("VEVENT")
        for n in (0, 5)
    )
    assert name.replace("\r", "") in first["summary"] and first["status"] == "TENTATIVE"
    assert (first.start, first.end) == (date(2028, 2, 29), date(2028, 3, 1))
    assert first["uid"] == second["uid"] and first["sequence"] < second["sequence"]
