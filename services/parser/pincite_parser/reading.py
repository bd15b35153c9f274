"""Reads a file of any format in this process, with none of the service's protections."""

from contextlib import closing
from pathlib import Path

from pincite.runtime.settings import Limits
from pincite.v1.content_pb2 import Content
from pincite.v1.parser_pb2 import PageImage
from pincite_parser.files import open_file, render_page
from pincite_parser.tally import Tally


def read(path: Path, password: str = "", limits: Limits | None = None) -> Content:
    """The file's content, or a `PinciteError` that says why it is refused."""
    tally = Tally()
    with closing(open_file(path, password, limits or Limits())) as file:
        content = file.head()
        tally.count_head(content)
        for number in range(1, file.page_count + 1):
            page = file.page(number)
            tally.count(page)
            content.pages.append(page)
    tally.require_content(len(content.pages))
    return content


def render(
    path: Path, page: int, password: str = "", limits: Limits | None = None
) -> tuple[PageImage, bytes]:
    """A page's picture for OCR, as a binary PPM or PGM file."""
    with closing(open_file(path, password, limits or Limits())) as file:
        return render_page(file, page)
