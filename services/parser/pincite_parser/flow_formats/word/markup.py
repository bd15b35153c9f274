"""WordprocessingML's names, and how its properties are spelt."""

from lxml import etree

from pincite_parser.flow_formats.archive import Archive, Element, parse_xml

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_STRICT_NAMESPACES = {
    b"http://purl.oclc.org/ooxml/wordprocessingml/main": W[1:-1].encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": R[1:-1].encode(),
}
_OFF = frozenset({"0", "false", "off", "none"})


def load(archive: Archive, name: str) -> Element:
    """A part, whether it was saved as Transitional or as Strict Open XML."""
    data = archive.read(name)
    for strict, transitional in _STRICT_NAMESPACES.items():
        data = data.replace(strict, transitional)
    return parse_xml(data)


def dump(root: Element, original: bytes) -> bytes:
    """A loaded part's bytes, in Strict Open XML again if `original` is."""
    data = etree.tostring(root, encoding="UTF-8", xml_declaration=True, standalone=True)
    for strict, transitional in _STRICT_NAMESPACES.items():
        if strict in original:
            data = data.replace(transitional, strict)
    return data


def child(element: Element | None, *path: str) -> Element | None:
    for name in path:
        if element is None:
            return None
        element = next(element.iterchildren(W + name), None)
    return element


def value(element: Element | None, *path: str) -> str | None:
    """The `w:val` of a descendant. Empty if it has none, and None if there is no descendant."""
    found = child(element, *path)
    return None if found is None else found.get(f"{W}val", "")


def is_on(setting: str | None) -> bool:
    """Whether a toggle property is on: it is by being there, unless its value says otherwise."""
    return setting is not None and setting not in _OFF
