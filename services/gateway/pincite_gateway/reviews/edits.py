"""Builds and applies reviewers' decisions on what a finding puts into a redline."""

from collections import Counter
from collections.abc import Sequence

from pincite.errors import PinciteError, Reason
from pincite.v1 import review_pb2 as pb
from pincite.v1.acts_pb2 import Act, EditAct
from pincite.v1.analysis_pb2 import Edit, Finding
from pincite.v1.decision_pb2 import RULING_ACCEPTED, RULING_CORRECTED, RULING_REJECTED
from pincite_gateway.jobs.validation import check_text, invalid

MAX_WORDING_LENGTH = 5000
CONTEXT_LENGTH = 40  # characters on either side of an edit, enough to tell where it goes
ANCHOR_LENGTH = 12  # characters before an insertion: they tell places apart, and seldom change

_RULINGS = {
    pb.EDIT_ACTION_ACCEPT: RULING_ACCEPTED,
    pb.EDIT_ACTION_REWRITE: RULING_CORRECTED,
    pb.EDIT_ACTION_DROP: RULING_REJECTED,
}


def edit_act(request: pb.DecideEditRequest, finding: Finding) -> EditAct:
    """Validates a request against the finding as it is shown, and builds what to store."""
    value = request.value.replace("\r\n", "\n")
    check_text("The wording", value.replace("\n", " "), MAX_WORDING_LENGTH)
    if request.action == pb.EDIT_ACTION_FALLBACK:
        labels = [each.label for each in finding.fallbacks]
        if value and value not in labels:
            raise invalid(
                f"There is no such fallback. The risk has: {', '.join(labels) or 'none'}."
            )
        return EditAct(fallback=value, picks=True)
    if request.action == pb.EDIT_ACTION_COMMENT:
        return EditAct(fallback=finding.fallback, comment=value.strip())
    if request.action not in _RULINGS:
        raise invalid("The action is one of accept, rewrite, drop, fallback and comment.")
    if not finding.edits:
        raise PinciteError(Reason.WRONG_STATE, "This risk proposes no edit.")
    if not 0 <= request.index < len(finding.edits):
        raise invalid(f"The index of an edit is from 0 to {len(finding.edits) - 1}.")
    edit, is_rewrite = finding.edits[request.index], request.action == pb.EDIT_ACTION_REWRITE
    if is_rewrite and value.strip() == edit.replaced.strip():
        raise invalid("That wording changes nothing. To leave the text as it is, drop the edit.")
    anchor, occurrence = _keys(finding.edits)[request.index]
    return EditAct(
        fallback=finding.fallback,
        ruling=_RULINGS[request.action],
        anchor=anchor,
        occurrence=occurrence,
        text=_spaced(value, edit) if is_rewrite else edit.text,
    )


def apply_to_edits(finding: Finding, decisions: Sequence[Act], text: str) -> None:
    """Puts the picked wording in place, quotes the text around each edit, and marks the rulings.

    An edit is known by the words that it replaces or follows, since offsets move between revisions.
    """
    acts = [act for act in decisions if act.HasField("edit")]
    picked = next((act.edit.fallback for act in reversed(acts) if act.edit.picks), "")
    if fallback := next((each for each in finding.fallbacks if each.label == picked), None):
        finding.fallback, finding.comment = picked, fallback.comment
        del finding.edits[:]
        finding.edits.extend(fallback.edits)
    for edit in (*finding.edits, *(edit for each in finding.fallbacks for edit in each.edits)):
        _quote(edit, text)
    edits = dict(zip(_keys(finding.edits), finding.edits, strict=True))
    proposed = {key: edit.text for key, edit in edits.items()}
    for act in (act for act in acts if act.edit.fallback == finding.fallback):
        key = (act.edit.anchor, act.edit.occurrence)
        if act.edit.HasField("comment"):
            finding.comment = act.edit.comment
        elif act.edit.ruling and key in edits:
            _rule(edits[key], act, proposed[key])


def remove_dropped_edits(finding: Finding) -> None:
    for index in reversed(range(len(finding.edits))):
        if finding.edits[index].decision.ruling == RULING_REJECTED:
            del finding.edits[index]


def _spaced(wording: str, edit: Edit) -> str:
    """Keeps the space or line break that sets an insertion apart, which a form does not show."""
    if edit.replaced:
        return wording
    before, _, after = edit.text.partition(edit.text.strip() or " ")
    return before * (not wording[0].isspace()) + wording + after * (not wording[-1].isspace())


def _quote(edit: Edit, text: str) -> None:
    edit.replaced = text[edit.start : edit.end]
    edit.before = text[max(edit.start - CONTEXT_LENGTH, 0) : edit.start].rpartition("\n")[2]
    edit.after = text[edit.end : edit.end + CONTEXT_LENGTH].partition("\n")[0]


def _keys(edits: Sequence[Edit]) -> list[tuple[str, int]]:
    keys, seen = [], Counter[str]()
    for edit in edits:
        anchor = edit.replaced or edit.before[-ANCHOR_LENGTH:]
        keys.append((anchor, seen[anchor]))
        seen[anchor] += 1
    return keys


def _rule(edit: Edit, act: Act, proposed: str) -> None:
    ruling = act.edit.ruling
    if ruling == RULING_ACCEPTED and act.edit.text != edit.text:
        return  # a later revision proposes other words
    if ruling == RULING_CORRECTED:
        edit.text = act.edit.text
    is_rewritten, shown = edit.text != proposed, edit.decision
    kept = RULING_CORRECTED if is_rewritten else RULING_ACCEPTED
    shown.ruling = RULING_REJECTED if ruling == RULING_REJECTED else kept
    shown.original = proposed if is_rewritten else ""
    shown.reviewer, shown.revision = act.reviewer, act.revision
    shown.decide_time.CopyFrom(act.time)
