"""Says which of the parts that its genre requires a document has."""

from collections.abc import Iterator

from pincite.v1 import clinical_pb2 as pb
from pincite.v1.document_pb2 import PAGE_SOURCE_UNREAD
from pincite_structurer.clinical.source import ClinicalSource

_KINDS = {
    "standard_number": pb.CLINICAL_KIND_STANDARD_NUMBER,
    "version": pb.CLINICAL_KIND_VERSION,
    "date": pb.CLINICAL_KIND_DATE,
    "steps": pb.CLINICAL_KIND_STEP,
    "indications": pb.CLINICAL_KIND_INDICATION,
    "contraindications": pb.CLINICAL_KIND_CONTRAINDICATION,
    "doses": pb.CLINICAL_KIND_DOSE,
    "devices": pb.CLINICAL_KIND_DEVICE,
    "consent": pb.CLINICAL_KIND_CONSENT_ITEM,
}
"""The parts that nodes show. Any other is a topic of consent, or is present where its cue is."""


def checklist(
    graph: pb.ClinicalGraph, source: ClinicalSource, language: str
) -> Iterator[pb.RequiredPart]:
    packs = source.packs
    unread = [page.number for page in source.body.pages if page.source == PAGE_SOURCE_UNREAD]
    for name in packs.pack.genres[graph.genre].requires:
        entry = packs.pack.parts[name]
        part = pb.RequiredPart(name=name, label=entry.label.of(language))
        node = next((node for node in graph.nodes if _shows(node, name)), None)
        cue = packs.any_of(entry.cues).search(source.folded)
        if node or (cue and name not in _KINDS):
            part.presence = pb.PRESENCE_PRESENT
        elif cue:
            part.presence = pb.PRESENCE_CANNOT_TELL
            part.message = packs.say("clinical.not_made_out", language)
        elif unread:
            part.presence = pb.PRESENCE_CANNOT_TELL
            part.message = packs.say("clinical.unread", language, page=unread[0])
        elif source.body.unread_parts:
            part.presence = pb.PRESENCE_CANNOT_TELL
            part.message = packs.say("checks.unread", language, count=len(source.body.unread_parts))
        else:
            part.presence = pb.PRESENCE_MISSING
        if node:
            part.evidence.append(node.evidence[0])
        elif cue:
            sentence = source.sentence_at(cue.start())
            part.evidence.append(source.body.evidence(sentence.start, sentence.end))
        yield part


def _shows(node: pb.ClinicalNode, part: str) -> bool:
    """Whether a node shows that a part is present. An empty section counts: 禁忌证：无."""
    named = (node.attributes.get("lists"), node.attributes.get("topic"))
    return node.kind == _KINDS.get(part) or (part in named and part != "steps")
