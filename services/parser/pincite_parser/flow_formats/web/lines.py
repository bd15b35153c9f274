"""Gathers a page's inline text into blocks, with white space as a browser treats it."""

import re
from dataclasses import dataclass
from itertools import takewhile

from pincite.v1.content_pb2 import FlowBlock
from pincite.v1.document_pb2 import BlockKind
from pincite_parser.symbols import as_shown

_WIDE = "\u2e80-\u9fff\uff00-\uffef"
_SPACES = re.compile(r"[ \t\r\n\f]+")
# A line end in the source shows as nothing between two Chinese characters.
_WIDE_BREAK = re.compile(rf"(?<=[{_WIDE}])[ \t]*+[\r\n][ \t\r\n]*+(?=[{_WIDE}])")


@dataclass(frozen=True)
class InheritedStyle:
    """What an element passes on to the text inside it."""

    kind: BlockKind.ValueType = BlockKind.BLOCK_KIND_PARAGRAPH
    level: int = 0
    list_depth: int = 0
    is_bold: bool = False
    is_centered: bool = False
    keeps_lines: bool = False
    font: str = ""


class InlineText:
    def __init__(self) -> None:
        self.blocks: list[FlowBlock] = []
        self.marker = ""
        """The number or bullet that waits for its item's first line."""
        self._pieces: list[tuple[str, InheritedStyle]] = []

    def write(self, text: str | None, look: InheritedStyle) -> None:
        text = as_shown(text or "", look.font)
        first, *rest = text.split("\n") if look.keeps_lines else [text]
        self._pieces.append((first, look))
        for line in rest:
            self.end_line()
            self._pieces.append((line, look))

    def end_line(self) -> None:
        pieces, self._pieces = self._pieces, []
        text = _collapsed(pieces)
        if not text:
            return
        look = next(look for piece, look in pieces if piece.strip())
        bold = _collapsed(list(takewhile(lambda p: p[1].is_bold or not p[0].strip(), pieces)))
        marker, self.marker = self.marker, ""
        is_item = bool(marker) and look.kind == BlockKind.BLOCK_KIND_PARAGRAPH
        self.blocks.append(
            FlowBlock(
                kind=BlockKind.BLOCK_KIND_LIST_ITEM if is_item else look.kind,
                text=marker + text,
                level=look.list_depth if is_item else look.level,
                bold_length=len(marker) + len(bold) if bold else 0,
                centered=look.is_centered,
            )
        )

    def add(self, *blocks: FlowBlock) -> None:
        self.end_line()
        self.blocks += blocks


def _collapsed(pieces: list[tuple[str, InheritedStyle]]) -> str:
    source = "".join(piece for piece, _ in pieces)
    return _SPACES.sub(" ", _WIDE_BREAK.sub("", source)).replace("\xa0", " ").strip()
