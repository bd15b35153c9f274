"""Which of a page's words a browser does not show, shows struck out, or raises."""

import re
from typing import NamedTuple

from tinycss2.color3 import parse_color

from pincite.v1.document_pb2 import NoiseKind
from pincite_parser.flow_formats.archive import Element
from pincite_parser.flow_formats.web.css import PIXELS, Declarations, Stylesheet

Color = tuple[float, float, float]

_WHITE, _BLACK = (1.0, 1.0, 1.0), (0.0, 0.0, 0.0)
_MIN_CONTRAST = 12 / 255  # in some channel, as for a PDF
_MIN_OPACITY = 0.05
_MIN_SIZE = 3  # pixels, or a little over two points
_USUAL_SIZE = 16  # pixels
_FAR_OFF = 999  # pixels outside the window
_MIN_BOX = 2  # pixels
_LENGTH = re.compile(r"(-?\d{0,9}\.?\d{1,9})([a-z%]*)")
_FONT_SIZE = re.compile(r"(?:^| )(0|[\d.]{1,9}(?:px|pt|r?em|%))(?:[ /]|$)")
_COLOR_WORD = re.compile(r"#\w+|[a-z]+\([^)]*\)|[a-z]+")
_SHRUNK = re.compile(
    r"rect\((?:[01](?:px)?[ ,]*){4}\)|inset\((?:[5-9]\d|100)%\)|circle\(0\w*\)|scale[xy]?\(0[,)]"
)
# A script or a stylesheet shows a page that starts hidden as a whole.
_WHOLE_PAGE = ("html", "body", "main")


class Ink(NamedTuple):
    """How the text directly inside an element is drawn. It passes on to the element's children."""

    color: Color | None = _BLACK
    """None if it is transparent."""
    backdrop: Color | None = _WHITE
    """None if it is not known, as over a picture."""
    size: float = _USUAL_SIZE
    is_invisible: bool = False
    is_struck: bool = False
    is_raised: bool = False

    @property
    def noise_kind(self) -> NoiseKind.ValueType | None:
        if self.is_invisible or self.size < _MIN_SIZE or self._is_lost_in_backdrop():
            return NoiseKind.NOISE_KIND_HIDDEN
        return NoiseKind.NOISE_KIND_STRUCK if self.is_struck else None

    def _is_lost_in_backdrop(self) -> bool:
        if self.backdrop is None:  # transparent letters may be filled with a picture
            return False
        pairs = zip(self.color or self.backdrop, self.backdrop, strict=True)
        return all(abs(one - other) <= _MIN_CONTRAST for one, other in pairs)


def inks(root: Element, styles: Stylesheet) -> dict[Element | None, Ink]:
    found: dict[Element | None, Ink] = {None: Ink(backdrop=_WHITE if styles.is_whole else None)}
    for element in root.iter():
        found[element] = _ink(element, styles.of(element), found[element.getparent()])
    return found


def is_undrawn(element: Element, style: Declarations) -> bool:
    """Whether nothing inside an element shows, whatever its children declare."""
    display = style.get("display", "none" if element.get("hidden") is not None else "")
    if display == "none" or style.get("mso-hide") == "all":
        return True
    if not style:
        return False
    shifts = ["text-indent", "margin-left", "margin-top"]
    shifts += ["left", "top", "right"] if style.get("position", "static") != "static" else []
    is_cut = any(
        style.get(n) in ("hidden", "clip") for n in ("overflow", "overflow-x", "overflow-y")
    )
    sides = ("width", "height", "max-width", "max-height") if is_cut else ()
    shapes = (style.get(name, "") for name in ("clip", "clip-path", "transform"))
    return (
        _pixels(style.get("opacity"), 1, whole=1) <= _MIN_OPACITY
        or any(_pixels(style.get(name), 0) <= -_FAR_OFF for name in shifts)
        or any(_pixels(style.get(name), _MIN_BOX, whole=_FAR_OFF) < _MIN_BOX for name in sides)
        or any(map(_SHRUNK.search, shapes))
    )


def _ink(element: Element, style: Declarations, outer: Ink) -> Ink:
    tag = element.tag
    if not style and not element.attrib and tag not in ("s", "strike", "sup"):
        return outer
    decoration = style.get("text-decoration", "line-through" if tag in ("s", "strike") else "")
    height = style.get("vertical-align", "super" if tag == "sup" else "")
    visibility = "" if tag in _WHOLE_PAGE else style.get("visibility", "")
    size = _FONT_SIZE.search(style.get("font-size") or style.get("font", ""))
    is_named_size = style.get("font-size", "").replace("-", "").isalpha()
    pixels = _pixels(size[1], outer.size, whole=outer.size, em=outer.size) if size else outer.size
    return Ink(
        color=_color(element, style, outer),
        backdrop=_backdrop(element, style, outer),
        size=_USUAL_SIZE if is_named_size and style["font-size"] != "inherit" else pixels,
        is_invisible=visibility in ("hidden", "collapse")
        or (outer.is_invisible and visibility != "visible"),
        is_struck=outer.is_struck or "line-through" in decoration,
        is_raised=outer.is_raised or height == "super",
    )


def _color(element: Element, style: Declarations, outer: Ink) -> Color | None:
    attribute = {"font": "color", "body": "text"}.get(str(element.tag), "")
    value = style.get("color") or (attribute and element.get(attribute, "").lower())
    if not value or value in ("inherit", "currentcolor"):
        # A link has a colour of its own.
        return _BLACK if not value and element.get("href") else outer.color
    *channels, alpha = _parsed(value) or (*_BLACK, 1)
    return None if alpha <= _MIN_OPACITY else (channels[0], channels[1], channels[2])


def _backdrop(element: Element, style: Declarations, outer: Ink) -> Color | None:
    value = style.get("background") or element.get("bgcolor", "").lower()
    has_picture = element.get("background") or style.get("background-image", "none") != "none"
    # What is moved out of the flow may stand over anything.
    if has_picture or (not value and style.get("position") in ("absolute", "fixed")):
        return None
    if value in ("", "none", "inherit", "initial", "unset"):
        return outer.backdrop
    colors = [_parsed(word) for word in _COLOR_WORD.findall(value) or [value]]
    if len(colors) != 1 or colors[0] is None:
        return None
    red, green, blue, alpha = colors[0]
    return (red, green, blue) if alpha == 1 else outer.backdrop if alpha == 0 else None


def _parsed(value: str) -> tuple[float, float, float, float] | None:
    """An old page may leave out the # of a colour."""
    color = parse_color(value) or parse_color(f"#{value}")
    return color if isinstance(color, tuple) else None


def _pixels(value: str | None, default: float, whole: float = 0, em: float = _USUAL_SIZE) -> float:
    """`whole` is what a percentage is of."""
    found = _LENGTH.fullmatch(value or "")
    units = {**PIXELS, "em": em, "%": whole / 100}
    return float(found[1]) * units[found[2]] if found and found[2] in units else default
