"""Finds the differences between two analyses of one file."""

import heapq
import math
from collections.abc import Iterator, Sequence
from itertools import count, zip_longest
from typing import Any

from google.protobuf import text_format
from google.protobuf.message import Message
from rapidfuzz.distance import Levenshtein

from pincite.analysis.audit.differences import difference
from pincite.v1.audit_pb2 import TextDifference

MAX_DIFFERENCES_TOLD = 200
CONTEXT_CHARACTERS = 60
CHANGE_CHARACTERS = 400
MAX_EDITS_TOLD = 10
"""For one difference. With the limits above, it keeps the answer within one message."""
FLOAT_TOLERANCE = 1e-3
"""Boxes and confidences vary in their last digits from one processor to another."""
_PLACES = (".start", ".end", ".boxes", ".target_start")

Unlike = tuple[str, str, str]
"""A place in a message, and what the first and the second have there."""


def contrast(first: Message, second: Message) -> tuple[list[TextDifference], int]:
    """Returns the most informative differences, and how many there are in all."""
    numbers = count()
    ranked = ((_rank(each[0]), next(numbers), each) for each in _messages("", first, second))
    told = heapq.nsmallest(MAX_DIFFERENCES_TOLD, ranked)
    return [_shortened(difference(*each)) for *_, each in told], next(numbers)


def _rank(place: str) -> tuple[bool, bool]:
    """Returns a sort key that puts offsets last, since one added character moves them all."""
    layout = place.startswith("document.") and not place.startswith("document.text")
    return any(name in place for name in _PLACES), layout


def _messages(place: str, first: Message, second: Message) -> Iterator[Unlike]:
    if first == second:
        return
    for field in first.DESCRIPTOR.fields:
        inner = f"{place}.{field.name}".lstrip(".")
        a, b = getattr(first, field.name), getattr(second, field.name)
        if field.message_type and field.message_type.GetOptions().map_entry:
            value = field.message_type.fields_by_name["value"]
            for key in sorted({*a, *b}):
                yield from _values(f"{inner}[{key}]", value, a.get(key), b.get(key))
        elif field.is_repeated:
            for index, x, y in _aligned(a, b):
                yield from _values(f"{inner}[{index}]", field, x, y)
        else:
            yield from _values(inner, field, a, b)


def _values(place: str, field: Any, a: Any, b: Any) -> Iterator[Unlike]:
    if isinstance(a, Message) and isinstance(b, Message):
        yield from _messages(place, a, b)
    elif isinstance(a, str) and isinstance(b, str) and "\n" in a:
        for index, x, y in _aligned(a.splitlines(keepends=True), b.splitlines(keepends=True)):
            yield f"{place}, line {index + 1}", x or "", y or ""
    elif isinstance(a, float) and isinstance(b, float):
        if not math.isclose(a, b, abs_tol=FLOAT_TOLERANCE):
            yield place, f"{a:.4f}", f"{b:.4f}"
    elif a != b:
        yield place, _shown(field, a), _shown(field, b)


def _aligned(first: Sequence[Any], second: Sequence[Any]) -> Iterator[tuple[int, Any, Any]]:
    """Yields each unequal pair of items with its index in `first`. None marks a missing item."""
    if first == second:
        return
    for run in Levenshtein.opcodes(list(map(_identity, first)), list(map(_identity, second))):
        if run.tag != "equal":
            pairs = zip_longest(
                first[run.src_start : run.src_end], second[run.dest_start : run.dest_end]
            )
            yield from ((index, *pair) for index, pair in enumerate(pairs, run.src_start))


def _identity(item: Any) -> int:
    return hash(item.SerializeToString(deterministic=True) if isinstance(item, Message) else item)


def _shown(field: Any, value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, Message):
        return text_format.MessageToString(value, as_one_line=True, as_utf8=True)
    named = field.enum_type and field.enum_type.values_by_number.get(value)
    return str(named.name if named else value)


def _shortened(whole: TextDifference) -> TextDifference:
    short = TextDifference(name=whole.name)
    for edit in whole.edits[:MAX_EDITS_TOLD]:
        short.edits.add(
            kept=_clipped(edit.kept, CONTEXT_CHARACTERS),
            removed=_clipped(edit.removed, CHANGE_CHARACTERS),
            added=_clipped(edit.added, CHANGE_CHARACTERS),
        )
    if len(whole.edits) > MAX_EDITS_TOLD:
        short.edits.add(kept="…")
    return short


def _clipped(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most // 2]}…{text[-most // 2 :]}"
