"""Deal terms on the review and search screens."""

from playwright.sync_api import expect

from tests.support.office import para, write_docx

LINES = [
    "SUPPLY AGREEMENT",
    'This Agreement is made between Harbour Foods Ltd (the "Buyer") and Alder Mills Ltd (the '
    '"Supplier").',
    "1. Payment",
    "The Buyer shall pay each invoice within 90 days of its receipt.",
    "2. Termination",
    "The Supplier may terminate this Agreement at any time for its convenience.",
    "3. Disputes",
    "Any dispute shall be finally settled by arbitration in London.",
]


def row(page, label):
    return page.locator(".item", has=page.get_by_role("button", name=label, exact=True))


def test_terms_are_shown_in_words_corrected_supplied_and_searched_by(desk, tmp_path):
    job = desk.submit(write_docx(tmp_path / "flour.docx", "".join(map(para, LINES))))
    page = desk.page
    desk.open(f"#/jobs/{job}")
    page.get_by_role("tab", name="Deal terms").click()
    payer, period = row(page, "Payer"), row(page, "Payment period")
    expect(payer.locator(".value")).to_have_text("Buyer")
    expect(payer).to_contain_text("% sure")
    period.click()
    expect(page.locator(".text-view mark, .highlight").first).to_contain_text("90 days")

    page.keyboard.press("c")
    page.get_by_label("Answer").fill("60")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("could not be read")
    page.get_by_label("Answer").fill("sixty days")
    page.keyboard.press("Enter")
    expect(period.locator(".value")).to_have_text("60 days")

    payer.click()
    page.keyboard.press("c")
    page.get_by_label("Answer").select_option(label="Supplier")
    page.get_by_role("button", name="Save").click()
    expect(payer).to_contain_text("Pincite had read: Buyer")

    page.get_by_role("button", name="Add a term").click()
    page.get_by_role("dialog").get_by_label("Deal term").select_option("assignment")
    page.get_by_label("Answer").select_option("restricted")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(row(page, "Assignment")).to_contain_text("Added")

    desk.open("#/search")
    page.get_by_role("button", name="Filters", exact=True).click()
    for _ in range(2):
        page.get_by_role("button", name="Add a deal term").click()
    names = page.get_by_label("Deal term", exact=True)
    answers = page.get_by_label("Answer", exact=True)
    names.first.select_option("payment_period")
    answers.first.fill("45 days")
    names.last.select_option("dispute_method")
    answers.last.select_option("arbitration")
    page.get_by_role("button", name="Search", exact=True).click()
    expect(page.locator(".search-hit")).to_contain_text("flour.docx")

    page.reload()
    expect(answers.first).to_have_value("45 days")
    expect(answers.last).to_have_value("arbitration")
    page.get_by_label("Comparison").select_option("<")
    answers.first.press("Enter")
    expect(page.get_by_text("Nothing was found")).to_be_visible()
