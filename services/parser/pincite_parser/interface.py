"""The interface that the reader of each format implements."""

from typing import Protocol

from pincite.v1.content_pb2 import Content, Page
from pincite.v1.parser_pb2 import PageImage


class OpenFile(Protocol):
    page_count: int
    """For a flow format, the number of its large pictures."""

    def head(self) -> Content:
        """All of the content but its pages."""

    def page(self, number: int) -> Page: ...

    def render(self, number: int) -> tuple[PageImage, bytes]: ...

    def close(self) -> None: ...
