"""Decides what stands between two lines of a paragraph once they are joined."""

import re
from collections.abc import Iterable
from functools import cached_property

from pincite.text.scripts import HAN_CHARACTER
from pincite_structurer.document.layout.marks import WIDE

SOFT_HYPHEN = "\u00ad"
CONTEXT = 30  # characters on each side of a line break that bear on it

_BROKEN_WORD = re.compile(r"([A-Za-z]{2,})-$")
_WORD = re.compile(r"[a-z]+(?:-[a-z]+)*")
_AMOUNT = re.compile(r"[-$€£¥￥]?(?:\d{1,3}(?:,\d{3})+(?:\.\d\d)?|\d+\.\d\d)")
_LONG_CODE = re.compile(r"(?=.*\d)[\dA-Z]{8,}")
_CODE = re.compile(r"[\dA-Z]+")
_AMOUNT_START = re.compile(r"[$€£¥￥]\s?[\d,]*\d[,.]$")


class LineJoiner:
    """Joins the lines of one document, whose own spelling decides about hyphens."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = texts

    def between(self, before: str, after: str) -> tuple[int, str]:
        """How many characters to drop from the first line's end, and what to put there."""
        end, start = before[-1], after[0]
        if end == SOFT_HYPHEN:
            return 1, ""
        if WIDE.match(end) or WIDE.match(start):
            return 0, ""
        if " " not in before and _is_one_number(before, after):
            return 0, ""
        before, after = before[-CONTEXT:], after[:CONTEXT]
        if end in "-–/" and before[-2:-1].isalnum():
            return int(self._is_broken_word(before, after)), ""
        if HAN_CHARACTER.search(before + after):
            are_words = (end.isalpha() or end in ",.;:") and start.isalpha()
            return 0, " " if are_words else ""
        return 0, "" if start.isdigit() and _AMOUNT_START.search(before) else " "

    def _is_broken_word(self, before: str, after: str) -> bool:
        """Whether the document elsewhere writes the two halves as one word, with no hyphen."""
        head, tail = _BROKEN_WORD.search(before), _WORD.match(after)
        if not (head and tail):
            return False
        first, second = head[1].lower(), tail[0]
        return first + second in self._words and f"{first}-{second}" not in self._words

    @cached_property
    def _words(self) -> set[str]:
        tokens = {token for text in self._texts for token in text.lower().split()}
        return set(_WORD.findall(" ".join(tokens)))


def _is_one_number(before: str, after: str) -> bool:
    """Whether two whole lines are an amount or a code that was too long for its cell."""
    is_code = _LONG_CODE.fullmatch(before) and _CODE.fullmatch(after) and len(after) < len(before)
    return bool(is_code or _AMOUNT.fullmatch(before + after))
