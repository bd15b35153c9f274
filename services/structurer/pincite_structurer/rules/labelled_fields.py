"""Fields that are read from behind their printed label."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from pincite.text.scripts import HAN
from pincite.text.spans import Span
from pincite.v1.analysis_pb2 import Field
from pincite.v1.document_pb2 import Table
from pincite.values import format_amount, format_share
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.packs import Pattern
from pincite_structurer.packs.patterns import grouped, letter_spaced
from pincite_structurer.packs.schema import FieldEntry, ValueKind
from pincite_structurer.packs.timeouts import PatternTimeouts

CONFIDENCE = 0.9

# A label may have a note in brackets. A tab parts it from its value in a table.
_LINK = re.compile(
    r"(?: *[（(][^（()）\n]{1,20}[）)])?\.? *"
    r"(?P<link>(?:[:：#]|为|是|(?:is|are|shall be|of)\b)[:： \u3000]*\t?|\t)?[ \u3000]*"
)
_SLOT = re.compile(
    r"(?:[^\t\n。；;，.]|\.(?!\s|$)|(?<=\d)，(?=\d{3})|(?<=Ltd|Inc)\.|(?<=Co)\.){0,200}"
)
_NEXT_LABEL = re.compile(rf"\s+(?:[{HAN}]{{2,10}}|[A-Z][a-z]+)[:：]")
_BLANK = " \u3000_＿/—-"


def labelled_fields(context: ReviewContext, timeouts: PatternTimeouts) -> list[Field]:
    found: list[Field] = []
    for name, entry in context.packs.fields.items():
        if entry.after and context.packs.applies(entry, context.type):
            found += timeouts.attempt(f"fields.{name}", partial(_read, context, name, entry), [])
    return found


def _read(context: ReviewContext, name: str, entry: FieldEntry) -> list[Field]:
    body, packs, text = context.body, context.packs, context.simplified
    shape = packs.compile(f"fields.{name}", grouped(entry.pattern)) if entry.pattern else None
    is_free_text = entry.value == "text" and not shape
    below = {} if is_free_text else _cells_below(body.tables)
    fields: dict[str, Field] = {}
    for label in packs.any_of(tuple(map(letter_spaced, entry.after))).finditer(text):
        slots = (_slot_after(text, label.end(), is_free_text), below.get(label.start()))
        readings = (_value(context, slot, entry.value, shape) for slot in slots if slot)
        if reading := next(filter(None, readings), None):
            span, value = reading
            fields.setdefault(
                value,
                Field(
                    name=name,
                    label=entry.label.of(context.language),
                    value=value,
                    evidence=[body.evidence(span.start, span.end)],
                    confidence=CONFIDENCE * body.confidence(span.start, span.end),
                    sensitive=entry.sensitive,
                    value_kind=entry.value,
                ),
            )
            if not entry.repeated:
                break
    return list(fields.values())


def _slot_after(text: str, label_end: int, is_free_text: bool) -> Span | None:
    """Where the value may stand. Free text could be any words, so it needs a colon or the like."""
    link = _LINK.match(text, label_end)
    slot = _SLOT.match(text, link.end()) if link and (link["link"] or not is_free_text) else None
    if not slot:
        return None
    start, end = slot.span()
    if next_label := _NEXT_LABEL.search(text, start - 1, end):
        return Span(start, max(next_label.start(), start))
    return None if slot[0].rstrip().endswith((":", "：")) else Span(start, end)


def _cells_below(tables: Iterable[Table]) -> dict[int, Span]:
    """By the start of each cell, the text of the one under it."""
    below = {}
    for table in tables:
        places = {(cell.row, cell.col): Span(cell.start, cell.end) for cell in table.cells}
        for cell in table.cells:
            if under := places.get((cell.row + cell.row_span, cell.col)):
                below[cell.start] = under
    return below


def _value(
    context: ReviewContext, slot: Span, kind: ValueKind, shape: Pattern | None
) -> tuple[Span, str] | None:
    text = context.text
    if shape:
        found = shape.search(slot.of(context.simplified))
        if not found:
            return None
        start, end = found.span(1 if found.lastindex and found[1] is not None else 0)
        slot = Span(slot.start + start, slot.start + end)
    if kind != "text":
        return next(_typed(context, slot, kind), None)
    words = slot.of(text)
    start = slot.end - len(words.lstrip(_BLANK))
    words = words.strip(_BLANK)
    return (Span(start, start + len(words)), " ".join(words.split())) if words else None


def _typed(context: ReviewContext, slot: Span, kind: ValueKind) -> Iterator[tuple[Span, str]]:
    values, within = context.values, (slot.start, slot.end)
    match kind:
        case "date":
            yield from ((d, str(d)) for d in values.dates.within(*within) if d.value)
        case "period":
            yield from ((period, str(period)) for period in values.periods.within(*within))
        case "percent":
            yield from ((rate, format_share(rate.value)) for rate in values.rates.within(*within))
        case "amount":
            yield from ((m, format_amount(m.value)) for m in values.money.within(*within))
            # Under a label, a bare number is an amount if it is all that stands there.
            figures = values.numbers.within(*within)
            if len(figures) == 1 and figures[0].of(values.text) == slot.of(values.text).strip(
                _BLANK
            ):
                yield figures[0], format_amount(figures[0].value)
        case _:
            yield from ((n, f"{n.value:f}") for n in values.numbers.within(*within))
