"""JSON schemas of the protos' messages, described by the protos' own comments."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

from google.protobuf.descriptor import Descriptor, EnumDescriptor, FieldDescriptor
from google.protobuf.descriptor_pb2 import FileDescriptorProto, FileDescriptorSet

from pincite_gateway.web.fields import is_map

Schema = dict[str, Any]

_SCALARS: dict[int, Schema] = {
    FieldDescriptor.CPPTYPE_BOOL: {"type": "boolean"},
    FieldDescriptor.CPPTYPE_STRING: {"type": "string"},
    FieldDescriptor.CPPTYPE_FLOAT: {"type": "number"},
    FieldDescriptor.CPPTYPE_DOUBLE: {"type": "number"},
    FieldDescriptor.CPPTYPE_INT32: {"type": "integer", "format": "int32"},
    # Protobuf's JSON writes it as a string, since JavaScript's numbers cannot hold it.
    FieldDescriptor.CPPTYPE_INT64: {"type": "string", "format": "int64", "pattern": "^-?[0-9]+$"},
}
_WELL_KNOWN: dict[str, Schema] = {
    "google.protobuf.Empty": {"type": "object"},
    "google.protobuf.Timestamp": {"type": "string", "format": "date-time"},
    "google.protobuf.Duration": {"type": "string", "pattern": r"^-?[0-9]+(\.[0-9]+)?s$"},
}
_PARTS = {"message_type": "field", "enum_type": "value", "service": "method"}


class Schemas:
    def __init__(self) -> None:
        self.named: dict[str, Schema] = {}
        """Every message and enum that has been referred to."""

    def of_message(self, message: Descriptor) -> Schema:
        if message.full_name in _WELL_KNOWN:
            return _WELL_KNOWN[message.full_name]
        if message.name not in self.named:
            self.named[message.name] = {}  # a clause holds clauses
            self.named[message.name] = {
                "type": "object",
                "description": comment_on(message.full_name),
                "properties": {field.name: self.of_field(field) for field in message.fields},
            }
        return _reference(message.name)

    def of_field(self, field: FieldDescriptor) -> Schema:
        if field.message_type and is_map(field):
            values = self._of_value(field.message_type.fields_by_name["value"])
            schema = {"type": "object", "additionalProperties": values}
        elif field.is_repeated:
            schema = {"type": "array", "items": self._of_value(field)}
        else:
            schema = self._of_value(field)
        return schema | {"description": comment_on(field.full_name)}

    def _of_value(self, field: FieldDescriptor) -> Schema:
        if field.message_type:
            return self.of_message(field.message_type)
        if field.enum_type:
            return self._of_enum(field.enum_type)
        if field.type == field.TYPE_BYTES:
            return {"type": "string", "contentEncoding": "base64"}
        return _SCALARS[field.cpp_type]

    def _of_enum(self, enum: EnumDescriptor) -> Schema:
        names = [value.name for value in enum.values]
        meanings = [f"- `{name}`: {comment_on(f'{enum.full_name}.{name}')}" for name in names]
        description = "\n".join([comment_on(enum.full_name), "", *meanings])
        self.named[enum.name] = {"type": "string", "enum": names, "description": description}
        return _reference(enum.name)


def comment_on(full_name: str) -> str:
    return _comments().get(full_name, "")


def _reference(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


@cache
def _comments() -> dict[str, str]:
    stored = files("pincite.v1").joinpath("descriptors.binpb").read_bytes()
    comments: dict[str, str] = {}
    for file in FileDescriptorSet.FromString(stored).file:
        by_path = {tuple(at.path): at.leading_comments for at in file.source_code_info.location}
        comments |= {name: " ".join(by_path[path].split()) for name, path in _paths(file)}
    return comments


def _paths(file: FileDescriptorProto) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Yields each element's name and comment path: the field numbers and indexes down to it."""
    for kind, part in _PARTS.items():
        for index, whole in enumerate(getattr(file, kind)):
            name = f"{file.package}.{whole.name}"
            yield name, (path := (file.DESCRIPTOR.fields_by_name[kind].number, index))
            number = whole.DESCRIPTOR.fields_by_name[part].number
            for place, member in enumerate(getattr(whole, part)):
                yield f"{name}.{member.name}", (*path, number, place)
