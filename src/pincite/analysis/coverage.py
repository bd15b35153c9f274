"""Works out what a review checked, and what it could not."""

from collections.abc import Sequence
from dataclasses import dataclass

from pincite.analysis.sides import BOTH, concerns
from pincite.messages.wording import Wording
from pincite.v1 import analysis_pb2 as pb
from pincite.v1.document_pb2 import PAGE_SOURCE_UNREAD, Document

_DECIDED = (pb.VERDICT_PASS, pb.VERDICT_FAIL)
_FILE_RULES = frozenset(
    {
        "further_documents",
        "hidden_text",
        "page_unread",
        "signature_invalid",
        "struck_text",
        "text_layer_mismatch",
        "tracked_changes",
    }
)
"""They run on every file. That they pass says nothing of what it says."""


@dataclass(frozen=True)
class Coverage:
    """Rules and positions, by title. Positions that protect only the other side are left out."""

    checked: Sequence[str]
    """Those that came to an answer. Empty if none of them is about what the document says."""
    met: Sequence[str]
    """Those of them that the document meets in every respect."""
    undecided: Sequence[pb.Check | pb.Position]


def coverage_of(analysis: pb.Analysis) -> Coverage:
    is_met: dict[str, bool] = {}
    undecided: dict[str, pb.Check | pb.Position] = {}
    for check in analysis.validation.checks:
        title = title_of(check)
        if check.verdict == pb.VERDICT_CANNOT_TELL:
            undecided.setdefault(title, check)
        elif check.verdict in _DECIDED:
            is_met[title] = is_met.get(title, True) and check.verdict == pb.VERDICT_PASS
    raised = {(finding.title, finding.against) for finding in analysis.findings}
    for position in (each for each in analysis.positions if concerns(each.side, analysis)):
        title, outcome = title_of(position), position.outcome
        if outcome != pb.POSITION_OUTCOME_NOT_UNDERSTOOD:
            is_met[title] = is_met.get(title, True) and outcome == pb.POSITION_OUTCOME_STANDARD
        elif not raised & {(title, position.side), (title, BOTH)}:
            undecided.setdefault(title, position)
    # What is met in one place and raised or open in another is not in order.
    elsewhere = {*undecided, *(title for title, _ in raised)}
    checked = [title for title, met in is_met.items() if not (met and title in elsewhere)]
    of_file = {title_of(each) for each in analysis.validation.checks if each.rule in _FILE_RULES}
    if of_file.issuperset(checked):
        checked = []
    return Coverage(checked, [each for each in checked if is_met[each]], [*undecided.values()])


def title_of(point: pb.Check | pb.Position | pb.Finding) -> str:
    return point.title or (point.id if isinstance(point, pb.Position) else point.rule)


def unread_sentences(document: Document, say: Wording) -> list[str]:
    """Says which pages, and how many other parts of the file, were not read."""
    runs: list[list[int]] = []
    for page in (each.number for each in document.pages if each.source == PAGE_SOURCE_UNREAD):
        if runs and runs[-1][-1] == page - 1:
            runs[-1].append(page)
        else:
            runs.append([page])
    pages = say.listed(
        say("pages", first=run[0], last=run[-1]) if run[1:] else say("page", page=run[0])
        for run in runs
    )
    sentences = [say("scope.unread_pages", pages=pages)] if pages else []
    if document.unread_parts:
        sentences.append(say("scope.unread_parts", count=len(document.unread_parts)))
    if (portion := document.portion).count:
        sentences.append(say("scope.portion", number=portion.number, count=portion.count))
    return sentences
