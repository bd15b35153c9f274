"""Tells whether the second version takes, changes or refuses a tracked change of the first."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from rapidfuzz.distance import Indel

from pincite.text.spans import Span
from pincite_structurer.compare.differences import is_empty
from pincite_structurer.compare.rounds.tracked import (
    Rewrite,
    Tracked,
    adjoin,
    is_whole,
    letters,
    line_keys,
    lines_of,
    rewritten,
    touches,
)
from pincite_structurer.compare.version import Version


class Outcome(StrEnum):
    TAKEN = "taken"
    CHANGED = "changed"
    REFUSED = "refused"
    UNKNOWN = "unknown"


class Answer(NamedTuple):
    outcome: Outcome
    rewrites: Sequence[Rewrite] = ()
    """The differences that fall on it."""


class Answers:
    def __init__(
        self, ours: Version, proposed: Sequence[Tracked], differences: Sequence[Rewrite]
    ) -> None:
        """`proposed` are our tracked changes, and `differences` turn our text into theirs."""
        self._text, self._proposed, self._differences = ours.text, proposed, differences
        self._struck = {key for each in proposed for key in line_keys(each.words)}
        theirs = rewritten(self._text, Span(0, len(self._text)), differences)
        self._gained = Counter(line_keys(theirs)) - Counter(line_keys(self._text))
        """The paragraphs that their text has more often than ours."""

    def to(self, index: int) -> Answer:
        edit = self._proposed[index]
        is_last_line = edit.words.startswith("\n") and self._text.startswith("\n", edit.end)
        if is_empty(edit) and (edit.words.endswith("\n") or is_last_line):
            return self._to_lost_paragraph(edit)
        if is_whole(edit, self._text) and not edit.words:
            return self._to_new_paragraph(edit)
        return self._to_words(index)

    def _to_lost_paragraph(self, edit: Tracked) -> Answer:
        near = [each for each in self._differences if adjoin(each, edit, self._text)]
        if all(key in self._gained for key in line_keys(edit.words)):
            return Answer(Outcome.REFUSED, near)
        added = [e for e in near if _is_addition(e) and set(line_keys(e.words)) - self._struck]
        return Answer(Outcome.CHANGED, added) if added else Answer(Outcome.TAKEN)

    def _to_new_paragraph(self, edit: Tracked) -> Answer:
        near, scope = self._within(edit)
        theirs = line_keys(rewritten(self._text, scope, near))
        if not near or set(line_keys(edit.of(self._text))) & set(theirs):
            return Answer(Outcome.TAKEN)
        is_gone = self._struck.issuperset(theirs)
        return Answer(Outcome.REFUSED if is_gone else Outcome.CHANGED, near)

    def _to_words(self, index: int) -> Answer:
        edit, text = self._proposed[index], self._text
        near, scope = self._within(line := lines_of(edit, text))
        if not near:
            return Answer(Outcome.TAKEN)
        if letters(edit.words, numbered=True) == letters(edit.of(text), numbered=True):
            # It alters only a blank or a mark's width, which letters do not show.
            touching = [each for each in near if touches(each, edit, text)]
            return Answer(Outcome.CHANGED if touching else Outcome.TAKEN, touching)
        # The line may be back as it was, though it was aligned with another.
        restored = line_keys(rewritten(text, line, self._proposed))
        if restored and all(key in self._gained for key in restored):
            return Answer(Outcome.REFUSED, near)
        theirs = rewritten(text, scope, near)
        head, tail = Span(scope.start, edit.start), Span(edit.end, scope.end)
        # Each neighbour of the edit may be as we proposed, or as it was.
        befores = {rewritten(text, head, undone) for undone in ((), self._proposed[:index])}
        afters = {rewritten(text, tail, undone) for undone in ((), self._proposed[index + 1 :])}
        forms = {Outcome.TAKEN: edit.of(text), Outcome.REFUSED: edit.words}
        outcome = _nearest(befores, forms, afters, theirs)
        if outcome is Outcome.TAKEN:
            return Answer(outcome)
        return Answer(outcome, [each for each in near if touches(each, edit, text)] or near)

    def _within(self, lines: Span) -> tuple[list[Rewrite], Span]:
        """The differences in some lines, and the stretch that holds both."""
        near = [
            each
            for each in self._differences
            if touches(each, lines, self._text)
            and (not _is_addition(each) or lines.start < each.start < lines.end)
        ]
        spans = (lines, *near)
        return near, Span(min(each.start for each in spans), max(each.end for each in spans))


def _nearest(
    befores: set[str], forms: dict[Outcome, str], afters: set[str], theirs: str
) -> Outcome:
    """The form that their text is nearest to, if it has that form between the same neighbours."""
    before, after = min(befores), min(afters)
    # Clause numbers shift as clauses come and go, so they count only if one is what we changed.
    numbered = len({letters(before + words + after) for words in forms.values()}) == 1
    found = letters(theirs, numbered=numbered)
    readings = [
        (letters(before + words + after, numbered=numbered), outcome, before, after)
        for outcome, words in forms.items()
        for before in sorted(befores)
        for after in sorted(afters)
    ]
    version, outcome, before, after = min(readings, key=lambda r: Indel.distance(r[0], found))
    start = min(len(letters(before, numbered=numbered)), len(version))
    end = len(version) - len(letters(f"…{after}", numbered=numbered)) + len(letters("…"))
    return outcome if f"\n{version}\n"[start : end + 2] in f"\n{found}\n" else Outcome.CHANGED


def _is_addition(difference: Rewrite) -> bool:
    """Whether it adds whole lines."""
    return is_empty(difference) and difference.words.endswith("\n")
