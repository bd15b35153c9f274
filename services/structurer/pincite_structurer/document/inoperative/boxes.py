"""Finds options that are picked by a tick, side by side in a line or one under another."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from pincite.text.sentences import trimmed
from pincite.text.spans import Span
from pincite_structurer.document.inoperative.lists import last_item_end, number_at
from pincite_structurer.document.inoperative.model import Menu, Option
from pincite_structurer.document.inoperative.source import Source

_LONGEST_NUMBER = 8  # characters of a list's number before a box that opens its line
_MOST_LINES_BETWEEN = 6  # lines of one option, such as a small table of prices
_LONGEST_OPTION = 2000  # characters
_LONGEST_LABEL = 24  # characters; a longer option in a line is a phrase, and ends with a stop
_LABEL_END = re.compile(r"[，,。;:()】\]\t/]| (?![a-z0-9_$])|(?<![a-z0-9_]) |$")
_LABEL_START = re.compile(r"[^，,。;:(【\[\t/ ]*(?: [a-z]+)* ?$")
_GROUP_END = re.compile(r"[。:】)]|\t[^\t]+\t")
_SENTENCE_STOP = re.compile(r"[。;\t]|\.(?= |$)|$")


def ticked_menus(source: Source) -> Iterator[Menu]:
    boxes = (Span(*box.span()) for box in source.find_all("box"))
    column: list[Span] = []
    for line, group in groupby(boxes, key=lambda box: source.line_at(box.start)):
        row = list(group)
        opens_line = _opens(source, line, row[0])
        is_heading = opens_line and (not row[1:] or ":" in source.folded[row[0].end : row[1].start])
        if is_heading:
            if column and not _is_next(source, column[-1], line):
                yield from _column(source, column)
                column = []
            column.append(row.pop(0))
        for run in _runs(source, row):
            yield from _row(source, line, run)
    yield from _column(source, column)


def _opens(source: Source, line: Span, box: Span) -> bool:
    before = source.folded[line.start : box.start].strip(" \t-•")
    is_number = len(before) <= _LONGEST_NUMBER and not re.search(
        r"[^\W\d一二三四五六七八九十]{2}", before
    )
    return not before or (is_number and number_at(source, line.start) is not None)


def _is_next(source: Source, box: Span, line: Span) -> bool:
    """Whether a line holds the next option of the list that a box is in."""
    between = list(
        source.lines(source.line_at(box.start).end + 1, min(line.start, box.end + _LONGEST_OPTION))
    )
    if not between:
        return True
    is_lead_in = between[-1].of(source.folded).rstrip().endswith(":")
    is_headed = source.line_at(box.start).of(source.folded).rstrip().endswith(":")
    is_numbered = any(number_at(source, each.start) for each in between)
    return is_headed and len(between) <= _MOST_LINES_BETWEEN and not (is_lead_in or is_numbered)


def _column(source: Source, boxes: Sequence[Span]) -> Iterator[Menu]:
    if not boxes:
        return
    starts = [source.line_at(box.start).start for box in boxes]
    spans = [trimmed(source.text, *pair) for pair in pairwise(starts)]
    line = source.line_at(starts[-1])
    is_headed = line.of(source.folded).rstrip().endswith(":")
    end = last_item_end(source, line.start, spans, len(source.text)) if is_headed else line.end
    yield from _menu(
        source, boxes, [*spans, Span(line.start, end)], source.line_at(max(starts[0] - 1, 0))
    )


def _runs(source: Source, row: Sequence[Span]) -> Iterator[list[Span]]:
    """Divides a line's boxes where a stop, a label or a bracket parts one choice from the next."""
    run = list(row[:1])
    for before, box in pairwise(row):
        gap = source.folded[before.end : box.start].rstrip(" 。")
        if _GROUP_END.search(re.sub(r"\([^()]*\)|: ?_+", "", gap)):
            yield run
            run = []
        run.append(box)
    yield run


def _row(source: Source, line: Span, boxes: Sequence[Span]) -> Iterator[Menu]:
    if len(boxes) < 2:
        return
    text, last = source.folded, boxes[-1]
    after = text[last.end : line.end].lstrip(" ")
    if not after[:1].isalnum() and not after.startswith(("_", "{", "$")):  # 月付□ 季付☑
        label = _LABEL_START.search(
            text, max(line.start, boxes[0].start - _LONGEST_LABEL), boxes[0].start
        )
        rest = [trimmed(text, a.end, b.end) for a, b in pairwise(boxes)]
        longest = max(span.end - span.start for span in rest)
        start = max(label.start() if label else boxes[0].start, boxes[0].end - longest)
        spans = [Span(start, boxes[0].end), *rest]
    else:
        spans = [trimmed(text, a.start, b.start) for a, b in pairwise(boxes)]
        spans.append(
            Span(last.start, _last_end(text, Span(line.end - len(after), line.end), spans, boxes))
        )
    yield from _menu(source, boxes, spans, Span(line.start, spans[0].start))


def _last_end(text: str, rest: Span, others: Sequence[Span], boxes: Sequence[Span]) -> int:
    """Where the last option runs into the sentence (□现金方式支付), the others give its length."""
    longest = max(other.end - box.end for other, box in zip(others, boxes, strict=False))
    are_phrases = longest > _LONGEST_LABEL or text[others[0].end - 1] in "。;."
    stop = (_SENTENCE_STOP if are_phrases else _LABEL_END).search(text, rest.start, rest.end)
    end = stop.start() if stop else rest.end
    is_closed = text[end : end + 1] in " )】]" or text[end - 1] in "_}"
    is_short = end - rest.start <= (_LONGEST_LABEL if is_closed else 2 * longest)
    is_whole = are_phrases or is_short or text[rest.start].isascii()
    return end if is_whole else rest.start + longest


def _menu(
    source: Source, boxes: Sequence[Span], spans: Sequence[Span], above: Span
) -> Iterator[Menu]:
    ticks = [bool(source.search("tick", box.start, box.end)) for box in boxes]
    end = source.line_at(spans[-1].end).end
    is_exclusive = bool(source.search("pick_one", above.start, end))
    # Squares, discs and ticks are bullets too, and empty brackets are slots for a value.
    is_mixed = len(set(ticks)) > 1 and not source.match("bullet", boxes[0].start, end)
    is_sure = source.match("sure_box", boxes[0].start, end) or is_mixed
    if is_sure or is_exclusive:
        options = tuple(Option(s.start, s.end, t) for s, t in zip(spans, ticks, strict=True))
        prompt = above if above.start < above.end <= spans[0].start else Span(*[spans[0].start] * 2)
        yield Menu(prompt.start, spans[-1].end, prompt, options, is_exclusive)
