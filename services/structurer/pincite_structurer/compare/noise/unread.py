"""Finds where in a version's text its unread pages would stand."""

from bisect import bisect_left
from dataclasses import dataclass

from pincite.text.spans import Span
from pincite.v1 import document_pb2 as pb
from pincite_structurer.compare.version import Version

# Characters. The words around a gap may be matched a little before or after their true place.
_SLACK = 16


@dataclass(frozen=True, slots=True)
class UnreadGap(Span):
    page: pb.PageInfo


class UnreadGaps:
    def __init__(self, version: Version) -> None:
        body, unread = version.body, version.unread_pages
        self._gaps: list[UnreadGap] = []
        if unread and not body.frames:  # the body does not say which picture is which
            figures = (block for block in body.blocks if block.kind == pb.BLOCK_KIND_FIGURE)
            self._gaps = [UnreadGap(block.start, block.end, unread[0]) for block in figures]
        elif unread:
            self._gaps = _between_pages(version, unread)

    def page_at(self, offset: int) -> pb.PageInfo | None:
        """The first unread page whose text may belong at an offset."""
        index = bisect_left(self._gaps, offset - _SLACK, key=lambda gap: gap.end)
        is_near = index < len(self._gaps) and self._gaps[index].start - _SLACK <= offset
        return self._gaps[index].page if is_near else None


def _between_pages(version: Version, unread: list[pb.PageInfo]) -> list[UnreadGap]:
    """Each unread page's gap, from the end of the pages before to the start of those after."""
    body = version.body
    read = [page.number for page in body.pages if body.fragments(page.number)]
    gaps = []
    for page in unread:
        earlier, later = bisect_left(read, page.number), bisect_left(read, page.number + 1)
        start = body.fragments(read[earlier - 1])[-1].end if earlier else 0
        end = body.fragments(read[later])[0].start if later < len(read) else len(body.text)
        gaps.append(UnreadGap(min(start, end), max(start, end), page))
    return sorted(gaps, key=lambda gap: gap.end)
