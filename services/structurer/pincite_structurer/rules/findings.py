"""Puts results into words: findings for those that failed, and one verdict for each rule."""

import datetime
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from pincite.text.spans import Found, Span
from pincite.v1 import analysis_pb2 as pb
from pincite.v1.document_pb2 import Evidence
from pincite.values import format_amount
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.packs.base_schema import Text
from pincite_structurer.packs.ruleset import fill
from pincite_structurer.rules.results import Label, Result, Wording

# A verdict only shows what it rested on, while a finding keeps every quote.
_QUOTES_FOR_A_VERDICT = 8
_RULE_PRIORITY = 2  # ahead of all but the weightiest positions
_DRAFTING_PRIORITY = 7
_WORST_FIRST = (pb.VERDICT_FAIL, pb.VERDICT_CANNOT_TELL, pb.VERDICT_PASS)


@dataclass(frozen=True)
class Circumstances:
    """What is known of a deal that bears on how its findings are put."""

    made_on: datetime.date | None
    under_chinese_law: bool
    side: str
    """The side that the caller acts for, or ""."""
    against: Callable[[Result], str]
    """The side that a result hurts: "a", "b" or "both"."""


@dataclass(frozen=True)
class Raised:
    """A finding, with the results that it puts into words."""

    finding: pb.Finding
    results: Sequence[Result]
    priority: int
    """Among findings of one severity, 1 is raised first."""
    yields_to: Collection[str] = ()
    """The rules that come first where they report the same fault."""


def findings_of(
    context: ReviewContext, name: str, results: Sequence[Result], deal: Circumstances
) -> Iterator[Raised]:
    """One finding for each thing said against a side, however many places show it."""
    rule, language = context.packs.rules[name], context.language
    alike: dict[tuple[str, pb.Severity.ValueType, str], list[Result]] = {}
    for result in results:
        if result.verdict == pb.VERDICT_FAIL:
            against = deal.against(result)
            shift = 0 if not deal.side or against == "both" else 1 if against == deal.side else -1
            severity = severity_of(rule.severity, shift - result.is_mild)
            alike.setdefault((_message(context, name, result), severity, against), []).append(
                result
            )
    is_drafting = name in context.packs.words("checks.raised_last")
    for (message, severity, against), group in alike.items():
        evidence = evidence_of(context, group)
        finding = pb.Finding(
            rule=name,
            severity=severity,
            title=rule.title.of(language),
            message=message,
            basis=_basis(context, name, deal),
            cure=rule.cure.of(language),
            evidence=evidence,
            against=against,
            absence=all(result.is_absence for result in group),
        )
        yield Raised(finding, group, _DRAFTING_PRIORITY if is_drafting else _RULE_PRIORITY)


def verdict_of(context: ReviewContext, name: str, results: Sequence[Result]) -> pb.Check:
    """The worst of the results. What could not be told is said even beside a failure."""
    verdicts = {result.verdict for result in results}
    verdict = next((v for v in _WORST_FIRST if v in verdicts), pb.VERDICT_NOT_APPLICABLE)
    untold = (r for r in results if r.verdict == pb.VERDICT_CANNOT_TELL)
    deciding = [result for result in results if result.verdict == verdict]
    return pb.Check(
        rule=name,
        verdict=verdict,
        title=context.packs.rules[name].title.of(context.language),
        message=" ".join(dict.fromkeys(_message(context, name, result) for result in untold)),
        evidence=evidence_of(context, deciding[:_QUOTES_FOR_A_VERDICT], _QUOTES_FOR_A_VERDICT),
    )


def severity_of(usual: str, steps: int) -> pb.Severity.ValueType:
    """A severity by its name, moved up or down."""
    level = pb.Severity.Value(f"SEVERITY_{usual.upper()}") + steps
    return pb.Severity.ValueType(min(max(level, pb.SEVERITY_INFO), pb.SEVERITY_HIGH))


def shared_message(context: ReviewContext, result: Result) -> str:
    """A result's message, where it is one that all rules share."""
    return _filled(context, context.packs.texts[f"checks.{result.message}"], result)


def _basis(context: ReviewContext, name: str, deal: Circumstances) -> str:
    rule, made_on = context.packs.rules[name], deal.made_on
    basis = rule.basis.of(context.language)
    # What an operator's own rule rests on is theirs to say.
    is_foreign = not deal.under_chinese_law and not rule.check
    if is_foreign and context.packs.pattern("checks.statutes").search(rule.basis.zh):
        return context.packs.say("checks.practice", context.language)
    if rule.applies_from and made_on and made_on < rule.applies_from:
        since = rule.applies_from.isoformat()
        return context.packs.say("checks.later_basis", context.language, basis=basis, since=since)
    return basis


def _message(context: ReviewContext, name: str, result: Result) -> str:
    """The rule's own message of that key, or else one that all rules share."""
    own = context.packs.rules[name].messages.get(result.message)
    return _filled(context, own, result) if own else shared_message(context, result)


def _filled(context: ReviewContext, text: Text, result: Result) -> str:
    values = {key: _shown(context, value) for key, value in result.values.items()}
    return fill(text.of(context.language), values)


def _shown(context: ReviewContext, value: object) -> str:
    match value:
        case Span():
            said = context.reworded.get(value) or value.of(context.body.text)
            return " ".join(said.split())
        case Label(name):
            return context.packs.say(name, context.language)
        case Decimal():
            return f"{Decimal(format_amount(value)):,}"
        case list():
            comma = context.packs.say("checks.comma", context.language)
            return comma.join(_shown(context, item) for item in value)
        case _:
            return str(value)


def evidence_of(
    context: ReviewContext, results: Iterable[Result], most: int | None = None
) -> list[Evidence]:
    sources: dict[Span | bytes, Span | Evidence] = {}
    for result in results:
        sentences = Found(source for source in result.used if isinstance(source, Wording))
        for source in result.used:
            if isinstance(source, Evidence):
                sources[source.SerializeToString()] = source
            elif source.start < source.end and not _is_quoted_with(source, sentences):
                sources[Span(source.start, source.end)] = source
    kept = list(sources.values())[:most]
    return [each if isinstance(each, Evidence) else _quote(context, each) for each in kept]


def _quote(context: ReviewContext, span: Span) -> Evidence:
    """Quotes a span once, since the checks run again after each correction."""
    if (quote := context.shared.get(span)) is None:
        quote = context.shared[span] = context.body.evidence(span.start, span.end)
    return quote


def _is_quoted_with(span: Span, sentences: Found[Wording]) -> bool:
    """Whether a value lies in a quoted sentence, and so needs no quote of its own."""
    around = sentences.at(span.start)
    return around is not None and not isinstance(span, Wording) and around.covers(span)
