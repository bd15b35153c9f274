"""Adds a round's results to a comparison."""

from collections.abc import Callable, Sequence

from pincite.text.spans import Span
from pincite.v1 import comparison_pb2 as pb
from pincite.v1 import document_pb2
from pincite_structurer.compare.differences import Difference
from pincite_structurer.compare.rounds.outcomes import Answer, Answers, Outcome
from pincite_structurer.compare.rounds.tracked import (
    Tracked,
    adjoin,
    lines_of,
    rewrite_of,
    tracked_in,
)
from pincite_structurer.compare.rounds.untracked import TheirTracking
from pincite_structurer.compare.version import Version

_WORD_FORMATS = (document_pb2.FORMAT_DOCX, document_pb2.FORMAT_DOC, document_pb2.FORMAT_RTF)
_CONTEXT_LENGTH = 40  # characters on each side of an edit


def add_round(
    comparison: pb.Comparison,
    versions: Sequence[Version],
    changes: Sequence[Difference | None],
    unread: Sequence[Difference],
    place_of: Callable[[Span], str],
) -> None:
    """`changes` are those of the comparison, with None for one outside the body."""
    ours, theirs = versions
    tracked = [tracked_in(version) for version in versions]
    if not any(tracked):
        return
    found = {number: change for number, change in enumerate(changes) if change}
    numbers = {rewrite_of(e, versions, 0): n for n, change in found.items() for e in change.edits}
    answers = Answers(ours, tracked[0], list(numbers))
    for index, edit in enumerate(tracked[0]):
        is_unread = any(adjoin(each.passage.before, edit, ours.text) for each in unread)
        answer = Answer(Outcome.UNKNOWN) if is_unread else answers.to(index)
        comparison.proposed_edits.add(
            outcome=answer.outcome,
            author=edit.author,
            original=edit.words.strip(),
            proposed=ours.body.evidence(edit.start, edit.end),
            redline=_redline(edit, ours.text),
            place=place_of(edit),
            changes=sorted({numbers[each] for each in answer.rewrites}),
        )
    if _shows_tracking(theirs):
        tracking = TheirTracking(versions, tracked, list(found.values()))
        for number, change in found.items():
            comparison.changes[number].untracked = tracking.hides(change)


def _shows_tracking(version: Version) -> bool:
    """False too for a job of release 0.1.0, whose tracked changes were stored without places."""
    body = version.body
    has_deletions = any(item.kind == document_pb2.NOISE_KIND_DELETED for item in body.noise)
    is_known = bool(body.tracked_changes) or not (body.tracked_insertions or has_deletions)
    return body.format in _WORD_FORMATS and is_known


def _redline(edit: Tracked, text: str) -> list[pb.Redline]:
    line = lines_of(edit, text)
    before = text[line.start : edit.start]
    after = "" if edit.words.endswith("\n") else text[edit.end : line.end]
    runs = (
        ("…" * (len(before) > _CONTEXT_LENGTH) + before[-_CONTEXT_LENGTH:], pb.REDLINE_MARK_KEPT),
        (edit.words.rstrip("\n"), pb.REDLINE_MARK_REMOVED),
        (edit.of(text), pb.REDLINE_MARK_ADDED),
        (after[:_CONTEXT_LENGTH] + "…" * (len(after) > _CONTEXT_LENGTH), pb.REDLINE_MARK_KEPT),
    )
    return [pb.Redline(text=words, mark=mark) for words, mark in runs if words]
