"""Ties and findings between documents, through real gateways, workers and services."""

import itertools
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from pincite.errors import Reason
from pincite.reports import ReportFormat
from pincite.v1.analysis_pb2 import OUTCOME_REVIEW, ReviewOptions
from pincite.v1.decision_pb2 import RULING_REJECTED
from pincite.v1.gateway_pb2 import ROLE_ADMIN, ROLE_SUBMIT
from pincite.v1.links_pb2 import RELATION_COPY, RELATION_SUPPLEMENT
from pincite_gateway.links.families import amending
from pincite_gateway.links.repository import whole_tenant
from pincite_gateway.storage.tables.decisions import decisions
from pincite_gateway.storage.tables.links import links
from tests.support.audits import history
from tests.support.backings import eventually
from tests.support.failures import refusal
from tests.support.links import RULES, text_of
from tests.support.sites import Site

REVIEW = ReviewOptions(outcome=OUTCOME_REVIEW)
AGREED = "1102020309000123456"
ELSEWHERE = "合同编号：HC-CG-2026-018；销方银行账号：7501012200045678"
_tenants = (f"firm{number}" for number in itertools.count())


@pytest.fixture(scope="module")
def real(backing):
    with Site(backing, indexing=False, http_hosts="127.0.0.1") as site:
        site.start("parser", "structurer", "inference")
        site.start_gateways()
        site.start("worker-triage", "worker-fast", "worker-fast#1", "worker-priority")
        site.admin = site.client()
        yield site


@pytest.fixture
def tenant():
    return next(_tenants)


@pytest.fixture
def firm(real, tenant):
    return real.client(real.admin.create_key(ROLE_ADMIN, tenant).secret)


@pytest.fixture
def send(firm, tmp_path):
    def send(name, form, by=firm, **values):
        (path := tmp_path / f"{name}.txt").write_text(text_of(form, **values))
        return by.wait(by.submit(path, REVIEW).id).id

    return send


def between(analysis):
    return {RULES[each.rule]: each for each in analysis.findings if each.rule in RULES}


def raised(client, job):
    return between(client.review(job).analysis)


def fact(client, job, name):
    return next(each for each in client.review(job).analysis.fields if each.name == name)


def test_invoices_that_arrive_together_are_both_flagged_and_summed_once(firm, send):
    def invoice(index):
        sums = {"net": "20000.00", "tax": "2600.00", "total": "22600.00"}
        return send(f"{index}", "fapiao", number=f"26{index // 2:018}", **sums)

    with ThreadPoolExecutor(13) as pool:
        sent = [pool.submit(invoice, index) for index in range(12)]
        contract = pool.submit(send, "c", "sale").result()
        jobs = [each.result() for each in sent]
    found = [raised(firm, job) for job in jobs]
    assert [each["repeated"].related[0].job_id for each in found] == [
        jobs[n ^ 1] for n in range(12)
    ]
    assert firm.links(contract).invoiced == "135600.00"
    (over,) = [each["price"] for each in found if "price" in each]
    assert over.related[0].note == "合同总价 113,000.00，已开票 135,600.00，超出 22,600.00"
    eventually(lambda: all(firm.get(job).digest.high for job in jobs))


def test_a_finding_quotes_both_and_follows_corrections_and_deletions(real, firm, send):
    invoice = send("i", "fapiao", note=ELSEWHERE)
    made, high = firm.analysis(invoice), firm.get(invoice).digest.high
    contract = send("c", "sale")
    finding = raised(firm, invoice)["account"]
    (other,) = finding.related
    text = firm.analysis(contract).document.text
    assert finding.evidence[0].quote == "7501012200045678"
    assert text[other.evidence.start : other.evidence.end] == "1102 0203 0900 0123 456"
    report = firm.report(invoice, ReportFormat.MARKDOWN).data.decode()
    assert "1102 0203 0900 0123 456" in report and "c.txt" in report
    eventually(lambda: firm.get(invoice).digest.high == high + 1)
    assert firm.analysis(invoice) == made and not firm.replay(invoice).differences

    # Correcting either withdraws it.
    review = firm.decide(invoice, fact(firm, invoice, "bank_account"), "correct", AGREED)
    assert not between(review.analysis)
    review = firm.decide(invoice, fact(firm, invoice, "bank_account"), "undo")
    assert between(review.analysis).keys() == {"account"}
    firm.decide(contract, fact(firm, contract, "bank_account"), "correct", "7501012200045678")
    assert not raised(firm, invoice)
    eventually(lambda: firm.get(invoice).digest.high == high)
    firm.decide(contract, fact(firm, contract, "bank_account"), "undo")

    # A ruling outlasts a new revision of each.
    firm.decide(invoice, raised(firm, invoice)["account"], "reject", comment="电话已核实")
    for job in (invoice, contract):
        firm.wait(firm.retry(job).id)
    assert raised(firm, invoice)["account"].decision.ruling == RULING_REJECTED

    version = firm.review(invoice).links_version
    firm.delete(contract)
    review = firm.review(invoice)
    assert not (between(review.analysis) or review.analysis.HasField("links"))
    assert not review.unmatched.findings and review.links_version != version
    acts = b"".join(
        row.act for row in real.database.rows(decisions.select().filter_by(job_id=invoice))
    )
    assert b"0123 456" not in acts and b"c.txt" not in acts
    assert not real.database.rows(links.select().filter_by(job_id=contract))


def test_a_third_copy_asks_for_another_look_at_a_rejected_repeat(firm, send):
    first, second = send("a", "fapiao"), send("b", "fapiao")
    firm.decide(first, raised(firm, first)["repeated"], "reject")
    third = send("c", "fapiao")
    assert raised(firm, first)["repeated"].decision.ruled_on
    for job in (second, third):
        firm.delete(job)
    assert not raised(firm, first)


def test_nothing_crosses_a_tenant_and_a_submit_key_sees_only_its_own(real, tenant, firm, send):
    stranger = real.client(real.admin.create_key(ROLE_ADMIN, next(_tenants)).secret)
    clerk = real.client(real.admin.create_key(ROLE_SUBMIT, tenant).secret)
    contract, theirs = send("c", "sale"), send("x", "fapiao", stranger, note=ELSEWHERE)
    invoice = send("i", "fapiao", clerk, note=ELSEWHERE)
    assert not raised(stranger, theirs) and not stranger.links(theirs).ByteSize()
    assert refusal(stranger.link, theirs, contract).reason == Reason.NOT_FOUND
    assert raised(firm, invoice).keys() == raised(clerk, invoice).keys() == {"account"}
    seen = clerk.report(invoice, ReportFormat.JSON).data.decode() + str(clerk.review(invoice))
    assert not any(words in seen for words in (contract, "c.txt", "0123 456", AGREED))
    assert refusal(clerk.link, invoice, "").reason == Reason.ROLE_INSUFFICIENT


def test_a_person_settles_what_is_ambiguous_and_can_take_it_back(real, tenant, firm, send):
    draft, signed = send("draft", "sale"), send("signed", "sale", pay="验收后一次付清。")
    supplement, invoice = send("s", "supplement"), send("i", "fapiao", note=ELSEWHERE)
    assert {each.job_id for each in firm.links(invoice).candidates} == {draft, signed}
    assert not raised(firm, invoice)
    assert "contract_unmatched" in {c.rule for c in firm.review(invoice).analysis.validation.checks}
    undecided = firm.analysis(invoice).validation.checks
    assert "contract_unmatched" not in {check.rule for check in undecided}

    assert refusal(firm.link, draft, signed).reason == Reason.INVALID_REQUEST
    assert firm.link(draft, signed, "copy").main.relation == RELATION_COPY
    for wrong in (
        (signed, draft, "amendment"),
        (signed, signed, "copy"),
        (invoice, signed, "order"),
    ):
        assert refusal(firm.link, *wrong).reason == Reason.INVALID_REQUEST
    main = firm.links(supplement).main
    assert (main.job_id, main.relation) == (signed, RELATION_SUPPLEMENT)
    assert [(q.job_id, q.evidence.quote) for q in main.quotes if "HC" in q.evidence.quote] == [
        (supplement, "HC-CG-2026-018"),
        (signed, "HC-CG-2026-018"),
    ]
    assert raised(firm, invoice).keys() == {"account"}
    with real.database.snapshot() as connection:
        assert amending(connection, whole_tenant(tenant), [signed]) == {signed: [supplement]}

    assert firm.link(invoice, "").reviewer and not raised(firm, invoice)
    firm.wait(firm.retry(invoice).id)
    assert not firm.links(invoice).HasField("main")
    assert firm.reset_link(invoice).main.job_id == signed
    assert [entry.action for entry in history(firm, invoice)].count("linked") == 2
    firm.delete(signed)
    assert firm.links(invoice).main.job_id == draft and not firm.links(draft).reviewer


def test_rest_and_the_command_line_show_and_change_a_tie(real, send):
    contract = send("c", "services", real.admin)
    addendum = send("a", "amendment", real.admin, title="Addendum", recital="They add this.")
    rest = real.http()
    assert rest.get(f"/v1/jobs/{addendum}/links").json()["candidates"][0]["job_id"] == contract
    assert rest.post(f"/v1/jobs/{addendum}/links", json={"main_id": contract}).json()["reviewer"]
    assert real.run("links", "show", contract).stdout.split()[5:8] == [
        addendum,
        "dependent",
        "supplement",
    ]
    wrong = rest.post(f"/v1/jobs/{addendum}/links", json={"main_id": contract, "automatic": True})
    assert wrong.status_code == 400


def test_analyze_reports_an_invoice_against_a_contract_that_comes_after_it(real, tenant, tmp_path):
    (tmp_path / "a.txt").write_text(text_of("fapiao", note=ELSEWHERE))
    (tmp_path / "b.txt").write_text(text_of("sale"))
    key = real.admin.create_key(ROLE_ADMIN, tenant).secret
    run = real.run("analyze", tmp_path, "--format=json", api_key=key)
    invoice, contract = map(json.loads, run.stdout.splitlines())
    (finding,) = [each for each in invoice["findings"] if each["rule"] in RULES]
    assert finding["related"][0]["file_name"] == "b.txt"
    assert contract["links"]["invoiced"] == "113000.00"
