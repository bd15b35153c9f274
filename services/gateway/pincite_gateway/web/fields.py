"""Fills a request message from a path, a query, a form or a JSON body."""

import json
import warnings
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

from google.protobuf import json_format
from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.message import Message

from pincite.v1.analysis_pb2 import GivenPlaybook
from pincite.v1.gateway_pb2 import Submission
from pincite_gateway.jobs.validation import invalid

Filled = TypeVar("Filled", bound=Message)
Leaves = Mapping[str, tuple[FieldDescriptor, ...]]
"""For each parameter's name, the fields that lead to it from the top of the message."""

_TRUTHS = {"true": True, "false": False}

# It only warns of `true` for a number or an enum, and takes it for 1.
warnings.filterwarnings("error", category=FutureWarning, module=json_format.__name__)


@cache
def leaves_of(message: Descriptor) -> Leaves:
    """Returns the fields that a query can set, by dotted names such as `filter.amount.over`."""
    leaves: dict[str, tuple[FieldDescriptor, ...]] = {}
    for field in message.fields:
        inner = field.message_type
        if inner and not field.is_repeated and inner.file.package == message.file.package:
            leaves |= {
                f"{field.name}.{name}": (field, *way) for name, way in leaves_of(inner).items()
            }
        elif field.name != "password":  # which has no place in a URL
            leaves[field.name] = (field,)
    return leaves


UPLOAD_LEAVES: Leaves = {
    way[-1].name: way
    for name, way in leaves_of(Submission.DESCRIPTOR).items()
    if name not in ("file_name", "size_bytes")  # the file tells these
} | {"password": (Submission.DESCRIPTOR.fields_by_name["password"],)}


def is_map(field: FieldDescriptor) -> bool:
    return bool(field.message_type and field.message_type.GetOptions().map_entry)


def from_parameters(message: Filled, pairs: Iterable[tuple[str, str]], leaves: Leaves) -> Filled:
    tree: dict[str, Any] = {}
    for name, text in pairs:
        if name not in leaves:
            raise invalid(f"There is no parameter {name!r}. There are: {', '.join(leaves)}.")
        *parents, field = leaves[name]
        branch = tree
        for parent in parents:
            branch = branch.setdefault(parent.name, {})
        if is_map(field):
            branch[field.name] = _object(text, name)
        elif field.is_repeated:
            branch.setdefault(field.name, []).append(_value(field, text))
        else:
            branch[field.name] = _value(field, text)
    return _parsed(tree, message)


def from_body(message: Filled, body: bytes) -> Filled:
    return _parsed(_object(body or b"{}", "The body"), message)


def _value(field: FieldDescriptor, text: str) -> object:
    """Converts a parameter to protobuf's JSON. An enum may be `review` for OUTCOME_REVIEW."""
    if field.type == field.TYPE_BOOL:
        return _TRUTHS.get(text.lower(), text)
    if field.message_type is GivenPlaybook.DESCRIPTOR:  # a name alone will do
        return _object(text, field.name) if text.startswith("{") else {"name": text}
    if field.enum_type:
        prefix = field.enum_type.values[0].name.removesuffix("UNSPECIFIED")
        return prefix + text.upper().removeprefix(prefix)
    return text


def _object(text: str | bytes, name: str) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise invalid(f"{name} must be a JSON object.")
    return value


def _parsed(tree: dict[str, Any], message: Filled) -> Filled:
    try:
        return json_format.ParseDict(tree, message)
    # It lets the last two out for a huge number, and for a name that is not Unicode.
    except (json_format.ParseError, FutureWarning, OverflowError, SystemError) as error:
        raise invalid(ascii(str(error).split("\n")[0][:300])[1:-1]) from None
