"""Chooses the paragraph whose formatting a new one takes: the nearest that is numbered alike."""

import re
from collections.abc import Iterator, Sequence

from pincite_parser.flow_formats.word.markup import W
from pincite_parser.redline.changes import NewParagraph
from pincite_parser.redline.source import SourceParagraph, SourceText, solid

_HAN = "[零〇一二三四五六七八九十百千]+"
_LETTERS = "(?:[ivx]{1,5}|[IVX]{1,5}|[A-Za-z])"
_NUMBER = re.compile(
    rf"(?:第\s*(?:{_HAN}|\d+)\s*[条章节]|{_HAN}(?:(?:\.\d+)+|[、.．])"
    rf"|[（(]?(?:{_HAN}|\d{{1,3}}|{_LETTERS})[)）]"
    rf"|(?i:article|section|clause)\s+(?:\d+(?:\.\d+)*|[IVXL]+\b)\.?|{_LETTERS}\.(?=\s)"
    r"|\d{1,3}(?:\.\d{1,3})+\.?|\d{1,3}(?:[.．、]|(?=\s+[A-Z\u4e00-\u9fff]))|[①-⑳•])\s*"
)
COUNT = re.compile(rf"\d+(?:\.\d+)*|{_HAN}|(?<![A-Za-z]){_LETTERS}(?![A-Za-z])|[①-⑳]")
"""The part of a number that counts: the 五 of 第五条, or the 5.3 of "Section 5.3"."""
_REACH = 300
"""Paragraphs each way. A sibling is seldom further, and an annex has its own formatting."""
_MAX_HEADING_LENGTH = 60  # characters
_SET_APART = ("right", "end", "center")
"""A paragraph so aligned is a title, a date or a signature, and no model for a clause's text."""
_STOPS = ("。", "；", "：", ".", ";", ":")


def new_paragraphs(
    source: SourceText, neighbour: SourceParagraph, follows: bool, lines: Sequence[str]
) -> Iterator[NewParagraph]:
    at = neighbour.index + follows
    before, after = source.paragraphs[max(at - _REACH, 0) : at], source.paragraphs[at : at + _REACH]
    nearest = [
        each
        for each in (*reversed(before), *after)
        if each.element.tag == f"{W}p"
        and _setting(each) == _setting(neighbour)
        and source.text_of(each)
        and not _is_contents(each)
    ]
    for line in map(str.strip, lines):
        number = number_of(line)
        shaped = [each for each in nearest if _shape(_number(each, source)) == _shape(number)]
        if not number:
            shaped = [each for each in shaped if each.read.style.get("jc") not in _SET_APART]
        # Where every clause has a number, a plain paragraph before them all is a title or a party.
        if not number and shaped and not _is_among_clauses(shaped[0], before, source):
            shaped = []
        pool = shaped or nearest or [neighbour]
        alike = (each for each in pool if _is_heading(source.text_of(each)) == _is_heading(line))
        # A number places a paragraph in the nearest list, whether or not that holds headings.
        model = pool[0] if number and shaped else next(alike, pool[0])
        is_automatic = bool(number and shaped and model.read.label and line[len(number) :])
        yield NewParagraph(neighbour, follows, model, number, line[len(number) :], is_automatic)


def number_of(line: str) -> str:
    """The number that opens a line, with the space after it."""
    return found[0] if (found := _NUMBER.match(line)) else ""


def _number(paragraph: SourceParagraph, source: SourceText) -> str:
    return paragraph.read.label or number_of(source.text_of(paragraph))


def _shape(number: str) -> str:
    """What siblings' numbers share: "1.1" for 5.3, and "(a)" for (c) and (iv)."""

    def first(count: re.Match[str]) -> str:
        if count[0].isascii() and count[0].isalpha():
            return "a" if count[0].islower() else "A"
        return re.sub(r"\d+", "1", count[0]) if count[0].isascii() else "一"

    return solid(COUNT.sub(first, number)).replace("（", "(").replace("）", ")").rstrip(".．、")


def _is_among_clauses(
    plain: SourceParagraph, before: Sequence[SourceParagraph], source: SourceText
) -> bool:
    numbered = next((each for each in before if _number(each, source)), None)
    return numbered is None or numbered.index < plain.index <= before[-1].index


def _is_contents(paragraph: SourceParagraph) -> bool:
    fields = (field for run in paragraph.read.shown[:1] for field in run.fields)
    return any(field.code.strip().startswith("TOC") for field in fields)


def _is_heading(line: str) -> bool:
    return len(line) <= _MAX_HEADING_LENGTH and not line.endswith(_STOPS)


def _setting(paragraph: SourceParagraph) -> list[str]:
    """What a paragraph lies in: the body, a cell, a text box or a note."""
    holders = (f"{W}body", f"{W}tc", f"{W}txbxContent", f"{W}footnote", f"{W}endnote")
    return [str(each.tag) for each in paragraph.element.iterancestors(*holders)]
