"""Names the parts of an Office package that its reader left, unless they are known to be mute."""

import posixpath
from collections.abc import Iterator

from pincite.errors import PinciteError
from pincite.v1 import document_pb2 as pb
from pincite_parser.flow_formats.archive import Archive
from pincite_parser.flow_formats.embedded import OPEN_IT, packaged_name

SAVE_AS_PDF = "Save the file as PDF where it shows, and send that."
ONLY_LINKED = f"The file only links to it. {SAVE_AS_PDF}"
# Kinds of link, in lower case. These parts hold settings, code, or a copy of what is read.
_NOT_SHOWN = """
    attachedtoolbars calcchain classificationlabels commentauthors commentsextended
    commentsextensible commentsids connections ctrlprop customproperty customxml diagramcolors
    diagramdrawing diagramlayout diagramquickstyle documenttasks externallink featurepropertybag
    font fonttable glossarydocument handoutmaster hdphoto intelligence keymapcustomizations
    namedsheetview notesmaster numbering people person authors pivotcachedefinition pivottable
    presprops printersettings querytable recipientdata revisionheaders revisioninfo changesinfo
    settings sheetmetadata slicer slicercache styles styleswitheffects table tablesinglecells
    tablestyles tags theme themeoverride threadedcomment timeline timelinecache usernames
    vbaproject viewprops volatiledependencies websettings xmlmaps powerpivotdata slideupdateinfo
"""
# These show only where an element calls for them, and are accounted for there.
_CALLED_FOR = """
    chart chartex diagramdata endnotes footer footnotes header hyperlink image slide slidelayout
    slidemaster vmldrawing
"""
_MUTE = frozenset(f"{_NOT_SHOWN} {_CALLED_FOR}".split())
# What these link to is part of a chart, a template or a margin, which is set aside as a whole.
_SET_ASIDE = frozenset({"chart", "chartex", "footer", "header", "slidelayout", "slidemaster"})
NOT_PLAYED = "Pincite does not read sound or video."
_KINDS = {
    **dict.fromkeys(("oleobject", "package"), (pb.PART_KIND_EMBEDDED_OBJECT, OPEN_IT)),
    "control": (pb.PART_KIND_EMBEDDED_OBJECT, SAVE_AS_PDF),
    **dict.fromkeys(("audio", "media", "video"), (pb.PART_KIND_MEDIA, NOT_PLAYED)),
    **dict.fromkeys(("cellimage", "richvaluerel"), (pb.PART_KIND_PICTURE, SAVE_AS_PDF)),
}


def unread_parts(archive: Archive) -> Iterator[pb.UnreadPart]:
    """Follows the links of every part that was read. Call it when the reader has finished."""
    pending = [archive.main_part()]
    met = set(pending)
    while pending:
        for link, name in archive.relationships(pending.pop()).values():
            kind = link.lower()
            if name in met or kind in _SET_ASIDE:
                continue
            met.add(name)
            if kind in _MUTE and not archive.is_accounted_for(name):
                continue
            if archive.is_accounted_for(name):
                pending.append(name)
            elif kind in _KINDS or _may_hold_words(archive, name):
                what, reason = _KINDS.get(kind, (pb.PART_KIND_UNSPECIFIED, SAVE_AS_PDF))
                yield pb.UnreadPart(kind=what, name=_name(archive, kind, name), reason=reason)


def _may_hold_words(archive: Archive, name: str) -> bool:
    """Only XML that has no letter between its tags, and links to nothing, surely holds none."""
    try:
        text = "".join(archive.xml(name).itertext())
        return any(map(str.isalpha, text)) or bool(archive.relationships(name))
    except PinciteError:
        return True


def _name(archive: Archive, kind: str, part: str) -> str:
    try:
        own = packaged_name(archive.read(part)) if kind == "oleobject" else ""
    except PinciteError:
        own = ""
    return own or posixpath.basename(part)
