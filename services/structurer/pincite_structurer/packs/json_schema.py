"""The JSON schema that editors check a pack against."""

import json
from typing import Any

from pincite_structurer.packs.schema import Pack

_OVERRIDABLE = (
    "DocumentType",
    "FieldEntry",
    "RecordEntry",
    "ProvisionEntry",
    "Rule",
    "Topic",
    "Genre",
    "Part",
    "Text",
)
_LISTS_OF_ONE = ("Playbook", "Position", "Condition", "Fallback")  # may be given as the item alone
_ALSO_A_STRING = ("Text", "RuleExample", "PositionExample", "Fallback")


def json_schema() -> str:
    schema: dict[str, Any] = Pack.model_json_schema()
    definitions = schema["$defs"]
    # A file may give only the keys that it changes. What a new entry lacks, the loader names.
    for name in _OVERRIDABLE:
        del definitions[name]["required"]
    for name in _LISTS_OF_ONE:
        for each in definitions[name]["properties"].values():
            if each.get("items", {}).get("type") == "string":
                each["anyOf"] = [
                    each["items"],
                    {"type": each.pop("type"), "items": each.pop("items")},
                ]
    for name in _ALSO_A_STRING:
        definitions[name] = {"anyOf": [{"type": "string"}, definitions[name]]}
    draft = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(draft | schema, ensure_ascii=False, indent=2) + "\n"
