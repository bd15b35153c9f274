"""What a page draws, in order: its templates, its own layers and its annotations."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pincite.v1.content_pb2 import Rect
from pincite_parser.flow_formats.archive import Element, integer, local_name
from pincite_parser.ofd.clips import clip_of
from pincite_parser.ofd.document import STAMPED, OfdDocument, OfdPart, annotation_kind
from pincite_parser.ofd.geometry import (
    POINTS_A_MILLIMETRE,
    Matrix,
    Point,
    matrix_of,
    number,
    numbers,
    segments,
    steps,
)
from pincite_parser.ofd.paint import OfdPaint, opacity_of, paint_of
from pincite_parser.refusals import too_large
from pincite_parser.symbols import as_shown

_A4 = (0.0, 0.0, 210.0, 297.0)
# Composites may draw one another, and so multiply without end.
_MAX_OBJECTS = 100_000
_MAX_DEPTH = 64
_ESCAPE = re.compile(r"\\(?![dD][89a-fA-F])([0-9A-F]{4})")
_NARROW_WIDTH = 0.5  # ems


@dataclass(frozen=True)
class OfdGlyph:
    text: str
    """Empty where the file gives a shape without its character."""
    x: float
    y: float
    width: float
    index: int | None
    """Its place in the embedded font, if the file chooses the shape itself."""


@dataclass(frozen=True)
class OfdText:
    matrix: Matrix
    """From the glyphs' coordinates to the page's points."""
    paint: OfdPaint
    glyphs: list[OfdGlyph]
    size: float
    font: str
    is_bold: bool
    annotation: str
    clip: Rect

    @property
    def is_watermark(self) -> bool:
        """Whether it is marked as a watermark, or is a stamp of text. Seals are pictures."""
        return self.annotation in STAMPED


@dataclass(frozen=True)
class OfdPath:
    paint: OfdPaint
    line_width: float
    segments: list[tuple[str, list[Point]]]
    """Each is "M", "L", "B" or "C", with its points on the page."""
    annotation: str
    clip: Rect


@dataclass(frozen=True)
class OfdPicture:
    matrix: Matrix
    """From the unit square to the page's points."""
    file: str
    annotation: str
    clip: Rect


Item = OfdText | OfdPath | OfdPicture


@dataclass(frozen=True)
class Scene:
    width: float
    height: float
    items: list[Item]
    texts_by_id: dict[str, str]


@dataclass(frozen=True)
class _Inherited:
    """What an object inherits from its layer, annotation or composite."""

    matrix: Matrix
    clip: Rect
    style: str = ""
    annotation: str = ""
    opacity: float = 1.0
    depth: int = 0


def scene_of(document: OfdDocument, entry: Element) -> Scene | None:
    """Builds a page's scene. None if the page's part is missing."""
    page = document.page(entry)
    if page is None:
        return None
    layers = [(page.root, "Body")]
    for use in page.root.iterchildren("{*}Template"):
        if template := document.template(use.get("TemplateID", "")):
            layers.append((template.root, use.get("ZOrder", "Background")))
    x, y, width, height = _page_box(document.main, page)
    scale = POINTS_A_MILLIMETRE
    frame = _Inherited(
        Matrix(scale, 0, 0, scale, -x * scale, -y * scale),
        Rect(x1=width * scale, y1=height * scale),
    )
    builder = _Builder(document)
    # "Background", "Body" and "Foreground" happen to sort in the order that they are drawn.
    for root, _ in sorted(layers, key=lambda layer: layer[1]):
        builder.add(root, frame)
    for annotation in document.annotations(entry.get("ID", "")):
        builder.add(annotation, replace(frame, annotation=annotation_kind(annotation)))
    return Scene(width * scale, height * scale, builder.items, builder.texts_by_id)


def _page_box(main: OfdPart, page: OfdPart) -> tuple[float, ...]:
    for root in (page.root, main.root):
        box = numbers(root.findtext(".//{*}PhysicalBox"), 4)
        if box and min(box[2:]) >= 1:
            return tuple(box)
    return _A4


class _Builder:
    def __init__(self, document: OfdDocument) -> None:
        self._resources = document.resources
        self._objects = 0
        self.items: list[Item] = []
        self.texts_by_id: dict[str, str] = {}

    def add(self, element: Element, outer: _Inherited) -> None:
        self._objects += 1
        if self._objects > _MAX_OBJECTS or outer.depth > _MAX_DEPTH:
            raise too_large(f"A page draws over {_MAX_OBJECTS:,} objects, or draws itself")
        frame = replace(
            outer,
            matrix=matrix_of(element).then(outer.matrix),
            clip=clip_of(element, outer.matrix, outer.clip),
            style=element.get("DrawParam", outer.style),
            opacity=outer.opacity * opacity_of(element),
            depth=outer.depth + 1,
        )
        kind, resource = local_name(element), element.get("ResourceID", "")
        if kind == "TextObject":
            self._text(element, frame)
        elif kind == "PathObject":
            self._path(element, frame)
        elif kind == "ImageObject":
            self._picture(element, frame, self._resources.files.get(resource))
        else:
            is_composite = kind == "CompositeObject"
            parent = self._resources.definitions.get(resource) if is_composite else element
            for part in () if parent is None else parent:
                self.add(part, frame)

    def _path(self, element: Element, frame: _Inherited) -> None:
        paint = paint_of(element, frame.style, frame.opacity, self._resources)
        outline = list(segments(element.findtext("{*}AbbreviatedData") or "", frame.matrix))
        width = paint.line_width * frame.matrix.scale
        self.items.append(OfdPath(paint, width, outline, frame.annotation, frame.clip))
        if paint.pattern is not None:  # words that repeat as a pattern are a watermark
            cell = replace(frame, annotation="Watermark", opacity=0.0)
            for text in paint.pattern.iter("{*}TextObject"):
                self.add(text, cell)

    def _picture(self, element: Element, frame: _Inherited, file: str | None) -> None:
        if file is None or not frame.opacity:
            return
        _, _, width, height = numbers(element.get("Boundary"), 4) or (0, 0, 1, 1)
        stretch = Matrix() if element.get("CTM") else Matrix(a=width, d=height)
        self.items.append(
            OfdPicture(stretch.then(frame.matrix), file, frame.annotation, frame.clip)
        )

    def _text(self, element: Element, frame: _Inherited) -> None:
        size, font = number(element.get("Size")), element.get("Font", "")
        definition = self._resources.definitions.get(font)
        name = "" if definition is None else definition.get("FontName", "")
        glyphs = list(_glyphs(element, size, name))
        is_bold = integer(element.get("Weight")) >= 600 or (
            definition is not None and definition.get("Bold") == "true"
        )
        paint = paint_of(element, frame.style, frame.opacity, self._resources)
        self.items.append(
            OfdText(frame.matrix, paint, glyphs, size, font, is_bold, frame.annotation, frame.clip)
        )
        self.texts_by_id[element.get("ID", "")] = "".join(glyph.text for glyph in glyphs)


def _glyphs(element: Element, size: float, font: str) -> Iterator[OfdGlyph]:
    x = y = 0.0
    position = 0
    shapes = _shapes(element)
    codes = element.findall("{*}TextCode")
    em = size * number(element.get("HScale"), 1)
    for code in codes:
        x, y = number(code.get("X"), x), number(code.get("Y"), y)
        text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), code.text or "")
        characters = list(as_shown(re.sub(r"\n\s*", "", text), font))
        if len(codes) == 1 and len(shapes) > len(characters):
            characters += [""] * (len(shapes) - len(characters))
        across, down = steps(code.get("DeltaX")), steps(code.get("DeltaY"))
        step = None
        for character in characters:
            is_narrow = character and unicodedata.east_asian_width(character) in ("Na", "N", "H")
            width = em * _NARROW_WIDTH if is_narrow else em
            yield OfdGlyph(character, x, y, width, shapes.get(position))
            # When the steps run out, viewers repeat the last.
            step, drop = next(across, step), next(down, 0.0)
            x += (0 if drop else width) if step is None else step
            y += drop
            position += 1


def _shapes(element: Element) -> dict[int, int]:
    """For the position of a character, the glyph that stands for it."""
    shapes = {}
    for transform in element.iterchildren("{*}CGTransform"):
        indexes = (transform.findtext("{*}Glyphs") or "").split()
        for position, index in enumerate(indexes, integer(transform.get("CodePosition"))):
            shapes[position] = integer(index)
    return shapes
