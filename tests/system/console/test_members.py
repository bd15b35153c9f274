"""A file of several documents, in the inbox and on the review screen."""

from playwright.sync_api import expect

from tests.gateway.test_members import CONTRACT, INVOICES
from tests.support.bundles import zipped


def test_each_document_of_a_zip_opens_on_its_own_pages_and_goes_with_the_zip(desk, tmp_path):
    (path := tmp_path / "march.zip").write_bytes(zipped({"a.txt": CONTRACT, "b.pdf": INVOICES}))
    root, *_ = desk.client.wait_all(desk.client.submit(path).id)
    page = desk.page
    desk.open(f"#/jobs/{root.id}")
    expect(page.get_by_text("The file holds 2 more documents")).to_be_visible()
    page.get_by_role("link", name="b.pdf").click()
    page.get_by_role("link", name="b #2.pdf").click()
    expect(page.get_by_role("img", name="Page 2")).to_be_in_viewport()
    expect(page.get_by_label("Page number")).to_have_value("2")
    page.get_by_role("tab", name="Facts").click()
    page.locator(".item", has_text="950.00").first.click()
    expect(page.locator(".box.highlight").first).to_be_in_viewport()

    desk.open(f"#/inbox?parent_id={root.id}")
    expect(page.locator(".job-name")).to_have_count(2)
    page.get_by_role("button", name="Of one file").click()
    expect(page.locator(".job-name")).to_have_count(4)
    page.get_by_role("button", name="Actions for march.zip", exact=True).click()
    page.get_by_role("menuitem", name="Delete").click()
    expect(page.get_by_role("dialog")).to_contain_text("go with it")
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("No documents yet")).to_be_visible()
