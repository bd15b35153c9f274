"""Finds headers, footers and the like that the layout of only one version kept in the body."""

import re
from functools import cached_property

from rapidfuzz import fuzz, process

from pincite.text.spans import Span
from pincite.v1 import document_pb2 as pb
from pincite_structurer.compare.version import Version, key_of

# Hidden, deleted and contradicted text is not among these: its going is a change.
_STATIONERY = (
    pb.NOISE_KIND_HEADER,
    pb.NOISE_KIND_FOOTER,
    pb.NOISE_KIND_PAGE_NUMBER,
    pb.NOISE_KIND_WATERMARK,
    pb.NOISE_KIND_SEAL,
    pb.NOISE_KIND_NAVIGATION,
    pb.NOISE_KIND_FILLER,
)
_ALIKE = 80  # percent, for two readings of one header
_MOST_TRIED = 200  # distinct lines of stationery that a line is likened to
_MARGIN = 0.1  # of a page's height, at its top and at its foot
_DIGITS = re.compile(r"\d+")


class MarginText:
    def __init__(self, before: Version, after: Version) -> None:
        self._versions = (before, after)
        self._packs = before.context.packs

    def hold(self, version: Version, span: Span) -> bool:
        """Whether a stretch that only one version has is all headers, footers or letterhead."""
        lines = version.whole_lines(span)
        return bool(lines) and all(self._is_stationery(version, line) for line in lines)

    def is_known(self, version: Version, span: Span) -> bool:
        """Whether a stretch that `hold` accepts is page numbers, or stationery word for word."""
        page_number = self._packs.pattern("layout.page_number")
        return all(
            (key := version.key(line)) in self._keys
            or key.isdecimal()
            or page_number.fullmatch(line.of(version.text).strip())
            for line in version.whole_lines(span)
        )

    def _is_stationery(self, version: Version, line: Span) -> bool:
        text, key = line.of(version.text).strip(), version.key(line)
        is_at_edge = _is_in_margin(version, line)
        if is_at_edge and ((key.isdecimal() and len(key) < 4) or self._is_imprint(text)):
            return True
        if len(key) < 2 or key.isdecimal():
            return False
        if key in self._keys:
            return True
        if not is_at_edge or len(self._keys) > _MOST_TRIED:
            return False
        like = process.extractOne(key, self._keys, scorer=fuzz.ratio, score_cutoff=_ALIKE)
        return bool(like and _DIGITS.findall(key) == _DIGITS.findall(like[0]))

    def _is_imprint(self, text: str) -> bool:
        pattern = self._packs.pattern
        is_whole = pattern("layout.page_number").fullmatch(text) or pattern(
            "layout.stamp"
        ).fullmatch(text.lower())
        return bool(is_whole or pattern("layout.imprint").match(text))

    @cached_property
    def _keys(self) -> set[str]:
        noise = (item for version in self._versions for item in version.body.noise)
        texts = {item.text for item in noise if item.kind in _STATIONERY}
        return {key_of(part) for text in texts for part in (text, *re.split("[\t\n]", text))}


def _is_in_margin(version: Version, line: Span) -> bool:
    if (holder := version.line_at(line.start)) and holder.table:
        return False
    boxes = version.body.evidence(line.start, line.end).boxes
    return bool(boxes) and all(box.y0 < _MARGIN or box.y1 > 1 - _MARGIN for box in boxes)
