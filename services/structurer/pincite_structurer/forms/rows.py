"""Arranges a document in printed rows, whatever order its text was put in.

A form's meaning lies in what stands beside and below what. A flowing format has no geometry, so
its lines and cells are given one.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from pincite.v1 import document_pb2 as pb
from pincite_structurer.document.body import Body, Fragment
from pincite_structurer.forms.flowing_rows import flowing_rows
from pincite_structurer.forms.strips import GAP, Letter, TextStrip, tight

_SAME_ROW = 0.5  # of the smaller height, between the middles of two fragments
_MIN_SPACE, _MIN_GAP = 0.2, 0.8  # of the height
_MAX_UPRIGHT_PITCH = 3.5  # heights, from one letter of an upright label to the next
_MAX_OPEN_STACKS = 12  # upright labels and stray letters that may stand level with one another
_RUNNING = (pb.NOISE_KIND_HEADER, pb.NOISE_KIND_FOOTER)
_WRAPPED_FIGURE = re.compile(r"[-¥￥$€£]{0,2}[0-9,.]+\n[0-9,.]+")
_GAP_BEFORE_CREDIT_MARK = re.compile(r"(?<=[0-9])\t(?=[CD][Rr]\.?(?:\t|$))")

UprightLabel = tuple[str, list[TextStrip]]
"""A label that is printed downwards, and the letters of it that were read."""


def printed_rows(
    body: Body, upright_words: Collection[str]
) -> tuple[list[TextStrip], list[UprightLabel]]:
    """Returns the horizontal rows, and the labels that are printed downwards.

    Offsets past the body's end are those of its noise, as `noise_offsets` lays it out.
    """
    if not body.frames:
        return list(map(_with_credit_marks, flowing_rows(body))), []
    strips = list(_with_whole_figures(body.placed))
    for item, base in zip(body.noise, noise_offsets(body), strict=True):
        strips += (_strip(fragment, base) for fragment in item.fragments if item.kind in _RUNNING)
    strips = [strip for strip in strips if strip.text.strip()]
    uprights = list(_uprights(strips, upright_words))
    taken = {id(strip) for _, stack in uprights for strip in stack}
    level = (strip for strip in strips if id(strip) not in taken)
    return [_with_credit_marks(_row(row)) for row in _by_row(level)], uprights


def is_scanned(body: Body) -> bool:
    return any(page.source != pb.PAGE_SOURCE_TEXT_LAYER for page in body.pages)


def noise_offsets(body: Body) -> list[int]:
    """Where each item of noise would start if they all followed the body."""
    offsets, position = [], len(body.text) + 1
    for item in body.noise:
        offsets.append(position)
        position += len(item.text) + 1
    return offsets


def _with_credit_marks(row: TextStrip) -> TextStrip:
    """Joins a CR or DR that has a column of its own to the amount before it."""
    for gap in _GAP_BEFORE_CREDIT_MARK.finditer(row.text):
        letters, edge = list(row.letters), row.letters[gap.start()].x0
        for index in range(gap.start(), gap.end() + len("CR")):
            letters[index] = letters[index]._replace(x0=edge, x1=edge)
        letters[gap.start()] = letters[gap.start()]._replace(text=" ")
        row = TextStrip(letters, row.page, row.y, row.height)
    return row


def _with_whole_figures(fragments: Sequence[Fragment]) -> Iterator[TextStrip]:
    """The fragments as strips. A figure that wraps in a narrow cell stands on its first line."""
    tails = {
        tail: head
        for head, tail in pairwise(fragments)
        if head.end == tail.start
        and head.line != tail.line
        and _WRAPPED_FIGURE.fullmatch(f"{head.text}\n{tail.text}")
    }
    ends = {head: tail for tail, head in tails.items()}
    for fragment in (each for each in fragments if each not in tails):
        strip = _strip(fragment, 0)
        while fragment in ends:
            fragment = ends[fragment]
            rest = (x._replace(x0=strip.x1, x1=strip.x1) for x in _strip(fragment, 0).letters)
            strip = TextStrip([*strip.letters, *rest], strip.page, strip.y, strip.height)
        yield strip


def _strip(fragment: Fragment, base: int) -> TextStrip:
    count, edges = len(fragment.text), fragment.edges
    if len(edges) != 2 * count:
        edges = [fragment.x0, fragment.x1] * count
    letters = [
        Letter(text, base + fragment.start + index, edges[2 * index], edges[2 * index + 1])
        for index, text in enumerate(fragment.text)
    ]
    return TextStrip(
        letters, fragment.page, (fragment.y0 + fragment.y1) / 2, fragment.y1 - fragment.y0
    )


def _uprights(strips: list[TextStrip], words: Collection[str]) -> Iterator[UprightLabel]:
    alphabet = set("".join(words))
    stacks: list[list[TextStrip]] = []
    candidates = (strip for strip in strips if _is_upright(strip, alphabet))
    for _, on_page in groupby(sorted(candidates, key=_place), key=lambda strip: strip.page):
        first = len(stacks)
        for strip in on_page:
            recent = stacks[max(first, len(stacks) - _MAX_OPEN_STACKS) :]
            above = (stack for stack in recent if _continues(stack, strip, words))
            if stack := next(above, None):
                stack.append(strip)
            else:
                stacks.append([strip])
    for stack in stacks:
        text = tight("".join(strip.text for strip in stack))
        word = next((word for word in words if _spells_part(text, word)), None)
        if word and len(text) > 1:
            yield word, stack


def _is_upright(strip: TextStrip, alphabet: set[str]) -> bool:
    is_narrow = len(strip.text.strip()) == 1 or strip.height > strip.x1 - strip.x0
    return is_narrow and set(tight(strip.text)) <= alphabet


def _continues(stack: list[TextStrip], strip: TextStrip, words: Collection[str]) -> bool:
    last = stack[-1]
    is_under = strip.overlap(last.x0, last.x1) > 0
    is_near = 0 < strip.y - last.y <= _MAX_UPRIGHT_PITCH * max(last.height, strip.height)
    text = tight("".join(part.text for part in (*stack, strip))) if is_under and is_near else ""
    return bool(text) and any(_spells_part(text, word) for word in words)


def _spells_part(text: str, word: str) -> bool:
    """Whether text is a subsequence of a word, since OCR drops letters of an upright label."""
    letters = iter(word)
    return all(letter in letters for letter in text)


def _place(strip: TextStrip) -> tuple[int, float]:
    return strip.page, strip.y


def _by_row(strips: Iterable[TextStrip]) -> list[list[TextStrip]]:
    rows: list[list[TextStrip]] = []
    for strip in sorted(strips, key=_place):
        middle = rows[-1][len(rows[-1]) // 2] if rows else None
        if (
            middle
            and middle.page == strip.page
            and strip.y - middle.y <= _SAME_ROW * min(middle.height, strip.height)
        ):
            rows[-1].append(strip)
        else:
            rows.append([strip])
    return rows


def _row(strips: list[TextStrip]) -> TextStrip:
    middle = strips[len(strips) // 2]
    height = sorted(strip.height for strip in strips)[len(strips) // 2]
    letters: list[Letter] = []
    for strip in sorted(strips, key=lambda strip: strip.x0):
        gap = (strip.x0 - letters[-1].x1) / (height or 1) if letters else 0
        if gap > _MIN_SPACE:
            letters.append(Letter(GAP if gap > _MIN_GAP else " ", None, letters[-1].x1, strip.x0))
        letters += strip.letters
    return TextStrip(letters, middle.page, middle.y, height)
