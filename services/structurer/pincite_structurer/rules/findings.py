"""Puts results into words: findings for those that failed, and one verdict for each rule."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from pincite.text.spans import Found, Span
from pincite.v1 import analysis_pb2 as pb
from pincite.v1.document_pb2 import Evidence
from pincite.values import format_amount
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.document.prose import Stretch
from pincite_structurer.packs.ruleset import fill
from pincite_structurer.rules.results import Label, Result

# A verdict only shows what it rested on, while a finding keeps every quote.
_QUOTES_FOR_A_VERDICT = 8
_WORST_FIRST = (pb.VERDICT_FAIL, pb.VERDICT_CANNOT_TELL, pb.VERDICT_PASS)


def findings_of(
    contract: CheckContext, name: str, results: Sequence[Result]
) -> Iterator[pb.Finding]:
    """One finding for each thing said, however many places show it."""
    rule, language = contract.context.packs.rules[name], contract.context.language
    alike: dict[tuple[str, pb.Severity.ValueType], list[Result]] = {}
    for result in results:
        if result.verdict == pb.VERDICT_FAIL:
            key = (_message(contract, name, result), _severity(contract, name, result))
            alike.setdefault(key, []).append(result)
    for (message, severity), group in alike.items():
        yield pb.Finding(
            rule=name,
            severity=severity,
            title=rule.title.of(language),
            message=message,
            basis=_basis(contract, name),
            cure=rule.cure.of(language),
            evidence=_evidence(contract, group),
        )


def verdict_of(contract: CheckContext, name: str, results: Sequence[Result]) -> pb.Check:
    """The worst of the results. What could not be told is said even beside a failure."""
    verdicts = {result.verdict for result in results}
    verdict = next((v for v in _WORST_FIRST if v in verdicts), pb.VERDICT_NOT_APPLICABLE)
    untold = (r for r in results if r.verdict == pb.VERDICT_CANNOT_TELL)
    deciding = [result for result in results if result.verdict == verdict]
    return pb.Check(
        rule=name,
        verdict=verdict,
        title=contract.context.packs.rules[name].title.of(contract.context.language),
        message=" ".join(dict.fromkeys(_message(contract, name, result) for result in untold)),
        evidence=_evidence(contract, deciding[:_QUOTES_FOR_A_VERDICT], _QUOTES_FOR_A_VERDICT),
    )


def _severity(contract: CheckContext, name: str, result: Result) -> pb.Severity.ValueType:
    usual = pb.Severity.Value(f"SEVERITY_{contract.context.packs.rules[name].severity.upper()}")
    level = usual - result.is_mild + _shift_for_side(contract, result)
    return pb.Severity.ValueType(min(max(level, pb.SEVERITY_INFO), pb.SEVERITY_HIGH))


def _shift_for_side(contract: CheckContext, result: Result) -> int:
    """One step up for a risk that falls on the caller's party, and one down for the other's."""
    side, named = contract.context.options.side.strip(), result.burdens or result.favours
    if not side or not named:
        return 0
    is_ours = contract.is_same_party(side, named)
    if not is_ours and not (contract.party(side) and contract.party(named)):
        return 0
    return 1 if is_ours == bool(result.burdens) else -1


def _basis(contract: CheckContext, name: str) -> str:
    context = contract.context
    rule = context.packs.rules[name]
    basis = rule.basis.of(context.language)
    if rule.applies_from and contract.made_on and contract.made_on < rule.applies_from:
        since = rule.applies_from.isoformat()
        return context.packs.say("checks.later_basis", context.language, basis=basis, since=since)
    return basis


def _message(contract: CheckContext, name: str, result: Result) -> str:
    """The rule's own message of that key, or else one that all rules share."""
    packs = contract.context.packs
    text = packs.rules[name].messages.get(result.message) or packs.texts[f"checks.{result.message}"]
    values = {key: _shown(contract, value) for key, value in result.values.items()}
    return fill(text.of(contract.context.language), values)


def _shown(contract: CheckContext, value: object) -> str:
    context = contract.context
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
            return comma.join(_shown(contract, item) for item in value)
        case _:
            return str(value)


def _evidence(
    contract: CheckContext, results: Iterable[Result], most: int | None = None
) -> list[Evidence]:
    sources: dict[Span | bytes, Span | Evidence] = {}
    for result in results:
        sentences = Found(source for source in result.used if isinstance(source, Stretch))
        for source in result.used:
            if isinstance(source, Evidence):
                sources[source.SerializeToString()] = source
            elif source.start < source.end and not _is_quoted_with(source, sentences):
                sources[Span(source.start, source.end)] = source
    body, kept = contract.context.body, list(sources.values())[:most]
    return [s if isinstance(s, Evidence) else body.evidence(s.start, s.end) for s in kept]


def _is_quoted_with(span: Span, sentences: Found[Stretch]) -> bool:
    """A value needs no quote of its own where its sentence is quoted."""
    around = sentences.at(span.start)
    return around is not None and not isinstance(span, Stretch) and around.covers(span)
