"""Lists a Word file's pending changes, each with its author and its place in the flow's text."""

from collections.abc import Iterator, Sequence

from pincite.v1.content_pb2 import TrackedChange
from pincite_parser.flow_formats.archive import Element
from pincite_parser.flow_formats.word.markup import W
from pincite_parser.flow_formats.word.paragraphs import WordParagraph, as_written
from pincite_parser.flow_formats.word.runs import RunState, WordRun

_REVISED = (RunState.INSERTED, RunState.DELETED)
_DELETIONS, _INSERTIONS = (f"{W}del", f"{W}moveFrom"), (f"{W}ins", f"{W}moveTo")


def tracked_changes(paragraphs: Sequence[WordParagraph]) -> Iterator[TrackedChange]:
    at = 0
    for paragraph in paragraphs:
        if any(run.state in _REVISED for run in paragraph.runs):
            changes = _changes(paragraph, at)
            yield from (each for each in changes if each.end > each.start or each.deleted.strip())
        at += _length(paragraph.label + "".join(run.text for run in paragraph.shown))


def _changes(paragraph: WordParagraph, start: int) -> list[TrackedChange]:
    lengths = {run.parts[0]: _length(run.text) for run in paragraph.shown}
    first_word = at = start + _length(paragraph.label)
    changes: list[TrackedChange] = []
    holders: list[Element] = []  # for each change, the `w:p` that it lies in
    for run in (run for run in paragraph.runs if run.text):
        end = at + lengths.get(run.parts[0], 0)
        if run.state in _REVISED:
            author, holder = _author(run), next(run.parts[0].iterancestors(f"{W}p"))
            is_continued = changes and (changes[-1].author, changes[-1].end) == (author, at)
            if not is_continued or holder is not holders[-1]:
                changes.append(TrackedChange(author=author, start=at))
                holders.append(holder)
            changes[-1].end = end
            if run.state is RunState.DELETED:
                changes[-1].deleted += as_written([run], has_label=True)[0].text
        at = end
    for change, holder in zip(changes, holders, strict=True):
        change.opens_paragraph = change.start == first_word
        is_alone = holder is not paragraph.element or at == first_word
        if change.opens_paragraph and change.start == change.end and is_alone:
            change.start = change.end = start
            change.deleted += "\n"
        elif change.opens_paragraph and change.end == at and not change.deleted:
            change.start = start
    return changes


def _author(run: WordRun) -> str:
    tags = _DELETIONS if run.state is RunState.DELETED else _INSERTIONS
    return next((each.get(f"{W}author", "") for each in run.parts[0].iterancestors(*tags)), "")


def _length(text: str) -> int:
    return sum(map(len, text.split()))
