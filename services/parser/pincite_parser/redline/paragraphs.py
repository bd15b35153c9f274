"""Writes new paragraphs as tracked insertions, in the formatting of their models."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from lxml import etree

from pincite_parser.flow_formats.archive import Element, local_name
from pincite_parser.flow_formats.word.markup import W, child
from pincite_parser.redline.changes import NewParagraph
from pincite_parser.redline.placing import next_block
from pincite_parser.redline.revisions import Tracker
from pincite_parser.redline.runs import Runs, add, fill, make, parent, untracked
from pincite_parser.redline.siblings import number_of
from pincite_parser.redline.source import Piece, SourceParagraph, SourceText

# They are about one paragraph's place on the page.
_NOT_COPIED = ("sectPr", "pageBreakBefore", "framePr")
_BEFORE_NUMBERING = ("pStyle", "keepNext", "keepLines", "widowControl")
_MARK_SETTINGS = (f"{W}rPr", f"{W}sectPr", f"{W}pPrChange")
_RUN_IN_HEADING = re.compile(r"[^.:：。,，]{2,40}(?:[.:] |[：。](?=.))")


class ParagraphWriter:
    def __init__(self, runs: Runs, source: SourceText, tracker: Tracker) -> None:
        self._runs, self._source, self._tracker = runs, source, tracker

    def write(self, new: Sequence[NewParagraph]) -> dict[NewParagraph, list[Element]]:
        """Adds paragraphs, which come in the order of the text. Gives the insertion of each."""
        written: dict[NewParagraph, list[Element]] = {}
        chains: dict[Element, list[Element]] = {}
        for each in new:
            paragraph = self._paragraph(each)
            if each.follows:
                chain = chains.setdefault(each.neighbour.element, [each.neighbour.element])
                chain[-1].addnext(paragraph)
                chain.append(paragraph)
            else:
                _first_element(each.neighbour).addprevious(paragraph)
            self._tracker.mark(paragraph, "ins")
            written[each] = [paragraph[-1]]
        for first, *_, last in chains.values():
            following = next_block(last)
            if following is None or following.tag != f"{W}p":
                self._hand_mark_on(first, last)
        return written

    def _paragraph(self, new: NewParagraph) -> Element:
        model = new.model
        paragraph = make(model.element, "p")
        own = child(model.element, "pPr")
        paragraph.append(settings := make(paragraph, "pPr") if own is None else untracked(own))
        for setting in [each for each in settings if local_name(each) in _NOT_COPIED]:
            settings.remove(setting)
        if model.read.style.get("numId", "0") != "0" and not new.is_automatic:
            _turn_numbering_off(settings)
        paragraph.append(insertion := self._tracker.revision(paragraph, "ins"))
        for text, look in self._stretches(new):
            if text:
                fill(insertion, text, look)
        return paragraph

    def _stretches(self, new: NewParagraph) -> Iterator[tuple[str, Element | None]]:
        """A typed number and a run-in heading look as the model's do, and the rest as its most."""
        model, text = new.model, new.text
        pieces = [piece for piece in self._runs.ordinary(model) if piece.run.text.strip()]
        usual = _usual_settings([p for p in pieces if not p.run.is_underlined] or pieces)
        typed = self._source.text[model.text_start : model.end]
        start = model.end - len(typed.lstrip())
        # Many typists indent a paragraph with spaces.
        indent = typed[: start - model.text_start].rpartition("\n")[2]
        number = number_of(typed.lstrip())
        yield indent, usual
        if not new.is_automatic:
            is_tabbed = number.endswith("\t") and new.number.endswith(" ")
            own = new.number.rstrip() + "\t" if is_tabbed else new.number
            yield own, self._runs.settings_near(model, start) if number else usual
        heading = _RUN_IN_HEADING.match(text)
        if heading and _RUN_IN_HEADING.match(typed.lstrip(), len(number)):
            yield heading[0], self._runs.settings_near(model, start + len(number))
            text = text[heading.end() :]
        yield text, usual

    def _hand_mark_on(self, old: Element, last: Element) -> None:
        """Makes the old paragraph's mark that of the last new one, as typing in Word does.

        Word cannot take away the mark before a table, or the last of a cell. Were that one ours,
        rejecting it would leave an empty paragraph.
        """
        if child(old, "pPr", "rPr", "del") is not None or child(old, "pPr", "sectPr") is not None:
            return
        settings, ours = child(last, "pPr"), child(last, "pPr", "rPr", "ins")
        assert settings is not None and ours is not None
        if (theirs := child(old, "pPr", "rPr", "ins")) is not None:
            parent(ours).replace(ours, theirs)
        else:
            parent(ours).remove(ours)
        self._tracker.mark(old, "ins")
        before, now = _without_mark(child(old, "pPr")), _without_mark(settings)
        if etree.tostring(before) != etree.tostring(now):
            settings.append(change := self._tracker.revision(last, "pPrChange"))
            change.append(before)


def _first_element(paragraph: SourceParagraph) -> Element:
    """The first `w:p` of a paragraph, which has several if a mark in it is deleted."""
    parts = (run.parts[0] for run in paragraph.read.runs if run.parts)
    return next((next(part.iterancestors(f"{W}p")) for part in parts), paragraph.element)


def _without_mark(settings: Element | None) -> Element:
    assert settings is not None
    copy = untracked(settings)
    for setting in [each for each in copy if each.tag in _MARK_SETTINGS]:
        copy.remove(setting)
    return copy


def _turn_numbering_off(settings: Element) -> None:
    if (numbering := child(settings, "numPr")) is not None:
        settings.remove(numbering)
    place = sum(1 for setting in settings if local_name(setting) in _BEFORE_NUMBERING)
    settings.insert(place, numbering := make(settings, "numPr"))
    add(numbering, "numId", val="0")


def _usual_settings(pieces: Sequence[Piece]) -> Element | None:
    looks = {piece: child(parent(piece.run.parts[0]), "rPr") for piece in pieces}
    keys = {p: b"" if look is None else etree.tostring(look) for p, look in looks.items()}
    lengths: Counter[bytes] = Counter()
    for piece in pieces:
        lengths[keys[piece]] += len(piece.run.text)
    return looks[max(pieces, key=lambda piece: lengths[keys[piece]])] if pieces else None
