"""Key dates and parties through real services: gRPC, REST and the command line."""

import json

import pytest
from icalendar import Calendar

from pincite.errors import Reason
from pincite.v1.dates_pb2 import DateEvent, DateFilter
from tests.support.backings import eventually
from tests.support.dates import CODE, ENGLISH, OTHER_CODE, SUPPLIER, brief, purchase, supplement
from tests.support.failures import refusal
from tests.support.sites import WORKERS, Site, is_serving, pincite

SERVICES = ("parser", "structurer", "inference")


@pytest.fixture(scope="module")
def site(backing):
    with Site(backing, connect_seconds=1, indexing=False, http_hosts="desk.example") as site:
        site.start(*SERVICES)
        site.start_gateways()
        for service in SERVICES:
            eventually(lambda: is_serving(site.address(service)))  # noqa: B023
        site.start(*WORKERS)
        yield site


@pytest.fixture
def tenant(site, request, tmp_path):
    """A client of a tenant of its own, which can `add` a text."""
    name = request.node.name[:60]
    key = site.client().create_key("ROLE_ADMIN", name).secret
    client = site.client(key)

    def add(name, text, by=client):
        (path := tmp_path / f"{name}.txt").write_text(text)
        return by.wait(by.submit(path).id).id

    client.add, client.key = add, key
    client.submitter = site.client(client.create_key("ROLE_SUBMIT").secret)
    return client


def listed(client, today="2026-10-01", **filter):
    return list(client.dates(DateFilter(today=today, **filter)))


def test_dates_follow_events_amendments_and_deletion(tenant, site):
    main = tenant.add("main", purchase(1), tenant.submitter)
    tenant.add("copy", purchase(1) + "\n")
    found = listed(tenant)
    assert [each.date for each in found] == ["2026-10-12", "2027-08-31", "2027-09-30", ""]
    assert {each.job_id for each in found} == {main}
    assert listed(site.client()) == []

    event = found[-1].event
    assert refusal(tenant.submitter.supply_event, event, "2026-12-01").reason == "ROLE_INSUFFICIENT"
    assert refusal(tenant.supply_event, event, "03/04/2026").reason == Reason.INVALID_REQUEST
    other = DateEvent(job_id=main, name="title")
    assert refusal(tenant.supply_event, other, "2026-12-01").reason == Reason.INVALID_REQUEST
    assert "warranty_end 2027-12-01" in brief(tenant.supply_event(event, "2026年12月1日"))
    tenant.wait(tenant.retry(main).id)
    assert listed(tenant, waiting=True) == []
    assert brief(listed(tenant, "2029-09-10", since="2029-01-01")) == [
        "expiry 2029-09-30",
        "renewal_notice 2030-08-31",
    ]

    later = tenant.add("later", supplement(1))
    [end] = listed(tenant, kinds=["expiry"], job_ids=[later])
    assert (end.date, end.job_id, end.id) == ("2027-12-31", main, found[2].id)
    assert (end.amended_by, end.quotes[0].job_id) == ("later.txt", later)
    assert brief(listed(tenant.submitter, kinds=["expiry"])) == ["expiry 2027-09-30"]
    tenant.delete(later)
    assert brief(listed(tenant, kinds=["expiry"])) == ["expiry 2027-09-30"]


def test_rest_pages_through_stored_and_rolled_dates_alike(tenant, site):
    tenant.add("zh", purchase(1))
    tenant.add("en", ENGLISH)
    http, query, seen = site.http(tenant.key), {"filter.today": "2027-10-01", "page_size": 2}, []
    while not seen or query["page_token"]:
        page = http.get("/v1/dates", params=query).json()
        seen += [each["date"] for each in page["dates"]]
        query["page_token"] = page["next_page_token"]
    assert seen == ["2026-06-01", "2026-10-12", "2028-03-01", "2028-08-31", "2028-09-30", ""]
    for bad in ({"filter.since": "2026-02-30"}, {"filter.kinds": "x"}, {"page_token": "x"}):
        assert http.get("/v1/dates", params=bad).status_code == 400
    answer = http.get("/v1/dates/calendar", params={"filter.kinds": "payment"})
    assert answer.headers["content-type"].startswith("text/calendar")
    assert len(Calendar.from_ical(answer.content).walk("VEVENT")) == 2


def test_a_party_goes_by_code_or_exact_name_and_counts_each_contract_once(tenant, site):
    first = tenant.add("first", purchase(1))
    tenant.add("copy", purchase(1) + "\n")
    tenant.add("later", supplement(1))
    tenant.add("dollars", purchase(2, "5,000美元", code=""))
    tenant.add("renamed", purchase(3, seller="苏州澄川智能装备有限公司"), tenant.submitter)
    tenant.add("alike", purchase(4, seller="苏州澄川设备股份有限公司", code=""))

    def sums(page):
        return {(each.currency, each.direction): each.amount for each in page.sums}

    page = tenant.party(CODE)
    assert page == tenant.party(SUPPLIER) == tenant.party(page.party.id)
    assert sums(page) == {("CNY", "is_paid"): "220000.00", ("USD", "is_paid"): "5000.00"}
    assert [each.left_out for each in page.contracts] == ["", "", "amendment", "copy", ""]
    assert [each.contract_count for each in tenant.parties("澄川")] == [1, 3]
    assert len(listed(tenant, party_id=page.party.id, kinds=["expiry"])) == 3
    assert sums(tenant.submitter.party(CODE)) == {("CNY", "is_paid"): "100000.00"}
    assert refusal(site.client().party, CODE).reason == Reason.NOT_FOUND

    risk = page.contracts[-1].risks[0]
    findings = tenant.review(first).analysis.findings
    tenant.decide(first, next(each for each in findings if each.message == risk.message), "reject")
    assert tenant.party(CODE).contracts[-1].risk_count == page.contracts[-1].risk_count - 1

    tenant.add("namesake", purchase(5, code=OTHER_CODE))
    assert sums(tenant.party(CODE)) == {("CNY", "is_paid"): "220000.00"}
    assert sums(tenant.party(OTHER_CODE)) == {("CNY", "is_paid"): "100000.00"}
    assert refusal(tenant.party, SUPPLIER).reason == Reason.INVALID_REQUEST
    assert "220,000.00 CNY" in site.run("parties", "show", CODE, api_key=tenant.key).stdout


def test_the_command_gives_the_same_with_a_server_and_with_none(tenant, site, tmp_path):
    tenant.add("main", purchase(1))
    asked = ("dates", "--format", "json", "--today", "2026-10-01")
    served = json.loads(site.run(*asked, api_key=tenant.key).stdout)["dates"]
    (tmp_path / "empty.pdf").touch()
    event = f"--event={served[-1]['id'][:8]}=2026-12-01"
    done = pincite(*asked, event, tmp_path)
    alone = json.loads(done.stdout)["dates"]
    assert done.returncode == 1 and "empty.pdf" in done.stderr
    assert [each["id"] for each in alone] == [each["id"] for each in served]
    assert [each["date"] for each in alone] == [each["date"] or "2027-12-01" for each in served]
    assert alone[0]["file_name"] == "main.txt" and "5个工作日" in alone[0]["evidence"]["quote"]
