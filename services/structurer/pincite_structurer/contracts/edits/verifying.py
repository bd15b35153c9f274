"""Keeps only the edits that work: accepted, they remove their finding and raise no other."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from pincite.text.sentences import overlap
from pincite.text.spans import Span
from pincite.v1 import analysis_pb2 as pb
from pincite.v1.decision_pb2 import RULING_CORRECTED
from pincite_structurer.contracts.edits.accepting import AmendedText, amended_body
from pincite_structurer.contracts.edits.clause_numbers import number_in_turn
from pincite_structurer.contracts.edits.model import Change
from pincite_structurer.document.body import Body
from pincite_structurer.document.clauses import Outline

Review = Callable[[Body], Sequence[pb.Finding]]


class EditVerifier:
    """Takes the edits that fail out of `findings`. Most contracts need one more review."""

    def __init__(
        self, body: Body, outline: Outline, before: Sequence[pb.Finding], review: Review
    ) -> None:
        """`before` is what `review` finds in `body`."""
        self._body, self._outline, self._before, self._review = body, outline, before, review

    def steps(self, findings: Sequence[pb.Finding]) -> Iterator[str]:
        """Pauses after each review. A reviewer's own words are theirs, and are not judged."""
        while trial := [each for each in findings if each.edits and not _is_reviewers(each)]:
            amended, after = self._accepted(trial)
            yield "edits"
            new = self._new(amended, after)
            failed = [
                finding
                for finding in trial
                if any(_is_same(finding, each, amended) for each in after)
                or any(_is_in_edits(finding, each, amended) for each in new)
            ]
            if new and not failed:
                failed = [self._first_at_fault(trial)]
            for finding in failed:
                del finding.edits[:]
            if not failed:
                break
        number_in_turn(findings, self._outline, self._body.text)

    def _accepted(self, trial: Sequence[pb.Finding]) -> tuple[AmendedText, Sequence[pb.Finding]]:
        number_in_turn(trial, self._outline, self._body.text)
        changes = (Change.from_proto(edit) for finding in trial for edit in finding.edits)
        amended = AmendedText(self._body.text, changes)
        return amended, self._review(amended_body(self._body, amended))

    def _new(self, amended: AmendedText, after: Sequence[pb.Finding]) -> list[pb.Finding]:
        """Those beyond what the same rule had against the same side, unfamiliar ones first."""
        room, new = Counter(map(_kind, self._before)), []
        for each in sorted(
            after, key=lambda a: not any(_is_same(b, a, amended) for b in self._before)
        ):
            room[_kind(each)] -= 1
            if room[_kind(each)] < 0:
                new.append(each)
        return new

    def _first_at_fault(self, trial: Sequence[pb.Finding]) -> pb.Finding:
        """Finds by halving whose edits raise a finding that quotes none of them."""
        good, bad = 0, len(trial)
        while bad - good > 1:
            middle = (good + bad) // 2
            if self._new(*self._accepted(trial[:middle])):
                bad = middle
            else:
                good = middle
        return trial[good]


def _is_reviewers(finding: pb.Finding) -> bool:
    is_rewritten = any(edit.decision.ruling == RULING_CORRECTED for edit in finding.edits)
    return is_rewritten or bool(finding.fallback)


def _kind(finding: pb.Finding) -> tuple[str, str]:
    return finding.rule, finding.against


def _quoted(finding: pb.Finding) -> list[Span]:
    return [Span(each.start, each.end) for each in finding.evidence if each.start < each.end]


def _is_same(old: pb.Finding, new: pb.Finding, amended: AmendedText) -> bool:
    """Whether a finding of the amended text is an earlier one, still there."""
    if (old.rule, old.position) != (new.rule, new.position):
        return False
    if old.against != new.against and new.against != "both":
        return False
    were, are = [amended.span(s.start, s.end) for s in _quoted(old)], _quoted(new)
    is_unquoted = not were or not are or bool(old.position)
    return is_unquoted or any(overlap(one, other) for one in were for other in are)


def _is_in_edits(finding: pb.Finding, new: pb.Finding, amended: AmendedText) -> bool:
    places = [amended.place_of(Change.from_proto(edit)) for edit in finding.edits]
    return any(overlap(place, quote) for place in places for quote in _quoted(new))
