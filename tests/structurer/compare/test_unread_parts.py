from dataclasses import replace

from pincite.v1.document_pb2 import UnreadPart
from tests.support.bodies import body_of
from tests.support.comparisons import compared

TEXT = "买卖合同\n第一条 甲方应在90日内提货。"


def test_unread_part_is_listed_as_not_compared():
    part = UnreadPart(name="补充协议.pdf", reason="It is locked.")
    (entry,) = compared(TEXT, replace(body_of(TEXT), unread_parts=[part])).not_compared
    assert (entry.document, entry.page, entry.reason) == (1, 0, "补充协议.pdf: 该文件已加密。")
