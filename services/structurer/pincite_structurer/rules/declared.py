"""Checks that a pack spells out: a required or forbidden provision, or a value within bounds."""

from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from functools import partial

from pincite.text.folding import fold
from pincite.text.spans import Span
from pincite.v1.analysis_pb2 import Field
from pincite.values import Values
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.passage import Passage
from pincite_structurer.packs.schema import DeclaredCheck, FieldEntry
from pincite_structurer.packs.timeouts import PatternTimeouts
from pincite_structurer.rules.results import BoundCheck, Result, cannot_tell, failed, passed


def declared_checks(
    context: ReviewContext,
    fields: Sequence[Field],
    passages: Sequence[Passage],
    timeouts: PatternTimeouts,
) -> dict[str, BoundCheck]:
    checks: dict[str, BoundCheck] = {}
    for name, rule in context.packs.rules.items():
        if rule.check and rule.check.field:
            checks[name] = partial(_bounds, context, rule.check, rule.check.field, fields, timeouts)
        elif rule.check:
            checks[name] = partial(_presence, context, rule.check, passages, timeouts)
    return checks


def _presence(
    context: ReviewContext,
    check: DeclaredCheck,
    passages: Sequence[Passage],
    timeouts: PatternTimeouts,
) -> Iterator[Result]:
    kind = check.requires or check.forbids or ""
    timeouts.require(f"provisions.{kind}")
    label = context.packs.provisions[kind].label.of(context.language)
    quotes = [context.body.evidence(p.start, p.end) for p in passages if p.kind == kind]
    if check.requires:
        yield passed(quotes[0]) if quotes else failed("missing", label=label).by_absence()
    else:
        yield failed("forbidden", *quotes, label=label) if quotes else passed().by_absence()


def _bounds(
    context: ReviewContext,
    check: DeclaredCheck,
    name: str,
    fields: Sequence[Field],
    timeouts: PatternTimeouts,
) -> Iterator[Result]:
    timeouts.require(f"fields.{name}")
    entry = context.packs.fields[name]
    label = entry.label.of(context.language)
    bounds = {"min": _shown(check.min, entry, context), "max": _shown(check.max, entry, context)}
    given = [field for field in fields if field.name == name and field.value]
    if not given:
        yield cannot_tell("no_value", label=label)
    for field in given:
        # As spans, so that a digit which OCR doubts makes the result "cannot tell".
        used = [Span(e.start, e.end) if e.end else e for e in field.evidence]
        # A period's normal form is English, so the message has the document's own words.
        is_quoted = entry.value == "period" and not field.HasField("decision")
        value = field.evidence[0].quote if is_quoted else field.value
        shown = {"label": label, "value": value, "allowed": list(check.one_of), **bounds}
        fault = _fault(check, field.value)
        if fault == "not_comparable":
            yield cannot_tell(fault, *used, **shown)
        else:
            yield failed(fault, *used, **shown) if fault else passed(*used)


def _fault(check: DeclaredCheck, value: str) -> str:
    """The key of the message for what is wrong with a value, or ""."""
    if check.one_of and fold(value) not in map(fold, check.one_of):
        return "not_allowed"
    for key, bound, sign in (("too_low", check.min, -1), ("too_high", check.max, 1)):
        excess = 0 if bound is None else _excess(value, bound)
        if excess is None:
            return "not_comparable"
        if excess * sign > 0:
            return key
    return ""


def _excess(value: str, bound: float | date) -> Decimal | None:
    """By how much a normalised value exceeds a bound, or None if they are of different kinds."""
    values = Values(value)
    day = next((each.value for each in values.dates), None)
    if isinstance(bound, date):
        return Decimal((day - bound).days) if day else None
    if day or not (values.periods or len(values.numbers) == 1):
        return None
    sign = -1 if value.startswith("-") else 1
    size = values.periods[0].days if values.periods else sign * values.numbers[0].value
    return size - Decimal(str(bound))


def _shown(bound: float | date | None, entry: FieldEntry, context: ReviewContext) -> str:
    if not isinstance(bound, float):
        return str(bound)
    number = f"{Decimal(str(bound)).normalize():f}"
    if entry.value == "period":
        return context.packs.say("packs.days", context.language, count=number)
    return f"{number}%" if entry.value == "percent" else number
