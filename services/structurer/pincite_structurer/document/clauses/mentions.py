"""Finds where a text names a clause or annex, and passes over citations of other texts."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pincite_structurer.document.clauses.annexes import annex_ordinals
from pincite_structurer.document.clauses.markers import (
    COUNT,
    LATIN_COUNT,
    ordinal_of,
    ordinals_of,
    series_named,
)
from pincite_structurer.packs import Packs

NAME_REACH = 12
"""Characters before a mention in which the name of another text would end."""
CHAIN_REACH = 60
"""How far apart two numbers of one citation may stand."""

_DOTTED = r"\d{1,3}(?:[.．]\d{1,3}){1,4}(?!\d)"
_NUMBER = rf"(?:{_DOTTED}|{COUNT})"
_CHINESE = re.compile(
    # After a word that points to it, a dotted number needs no 第: 按3.2条.
    rf"(?:第\s?|(?<=[见按照据依同议反])(?={_DOTTED}\s?[条款](?![\d形件码纹幅/])))"
    rf"(?P<numbers>{_NUMBER}(?:\s?[、和及至或]\s?{_NUMBER}){{0,8}})\s?"
    rf"(?P<unit>[条章]|(?<=\.\d)[款项]|(?<=\.\d\d)[款项])"
    rf"(?:\s?第\s?[（(]?(?P<item>{COUNT})[）)]?\s?[款项])?"
)
_LATIN = re.compile(
    r"\b(?P<unit>[Ss]ection|[Aa]rticle|[Cc]lause|[Pp]aragraph|SECTION|ARTICLE|CLAUSE)[sS]?\s"
    rf"(?P<numbers>(?:{_DOTTED}|{LATIN_COUNT})"
    rf"(?:(?:\(\w{{1,4}}\)){{0,3}}(?:,? and|,? or|,| through)\s{_DOTTED}(?!%)){{0,8}})"
    r"(?![A-Z\d]|[.-]\d)(?:\s?\((?P<item>[a-z])\))?"
)
_ONE_NUMBER = re.compile(rf"(?<!\()(?:{_NUMBER}|\b{LATIN_COUNT})(?!\))")
_LIST_MARKS = " \t\u3000（()）.．、-•·0123456789一二三四五六七八九十"


class ClauseMention(NamedTuple):
    start: int
    end: int
    ordinals: tuple[int, ...]
    series: str = ""
    item: str = ""
    """The 二 of 第五条第二款, or the b of Section 4(b)."""
    is_listing: bool = False
    """It names an annex at the start of a line, as a list of annexes does."""

    @property
    def is_lettered(self) -> bool:
        return self.item.isascii() and self.item.isalpha()

    @property
    def item_ordinal(self) -> int:
        return ord(self.item) - ord("a") + 1 if self.is_lettered else ordinal_of(self.item)


def clause_mentions(text: str, packs: Packs) -> Iterator[ClauseMention]:
    """Yields a mention for each clause number that a text cites: 第三、八条 is two."""
    for pattern in (_CHINESE, _LATIN):
        for found in _not_cited(pattern.finditer(text), packs):
            series = series_named(found["unit"])
            numbers = list(_ONE_NUMBER.finditer(text, *found.span("numbers")))
            for number in numbers:
                is_last = number is numbers[-1]
                start = found.start() if number is numbers[0] else number.start()
                end, item = (found.end(), found["item"]) if is_last else (number.end(), None)
                yield ClauseMention(start, end, ordinals_of(number[0]), series, item or "")


def annex_mentions(text: str, packs: Packs) -> Iterator[ClauseMention]:
    for found in _not_cited(packs.pattern("clauses.annex_mention").finditer(text), packs):
        start, end = found.span()
        before = text[max(start - NAME_REACH, 0) : start].rpartition("\n")[2]
        is_in_sentence = before.strip(_LIST_MARKS) or packs.pattern("clauses.mention").match(
            text, end
        )
        yield ClauseMention(
            start, end, annex_ordinals(found["count"]), is_listing=not is_in_sentence
        )


def _not_cited(matches: Iterable[re.Match[str]], packs: Packs) -> Iterator[re.Match[str]]:
    """Drops those beside the name of another text, and the rest of their chain of numbers."""
    cited_until = -CHAIN_REACH
    for found in matches:
        text, (start, end) = found.string, found.span()
        before = text[max(start - NAME_REACH, 0) : start].rstrip(" ")
        is_chained = start - cited_until < CHAIN_REACH and packs.pattern("clauses.chain").fullmatch(
            text, cited_until, start
        )
        is_named = packs.pattern("clauses.other_text_before").search(before)
        is_ours = is_named and packs.pattern("clauses.this_text").search(before)
        is_named_after = packs.pattern("clauses.other_text_after").match(text, end)
        if is_chained or is_named_after or (is_named and not is_ours):
            cited_until = end
        else:
            yield found
