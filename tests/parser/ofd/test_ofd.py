import base64
import hashlib
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageOps

from pincite.errors import PinciteError, Reason
from pincite.runtime.settings import Limits
from pincite.v1.document_pb2 import NoiseKind, PageSource
from pincite.v1.signature_pb2 import SignatureStatus
from pincite_parser import ofd
from tests.support.office import OFD, ofd_layer, ofd_text, write_ofd

MM = 72 / 25.4
WHITE = '<FillColor Value="255 255 255"/>'
RESOURCES = "<PublicRes>Res.xml</PublicRes>"


@pytest.fixture
def parsed(tmp_path):
    return lambda *pages, **parts: ofd.read(write_ofd(tmp_path / "a", *pages, **parts), Limits())


def shown(page):
    return [line.text for line in page.lines if not line.noise]


def box(x, y, width, height, colour):
    return (
        f'<PathObject Boundary="{x} {y} {width} {height}" Fill="true" Stroke="false">'
        f'<FillColor Value="{colour}"/><AbbreviatedData>M 0 0 L {width} 0 L {width} {height} '
        f"L 0 {height} C</AbbreviatedData></PathObject>"
    )


def clip(width):
    data = f"<AbbreviatedData>M 0 0 L {width} 0 L {width} 5 L 0 5 C</AbbreviatedData>"
    return f'<Clips><Clip><Area><Path Boundary="0 0 {width} 5">{data}</Path></Area></Clip></Clips>'


def scan_files():
    picture = io.BytesIO()
    Image.new("L", (40, 30), 0).save(picture, "PNG")
    media = '<MultiMedia ID="9"><MediaFile>scan.png</MediaFile></MultiMedia>'
    listing = f'<Res {OFD} BaseLoc="Res"><MultiMedias>{media}</MultiMedias></Res>'
    return {"Res.xml": listing, "Res/scan.png": picture.getvalue()}


def ink_bounds(path):
    image, data = ofd.render(path, 1, Limits())
    picture = Image.open(io.BytesIO(data))
    scale = image.width / picture.width / MM
    return [side * scale for side in ImageOps.invert(picture.convert("L")).getbbox()]


def test_template_gives_labels_and_rulings_and_the_page_gives_values(parsed):
    stroke = "<AbbreviatedData>M 0 0 L 200 0</AbbreviatedData>"
    rule = f'<PathObject Boundary="5 30 200 1">{stroke}</PathObject>'
    (page,) = parsed(
        '<Template TemplateID="t"/>' + ofd_layer(ofd_text("17", 40, 20, code='DeltaX="2"')),
        common='<TemplatePage ID="t" BaseLoc="/doc_0/Tpl.xml"/>',
        files={"Tpl.xml": f"<Page {OFD}>{ofd_layer(ofd_text('号码：', 20, 20), rule)}</Page>"},
    ).pages
    assert (shown(page), page.source) == (["号码：", "17"], PageSource.PAGE_SOURCE_TEXT_LAYER)
    assert list(page.lines[1].edges) == pytest.approx([40 * MM, 42 * MM, 42 * MM, 44 * MM])
    assert [ruling.y0 for ruling in page.rulings] == pytest.approx([30 * MM])


def test_text_that_wraps_inside_one_object_gives_a_line_each(parsed):
    wrapped = ofd_text("技术服务费", 5, 20, code='DeltaX="g 2 4 -8 4" DeltaY="g 2 0 5 0"')
    assert shown(parsed(ofd_layer(wrapped)).pages[0]) == ["技术服", "务费"]


def test_annotation_watermark_is_noise_and_is_not_drawn(parsed, tmp_path):
    mark = ofd_text("保密", 80, 90, 'CTM="0.7 -0.7 0.7 0.7 0 0"')
    (page,) = parsed(
        ofd_layer(ofd_text("正文", 20, 20)),
        tail="<Annotations>Notes.xml</Annotations>",
        files={
            "Notes.xml": f'<Annotations {OFD}><Page PageID="p1"><FileLoc>N.xml</FileLoc></Page>'
            "</Annotations>",
            "N.xml": f'<PageAnnot {OFD}><Annot Type="Watermark"><Appearance>{mark}</Appearance>'
            "</Annot></PageAnnot>",
        },
    ).pages
    assert (page.lines[1].noise, round(page.lines[1].angle)) == (NoiseKind.NOISE_KIND_WATERMARK, 45)
    assert ink_bounds(tmp_path / "a") == pytest.approx([20, 16.6, 28, 20.4], abs=0.7)


@pytest.mark.parametrize(
    "trick",
    [
        ofd_text("免责", 20, 50, 'Visible="false"'),
        ofd_text("免责", 20, 50, 'Alpha="0"'),
        ofd_text("免责", 20, 50, inside=WHITE),
        ofd_text("免责", 20, 50) + box(15, 44, 30, 10, "255 255 255"),
        ofd_text("免责", 20, 500),
        ofd_text("免责", 20, 50, inside=clip(0.1)),
    ],
)
def test_text_that_a_viewer_does_not_show_is_hidden(parsed, trick):
    (page,) = parsed(ofd_layer(ofd_text("正文", 20, 20), trick)).pages
    assert [(line.text, line.noise) for line in page.lines] == [
        ("正文", NoiseKind.NOISE_KIND_UNSPECIFIED),
        ("免责", NoiseKind.NOISE_KIND_HIDDEN),
    ]


def test_white_text_on_a_dark_fill_is_shown(parsed):
    layer = ofd_layer(box(15, 44, 30, 10, "0 0 90"), ofd_text("品名", 20, 50, inside=WHITE))
    assert shown(parsed(layer).pages[0]) == ["品名"]


def test_glyphs_without_their_characters_send_the_page_to_ocr(parsed):
    glyphs = '<CGTransform CodePosition="0"><Glyphs>5 6 7 8</Glyphs></CGTransform>'
    (page,) = parsed(ofd_layer(ofd_text("册脚", 20, 20, inside=glyphs))).pages
    assert (page.HasField("ocr_need"), shown(page)) == (True, [])


def test_scan_goes_to_ocr_with_its_invisible_text_as_suspect(parsed, tmp_path):
    scan = '<ImageObject ResourceID="9" Boundary="10 10 190 120" CTM="190 0 0 120 0 0"/>'
    layer = ofd_layer(scan, ofd_text("总价", 20, 20, 'Alpha="0"'))
    (page,) = parsed(layer, common=RESOURCES, files=scan_files()).pages
    assert [line.text for line in page.ocr_need.suspect_lines] == ["总价"]
    assert (page.source, list(page.lines)) == (PageSource.PAGE_SOURCE_UNREAD, [])
    assert ink_bounds(tmp_path / "a") == pytest.approx([10, 10, 200, 130], abs=0.3)


def test_attached_xml_and_tags_are_embedded_data(parsed):
    listing = f"<List {OFD}><Entry><FileLoc>{{}}</FileLoc></Entry></List>".format
    content = parsed(
        ofd_layer(ofd_text("松溪公司", 20, 20, 'ID="7"')),
        tail="<Attachments>A.xml</Attachments><CustomTags>T.xml</CustomTags>",
        files={
            "A.xml": listing("invoice.xml"),
            "T.xml": listing("tags.xml"),
            "invoice.xml": "<eInvoice><InvoiceNo>17</InvoiceNo></eInvoice>",
            "tags.xml": "<root><BuyerName><ObjectRef>7</ObjectRef></BuyerName></root>",
        },
    )
    assert dict(content.embedded_data) == {"InvoiceNo": "17", "BuyerName": "松溪公司"}


@pytest.mark.parametrize(
    ("total", "status"),
    [
        ("100", SignatureStatus.SIGNATURE_STATUS_UNVERIFIED),
        ("900", SignatureStatus.SIGNATURE_STATUS_BROKEN),
    ],
)
def test_seal_is_present_and_unverified_or_broken_by_an_edit(parsed, total, status):
    signed = f"<Page {OFD}>{ofd_layer(ofd_text('100', 20, 20))}</Page>".encode()
    digest = base64.b64encode(hashlib.sha256(signed).digest()).decode()
    signature = (
        f"<Signature {OFD}><SignatureDateTime>20260317093000Z</SignatureDateTime>"
        '<References CheckMethod="SHA256"><Reference FileRef="/Doc_0/Pages/1/Content.xml">'
        f"<CheckValue>{digest}</CheckValue></Reference></References>"
        '<StampAnnot PageRef="p1" Boundary="90 8 30 20"/>'
        "<SignedValue>v.dat</SignedValue></Signature>"
    )
    content = parsed(
        ofd_layer(ofd_text(total, 20, 20)),
        body_tail="<Signatures>Doc_0/Signs.xml</Signatures>",
        files={
            "Signs.xml": f'<Signatures {OFD}><Signature BaseLoc="S.xml"/></Signatures>',
            "S.xml": signature,
            "v.dat": b"\x30\x0e\x02\x01\x04\x0c\x09" + "专用章".encode(),
        },
    )
    (found,) = content.signatures
    assert (found.signer, found.status, found.signed_at) == (
        "专用章",
        status,
        "2026-03-17T09:30:00Z",
    )
    assert content.pages[0].seals[0].rect.x0 == pytest.approx(90 * MM)


def test_too_many_pages_are_refused(tmp_path):
    with pytest.raises(PinciteError) as caught:
        ofd.read(write_ofd(tmp_path / "a", "", "", ""), Limits(max_pages=2))
    assert caught.value.reason == Reason.LIMIT_EXCEEDED


def test_composite_that_draws_itself_is_refused(parsed):
    itself = '<CompositeObject ResourceID="5"/>'
    listing = f'<Res {OFD}><Units><Unit ID="5"><Content>{itself}</Content></Unit></Units></Res>'
    with pytest.raises(PinciteError) as caught:
        parsed(ofd_layer(itself), common=RESOURCES, files={"Res.xml": listing})
    assert caught.value.reason == Reason.LIMIT_EXCEEDED


WORDS = st.lists(
    st.sampled_from(["g", "0", "-3", "4", "999999", "1e99", "nan", "x", "M", "L", "B"])
)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(WORDS.map(" ".join), WORDS.map(" ".join), WORDS.map(" ".join))
def test_any_numbers_lose_no_character(tmp_path_factory, across, down, other):
    text = ofd_text("甲乙丙丁", 20, 20, f'CTM="{other}"', code=f'DeltaX="{across}" DeltaY="{down}"')
    path = f'<PathObject Boundary="{other}"><AbbreviatedData>{down}</AbbreviatedData></PathObject>'
    file = write_ofd(tmp_path_factory.getbasetemp() / "a.ofd", ofd_layer(text, path))
    (page,) = ofd.read(file, Limits()).pages
    assert "".join(line.text for line in page.lines) == "甲乙丙丁"
    assert all(len(line.edges) in (0, 2 * len(line.text)) for line in page.lines)


def test_tick_box_in_a_symbol_font_reads_as_it_shows(tmp_path):
    path = write_ofd(
        tmp_path / "a.ofd",
        ofd_layer(ofd_text("R", 20, 20, 'Font="7"')),
        common="<PublicRes>Res.xml</PublicRes>",
        files={"Res.xml": f'<Res {OFD}><Fonts><Font ID="7" FontName="Wingdings 2"/></Fonts></Res>'},
    )
    assert [line.text for line in ofd.read(path, Limits()).pages[0].lines] == ["☑"]


def test_attachment_that_is_not_read_as_data_is_named(parsed):
    entries = "".join(
        f'<Attachment Name="{name}"><FileLoc>{name}</FileLoc></Attachment>'
        for name in ("invoice.xml", "补充协议.docx")
    )
    content = parsed(
        ofd_layer(ofd_text("正文", 20, 20)),
        tail="<Attachments>A.xml</Attachments>",
        files={
            "A.xml": f"<List {OFD}>{entries}</List>",
            "invoice.xml": "<a/>",
            "补充协议.docx": "",
        },
    )
    assert [part.name for part in content.unread_parts] == ["补充协议.docx"]


def test_line_that_overflows_its_clip_is_kept_and_drawn_clipped(parsed, tmp_path):
    (page,) = parsed(ofd_layer(ofd_text("正文正文", 20, 20, inside=clip(8)))).pages
    assert shown(page) == ["正文正文"]
    assert ink_bounds(tmp_path / "a")[2] == pytest.approx(28, abs=0.7)


def test_pattern_covers_nothing_and_its_words_are_a_watermark(parsed, tmp_path):
    cell = f"<Pattern><CellContent>{ofd_text('样本', 0, 9)}</CellContent></Pattern>"
    tiled = box(0, 0, 210, 297, "0 0 0").replace('0 0 0"/>', f'0 0 0">{cell}</FillColor>')
    (page,) = parsed(ofd_layer(ofd_text("正文", 20, 20), tiled)).pages
    assert [(line.text, line.noise) for line in page.lines] == [
        ("正文", NoiseKind.NOISE_KIND_UNSPECIFIED),
        ("样本", NoiseKind.NOISE_KIND_WATERMARK),
    ]
    assert ink_bounds(tmp_path / "a") == pytest.approx([20, 16.6, 28, 20.4], abs=0.7)


def test_outline_of_a_letter_gives_no_rulings(parsed):
    data = "<AbbreviatedData>M 0 2 L 4 2 B 4 3 2 4 0 4</AbbreviatedData>"
    assert (
        not parsed(ofd_layer(f'<PathObject Boundary="9 9 4 4">{data}</PathObject>'))
        .pages[0]
        .rulings
    )
