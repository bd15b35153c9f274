"""Decides what becomes of each finding once reviewers have changed facts.

The checks run on the document's words, with only what OCR misread put right, and again on the facts
as reviewed. A finding of the first run is about the document, whatever a reviewer says of a fact.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from copy import deepcopy
from typing import TypeVar

from pincite.messages.wording import Wording
from pincite.text.sentences import overlap
from pincite.v1.amendments_pb2 import Amendment
from pincite.v1.analysis_pb2 import Analysis, Finding
from pincite_gateway.reviews.items import identified_findings

M = TypeVar("M")

OWN_WORDS = frozenset({
    "amount_words_mismatch", "blank_unfilled", "dates_conflict", "identifier_checksum",
    "instalments_sum", "invoice_malformed", "languages_differ", "numbering_broken",
    "party_name_varies", "price_table_sum", "reference_dangling", "role_undefined",
    "tax_arithmetic", "terms_conflict",
})  # fmt: skip
"""The rules that set a document's words against one another."""

_ALIKE: tuple[Callable[[Finding], Hashable], ...] = (
    lambda finding: (finding.message, finding.against),
    lambda finding: finding.message,
    lambda finding: finding.against,
    lambda _: None,
)
"""What two findings of one rule may share, from the surest sign that they are one to the least."""


def is_about_the_reading(amendment: Amendment) -> bool:
    """Whether it says what the page has: that OCR misread a fact, or that it read it rightly."""
    is_confirmed = amendment.value == amendment.original and not amendment.HasField("passage")
    return not amendment.deal_term and (amendment.misread or is_confirmed)


def take_findings(
    analysis: Analysis, worded: Analysis, reviewed: Analysis, amendments: Sequence[Amendment]
) -> None:
    """Replaces the findings and verdicts of `analysis` by those of both runs. Ids are kept."""
    say = Wording(analysis.language)
    made = {finding.id: finding.message for finding in analysis.findings}
    of_words, of_facts = _copies(worded.findings), _copies(reviewed.findings)
    gone = _pass_on_ids(analysis.findings, of_words)
    # What a misreading withdrew, a reviewer's value may raise again.
    _pass_on_ids([*of_words, *gone], of_facts)
    findings = {finding.id: finding for finding in of_facts}
    standing: dict[str, str] = {}
    for finding in of_words:
        now = findings.get(finding.id)
        if finding.rule in OWN_WORDS:
            stands = now is None or now.message != finding.message
        else:
            stands = now is None and _is_only_overruled(finding, amendments)
        if stands:
            findings[finding.id], standing[finding.id] = finding, now.message if now else ""
    in_words = {finding.id for finding in of_words}
    for id, finding in findings.items():
        if finding.message != made.get(id):
            finding.message = say("after_correction", message=finding.message)
        if id in standing:
            phrase = "words_stand_but" if standing[id] else "words_stand"
            finding.message = say(phrase, message=finding.message, other=standing[id])
            # They were drafted from a value that the reviewer denies.
            del finding.edits[:], finding.fallbacks[:]
        elif id not in in_words and finding.rule in OWN_WORDS:
            finding.comment = ""  # the other side's copy has no such fault
    withdrawn = _copies(each for each in analysis.findings if each.id not in findings)
    failed = {findings[id].rule for id in standing}
    verdicts = {c.rule: c for c in _copies(worded.validation.checks) if c.rule in failed}
    analysis.withdrawn.extend(withdrawn)
    del analysis.findings[:]
    analysis.findings.extend(findings.values())
    analysis.validation.CopyFrom(reviewed.validation)
    for check in (each for each in analysis.validation.checks if each.rule in verdicts):
        check.CopyFrom(verdicts[check.rule])


def share_a_quote(one: Finding, other: Finding) -> bool:
    """Whether two findings quote one same place, or both rest on silence alone."""
    ones, others = ({(e.start, e.end) for e in each.evidence} for each in (one, other))
    return not ones.isdisjoint(others) or not (ones or others)


def _is_only_overruled(finding: Finding, amendments: Sequence[Amendment]) -> bool:
    """Whether a rule is now met only by a value that the document's words do not give."""
    given = [
        each
        for each in amendments
        if each.value and not (each.deal_term or is_about_the_reading(each))
    ]
    if finding.position:
        return False
    if not finding.evidence:
        return any(not (each.original or each.passage.quote) for each in given)
    # A passage elsewhere says that Pincite took the fact from the wrong words.
    places = [e.place for e in given if not e.passage.quote or overlap(e.passage, e.place)]
    return any(overlap(place, quote) for place in places for quote in finding.evidence)


def _pass_on_ids(earlier: Sequence[Finding], later: Sequence[Finding]) -> list[Finding]:
    """Gives each later finding the id of the one that it continues. Returns the earlier left."""
    identified_findings(later)
    left: dict[tuple[str, str], list[Finding]] = defaultdict(list)
    same = {finding.id for finding in later}
    for finding in (each for each in earlier if each.id not in same):
        left[finding.rule, finding.position].append(finding)
    used = {finding.id for finding in earlier}
    for rank, sign in enumerate(_ALIKE):
        for finding in (each for each in later if each.id not in used):
            rivals = left[finding.rule, finding.position]
            alike = (each for each in rivals if sign(each) == sign(finding))
            if was := next((e for e in alike if rank < 2 or share_a_quote(e, finding)), None):
                rivals.remove(was)
                finding.id = was.id
    return [finding for rivals in left.values() for finding in rivals]


def _copies(messages: Iterable[M]) -> list[M]:
    return [deepcopy(each) for each in messages]
