import textwrap
from pathlib import Path

import pytest
from docx import Document
from docx.shared import Cm
from PIL import Image

from pincite.v1.document_pb2 import BlockKind, NoiseKind
from pincite_parser import reading
from tests.support.office import (
    cell,
    field,
    grids,
    noise,
    para,
    read,
    run,
    table,
    texts,
    write_docx,
)

HARD_CASES = Path(__file__).parents[2] / "data" / "hard-cases"
DELETED = "<w:del><w:r><w:delText>{}</w:delText></w:r></w:del>"


@pytest.fixture
def docx(tmp_path):
    return lambda *body, **parts: read(write_docx(tmp_path / "a.docx", "".join(body), **parts))


def test_tracked_changes_read_as_accepted_and_both_sides_are_kept():
    content = read(HARD_CASES / "tracked_changes.docx")
    assert "甲方应在验收合格后90日内以银行转账方式付清货款。" in texts(content)
    assert noise(content, NoiseKind.NOISE_KIND_DELETED) == ["30"]
    (insertion,) = content.tracked_insertions
    assert (insertion.before, insertion.text) == ("甲方应在验收合格后", "90")


def test_deleted_paragraph_mark_joins_two_paragraphs(docx):
    content = docx(para("价款于验收后", "<w:rPr><w:del/></w:rPr>"), para("十日内付清。"))
    assert texts(content) == ["价款于验收后十日内付清。"]


def test_style_without_an_id_applies_to_nothing(docx):
    content = docx(para("总价十万元"), styles='<w:style><w:rPr><w:sz w:val="2"/></w:rPr></w:style>')
    assert texts(content) == ["总价十万元"]


def test_moved_text_stands_only_where_it_went(docx):
    moved = run("不可抗力")
    content = docx(para(f"<w:moveFrom>{moved}</w:moveFrom>"), para(f"<w:moveTo>{moved}</w:moveTo>"))
    assert texts(content) == ["不可抗力"]


@pytest.mark.parametrize("trick", ["<w:vanish/>", '<w:color w:val="FFFFFF"/>', '<w:sz w:val="2"/>'])
def test_hidden_text_leaves_the_body(docx, trick):
    content = docx(para(run("总价十万元") + run("，不予退还", trick)))
    assert texts(content) == ["总价十万元"]
    assert noise(content, NoiseKind.NOISE_KIND_HIDDEN) == ["，不予退还"]


def test_text_hidden_by_its_style_leaves_the_body(docx):
    styles = '<w:style w:styleId="note"><w:rPr><w:vanish/></w:rPr></w:style>'
    body = para(run("正文") + run("起草说明", '<w:rStyle w:val="note"/>'))
    assert texts(docx(body, styles=styles)) == ["正文"]


def test_white_text_on_a_shaded_cell_stays(docx):
    header = cell(para(run("品名", '<w:color w:val="FFFFFF"/>')), '<w:shd w:fill="1F3864"/>')
    assert grids(docx(table([header, cell("数量")])))[0][0][4] == "品名"


def test_text_box_stored_in_two_forms_is_read_once(docx):
    box = f"<w:txbxContent>{para('合同编号：A-17')}</w:txbxContent>"
    forms = (
        f"<mc:AlternateContent><mc:Choice><w:drawing>{box}</w:drawing></mc:Choice>"
        f"<mc:Fallback><w:pict>{box}</w:pict></mc:Fallback></mc:AlternateContent>"
    )
    assert texts(docx(para(run("封面") + f"<w:r>{forms}</w:r>"))) == ["封面", "合同编号：A-17"]


def test_content_controls_and_links_give_their_text(docx):
    control = "<w:sdt><w:sdtPr><w:alias/></w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>".format
    inline = run("乙方：") + control(run("松溪公司")) + f"<w:hyperlink>{run('。')}</w:hyperlink>"
    assert texts(docx(control(para(inline)))) == ["乙方：松溪公司。"]


def test_field_shows_its_result_and_not_the_fields_in_its_code(docx):
    code = "<w:r><w:instrText>IF </w:instrText></w:r>" + field("", run("1"))
    assert texts(docx(para(run("见") + field(code, run("第五条"))))) == ["见第五条"]


def test_ticked_boxes_read_as_they_show(docx):
    symbol = '<w:r><w:sym w:font="Wingdings 2" w:char="{}"/></w:r>'.format
    legacy = (
        '<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox><w:checked/></w:checkBox>'
        '</w:ffData></w:fldChar></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>'
    )
    body = para(symbol("0052") + run("仲裁") + symbol("F0A3") + run("诉讼") + legacy + run("调解"))
    assert texts(docx(body)) == ["☑仲裁☐诉讼☒调解"]


def test_underlined_space_is_a_blank_unless_it_pads_a_value(docx):
    line = '<w:u w:val="single"/>'
    blank, padded = run("    ", line), run("  ", line) + run("三十", line) + run("  ", line)
    content = docx(para(run("期限") + blank + run("日")), para(run("期限") + padded + run("日")))
    assert texts(content) == ["期限____日", "期限  三十  日"]


def test_superscript_does_not_join_its_number(docx):
    body = para(run("10") + run("9", '<w:vertAlign w:val="superscript"/>') + run("/L"))
    assert texts(docx(body)) == ["10⁹/L"]


def test_line_break_starts_a_block(docx):
    body = para(run("第一条 标的") + "<w:r><w:br/></w:r>" + run("第二条 价款"))
    assert texts(docx(body)) == ["第一条 标的", "第二条 价款"]


def test_footnotes_are_numbered_by_mention_and_follow_the_body(docx):
    body = para(run("含税价") + '<w:r><w:footnoteReference w:id="7"/></w:r>')
    notes = f'<w:footnote w:id="7">{para("税率为13%。")}</w:footnote>'
    content = docx(body, footnotes=notes)
    assert texts(content) == ["含税价[1]", "[1] 税率为13%。"]
    assert content.flow[-1].kind == BlockKind.BLOCK_KIND_FOOTNOTE


def test_headers_footers_watermarks_and_comments_are_noise(docx):
    section = '<w:headerReference r:id="header"/><w:footerReference r:id="footer"/>'
    word_art = '<w:r><w:pict><v:shape><v:textpath string="草稿"/></v:shape></w:pict></w:r>'
    content = docx(
        para("正文") + f"<w:sectPr>{section}</w:sectPr>",
        header=para(run("编号：A-17") + word_art),
        footer=para("第 1 页 共 3 页"),
        comments=f"<w:comment>{para('再核对')}</w:comment>",
    )
    assert texts(content) == ["正文"]
    assert {(item.kind, item.text) for item in content.noise} == {
        (NoiseKind.NOISE_KIND_HEADER, "编号：A-17"),
        (NoiseKind.NOISE_KIND_PAGE_NUMBER, "第 1 页 共 3 页"),
        (NoiseKind.NOISE_KIND_WATERMARK, "草稿"),
        (NoiseKind.NOISE_KIND_COMMENT, "再核对"),
    }


def test_heading_takes_level_size_and_weight_from_inherited_styles(docx):
    styles = (
        '<w:style w:styleId="2"><w:name w:val="heading 2"/><w:rPr><w:b/><w:sz w:val="32"/></w:rPr>'
        '</w:style><w:style w:styleId="own"><w:basedOn w:val="2"/></w:style>'
    )
    block = docx(para("付款", '<w:pStyle w:val="own"/>'), styles=styles).flow[0]
    assert (block.kind, block.level) == (BlockKind.BLOCK_KIND_HEADING, 2)
    assert (block.size, block.bold_length) == (16, 2)


def test_merged_cells_stand_once_and_a_deleted_row_goes(docx):
    content = docx(
        table(
            [cell("一号库", '<w:vMerge w:val="restart"/>'), cell("横梁"), cell("3")],
            [cell("", "<w:vMerge/>"), cell("立柱"), cell("4")],
            ["<w:trPr><w:del/></w:trPr>", cell(para(DELETED.format("旧行")))],
            [cell("合计", '<w:gridSpan w:val="2"/>'), cell("7")],
        )
    )
    assert grids(content) == [
        [
            *[(0, 0, 2, 1, "一号库"), (0, 1, 1, 1, "横梁"), (0, 2, 1, 1, "3")],
            *[(1, 1, 1, 1, "立柱"), (1, 2, 1, 1, "4"), (2, 0, 1, 2, "合计"), (2, 2, 1, 1, "7")],
        ]
    ]


def test_table_in_a_data_cell_becomes_that_cells_lines(docx):
    inner = table([cell("长"), cell("2米")], [cell("宽"), cell("1米")])
    assert grids(docx(table([cell("规格"), cell(inner)])))[0][1][4] == "长 2米\n宽 1米"


def test_body_inside_one_cell_gives_its_paragraphs_and_tables(docx):
    prices = table([cell("品名"), cell("单价")], [cell("横梁"), cell("120")])
    content = docx(table([cell(para("第一条 标的") + prices + para("第二条 价款"))]))
    assert [block.text for block in content.flow] == ["第一条 标的", "", "第二条 价款"]
    assert len(grids(content)[0]) == 4


def test_form_with_a_clause_in_each_row_keeps_its_price_grid(docx):
    wide = '<w:gridSpan w:val="2"/>'
    clauses = ["一、质量要求：按国家标准执行。", "二、结算方式：货到验收后三十日内付清。"]
    rows = [[cell("品名"), cell("单价")], [cell("横梁"), cell("120")]]
    content = docx(table(*rows, *([cell(clause, wide)] for clause in clauses)))
    assert texts(content) == clauses
    assert len(grids(content)[0]) == 4


def test_article_numbers_in_their_own_column_join_their_text(docx):
    rows = ([cell(f"第{number}条"), cell("双方另行约定。")] for number in "一二三")
    assert texts(docx(table(*rows)))[1] == "第二条 双方另行约定。"


def test_formula_is_latex(docx):
    part = "<m:{0}><m:r><m:t>{1}</m:t></m:r></m:{0}>".format
    content = docx(para(f"<m:oMath><m:f>{part('num', '5%')}{part('den', '365')}</m:f></m:oMath>"))
    assert (content.flow[0].kind, content.flow[0].text) == (
        BlockKind.BLOCK_KIND_FORMULA,
        r"\frac{5\%}{365}",
    )


def test_sentence_broken_by_hard_returns_is_joined(docx):
    sentence = "乙方应当按照约定的时间和地点交付货物并承担运输途中的全部风险" * 4 + "。"
    assert texts(docx(*map(para, textwrap.wrap(sentence, 32)))) == [sentence]


def with_pictures(folder, text, *shades):
    document = Document()
    document.add_paragraph(text)
    for shade in shades:
        Image.new("L", (60, 80), shade).save(folder / "page.png")
        document.add_picture(str(folder / "page.png"), width=Cm(15))
    document.save(folder / "a.docx")
    return folder / "a.docx"


def test_picture_among_text_is_a_figure(tmp_path):
    content = read(with_pictures(tmp_path, "安装位置见下图。" * 10, 0))
    assert [block.kind for block in content.flow][1:] == [BlockKind.BLOCK_KIND_FIGURE]


def test_file_of_scanned_pages_goes_to_ocr_and_keeps_its_caption(tmp_path):
    path = with_pictures(tmp_path, "合同扫描件", 10, 200)
    content = read(path)
    assert [page.HasField("ocr_need") for page in content.pages] == [True, True]
    assert noise(content, NoiseKind.NOISE_KIND_HEADER) == ["合同扫描件"]
    image, data = reading.render(path, 2)
    assert (image.page, data[-1]) == (2, 200)
