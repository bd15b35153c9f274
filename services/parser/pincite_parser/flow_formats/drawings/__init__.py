"""Reads the drawings of Word, Excel and PowerPoint: shapes, pictures, diagrams and objects."""

import posixpath
import re
from collections.abc import Iterator
from functools import partial

from pincite.v1 import document_pb2 as pb
from pincite.v1.content_pb2 import Content, FlowBlock
from pincite_parser.flow_formats.archive import Archive, Element, is_true, link_id, local_name
from pincite_parser.flow_formats.context import FlowContext
from pincite_parser.flow_formats.drawings.diagrams import chart_words, diagram_texts
from pincite_parser.flow_formats.drawings.text import table_of, text_blocks, words_in
from pincite_parser.flow_formats.embedded import embedded_blocks
from pincite_parser.flow_formats.pictures import FlowPicture, crop_of, side_of
from pincite_parser.flow_formats.tables import paragraph
from pincite_parser.flow_formats.unread_parts import ONLY_LINKED, SAVE_AS_PDF

# The last word of the address by which a graphic names its kind. A slicer only filters a table.
_KNOWN_GRAPHICS = frozenset(
    {"chart", "chartex", "diagram", "lockedCanvas", "ole", "picture", "table", "slicer"}
    | {"timeslicer", "wordprocessingCanvas", "wordprocessingGroup", "wordprocessingShape"}
)
_OBJECTS = ("{*}OLEObject", "{*}objectEmbed", "{*}oleObj", "{*}oleObject")
_ICON_MARKS = frozenset({"icon", "dvaspect_icon"})
# An object of one of these programs is a picture, and its preview shows all of it.
_PICTURE_PROGRAMS = re.compile(
    r"pbrush|paint|photo|corel|picture|clipart|static|imaging|illustrator", re.IGNORECASE
)
_WATERMARK_STYLE = re.compile(r"(?=.*rotation: ?-?[1-9])(?=.*z-index: ?-)")
_HANDWRITING = f"It is handwriting. {SAVE_AS_PDF}"


class Drawings:
    """Reads the drawings of one part. Their noise and their unread parts go to `extras`."""

    def __init__(self, archive: Archive, part: str, context: FlowContext, extras: Content) -> None:
        self._archive, self._context, self._extras = archive, context, extras
        self._links = archive.relationships(part)

    def blocks(self, drawing: Element) -> list[FlowBlock]:
        """What a drawing shows, but for Word's text boxes, which are stories of their own."""
        return list(self._visit(drawing, side_of(drawing)))

    def set_aside(self, drawing: Element, kind: pb.NoiseKind.ValueType) -> None:
        if text := words_in(drawing):
            self._extras.noise.add(kind=kind, text=text)

    def inserted(self, link: str, *, is_object: bool = False) -> list[FlowBlock] | None:
        """The blocks of the file that a link leads to, or None if it is named as unread."""
        if link not in self._links:
            self._extras.unread_parts.add(kind=pb.PART_KIND_LINKED, reason=ONLY_LINKED)
            return None
        part = self._links[link][1]
        data, name = self._archive.read(part), posixpath.basename(part)
        return embedded_blocks(data, name, self._context, self._extras, is_object=is_object)

    def _visit(self, element: Element, side: float) -> Iterator[FlowBlock]:
        match local_name(element):
            case "Fallback" | "txbxContent" | "extLst":
                return
            case "txBody":
                yield from text_blocks(element, self._extras)
            case "tbl":
                yield from table_of(element, self._extras)
            case "blip" | "imagedata":
                yield self._picture(element, side)
            case "textpath":
                yield from self._word_art(element)
            case "relIds":
                yield from self._diagram(element)
            case "chart":
                yield self._chart(element)
            case "contentPart" | "ink":
                self._extras.unread_parts.add(kind=pb.PART_KIND_PICTURE, reason=_HANDWRITING)
            case "graphicData" if (kind := _graphic_kind(element)) not in _KNOWN_GRAPHICS:
                self._extras.unread_parts.add(
                    kind=pb.PART_KIND_PICTURE, name=kind, reason=SAVE_AS_PDF
                )
            case _ if _is_hidden(element):
                self.set_aside(element, pb.NOISE_KIND_HIDDEN)
            case _:
                objects = [self._object(each) for each in element.iterchildren(*_OBJECTS)]
                yield from (block for blocks in objects for block in blocks or ())
                if not objects or None in objects:
                    yield from (block for part in element for block in self._visit(part, side))

    def _picture(self, blip: Element, side: float) -> FlowBlock:
        link = link_id(blip, "embed") or link_id(blip) or link_id(blip, "relid")
        load = partial(self._archive.read, self._links[link][1]) if link in self._links else None
        is_given = link or link_id(blip, "link")
        picture = FlowPicture(load, side, crop_of(blip)) if is_given else None
        return self._context.pictures.figure(picture)

    def _word_art(self, path: Element) -> Iterator[FlowBlock]:
        text, shape = path.get("string", "").strip(), path.getparent()
        if not text or shape is None:
            return
        is_named = "watermark" in shape.get("id", "").lower()
        if is_named or _WATERMARK_STYLE.match(shape.get("style", "")):
            self._extras.noise.add(kind=pb.NOISE_KIND_WATERMARK, text=text)
        else:
            yield from map(paragraph, filter(None, map(str.strip, text.splitlines())))

    def _diagram(self, mention: Element) -> Iterator[FlowBlock]:
        yield FlowBlock(kind=pb.BLOCK_KIND_FIGURE)
        if (root := self._first_use(link_id(mention, "dm"))) is not None:
            for text in diagram_texts(root):
                yield from text_blocks(text, self._extras)

    def _chart(self, mention: Element) -> FlowBlock:
        if (root := self._first_use(link_id(mention))) is not None and (text := chart_words(root)):
            self._extras.noise.add(kind=pb.NOISE_KIND_CHART, text=text)
        return FlowBlock(kind=pb.BLOCK_KIND_FIGURE)

    def _first_use(self, link: str) -> Element | None:
        """A chart's or a diagram's part. Office gives each its own, so none is read twice."""
        if link not in self._links or self._archive.is_accounted_for(self._links[link][1]):
            return None
        return self._archive.xml(self._links[link][1])

    def _object(self, mention: Element) -> list[FlowBlock] | None:
        """What stands for an object, or None where its preview must."""
        settings = {key.rpartition("}")[2].lower(): value for key, value in mention.items()}
        link = link_id(mention)
        aspect = settings.get("drawaspect") or settings.get("dvaspect", "")
        if link not in self._links:
            return None
        if aspect.lower() in _ICON_MARKS or is_true(settings.get("showasicon")):
            # It is another document, whose facts must not mix with this one's. It stays unread.
            return [FlowBlock(kind=pb.BLOCK_KIND_FIGURE)]
        if _PICTURE_PROGRAMS.search(settings.get("progid", "")):
            self._archive.account_for(self._links[link][1])
            return None
        return self.inserted(link, is_object=True)


def _graphic_kind(graphic: Element) -> str:
    return graphic.get("uri", "picture").rpartition("/")[2]


def _is_hidden(shape: Element) -> bool:
    settings = shape.find("{*}docPr")
    if settings is None and len(shape) and local_name(shape[0]).startswith("nv"):
        settings = shape[0].find("{*}cNvPr")
    return settings is not None and is_true(settings.get("hidden"))
