"""Classifies a document by its title and the words of its opening."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from pincite.text.folding import simplified
from pincite.text.scripts import HAN
from pincite_structurer.packs import Packs
from pincite_structurer.packs.patterns import has_han, without_han
from pincite_structurer.packs.timeouts import PatternTimeouts

FALLBACK = "other"
OPENING_LENGTH = 6000
"""Characters: enough to get past a cover and its contents."""
TITLE_LINES, LONGEST_TITLE = 30, 120
HEAD_LINES = 8
"""A title among so many lines at the top rules out the types that show no title at all."""
# Points. A title outweighs a few cues, and many cues outweigh a title that two types share.
FIRST_TITLE, LATER_TITLE, MOST_FOR_CUES, ENOUGH = 8, 3, 18, 4

_LETTER_SPACING = re.compile(rf"(?<=[{HAN}])[ \u3000]+(?=[{HAN}])")
_SENTENCE = re.compile(
    r"[，。；]|^\W*(?:第.{1,4}[条章节]|[一二三四五六七八九十\d]+[、.．)）])|[a-z]{3}\.$"
)
_AFTER_TITLE = re.compile(rf"(?:书|全文|正文|摘要|[范样文]本|模板|样张)*(?![{HAN}]|\s*[:：》])")
_BEGUN = re.compile("。|[甲乙买卖供需]方")
_NOT_A_TITLE = re.compile(r"(?i)\s*(?:no\b|number|date|#|id\b|ref)")


def classify(text: str, packs: Packs, timeouts: PatternTimeouts | None = None) -> str:
    timeouts = timeouts or PatternTimeouts()
    opening = _LETTER_SPACING.sub("", simplified(text[:OPENING_LENGTH]))
    lines = list(_title_lines(opening))
    titles, cues, is_chinese = {}, {}, has_han(opening)
    for name, kind in packs.types.items():
        what = f"types.{name}"
        titles[name] = timeouts.attempt(what, partial(_title, lines, kind.titles, packs), None)
        possible = kind.cues if is_chinese else without_han(kind.cues)
        cues[name] = timeouts.attempt(what, partial(_count, opening, possible, packs), 0)
    first = min(filter(None, titles.values()), default=None)
    # A notice about contracts is a notice, however many of a contract's words it has.
    is_headed = first is not None and _is_head(opening, lines, first[0])

    def score(name: str) -> tuple[int, int]:
        title, lineage = titles[name], packs.lineage(name)
        own = cues[name] + (0 if not title else FIRST_TITLE if title == first else LATER_TITLE)
        # A narrower type shares the broader one's cues, but must show something of its own.
        shared = sum(cues[broader] for broader in lineage[1:]) if own >= ENOUGH else 0
        is_outranked = is_headed and not any(titles[each] for each in lineage)
        return min(own + shared, FIRST_TITLE - 1) if is_outranked else own + shared, len(lineage)

    best = max(packs.types, key=score)
    return best if score(best)[0] >= ENOUGH else FALLBACK


def _title_lines(opening: str) -> Iterator[str]:
    for line in re.split(r"\s*[\n\t]\s*", opening.strip())[:TITLE_LINES]:
        if len(line) <= LONGEST_TITLE and not _SENTENCE.search(line):
            yield line


def _is_head(opening: str, lines: Sequence[str], index: int) -> bool:
    """Whether a Chinese line stands above all prose and all parties, where only a title can.

    An English title word may stand anywhere in a line, so it proves less.
    """
    is_chinese = has_han(lines[index])
    is_on_top = index < HEAD_LINES and not _BEGUN.search(opening, 0, opening.index(lines[index]))
    return is_chinese and is_on_top


def _title(lines: Sequence[str], words: tuple[str, ...], packs: Packs) -> tuple[int, ...] | None:
    """The rank of a type's first title: an earlier line, a later word in it, a longer word."""
    pattern = packs.any_of(words)
    for index, line in enumerate(lines if words else ()):
        for word in reversed(list(pattern.finditer(line))):
            if _ends_title(line, *word.span()):
                return index, -word.end(), word.start()
    return None


def _ends_title(line: str, start: int, end: int) -> bool:
    if not line[start].isascii():
        return bool(_AFTER_TITLE.match(line, end)) and not re.search("[:：]", line[:start])
    lower_case = sum(word.islower() and len(word) > 4 for word in line.split())
    return lower_case <= 2 and not _NOT_A_TITLE.match(line, end) and ":" not in line[end : end + 2]


def _count(opening: str, cues: tuple[str, ...], packs: Packs) -> int:
    found = {cue[0].lower() for cue in packs.any_of(cues).finditer(opening)} if cues else ()
    return min(len(found), MOST_FOR_CUES)
