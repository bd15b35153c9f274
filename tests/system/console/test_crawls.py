import json

from playwright.sync_api import expect

from tests.support.websites import Reply, Website, page, pdf


def test_a_crawl_is_started_followed_and_resumed(desk):
    routes = {
        "/": page("/a.pdf", ("/locked.pdf", "&lt;img src=x&gt;"), "/more"),
        "/more": page("/b.pdf"),
        "/a.pdf": pdf("a"),
        "/b.pdf": pdf("b"),
        "/locked.pdf": Reply(status=401),
    }
    screen = desk.page
    with Website(routes) as site:
        desk.open("#/crawls")
        screen.get_by_role("button", name="New crawl").click()
        screen.get_by_label("Site", exact=True).fill(site.url)
        screen.get_by_label("Seconds between requests").fill("0")
        screen.get_by_label("Most pages").fill("1")
        screen.get_by_role("button", name="Start").click()
        expect(screen.get_by_text("The budget of pages ended the crawl.")).to_be_visible()
        screen.get_by_role("button", name="Resume").click()
        screen.get_by_label("Most pages").fill("10")
        screen.keyboard.press("Enter")
        expect(screen.get_by_text("No link was left to follow.")).to_be_visible()
    expect(screen.get_by_role("link", name="b.pdf", exact=True)).to_be_visible()
    screen.get_by_role("button", name="For a person").click()
    expect(screen.locator("tbody tr")).to_have_count(1)
    expect(screen.locator("tbody tr")).to_contain_text("<img src=x>")
    with screen.expect_download() as log:
        screen.get_by_role("button", name="Request log").click()
    lines = [json.loads(line) for line in log.value.path().read_text().splitlines()]
    assert sum(line["allowed"] for line in lines) == len(site.hits)
    screen.get_by_role("link", name="All crawls").click()
    expect(screen.get_by_role("row").filter(has_text=site.url)).to_contain_text("Finished")
