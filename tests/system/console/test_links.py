"""An invoice and its contract, on the review screen."""

from playwright.sync_api import expect

from tests.gateway.links.test_service import ELSEWHERE
from tests.support.links import text_of


def test_a_reviewer_picks_an_invoices_contract_and_follows_the_finding_to_it(desk, tmp_path):
    def send(name, form, **values):
        (path := tmp_path / name).write_text(text_of(form, **values))
        return desk.submit(path)

    send("draft.txt", "sale", pay="验收后一次付清。")
    signed = send("signed.txt", "sale")
    invoice, page = send("invoice.txt", "fapiao", note=ELSEWHERE), desk.page
    desk.open(f"#/jobs/{invoice}")
    expect(page.get_by_text("Needs a person's eye")).to_be_visible()
    page.get_by_role("tab", name="Related").click()
    page.locator(".linked", has_text="signed.txt").get_by_role("button", name="Confirm").click()
    expect(page.get_by_text("Chosen by")).to_be_visible()
    page.get_by_role("button", name="Not this one").click()
    page.get_by_role("button", name="Choose a contract").click()
    page.get_by_label("Find by name").fill("signed")
    expect(page.get_by_role("dialog").get_by_role("option")).to_have_count(1)
    page.get_by_role("dialog").locator("select").select_option(signed)
    page.get_by_role("button", name="Save").click()

    page.get_by_role("tab", name="Risks").click()
    page.get_by_role("button", name="收款账号与合同不符").click()
    page.locator("a.quote", has_text="1102 0203 0900 0123 456").click()
    expect(page.get_by_role("heading", name="signed.txt")).to_be_visible()
    page.get_by_role("tab", name="Related").click()
    expect(page.get_by_text("Invoiced: 113,000.00 of 113,000.00")).to_be_visible()
    desk.client.delete(invoice)
    expect(page.get_by_text("Invoiced:")).to_be_hidden()
