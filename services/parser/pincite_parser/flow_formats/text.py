"""Joins lines that were ended at a margin, as in old text files and in text pasted from a PDF."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pincite.v1.content_pb2 import Content, FlowBlock
from pincite.v1.document_pb2 import BlockKind, Noise, NoiseKind
from pincite_parser.flow_formats.line_numbers import split_line_numbers
from pincite_parser.flow_formats.tables import paragraph

# Typewriters, terminals and filings wrap between these widths, in columns.
_MIN_MARGIN, _MAX_MARGIN = 50, 140
# A line may fall this many columns short of the margin and still have been wrapped.
_RAGGEDNESS = 10
_MIN_WRAPPED_LINES = 3
_ENDS = ("。", "；", "：", "！", "？", ".", ";", ":", "!", "?")
_OPENING = re.compile(
    r"第[\d一二三四五六七八九十百千零〇]{1,7}[条章节部]|[一二三四五六七八九十]{1,3}、|[（(]\w{1,4}[）)]"
    r"|\d{1,2}(?:\.\d{1,2}){0,3}[.、)]\s?\D|\d{1,2}(?:\.\d{1,2}){1,3}\s+[^\sa-z]|[-•*] "
    r"|ARTICLE |SECTION |[^\s，。：]{1,12}："
)


def read_text(text: str) -> Content:
    """Reads plain text as a paragraph a line, unless the lines were wrapped."""
    blocks = [paragraph(line.rstrip()) for line in text.splitlines()]
    return without_line_numbers(blocks) or Content(flow=rejoined(blocks))


def without_line_numbers(blocks: Sequence[FlowBlock]) -> Content | None:
    """The text of numbered lines. None unless they are wrapped, which a list's items are not."""
    found = split_line_numbers([block.text for block in blocks])
    if found is None or not _margin(found[1]):
        return None
    lines = [
        paragraph(text) if text != b.text else b for text, b in zip(found[1], blocks, strict=True)
    ]
    numbers = Noise(kind=NoiseKind.NOISE_KIND_LINE_NUMBER, text=" ".join(found[0]))
    return Content(flow=rejoined(lines), noise=[numbers])


def rejoined(blocks: Sequence[FlowBlock]) -> Iterator[FlowBlock]:
    """Joins wrapped lines. An empty paragraph ends the one before it, and is then dropped."""
    margin = _margin([block.text for block in blocks])
    opening, pieces = FlowBlock(), list[str]()
    for block, following in pairwise([*blocks, FlowBlock()]):
        opening = opening if pieces else block
        pieces.append(block.text.strip())
        is_alike = following.kind == BlockKind.BLOCK_KIND_PARAGRAPH and following.size == block.size
        if (
            margin
            and is_alike
            and not block.centered
            and _runs_on(block.text, following.text.strip(), margin)
        ):
            is_wide = _width(block.text[-1] + following.text.strip()[0]) > 2
            pieces.append("" if is_wide or block.text.endswith("-") else " ")
            continue
        opening.text, pieces = "".join(pieces), []
        if opening.text or opening.kind != BlockKind.BLOCK_KIND_PARAGRAPH:
            yield opening


def _width(line: str) -> int:
    """The text's width in columns, of which a Chinese character takes two."""
    return len(line.encode("gb18030", "replace"))


def _margin(lines: list[str]) -> int | None:
    widths = sorted(_width(line) for line in lines if line)
    if not widths:
        return None
    # A few lines, such as a table's, may stick out.
    margin = widths[len(widths) * 95 // 100]
    full = [line for line in lines if 0 <= margin - _width(line) <= _RAGGEDNESS]
    wrapped = sum(1 for line in full if not line.endswith((*_ENDS, "_")))
    if 2 * wrapped < len(full):
        return None
    return (
        margin if _MIN_MARGIN <= margin <= _MAX_MARGIN and wrapped >= _MIN_WRAPPED_LINES else None
    )


def _runs_on(line: str, following: str, margin: int) -> bool:
    if not line or not following or "   " in line.strip() or "\t" in line.strip():
        return False
    is_wide = not following[0].isascii()
    if (line.endswith(_ENDS) or is_wide) and _OPENING.match(following):
        return False
    next_word = 2 if is_wide else len(following.split(maxsplit=1)[0]) + 1
    return _width(line) + next_word > margin - _RAGGEDNESS and not line.endswith(_ENDS[:5])
