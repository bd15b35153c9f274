"""The columns of a playbook's workbook, and how a value stands in a cell."""

import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, get_origin

from pydantic import BaseModel

from pincite.text.folding import fold
from pincite_structurer.authoring.trees import yaml_of
from pincite_structurer.packs import Packs
from pincite_structurer.packs.base_schema import Text
from pincite_structurer.packs.playbook_schema import Condition, Fallback, Playbook, Position
from pincite_structurer.packs.sources import PackSource

KEY_LABEL = "playbooks.key."
"""The packs' texts with this prefix name the keys, in the order of the columns."""
SECTIONS: dict[str, type[BaseModel]] = {
    "positions": Position,
    "playbook": Playbook,
    "conditions": Condition,
}
LANGUAGES = {"zh": "中文", "en": "English"}
EXACT = "json:"
"""Starts a cell whose value plain text cannot hold, such as an empty list."""
_IDENTIFIERS = frozenset(
    [
        "id",
        "term",
        "field",
        "provision",
        "action",
        "modality",
        "by",
        "within",
        "negated",
        "kinds",
        "except_kinds",
        "severity",
        "protects",
        "law",
        "yields_to",
        "edit",
        "near",
    ]
)
# XML cannot hold these, or Excel reads them as its own escapes.
_NOT_FOR_CELLS = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)|x(?=005F_)")


@dataclass(frozen=True)
class Column:
    key: str
    kind: str
    """"text", "list", "flag", "number" or "yaml"."""
    language: str = ""
    fallback: int = 0
    """The fallback that the key belongs to, from 1."""

    def heading(self, language: str, packs: Packs) -> str:
        label = label_of(self.key, language, packs)
        if self.fallback:
            label = f"{label_of('fallback', language, packs)} {self.fallback}: {label}"
        return f"{label} ({LANGUAGES[self.language]})" if self.language else label

    def cell(self, value: Any, language: str, packs: Packs) -> str:
        """Writes a value plainly if it would be read back the same, and otherwise as JSON."""
        if isinstance(value, bool):
            return packs.say(f"playbooks.sheet.{'yes' if value else 'no'}", language)
        if value:
            plain = yaml_of(value).strip() if self.kind == "yaml" else str(value)
            if self.kind == "list" and all(isinstance(each, str) for each in value):
                plain = "\n".join(value)
            is_safe = plain == plain.strip() and not _NOT_FOR_CELLS.search(plain)
            if is_safe and not plain.startswith(EXACT) and self.value(plain, packs) == value:
                return plain
        exact = json.dumps(value, ensure_ascii=False)
        return EXACT + _NOT_FOR_CELLS.sub(lambda m: f"\\u{ord(m[0]):04x}", exact)

    def value(self, cell: str, packs: Packs) -> Any:
        """Reads a cell that is not empty. What it cannot read is left for the schema to refuse."""
        if cell.startswith(EXACT):
            return json.loads(cell.removeprefix(EXACT))
        if self.key in _IDENTIFIERS:
            cell = re.sub(r"\s*[,;、\n]\s*", "\n", unicodedata.normalize("NFKC", cell).lower())
            cell = {"true": "yes", "false": "no"}.get(cell, cell) if self.key == "negated" else cell
        match self.kind:
            case "list":
                return [item for line in cell.split("\n") if (item := line.strip())]
            case "flag":
                answers = (a for a in ("yes", "no") if fold(cell) in packs.words(f"playbooks.{a}"))
                return next((answer == "yes" for answer in answers), cell)
            case "number":
                return int(cell) if cell.isdecimal() else cell
            case "yaml":
                return PackSource(self.key, cell.encode()).parse_untrusted()
        return cell


def columns_of(section: str, fallbacks: int, packs: Packs) -> list[Column]:
    """A sheet's columns, with those of so many fallbacks."""
    columns = [] if section == "playbook" else [Column("id", "text")]
    columns += _columns(SECTIONS[section])
    order = {key: at for at, key in enumerate(packs.texts)}
    columns.sort(key=lambda column: order.get(KEY_LABEL + column.key, len(order)))
    return columns + [c for n in range(fallbacks) for c in _columns(Fallback, n + 1)]


def label_of(key: str, language: str, packs: Packs) -> str:
    text = packs.texts.get(KEY_LABEL + key)
    return text.of(language) if text else key


def _columns(model: type[BaseModel], fallback: int = 0) -> Iterator[Column]:
    kinds: dict[object, str] = {bool: "flag", int: "number", tuple: "list", dict: "yaml"}
    for key, field in model.model_fields.items():
        if field.annotation is Text:
            yield from (Column(key, "text", language, fallback) for language in LANGUAGES)
        elif key not in SECTIONS:
            kind = kinds.get(get_origin(field.annotation) or field.annotation, "text")
            yield Column(key, kind, fallback=fallback)
