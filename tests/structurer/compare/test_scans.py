"""The signed scan against the approved text."""

import pytest

from pincite.v1.content_pb2 import Content, Mark, Rect
from pincite.v1.document_pb2 import FORMAT_IMAGE
from pincite_structurer.document.layout import lay_out
from tests.support import scans
from tests.support.bodies import page_of
from tests.support.comparisons import LEADING, TOP, changes, compared, reasons, redline, scan

LINES = [
    "1. 乙方已于2027年3月9日交付样机（型号KL-10）。",
    "2. 甲方不得转让设备，逾期每日支付0.5‰的违约金。",
    "3. 价款为186,400.50元，质量保证期为一年。",
    "4. 双方选择：☑仲裁 □诉讼。",
]
APPROVED = "\n".join(LINES)


def misread(old, new, **options):
    assert old in APPROVED
    return compared(APPROVED, scan(APPROVED.replace(old, new).splitlines(), **options))


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("（型号KL-10）", "(型号KL-10)", "punctuation"),
        ("设备，", "设备", "punctuation"),
        ("186,400.50", "186.400,50", "punctuation"),
        ("186,400", "186400", "punctuation"),
        ("已于", "己于", "lookalike"),
        ("9日", "9曰", "lookalike"),
        ("KL-10", "KL-lO", "lookalike"),
        ("一年", "—年", "lookalike"),
        ("质量", "质‹置", "unsure"),
        ("2. 甲方", "甲方", "layout"),
        ("3. 价款", "三、价款", "layout"),
    ],
)
def test_reading_noise_is_set_aside_and_kept(old, new, reason):
    comparison = misread(old, new)
    assert (list(comparison.changes), reasons(comparison)) == ([], {reason})


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("186,400", "188,400", "amount"),
        ("400.50", "40050", "amount"),
        ("186,400.50", "18,640.050", "amount"),
        ("3月9日", "3月19日", "date"),
        ("甲方不得", "乙方不得", "party"),
        ("0.5‰", "0.5%", "rate"),
        ("一年", "二年", "period"),
        ("不得", "得", "negation"),
        ("转让", "转租", "wording"),
        ("☑仲裁 □", "□仲裁 ☑", "wording"),
        ("4. 双方", "7. 双方", "renumbered"),
    ],
)
def test_one_altered_character_is_a_change(old, new, kind):
    (change,) = misread(old, new).changes
    assert (change.kind, change.doubtful) == (kind, False)


@pytest.mark.parametrize(
    ("old", "new"), [("186,", "18‹8,"), ("甲方不", "‹乙方不"), ("不得", "‹得")]
)
def test_no_doubt_excuses_a_figure_a_party_or_a_negation(old, new):
    (change,) = misread(old, new).changes
    assert change.doubtful


def test_a_seal_excuses_words_under_it_but_not_figures_or_what_reads_cleanly():
    seal = Mark(rect=Rect(x0=50, y0=TOP + 2 * LEADING - 5, x1=400, y1=TOP + 2 * LEADING + 15))
    assert reasons(misread("质量保证", "质保订", seals=[seal])) == {"seal"}
    assert [change.doubtful for change in misread("186,", "16,", seals=[seal]).changes] == [True]
    assert misread("质量", "数量", seals=[seal], confidence=0.999).changes


def test_a_scribble_is_set_aside_and_a_handwritten_term_is_not():
    assert reasons(compared(APPROVED, scan([*LINES, "‹彡‹乂"]))) == {"unsure"}
    assert [kind for kind, _ in changes(APPROVED, scan([*LINES, "‹另‹付‹5‹0‹0"]))] == ["added"]


def test_a_footer_that_layout_left_in_the_body_is_not_a_change():
    comparison = compared(APPROVED, scan([*LINES, ("17", 60, 800)]))
    assert list(comparison.changes) == []


def test_signatures_match_however_the_scan_orders_their_columns():
    approved = f"{APPROVED}\n甲方：宁川果业有限公司\t乙方：白沙冷链有限公司\n代表：何川\t代表：陆沙"

    def signed(left, right):
        columns = ((60, "甲方：宁川果业有限公司", left), (330, "乙方：白沙冷链有限公司", right))
        block = [
            line
            for x, party, name in columns
            for line in ((party[:8], x, 400), (party[8:], x, 414), (f"代表：{name}", x, 440))
        ]
        return scan([*LINES, *block])

    assert changes(approved, signed("何川", "陆沙")) == []
    assert changes(approved, signed("陆沙", "何川")) != []


@pytest.mark.parametrize("scan_place", [0, 1])
def test_an_unread_page_is_neither_equal_nor_removed(scan_place):
    versions = [APPROVED]
    versions.insert(scan_place, scan(LINES[:1], None, [LINES[3].replace("双方", "甲方")]))
    comparison = compared(*versions)
    (page,) = comparison.not_compared
    assert (page.document, page.page) == (scan_place, 2)
    assert [words.quote for words in page.counterpart] == ["\n".join(LINES[1:3])]
    assert ["选择" in change.after.quote for change in comparison.changes] == [True]


def test_a_page_left_out_of_the_scan_is_removed():
    assert {kind for kind, _ in changes(APPROVED, scan(LINES[:1], LINES[3:]))} == {"removed"}


def test_a_real_scan_shows_its_altered_digit_and_where_it_stands():
    lines = [line.replace("186,400", "186,900") for line in scans.CHINESE]
    page = scans.read(scans.worn(scans.Sheet(lines).pixels(), skew=1.5))
    waiting = page_of([], width=page.width, height=page.height, ocr_need={})
    signed = lay_out(Content(format=FORMAT_IMAGE, pages=[waiting]), [page])
    (change,) = compared("\n".join(scans.CHINESE), signed).changes
    assert redline(change).startswith("年租金为人民币186,[-4-][+9+]00.50元")
    (box,) = change.edits[0].after.boxes
    assert (box.x1 - box.x0) * scans.WIDTH < 1.5 * scans.SIZE
    assert box.y0 < (scans.TOP + 3 * scans.LEADING - scans.SIZE / 3) / scans.HEIGHT < box.y1


def test_a_clipped_first_letter_is_excused_unless_it_turns_the_sense():
    approved = "Provisions survive.\nNone may be waived."
    assert changes(approved, scan(["rovisions survive.", "None may be waived."])) == []
    assert changes(approved, scan(["Provisions survive.", "one may be waived."])) != []


@pytest.mark.parametrize(
    ("approved", "signed"),
    [("在-18℃", "在18℃"), ("在18℃", "在－18℃"), ("在−18℃", "在18℃")],
)
def test_a_minus_after_a_chinese_word_is_no_punctuation(approved, signed):
    sentence = "库温应保持{}以下。"
    found = changes(sentence.format(approved), scan([sentence.format(signed)]))
    assert [kind for kind, _ in found] == ["number"]
