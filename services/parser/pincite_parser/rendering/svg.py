"""A part of a page as an SVG file that only draws: it runs nothing, and loads nothing."""

import math
import re

from lxml import etree
from pymupdf import mupdf

from pincite.analysis.masking import printable
from pincite_parser.pdf.canvas import Canvas
from pincite_parser.pdf.geometry import Bounds

HAIRLINE = 0.4
"""Points. A PDF viewer shows any line a pixel wide, where an SVG viewer lets a thin one fade."""
_SVG = "{http://www.w3.org/2000/svg}"
_ELEMENTS = re.compile(
    re.escape(_SVG) + "(?:svg|defs|g|use|path|rect|image|clipPath|mask|pattern|filter"
    "|feComponentTransfer|feFunc[RGBA])"
)
"""Those that MuPDF draws with."""
_MATRIX = re.compile(r"matrix\(([-\d.]+),([-\d.]+),")
_LOCAL_LINK = re.compile(r"#|data:image/(?:png|jpeg);base64,")
_FAR = 1e6


def svg_of(canvas: Canvas, part: Bounds, title: str) -> bytes:
    """Exports a figure as SVG, with letters as outlines so that it needs no fonts."""
    recording = mupdf.fz_new_display_list(mupdf.FzRect(*canvas.bounds))
    canvas.run(mupdf.fz_new_list_device(recording))
    buffer = mupdf.fz_new_buffer(0)
    output = mupdf.FzOutput(buffer)
    width, height = part.width, part.height
    target = mupdf.fz_new_svg_device(output, width, height, mupdf.FZ_SVG_TEXT_AS_PATH, 0)
    # Cropping alone would leave the rest of the page's text in the file, out of sight.
    outside = [
        (-_FAR, -_FAR, _FAR, 0),
        (-_FAR, height, _FAR, _FAR),
        (-_FAR, -_FAR, 0, _FAR),
        (width, -_FAR, _FAR, _FAR),
    ]
    rects = mupdf.vector_fz_rect([mupdf.ll_fz_make_rect(*box) for box in outside])
    device = mupdf.fz_new_culling_device_with_rects2(target, rects)
    shift, window = mupdf.fz_translate(-part.x0, -part.y0), mupdf.FzRect(0, 0, width, height)
    mupdf.fz_run_display_list(recording, device, shift, window, mupdf.FzCookie())
    mupdf.fz_close_device(device)
    mupdf.fz_close_device(target)
    output.fz_close_output()
    return _finished(bytes(buffer.fz_buffer_extract()), title)


def _finished(drawn: bytes, title: str) -> bytes:
    """Keeps only known parts of the SVG, since names and text from the PDF pass through MuPDF."""
    parser = etree.XMLParser(resolve_entities=False, huge_tree=True, recover=True)
    root = etree.fromstring(drawn, parser)
    for node in list(root.iter()):
        if not _ELEMENTS.fullmatch(str(node.tag)) and (parent := node.getparent()) is not None:
            parent.remove(node)
            continue
        for name, value in node.items():
            local = name.rpartition("}")[2].lower()
            if local.startswith("on") or (local == "href" and not _LOCAL_LINK.match(value)):
                del node.attrib[name]
        _thicken(node)
    root.insert(0, etree.Element(f"{_SVG}rect", width="100%", height="100%", fill="white"))
    if title:
        root.insert(0, heading := etree.Element(f"{_SVG}title"))
        heading.text = printable(title)
    return etree.tostring(root, encoding="utf-8", xml_declaration=True)


def _thicken(node: etree._Element) -> None:
    if node.get("stroke-width") and (matrix := _MATRIX.match(node.get("transform", ""))):
        least = HAIRLINE / (math.hypot(float(matrix[1]), float(matrix[2])) or 1)
        node.set("stroke-width", f"{max(float(node.attrib['stroke-width']), least):g}")
