"""Adds comments to a Word file, beside any that it has."""

import posixpath
from collections.abc import Mapping, Sequence

from lxml import etree

from pincite_parser.flow_formats.archive import CONTENT_TYPES, Archive, Element, relationships_part
from pincite_parser.flow_formats.word import WordFile
from pincite_parser.flow_formats.word.markup import W, dump
from pincite_parser.redline.runs import Runs, add, fill, make, parent

_MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"


class Comments:
    def __init__(self, file: WordFile, runs: Runs, signature: Mapping[str, str]) -> None:
        self._runs, self._signature = runs, signature
        own = file.part("comments")
        self._is_new = own is None
        self.root = etree.Element(f"{W}comments", nsmap={"w": W[1:-1]}) if own is None else own
        self.ids: set[str] = set()
        """Those of our comments."""

    def add(self, text: str, elements: Sequence[Element]) -> None:
        """Comments on the stretch from the first of some elements to the last."""
        self.ids.add(number := self._runs.new_id())
        comment = add(self.root, "comment", id=number, **self._signature)
        for line in text.split("\n"):
            fill(add(comment, "p"), line, None)
        comment[0].insert(0, mark := make(comment, "r"))
        add(mark, "annotationRef")
        first = _outermost(elements[0])
        alike = [each for each in map(_outermost, elements) if _story(each) is _story(first)]
        start, end = (make(first, f"commentRange{edge}", id=number) for edge in ("Start", "End"))
        first.addprevious(start)
        alike[-1].addnext(end)
        end.addnext(reference := make(first, "r"))
        add(reference, "commentReference", id=number)

    def new_parts(self, archive: Archive) -> dict[str, bytes]:
        """For a file that had no comments, their part and the two lists that must name it."""
        if not (self._is_new and self.ids):
            return {}
        main = archive.main_part()
        folder, name = posixpath.dirname(main), "comments.xml"
        while posixpath.join(folder, name) in archive:
            name = f"more-{name}"
        path, listing = posixpath.join(folder, name), relationships_part(main)
        package = archive.xml(relationships_part(""))
        links = archive.xml(listing) if listing in archive else package.makeelement(package.tag)
        kinds = (link.get("Type", "") for link in package)
        kind = next(each for each in kinds if each.endswith("/officeDocument"))
        link = "rIdComments"
        while any(each.get("Id") == link for each in links):
            link += "0"
        kind = f"{posixpath.dirname(kind)}/comments"
        parts = {
            path: dump(self.root, archive.read(main)),
            listing: _with(links, "Relationship", Id=link, Type=kind, Target=name),
        }
        if CONTENT_TYPES in archive:
            types = archive.xml(CONTENT_TYPES)
            types[:] = [each for each in types if each.get("PartName") != f"/{path}"]
            entry = {"PartName": f"/{path}", "ContentType": _MEDIA_TYPE}
            parts[CONTENT_TYPES] = _with(types, "Override", **entry)
        return parts


def _with(root: Element, name: str, /, **attributes: str) -> bytes:
    etree.SubElement(root, etree.QName(etree.QName(root).namespace, name), attributes)
    return dump(root, b"")


def _outermost(element: Element) -> Element:
    """What holds an element among a paragraph's children. A text box cannot hold a comment."""
    lineage = (element, *element.iterancestors())
    return [each for each in lineage[:-1] if parent(each).tag == f"{W}p"][-1]


def _story(element: Element) -> Element:
    return next(element.iterancestors(f"{W}body", f"{W}footnote", f"{W}endnote"))
