"""Puts results into words: findings for those that failed, and one verdict for each rule."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from pincite.text.spans import Found, Span
from pincite.v1 import analysis_pb2 as pb
from pincite.v1.document_pb2 import Evidence
from pincite.values import format_amount
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.packs.ruleset import fill
from pincite_structurer.rules.results import Label, Result, Wording

# A verdict only shows what it rested on, while a finding keeps every quote.
_QUOTES_FOR_A_VERDICT = 8
_WORST_FIRST = (pb.VERDICT_FAIL, pb.VERDICT_CANNOT_TELL, pb.VERDICT_PASS)


@dataclass(frozen=True)
class Circumstances:
    """What is known of a deal that bears on how its findings are put."""

    made_on: datetime.date | None
    severity_shift: Callable[[Result], int]


def findings_of(
    context: ReviewContext, name: str, results: Sequence[Result], deal: Circumstances
) -> Iterator[pb.Finding]:
    """One finding for each thing said, however many places show it."""
    rule, language = context.packs.rules[name], context.language
    alike: dict[tuple[str, pb.Severity.ValueType], list[Result]] = {}
    for result in results:
        if result.verdict == pb.VERDICT_FAIL:
            key = (_message(context, name, result), _severity(context, name, result, deal))
            alike.setdefault(key, []).append(result)
    for (message, severity), group in alike.items():
        yield pb.Finding(
            rule=name,
            severity=severity,
            title=rule.title.of(language),
            message=message,
            basis=_basis(context, name, deal.made_on),
            cure=rule.cure.of(language),
            evidence=_evidence(context, group),
        )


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
        evidence=_evidence(context, deciding[:_QUOTES_FOR_A_VERDICT], _QUOTES_FOR_A_VERDICT),
    )


def _severity(
    context: ReviewContext, name: str, result: Result, deal: Circumstances
) -> pb.Severity.ValueType:
    usual = pb.Severity.Value(f"SEVERITY_{context.packs.rules[name].severity.upper()}")
    level = usual - result.is_mild + deal.severity_shift(result)
    return pb.Severity.ValueType(min(max(level, pb.SEVERITY_INFO), pb.SEVERITY_HIGH))


def _basis(context: ReviewContext, name: str, made_on: datetime.date | None) -> str:
    rule = context.packs.rules[name]
    basis = rule.basis.of(context.language)
    if rule.applies_from and made_on and made_on < rule.applies_from:
        since = rule.applies_from.isoformat()
        return context.packs.say("checks.later_basis", context.language, basis=basis, since=since)
    return basis


def _message(context: ReviewContext, name: str, result: Result) -> str:
    """The rule's own message of that key, or else one that all rules share."""
    packs = context.packs
    text = packs.rules[name].messages.get(result.message) or packs.texts[f"checks.{result.message}"]
    values = {key: _shown(context, value) for key, value in result.values.items()}
    return fill(text.of(context.language), values)


def _shown(context: ReviewContext, value: object) -> str:
    match value:
        case Span():
            said = context.reworded.get((value.start, value.end)) or value.of(context.body.text)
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


def _evidence(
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
    body, kept = context.body, list(sources.values())[:most]
    return [s if isinstance(s, Evidence) else body.evidence(s.start, s.end) for s in kept]


def _is_quoted_with(span: Span, sentences: Found[Wording]) -> bool:
    """Whether a value lies in a quoted sentence, and so needs no quote of its own."""
    around = sentences.at(span.start)
    return around is not None and not isinstance(span, Wording) and around.covers(span)
