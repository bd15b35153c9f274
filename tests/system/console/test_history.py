from pathlib import Path

from playwright.sync_api import expect

CONTRACT = Path(__file__).parents[3] / "examples" / "purchase_contract_zh.pdf"


def test_history_shows_a_correction_as_a_redline_and_replays_the_job(desk):
    job = desk.submit(CONTRACT)
    fields = desk.client.review(job).analysis.fields
    number = next(field for field in fields if field.name == "contract_number")
    desk.client.decide(job, number, "correct", number.value + "-B", comment="<b>see the annex</b>")
    desk.open(f"#/jobs/{job}")
    desk.page.get_by_role("tab", name="History").click()
    correction = desk.page.locator(".history > li", has_text="Corrected")
    expect(correction.locator("ins")).to_have_text("-B")
    expect(correction).to_contain_text("<b>see the annex</b>")
    desk.page.get_by_role("button", name="Replay").click()
    expect(desk.page.get_by_text("The replay came out the same")).to_be_visible()


def test_log_is_checked_against_a_head_that_was_saved(desk, tmp_path):
    page, head = desk.page, tmp_path / "head.jsonl"
    desk.open("#/operations")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save the head").click()
    download.value.save_as(head)

    def verify():
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Verify against a head").click()
        chooser.value.set_files(head)

    verify()
    expect(page.locator(".notice", has_text="default:")).to_contain_text("intact")
    head.write_text(head.read_text().replace('"sequence":"', '"sequence":"99999'))
    verify()
    expect(page.get_by_text("but a head shows that it reached")).to_be_visible()
