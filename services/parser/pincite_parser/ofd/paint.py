"""The colours that an object is drawn in, after inheritance from its drawing parameters."""

from dataclasses import dataclass

from pincite_parser.flow_formats.archive import Element, local_name
from pincite_parser.ofd.document import Resources
from pincite_parser.ofd.geometry import number

BLACK, WHITE = 0x000000, 0xFFFFFF
_GREY = 0x808080
_DEFAULT_LINE_WIDTH = 0.353  # millimetres
_MAX_INHERITANCE = 16
_BLENDED_OPACITY = 0.5  # stands in for a blend mode, as of a highlight, which hides nothing


@dataclass(frozen=True)
class OfdPaint:
    fill: int | None
    """As 0xRRGGBB, or None if the object is not filled."""
    stroke: int | None
    opacity: float
    line_width: float
    is_even_odd: bool
    pattern: Element | None
    """What a path is tiled with instead of a fill. The page shows through it."""


def paint_of(element: Element, style: str, opacity: float, resources: Resources) -> OfdPaint:
    chain = [element]
    while style in resources.definitions and len(chain) < _MAX_INHERITANCE:
        chain.append(resources.definitions[style])
        style = chain[-1].get("Relative", "")

    def colour(name: str) -> Element | None:
        colours = (link.find(f"{{*}}{name}Color") for link in chain)
        return next((found for found in colours if found is not None), None)

    # Text is filled by default, and a path is stroked. A path's default fill is transparent.
    is_text = local_name(element) == "TextObject"
    fill, stroke = colour("Fill"), colour("Stroke")
    is_filled = _flag(element, "Fill", is_text) and (is_text or fill is not None)
    is_stroked = _flag(element, "Stroke", not is_text)
    opacity *= _opacity(fill if is_filled else stroke)
    pattern = fill.find("{*}Pattern") if fill is not None and is_filled and not is_text else None
    width = next((link.get("LineWidth") for link in chain if link.get("LineWidth")), None)
    is_drawn = opacity > 0
    return OfdPaint(
        fill=_rgb(fill) if is_filled and is_drawn and pattern is None else None,
        stroke=_rgb(stroke) if is_stroked and is_drawn else None,
        opacity=opacity,
        line_width=number(width, _DEFAULT_LINE_WIDTH),
        is_even_odd=element.get("Rule") == "Even-Odd",
        pattern=pattern if is_drawn else None,
    )


def opacity_of(element: Element) -> float:
    """An object's own opacity, which all that it holds inherits."""
    is_blended = element.get("BlendMode", "Normal") != "Normal"
    is_path = local_name(element) == "PathObject"
    share = _BLENDED_OPACITY if is_blended and is_path else 1
    return 0 if element.get("Visible") == "false" else share * _opacity(element)


def _flag(element: Element, name: str, default: bool) -> bool:
    return element.get(name, str(default)).lower() in ("true", "1")


def _opacity(element: Element | None) -> float:
    return 1 if element is None else min(max(number(element.get("Alpha"), 255), 0), 255) / 255


def _rgb(colour: Element | None) -> int:
    """Converts grey, RGB or CMYK, told by the channel count. A gradient or pattern is grey."""
    if colour is None:
        return BLACK
    channels = [_channel(word) for word in colour.get("Value", "").split()]
    if len(channels) == 1:
        channels *= 3
    elif len(channels) == 4:
        channels = [(255 - ink) * (255 - channels[3]) // 255 for ink in channels[:3]]
    return int.from_bytes(bytes(channels)) if len(channels) == 3 else _GREY


def _channel(word: str) -> int:
    try:
        return min(max(int(word[1:], 16) if word.startswith("#") else int(number(word)), 0), 255)
    except ValueError:
        return 0
