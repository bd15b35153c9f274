"""What a Word file holds beside its paragraphs is read, set aside or named as unread."""

import io

import openpyxl
import pytest
from openpyxl.chart import BarChart

from pincite.runtime.settings import Limits
from pincite.v1 import document_pb2 as pb
from pincite_parser.flow_formats.archive import Archive
from pincite_parser.flow_formats.readers import new_context
from pincite_parser.flow_formats.tables import plain_text
from pincite_parser.flow_formats.word import WordFile
from tests.support.office import (
    NAMESPACES,
    grids,
    noise,
    para,
    read,
    run,
    shape_text,
    texts,
    unread,
    with_parts,
    write_docx,
)

PRICE = "总价为7,950元。"
CHUNK = '<w:altChunk r:id="part"/>'


def word(folder, middle, **parts):
    path = write_docx(folder / "a", para("前文") + middle + para("后文"))
    return with_parts(path, "word/document.xml", **parts)


def drawing(inside, kind="picture"):
    graphic = f'<a:graphicData uri="x/{kind}">{inside}</a:graphicData>'
    return para(f"<w:r><w:drawing>{graphic}</w:drawing></w:r>")


def embedded(settings=""):
    return para(f'<w:r><w:object><x:OLEObject r:id="part" {settings}/></w:object></w:r>')


def workbook(is_chart=False):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["品名", "金额"])
    book.active.append(["纸箱", 900])
    book.create_sheet("成本").append(["底价", 600])
    if is_chart:
        book.create_chartsheet("图", 0).add_chart(BarChart())
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("setting", ["<w:strike/>", '<w:dstrike w:val="true"/>'])
def test_struck_words_leave_the_body(tmp_path, setting):
    runs = run("收货后") + run("30", setting) + run("60", '<w:strike w:val="0"/>') + run("日内")
    content = read(write_docx(tmp_path / "a", para(runs)))
    assert (texts(content), noise(content, pb.NOISE_KIND_STRUCK)) == (["收货后60日内"], ["30"])


def test_number_raised_by_hand_is_a_note_mark_only_if_it_is_smaller(tmp_path):
    raised = '<w:position w:val="8"/>'
    runs = run("$") + run("7250", raised) + run("1", f'{raised}<w:sz w:val="12"/>')
    assert texts(read(write_docx(tmp_path / "a", para(runs)))) == ["$7250¹"]


def test_style_without_an_id_applies_to_nothing(tmp_path):
    styles = '<w:style w:type="character"><w:rPr><w:sz w:val="2"/></w:rPr></w:style>'
    assert texts(read(write_docx(tmp_path / "a", para(PRICE), styles=styles))) == [PRICE]


@pytest.mark.parametrize("form", ["html", "text", "docx"])
def test_inserted_file_is_read_in_its_place(tmp_path, form):
    data = {
        "html": f"<p>{PRICE}</p>".encode(),
        "text": PRICE.encode("gb18030"),
        "docx": write_docx(tmp_path / "b", para(PRICE)).read_bytes(),
    }[form]
    content = read(word(tmp_path, CHUNK, part=("aFChunk", data)))
    assert (texts(content), unread(content)) == (["前文", PRICE, "后文"], [])


def test_inserted_file_that_is_missing_or_nested_too_deep_is_unread(tmp_path):
    assert unread(read(word(tmp_path, CHUNK))) == [(pb.PART_KIND_LINKED, "")]
    data = PRICE.encode()
    for _ in range(4):
        data = word(tmp_path, CHUNK, part=("aFChunk", data)).read_bytes()
    assert unread(read(tmp_path / "a")) == [(pb.PART_KIND_EMBEDDED_OBJECT, "part")]


def test_record_of_paragraphs_and_offsets_of_changes_count_what_is_inserted(tmp_path):
    change = para(f'<w:ins w:author="甲">{run("新增")}</w:ins>')
    path = word(tmp_path, CHUNK + change, part=("aFChunk", PRICE.encode()))
    with Archive(path, Limits()) as archive:
        file = WordFile(archive, new_context(Limits()), is_converted=False)
        content = file.content()
    text = "".join(map(plain_text, content.flow))
    assert "".join(p.label + "".join(r.text for r in p.shown) for p in file.paragraphs) == text
    assert [text[each.start : each.end] for each in content.tracked_changes] == ["新增"]


def test_diagram_reads_in_the_order_of_its_outline(tmp_path):
    steps = {"2": "到货付60%", "1": "签约付40%"}
    points = "".join(
        f'<x:pt modelId="{n}"><x:t>{shape_text(t)}</x:t></x:pt>' for n, t in steps.items()
    )
    links = "".join(f'<x:cxn srcId="0" destId="{n}" srcOrd="{n}"/>' for n in steps)
    model = f'<x:dataModel {NAMESPACES}>{points}<x:pt modelId="0" type="doc"/>{links}</x:dataModel>'
    path = word(
        tmp_path, drawing('<x:relIds r:dm="part"/>', "diagram"), part=("diagramData", model)
    )
    assert texts(read(path)) == ["前文", "签约付40%", "到货付60%", "后文"]


def test_words_of_a_chart_are_set_aside(tmp_path):
    values = "<x:numCache><x:pt><x:v>3</x:v></x:pt><x:pt><x:v>5</x:v></x:pt></x:numCache>"
    chart = f"<x:chartSpace {NAMESPACES}>{shape_text('销量')}{values}</x:chartSpace>"
    content = read(
        word(tmp_path, drawing('<x:chart r:id="part"/>', "chart"), part=("chart", chart))
    )
    assert (noise(content, pb.NOISE_KIND_CHART), unread(content)) == (["销量\n3 5"], [])


@pytest.mark.parametrize(
    ("shape", "is_read"),
    [
        ("", True),
        ('id="PowerPlusWaterMarkObject1"', False),
        ('style="rotation:315;z-index:-1"', False),
    ],
)
def test_word_art_is_read_unless_it_is_a_watermark(tmp_path, shape, is_read):
    art = f'<w:r><w:pict><v:shape {shape}><v:textpath string="合同"/></v:shape></w:pict></w:r>'
    content = read(word(tmp_path, para(art)))
    assert ("合同" in texts(content)) == is_read
    assert noise(content, pb.NOISE_KIND_WATERMARK) == ([] if is_read else ["合同"])


def test_embedded_workbook_shows_its_active_sheet(tmp_path):
    content = read(word(tmp_path, embedded(), part=("package", workbook())))
    assert [cell[4] for cell in grids(content)[0]] == ["品名", "金额", "纸箱", "900"]
    assert (noise(content, pb.NOISE_KIND_HIDDEN), unread(content)) == (["底价 600"], [])


@pytest.mark.parametrize(
    ("settings", "data"),
    [('DrawAspect="Icon"', workbook()), ("", bytes(range(256)))],
    ids=["icon", "odd"],
)
def test_object_that_is_an_icon_or_of_another_program_is_unread(tmp_path, settings, data):
    content = read(word(tmp_path, embedded(settings), part=("oleObject", data)))
    assert (grids(content), unread(content)) == ([], [(pb.PART_KIND_EMBEDDED_OBJECT, "part")])


def test_kinds_that_nobody_foresaw_are_named(tmp_path):
    middle = drawing("", "hologram") + para(f"<w:r><x:aside>{PRICE}</x:aside></w:r>")
    parts = {"worded": ("novel", f"<a>{PRICE}</a>"), "mute": ("novel", '<a size="3"/>')}
    names = [name for _, name in unread(read(word(tmp_path, middle, **parts)))]
    assert names == ["hologram", "aside", "worded"]


def test_text_box_of_line_numbers_is_set_aside(tmp_path):
    lines = "".join(para(str(number)) for number in range(1, 29))
    box = para(f"<w:r><w:pict><w:txbxContent>{lines}</w:txbxContent></w:pict></w:r>")
    content = read(word(tmp_path, box))
    assert texts(content) == ["前文", "后文"]
    assert noise(content, pb.NOISE_KIND_LINE_NUMBER)[0].endswith("27 28")


def test_sheets_behind_a_chart_object_are_no_hidden_text(tmp_path):
    content = read(word(tmp_path, embedded(), part=("package", workbook(is_chart=True))))
    assert (grids(content), {item.kind for item in content.noise}) == ([], {pb.NOISE_KIND_CHART})
