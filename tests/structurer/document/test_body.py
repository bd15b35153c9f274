import pytest

from pincite.v1 import document_pb2 as pb
from pincite.v1.content_pb2 import Content, FlowBlock
from pincite_structurer.document.layout import lay_out
from tests.support.bodies import body_of, body_of_pages, line_at
from tests.support.pages import wrapped

CLAUSE = (
    "承租人应当在每月五日以前付清当月的租金，逾期的按日加收万分之三的违约金，直到全部付清为止。"
)


def test_quote_has_one_tight_box_for_each_line():
    body = body_of_pages(wrapped([CLAUSE] * 2, width=200, indent=0))
    evidence = body.evidence(17, 23)
    assert evidence.quote == "租金，逾期的"
    edges = [edge * 595 for box in evidence.boxes for edge in (box.x0, box.x1)]
    assert edges == pytest.approx([240, 270, 70, 100])


def test_runs_of_one_line_share_a_box():
    body = body_of_pages([line_at("甲方：", 70, 300), line_at("河西公司", 130, 300)])
    [box] = body.evidence(0, len(body.text)).boxes
    assert (box.x0 * 595, box.x1 * 595) == pytest.approx((70, 170))
    assert [fragment.text for fragment in body.fragments(1)] == ["甲方：", "河西公司"]


def test_flowing_format_has_offsets_and_no_boxes():
    body = body_of("# 报价单\n品名\t金额\n货架\t500\n以上含税。")
    document = body.to_document()
    assert document.text == "报价单\n品名\t金额\n货架\t500\n以上含税。\n"
    assert [document.text[c.start : c.end] for c in document.tables[0].cells][-1] == "500"
    assert document.blocks[0].level == 1
    assert not body.evidence(0, 3).boxes
    assert body.confidence(0, 3) == 1


def test_figure_takes_no_room_in_the_text():
    flow = [FlowBlock(kind=pb.BLOCK_KIND_FIGURE), FlowBlock(kind=pb.BLOCK_KIND_PARAGRAPH, text="a")]
    assert lay_out(Content(flow=flow)).text == "a\n"


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (CLAUSE, "zh"),
        ("买方应付款。\nThe Buyer shall pay.", "zh"),
        ("The Buyer, 河西公司, shall pay the price within thirty days of delivery.", "en"),
    ],
)
def test_language(text, language):
    assert body_of(text).language == language
