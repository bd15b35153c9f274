"""Lists the lines that a version holds outside its body, each once, and without page numbers."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from pincite.text.folding import fold
from pincite.text.spans import Span
from pincite.v1 import document_pb2 as pb
from pincite_structurer.compare.version import Version
from pincite_structurer.document.body import NoiseItem

# These say nothing of their own, or count as accepted. A seal's words are in `Body.seals`.
_NOT_COMPARED = (
    pb.NOISE_KIND_PAGE_NUMBER,
    pb.NOISE_KIND_LINE_NUMBER,
    pb.NOISE_KIND_FILLER,
    pb.NOISE_KIND_DELETED,
    pb.NOISE_KIND_SEAL,
)
RUNNING = ("header", "footer")
STATIONERY = (*RUNNING, "watermark", "navigation")
_PIECE = re.compile(r"\S(?:[^\t\n]*\S)?")
_LOOSE_NUMBER = re.compile(r"(?<![^\s|])(\d{1,4})(?: ?/ ?\d{1,4})?(?![^\s|])")
_EDGES = "|·•-–—,"


@dataclass(frozen=True)
class OutsideLine:
    part: str
    """As in `Change.part`."""
    text: str
    key: str
    """Its folded characters, without white space and page numbers."""
    item: NoiseItem | None = None
    start: int = 0
    """Its offset in the item."""
    box: pb.Box | None = None
    unnumbered: str = ""
    """In a flowing header, the key without a bare number, which may be that of the page."""

    def quote(self, version: Version, span: Span) -> pb.Evidence:
        if self.item:
            start, end = self.start + span.start, self.start + span.end
            return version.body.noise_evidence(self.item, start, end)
        return pb.Evidence(quote=span.of(self.text), boxes=[self.box] if self.box else [])


def outside_lines(version: Version) -> list[OutsideLine]:
    body = version.body
    marks = [
        *(("seal", seal.text, seal.box if seal.box.page else None) for seal in body.seals),
        *(("code", code, None) for code in body.codes),
        *(("data", f"{name}: {value}", None) for name, value in sorted(body.embedded_data.items())),
    ]
    lines = [
        *_noise_lines(version),
        *(OutsideLine(part, text, _key(text), box=box) for part, text, box in marks),
    ]
    distinct: dict[tuple[str, str], OutsideLine] = {}
    for line in lines:
        distinct.setdefault((line.part, line.key), line)
    return list(distinct.values())


def _noise_lines(version: Version) -> Iterator[OutsideLine]:
    page_count = version.context.packs.pattern("compare.page_count")
    counters = _page_counters(version)
    for item in version.body.noise:
        if item.kind in _NOT_COMPARED:
            continue
        part = pb.NoiseKind.Name(item.kind).removeprefix("NOISE_KIND_").lower()
        part = "hidden" if item.kind == pb.NOISE_KIND_CONTRADICTED else part
        for piece in _PIECE.finditer(item.text):
            words = loose = piece[0]
            if part in RUNNING:
                for number in reversed(list(_LOOSE_NUMBER.finditer(words))):
                    if _counter(item, piece[0], number) in counters:
                        words = words[: number.start()] + words[number.end() :]
                words = page_count.sub("", words)
                loose = _LOOSE_NUMBER.sub("", words) if not item.fragments else words
            if any(map(str.isalnum, words)) or part not in STATIONERY:
                key, bare = (_key(each, trim=part in RUNNING) for each in (words, loose))
                yield OutsideLine(part, piece[0], key, item, piece.start(), unnumbered=bare)


def _page_counters(version: Version) -> set[object]:
    """The bare numbers of headers and footers that go up with the page. "Version 3" does not."""
    pages: defaultdict[object, set[int]] = defaultdict(set)
    for item in version.body.noise:
        for piece in _PIECE.findall(item.text) if item.fragments else ():
            for number in _LOOSE_NUMBER.finditer(piece):
                pages[_counter(item, piece, number)].add(item.fragments[0].page)
    return {counter for counter, seen in pages.items() if len(seen) > 1}


def _counter(item: NoiseItem, piece: str, number: re.Match[str]) -> object:
    """What stays the same from page to page if a number counts them."""
    page = item.fragments[0].page if item.fragments else 0
    return item.kind, len(_LOOSE_NUMBER.findall(piece, 0, number.start())), int(number[1]) - page


def _key(text: str, *, trim: bool = False) -> str:
    key = "".join(fold(text).split())
    return key.strip(_EDGES) if trim else key
