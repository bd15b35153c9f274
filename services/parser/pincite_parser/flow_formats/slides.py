"""Reads PPTX: each slide's title, and then its shapes from the top down."""

from collections.abc import Iterator

from pincite.v1.content_pb2 import Content, FlowBlock
from pincite.v1.document_pb2 import BlockKind, NoiseKind
from pincite_parser.flow_formats.archive import Archive, Element, integer, link_id
from pincite_parser.flow_formats.context import FlowContext
from pincite_parser.flow_formats.drawings import Drawings
from pincite_parser.flow_formats.drawings.text import words_in
from pincite_parser.flow_formats.tables import plain_text
from pincite_parser.refusals import check_pages, corrupt

_TITLES = ("title", "ctrTitle")
_RUNNING = {
    "hdr": NoiseKind.NOISE_KIND_HEADER,
    "ftr": NoiseKind.NOISE_KIND_FOOTER,
    "dt": NoiseKind.NOISE_KIND_FOOTER,
    "sldNum": NoiseKind.NOISE_KIND_PAGE_NUMBER,
}
_ROW_HEIGHT = 254_000  # EMU, or 20 points; shapes whose tops are this close read left to right


def read_slides(archive: Archive, context: FlowContext) -> Content:
    main, content = archive.main_part(), Content()
    links = archive.relationships(main)
    mentions = [link_id(each) for each in archive.xml(main).iterfind("{*}sldIdLst/{*}sldId")]
    check_pages(len(mentions), context.limits)
    if not all(mention in links for mention in mentions):
        raise corrupt("one of its slides is missing")
    for part in dict.fromkeys(links[mention][1] for mention in mentions):
        blocks = list(_slide(archive, part, context, content))
        context.count(sum(len(plain_text(block)) for block in blocks))
        content.flow.extend(blocks)
    return content


def _slide(
    archive: Archive, part: str, context: FlowContext, extras: Content
) -> Iterator[FlowBlock]:
    root, drawings = archive.xml(part), Drawings(archive, part, context, extras)
    linked = dict(archive.relationships(part).values())
    for text in _remarks(archive, linked):
        extras.noise.add(kind=NoiseKind.NOISE_KIND_COMMENT, text=text)
    if root.get("show") in ("0", "false"):
        drawings.set_aside(root, NoiseKind.NOISE_KIND_HIDDEN)
        return
    for text in _template_words(archive, linked.get("slideLayout")):
        extras.noise.add(kind=NoiseKind.NOISE_KIND_HEADER, text=text)
    for shape in _in_reading_order(root.findall("{*}cSld/{*}spTree/*")):
        role = _role(shape)
        if role in _RUNNING:
            drawings.set_aside(shape, _RUNNING[role])
            continue
        for block in drawings.blocks(shape):
            if role in _TITLES and block.text:
                block.kind, block.level = BlockKind.BLOCK_KIND_HEADING, 1
            yield block


def _in_reading_order(shapes: list[Element]) -> list[Element]:
    """A placeholder that takes its place from the layout stays behind the shape before it."""
    places, place = {}, (0, 0)
    for shape in shapes:
        if (corner := next(shape.iter("{*}off"), None)) is not None:
            place = integer(corner.get("y")) // _ROW_HEIGHT, integer(corner.get("x"))
        places[shape] = place
    return sorted(shapes, key=lambda shape: (_role(shape) not in _TITLES, places[shape]))


def _role(shape: Element) -> str | None:
    """What a placeholder is for. None for any other shape."""
    placeholder = shape.find("*/{*}nvPr/{*}ph")
    return None if placeholder is None else placeholder.get("type", "body")


def _remarks(archive: Archive, linked: dict[str, str]) -> Iterator[str]:
    """The speaker's notes and the reviewers' comments."""
    if name := linked.get("notesSlide"):
        shapes = (s for s in archive.xml(name).iter("{*}sp") if _role(s) not in _RUNNING)
        yield from filter(None, map(words_in, shapes))
    if name := linked.get("comments"):
        comments = archive.xml(name).iter("{*}cm")
        yield from filter(None, (each.findtext("{*}text") or words_in(each) for each in comments))


def _template_words(archive: Archive, part: str | None) -> Iterator[str]:
    """What a layout and its master print on each of their slides, once for the file."""
    if part and not archive.is_accounted_for(part):
        shapes = (shape for shape in archive.xml(part).iter("{*}sp") if _role(shape) is None)
        yield from filter(None, map(words_in, shapes))
        linked = dict(archive.relationships(part).values())
        yield from _template_words(archive, linked.get("slideMaster"))
