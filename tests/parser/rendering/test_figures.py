import zipfile
from io import BytesIO

import pymupdf
import pytest
from lxml import etree

from pincite.errors import Reason
from pincite.runtime.settings import Limits
from pincite_parser.rendering.figures import figures_zip
from tests.support.failures import refusal
from tests.support.pdfs import HEIGHT, Pdf, box, fill, paragraph, text


def line(*points, ending="S"):
    first, *rest = (f"{x} {HEIGHT - y}" for x, y in points)
    return f"{first} m {' l '.join(rest)} l {ending}\n"


def node(words, x, y):
    return f"{box(x, y, x + 110, y + 26)} S\n" + text(words, x + 8, y + 17)


def steps(link):
    nodes = (node(words, 240, 200 + 60 * n) for n, words in enumerate(("分诊", "检查", "治疗")))
    return "".join(nodes) + link(295, 226) + link(295, 286)


def arrow(x, y, gap=0):
    tip = y + 34 - gap
    head = line((x - 3, tip - 7), (x + 3, tip - 7), (x, tip), ending="f")
    return line((x, y + gap), (x, tip - 7)) + head


def block_arrow(x, y):
    outline = [(-5, 5), (5, 5), (5, 20), (11, 20), (0, 30), (-11, 20), (-5, 20)]
    return line(*((x + across, y + down) for across, down in outline), ending="f")


def grid(columns=4, rows=4):
    level = (line((100, 200 + 30 * n), (100 + 90 * columns, 200 + 30 * n)) for n in range(rows + 1))
    upright = (
        line((100 + 90 * n, 200), (100 + 90 * n, 200 + 30 * rows)) for n in range(columns + 1)
    )
    return "".join([*level, *upright, *(text("治疗", 110, 220 + 30 * n) for n in range(rows))])


AXES = line((150, 200), (150, 340), (400, 340)) + text("甲", 135, 250) + text("乙", 260, 355)
FIGURES = {
    "flowchart": steps(arrow),
    "arrows that stop short": steps(lambda x, y: arrow(x, y, gap=10)),
    "block arrows": steps(block_arrow),
    "typed arrows": steps(lambda x, y: text("↓", x - 5, y + 21)),
    "tree": node("院长", 240, 200)
    + line((295, 226), (295, 280))
    + line((155, 280), (155, 250), (435, 250), (435, 280))
    + "".join(node("科室", x, 280) for x in (100, 240, 380)),
    "bars": AXES
    + "".join(fill(170 + 50 * n, 220 + 25 * n, 200 + 50 * n, 340, state="0 g") for n in range(4)),
    "curve": AXES + line((150, 330), (220, 240), (300, 290), (390, 210)),
}
OTHERS = {
    "table": grid(),
    "table with a slashed corner": grid() + line((100, 200), (190, 230)),
    "table with ticks": grid()
    + "".join(line((320, y), (324, y + 5), (331, y - 5)) for y in (215, 245, 275)),
    "table with typed arrows": grid() + "".join(text("↑", 320, y) for y in (220, 250, 280)),
    "form": "".join(node("姓名", x, y) for x in (100, 225, 350) for y in (200, 240, 280)),
    "underlines": "".join(line((100, y), (400, y)) for y in range(200, 330, 18)),
}


def exported(tmp_path, pdf):
    archive = zipfile.ZipFile(BytesIO(figures_zip(pdf.save(tmp_path), "", Limits())))
    return {name: etree.fromstring(archive.read(name)) for name in archive.namelist()}


def letters(svg):
    return "".join(svg.xpath("//@data-text"))


def in_prose(drawing):
    return paragraph(y=100) + drawing + paragraph(y=420)


@pytest.mark.parametrize("name", FIGURES)
def test_figure_is_cut_out_with_its_labels_and_without_the_body(tmp_path, name):
    pdf = Pdf(paragraph(), in_prose(FIGURES[name]))
    own = "".join(Pdf(FIGURES[name]).document[0].get_text().split())
    ((file_name, svg),) = exported(tmp_path, pdf).items()
    assert file_name == "page-2-figure-1.svg"
    assert letters(svg) == own


@pytest.mark.parametrize("name", OTHERS)
def test_tables_and_forms_are_not_figures(tmp_path, name):
    assert refusal(exported, tmp_path, Pdf(in_prose(OTHERS[name]))).reason == Reason.NOT_FOUND


@pytest.mark.parametrize("turn", [0, 90])
def test_svg_looks_like_its_part_of_the_page_and_bears_its_caption(tmp_path, turn):
    pdf = Pdf()
    pdf.page(in_prose(steps(arrow)) + text("图1 <急诊>流程", 250, 368), Rotate=turn)
    (svg,) = exported(tmp_path, pdf).values()
    drawn = pymupdf.open("svg", etree.tostring(svg))[0].get_pixmap(colorspace="gray")
    original = (
        Pdf(steps(arrow)).document[0].get_pixmap(clip=(237, 197, 353, 349), colorspace="gray")
    )
    assert (drawn.width, drawn.height) == (original.width, original.height)
    differences = [abs(a - b) for a, b in zip(drawn.samples, original.samples, strict=True)]
    assert sum(differences) < sum(255 - level for level in original.samples) / 3
    assert svg.findtext("{*}title") == "图1 <急诊>流程"


def test_names_in_the_pdf_put_no_script_into_the_svg(tmp_path):
    name = '"/><script>alert\\(1\\)</script><g onload="x'
    pdf = Pdf(f"/Layer <</Title ({name})>> BDC {steps(arrow)} {text('<a>&', 300, 217)} EMC")
    (svg,) = exported(tmp_path, pdf).values()
    assert "<a>&" in letters(svg)
    assert {etree.QName(node).localname for node in svg.iter()} <= {
        "svg",
        "rect",
        "defs",
        "clipPath",
        "g",
        "path",
        "use",
    }
    assert not svg.xpath("//@onload")


def test_other_formats_are_refused(tmp_path):
    (tmp_path / "a").write_text("A guideline in plain text.")
    assert refusal(figures_zip, tmp_path / "a", "", Limits()).reason == Reason.FORMAT_UNSUPPORTED
