"""No screen or report shows a raw id, an enum, "(s)", a command, or English in place of Chinese."""

import html
import io
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from pincite.messages.causes import cause_in, table
from pincite.reports import ReportFormat
from tests.support.words import ENGLISH, slips_in

ROOT = Path(__file__).parents[3]
HARD = ROOT / "tests" / "data" / "hard-cases"
FILES = {
    "zh": ROOT / "examples" / "purchase_contract_zh.pdf",
    "en": ROOT / "examples" / "services_agreement_en.docx",
    "hidden": HARD / "hidden_text.pdf",
    "invoice": HARD / "invoice_head_above_grid.pdf",
    "cut": HARD / "truncated.pdf",
    "locked": HARD / "user_password.pdf",
}
NAMES = [path.name for path in FILES.values()]


@pytest.fixture(scope="module")
def jobs(server):
    submitted = {name: server.client.submit(path).id for name, path in FILES.items()}
    return {name: server.client.wait(job).id for name, job in submitted.items()}


@pytest.mark.parametrize("language", ["zh", "en"])
def test_screens(open_desk, server, jobs, language):
    desk = open_desk(server.address, locale=language).sign_in(server.key)
    page, slips = desk.page, {}

    def look(name):
        expect(page.locator(".loading:visible")).to_have_count(0)
        text = page.inner_text("main")
        found = slips_in(text, NAMES)
        if language == "zh":
            found += ENGLISH.findall(text)
        if found:
            slips[name] = found

    for screen in (
        "inbox",
        "collections",
        "collections/default",
        "search?filter.parties=澜岸&filter.date.over=2020&filter.deal_terms=payment_period>1天",
        "search?filter.amount.over=很多",
        "search?collection=gone&query=合同",
        "playbooks",
        "crawls",
        "operations",
        f"operations/{jobs['zh']}",
        f"compare?job={jobs['zh']}&job={jobs['hidden']}",
        f"jobs/{jobs['cut']}",
        f"jobs/{jobs['locked']}",
        "jobs/" + "0" * 32,
    ):
        desk.open(f"#/{screen}")
        page.evaluate("new Promise(requestAnimationFrame)")  # the screen before has gone
        look(screen)
    for name in (language, "invoice"):
        desk.open(f"#/jobs/{jobs[name]}")
        page.get_by_role("tab").first.wait_for()
        for number, tab in enumerate(page.get_by_role("tab").all()):
            tab.click()
            look(f"{name} {number}")
    assert slips == {}


def test_console_words_a_cause_as_a_report_does(open_desk, server):
    page = open_desk(server.address, locale="zh").sign_in(server.key).page
    causes = [each.replace("{}", "7") for each in table("zh") if each.endswith(".")]
    script = (
        "(all) => import('/console/ui/causes.js').then(({ cause }) => all.map((one) => cause(one)))"
    )
    assert page.evaluate(script, causes) == [cause_in("zh", each) for each in causes]


def text_of(package):
    with zipfile.ZipFile(io.BytesIO(package)) as archive:
        parts = (
            n for n in archive.namelist() if re.search("document|comments|sharedS|sheet[0-9]", n)
        )
        xml = "".join(archive.read(name).decode() for name in parts if name.endswith(".xml"))
    return html.unescape(re.sub("<[^>]*>", " ", xml))


@pytest.mark.parametrize("name", FILES)
def test_reports(server, jobs, name):
    formats = ["docx", "xlsx", *["opinion"] * (name in ("zh", "en"))]
    for format in formats:
        data = server.client.report(jobs[name], ReportFormat(format)).data
        assert slips_in(text_of(data), NAMES) == [], format


@pytest.mark.parametrize("language", ["zh", "en"])
def test_comparison(server, jobs, language):
    page = server.client.comparison_page([jobs["zh"], jobs["hidden"]], language=language).data
    text = re.sub("(?s)<style.*?</style>|<[^>]*>", " ", page.decode())
    assert slips_in(text, NAMES) == []
    assert language == "en" or ENGLISH.findall(text) == []


@pytest.mark.parametrize("language", ["zh", "en"])
def test_register_has_one_language(server, jobs, language):
    data = server.client.register(list(jobs.values()), language=language).data
    assert slips_in(text_of(data), NAMES) == []
    header, *rows = openpyxl.load_workbook(io.BytesIO(data)).active.values
    own = ["类型", "风险", "未完成原因", "Type", "Risks", "Problem"]
    columns = [at for at, title in enumerate(header) if title in own]
    assert len(columns) == 3
    # A side is named as its contract names it.
    cells = (re.sub("[(（].*[)）]", "", row[at] or "") for row in rows for at in columns)
    other = ENGLISH if language == "zh" else re.compile("[一-鿿]+")
    assert other.findall("\n".join([*header, *cells])) == []
