"""Cuts an edit down to the words and the whole paragraphs that it changes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from pincite.v1.analysis_pb2 import Edit
from pincite.v1.document_pb2 import Document

# A number, a word and a blank each change as a whole.
_WORD = re.compile(
    r"\d+(?:[.,]\d+)*|[^\W\d_\u2e80-\U0003ffff]+"
    r"|[零〇一二两三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟]+|_+|.",
    re.DOTALL,
)
_MIN_KEPT_BYTES = 15
"""Five Chinese characters or three words. Less between two changes is harder to read than none."""
_MAX_COMPARED = 1_000_000
"""Pairs of words. The comparison is quadratic, and what is longer is replaced as a whole."""


@dataclass(frozen=True)
class NewWords:
    """Replaces a stretch of one line."""

    start: int
    end: int
    text: str


@dataclass(frozen=True)
class LostLine:
    start: int
    end: int


@dataclass(frozen=True)
class NewLines:
    at: int
    """The end of the line that they follow, or the start of the one that they precede."""
    lines: Sequence[str]
    follow: bool


Difference = NewWords | LostLine | NewLines


def differences(edit: Edit, document: Document, text: str) -> Iterator[Difference]:
    """The smallest changes that make an edit. `text` is the document's."""
    start, end = _line_bounds(edit, document, text)
    before, after = text[start : edit.start], text[edit.end : end]
    is_emptied = not (before + edit.text + after).strip()
    if "\n" in edit.text or "\n" in text[edit.start : edit.end] or is_emptied:
        lines = [found.span() for found in re.compile(r"[^\n]+").finditer(text, start, end)]
        new = [line for line in (before + edit.text + after).split("\n") if line.strip()]
        yield from _by_lines(text, lines, new, edit.start)
        return
    words = (found.span() for found in _WORD.finditer(text, start, end))
    cut = [span for span in words if any(span[0] < at < span[1] for at in (edit.start, edit.end))]
    start, end = min([edit.start, *(a for a, _ in cut)]), max([edit.end, *(b for _, b in cut)])
    yield from _by_words(
        text, start, end, text[start : edit.start] + edit.text + text[edit.end : end]
    )


def _line_bounds(edit: Edit, document: Document, text: str) -> tuple[int, int]:
    """The lines that an edit touches, as far as they lie in its cell."""
    start, end = text.rfind("\n", 0, edit.start) + 1, text.find("\n", edit.end)
    end = len(text) if end < 0 else end
    for table in document.tables:
        for cell in table.cells if table.start <= edit.start <= table.end else ():
            if cell.start <= edit.start and edit.end <= cell.end:
                return max(start, cell.start), min(end, cell.end)
    return start, end


def _by_lines(
    text: str, old: Sequence[tuple[int, int]], new: Sequence[str], at: int
) -> Iterator[Difference]:
    keys = [text[start:end].strip() for start, end in old]
    matcher = SequenceMatcher(None, keys, [line.strip() for line in new], autojunk=False)
    for kind, first, stop, new_first, new_stop in matcher.get_opcodes():
        if kind == "equal":
            continue
        spans, lines = old[first:stop], new[new_first:new_stop]
        count = min(len(spans), len(lines))
        skipped = _likeliest_shift(keys[first:stop], lines)
        lost, added = (skipped, 0) if len(spans) > len(lines) else (0, skipped)
        for place, more in ((first, lines[:added]), (stop, lines[added + count :])):
            if more and place:
                yield NewLines(old[place - 1][1], more, follow=True)
            elif more:
                yield NewLines(old[0][0] if old else at, more, follow=False)
        for span, line in zip(spans[lost:], lines[added:], strict=False):
            yield from _by_words(text, *span, line)
        yield from (LostLine(*span) for span in (*spans[:lost], *spans[lost + count :]))


def _likeliest_shift(one: Sequence[str], other: Sequence[str]) -> int:
    """Where in the longer list of lines the shorter one stands."""
    short, long = sorted((one, other), key=len)

    def likeness(shift: int) -> float:
        pairs = zip(short, long[shift:], strict=False)
        return sum(SequenceMatcher(None, *pair).quick_ratio() for pair in pairs)

    return max(range(len(long) - len(short) + 1), key=likeness)


def _by_words(text: str, start: int, end: int, replacement: str) -> Iterator[NewWords]:
    old, new = _WORD.findall(text, start, end), _WORD.findall(replacement)
    head = _shared_length(old, new)
    tail = _shared_length(old[head:][::-1], new[head:][::-1])
    start += len("".join(old[:head]))
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    is_short = len(old) * len(new) <= _MAX_COMPARED
    blocks = (
        SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks() if is_short else []
    )
    kept = [b for b in blocks if len("".join(old[b.a : b.a + b.size]).encode()) >= _MIN_KEPT_BYTES]
    done, new_done = 0, 0
    for at, new_at, size in (*kept, (len(old), len(new), 0)):
        struck, put = "".join(old[done:at]), "".join(new[new_done:new_at])
        if struck or put:
            yield NewWords(start, start + len(struck), put)
        start += len("".join(old[done : at + size]))
        done, new_done = at + size, new_at + size


def _shared_length(one: Sequence[str], other: Sequence[str]) -> int:
    """How many words two lists open with alike."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((count for count, (a, b) in pairs if a != b), min(len(one), len(other)))
