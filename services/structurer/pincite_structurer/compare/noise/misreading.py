"""Tells what OCR misread from what was altered on the paper.

A figure, a negation or a party's letter that differs is always a change, however unsure OCR was:
a false alarm costs a glance at the page, and a miss may cost the contract.
"""

import re
import unicodedata
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from pincite.text.spans import Span
from pincite_structurer.compare.differences import Edit, SetAside
from pincite_structurer.compare.version import Version
from pincite_structurer.packs import Packs

_LONGEST = 400  # characters of an edit that could still be a misreading
_MOST_SLIPS = 3  # unsure characters in one edit, beyond which it is other words
_LONGEST_STRAY = 24  # letters. More are a note in the margin, which a reviewer should see.
_CLEAN_LINE = 0.98  # of confidence, which a line that a seal has marred seldom reaches
_WORD_REACH = 12  # characters around a slip in which a weighty word is looked for
_GRAVITY = (
    SetAside.LAYOUT,
    SetAside.PUNCTUATION,
    SetAside.LOOKALIKE,
    SetAside.UNSURE,
    SetAside.SEAL,
)
_MEANINGFUL_MARKS = frozenset("%‰‱¥$€£<>≤≥+±☑☒☐□■√✓✔×")
_BETWEEN_DIGITS = re.compile(r"(?<=\d)[-.,，、。·:/~](?=\d)|(?<![0-9a-z_-])[-−](?=\d)")
_STROKES = "1一"  # what OCR makes of a piece of a table's rule
_CENTS = re.compile(r"\d\.00")
_THOUSANDS = re.compile(r"[,，](?=\d{3}(?!\d))")


class _Letter(NamedTuple):
    """A character of a version, or the place where it lacks one."""

    version: Version
    span: Span

    @property
    def text(self) -> str:
        """The folded character, with a raised or lowered digit as a plain one."""
        folded = self.span.of(self.version.folded)
        return plain if len(plain := unicodedata.normalize("NFKC", folded)) == 1 else folded

    def is_unsure(self) -> bool:
        return self.version.is_unsure(self.span)

    def starts_line(self) -> bool:
        """Whether it is a line's first letter, which the edge of a skewed scan may clip."""
        at = self.span.start
        at += self.version.text[at : at + 1].isspace()
        is_in_word = self.version.text[at : at + 3].isalpha()
        pieces = self.version.fragments(Span(at, at + 1))
        return is_in_word and any(piece.start == at for piece in pieces)

    def is_under_seal(self) -> bool:
        """Whether a seal obscures it. A clean line is trusted, as names get altered there."""
        pieces = self.version.fragments(self.span)
        is_clean = self.text and all(piece.confidence >= _CLEAN_LINE for piece in pieces)
        return not is_clean and self.version.is_under_seal(self.span)


class _Side:
    """The characters of one side of an edit, less white space."""

    def __init__(self, version: Version, span: Span) -> None:
        places = (at for at in range(span.start, span.end) if not version.text[at].isspace())
        self.letters = [_Letter(version, Span(at, at + 1)) for at in places]
        self._version, self._start = version, span.start

    def letter(self, index: int, *, is_there: bool) -> _Letter:
        if is_there:
            return self.letters[index]
        at = self.letters[index - 1].span.end if index else self._start
        return _Letter(self._version, Span(at, at))


class Misreadings:
    def __init__(self, packs: Packs) -> None:
        groups = packs.words("compare.lookalikes")
        self._skeleton = {ord(each): group[0] for group in groups for each in group}
        self._ligatures = [pair.split("=") for pair in packs.words("compare.run_together")]
        self._letter_pairs = set(map(frozenset, packs.words("compare.like_letters")))
        self._weighty = packs.pattern("compare.weighty")

    def explain(self, before: Version, after: Version, edit: Edit) -> SetAside | None:
        """Why OCR may have made this difference, or None if it should be reported."""
        if any(side.end - side.start > _LONGEST for side in edit):
            return None
        ours, theirs = _Side(before, edit.before), _Side(after, edit.after)
        plain = ["".join(letter.text for letter in side.letters) for side in (ours, theirs)]
        if plain[0] == plain[1]:
            is_worded = any(map(str.isalpha, plain[0]))
            return SetAside.LOOKALIKE if is_worded else SetAside.PUNCTUATION
        old, new = (text.translate(self._skeleton) for text in plain)
        if self._unjoined(old) == self._unjoined(new):
            return (
                SetAside.LOOKALIKE
                if any(map(str.isalnum, "".join(plain)))
                else SetAside.PUNCTUATION
            )
        reasons = [
            self._reason(
                ours.letter(slip.src_pos, is_there=slip.tag != "insert"),
                theirs.letter(slip.dest_pos, is_there=slip.tag != "delete"),
            )
            for slip in Levenshtein.editops(old, new)
        ]
        if None in reasons or reasons.count(SetAside.UNSURE) > _MOST_SLIPS:
            return None
        return max(filter(None, reasons), key=_GRAVITY.index)

    def stray(self, version: Version, span: Span) -> SetAside | None:
        """Why characters that only a scan has may be a signature, a speck or part of a seal."""
        letters = [letter for letter in _Side(version, span).letters if letter.text.isalnum()]
        if len(letters) == 1 and letters[0].text.translate(self._skeleton) in _STROKES:
            return SetAside.LOOKALIKE if version.whole_lines(span) else None
        if not letters or len(letters) > _LONGEST_STRAY or any(map(self._is_weighty, letters)):
            return None
        if all(map(_Letter.is_under_seal, letters)):
            return SetAside.SEAL
        return SetAside.UNSURE if 2 * sum(map(_Letter.is_unsure, letters)) >= len(letters) else None

    def _unjoined(self, text: str) -> str:
        for joined, apart in self._ligatures:
            text = text.replace(joined, apart)
        return text

    def _reason(self, old: _Letter, new: _Letter) -> SetAside | None:
        both = [letter for letter in (old, new) if letter.text]
        if all(map(_is_mark, both)):
            is_swap = len(both) == 2 and _MEANINGFUL_MARKS.isdisjoint(old.text + new.text)
            if is_swap or not any(map(_means_something, both)):
                return SetAside.PUNCTUATION
        if len(both) == 1 and _is_last_zero(both[0]):
            return SetAside.LAYOUT
        if any(self._is_weighty(letter) or _means_something(letter) for letter in both):
            return None
        if frozenset(old.text + new.text) in self._letter_pairs:
            return SetAside.LOOKALIKE
        scanned = [each for each in (old, new) if each.version.is_scanned_at(each.span)]
        is_latin = all(letter.text.isascii() for letter in both)
        if any(each.is_unsure() or (is_latin and each.starts_line()) for each in scanned):
            return SetAside.UNSURE
        return SetAside.SEAL if any(map(_Letter.is_under_seal, scanned)) else None

    def _is_weighty(self, letter: _Letter) -> bool:
        at = letter.span.start
        near = self._weighty.finditer(
            letter.version.folded, max(at - _WORD_REACH, 0), at + _WORD_REACH
        )
        return any(found.start() <= at < found.end() for found in near)


def _is_mark(letter: _Letter) -> bool:
    return unicodedata.category(letter.text)[0] in "PSC"


def _means_something(letter: _Letter) -> bool:
    """Whether a mark has meaning: a sign, a tick or a decimal point, but not a thousands comma."""
    folded, at = letter.version.folded, letter.span.start
    is_in_number = _BETWEEN_DIGITS.match(folded, at) and not _THOUSANDS.match(folded, at)
    return letter.text in _MEANINGFUL_MARKS or bool(is_in_number)


def _is_last_zero(letter: _Letter) -> bool:
    """Whether it is a decimal's trailing zero, which is lost where a narrow cell wraps it."""
    folded, end = letter.version.folded, letter.span.end
    is_last = not folded[end : end + 1].isdecimal()
    return is_last and bool(_CENTS.fullmatch(folded, max(end - 4, 0), end))
