"""Finds what lies outside a web page's main content, and what a browser does not show.

Main-content extractors are tuned to articles and drop short lines, tables and signature blocks.
Here only what is marked or shaped as navigation leaves the body.
"""

import re
from collections.abc import Iterator

from pincite.v1.document_pb2 import NoiseKind
from pincite_parser.flow_formats.archive import Element

_LANDMARKS = frozenset({"nav", "aside", "header", "footer"})
_ROLES = frozenset({"navigation", "banner", "contentinfo", "complementary", "search", "dialog"})
_FURNITURE = re.compile(
    r"(?:^|[\s_-])(?:nav(?:bar|igation)?|menu|sidebar|(?:bread)?crumbs?|topbar|toolbar|copyright"
    r"|ads?|advert\w*|share|related|recommend|cookies?)(?:$|[\s_-])",
    re.IGNORECASE,
)
_EDGE = re.compile(r"(?:^|[\s_-])(?:head|foot)(?:er)?(?:$|[\s_-])", re.IGNORECASE)
_COPYRIGHT = re.compile(r"©|版权所有|ICP[备证]|all rights reserved", re.IGNORECASE)
_GROUPS = frozenset({"div", "ul", "ol", "p", "section", "table"})
# Whatever it is called, a part with this share of the page's text is content.
_MAX_FURNITURE_SHARE = 0.5
_MAX_IMPRINT_LENGTH = 120  # letters
_MIN_MENU_LINKS = 3
_MIN_MENU_LINK_SHARE = 0.8  # of its letters
_UNSHOWN = re.compile(
    r"(?:^|;)(?:display:none|visibility:hidden|opacity:0|font-size:[01](?:px|pt)?)(?:$|[;!])"
)
_WHITE = re.compile(r"(?:^|;)color:(?:white|#fff|#ffffff|rgb\(255,255,255\))(?:$|[;!])")
_SIMPLE_SELECTOR = re.compile(r"[.#][\w-]+")


class Stylesheet:
    """The page's inline styles and its rules for a single class or id."""

    def __init__(self, root: Element) -> None:
        self._rules: dict[str, str] = {}
        sheets = [style.text or "" for style in root.iter("style")]
        for sheet in sheets:
            for selector, declarations in _top_rules(sheet):
                self._rules[selector] = declarations
        inline = (f"{tag.get('style', '')} {' '.join(tag.keys())}" for tag in root.iter("*"))
        is_painted = any("background" in css or "bgcolor" in css for css in (*sheets, *inline))
        self._is_plain_white = not is_painted and root.find(".//link") is None

    def of(self, element: Element) -> str:
        """Its declarations, in lower case and without spaces."""
        names = [f".{name}" for name in element.get("class", "").split()]
        rules = [self._rules.get(name, "") for name in (*names, f"#{element.get('id', '')}")]
        return "".join(";".join([*rules, element.get("style", "")]).lower().split())

    def hides(self, element: Element) -> bool:
        style = self.of(element)
        if element.get("hidden") is not None:
            return True
        if match := _UNSHOWN.search(style):
            # A wrapper's font size of 0 only closes the gaps between its children.
            return "font-size" not in match[0] or not len(element)
        return self._is_plain_white and _WHITE.search(style) is not None


def set_aside(body: Element, styles: Stylesheet) -> dict[Element, NoiseKind.ValueType]:
    """The elements that are not part of the body, each with the reason."""
    lengths = _Lengths(body)
    limit = lengths.letters[body] * _MAX_FURNITURE_SHARE
    main = _main(body, lengths, limit)
    holders = {main, *main.iterancestors()}
    unmarked = set(_menu_and_imprint(body, lengths))
    aside: dict[Element, NoiseKind.ValueType] = {}
    pending = [(element, main is body) for element in body]
    while pending:
        element, is_inside = pending.pop()
        is_small = lengths.letters[element] < limit and element not in holders
        is_page_level = main is body or not is_inside
        if is_small and (element in unmarked or _is_furniture(element, lengths, is_page_level)):
            aside[element] = NoiseKind.NOISE_KIND_NAVIGATION
        elif styles.hides(element) and element not in holders:
            aside[element] = NoiseKind.NOISE_KIND_HIDDEN
        elif element.tag == "del":
            aside[element] = NoiseKind.NOISE_KIND_DELETED
        else:
            pending += ((part, is_inside or element is main) for part in element)
    return aside


class _Lengths:
    """For each element, its letters, those of them in links to other pages, and such links."""

    def __init__(self, body: Element) -> None:
        self.letters: dict[Element, int] = {}
        self.linked: dict[Element, int] = {}
        self.links: dict[Element, int] = {}
        for element in reversed(list(body.iter())):
            own = "".join([element.text or "", *(part.tail or "" for part in element)])
            letters = sum(map(str.isalnum, own)) + sum(self.letters[part] for part in element)
            target = element.get("href", "#here")
            is_link = element.tag == "a" and (target == "#" or not target.startswith("#"))
            self.letters[element] = letters
            self.linked[element] = letters if is_link else sum(self.linked[p] for p in element)
            self.links[element] = is_link + sum(self.links[part] for part in element)


def _main(body: Element, lengths: _Lengths, limit: float) -> Element:
    marked = (tag for tag in body.iter() if tag.tag in ("main", "article") or _is_main(tag))
    return next((element for element in marked if lengths.letters[element] > limit), body)


def _is_main(element: Element) -> bool:
    return element.get("role") == "main"


def _is_furniture(element: Element, lengths: _Lengths, is_page_level: bool) -> bool:
    names = f"{element.get('class', '')} {element.get('id', '')}"
    if element.tag == "nav" or element.get("role") in _ROLES:
        return True
    if element.tag in _GROUPS and _FURNITURE.search(names):
        return True
    if element.tag == "aside":
        return is_page_level
    if element.tag in _LANDMARKS or _EDGE.search(names):
        # An invoice's own header holds its number, and its footer the bank account.
        has_copyright = _COPYRIGHT.search("".join(element.itertext())) is not None
        is_linked = 2 * lengths.linked[element] > lengths.letters[element]
        return is_page_level and (has_copyright or is_linked or _is_beside_main(element))
    is_menu = lengths.linked[element] >= _MIN_MENU_LINK_SHARE * lengths.letters[element]
    return element.tag in _GROUPS and is_menu and lengths.links[element] >= _MIN_MENU_LINKS


def _menu_and_imprint(body: Element, lengths: _Lengths) -> Iterator[Element]:
    """Finds an unmarked menu (links before the first word) and a closing copyright line."""
    for element in _outermost(body, lengths, 0):
        is_menu = lengths.links[element] > 1 and lengths.linked[element] == lengths.letters[element]
        if is_menu and element.tag in _GROUPS:
            yield element
    closing = list(_outermost(body, lengths, -1))
    for element in [element for element in closing if element.tag in _GROUPS][-1:]:
        is_short = lengths.letters[element] <= _MAX_IMPRINT_LENGTH
        if is_short and _COPYRIGHT.search("".join(element.itertext())):
            yield element


def _outermost(element: Element, lengths: _Lengths, end: int) -> Iterator[Element]:
    """The elements that hold the first (0) or the last (-1) words, from the outside in."""
    while worded := [part for part in element if lengths.letters[part]]:
        element = worded[end]
        yield element


def _is_beside_main(element: Element) -> bool:
    """Whether an element is outside the marked main content, which has a title of its own."""
    parent = element.getparent()
    if parent is None or element.tag not in _LANDMARKS:
        return False
    content = next(parent.iter("main", "article"), None)
    return content is not None and content.find(".//h1") is not None


def _top_rules(sheet: str) -> Iterator[tuple[str, str]]:
    """Yields top-level CSS rules. Those inside @media and the like may not apply."""
    depth = 0
    for piece in sheet.split("}"):
        *heads, declarations = piece.split("{")
        if depth == 0 and len(heads) == 1:
            for selector in heads[0].rpartition("*/")[2].split(","):
                if _SIMPLE_SELECTOR.fullmatch(selector.strip()):
                    yield selector.strip(), declarations
        depth = max(depth + len(heads) - 1, 0)
