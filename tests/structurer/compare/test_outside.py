"""Two files are the same only if all that they hold is: each case is read from real files."""

from dataclasses import replace
from io import BytesIO

import pymupdf
import pytest
from PIL import Image

from pincite.v1.document_pb2 import NOISE_KIND_FOOTER
from pincite_structurer.document.body import NoiseItem
from pincite_structurer.document.layout import lay_out
from tests.support.bodies import body_of
from tests.support.comparisons import compared, scan
from tests.support.office import para, read, run, with_parts, write_docx

RENT, PETS = "1. The rent is due on the first day of each month.", "2. No pets may be kept."
PLAIN = para(RENT) + para(PETS)
PICTURE = (
    '<w:p><w:r><w:drawing><x:inline><x:extent cx="400000" cy="400000"/>'
    '<a:blip r:embed="logo"/></x:inline></w:drawing></w:r></w:p>'
)


def png(colour):
    Image.new("RGB", (40, 40), colour).save(file := BytesIO(), "PNG")
    return file.getvalue()


def word(path, body=PLAIN, picture=None, **margins):
    links = "".join(f'<w:{kind}Reference r:id="{kind}"/>' for kind in margins)
    parts = {kind: para(text) for kind, text in margins.items()}
    write_docx(path, f"{body}{PICTURE * bool(picture)}<w:sectPr>{links}</w:sectPr>", **parts)
    if picture:
        with_parts(path, "word/document.xml", logo=("image", png(picture)))
    return lay_out(read(path))


def pdf(path, footer="Lease 7, sheet {}", white="", tiny="", picture=None, top=300):
    with pymupdf.open() as file:
        for number, text in enumerate([RENT, PETS, "3. Notice is given in writing."], 1):
            page = file.new_page()
            page.insert_text((72, 200), text)
            page.insert_text((72, 815), footer.format(number), fontsize=8)
        page.insert_text((72, 240), white, color=(1, 1, 1))
        page.insert_text((72, 260), tiny, fontsize=1)
        if picture:
            page.insert_image((72, top, 172, top + 100), stream=png(picture))
        file.save(path)
    return lay_out(read(path))


def found(comparison):
    return [f"{each.kind} {each.part}".strip() for each in comparison.changes] or comparison.verdict


def with_run(text, settings):
    return {"body": PLAIN + para(run(text, settings))}


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ({"header": "Lease, Version 3"}, {"header": "Lease, Version 5"}, ["number header"]),
        ({"footer": "Firm for 30 days"}, {"footer": "Firm for 50 days"}, ["number footer"]),
        ({"footer": "Rate 1.5 applies"}, {"footer": "Rate 15 applies"}, ["number footer"]),
        ({"footer": "Binding offer"}, {"footer": "Non-binding offer"}, ["wording footer"]),
        ({}, {"footer": "最终解释权归乙方所有"}, ["added footer"]),
        ({"header": "Subject to contract"}, {}, ["removed header"]),
        ({"footer": "Lease, Page 1 of 2"}, {"footer": "Lease, Page 2 of 3"}, "same"),
        ({}, with_run("Rent may rise.", '<w:color w:val="FFFFFF"/>'), ["hidden hidden"]),
        ({}, with_run("Rent may rise.", '<w:sz w:val="2"/>'), ["hidden hidden"]),
        (with_run("Cap 10%", "<w:vanish/>"), with_run("Cap 90%", "<w:vanish/>"), ["hidden hidden"]),
        (with_run("Cap 10%", "<w:vanish/>"), with_run("Cap 10%", "<w:vanish/>"), "same"),
        ({}, {"body": para(RENT) + para(run(PETS, "<w:dstrike/>"))}, ["removed struck"]),
        ({"body": para(RENT) + para(run(PETS, "<w:strike/>"))}, {}, ["added struck"]),
        ({}, with_run("3. Smoking is allowed.", "<w:strike/>"), ["added struck"]),
        ({"picture": "blue"}, {"picture": "green"}, ["picture"]),
        ({}, {"picture": "green"}, ["picture"]),
        ({"picture": "blue"}, {"picture": "blue"}, "same"),
    ],
)
def test_word_files(tmp_path, before, after, expected):
    versions = word(tmp_path / "a.docx", **before), word(tmp_path / "b.docx", **after)
    assert found(compared(*versions)) == expected


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ({}, {}, "same"),
        ({}, {"footer": "Lease 8, sheet {}"}, ["number footer"]),
        ({}, {"white": "Rent may rise at any time."}, ["hidden hidden"]),
        ({}, {"tiny": "Rent may rise at any time."}, ["hidden hidden"]),
        ({"picture": "blue"}, {"picture": "green"}, ["picture"]),
        ({"picture": "blue"}, {"picture": "blue", "top": 333.3}, "same"),
    ],
)
def test_pdfs(tmp_path, before, after, expected):
    versions = pdf(tmp_path / "a.pdf", **before), pdf(tmp_path / "b.pdf", **after)
    assert found(compared(*versions)) == expected


def test_a_word_file_and_its_pdf_agree_but_for_a_picture_which_is_counted(tmp_path):
    body = PLAIN + para("3. Notice is given in writing.")
    typed = word(tmp_path / "a.docx", body, "blue", footer="Lease 7, sheet 1")
    comparison = compared(typed, pdf(tmp_path / "b.pdf", picture="blue"))
    assert found(comparison) == "incomplete"
    assert [(each.kind, each.count) for each in comparison.unchecked] == [("picture", 1)]


def test_what_a_scan_leaves_in_doubt_is_counted():
    assert compared("乙方应保管样机。", scan(["乙方应保管样机。"])).verdict == "same"
    typed = replace(body_of("乙方应保管样机。"), noise=[NoiseItem(NOISE_KIND_FOOTER, "涂改无效")])
    comparison = compared(typed, scan(["乙方应保‹营样机。"]))
    assert comparison.verdict == "incomplete"
    assert {each.kind: each.count for each in comparison.unchecked} == {"unsure": 1, "margin": 1}


def lease(*titles, sentence="Breach of Clause 3 ends this lease."):
    clauses = (
        f"{n}. {title}\nThe tenant sees to {title.lower()}." for n, title in enumerate(titles, 2)
    )
    return "\n".join(["Lease", f"1. Ending\n{sentence}", *clauses])


@pytest.mark.parametrize(
    ("titles", "named"),
    [
        (("Rent", "Pets", "Repairs", "Notice"), [("3. Repairs", "3. Pets")]),
        (("Repairs", "Notice"), [("3. Repairs", "3. Notice")]),
        (("Rent", "Notice", "Repairs"), [("3. Repairs", "3. Notice")]),
        (("Repairs",), [("3. Repairs", "")]),
        (("Rent", "Repairs", "Pets", "Notice"), []),
    ],
)
def test_a_reference_that_stayed_and_now_names_another_clause(titles, named):
    changes = compared(lease("Rent", "Repairs", "Notice"), lease(*titles)).changes
    values = (each.values[0] for each in changes if each.kind == "reference")
    assert [(value.before, value.after) for value in values] == named
