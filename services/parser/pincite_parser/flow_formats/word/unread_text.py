"""Finds words in a Word file's body that stand where its reader does not look."""

from collections.abc import Container, Iterator

from pincite.v1.document_pb2 import UnreadPart
from pincite_parser.flow_formats.archive import Element, local_name
from pincite_parser.flow_formats.unread_parts import SAVE_AS_PDF

# Settings, field codes, alternate forms, readings over characters, and what is read as a whole.
_ACCOUNTED_FOR = frozenset(
    {"pPr", "rPr", "sdtPr", "sectPr", "tblPr", "instrText", "delInstrText", "fldData", "binData"}
    | {"Fallback", "rt", "oMath", "drawing", "pict", "object"}
)


def unread_text(parent: Element, read: Container[Element]) -> Iterator[UnreadPart]:
    """One part for each element that has words and is not among those that were read."""
    for element in parent:
        name = local_name(element)
        if name in _ACCOUNTED_FOR or element in read:
            continue
        if any(map(str.isalnum, element.text or "")):
            holder = next((a for a in element.iterancestors() if local_name(a) != "r"), parent)
            yield UnreadPart(name=local_name(holder) if name == "t" else name, reason=SAVE_AS_PDF)
        yield from unread_text(element, read)
