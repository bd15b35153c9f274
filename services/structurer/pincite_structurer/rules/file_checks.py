"""What reading the file showed: hidden and struck words, unread parts, changes and signatures."""

from collections.abc import Iterator, Sequence
from functools import partial

from pincite.messages.causes import cause_in
from pincite.text.spans import Span
from pincite.v1 import document_pb2 as pb
from pincite.v1 import signature_pb2
from pincite.v1.content_pb2 import Insertion
from pincite_structurer.document.boundaries import contract_starts
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.prose import Stretch
from pincite_structurer.rules.results import BoundCheck, Label, Result, cannot_tell, failed, passed

_WORD_FORMATS = (pb.FORMAT_DOCX, pb.FORMAT_DOC, pb.FORMAT_RTF)
_LAYERED_FORMATS = (pb.FORMAT_PDF, pb.FORMAT_OFD)
_INSERTIONS_QUOTED = 200  # each costs a search of the whole text
_PARTS_NAMED = 10  # in one message; the document lists them all


def file_checks(
    context: ReviewContext, signatures: Sequence[signature_pb2.Signature], title: Stretch
) -> dict[str, BoundCheck]:
    """The checks that apply to every type of document, by rule id."""
    plain = (
        hidden_text,
        struck_text,
        text_layer_mismatch,
        tracked_changes,
        page_unread,
        further_documents,
    )
    checks: dict[str, BoundCheck] = {check.__name__: partial(check, context) for check in plain}
    return checks | {"signature_invalid": partial(signature_invalid, signatures, title)}


def hidden_text(context: ReviewContext) -> Iterator[Result]:
    if hidden := _set_aside(context, pb.NOISE_KIND_HIDDEN):
        yield failed("found", *hidden, count=len(hidden))
    elif context.body.format != pb.FORMAT_IMAGE:
        yield passed()


def struck_text(context: ReviewContext) -> Iterator[Result]:
    if struck := _set_aside(context, pb.NOISE_KIND_STRUCK):
        yield failed("found", *struck, count=len(struck))


def text_layer_mismatch(context: ReviewContext) -> Iterator[Result]:
    if contradicted := _set_aside(context, pb.NOISE_KIND_CONTRADICTED):
        yield failed("found", *contradicted, count=len(contradicted))
    elif context.body.format in _LAYERED_FORMATS:
        yield passed().by_absence()


def tracked_changes(context: ReviewContext) -> Iterator[Result]:
    body = context.body
    deleted = _set_aside(context, pb.NOISE_KIND_DELETED)
    inserted = body.tracked_insertions
    if deleted or inserted:
        places = _places_of(inserted[:_INSERTIONS_QUOTED], body.text)
        yield failed("found", *places, *deleted, inserted=len(inserted), deleted=len(deleted))
    elif body.format in _WORD_FORMATS:
        yield passed()


def _places_of(insertions: Sequence[Insertion], text: str) -> Iterator[Span]:
    """Locates insertions in the text, leaving out any that could stand in two places."""
    offsets = [offset for offset, character in enumerate(text) if not character.isspace()]
    solid = "".join(text.split())
    for insertion in insertions:
        parts = (insertion.before, insertion.text, insertion.after)
        before, added, after = ("".join(part.split()) for part in parts)
        for lead, whole in ((len(before), before + added + after), (0, added)):
            if (found := solid.find(whole)) >= 0 and found == solid.rfind(whole):
                yield Span(offsets[found + lead], offsets[found + lead + len(added) - 1] + 1)
                break


def page_unread(context: ReviewContext) -> Iterator[Result]:
    by_reason: dict[str, list[int]] = {}
    for page in context.unread_pages:
        by_reason.setdefault(page.unread_reason, []).append(page.number)
    for reason, numbers in by_reason.items():
        yield failed("found", pages=_runs(numbers), reason=cause_in(context.language, reason))
    yield from _unread_parts(context.body.unread_parts, context.language)
    if context.body.pages and not context.body.unread:
        yield passed()


def further_documents(context: ReviewContext) -> Iterator[Result]:
    """Reports a second contract. The readers of invoices and quotes report their own."""
    if context.is_a("contract") and (starts := contract_starts(context.body.text, context.packs)):
        yield failed("contracts", *starts, count=len(starts))


def _unread_parts(parts: Sequence[pb.UnreadPart], language: str) -> Iterator[Result]:
    alike: dict[tuple[pb.PartKind.ValueType, str], list[str]] = {}
    if apart := [part.name for part in parts if part.apart]:
        yield failed("apart", count=len(apart), names=list(dict.fromkeys(apart))[:_PARTS_NAMED])
    for part in (each for each in parts if not each.apart):
        alike.setdefault((part.kind, cause_in(language, part.reason)), []).append(part.name)
    for (kind, reason), every_name in alike.items():
        what = Label(f"checks.part.{pb.PartKind.Name(kind).removeprefix('PART_KIND_').lower()}")
        names = list(dict.fromkeys(filter(None, every_name)))[:_PARTS_NAMED]
        message = "named_parts" if names else "parts"
        yield failed(message, what=what, count=len(every_name), names=names, reason=reason)


def signature_invalid(
    signatures: Sequence[signature_pb2.Signature], title: Stretch
) -> Iterator[Result]:
    for signature in signatures:
        signer = signature.signer or Label("checks.unnamed_signer")
        if signature.unsigned_pages:
            yield failed("unsigned_pages", title, pages=_runs(list(signature.unsigned_pages)))
        if signature.status == signature_pb2.SIGNATURE_STATUS_BROKEN:
            yield failed("broken", _signed_words(title, signature.signer), signer=signer)
        elif signature.status == signature_pb2.SIGNATURE_STATUS_REVOKED:
            yield failed("revoked", _signed_words(title, signature.signer), signer=signer)
        elif signature.changed_since:
            yield failed("changed", _signed_words(title, signature.signer), signer=signer)
        elif signature.status == signature_pb2.SIGNATURE_STATUS_TRUSTED:
            yield passed()
        elif signature.status == signature_pb2.SIGNATURE_STATUS_REVOCATION_UNCHECKED:
            yield cannot_tell("revocation_unchecked", signer=signer)
        elif signature.status == signature_pb2.SIGNATURE_STATUS_UNTRUSTED:
            yield cannot_tell("untrusted", signer=signer)
        else:
            yield cannot_tell("unverified", signer=signer)


def _signed_words(title: Stretch, signer: str) -> Span:
    """The last place that names the signer, or else the title, since a signature has no words."""
    start = title.prose.folded.rfind(signer) if signer else -1
    return title.prose.stretch(start, start + len(signer)) if start >= 0 else title


def _set_aside(context: ReviewContext, kind: pb.NoiseKind.ValueType) -> list[pb.Evidence]:
    body = context.body
    return [body.noise_evidence(n) for n in body.noise if n.kind == kind and n.text.strip()]


def _runs(numbers: list[int]) -> list[str]:
    """1, 2, 3, 7 as "1-3" and "7"."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    return ["-".join(map(str, run)) for run in runs]
