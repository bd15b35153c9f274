"""A playbook as plain dictionaries and lists, and as YAML."""

from typing import Any

import yaml
from pydantic import BaseModel

from pincite_structurer.packs.base_schema import Text
from pincite_structurer.packs.playbook_schema import Fallback, PositionExample

Tree = dict[str, Any]
_ONLY_KEY = {Fallback: "value", PositionExample: "text"}


def tree_of(model: BaseModel) -> Tree:
    """The keys that were given, in the schema's order. One that is left out is inherited."""
    return {key: _plain(value) for key, value in model if key in model.model_fields_set}


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True  # a playbook may not use anchors


def yaml_of(tree: Tree) -> str:
    return yaml.dump(tree, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)


def _plain(value: Any) -> Any:
    match value:
        case Text():
            return value.zh if value.zh == value.en else {"zh": value.zh, "en": value.en}
        case BaseModel():
            tree, only = tree_of(value), _ONLY_KEY.get(type(value))
            return tree[only] if only and tree.keys() == {only} and tree[only] else tree
        case dict():
            return {key: _plain(each) for key, each in value.items()}
        case tuple():
            return [_plain(each) for each in value]
    return value
