"""Checks the digests that an OFD's signatures list, and finds the pages that none covers."""

import base64
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cryptography.hazmat.primitives import hashes

from pincite_parser.flow_formats.archive import Element, resolve
from pincite_parser.ofd.document import STAMPED, OfdDocument, OfdPart, annotation_kind

_METHODS: dict[str, type[hashes.SM3 | hashes.SHA256 | hashes.SHA1 | hashes.MD5]] = {
    "1.2.156.10197.1.401": hashes.SM3,
    "sm3": hashes.SM3,
    "2.16.840.1.101.3.4.2.1": hashes.SHA256,
    "sha256": hashes.SHA256,
    "1.3.14.3.2.26": hashes.SHA1,
    "sha1": hashes.SHA1,
    "md5": hashes.MD5,
}
_DEFAULT_METHOD = "md5"  # GB/T 33190, 18.2.2


@dataclass(frozen=True, slots=True)
class Digests:
    """The parts that one signature lists, by their names in lower case."""

    listed: frozenset[str]
    differing: frozenset[str]
    """A digest that differs proves a change. Matching ones prove nothing while unverified."""
    is_checked: bool
    """False if the method is unknown."""


def digests_of(document: OfdDocument, signature: OfdPart) -> Digests:
    references = signature.root.find(".//{*}References")
    if references is None:
        return Digests(frozenset(), frozenset(), is_checked=False)
    signed = {
        resolve(signature.name, reference.get("FileRef", "")).lower(): reference
        for reference in references.iterchildren("{*}Reference")
    }
    method = _METHODS.get(references.get("CheckMethod", _DEFAULT_METHOD).lower().replace("-", ""))
    differing = (
        name for name in signed if method and not _matches(document, name, signed[name], method())
    )
    return Digests(frozenset(signed), frozenset(differing), method is not None)


def _matches(
    document: OfdDocument, name: str, reference: Element, method: hashes.HashAlgorithm
) -> bool:
    if name not in document.archive:
        return False
    digest = hashes.Hash(method)
    digest.update(document.archive.read(name))
    try:
        return digest.finalize() == base64.b64decode(reference.findtext("{*}CheckValue") or "")
    except ValueError:
        return False


def altered(document: OfdDocument, own: Digests, later: Sequence[Digests]) -> list[str]:
    """The signed parts that differ, but for the indexes that a later signer had to add to."""
    if not (own.differing and later):
        return sorted(own.differing)
    signatures = {part.name.lower() for part in document.listed(document.body, "{*}Signatures")}
    indexes = (document.body, document.main, *document.listed(document.main, "{*}Annotations"))
    signed_again = {name for each in later for name in each.listed - each.differing}
    excused = signatures | ({part.name.lower() for part in indexes} & signed_again)
    return sorted(own.differing - excused)


def unsigned_pages(document: OfdDocument, digests: Sequence[Digests]) -> Iterator[int]:
    """The pages, from 1, whose content, template or typed notes no signature lists."""
    listed = {name for each in digests for name in each.listed}
    for number, entry in enumerate(document.pages, 1):
        if page := document.page(entry):
            uses = page.root.iterchildren("{*}Template")
            templates = (document.template(use.get("TemplateID", "")) for use in uses)
            notes = filter(_has_words, document.annotation_parts(entry.get("ID", "")))
            if any(part and part.name.lower() not in listed for part in (page, *templates, *notes)):
                yield number


def _has_words(annotations: OfdPart) -> bool:
    return any(
        annotation_kind(each) not in STAMPED and each.find(".//{*}TextObject") is not None
        for each in annotations.root.iterchildren("{*}Annot")
    )
