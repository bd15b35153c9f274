"""Writes changes within paragraphs as tracked insertions and deletions."""

from datetime import UTC, datetime
from itertools import takewhile

from pincite_parser.flow_formats.archive import Element
from pincite_parser.flow_formats.word.markup import W, child
from pincite_parser.flow_formats.word.runs import ComplexField
from pincite_parser.redline.changes import TextChange
from pincite_parser.redline.placing import can_lose_mark
from pincite_parser.redline.runs import REVISIONS, Runs, fill, make, parent
from pincite_parser.redline.source import Piece, SourceParagraph, SourceText

_DELETED_TAGS = {f"{W}t": f"{W}delText", f"{W}instrText": f"{W}delInstrText"}


class Tracker:
    def __init__(self, runs: Runs, source: SourceText, author: str) -> None:
        self.signature = {"author": author, "date": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"}
        self.ids: set[str] = set()
        """Those of our revisions."""
        self._runs, self._source = runs, source
        self._written: dict[int, Element] = {}
        """The last insertion at each offset."""

    def revision(self, beside: Element, name: str) -> Element:
        self.ids.add(number := self._runs.new_id())
        return make(beside, name, id=number, **self.signature)

    def write(self, change: TextChange) -> list[Element]:
        """Makes a change, and returns its revisions. Changes must come in the order of the text."""
        paragraph = self._source.paragraph_at(change.start)
        pieces = self._runs.between(change.start, change.end)
        written = [self._strike(run) for run in self._struck_runs(pieces, change)]
        paragraphs = self._source.paragraphs_in(change.start, change.end)
        for each in paragraphs if change.takes_paragraph else paragraphs[:-1]:
            if can_lose_mark(each):
                self.mark(each.element, "del")
        if change.text:
            insertion = self.revision(paragraph.element, "ins")
            if written:
                self._put(insertion, written[-1], after=True)
                like = next((p.start for p in pieces if p.run.text.strip()), change.start)
            else:
                like = self._insert(insertion, change.end)
            fill(insertion, change.text, self._runs.settings_near(paragraph, like))
            written.append(insertion)
            self._written[change.end] = insertion
        return written

    def mark(self, paragraph: Element, name: str) -> None:
        """Tracks a paragraph's mark as inserted or deleted."""
        settings = child(paragraph, "pPr")
        if settings is None:
            paragraph.insert(0, settings := make(paragraph, "pPr"))
        mark = child(settings, "rPr")
        if mark is None:
            last = (f"{W}sectPr", f"{W}pPrChange")
            place = sum(1 for setting in settings if setting.tag not in last)
            settings.insert(place, mark := make(paragraph, "rPr"))
        mark.insert(child(mark, "ins") is not None, self.revision(paragraph, name))

    def _struck_runs(self, pieces: list[Piece], change: TextChange) -> list[Element]:
        runs: dict[Element, None] = {}
        for piece in pieces:
            fields = piece.computed_fields
            if fields and not change.keeps_fields:
                runs |= dict.fromkeys(self._field_runs(fields[0]))
            else:
                runs |= dict.fromkeys(map(self._runs.alone, piece.run.parts))
        return list(runs)

    def _field_runs(self, field: ComplexField) -> list[Element]:
        assert field.end is not None
        first, last = self._runs.alone(field.begin), self._runs.alone(field.end)
        inside = takewhile(lambda each: each is not last, first.itersiblings())
        runs = (run for each in inside for run in each.iter(f"{W}r"))
        return [first, *(run for run in runs if parent(run).tag != f"{W}del"), last]

    def _strike(self, run: Element) -> Element:
        deletion = run.getprevious()
        if deletion is None or deletion.tag != f"{W}del" or deletion.get(f"{W}id") not in self.ids:
            run.addprevious(deletion := self.revision(run, "del"))
        deletion.append(run)
        for part in run:
            part.tag = _DELETED_TAGS.get(str(part.tag), part.tag)
        return deletion

    def _insert(self, insertion: Element, at: int) -> int:
        """Puts an insertion in, outside links and fields if it can. Gives a neighbour's offset."""
        paragraph = self._source.paragraph_at(at)
        if at in self._written:
            self._written[at].addnext(insertion)
            return at - 1
        before = self._source.pieces_in(at - 1, at) if at > paragraph.text_start else []
        after = self._source.pieces_in(at, at + 1) if at < paragraph.end else []
        beside = [p for p in (*before, *after) if p.is_typed and not p.computed_fields]
        plain = [piece for piece in beside if _is_plain(piece)]
        if not plain and at in (paragraph.text_start, paragraph.end):
            _put_at_edge(insertion, paragraph, at_end=at == paragraph.end)
            return at
        piece = (plain or beside)[0]
        is_after = piece.end == at
        run = self._runs.alone(piece.run.parts[-1 if is_after else 0])
        self._put(insertion, run, after=is_after)
        return at - is_after

    def _put(self, insertion: Element, anchor: Element, *, after: bool) -> None:
        """Puts an insertion beside an element. Another's insertion around that is cut in two."""
        while (around := parent(anchor)).tag in REVISIONS:
            rest = list(anchor.itersiblings()) if after else [anchor, *anchor.itersiblings()]
            if not rest or len(rest) == len(around):
                anchor = around
                continue
            following = around.makeelement(around.tag, dict(around.items()))
            following.set(f"{W}id", number := self._runs.new_id())
            if around.get(f"{W}id") in self.ids:
                self.ids.add(number)
            around.addnext(following)
            following.extend(rest)
            anchor, after = around, True
        (anchor.addnext if after else anchor.addprevious)(insertion)


def _is_plain(piece: Piece) -> bool:
    """Whether a piece lies in no field, link or content control."""
    around = piece.run.parts[0].iterancestors()
    inline = takewhile(lambda each: each.tag != f"{W}p", around)
    return not piece.run.fields and all(each.tag in (f"{W}r", *REVISIONS) for each in inline)


def _put_at_edge(insertion: Element, paragraph: SourceParagraph, *, at_end: bool) -> None:
    if at_end:
        paragraph.element.append(insertion)
    else:
        holder = next(paragraph.read.shown[0].parts[0].iterancestors(f"{W}p"))
        holder.insert(child(holder, "pPr") is not None, insertion)
