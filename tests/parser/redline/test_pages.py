"""Edits as annotations, on a PDF that the real structurer has read."""

from pathlib import Path

import pymupdf

from pincite.runtime.settings import Limits
from pincite.v1.analysis_pb2 import Analysis, Finding
from pincite_parser.reading import read
from pincite_parser.redline import redline
from pincite_structurer.document.layout import lay_out
from tests.support.redlines import AUTHOR

CONTRACT = Path(__file__).parents[3] / "examples" / "purchase_contract_zh.pdf"
BODY = lay_out(read(CONTRACT))
PRICE = BODY.text.index("486,000.00")


def finding(start, end, text, **said):
    edit = {"start": start, "end": end, "text": text, "boxes": BODY.place(start, end)}
    return Finding(edits=[edit], evidence=[BODY.evidence(PRICE, PRICE + 10)], **said)


def marked(*findings):
    analysis = Analysis(document=BODY.to_document(), findings=findings)
    data = redline(CONTRACT, "", analysis, AUTHOR, Limits())
    assert data.startswith(CONTRACT.read_bytes())
    return pymupdf.open("pdf", data)[0]


def test_replacement_is_a_strike_out_joined_to_a_caret_with_the_new_words():
    page = marked(finding(PRICE, PRICE + 10, "468,000.00", comment="大小写不符。", message="内部"))
    struck, caret, comment = page.annots()
    assert [each.type[1] for each in (struck, caret, comment)] == [
        "StrikeOut",
        "Caret",
        "Highlight",
    ]
    assert "486,000.00" in page.get_textbox(struck.rect)
    assert [each.info["content"] for each in (caret, comment)] == ["468,000.00", "大小写不符。"]
    assert (struck.irt_xref, caret.info["title"]) == (caret.xref, AUTHOR)


def test_caret_of_an_insertion_stands_after_the_word_before_it():
    page = marked(finding(PRICE + 10, PRICE + 10, "（含税）"))
    (caret,) = page.annots()
    price = page.search_for("486,000.00")[0]
    assert caret.rect.contains(price.br)


def test_overlapping_edit_is_spelt_out_in_a_comment():
    page = marked(finding(PRICE, PRICE + 10, ""), finding(PRICE, PRICE + 3, "468"))
    struck, comment = page.annots()
    assert (struck.type[1], comment.info["content"]) == ("StrikeOut", "建议将“486”改为“468”。")
