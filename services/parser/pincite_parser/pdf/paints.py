"""What a page paints, in order."""

from dataclasses import dataclass, field
from enum import Enum, auto

from pincite_parser.pdf.geometry import Bounds
from pincite_parser.pdf.glyphs import GlyphSpan

Color = tuple[int, int, int]
"""Red, green and blue, from 0 to 255."""

RULING_THICKNESS = 3.0
"""Points. A thicker bar is a fill."""


class PaintKind(Enum):
    BAR = auto()
    """A filled upright rectangle."""
    STROKE = auto()
    """A level or upright line."""
    SHAPE = auto()
    """Any other filled path."""
    CURVE = auto()
    """Any other stroked path."""
    PICTURE = auto()
    SHADING = auto()


@dataclass(slots=True)
class Paint:
    kind: PaintKind
    bounds: Bounds
    color: Color | None = None
    opaque: bool = False
    """It hides all that lies within its bounds."""
    watermark: bool = False
    pixels: tuple[int, int] = (0, 0)
    """A picture's own width and height."""
    digest: bytes = b""
    """A hash of a picture's data."""
    slope: int = 0
    """Of a single slanted stroke: 1 if it falls to the right, and -1 if it rises."""


@dataclass(slots=True)
class TextPaint:
    spans: list[GlyphSpan]
    color: Color
    clip: Bounds
    opacity: float
    paints_before: int
    watermark: bool
    stroked: bool = False
    """It is filled and then stroked, which is how office programs embolden Chinese."""
    actual_text: str = ""
    """What the file says that the glyphs stand for. No viewer shows it."""


@dataclass(frozen=True, slots=True)
class Painting:
    paints: list[Paint] = field(default_factory=list)
    texts: list[TextPaint] = field(default_factory=list)
