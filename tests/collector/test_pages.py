import pytest

from pincite_collector.files.formats import kind_of
from pincite_collector.pages.emptiness import needs_javascript
from pincite_collector.pages.links import links_in_text
from pincite_collector.pages.page import read_page
from pincite_collector.urls import parse


def read(markup, encoding="utf-8"):
    body = f"<html>{markup}".encode(encoding)
    return read_page(parse("http://firm.test/a/"), body, kind_of(body), "text/html")


def targets(page):
    return [link.url.target for link in page.links]


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("See http://firm.test/a.", "/a"),
        ("(http://firm.test/a_(b))", "/a_(b)"),
        ("见http://firm.test/a?id=1，谢谢", "/a?id=1"),
        ("见http://firm.test/报.PDF即可", "/%E6%8A%A5.PDF"),
        ("http://firm.test/a.docx?v=2 now", "/a.docx?v=2"),
    ],
)
def test_a_url_in_prose_ends_where_the_prose_goes_on(text, target):
    assert [link.url.target for link in links_in_text(text)] == [target]


def test_a_page_in_gbk_gives_its_words():
    [link] = read('<meta charset="gb2312"><a href="b.pdf">年度报告</a>', "gbk").links
    assert link.text == "年度报告"


def test_a_bare_link_is_named_by_its_row():
    [link] = read("<table><tr><td>Annual report 2025<td><a href=b.pdf>PDF</a></table>").links
    assert link.text == "Annual report 2025 PDF"


@pytest.mark.parametrize(
    ("markup", "found"),
    [
        ("""<a href=# onclick="window.open('b.pdf', '_blank')">年报</a>""", ["/a/b.pdf"]),
        ("""<tr onclick='location.href = "/n?id=1&amp;y=2"'>""", ["/n?id=1&y=2"]),
        ("""<a onclick="downLoadFile('/f/1.doc', '表.doc')">下载</a>""", ["/f/1.doc"]),
        ("<li data-href=/b.pdf>", ["/b.pdf"]),
        ("<select><option value=2021><option value=/y/2020.html></select>", ["/y/2020.html"]),
        ("""<script>var f='<a href="./P01.pdf">';document.write(f)</script>""", ["/a/P01.pdf"]),
        ('<script>createPageHTML(3, 0, "index", "html")</script>', ["/a/index_1.html"]),
        ('<script>createPageHTML(3, 2, "index", "html")</script>', []),
        ("<script>createPageHTML('pager',3,1,'list','shtml',50)</script>", ["/a/list_2.shtml"]),
        ("""<a onclick="window.open('/get?id=' + id)">""", []),
        ("""<a onclick="download('17')">""", []),
        ("""<a href="javascript:window.open('b.pdf')">""", []),
        ("""<form hidden><input type=email><a onclick="window.open('b.pdf')"></form>""", []),
        ("""<script>form.onsubmit = () => show('<a href="b.pdf">')</script>""", []),
    ],
    ids=range(14),
)
def test_a_link_that_a_script_spells_out_is_taken_unless_a_form_comes_first(markup, found):
    assert targets(read(markup)) == found


def test_a_sitemap_reads_no_file_for_an_entity(tmp_path):
    (secret := tmp_path / "secret").write_text("secret")
    body = f"""<?xml version="1.0"?><!DOCTYPE urlset [<!ENTITY e SYSTEM "file://{secret}">]>
        <urlset><url><loc>http://firm.test/a&e;</loc></url></urlset>""".encode()
    assert targets(read_page(parse("http://firm.test/"), body, kind_of(body))) == ["/a"]


@pytest.mark.parametrize(
    ("markup", "gate"),
    [
        ("<form><input name=user><input type=password></form>", "login"),
        ("<h1>下载白皮书</h1><form><input placeholder=邮箱><button>提交</button></form>", "email"),
        ("<p>Are you human?</p><form><img src=/captcha.png><input name=code></form>", "captcha"),
        ("<header><form><input type=password></form></header>", None),
        ("<form><input type=password></form><a href=b.pdf>Report</a>", None),
        ("<h1>Downloads</h1><form><input type=email><button>Subscribe</button></form>", None),
        ("<form><input type=email><textarea></textarea><div class=g-recaptcha></div></form>", None),
    ],
)
def test_a_gate_is_told_from_a_form_in_passing(markup, gate):
    assert read(markup).gate == gate


def test_a_button_that_may_open_a_hidden_form_first_is_a_gate():
    form = "<form hidden><input type=email><button>Get the report</button></form>"
    gated = read(f"<button data-url=study.pdf>Download</button>{form}")
    assert (gated.gate, targets(gated)) == ("email", [])
    assert targets(read(f"<a href=study.pdf>Download</a>{form}")) == ["/a/study.pdf"]


def test_the_link_that_a_form_would_reveal_is_not_taken():
    form = (
        "<form><input type=email><a href=terms.pdf>Terms</a><button>Get the report</button></form>"
    )
    assert targets(read(f"{form}<p hidden><a href=study.pdf>Thanks</a>")) == ["/a/terms.pdf"]


@pytest.mark.parametrize(
    ("markup", "empty"),
    [
        ("<div id=root></div><script src=a.js></script><a href=/legal>Legal</a>", True),
        ("<nav><a href=/>Home</a></nav>Loading<script>go()</script>", True),
        (f"<div class=Cookie-bar>{'word ' * 99}<a href=/c>More</a></div><script>1</script>", True),
        ("<a href=b.pdf>Report</a><script>count()</script>", False),
        (f"<p>{'word ' * 99}<script>count()</script>", False),
        ("<p>Nothing yet", False),
    ],
    ids=range(6),
)
def test_a_page_that_is_empty_without_javascript_is_told(markup, empty):
    assert needs_javascript(read(markup)) == empty
