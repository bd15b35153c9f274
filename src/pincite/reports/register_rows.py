"""Reduces an analysis to a row of a register, small enough to hold thousands at once."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from pincite.analysis.coverage import title_of
from pincite.analysis.digests import is_doubtful
from pincite.analysis.remarks import rulings_of
from pincite.analysis.sides import risks_of, side_label
from pincite.messages.causes import cause_in
from pincite.messages.wording import Wording
from pincite.reports import terms
from pincite.reports.contents import counts_of
from pincite.reports.facts import amount_of
from pincite.reports.formatter import SHORT_QUOTE, ReportFormatter
from pincite.reports.risks import against_label
from pincite.v1 import decision_pb2, job_pb2
from pincite.v1.analysis_pb2 import Analysis, Field, Finding, Severity
from pincite.v1.job_pb2 import Job

_CHANGED = (decision_pb2.RULING_CORRECTED, decision_pb2.RULING_SUPPLIED)


@dataclass(frozen=True)
class RegisterFact:
    label: str
    value: str | Decimal | date
    is_doubtful: bool = False
    is_changed: bool = False
    """A reviewer corrected or supplied it."""


@dataclass(frozen=True)
class RegisterTerm(RegisterFact):
    quote: str = ""
    place: str = ""
    remarks: str = ""


@dataclass(frozen=True)
class RegisterRow:
    job: Job
    language: str = ""
    type: str = ""
    pages: int = 0
    facts: Mapping[str, RegisterFact] = field(default_factory=dict)
    terms: Mapping[str, RegisterTerm] = field(default_factory=dict)
    side: str = ""
    currency: str = ""
    counts: tuple[int, ...] = ()
    """Of high, medium and low risks, and of things to check. Empty if no rule ran."""
    risks: str = ""
    rulings: str = ""
    problem: str = ""

    def is_in_another(self, language: str) -> bool:
        """Whether it has words of Pincite's own that a register in this language cannot take."""
        return bool(self.type or self.problem) and Wording(self.language).language != language


def register_row_of(analysis: Analysis | None, job: Job | None = None) -> RegisterRow:
    """Builds a row. A running job has no analysis, and a file refused on upload has no job."""
    if job is None:
        assert analysis
        job = Job(file_name=analysis.file_name, state=job_pb2.JOB_STATE_FAILED)
    if analysis is None:
        return RegisterRow(job)
    formatter = ReportFormatter(analysis)
    say, clean = formatter.say, formatter.clean
    by_name: dict[str, list[Field]] = {}
    for each in analysis.fields:
        by_name.setdefault(each.name, []).append(each)
    currencies = (each.attributes.get("currency", "") for each in analysis.fields)
    risks = (_risk(finding, formatter) for finding in risks_of(analysis))
    return RegisterRow(
        job=job,
        language=analysis.language,
        type=clean(analysis.type_label or analysis.type),
        pages=len(analysis.document.pages),
        facts={name: _fact(fields, formatter) for name, fields in by_name.items()},
        terms={term.name: _term(term, formatter) for term in analysis.deal_terms},
        side=analysis.side and clean(side_label(analysis.side, analysis, say)),
        currency=clean(", ".join(dict.fromkeys(filter(None, currencies)))),
        counts=tuple(count.number for count in counts_of(analysis, say)),
        risks=clean("\n".join(dict.fromkeys(risks))),
        rulings=rulings_of(analysis, say),
        problem=clean(_problem(analysis, job)),
    )


def _risk(finding: Finding, formatter: ReportFormatter) -> str:
    say, title = formatter.say, title_of(finding)
    if not formatter.analysis.side and (side := against_label(finding, formatter)):
        title = say("noted", text=title, note=say("side.hurts", side=side))
    return f"[{say(Severity.Name(finding.severity))}] {title}"


def _term(term: Field, formatter: ReportFormatter) -> RegisterTerm:
    return RegisterTerm(
        label=formatter.clean(term.label or term.name),
        value=terms.answer_of(term, formatter),
        is_doubtful=terms.is_unsure(term),
        is_changed=term.decision.ruling in _CHANGED,
        quote=terms.deciding_words(term, formatter, SHORT_QUOTE),
        place=formatter.place(term.evidence),
        remarks="\n".join(terms.term_remarks(term, formatter)),
    )


def _fact(fields: list[Field], formatter: ReportFormatter) -> RegisterFact:
    say, clean, first = formatter.say, formatter.clean, fields[0]
    typed = _typed(first) if len(fields) == 1 else None
    return RegisterFact(
        label=clean(first.label or first.name),
        value=clean("\n".join(say.value(f.value) for f in fields)) if typed is None else typed,
        is_doubtful=any(is_doubtful(each, formatter.analysis) for each in fields),
        is_changed=any(each.decision.ruling in _CHANGED for each in fields),
    )


def _typed(fact: Field) -> Decimal | date | None:
    if fact.value_kind == "date" and not fact.sensitive:
        with suppress(ValueError):
            return date.fromisoformat(fact.value)
    return amount_of(fact)


def _problem(analysis: Analysis, job: Job) -> str:
    error = job.error if job.HasField("error") else analysis.error
    if error.reason:
        return cause_in(analysis.language, error.message)
    unread = [page for page in analysis.document.pages if page.unread_reason]
    say = Wording(analysis.language)
    if unread:
        count = say("unread_count", count=len(unread))
        return say("labelled", label=count, text=cause_in(say.language, unread[0].unread_reason))
    if parts := [part for part in analysis.document.unread_parts if not part.apart]:
        count = say("unread_part_count", count=len(parts))
        return say("labelled", label=count, text=cause_in(say.language, parts[0].reason))
    return cause_in(say.language, analysis.summary.fallback_reason)
