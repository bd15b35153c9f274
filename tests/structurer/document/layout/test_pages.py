"""Pages that OCR read, in whole or in part, and pages that nobody could."""

import pytest

from pincite.v1 import document_pb2 as pb
from pincite.v1.content_pb2 import Content, FlowBlock, Line, Mark, OcrNeed, Rect, View
from pincite_structurer.document.layout import lay_out
from tests.support.bodies import content_of, line_at, page_of
from tests.support.pages import blocks_of, noise_of

SEEN = ["仓库租赁合同", "每月租金为人民币8,600.00元。", "承租人应当在每月五日以前付清当月的租金。"]
# The reading frame is upright, and a viewer shows it on its side.
TURNED = View(width=842, height=595, matrix=[0, 1, 0, -1, 0, 595, 0, 0, 1])


def lines_of(texts, **style):
    return [line_at(text, 70, 200 + 30 * row, **style) for row, text in enumerate(texts)]


def waiting(lines=(), **need):
    return page_of(lines, source=pb.PAGE_SOURCE_UNREAD, ocr_need=OcrNeed(**need))


def read(lines, **more):
    return page_of(lines, source=pb.PAGE_SOURCE_OCR, **more)


def body_of_scan(parsed, picture):
    return lay_out(Content(pages=[parsed]), [picture])


def contradictions(layer, picture=None):
    picture = picture or lines_of(SEEN, confidence=0.99)
    body = body_of_scan(waiting(suspect_lines=lines_of(layer)), read(picture))
    assert blocks_of(body) == SEEN
    return noise_of(body, pb.NOISE_KIND_CONTRADICTED)


def test_ocr_page_takes_the_place_of_the_parsers_and_keeps_its_noise():
    hidden = line_at("租金全免", 70, 500, noise=pb.NOISE_KIND_HIDDEN)
    body = body_of_scan(waiting([hidden]), read(lines_of(SEEN, confidence=0.9)))
    assert blocks_of(body) == SEEN
    assert noise_of(body, pb.NOISE_KIND_HIDDEN) == ["租金全免"]
    assert (body.pages[0].source, body.pages[0].confidence) == (
        pb.PAGE_SOURCE_OCR,
        pytest.approx(0.9),
    )


def test_region_is_read_in_its_place_and_trusted_text_once():
    first, second, third = lines_of(SEEN)
    parsed = waiting([first, third], regions=[Rect(x0=60, y0=190, x1=400, y1=250)])
    again = lines_of(["仓库租凭合同", SEEN[1]], confidence=0.9)
    body = body_of_scan(parsed, read(again))
    assert blocks_of(body) == SEEN
    assert body.confidence(0, 6) == 1
    assert body.confidence(0, 12) == pytest.approx(0.9)
    assert body.evidence(7, 9).boxes[0].y0 == pytest.approx(second.rect.y0 / 842)


def test_region_of_a_turned_page_is_brought_into_its_reading_frame():
    first, _, third = lines_of(SEEN)
    parsed = waiting([first, third], regions=[Rect(x0=60, y0=220, x1=400, y1=250)])
    parsed.view.CopyFrom(TURNED)
    sideways = Line(text=SEEN[1], rect=Rect(x0=230, y0=385, x1=240, y1=525), size=10, angle=90)
    assert blocks_of(body_of_scan(parsed, read([sideways], width=842, height=595))) == SEEN


def test_boxes_are_where_a_viewer_shows_them():
    seal = Mark(text="合同专用章", rect=Rect(x0=95, y0=421, x1=195, y1=521))
    body = body_of_scan(waiting(), read(lines_of(SEEN), view=TURNED, seals=[seal]))
    [box] = body.evidence(0, 2).boxes
    assert (box.x0, box.y0, box.x1, box.y1) == pytest.approx(
        (200 / 842, 505 / 595, 210 / 842, 525 / 595)
    )
    assert (body.pages[0].width, body.pages[0].height) == (842, 595)
    assert (body.seals[0].text, body.seals[0].box.x0) == ("合同专用章", 0.5)


@pytest.mark.parametrize(
    ("matrix", "turn"),
    [
        ([0.99, -0.05, 9, 0.05, 0.99, -9, 0, 0, 1], 0),
        (TURNED.matrix, 90),
        ([-1, 0, 595, 0, -1, 842, 0, 0, 1], 180),
        ([0, -1, 842, 1, 0, 0, 0, 0, 1], 270),
    ],
)
def test_page_says_which_turn_stands_it_upright(matrix, turn):
    view = View(width=842, height=842, matrix=matrix)
    assert body_of_scan(waiting(), read(lines_of(SEEN), view=view)).pages[0].turn == turn


@pytest.mark.parametrize(("unread", "reason"), [({1: "OCR is off."}, "OCR is off."), ({}, "Retry")])
def test_page_that_ocr_did_not_read_is_named_and_its_suspect_text_unused(unread, reason):
    parsed = waiting(lines_of(SEEN[:1]), suspect_lines=lines_of(SEEN[1:]))
    body = lay_out(Content(pages=[parsed]), unread=unread)
    assert body.pages[0].source == pb.PAGE_SOURCE_UNREAD
    assert reason in body.pages[0].unread_reason
    assert blocks_of(body) == SEEN[:1]


def test_damaged_page_stays_unread_after_ocr():
    parsed = waiting()
    parsed.unread_reason = "Part of the page is damaged."
    body = body_of_scan(parsed, read(lines_of(SEEN)))
    assert (body.pages[0].source, blocks_of(body)) == (pb.PAGE_SOURCE_UNREAD, SEEN)


@pytest.mark.parametrize(
    "false",
    ["每月租金为人民币3,600.00元。", "出租人放弃在任何情况下解除合同的权利。"],
    ids=["number", "words"],
)
def test_layer_that_says_something_else_is_contradicted(false):
    assert contradictions([SEEN[0], false, SEEN[2]]) == [false]


@pytest.mark.parametrize(
    "layer",
    [
        SEEN,
        [
            "仓库 租赁 合同",
            "每月租金为人民币８，６００．００元",
            "承租入应当在每月五曰以前付清当月的租金",
        ],
        [
            "啞瑋嬁圀潳瀡",
            "殏朁稧釓乀仂氜巿8,600.00兊。",
            "抂稧仂庡彛坰殏朁亜旭仭剕仠渍彛朁皌稧釓。",
        ],
        ["\ue001\ue002\ue003\ue004" * 5],
        ["!\"#$%&'()*+,-./0123", "8,700"],
    ],
    ids=["faithful", "slips", "wrong map", "no map", "glyph numbers"],
)
def test_faithful_or_merely_garbled_layer_is_no_alarm(layer):
    assert contradictions(layer) == []


def test_digit_that_ocr_doubts_contradicts_nothing_and_is_marked_for_review():
    picture = lines_of(SEEN, confidence=0.8)
    picture[1].doubtful.extend([0, 8])
    assert contradictions(["每月租金为人民币3,600.00元。"], picture) == []
    body = body_of_scan(waiting(), read(picture))
    [number] = body.to_document().doubtful
    assert number.quote == "8,600.00"
    assert not body.is_doubtful(number.start + 1, number.end)


def with_annex():
    content = content_of("附件如下。\n以上附件经双方确认。")
    content.flow.insert(1, FlowBlock(kind=pb.BLOCK_KIND_FIGURE, page=1))
    content.pages.append(waiting())
    return content


def test_picture_in_a_flow_is_read_where_it_stands_and_cites_no_page():
    body = lay_out(with_annex(), [read(lines_of(SEEN, confidence=0.9, doubtful=[2]))])
    assert blocks_of(body) == ["附件如下。", *SEEN, "以上附件经双方确认。"]
    start = body.text.index(SEEN[1])
    assert body.is_doubtful(start, start + 5)
    assert (list(body.evidence(start, start + 5).boxes), body.to_document().pages) == ([], [])


def test_picture_in_a_flow_that_ocr_did_not_read_is_named():
    [page] = lay_out(with_annex(), unread={1: "OCR is off."}).pages
    assert (page.source, page.unread_reason) == (pb.PAGE_SOURCE_UNREAD, "OCR is off.")


@pytest.mark.parametrize("words", ["南方造纸有限公司", ""])
def test_page_that_lacks_only_a_seals_words_is_whole_with_or_without_ocr(words):
    place = Rect(x0=100, y0=180, x1=220, y1=300)
    need = OcrNeed(regions=[place], seals_only=True)
    parsed = page_of(lines_of(SEEN), seals=[Mark(rect=place)], ocr_need=need)
    found = [read([line_at("公司", 120, 290)], seals=[Mark(rect=place, text=words)])]
    body = lay_out(Content(pages=[parsed]), *([found] if words else [[], {1: "OCR is off."}]))
    assert (blocks_of(body), [seal.text for seal in body.seals]) == (SEEN, [words])
    assert body.pages[0].source == pb.PAGE_SOURCE_TEXT_LAYER
