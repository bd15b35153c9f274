"""The data that an OFD carries beside its pages, as an electronic invoice does."""

from collections.abc import Iterator, Mapping

from pincite.errors import PinciteError
from pincite.v1.document_pb2 import PART_KIND_ATTACHMENT, UnreadPart
from pincite_parser.flow_formats.archive import local_name
from pincite_parser.ofd.document import OfdDocument, OfdPart

_MAX_VALUE_LENGTH = 500  # characters; anything longer is a signature or a picture
_DATA_ENDINGS = (".xml", ".xbrl")
_ATTACHED = "Save it from the file, and send it by itself."


def embedded_data(document: OfdDocument, texts_by_id: Mapping[str, str]) -> dict[str, str]:
    """Reads the embedded values by name. Where a name repeats, its first value stands."""
    data: dict[str, str] = {}
    for name, value in _entries(document, texts_by_id):
        if 0 < len(value.strip()) <= _MAX_VALUE_LENGTH:
            data.setdefault(name, value.strip())
    return data


def unread_attachments(document: OfdDocument) -> Iterator[UnreadPart]:
    """The attached files, but for those that are read as data."""
    for index in document.listed(document.main, "{*}Attachments"):
        for entry in index.root:
            location = (entry.findtext("{*}FileLoc") or "").strip()
            if location and _data_file(document, index, location, _DATA_ENDINGS) is None:
                name = entry.get("Name") or location.rpartition("/")[2]
                yield UnreadPart(kind=PART_KIND_ATTACHMENT, name=name, reason=_ATTACHED)


def _entries(document: OfdDocument, texts_by_id: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    for attachment in _files(document, "{*}Attachments", _DATA_ENDINGS):
        leaves = (element for element in attachment.root.iter() if not len(element))
        yield from ((local_name(leaf), leaf.text or "") for leaf in leaves)
    for entry in document.body.root.iter("{*}CustomData"):
        yield entry.get("Name", ""), entry.text or ""
    # A tag names objects on the page, so it says what their text means.
    for tags in _files(document, "{*}CustomTags", (".xml",)):
        for tag in tags.root.iter():
            objects = (mention.text or "" for mention in tag.iterchildren("{*}ObjectRef"))
            yield local_name(tag), "".join(texts_by_id.get(name.strip(), "") for name in objects)


def _files(document: OfdDocument, listing: str, endings: tuple[str, ...]) -> Iterator[OfdPart]:
    for index in document.listed(document.main, listing):
        for location in (element.text or "" for element in index.root.iter("{*}FileLoc")):
            if part := _data_file(document, index, location, endings):
                yield part


def _data_file(
    document: OfdDocument, index: OfdPart, location: str, endings: tuple[str, ...]
) -> OfdPart | None:
    if not location.strip().lower().endswith(endings):
        return None
    try:
        return document.part(index, location)
    except PinciteError:
        return None  # an attachment may be anything, and the pages are readable without it
