"""A page's own style rules, matched to its elements as a desktop browser would match them."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import cssselect2
import tinycss2

from pincite_parser.flow_formats.archive import Element
from pincite_parser.refusals import too_large

Declarations = dict[str, str]
"""By property. Values are in lower case, but for `content`, and their spaces are single."""

WINDOW_WIDTH = 1280
"""Pixels, for media queries."""
PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "em": 16, "rem": 16, "in": 96, "cm": 37.8, "mm": 3.78}
# Trying this many selectors on elements takes some ten seconds.
_MAX_TRIALS = 30_000_000
# The properties that bear on which words show, and how. A rule with none of them is dropped.
_WANTED = re.compile(
    r"display|visibility|opacity|color|background.*|font(?:-size|-weight|-family)?|list-style.*"
    r"|text-(?:decoration(?:-line)?|align|indent)|white-space|vertical-align|position|left|top"
    r"|right|(?:max-)?(?:width|height)|overflow.*|clip(?:-path)?|transform|margin-(?:left|top)"
    r"|mso-hide|content|--.+"
)
_SYNONYMS = {
    "background-color": "background",
    "text-decoration-line": "text-decoration",
    "list-style-type": "list-style",
}
_WIDTH_QUERY = re.compile(r"\((min|max)-(?:device-)?width: ?(\d{1,5}(?:\.\d+)?)(px|r?em)\)")
_VARIABLE = re.compile(r"var\( ?(--[\w-]+) ?(?:, ?([^()]*))?\)")
_MAX_VALUE = 200  # characters: variables that double each other grow without end
_GROUPING_RULES = ("media", "supports", "layer")
_MAX_GROUP_DEPTH = 8

_Declared = list[tuple[bool, str, str]]
"""Whether each is important, its property and its value."""


class Stylesheet:
    def __init__(self, root: Element, saved: Callable[[str], str | None]) -> None:
        """`saved` gives the stylesheet at an address, if it was saved with the page."""
        self.is_whole = True
        """No stylesheet is missing, so the page's colours are all known."""
        links = (x for x in root.iter("link") if _is_stylesheet(x))
        self.missing = [x.get("href", "") for x in links if saved(x.get("href", "")) is None]
        """The addresses of the stylesheets that are linked to, and were not saved."""
        self._inline: dict[str, _Declared] = {}
        self._styles: dict[tuple[Element, str | None], Declarations] = {}
        matcher = cssselect2.Matcher()
        for sheet in _sheets(root, saved):
            self.is_whole &= sheet is not None and "@import" not in sheet
            for selector, declared in _rules(tinycss2.parse_stylesheet(sheet or ""), 0):
                matcher.add_selector(selector, declared)
        if not matcher.order:
            for element in root.iterfind(".//*[@style]"):
                self._cascade(element, [])
            return
        if matcher.order * sum(1 for _ in root.iter()) > _MAX_TRIALS:
            _check_trials(matcher, root)
        for wrapper in cssselect2.ElementWrapper.from_html_root(root).iter_subtree():
            self._cascade(wrapper.etree_element, matcher.match(wrapper))

    def of(self, element: Element, pseudo: str | None = None) -> Declarations:
        """What is declared for an element itself, or for its "before" or "after"."""
        declared = self._styles.get((element, pseudo), {})
        if not any("var(" in value for value in declared.values()):
            return declared
        own = ((name, value) for name, value in declared.items() if not name.startswith("--"))
        return {name: self._resolved(value, element) for name, value in own}

    def _resolved(self, value: str, element: Element) -> str:
        """A value with the variables that the element inherits. Unknown ones stay as they are."""

        def inherited(use: re.Match[str]) -> str:
            holders = (element, *element.iterancestors())
            values = (self._styles.get((each, None), {}).get(use[1]) for each in holders)
            return next(filter(None, values), use[2] or use[0])[:_MAX_VALUE]

        for _ in range(_MAX_GROUP_DEPTH):
            value = _VARIABLE.sub(inherited, value[:_MAX_VALUE])
        return value

    def _cascade(self, element: Element, matches: list[tuple[Any, int, str | None, Any]]) -> None:
        inline = element.get("style", "")
        if inline not in self._inline:
            self._inline[inline] = _declared(inline)
        rules = [*((pseudo, each) for _, _, pseudo, each in matches), (None, self._inline[inline])]
        for is_important in (False, True):
            for pseudo, declared in rules:
                if chosen := {name: v for flag, name, v in declared if flag == is_important}:
                    self._styles.setdefault((element, pseudo), {}).update(chosen)


def _sheets(root: Element, saved: Callable[[str], str | None]) -> Iterable[str | None]:
    """The stylesheets for a screen, each once. None stands for one that is missing."""
    return dict.fromkeys(
        (each.text or "") if each.tag == "style" else saved(each.get("href", ""))
        for each in filter(_is_stylesheet, root.iter("style", "link"))
    )


def _is_stylesheet(element: Element) -> bool:
    has_rules = element.tag == "style" or element.get("rel", "").lower() == "stylesheet"
    return has_rules and _is_for_screen(element.get("media", ""))


def _check_trials(matcher: Any, root: Element) -> None:
    """Selectors are filed by their last id, class or tag, and each is tried on all that have it."""
    trials = 0
    for element in root.iter():
        filed = [matcher.class_selectors.get(n, ()) for n in element.get("class", "").split()]
        filed += [matcher.lower_local_name_selectors.get(element.tag, ()), matcher.other_selectors]
        trials += sum(map(len, filed))
    if trials > _MAX_TRIALS:
        raise too_large("The page has too many style rules for its size")


def _rules(nodes: list[Any], depth: int) -> Iterator[tuple[Any, _Declared]]:
    for rule in nodes:
        if rule.type == "qualified-rule" and (declared := _declared(rule.content)):
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except (cssselect2.SelectorError, RecursionError):
                continue  # as a browser drops a rule that it cannot parse
            yield from ((selector, declared) for selector in selectors)
        elif rule.type == "at-rule" and rule.lower_at_keyword in _GROUPING_RULES and rule.content:
            query = tinycss2.serialize(rule.prelude) if rule.lower_at_keyword == "media" else ""
            if depth < _MAX_GROUP_DEPTH and _is_for_screen(query):
                yield from _rules(tinycss2.parse_rule_list(rule.content), depth + 1)


def _declared(source: Any) -> _Declared:
    found = []
    for entry in tinycss2.parse_blocks_contents(source):
        if entry.type == "declaration" and _WANTED.fullmatch(entry.lower_name):
            name = _SYNONYMS.get(entry.lower_name, entry.lower_name)
            if name == "content":
                value = "".join(token.value for token in entry.value if token.type == "string")
            else:
                value = " ".join(_serialized(entry.value).lower().split())
            found.append((entry.important, name, value))
    return found


def _serialized(tokens: list[Any]) -> str:
    try:
        return str(tinycss2.serialize(token for token in tokens if token.type != "comment"))
    except (RecursionError, TypeError):  # nested without end, or not CSS
        return ""


def _is_for_screen(queries: str) -> bool:
    """A query that asks for anything but a screen and its width is taken not to hold."""
    for query in " ".join(queries.lower().split()).split(","):
        widths = _WIDTH_QUERY.findall(query)
        is_screen = set(_WIDTH_QUERY.sub("", query).split()) <= {"only", "all", "screen", "and"}
        bounds = ((bound, float(length) * PIXELS[unit]) for bound, length, unit in widths)
        if is_screen and all((pixels <= WINDOW_WIDTH) == (b == "min") for b, pixels in bounds):
            return True
    return False
