"""The formatting in force on a paragraph or run, after inheritance from its styles."""

import re

from pincite_parser.flow_formats.archive import Element, is_true, local_name
from pincite_parser.flow_formats.word.markup import W, child, value

Properties = dict[str, str]
"""Settings by element name, such as "b" or "jc". Those of "ind" are under their attributes."""

_HEADING_NAME = re.compile(r"(?:heading|标题) ?([1-9])", re.IGNORECASE)
_UNFILLED = frozenset({"", "auto", "FFFFFF", "ffffff"})
# Word allows no deeper chain of styles, and a cycle must end somewhere.
_MAX_INHERITANCE = 16


def properties(element: Element | None) -> Properties:
    """What a `w:pPr` or `w:rPr` sets by itself."""
    found: Properties = {}
    for setting in () if element is None else element:
        name = local_name(setting)
        if name == "numPr":
            found |= properties(setting)
        elif name == "ind":
            found |= {key.removeprefix(W): amount for key, amount in setting.items()}
        elif name == "rFonts":
            found["font"] = setting.get(f"{W}ascii", "")
        elif name == "shd":
            found[name] = "on" if is_shaded(setting) else "off"
        else:
            found[name] = setting.get(f"{W}val", "")
    return found


def is_shaded(shading: Element | None) -> bool:
    if shading is None:
        return False
    has_pattern = shading.get(f"{W}val", "clear") not in ("clear", "nil")
    return has_pattern or shading.get(f"{W}fill", "") not in _UNFILLED


class Styles:
    def __init__(self, root: Element | None) -> None:
        definitions = [] if root is None else root.findall(f"{W}style[@{W}styleId]")
        # Nothing can name a style that has no id, but it may be the default.
        self._definitions = {
            style.get(f"{W}styleId") or f"#{place}": style
            for place, style in enumerate(definitions)
        }
        self._default = next(
            (
                name
                for name, style in self._definitions.items()
                if style.get(f"{W}type") == "paragraph" and is_true(style.get(f"{W}default"))
            ),
            "",
        )
        self._base = properties(child(root, "docDefaults", "rPrDefault", "rPr"))
        self._inherited: dict[tuple[str, str], Properties] = {}

    def of_paragraph(self, settings: Element | None) -> Properties:
        own = properties(settings)
        style = own.setdefault("pStyle", self._default)
        return self._inherit(style, "pPr") | own

    def of_run(self, paragraph: Properties, settings: Element | None) -> Properties:
        own = properties(settings)
        from_paragraph = self._inherit(paragraph["pStyle"], "rPr")
        return self._base | from_paragraph | self._inherit(own.get("rStyle", ""), "rPr") | own

    def list_of(self, style: str) -> str | None:
        """The list that a numbering style stands for."""
        return self._inherit(style, "pPr").get("numId")

    def has_shading(self, table_style: str) -> bool:
        chain = self._chain(table_style)
        return any(is_shaded(shading) for style in chain for shading in style.iter(f"{W}shd"))

    def _inherit(self, name: str, kind: str) -> Properties:
        if (name, kind) not in self._inherited:
            merged: Properties = {}
            for style in reversed(self._chain(name)):
                merged |= _implied_by_name(style) | properties(child(style, kind))
            self._inherited[name, kind] = merged
        return self._inherited[name, kind]

    def _chain(self, name: str) -> list[Element]:
        chain: list[Element] = []
        while name in self._definitions and len(chain) < _MAX_INHERITANCE:
            chain.append(self._definitions[name])
            name = value(chain[-1], "basedOn") or ""
        return chain


def _implied_by_name(style: Element) -> Properties:
    """The outline level of a built-in heading, which it has even if the file omits it."""
    name = value(style, "name") or ""
    if heading := _HEADING_NAME.fullmatch(name):
        return {"outlineLvl": str(int(heading[1]) - 1)}
    return {"title": "on"} if name.lower() == "title" else {}
