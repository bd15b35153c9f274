"""Protobuf's JSON mapping for large messages.

`MessageToDict` looks at a field's descriptor again for every value, and takes about a second over
the review of a long contract. Here that is done once for each type of message.
"""

import base64
import json
import math
import struct
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message

Converter = Callable[[Any], Any]

_FLOAT = struct.Struct("f")
_FLOAT_DIGITS = range(6, 10)  # nine tell any two single-precision numbers apart
_FLOATS_REMEMBERED = 4096  # margins and the heights of lines recur on every page


def to_json(message: Message) -> str:
    """Serialises a message as one line of JSON, in the form of `to_dict`."""
    return json.dumps(to_dict(message), ensure_ascii=False)


def to_dict(message: Message) -> Any:
    """Converts a message to JSON values, with the proto's field names and with empty values."""
    plan = _plan(message.DESCRIPTOR)
    if plan is None:
        return MessageToDict(message)
    return {
        name: convert(getattr(message, name)) if convert else getattr(message, name)
        for name, convert, is_optional in plan
        if not is_optional or message.HasField(name)
    }


@cache
def _plan(descriptor: Any) -> list[tuple[str, Converter | None, bool]] | None:
    """Lists each field's name, converter and optionality. None for a well-known type."""
    if descriptor.full_name.startswith("google.protobuf."):
        return None
    return [(field.name, _of_field(field), field.has_presence) for field in descriptor.fields]


def _of_field(field: Any) -> Converter | None:
    if field.message_type and field.message_type.GetOptions().map_entry:
        of_entry = _of_value(field.message_type.fields_by_name["value"]) or (lambda value: value)
        return lambda entries: {str(key): of_entry(entries[key]) for key in entries}
    convert = _of_value(field)
    if not field.is_repeated:
        return convert
    return (lambda values: list(map(convert, values))) if convert else list


def _of_value(field: Any) -> Converter | None:
    """Returns the converter for a field's values, or None if they need none."""
    match field.cpp_type:
        case FieldDescriptor.CPPTYPE_MESSAGE:
            return to_dict
        case FieldDescriptor.CPPTYPE_ENUM:
            names = {value.number: value.name for value in field.enum_type.values}
            return lambda number: names.get(number, number)
        case FieldDescriptor.CPPTYPE_INT64 | FieldDescriptor.CPPTYPE_UINT64:
            return str
        case FieldDescriptor.CPPTYPE_FLOAT:
            return _float
        case FieldDescriptor.CPPTYPE_DOUBLE:
            return _double
    is_bytes = field.type == FieldDescriptor.TYPE_BYTES
    return (lambda data: base64.b64encode(data).decode()) if is_bytes else None


@lru_cache(_FLOATS_REMEMBERED)
def _float(value: float) -> float | str:
    """The shortest decimal that is this single-precision number."""
    exact = _FLOAT.pack(value)
    for digits in _FLOAT_DIGITS:
        if _FLOAT.pack(rounded := float(f"{value:.{digits}g}")) == exact:
            break
    return _double(rounded)


def _double(value: float) -> float | str:
    if math.isfinite(value):
        return value
    return "NaN" if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"
