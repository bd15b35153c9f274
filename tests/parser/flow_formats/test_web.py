import base64
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pincite.runtime.settings import Limits
from pincite.v1.document_pb2 import BlockKind, NoiseKind
from pincite_parser.flow_formats.pictures import Pictures
from pincite_parser.flow_formats.tables import plain_text
from pincite_parser.flow_formats.web import read_html
from tests.support.office import grids, noise, read, texts

HARD_CASES = Path(__file__).parents[2] / "data" / "hard-cases"
TERMS = "甲方应在验收合格后三十日内以银行转账方式付清全部货款，逾期按日支付违约金。"
LINKS = '<a href="/a">首页</a> <a href="/b">下载</a> <a href="/c">登录</a>'


def page(source):
    return read_html(source, Limits(), Pictures(), {})


def test_gbk_page_gives_main_content_spans_and_nested_lists():
    content = read(HARD_CASES / "web_page_gbk.html")
    assert texts(content)[0] == "设备采购合同"
    assert noise(content, NoiseKind.NOISE_KIND_NAVIGATION)[-1] == "范本小站 版权所有"
    assert {(3, 0, 3, 1, "二号库"), (4, 1, 1, 1, "托盘"), (6, 0, 1, 4, "合计")} <= set(
        grids(content)[0]
    )
    items = [block for block in content.flow if block.kind == BlockKind.BLOCK_KIND_LIST_ITEM]
    assert [item.level for item in items] == [1, 2, 2, 1]


@pytest.mark.parametrize(
    "furniture",
    [f"<div>{LINKS}</div>", '<div class="side-menu">热门</div>', '<div id="footer">© 小站</div>'],
)
def test_menus_without_landmark_tags_leave_the_body(furniture):
    content = page(f"{furniture}<div><p>{TERMS}</p></div>")
    assert texts(content) == [TERMS]
    assert len(noise(content, NoiseKind.NOISE_KIND_NAVIGATION)) == 1


def test_a_documents_own_header_and_footer_stay():
    content = page(f"<header>发票号码：17</header><main>{TERMS}</main><footer>账号：6201</footer>")
    assert texts(content) == ["发票号码：17", TERMS, "账号：6201"]


@pytest.mark.parametrize(
    "trick", ["hidden", 'style="display: none"', 'class="x"', 'style="color:#FFF"']
)
def test_hidden_text_leaves_the_body(trick):
    content = page(f"<style>.x {{display:none}}</style><p>{TERMS}<span {trick}>免责</span></p>")
    assert (texts(content), noise(content, NoiseKind.NOISE_KIND_HIDDEN)) == ([TERMS], ["免责"])


def test_what_only_print_hides_stays():
    assert texts(page('<style>@media print{.x{display:none}}</style><p class="x">甲</p>')) == ["甲"]


def test_source_line_ends_and_inline_tags_do_not_break_words_or_numbers():
    assert texts(page("<p>合同\n  总价<b>68,</b><span>215</span>元 net\nof tax")) == [
        "合同总价68,215元 net of tax"
    ]


def test_ordered_lists_count_as_a_browser_does():
    source = '<ol start="3"><li><p>甲</p><ol type="a"><li>乙</ol><li value="7">丙<li>丁</ol>'
    assert texts(page(source)) == ["3. 甲", "a. 乙", "7. 丙", "8. 丁"]


def test_formulas_are_latex_and_stand_once():
    katex = (
        '<span><math><semantics><mi>r</mi><annotation encoding="application/x-tex">r^2</annotation>'
        '</semantics></math><span class="katex-html">r2</span></span>'
    )
    plain = '<math display="block"><mfrac><mi>a</mi><mn>365</mn></mfrac></math>'
    source = f'<p>按{katex}或<script type="math/tex">x_1</script>计</p>{plain}'
    assert texts(page(source)) == ["按$r^2$或$x_1$计", r"\frac{a}{365}"]


def test_filled_form_controls_give_their_values():
    source = '<input value="松溪"><input type="checkbox" checked>'
    source += "<select><option>甲<option selected>乙"
    assert texts(page(source)) == ["松溪☑乙"]


def test_vast_spans_cost_nothing():
    source = '<table><tr><td rowspan="99999999" colspan="99999999">甲<td>乙<tr><td>丙</table>'
    assert grids(page(source)) == [[(0, 0, 2, 1, "甲"), (0, 1, 1, 1, "乙"), (1, 1, 1, 1, "丙")]]


def test_web_archive_gives_its_page(tmp_path):
    encoded = base64.encodebytes(f"<html><p>{TERMS}</p>".encode()).decode()
    (tmp_path / "a.doc").write_text(
        'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n--b\n'
        f"Content-Type: text/html\nContent-Transfer-Encoding: base64\n\n{encoded}\n--b--\n"
    )
    assert texts(read(tmp_path / "a.doc")) == [TERMS]


TAGS = ["p", "div", "b", "table", "tr", "td", "ul", "ol", "li", "h1", "br", "pre", "body", "html"]


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from(["", "/"]), st.sampled_from(TAGS)), max_size=25))
def test_tag_soup_loses_and_doubles_no_word(tags):
    source = "".join(f"<{slash}{tag}>词{n}号" for n, (slash, tag) in enumerate(tags))
    shown = "".join(map(plain_text, page(source).flow))
    assert [shown.count(f"词{n}号") for n in range(len(tags))] == [1] * len(tags)


def test_unmarked_menu_and_imprint_leave_the_body_and_links_inside_it_stay():
    links = '<p><a href="/a">附件一</a> <a href="/b">附件二</a></p>'
    menu = '<table><tr><td><a href="/">主页</a> | <a href="/c">文书</a></table>'
    content = page(f"{menu}<p>{TERMS}</p>{links}<p>{TERMS}</p><p>文书网 京ICP备1号</p>")
    assert texts(content) == [TERMS, "附件一 附件二", TERMS]
    assert len(noise(content, NoiseKind.NOISE_KIND_NAVIGATION)) == 2


def test_symbol_fonts_read_as_what_they_show():
    content = page(
        '<p><span style="font-family:Wingdings">l<span> </span></span>交货</p>'
        '<p><font face="Wingdings 2">R</font>同意<font face="Wingdings">J</font></p>'
        """<p style='font-family:"Segoe UI Symbol"'>label</p>"""
    )
    assert texts(content) == ["● 交货", "☑同意•", "label"]


@pytest.mark.parametrize(
    "css",
    [
        "div p > span:last-child {display: none}",
        "[data-k='1'] {visibility: hidden}",
        "span {display: none !important} #k {display: inline}",
        "@media screen and (min-width: 600px) {p .x.y {font-size: .01em}}",
        "div {background: #036} div p {color: #eee} .x {color: rgb(0, 51, 102)}",
        ".x {position: absolute; left: -9999px}",
        ".x {display: inline-block; max-height: 0; overflow: hidden}",
        ".x {color: transparent}",
        "p:nonsense {color: red} .x {/* gone */ opacity: 0%}",
    ],
)
def test_text_is_hidden_by_any_selector_and_any_means(css):
    trick = '<span id="k" class="x y" data-k="1">免<b>责</b></span>'
    content = page(f"<style>{css}</style><div><p>{TERMS}{trick}</p></div>")
    assert texts(content) == [TERMS]
    assert ["".join(text.split()) for text in noise(content, NoiseKind.NOISE_KIND_HIDDEN)] == [
        "免责"
    ]


@pytest.mark.parametrize(
    "css",
    [
        ".x {display: none} p .x {display: inline}",
        "nav .x, .x:hover {display: none}",
        "@media (max-width: 600px) {.x {display: none}}",
        "p {background: url(a.png)} .x {color: white}",
        "p {background-color: navy} .x {color: white}",
        "p {font-size: 0} .x {font-size: 14px}",
        "p {visibility: hidden} .x {visibility: visible}",
    ],
)
def test_text_that_the_cascade_shows_stays(css):
    assert texts(page(f'<style>{css}</style><p><span class="x">{TERMS}</span></p>')) == [TERMS]


@pytest.mark.parametrize(
    "old", ["<s>30</s>", "<strike>3<b>0</b></strike>", '<i class="old">30</i>']
)
def test_struck_text_leaves_the_body(old):
    content = page(f"<style>p .old {{text-decoration: red line-through}}</style><p>{old}60日</p>")
    assert (texts(content), noise(content, NoiseKind.NOISE_KIND_STRUCK)) == (["60日"], ["30"])


def test_struck_row_leaves_its_table():
    struck = '<tr style="text-decoration-line: line-through"><td>丙<td>3'
    content = page(f"<table><tr><td>甲<td>1{struck}<tr><td>乙<td>2</table>")
    assert [cell[4] for cell in grids(content)[0]] == ["甲", "1", "乙", "2"]


@pytest.mark.parametrize(
    "mark", ['<sup><a href="#n">1</a></sup>', '<span style="vertical-align: super">1</span>']
)
def test_raised_note_mark_does_not_join_a_number(mark):
    assert texts(page(f"<p>$7250{mark}</p>")) == ["$7250¹"]


def test_marked_line_numbers_leave_the_sentence():
    content = page('<p>总价为<span class="line-number">9</span>7,950元</p>')
    assert texts(content) == ["总价为7,950元"]


@pytest.mark.parametrize(
    "footer",
    [
        "<footer><p>主办单位：范本小站</p><p>地址：松溪路1号</p></footer>",
        "<div><p>版权所有：范本小站</p><p>地址：松溪路1号</p></div>",
        "<center>Copyright 2026 范本小站</center>",
        '<div class="sitefooter">Powered by Quillpress</div>',
        "<p>关于我们 | 网站地图</p><p>Copyright 2026 范本小站</p><p>皖公网安备 1号</p>",
    ],
)
def test_footer_of_the_site_leaves_the_body(footer):
    assert texts(page(f"<p>{TERMS}</p><p>{TERMS}</p>{footer}")) == [TERMS, TERMS]


def test_frame_in_the_body_is_unread_and_a_counter_is_not():
    frames = '<iframe src="/terms.pdf?v=1"></iframe><iframe src="c" width="1"></iframe>'
    content = page(f"<p>{TERMS}</p>{frames}<svg><text>图注</text></svg>")
    assert [part.name for part in content.unread_parts] == ["terms.pdf"]
    assert texts(content) == [TERMS, "图注"]


def test_stylesheet_that_was_saved_with_the_page_applies():
    source = f'<link rel="stylesheet" href="/s/site.css"><p>{TERMS}<b>免责</b></p>'
    content = read_html(source, Limits(), Pictures(), {"site.css": b"p b {display: none}"})
    assert (texts(content), noise(content, NoiseKind.NOISE_KIND_HIDDEN)) == ([TERMS], ["免责"])


def test_linked_picture_is_unread_where_the_page_says_little_else():
    pictures = '<img src="/logo.png"><img src="/files/p1.jpg">'
    assert [part.name for part in page(f"<h1>通知</h1>{pictures}").unread_parts] == ["p1.jpg"]
    assert not page(f"<p>{TERMS * 10}</p>{pictures}").unread_parts


def test_address_above_an_imprint_stays():
    content = page(f"<p>{TERMS}</p><p>地址：松溪路1号</p><p>版权所有：范本小站</p>")
    assert texts(content) == [TERMS, "地址：松溪路1号"]


def test_colour_in_a_variable_hides_text():
    style = "<style>:root{--paper:#fff;--ink:var(--paper)} .k{color:var(--ink)}</style>"
    assert texts(page(f"{style}<p>{TERMS}</p><p class=k>买方放弃索赔</p>")) == [TERMS]
