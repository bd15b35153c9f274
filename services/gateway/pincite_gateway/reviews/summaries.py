"""Updates an analysis's summary and messages after reviewers have changed its facts."""

from collections.abc import Sequence

from pincite.analysis.summary_text import model_paragraph, rules_paragraph
from pincite.messages.wording import Wording
from pincite.text.sentences import overlap
from pincite.v1.amendments_pb2 import Amendment
from pincite.v1.analysis_pb2 import VERDICT_CANNOT_TELL, Analysis, Check
from pincite.v1.summary_pb2 import DOUBT_VALUE, SUMMARY_ORIGIN_MODEL, Claim


def not_rechecked(language: str) -> Check:
    """Returns the check that says that the findings take no account of the corrections."""
    say = Wording(language)
    return Check(
        rule="corrections_unchecked",
        verdict=VERDICT_CANNOT_TELL,
        title=say("not_rechecked"),
        message=say("not_rechecked_why"),
    )


def bring_up_to_date(analysis: Analysis, amendments: Sequence[Amendment]) -> None:
    summary, language = analysis.summary, analysis.language
    if not summary.text:
        return
    summary.text = rules_paragraph(analysis)
    changes = [each for each in amendments if each.value != each.original]
    for index in reversed(range(len(summary.claims))):
        if any(_rests_on(summary.claims[index], change) for change in changes):
            summary.unverified.append(summary.claims.pop(index))
            claim = summary.unverified[-1]
            claim.doubt, claim.rejection = DOUBT_VALUE, Wording(language)("summary.overruled")
            del claim.evidence[:]
    if summary.origin == SUMMARY_ORIGIN_MODEL:
        summary.text += "\n" + model_paragraph(summary.claims, len(summary.left_out), language)


def _rests_on(claim: Claim, change: Amendment) -> bool:
    is_quoted = any(overlap(each, change.place) for each in claim.evidence)
    return is_quoted or (claim.field == change.name and not change.record)
