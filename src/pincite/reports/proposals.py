"""Chooses what a redline shows to the other side. Nothing else of a finding may enter one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pincite.analysis.masking import printable
from pincite.messages.wording import Wording
from pincite.v1.analysis_pb2 import Analysis, Edit, Finding
from pincite.v1.decision_pb2 import RULING_REJECTED
from pincite.v1.document_pb2 import FORMAT_IMAGE, FORMAT_OFD, FORMAT_PDF, Evidence

DEFAULT_AUTHOR = "Pincite"
PAGED_FORMATS = (FORMAT_PDF, FORMAT_OFD, FORMAT_IMAGE)
"""Their redline is a PDF."""
_SENTENCE_ENDS = ("。", "；", ".", ";")


@dataclass(frozen=True, eq=False)
class Proposal:
    """The part of a finding that the other side may see."""

    edits: Sequence[Edit]
    """They go in all together, or not at all."""
    quote: Evidence | None
    comment: str


def proposals_of(analysis: Analysis) -> list[Proposal]:
    """One for each finding against the side under review, in the findings' order."""
    return [
        Proposal(list(_edits(finding)), _quote(finding), printable(finding.comment.strip()))
        for finding in analysis.findings
        if (not analysis.side or finding.against in (analysis.side, "both"))
        and finding.decision.ruling != RULING_REJECTED
        # What is left is about the reading, such as an unread page.
        and (finding.edits or finding.comment or finding.absence or _quote(finding))
    ]


def _edits(finding: Finding) -> Iterator[Edit]:
    for edit in finding.edits:
        text = printable(edit.text.replace("\r\n", "\n"))
        yield Edit(start=edit.start, end=edit.end, text=text, boxes=edit.boxes)


def _quote(finding: Finding) -> Evidence | None:
    return next((each for each in finding.evidence if each.start < each.end), None)


def comment_of(proposal: Proposal, text: str, say: Wording, *, is_marked: bool) -> str:
    """What to say beside a proposal. Edits that are not marked in the text are spelt out."""
    if is_marked:
        return proposal.comment
    lines = [proposal.comment]
    for edit in proposal.edits:
        old, new = printable(text[edit.start : edit.end].strip()), edit.text.strip()
        kind = "replace" if old and new else "delete" if old else "insert"
        lines.append(say(f"redline.{kind}", old=old, new=new) if old or new else "")
    neutral = say("redline.review" if proposal.quote else "redline.silent")
    return "\n".join(filter(None, lines)) or neutral


def added_edits(proposal: Proposal, taken: Sequence[Edit], text: str) -> list[Edit] | None:
    """A proposal's edits, less those already taken. None if one overlaps another, or is astray."""
    added: list[Edit] = []
    for edit in proposal.edits:
        others = [*taken, *added]
        if any(_key(edit) == _key(other) for other in others):
            continue
        is_inside = 0 <= edit.start <= edit.end <= len(text)
        if not is_inside or any(_overlap(edit, other, text) for other in others):
            return None
        added.append(edit)
    return added


def in_order(edits: Sequence[Edit], text: str) -> list[Edit]:
    """Sorts edits by place. New paragraphs stand outside what is added to their neighbour."""
    return sorted(edits, key=lambda edit: (edit.start, _paragraph_side(edit, text), edit.end))


def _key(edit: Edit) -> tuple[int, int, str]:
    return edit.start, edit.end, edit.text


def _overlap(one: Edit, other: Edit, text: str) -> bool:
    if one.start > other.end or other.start > one.end:
        return False
    if one.start < other.end and other.start < one.end:
        return True
    # They only touch, which is safe unless their order is open to doubt.
    inline = [edit for edit in (one, other) if not _paragraph_side(edit, text)]
    if any("\n" in edit.text for edit in inline):
        return True
    insertions = [edit.text.strip() for edit in inline if edit.start == edit.end]
    return len(insertions) == 2 and not all(each.endswith(_SENTENCE_ENDS) for each in insertions)


def _paragraph_side(edit: Edit, text: str) -> int:
    """1 if an edit only adds paragraphs after a line, -1 if before one, and otherwise 0."""
    if edit.start != edit.end:
        return 0
    if edit.text.startswith("\n") and text[edit.end : edit.end + 1] in ("\n", ""):
        return 1
    return -(edit.text.endswith("\n") and text[max(edit.start - 1, 0) : edit.start] in ("\n", ""))
