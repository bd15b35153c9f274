"""Totals over the pages of a file."""

from dataclasses import dataclass, field

from pincite.v1.content_pb2 import Content, Page
from pincite_parser import refusals


@dataclass
class Tally:
    ocr_pages: list[int] = field(default_factory=list)
    readable: int = 0
    """Pages that have text, or may have once OCR has read them. A flow counts as one."""
    lost: int = 0
    """Pages that are damaged."""
    signed: bool = False
    has_members: bool = False

    def count_head(self, head: Content) -> None:
        self.readable += bool(head.flow)
        self.signed |= bool(head.signatures)

    def count(self, page: Page) -> None:
        if page.HasField("ocr_need"):
            self.ocr_pages.append(page.number)
        self.readable += bool(page.lines or page.HasField("ocr_need"))
        self.lost += bool(page.unread_reason)

    def add(self, other: "Tally") -> None:
        self.ocr_pages += other.ocr_pages
        self.readable += other.readable
        self.lost += other.lost
        self.signed |= other.signed
        self.has_members |= other.has_members

    def require_content(self, page_count: int) -> None:
        """Refuses a file that has pages, and nothing on them."""
        if page_count and not self.readable and not self.has_members:
            raise refusals.damaged("No page can be read") if self.lost else refusals.blank()
