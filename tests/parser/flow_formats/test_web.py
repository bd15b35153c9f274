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
