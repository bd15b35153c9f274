"""Takes each proposal's edits in turn, all of them or none."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from pincite.reports.proposals import Proposal, added_edits, in_order
from pincite.v1.analysis_pb2 import Edit
from pincite.v1.document_pb2 import Document
from pincite_parser.flow_formats.word import WordFile
from pincite_parser.redline.changes import (
    Change,
    NewLabel,
    NewParagraph,
    NotPlacedError,
    TextChange,
)
from pincite_parser.redline.differences import differences
from pincite_parser.redline.numbering import References, labels_after, lost_paragraphs
from pincite_parser.redline.placing import Placer
from pincite_parser.redline.source import Offsets, SourceParagraph, SourceText, solid

_Steps = list[tuple[Edit, list[Change]]]


class Plan:
    def __init__(
        self, file: WordFile, source: SourceText, offsets: Offsets, document: Document
    ) -> None:
        self._file, self._source, self._offsets = file, source, offsets
        self._document, self._text = document, document.text
        self._placer = Placer(document, source, offsets)
        self._references = References(document, source, offsets)
        self._steps: _Steps = []
        self._updates: _Steps = []
        """Of cross-references, after the steps so far."""

    @property
    def edits(self) -> list[Edit]:
        """All that go in, in the order of the text."""
        return in_order([edit for edit, _ in (*self._steps, *self._updates)], self._text)

    @property
    def changes(self) -> list[Change]:
        return self._in_order([*self._steps, *self._updates])

    def take(self, proposal: Proposal) -> list[Change] | None:
        """Adds a proposal's edits and returns their changes, or None if they cannot be made."""
        edits = added_edits(proposal, [edit for edit, _ in self._steps], self._text)
        if edits is None:
            return None
        try:
            steps = self._numbered([(edit, self._changes_of(edit)) for edit in edits])
            every = [*self._steps, *steps]
            updates = self._updates_after(every) if self._renumbers(every) else []
            self._check_apart(self._in_order([*every, *updates]))
        except NotPlacedError:
            return None
        self._steps, self._updates = every, updates
        own = [changes for edit, changes in every if edit in proposal.edits]
        return [change for changes in own for change in changes]

    def _changes_of(self, edit: Edit) -> list[Change]:
        if self._offsets.span(edit.start, edit.end) is None:
            raise NotPlacedError
        found = differences(edit, self._document, self._text)
        return [change for each in found for change in self._placer.changes(each)]

    def _in_order(self, steps: _Steps) -> list[Change]:
        changes = {id(edit): own for edit, own in steps}
        edits = in_order([edit for edit, _ in steps], self._text)
        return [change for edit in edits for change in changes[id(edit)]]

    def _renumbers(self, steps: _Steps) -> bool:
        return any(
            not isinstance(change, TextChange) or change.takes_paragraph
            for _, changes in steps
            for change in changes
        )

    def _numbered(self, steps: _Steps) -> _Steps:
        """Types a new paragraph's number after all, if Word's count would give it another."""
        if not self._renumbers(steps):
            return steps
        # An edit was worded either for the text as it stands, or after the edits before it.
        counts = [
            labels_after(self._file, self._source, self._in_order(each))
            for each in (steps, [*self._steps, *steps])
        ]

        def is_counted(paragraph: SourceParagraph | NewParagraph, number: str) -> bool:
            return any(_bare(labels.get(paragraph, "")) == _bare(number) for labels in counts)

        def checked(change: Change) -> Change:
            match change:
                case NewLabel() if not is_counted(change.paragraph, change.label):
                    raise NotPlacedError
                case NewParagraph() if not is_counted(change, change.number):
                    return replace(change, is_automatic=False)
            return change

        return [(edit, list(map(checked, changes))) for edit, changes in steps]

    def _updates_after(self, steps: _Steps) -> _Steps:
        changes = self._in_order(steps)
        labels = labels_after(self._file, self._source, changes)
        edited = [(edit.start, edit.end) for edit, _ in steps]
        updates = self._references.updates(labels, lost_paragraphs(self._source, changes), edited)
        return [
            (
                Edit(start=words.start, end=words.end, text=words.text),
                [self._placer.words(words, in_fields=True)],
            )
            for words in dict.fromkeys(updates)
        ]

    def _check_apart(self, changes: Sequence[Change]) -> None:
        """Refuses changes that meet, though their edits did not, and a typed number used twice."""
        inline = [change for change in changes if isinstance(change, TextChange)]
        for one, other in pairwise(sorted(inline, key=lambda change: (change.start, change.end))):
            is_lost = one.takes_paragraph or other.takes_paragraph
            if other.start < one.end + is_lost:
                raise NotPlacedError
        typed = Counter(
            (change.neighbour, change.follows, _bare(change.number))
            for change in changes
            if isinstance(change, NewParagraph) and not change.is_automatic and _is_clause(change)
        )
        if any(count > 1 for count in typed.values()):
            raise NotPlacedError


def _is_clause(paragraph: NewParagraph) -> bool:
    """Whether its number names it in the whole document, as "(a)" and a bullet do not."""
    return paragraph.number.startswith("第") or paragraph.number[:1].isalnum()


def _bare(number: str) -> str:
    return solid(number).replace("（", "(").replace("）", ")").rstrip(".．、").casefold()
