"""Decides whether a difference is a change, or comes of how a version was printed and read."""

import re

from pincite.text.spans import Span
from pincite_structurer.compare.differences import Difference, Edit, SetAside, is_empty
from pincite_structurer.compare.noise.margins import MarginText
from pincite_structurer.compare.noise.misreading import Misreadings
from pincite_structurer.compare.noise.unread import UnreadGaps
from pincite_structurer.compare.version import Version
from pincite_structurer.document.clauses import ClauseRole

_BULLETS = "•◦▪●·‧◆➢\ue000-\uf8ff"
# What a page draws and a word processor types, or the other way round: blanks, leaders, bullets.
_DRAWN = re.compile(rf"[\s_＿\u00ad\u200b{_BULLETS}]+|[.…．]{{3,}}|…+")
_BULLET = re.compile(f"[{_BULLETS}]")
_FOLIOS = re.compile(r"[\s\d.…·]*")


class NoiseFilter:
    def __init__(self, before: Version, after: Version) -> None:
        self._versions = (before, after)
        self.gaps = (UnreadGaps(before), UnreadGaps(after))
        self.margins = MarginText(before, after)
        self._misreadings = Misreadings(before.context.packs)

    def reason(self, edit: Edit) -> SetAside | None:
        """Why an edit is no change, or None if it is one."""
        sides = list(zip(self._versions, edit, strict=True))
        if is_empty(edit.before) != is_empty(edit.after) and (why := self._of_lone(edit)):
            return why
        texts = [span.of(version.text) for version, span in sides]
        if not any(version.is_printed for version in self._versions):
            is_rewrapped = len({text.replace("\n", "") for text in texts}) == 1
            return SetAside.LAYOUT if is_rewrapped else None
        if any(map(_BULLET.fullmatch, texts)) and all(_opens_line(*side) for side in sides):
            return SetAside.LAYOUT
        if len({_undrawn(*side) for side in sides}) == 1 or all(_is_folio(*s) for s in sides):
            return SetAside.LAYOUT
        if not any(version.is_scanned_at(span) for version, span in sides):
            return None
        if self._is_list_number(edit):
            return SetAside.LAYOUT
        return self._misreadings.explain(*self._versions, edit) or self._of_marks(edit)

    def is_in_doubt(self, found: Difference) -> bool:
        """Whether a difference that is set aside may yet be a change."""
        if found.kind is SetAside.MARGIN:
            sides = zip(self._versions, found.passage, strict=True)
            return not all(self.margins.is_known(*side) for side in sides)
        return found.kind in (SetAside.UNSURE, SetAside.SEAL)

    def _of_lone(self, edit: Edit) -> SetAside | None:
        """Why words that only one version has are no change, or None."""
        side = int(is_empty(edit.before))
        version, span, other = self._versions[side], edit[side], 1 - side
        if any(each.is_printed for each in self._versions) and self.margins.hold(version, span):
            return SetAside.MARGIN
        if self.gaps[other].page_at(edit[other].start):
            return SetAside.UNREAD
        return None

    def _of_marks(self, edit: Edit) -> SetAside | None:
        """Why a scan's extra marks, alone on a line or among signatures, are no change, or None."""
        for side, version in enumerate(self._versions):
            span, line = edit[side], version.line_at(edit[side].start)
            if self._versions[1 - side].key(edit[1 - side]) or not line or is_empty(span):
                continue
            is_signed = version.context.outline.role_at(span.start) == ClauseRole.SIGNATURES
            stands_alone = version.whole_lines(span) and (not line.table or span.covers(line))
            if version.is_scanned_at(span) and (is_signed or stands_alone):
                return self._misreadings.stray(version, span)
        return None

    def _is_list_number(self, edit: Edit) -> bool:
        """Whether OCR lost or garbled a list's number. One that it read as another is a change."""
        for side, version in enumerate(self._versions):
            span, other, theirs = edit[side], self._versions[1 - side], edit[1 - side]
            line, their_line = version.line_at(span.start), other.line_at(theirs.start)
            if line and line.number and line.start <= span.start < span.end <= line.number.end:
                is_read = their_line and their_line.number and theirs.start < their_line.number.end
                is_read = is_read or (line.table and other.key(theirs).isdecimal())
                is_short = theirs.end - theirs.start <= line.number.end - line.start
                if other.is_scanned_at(theirs) and is_short and not is_read:
                    return True
        return False


def _undrawn(version: Version, span: Span) -> str:
    """The text less what is drawn, and less the hyphens that may only break a printed line."""
    text, start = "", span.start
    for piece in version.fragments(span):
        is_broken = piece.text.endswith("-") and piece.text[-2:-1].isalpha()
        if is_broken and span.start < piece.end <= span.end:
            text, start = text + version.text[start : piece.end - 1], piece.end
    return _DRAWN.sub("", text + version.text[start : span.end])


def _opens_line(version: Version, span: Span) -> bool:
    """Whether it is one character at a line's start, as a symbol font or OCR makes of a bullet."""
    return span.end - span.start == 1 and version.text[span.start - 1 : span.start] in "\n\t"


def _is_folio(version: Version, span: Span) -> bool:
    """Whether it is a page number in a table of contents, which depends on the printing."""
    line = version.line_at(span.start)
    if not line or version.context.outline.role_at(line.start) != ClauseRole.CONTENTS:
        return False
    return bool(_FOLIOS.fullmatch(version.text, span.start, line.end))
