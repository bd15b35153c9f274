"""Detects damage that MuPDF silently reads past, so that no loss passes unseen."""

import mmap
import re
from pathlib import Path
from typing import Any

import pymupdf
from pymupdf import mupdf

from pincite.runtime.settings import Limits
from pincite_parser import refusals

# MuPDF warns of many harmless slips too. These are the ones after which content is missing.
_LOSS = re.compile(
    "zlib error|premature end|read error|content stream is not|too many (syntax )?errors"
    "|cannot find (XObject|page)|cannot load page|non-page object|object is not a stream"
    "|jpeg error|cannot decode|Ignoring error during interpretation"
)
_OBJECT = re.compile(rb"\d\s+obj\b")
FAULTS = (mupdf.FzErrorBase, RuntimeError, ValueError, IndexError)
"""PyMuPDF turns some of MuPDF's errors into these built-in ones."""


def is_cut_short(path: Path) -> bool:
    """Detects truncation, which MuPDF would mend by losing the last pages or latest changes."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        end = data.rfind(b"%%EOF")
        end = max(end, data.rfind(b"startxref", max(end, 0)))
        return end < 0 or _OBJECT.search(data, end) is not None


def mend_page_tree(document: pymupdf.Document, limits: Limits) -> set[int]:
    """Counts the pages, where MuPDF would believe the file's count. Returns those that are lost.

    A lost page gets a blank stand-in, since one gap makes MuPDF give up on all pages.
    """
    pdf = mupdf.pdf_specifics(document.this)
    root = mupdf.pdf_dict_getp(mupdf.pdf_trailer(pdf), "Root/Pages")
    leaves = _leaves(root, limits)
    lost = {number for number, leaf in enumerate(leaves, 1) if not mupdf.pdf_is_dict(leaf)}
    if leaves and (lost or len(leaves) != mupdf.pdf_to_int(mupdf.pdf_dict_gets(root, "Count"))):
        kids = mupdf.pdf_new_array(pdf, len(leaves))
        for number, leaf in enumerate(leaves, 1):
            mupdf.pdf_array_push(kids, _stand_in(pdf) if number in lost else leaf)
        mupdf.pdf_dict_puts(root, "Kids", kids)
        mupdf.pdf_dict_puts(root, "Count", mupdf.pdf_new_int(len(leaves)))
    return lost


def _leaves(root: Any, limits: Limits) -> list[Any]:
    leaves, seen = [], set()
    waiting = [root] if mupdf.pdf_is_dict(root) else []
    while waiting:
        node = waiting.pop()
        kids = mupdf.pdf_dict_gets(node, "Kids")
        if not mupdf.pdf_is_array(kids):
            leaves.append(node)
            refusals.check_pages(len(leaves), limits)
        elif (number := mupdf.pdf_to_num(node)) not in seen or not number:
            seen.add(number)
            listed = range(mupdf.pdf_array_len(kids))
            refusals.check_pages(len(listed), limits)
            waiting += [mupdf.pdf_array_get(kids, index) for index in reversed(listed)]
    return leaves


def _stand_in(pdf: Any) -> Any:
    page = mupdf.pdf_add_new_dict(pdf, 1)
    mupdf.pdf_dict_puts(page, "Type", mupdf.pdf_new_name("Page"))
    return page


def lost_content(page: pymupdf.Page) -> bool:
    """Whether the page just read lost content. Clear MuPDF's warnings before reading it."""
    if _LOSS.search(pymupdf.TOOLS.mupdf_warnings()):
        return True
    return not all(map(page.parent.xref_is_stream, page.get_contents())) or _lost_font(page)


def _lost_font(page: pymupdf.Page) -> bool:
    """Detects a missing font, whose character codes MuPDF would read as Latin letters."""
    resources = mupdf.pdf_page_resources(mupdf.pdf_page_from_fz_page(page.this))
    fonts = mupdf.pdf_dict_gets(resources, "Font")
    lost = [
        mupdf.pdf_to_name(mupdf.pdf_dict_get_key(fonts, index))
        for index in range(mupdf.pdf_dict_len(fonts))
        if not mupdf.pdf_is_dict(mupdf.pdf_dict_get_val(fonts, index))
    ]
    return any(f"/{name} ".encode(errors="replace") in page.read_contents() for name in lost)
