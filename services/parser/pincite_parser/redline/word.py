"""Writes proposals into a DOCX as tracked changes and comments, and checks the result."""

from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from pathlib import Path

from pincite.errors import PinciteError, Reason
from pincite.messages.wording import Wording
from pincite.reports.proposals import Proposal, comment_of, proposals_of
from pincite.runtime.settings import Limits
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.document_pb2 import FORMAT_DOCX, Document, Format
from pincite_parser.flow_formats.archive import CONTENT_TYPES, Archive, Element
from pincite_parser.flow_formats.readers import new_context
from pincite_parser.flow_formats.word import WordFile
from pincite_parser.flow_formats.word.markup import W, dump
from pincite_parser.redline.changes import Change, NewLabel, NewParagraph, TextChange
from pincite_parser.redline.comments import Comments
from pincite_parser.redline.numbering import labels_after
from pincite_parser.redline.paragraphs import ParagraphWriter
from pincite_parser.redline.plan import Plan
from pincite_parser.redline.revisions import Tracker
from pincite_parser.redline.runs import Runs, add, make, parent
from pincite_parser.redline.source import Offsets, SourceText
from pincite_parser.redline.verifying import Expected, check_accepted, check_rejected

_OTHER_MAIN_TYPES = (
    b"macroEnabled.main+xml",
    b"macroEnabledTemplate.main+xml",
    b"template.main+xml",
)


def marked_docx(
    path: Path, format: Format.ValueType, analysis: Analysis, author: str, limits: Limits
) -> bytes:
    """`path` is a plain DOCX, and `format` that of the file which it was made from."""
    is_converted = format != FORMAT_DOCX
    with Archive(path, limits) as archive:
        _check_plain(archive)
        file = WordFile(archive, new_context(limits), is_converted)
        markup = _Markup(file, analysis.document, author)
        expected = markup.write(proposals_of(analysis))
        data = archive.rewritten(markup.changed_parts(archive))
    with Archive(BytesIO(data), limits) as made:
        check_accepted(WordFile(made, new_context(limits), is_converted), expected)
    with Archive(BytesIO(data), limits) as made:  # an archive gives each diagram only once
        check_rejected(
            WordFile(made, new_context(limits), is_converted), markup.tracker.ids, markup.original
        )
    return data


def _check_plain(archive: Archive) -> None:
    """Word opens neither a template nor a file with macros under a name that ends in .docx."""
    types = archive.read(CONTENT_TYPES) if CONTENT_TYPES in archive else b""
    if any(kind in types for kind in _OTHER_MAIN_TYPES):
        message = "It is a template or has macros. Save it as a plain DOCX, and review that."
        raise PinciteError(Reason.FORMAT_UNSUPPORTED, message)


class _Markup:
    def __init__(self, file: WordFile, document: Document, author: str) -> None:
        self._file, self._document = file, document
        self.original = file.content()
        self._source = SourceText(file.paragraphs)
        self._offsets = Offsets(document, self._source, self.original.flow)
        self._runs = Runs(file, self._source)
        self.tracker = Tracker(self._runs, self._source, author)
        self._comments = Comments(file, self._runs, self.tracker.signature)
        self._touched: list[Element] = []

    def write(self, proposals: Sequence[Proposal]) -> Expected:
        plan = Plan(self._file, self._source, self._offsets, self._document)
        taken = {each: plan.take(each) if each.edits else None for each in proposals}
        expected, written = self._expected(plan), self._track(plan.changes)
        self._touched += (element for elements in written.values() for element in elements)
        self._mirror_text_boxes()
        say, text, said = Wording(self._document.language), self._document.text, set()
        for proposal, changes in taken.items():
            comment = comment_of(proposal, text, say, is_marked=changes is not None)
            marked = [written[each] for each in changes or () if written.get(each)]
            span = None if marked else self._span(proposal)
            if proposal.quote and not marked and span is None:
                comment = comment and say("redline.about", quote=proposal.quote.quote, text=comment)
            elements = marked[0] if marked else self._elements(span)
            if comment and (comment, elements[0]) not in said:
                said.add((comment, elements[0]))
                self._comments.add(comment, elements)
                self._touched += [elements[0], self._comments.root]
        return expected

    def changed_parts(self, archive: Archive) -> dict[str, bytes]:
        roots = {element.getroottree().getroot() for element in self._touched}
        changed = {name: root for name, root in self._file.parts.items() if root in roots}
        parts = {name: dump(root, archive.read(name)) for name, root in changed.items()}
        return parts | self._comments.new_parts(archive)

    def _track(self, changes: Sequence[Change]) -> Mapping[Change, list[Element]]:
        inline = [change for change in changes if isinstance(change, TextChange)]
        inline.sort(key=lambda change: (change.start, change.end))
        written: dict[Change, list[Element]] = {each: self.tracker.write(each) for each in inline}
        new = [change for change in changes if isinstance(change, NewParagraph)]
        written.update(ParagraphWriter(self._runs, self._source, self.tracker).write(new).items())
        return written

    def _expected(self, plan: Plan) -> Expected:
        """Applies the edits as they were given, so that the check does not rest on the plan."""
        text, done, pieces = self._source.text, 0, []
        for edit in plan.edits:
            start, end = self._offsets.span(edit.start, edit.end) or (done, done)
            pieces += [text[done:start], edit.text]
            done = end
        changes = plan.changes
        renamed = {each.paragraph: each.label for each in changes if isinstance(each, NewLabel)}
        labels = [
            (
                label,
                each.number
                if isinstance(each, NewParagraph)
                else renamed.get(each, each.read.label),
            )
            for each, label in labels_after(self._file, self._source, changes).items()
        ]
        return Expected("".join([*pieces, text[done:]]), labels)

    def _span(self, proposal: Proposal) -> tuple[int, int] | None:
        """The words to comment on: those of an edit, or the quote, or those at an insertion."""
        edits = [(edit.start, edit.end) for edit in proposal.edits]
        spans = [(start, end) for start, end in edits if start < end]
        spans += [(proposal.quote.start, proposal.quote.end)] if proposal.quote else []
        spans += ((max(start - 1, 0), max(start, 1)) for start, end in edits if start == end)
        inside = (each for each in spans if 0 <= each[0] < each[1] <= len(self._document.text))
        return next(filter(None, (self._offsets.span(*each) for each in inside)), None)

    def _elements(self, span: tuple[int, int] | None) -> list[Element]:
        """The runs of a stretch, or else the nearest. With no stretch, the first paragraph's."""
        source, pieces = self._source, self._runs.between(*span) if span else []
        if not pieces and source.pieces:
            paragraph = source.paragraph_at(span[0] if span else source.pieces[0].start)
            own = source.pieces_in(paragraph.start, paragraph.end)
            pieces = own or source.pieces_in(0, paragraph.start)[-1:] or source.pieces[:1]
        if not pieces:
            return [self._first_run()]
        edges = ((piece, piece.run.parts[end]) for piece, end in ((pieces[0], 0), (pieces[-1], -1)))
        return [self._runs.alone(part) if piece.is_typed else part for piece, part in edges]

    def _first_run(self) -> Element:
        """For a file with no typed words: a scan, or the wrapper of an inserted file."""
        body = next(self._file.root.iter(f"{W}body"))
        paragraph = next(body.iter(f"{W}p"), None)
        if paragraph is None:
            body.insert(0, paragraph := make(body, "p"))
        run = next(paragraph.iter(f"{W}r"), None)
        return add(paragraph, "r") if run is None else run

    def _mirror_text_boxes(self) -> None:
        """Repeats the changes in a text box in its copy, which older programs show."""
        boxes = (box for each in self._touched for box in each.iterancestors(f"{W}txbxContent"))
        for box in dict.fromkeys(boxes):
            for twin in _fallbacks(box):
                twin[:] = [self._runs.copy(each) for each in box]


def _fallbacks(box: Element) -> Iterator[Element]:
    for choice in list(box.iterancestors("{*}Choice"))[:1]:
        boxes = list(choice.iter(f"{W}txbxContent"))
        for fallback in parent(choice).iterchildren("{*}Fallback"):
            if len(twins := list(fallback.iter(f"{W}txbxContent"))) == len(boxes):
                yield twins[boxes.index(box)]
