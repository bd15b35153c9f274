"""The pictures that a drawing in a Word file shows."""

import re
from collections.abc import Iterator, Mapping
from functools import partial

from pincite_parser.flow_formats.archive import Archive, Element
from pincite_parser.flow_formats.pictures import FlowPicture, crop_of, side_of
from pincite_parser.flow_formats.word.markup import R

_VML_SIDE = re.compile(r"(?:width|height): ?(\d{1,5})[.\d]{0,8}(pt|in)")
_POINTS = {"pt": 1, "in": 72}


def pictures_in(
    archive: Archive, links: Mapping[str, tuple[str, str]], drawing: Element
) -> Iterator[FlowPicture]:
    if side := max(side_of(drawing), *_older_sides(drawing), 0):
        for blip in drawing.iter("{*}blip", "{*}imagedata"):
            if link := blip.get(f"{R}embed") or blip.get(f"{R}id") or blip.get(f"{R}link"):
                load = partial(archive.read, links[link][1]) if link in links else None
                yield FlowPicture(load, side, crop_of(blip))


def _older_sides(drawing: Element) -> Iterator[float]:
    for shape in drawing.iter("{*}shape"):
        for length, unit in _VML_SIDE.findall(shape.get("style", "")):
            yield int(length) * _POINTS[unit]
