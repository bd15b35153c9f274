import pymupdf
import pytest

from pincite.v1.document_pb2 import NOISE_KIND_COMMENT
from tests.support.pdfs import (
    CHINESE_CLAUSES,
    CLAUSES,
    Pdf,
    corners,
    glyph_codes,
    hidden,
    paragraph,
    text,
    texts,
)

HEADING = "第一条 一一对应共1100件"


def shown_point(page, x, y):
    a, b, c, d, e, f, *_ = page.view.matrix
    return round(a * x + b * y + c), round(d * x + e * y + f)


def test_line_has_its_style_and_the_edges_of_each_character(tmp_path):
    content = "BT 1 0 0 rg /Bold 12 Tf 72 742 Td (Term. ) Tj /Sans 12 Tf (Two whole years ) Tj ET"
    (line,) = Pdf(content).read(tmp_path).lines
    assert (line.text, line.bold_length, line.size) == ("Term. Two whole years", 6, 12)
    assert (line.font, line.color, corners(line.rect)[:2]) == ("Helvetica", 0xFF0000, (72, 90))
    assert len(line.edges) == 2 * len(line.text)
    assert list(line.edges) == pytest.approx(sorted(line.edges), abs=0.01)


def by_character(copies):
    return "".join(
        text(character, 72 + 11 * index + dx, 100 + dy, font="Han")
        for index, character in enumerate(HEADING)
        for dx, dy in copies
    )


OVERPRINTS = {
    "in one place": text(HEADING) * 2,
    "beside": text(HEADING) + text(HEADING, 72.4),
    "four times": "".join(text(HEADING, 72 + x, 100 + y) for x in (0, 0.3) for y in (0, 0.3)),
    "with a shadow": text(HEADING, 73.5, 101.5, state="0.7 g") + text(HEADING),
    "in a second pass": text(HEADING) + text("End", 72, 300) + text(HEADING, 72.3),
    "filled and stroked": text(HEADING, state="2 Tr 0.3 w"),
    "filled, then stroked": text(HEADING) + text(HEADING, state="1 Tr 0.3 w"),
    "character by character": by_character([(0, 0), (0.3, 0), (0.3, 0.3)]),
    "character by character, wide apart": by_character([(0, 0), (1.4, 0)]),
    "word by word": "".join(
        text(word, x + dx, font="Han")
        for word, x in ((HEADING[:4], 72), (HEADING[4:8], 116), (HEADING[8:], 160))
        for dx in (0, 0.4)
    ),
}


@pytest.mark.parametrize("content", OVERPRINTS.values(), ids=OVERPRINTS)
def test_overprinted_text_is_read_once_as_bold(content, tmp_path):
    page = Pdf(content).read(tmp_path)
    lines = sorted((line for line in page.lines if line.text != "End"), key=lambda n: n.rect.x0)
    assert "".join(line.text for line in lines).replace(" ", "") == HEADING.replace(" ", "")
    assert all(line.bold_length == len(line.text) and not line.color for line in lines)
    assert not hidden(page)


def test_narrow_letters_set_tight_are_not_taken_for_copies(tmp_path):
    content = text("llama 1100 ill...", state="-0.6 Tc") + text("________", 80)
    assert texts(Pdf(content).read(tmp_path)) == ["llama 1100 ill...", "________"]


def test_gap_that_a_word_processor_leaves_before_han_is_no_space(tmp_path):
    content = text("2026") + text("年", 99.3) + text("Item", 72, 200) + text("名称", 100, 200)
    assert texts(Pdf(content).read(tmp_path)) == ["2026年", "Item 名称"]


def test_radicals_are_read_as_the_characters_that_they_look_like(tmp_path):
    pdf = Pdf(text(glyph_codes("人民币长期"), font="Own"))
    pdf.embed_font("Own", "人民币长期", lambda c: {"人": "⼈", "民": "⺠", "长": "⻓"}.get(c, c))
    assert texts(pdf.read(tmp_path)) == ["人民币长期"]


def test_ticked_and_empty_boxes_of_a_symbol_font_are_told_apart(tmp_path):
    pdf = Pdf(
        text(glyph_codes("☆"), font="Wingdings2") + text(glyph_codes("□"), y=200, font="Wingdings2")
    )
    pdf.embed_font("Wingdings2", "☆□", {"☆": "\uf052", "□": "\uf0a3"}.get)
    page = pdf.read(tmp_path)
    assert texts(page) == ["☑", "☐"]
    assert not page.HasField("ocr_need")


def test_actual_text_that_differs_from_the_glyphs_is_not_believed(tmp_path):
    content = f"/Span <</ActualText (Pay 900)>> BDC {text('Pay 100')} EMC"
    assert texts(Pdf(content).read(tmp_path)) == ["Pay 100"]


def test_actual_text_stands_in_for_a_glyph_without_a_character(tmp_path):
    pdf = Pdf(f"/Span <</ActualText (ab)>> BDC {text(glyph_codes('ab'), font='Own')} EMC")
    pdf.embed_font("Own", "ab", {"a": "a"}.get)
    assert texts(pdf.read(tmp_path)) == ["ab"]


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_turned_text_is_read_level_and_placed_where_a_viewer_shows_it(rotation, turn, tmp_path):
    pdf = Pdf()
    source = pdf.page(text("A line that is turned", 300, 400, turn=turn), Rotate=rotation)
    expected = pymupdf.Point(300, 400) * source.rotation_matrix
    page = pdf.read(tmp_path)
    (line,) = page.lines
    assert (line.angle, len(line.edges)) == (0, 2 * len(line.text))
    origin = line.rect.x0, line.rect.y1 - 0.18 * line.size
    shown = shown_point(page, *origin) if page.HasField("view") else tuple(map(round, origin))
    assert shown == (expected.x, expected.y)
    assert page.HasField("view") == (rotation != turn)


def test_vertical_writing_is_read_from_the_right_column(tmp_path):
    clauses = [clause.replace(" ", "") for clause in CHINESE_CLAUSES]
    columns = (text(words, 500 - 20 * n, 100, font="Down") for n, words in enumerate(clauses))
    page = Pdf("".join(columns)).read(tmp_path)
    assert texts(page) == clauses
    assert page.lines[0].rect.x0 == pytest.approx(100, abs=1)


def test_upright_label_on_a_level_page_keeps_its_angle(tmp_path):
    page = Pdf(paragraph() + text("Buyer", 40, 400, turn=90)).read(tmp_path)
    assert not page.HasField("view")
    assert [(line.text, line.angle) for line in page.lines if not line.edges] == [("Buyer", 90)]


def field(pdf, name, y, source):
    rect = f"/Rect [150 {842 - y - 16} 400 {842 - y}] /DA (/Helv 11 Tf 0 g) /F 4"
    return pdf.add(f"<</Type /Annot /Subtype /Widget /T ({name}) {rect} {source}>>")


def form(pdf, *fields, settings=""):
    listed = "[" + " ".join(f"{number} 0 R" for number in fields) + "]"
    pdf.page(text("Order form"), Annots=listed)
    pdf.document.xref_set_key(
        pdf.document.pdf_catalog(), "AcroForm", f"<</Fields {listed} {settings}>>"
    )


def test_form_values_are_read_though_the_file_draws_none(tmp_path):
    pdf = Pdf()
    name = "南方造纸厂".encode("utf-16").hex()
    form(
        pdf,
        field(pdf, "name", 200, f"/FT /Tx /V <{name}>"),
        field(pdf, "term", 240, "/FT /Ch /Ff 131072 /Opt [(One year) (Two years)] /V (Two years)"),
        field(pdf, "unseen", 280, "/FT /Tx /V (Internal code) /F 2"),
    )
    page = pdf.read(tmp_path)
    assert texts(page) == ["Order form", "南方造纸厂", "Two years"]
    assert not page.HasField("ocr_need")


def test_ticked_box_of_a_form_is_a_tick_and_no_digit(tmp_path):
    pdf = Pdf()
    source = pdf.page(text("Insured"))
    for x, is_ticked in ((130, True), (200, False)):
        widget = pymupdf.Widget()
        widget.field_type, widget.field_name = pymupdf.PDF_WIDGET_TYPE_CHECKBOX, f"box{x}"
        widget.rect, widget.field_value = pymupdf.Rect(x, 190, x + 12, 202), is_ticked
        source.add_widget(widget)
    assert texts(pdf.read(tmp_path)) == ["Insured", "✓"]


def test_stale_drawing_of_a_field_gives_way_when_the_form_asks_viewers_to_redraw(tmp_path):
    pdf = Pdf()
    look = pdf.add("<</Subtype /Form /BBox [0 0 250 16]>>", b"BT /Helv 11 Tf 2 4 Td (100.00) Tj ET")
    total = field(pdf, "total", 200, f"/FT /Tx /V (250.00) /AP <</N {look} 0 R>>")
    form(pdf, total, settings="/NeedAppearances true")
    assert texts(pdf.read(tmp_path)) == ["Order form", "250.00"]


def test_typed_annotation_is_body_and_a_sticky_note_is_a_comment(tmp_path):
    pdf = Pdf()
    source = pdf.page(paragraph())
    source.add_freetext_annot((72, 300, 300, 320), "Delivery by 1 March")
    source.add_text_annot((500, 100), "Ask for\na discount")
    source.add_highlight_annot((72, 90, 300, 104))
    page = pdf.read(tmp_path)
    assert texts(page) == [*CLAUSES, "Delivery by 1 March"]
    assert texts(page, NOISE_KIND_COMMENT) == ["Ask for a discount"]


def test_ligatures_are_spelled_out_with_an_edge_for_each_letter(tmp_path):
    pdf = Pdf(text(glyph_codes("of#ce a%n"), font="Own"))
    pdf.embed_font("Own", "of#ce a%n", lambda c: {"#": "\ufb01", "%": "tt"}.get(c, c))
    (line,) = pdf.read(tmp_path).lines
    assert line.text == "office attn"
    assert len(line.edges) == 22 and list(line.edges) == pytest.approx(sorted(line.edges))


def test_words_that_are_only_placed_apart_get_spaces(tmp_path):
    content = "BT /Sans 11 Tf 72 700 Td [(A) 80 (V) -280 (of) -300 (goods) -3000 (12)] TJ ET"
    assert texts(Pdf(content).read(tmp_path)) == ["AV of goods", "12"]


def test_type_3_font_set_at_one_point_is_not_tiny(tmp_path):
    pdf = Pdf(text(b"aa", size=1, font="Drawn"))
    glyph = pdf.add("<<>>", b"6 0 0 0 5 7 d1 0 0 5 7 re f")
    pdf.resource(
        "Font/Drawn",
        f"""<</Subtype /Type3 /FontMatrix [1 0 0 1 0 0] /FontBBox [0 0 5 7] /FirstChar 97
        /LastChar 97 /Widths [6] /CharProcs <</a {glyph} 0 R>>
        /Encoding <</Differences [97 /a]>>>>""",
    )
    page = pdf.read(tmp_path)
    assert (texts(page), round(page.lines[0].size)) == (["aa"], 9)


@pytest.mark.parametrize(
    ("small", "rise", "read"),
    [("1", 4, "$7250¹ net"), ("st", 4, "$7250st net"), ("1", 0, "$72501 net")],
)
def test_raised_digits_do_not_join_the_number_before_them(small, rise, read, tmp_path):
    mark = f"/Sans 7 Tf {rise} Ts ({small}) Tj /Sans 11 Tf 0 Ts"
    content = f"BT /Sans 11 Tf 72 742 Td ($7250) Tj {mark} ( net) Tj ET"
    assert texts(Pdf(content).read(tmp_path)) == [read]


def test_gap_between_korean_words_is_a_space(tmp_path):
    pdf = Pdf()
    page = pdf.page()
    for x, word in ((72, "계약"), (97, "금액")):
        page.insert_text((x, 100), word, fontname="korea", fontsize=11)
    assert texts(pdf.read(tmp_path)) == ["계약 금액"]
