"""Extracts a document's title."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import takewhile

from pincite.text.spans import Span
from pincite.v1.document_pb2 import BLOCK_KIND_HEADING, BLOCK_KIND_TABLE
from pincite_structurer.document.body import BodyBlock
from pincite_structurer.document.prose import Phrase, Prose

_OPENING_BLOCKS = 40  # a title stands within this many blocks of the start
_ENGLISH_REACH = 6000  # characters
_LONGEST_LINE = 60  # characters of one line of a Chinese title
_PROSE = 160  # characters of a paragraph that shows the text has begun
_MOST_LINES = 3
_SAME_SIZE = 0.08  # the share by which the lines of one title may differ in size
_LARGER = 1.15  # times the size of the text
_SURE, _LIKELY = 0.95, 0.7


def contract_title(prose: Prose) -> Phrase | None:
    title = _chinese(prose) if prose.has_chinese else None
    return title or _english(prose) or plain_title(prose)


def plain_title(prose: Prose) -> Phrase | None:
    """The largest heading at the start of a document of any type."""
    blocks = _opening(prose)
    first_page = takewhile(
        lambda block: block.page == blocks[0].page and block.end - block.start < _PROSE, blocks
    )
    smallest = min((block.size for block in blocks), default=0.0)
    headings = [
        block
        for block in first_page
        if (block.kind == BLOCK_KIND_HEADING or block.size > smallest * _LARGER)
        and prose.match("title.plain", block.start, block.end)
    ]
    if not headings:
        return None
    first = last = max(headings, key=lambda block: block.size)
    for block in blocks[blocks.index(first) + 1 :][: _MOST_LINES - 1]:
        if block not in headings or not _is_one_title(last, block):
            break
        last = block
    return prose.phrase(first.start, last.end, _LIKELY)


def _opening(prose: Prose) -> list[BodyBlock]:
    return [block for block in prose.body.blocks[:_OPENING_BLOCKS] if block.end > block.start]


def _is_one_title(upper: BodyBlock, lower: BodyBlock) -> bool:
    same_size = abs(upper.size - lower.size) <= _SAME_SIZE * lower.size
    both_set_off = all(
        block.centered or block.kind == BLOCK_KIND_HEADING for block in (upper, lower)
    )
    return upper.size > 0 and same_size and upper.page == lower.page and both_set_off


def _chinese(prose: Prose) -> Phrase | None:
    blocks = _opening(prose)
    if not blocks:
        return None
    named = [
        (bisect_right(blocks, match.start("title"), key=lambda block: block.end), match)
        for match in prose.find_all("title.chinese", 0, blocks[-1].end)
        if not prose.search("title.not_chinese", match.start("title"), match.end("title"))
    ]
    if not named:
        return None
    # A letterhead or a stamp such as 正式合同 may stand just above, in smaller type.
    rivals = (pair for pair in named if pair[0] <= named[0][0] + _MOST_LINES)
    index, match = max(rivals, key=lambda pair: blocks[pair[0]].size)
    start = _first_line(prose, blocks, index, match.start("title"))
    return prose.phrase(start, match.end("title"), _SURE)


def _first_line(prose: Prose, blocks: list[BodyBlock], index: int, start: int) -> int:
    """Where a title starts that is set over several lines."""
    for upper in reversed(blocks[max(index - _MOST_LINES + 1, 0) : index]):
        is_words = prose.match("title.upper_line", upper.start, upper.end)
        if upper.end + 1 != start or not is_words or not _is_one_title(upper, blocks[index]):
            break
        if upper.kind == BLOCK_KIND_TABLE or upper.end - upper.start > _LONGEST_LINE:
            break
        start = upper.start
    return start


def _english(prose: Prose) -> Phrase | None:
    """The heading, unless the opening sentence calls the contract something else."""
    headings = list(_english_headings(prose))
    own = prose.pattern("title.this").search(prose.text, 0, _ENGLISH_REACH)
    if own is None:
        chosen = next((h for h in headings if not _is_general(prose, h)), None)
        return prose.phrase(chosen.start, chosen.end) if chosen else None
    name = Span(*own.span("title"))
    letters = _letters(prose, name)
    earlier = [heading for heading in headings if heading.start < name.start]
    same = [heading for heading in earlier if _letters(prose, heading) == letters]
    if _is_general(prose, name):
        same = [heading for heading in earlier if not _is_general(prose, heading)] or same
    fuller = [heading for heading in earlier if letters in _letters(prose, heading)]
    chosen = (same or fuller or [name])[0]
    if prose.match("title.amendment", chosen.start, chosen.end) and fuller:
        chosen = max(fuller, key=lambda heading: heading.end - heading.start)
    return prose.phrase(chosen.start, chosen.end, _SURE if same else _LIKELY)


def _is_general(prose: Prose, span: Span) -> bool:
    return bool(prose.match("title.general", span.start, span.end))


def _english_headings(prose: Prose) -> Iterator[Span]:
    for match in prose.pattern("title.heading").finditer(prose.text, 0, _ENGLISH_REACH):
        start, end = match.span()
        noun = prose.search("title.noun", start, end)
        if junk := prose.last("title.before_english", start, noun.start() if noun else end):
            start = junk.end()
        if start < end:
            yield prose.trimmed(start, end)


def _letters(prose: Prose, span: Span) -> str:
    return re.sub(r"\W", "", span.of(prose.folded))
