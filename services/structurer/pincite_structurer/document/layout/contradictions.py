"""Finds the lines of an untrusted text layer that say something other than the picture."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from pincite.text.scripts import HAN
from pincite.v1.content_pb2 import Line

# A font with a broken encoding shares next to no words with the picture; another wording does.
LEGIBLE_SHARE = 0.25
# A font that numbers its glyphs from 33 up decodes to digits among signs that text seldom has.
RARE_SHARE = 0.15
SAME_LINE = 70.0  # per cent alike: two OCR engines differ by less on one line
SHORTEST_STATEMENT = 12  # letters: shorter strays are what a scanner makes of seals and logos
SHORTEST_LINE = 4  # letters and digits: anything less matches somewhere by chance
SLACK = 3  # characters that an alignment may be off by

_TOKEN = re.compile(rf"[{HAN}]|[^\W\d_{HAN}]{{2,}}|[^\x00-\x7f\w]")
# A digit inside a Latin word is a misread letter, not a number.
_NUMBER = re.compile(r"(?<![a-z\d])\d[\d,.]*+(?![a-z])|[零壹贰叁肆伍陆柒捌玖拾佰仟]{2,}")
_RARE_SIGN = re.compile(r"[!\"#&'*+<=>@]")
_UNSURE = "?"


def contradicted(layer: Sequence[Line], picture: Sequence[Line]) -> list[Line]:
    """The layer's lines with another number than OCR read, or with words that are not there.

    A scanner's slip of a letter is no contradiction, and nor is a font that decodes to nonsense.
    """
    if not layer or not picture:
        return []
    seen = "".join(_letters(line.text) for line in picture)
    sure = "".join(map(_sure_letters, picture))
    words = {token for line in picture for token in _tokens(line.text)}
    font = attrgetter("font")
    fonts = (list(lines) for _, lines in groupby(sorted(layer, key=font), key=font))
    legible = (line for lines in fonts if _is_legible(lines, words) for line in lines)
    return [line for line in legible if _differs(line.text, seen, sure)]


def _is_legible(lines: Sequence[Line], words: set[str]) -> bool:
    tokens = [token for line in lines for token in _tokens(line.text)]
    text = "".join(line.text for line in lines)
    if len(_RARE_SIGN.findall(text)) > RARE_SHARE * len(text):
        return False
    return sum(token in words for token in tokens) >= LEGIBLE_SHARE * len(tokens)


def _differs(text: str, seen: str, sure: str) -> bool:
    from rapidfuzz.fuzz import partial_ratio_alignment  # only pages with a suspect layer pay

    letters = _letters(text)
    if len(letters) < SHORTEST_LINE or letters in seen:
        return False
    place = partial_ratio_alignment(letters, seen, score_cutoff=SAME_LINE)
    if place is None:
        return len(letters) >= SHORTEST_STATEMENT
    window = slice(max(place.dest_start - SLACK, 0), place.dest_end + SLACK)
    numbers = map(_letters, _NUMBER.findall(_folded(text)))
    return not all(_could_stand_in(number, sure[window]) for number in numbers)


def _could_stand_in(number: str, seen: str) -> bool:
    """Whether OCR read the number there, or was unsure of the digits that differ."""
    return any(
        all(read in (digit, _UNSURE) for digit, read in zip(number, seen[start:], strict=False))
        for start in range(len(seen) - len(number) + 1)
    )


def _sure_letters(line: Line) -> str:
    doubtful = set(line.doubtful)
    return "".join(
        _UNSURE * len(letters) if position in doubtful else letters
        for position, letters in enumerate(map(_letters, line.text))
    )


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(_folded(text))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, _folded(text)))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
