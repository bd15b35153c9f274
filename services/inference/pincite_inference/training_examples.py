"""Builds training examples: a review's calls, each with the reply that decisions call for."""

import json
from collections.abc import Iterator, Sequence

from pincite.text.sentences import overlap
from pincite.v1.analysis_pb2 import Analysis, Field, Finding
from pincite.v1.decision_pb2 import RULING_CORRECTED, RULING_SUPPLIED
from pincite.v1.inference_pb2 import Lesson
from pincite.v1.prompts_pb2 import Prompts
from pincite.v1.summary_pb2 import CLAIM_KIND_FACT, CLAIM_KIND_RISK
from pincite_inference.briefs.briefer import Briefer
from pincite_inference.briefs.packing import Brief
from pincite_inference.briefs.quotable import quotable
from pincite_inference.replies import MAX_TEXT_LENGTH, MOST_CLAIMS, DraftClaim
from pincite_inference.verifier import Verifier
from pincite_inference.verify.quotes import find_quote


def examples_from(reviewed: Analysis, prompts: Prompts, briefer: Briefer) -> list[Lesson]:
    """Builds an example for each brief that has a reviewer's decision."""
    supplied = [field for field in reviewed.fields if field.decision.ruling == RULING_SUPPLIED]
    analysis = Analysis()
    analysis.CopyFrom(reviewed)
    del analysis.fields[:]  # a model is asked only for facts that are missing
    analysis.fields.extend(field for field in reviewed.fields if field not in supplied)
    briefing = briefer.for_review(analysis, prompts)
    builder = _ReplyBuilder(analysis, supplied, Verifier(analysis, briefing.lexicon))
    replies = ((brief, builder.reply(brief)) for brief in briefing.briefs)
    return [
        Lesson(instructions=briefing.instructions, message=brief.message, reply=reply)
        for brief, reply in replies
        if reply
    ]


class _ReplyBuilder:
    """Builds replies with only what the schema allows and the verifier would let through."""

    def __init__(self, analysis: Analysis, supplied: Sequence[Field], verifier: Verifier) -> None:
        self._analysis = analysis
        self._text = analysis.document.text
        self._supplied = supplied
        self._verifier = verifier

    def reply(self, brief: Brief) -> str:
        quotes = quotable(self._text, brief)
        standing = [finding for finding in self._analysis.findings if _is_in(finding, brief)]
        choices = [self._risks(f, quotes, brief) for f in standing if f.decision.ruling]
        choices += [_facts(f, quotes) for f in self._supplied if f.name in brief.topic.fields]
        sound = (next((d for d in drafts if self._holds(d, brief)), None) for drafts in choices)
        claims = [_written(draft) for draft in sound if draft][:MOST_CLAIMS]
        is_cleared = not standing and any(
            _is_in(f, brief) for f in self._analysis.rejected.findings
        )
        if not (claims or is_cleared):
            return ""
        return json.dumps({"claims": claims}, ensure_ascii=False, separators=(",", ":"))

    def _risks(self, finding: Finding, quotes: Sequence[str], brief: Brief) -> Iterator[DraftClaim]:
        """Drafts a finding's claims as the prompt asks: the clause's words, then the risk."""
        comma = "，" if self._analysis.document.language == "zh" else ": "
        for quote in quotes:
            places = find_quote(self._text, brief.spans, quote)
            if any(overlap(place, each) for place in places for each in finding.evidence):
                if finding.decision.ruling == RULING_CORRECTED:
                    yield DraftClaim(CLAIM_KIND_RISK, finding.message, (quote,))
                restated = quote.rstrip("。.；;") + comma + finding.title
                yield DraftClaim(CLAIM_KIND_RISK, restated, (quote,))

    def _holds(self, draft: DraftClaim, brief: Brief) -> bool:
        return len(draft.text) <= MAX_TEXT_LENGTH and not self._verifier.check(draft, brief).doubt


def _facts(field: Field, quotes: Sequence[str]) -> Iterator[DraftClaim]:
    for words in (field.value, *(each.quote for each in field.evidence)):
        yield from (
            DraftClaim(CLAIM_KIND_FACT, words, (q,), field.name) for q in quotes if words in q
        )


def _is_in(finding: Finding, brief: Brief) -> bool:
    return any(overlap(each, span) for each in finding.evidence for span in brief.spans)


def _written(draft: DraftClaim) -> dict[str, str]:
    """Serialises a claim with its keys in the schema's order."""
    kind = {"kind": "fact", "field": draft.field} if draft.field else {"kind": "risk"}
    return kind | {"quote": draft.quotes[0], "text": draft.text}
