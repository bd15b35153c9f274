"""Divides runs, and finds the formatting for new ones. Nothing here changes what a file reads."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from itertools import count

from pincite_parser.flow_formats.archive import Element
from pincite_parser.flow_formats.word import WordFile
from pincite_parser.flow_formats.word.markup import W, child
from pincite_parser.redline.source import Piece, SourceParagraph, SourceText
from pincite_parser.symbols import family_of

_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
REVISIONS = tuple(f"{W}{name}" for name in ("ins", "del", "moveFrom", "moveTo"))
_BREAKS = {"\t": "tab", "\n": "br"}


class Runs:
    def __init__(self, file: WordFile, source: SourceText) -> None:
        self._styles, self._source = file.styles, source
        used = {name for root in file.parts.values() for name in _ids(root)}
        self._ids = (name for name in map(str, count(1)) if name not in used)

    def new_id(self) -> str:
        """One that no revision, comment or bookmark of the file has."""
        return next(self._ids)

    def copy(self, element: Element) -> Element:
        """A copy in which each revision has an id of its own."""
        twin = deepcopy(element)
        for each in twin.iter(*REVISIONS, f"{W}rPrChange", f"{W}pPrChange"):
            each.set(f"{W}id", self.new_id())
        return twin

    def between(self, start: int, end: int) -> list[Piece]:
        """The pieces of a stretch, divided at its ends where they can be."""
        for offset in (start, end):
            for piece in self._source.pieces_in(offset, offset):
                if piece.is_divisible and piece.is_typed:
                    self._divide(piece, offset - piece.start)
        return self._source.pieces_in(start, end)

    def alone(self, part: Element) -> Element:
        """Gives an element of a run a run of its own, and returns that."""
        run = parent(part)
        if part.getnext() is not None:
            self._split_off(run, list(part.itersiblings()))
        previous = part.getprevious()
        return (
            run if previous is None or previous.tag == f"{W}rPr" else self._split_off(run, [part])
        )

    def settings_near(self, paragraph: SourceParagraph, offset: int) -> Element | None:
        """The formatting of the ordinary text at an offset, or else of the nearest."""
        pieces = self.ordinary(paragraph)
        nearest = min(pieces, key=lambda p: max(p.start - offset, offset + 1 - p.end), default=None)
        return None if nearest is None else child(parent(nearest.run.parts[0]), "rPr")

    def ordinary(self, paragraph: SourceParagraph) -> list[Piece]:
        """The pieces in whose formatting any words can be read: not raised, and not symbols."""

        def is_ordinary(piece: Piece) -> bool:
            part = piece.run.parts[0]
            style = self._styles.of_run(paragraph.read.style, child(parent(part), "rPr"))
            is_level = style.get("vertAlign", "baseline") == "baseline"
            return is_level and not family_of(style.get("font", "")) and part.tag != f"{W}sym"

        pieces = self._source.pieces_in(paragraph.text_start, paragraph.end)
        return [piece for piece in pieces if not piece.run.is_formula and is_ordinary(piece)]

    def _divide(self, piece: Piece, length: int) -> None:
        (part,), run = piece.run.parts, piece.run
        text, rest = part.text or "", part.makeelement(part.tag)
        _write(part, text[:length])
        _write(rest, text[length:])
        part.addnext(rest)
        piece.run = replace(run, text=run.text[:length])
        following = Piece(piece.end, replace(run, text=run.text[length:], parts=(rest,)))
        self._source.pieces.insert(self._source.pieces.index(piece) + 1, following)

    def _split_off(self, run: Element, parts: list[Element]) -> Element:
        following = run.makeelement(run.tag, dict(run.items()))
        if (settings := child(run, "rPr")) is not None:
            following.append(self.copy(settings))
        run.addnext(following)
        following.extend(parts)
        return following


def fill(holder: Element, text: str, settings: Element | None) -> Element:
    """Appends a run of text to an element, in formatting like `settings`."""
    run = add(holder, "r")
    if settings is not None:
        run.append(untracked(settings))
    word = ""
    for character in (*text, ""):
        if character and character not in _BREAKS:
            word += character
            continue
        if word:
            _write(add(run, "t"), word)
        if character:
            add(run, _BREAKS[character])
        word = ""
    return run


def untracked(settings: Element) -> Element:
    """A copy of a run's or a paragraph's formatting, without anyone's revisions of it."""
    copy = deepcopy(settings)
    tags = (*REVISIONS, f"{W}rPrChange", f"{W}pPrChange", f"{W}numberingChange")
    for revision in list(copy.iter(*tags)):
        parent(revision).remove(revision)
    return copy


def make(beside: Element, name: str, /, **attributes: str) -> Element:
    """A new element, for the same part as another."""
    return beside.makeelement(W + name, {W + key: text for key, text in attributes.items()})


def add(holder: Element, name: str, /, **attributes: str) -> Element:
    holder.append(element := make(holder, name, **attributes))
    return element


def parent(element: Element) -> Element:
    return next(element.iterancestors())


def _write(part: Element, text: str) -> None:
    part.text = text
    part.set(_SPACE, "preserve")


def _ids(root: Element) -> Iterator[str]:
    return (name for element in root.iter() if (name := element.get(f"{W}id")))
