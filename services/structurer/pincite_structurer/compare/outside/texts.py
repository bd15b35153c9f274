"""Finds the differences in text outside the body. None is dropped unless layout explains it."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from pincite.analysis.places import place_of
from pincite.messages.wording import Wording
from pincite.text.spans import Span
from pincite.v1 import comparison_pb2 as pb
from pincite.v1.document_pb2 import Document, Evidence
from pincite_structurer.compare.differences import ChangeKind, Edit, SetAside, is_empty
from pincite_structurer.compare.outside.lines import RUNNING, STATIONERY, OutsideLine, outside_lines
from pincite_structurer.compare.redlines import redline
from pincite_structurer.compare.version import Version, key_of

_ALIKE = 55  # percent, for two lines to be shown as one that was edited
_MOST_TRIED = 200  # lines that a line is likened to or looked for among
_FEWEST_PUT_IN = 4  # letters in a row that OCR does not make up
_FIGURES = re.compile(r"\d+")
_WORD = re.compile(r"[A-Za-z]+|\d+|.", re.DOTALL)
_CONCEALED = ("hidden", "struck")
_LEFT_TO_A_PERSON = {"comment": SetAside.COMMENT, "seal": SetAside.SEAL}

_Pair = tuple[OutsideLine | None, OutsideLine | None]


class OutsideText:
    def __init__(self, versions: Sequence[Version], say: Wording) -> None:
        self._versions, self._say = versions, say
        self._lines = [outside_lines(version) for version in versions]
        self._is_printed = any(version.body.frames for version in versions)

    def differences(self, in_body: Sequence[pb.Change]) -> Iterator[pb.Change]:
        """Yields changes and what is set aside.

        Words that left the body by being hidden or struck are no second change. That one of
        `in_body` gets their `part`.
        """
        edited = [[_edited(change, side) for change in in_body] for side in (0, 1)]
        for pair in self._pairs():
            side = int(pair[0] is None)
            line = pair[side]
            assert line
            if line.part in _CONCEALED and not all(pair) and (key := key_of(line.text)):
                holders = (
                    c for c, words in zip(in_body, edited[1 - side], strict=True) if key in words
                )
                if change := next(holders, None):
                    change.part = line.part
                    continue
            if not self._is_layout(pair):
                yield self._change(pair, line.part)

    def _pairs(self) -> Iterator[_Pair]:
        """The lines that only one version has, each with its like if there is one."""
        known = [{(self._group(x), x.key) for x in lines} for lines in self._lines]
        gone, new = (
            [line for line in lines if (self._group(line), line.key) not in others]
            for lines, others in zip(self._lines, reversed(known), strict=True)
        )
        for line in gone:
            near = enumerate(new[:_MOST_TRIED])
            choices = {n: x.key for n, x in near if self._group(x) == self._group(line)}
            like = process.extractOne(line.key, choices, scorer=fuzz.ratio, score_cutoff=_ALIKE)
            yield line, new.pop(like[2]) if like else None
        yield from ((None, line) for line in new)

    def _group(self, line: OutsideLine) -> str:
        """On a page, only a line's place tells a header from a footer or a watermark."""
        return "stationery" if self._is_printed and line.part in STATIONERY else line.part

    def _is_layout(self, pair: _Pair) -> bool:
        """Whether the other version has the same words, parted otherwise or left in its body."""
        return (
            self._is_printed
            and all(
                line.part in STATIONERY and self._is_among(line, 1 - side, is_lone=not all(pair))
                for side, line in enumerate(pair)
                if line
            )
        ) or self._is_page_number(pair)

    def _is_page_number(self, pair: _Pair) -> bool:
        """Whether a flowing header has a bare number where the printed one counts the pages."""
        old, new = pair
        if not self._is_printed or not (line := old or new) or line.part not in RUNNING:
            return False
        if not old or not new:
            return not line.unnumbered
        flowing, printed = (new, old) if self._versions[0].body.frames else (old, new)
        is_counted = _FIGURES.findall(printed.text) != _FIGURES.findall(printed.key)
        return is_counted and flowing.unnumbered == printed.key

    def _is_among(self, line: OutsideLine, side: int, *, is_lone: bool) -> bool:
        keys, whole = self._stationery[side]
        rest = line.key
        for key in keys[:_MOST_TRIED]:
            rest = rest.replace(key, "")
        # Its figures must be whole there, so that "version 1" is not found in "version 12".
        found = re.compile(rf"(?<!\d){re.escape(line.key)}(?!\d)")
        counts = [len(found.findall(body)) for body in self._bodies] if is_lone else [0, 0]
        is_in_body = counts[side] > counts[1 - side]
        return bool(not key_of(rest) or is_in_body or found.search(whole))

    @cached_property
    def _stationery(self) -> list[tuple[list[str], str]]:
        """Each version's keys, the longest first, and all of them as one text."""
        keys = ([x.key for x in lines if x.part in STATIONERY] for lines in self._lines)
        return [(sorted(each, key=len, reverse=True), "\n".join(each)) for each in keys]

    @cached_property
    def _bodies(self) -> list[str]:
        spaces = re.compile(r"(?<!\d)\s+|\s+(?!\d)")
        return [spaces.sub("", version.folded) for version in self._versions]

    def _kind(self, pair: _Pair, part: str) -> ChangeKind | SetAside:
        old, new = pair
        if part in _LEFT_TO_A_PERSON:
            return _LEFT_TO_A_PERSON[part]
        sides = list(zip(self._versions, pair, strict=True))
        # OCR may have misread the line, or missed it on the paper.
        by_ocr = any(v.is_scanned_item(x.item) if x else v.is_paper for v, x in sides)
        if part == "hidden":
            return SetAside.HIDDEN if by_ocr else ChangeKind.HIDDEN
        if not old or not new:
            is_bare = part in RUNNING and not any(x.unnumbered for x in pair if x)
            if by_ocr or is_bare or part == "code":
                return SetAside.MARGIN
            return ChangeKind.REMOVED if old else ChangeKind.ADDED
        if part in RUNNING and not old.unnumbered and not new.unnumbered:
            return SetAside.MARGIN
        if by_ocr and key_of(old.key) == key_of(new.key):
            return SetAside.PUNCTUATION
        figures = [_FIGURES.findall(line.key) for line in (old, new)]
        if figures[0] != figures[1] and (not by_ocr or (all(figures) and part in RUNNING)):
            return ChangeKind.NUMBER
        is_sure = not by_ocr or (part in RUNNING and _has_words_put_in(sides))
        return ChangeKind.WORDING if is_sure else SetAside.MARGIN

    def _change(self, pair: _Pair, part: str) -> pb.Change:
        def quote(side: int, span: Span) -> Evidence:
            line = pair[side]
            is_shown = line and (not is_empty(span) or not line.text)
            return line.quote(self._versions[side], span) if line and is_shown else Evidence()

        old, new = (line.text if line else "" for line in pair)
        whole, edits = Edit(Span(0, len(old)), Span(0, len(new))), _edits(old, new)
        before, after, kind = quote(0, whole.before), quote(1, whole.after), self._kind(pair, part)
        return pb.Change(
            kind=kind,
            part=part,
            unchecked=isinstance(kind, SetAside) and kind is not SetAside.PUNCTUATION,
            before=before,
            after=after,
            redline=redline(old, new, whole, edits),
            edits=[pb.ChangeEdit(before=quote(0, a), after=quote(1, b)) for a, b in edits],
            before_place=self._place(before, part),
            after_place=self._place(after, part),
        )

    def _place(self, words: Evidence, part: str) -> str:
        page = place_of(Evidence(end=1, boxes=words.boxes), Document(), self._say)
        return " · ".join(filter(None, [page, self._say(f"comparison.part_{part}")]))


def _edited(change: pb.Change, side: int) -> str:
    """The letters of a change on one side, if it takes any away there."""
    is_edited = any((edit.before, edit.after)[side].quote for edit in change.edits)
    return key_of((change.before, change.after)[side].quote) if is_edited else ""


def _has_words_put_in(sides: Sequence[tuple[Version, OutsideLine | None]]) -> bool:
    """Whether a scan's line has words that the other lacks. Words that it lacks may be faint."""
    lines = sorted((v.is_scanned_item(x.item), key_of(x.key)) for v, x in sides if x)
    (is_scanned, typed), (_, read) = lines
    steps = (step for step in Levenshtein.opcodes(typed, read) if step.tag == "insert")
    return not is_scanned and any(s.dest_end - s.dest_start >= _FEWEST_PUT_IN for s in steps)


def _edits(old: str, new: str) -> list[Edit]:
    """The words that differ."""
    words = [list(_WORD.finditer(text)) for text in (old, new)]
    ours, theirs = ([0, *(word.end() for word in each)] for each in words)
    edits: list[Edit] = []
    for step in Levenshtein.opcodes(*([word[0] for word in each] for each in words)):
        if step.tag != "equal":
            start, new_start = ours[step.src_start], theirs[step.dest_start]
            if edits and edits[-1].before.end == start and edits[-1].after.end == new_start:
                start, new_start = (span.start for span in edits.pop())
            edits.append(
                Edit(Span(start, ours[step.src_end]), Span(new_start, theirs[step.dest_end]))
            )
    return edits
