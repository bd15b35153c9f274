"""From a file's content to its analysis, step by step."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from pincite import __version__
from pincite.errors import PinciteError, Reason
from pincite.v1 import analysis_pb2 as pb
from pincite.v1.content_pb2 import Content, Page
from pincite.v1.document_pb2 import CrossReference
from pincite_structurer.contracts.edits.verifying import EditVerifier
from pincite_structurer.document.body import Body
from pincite_structurer.document.clauses import Outline, build_outline
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.doctypes import classify
from pincite_structurer.document.layout import lay_out
from pincite_structurer.packs import Packs, builtin_packs
from pincite_structurer.packs.own_playbooks import requested_playbooks
from pincite_structurer.packs.timeouts import PatternTimeouts
from pincite_structurer.review import ReadDocument, review_steps


def analyze(
    content: Content,
    ocr_pages: Sequence[Page] = (),
    unread: Mapping[int, str] | None = None,
    options: pb.ReviewOptions | None = None,
    packs: Packs | None = None,
) -> pb.Analysis:
    analysis = pb.Analysis()
    options = options or pb.ReviewOptions()
    for _ in steps(analysis, content, ocr_pages, unread or {}, options, packs or builtin_packs()):
        pass
    return analysis


def steps(
    analysis: pb.Analysis,
    content: Content,
    ocr_pages: Sequence[Page],
    unread: Mapping[int, str],
    options: pb.ReviewOptions,
    packs: Packs,
    on_read: Callable[[ReadDocument], None] | None = None,
) -> Iterator[str]:
    """Fills `analysis` in, and pauses after each step with its name, so that callers can stop."""
    _check_options(options, packs)
    timeouts = PatternTimeouts()
    body = body_of(content, ocr_pages, unread, packs, timeouts)
    _check_not_empty(body)
    analysis.signatures.extend(content.signatures)
    yield from steps_from_body(analysis, body, options, packs, timeouts, on_read)


def body_of(
    content: Content,
    ocr_pages: Sequence[Page],
    unread: Mapping[int, str],
    packs: Packs,
    timeouts: PatternTimeouts,
) -> Body:
    laid_out_by = partial(lay_out, content, ocr_pages, unread)
    body = timeouts.attempt("layout", lambda: laid_out_by(packs), None)
    return body or laid_out_by(builtin_packs())


def steps_from_body(
    analysis: pb.Analysis,
    body: Body,
    options: pb.ReviewOptions,
    packs: Packs,
    timeouts: PatternTimeouts,
    on_read: Callable[[ReadDocument], None] | None = None,
) -> Iterator[str]:
    timeouts.budget.characters = len(body.text)
    language = options.language or body.language
    analysis.language = language
    analysis.document.CopyFrom(body.to_document())
    analysis.provenance.engine_version = __version__
    analysis.provenance.packs_sha256 = packs.sha256
    yield "layout"
    if options.outcome == pb.OUTCOME_TEXT:
        return

    analysis.type = options.type_hint or classify(body.text, packs, timeouts)
    analysis.type_label = packs.types[analysis.type].label.of(language)
    outline = timeouts.attempt("clauses", lambda: build_outline(body, packs), Outline())
    analysis.document.clauses.extend(clause.to_proto() for clause in outline.clauses)
    analysis.document.references.extend(
        CrossReference(
            mention=body.evidence(reference.start, reference.end),
            target_start=reference.target.start if reference.target else None,
        )
        for reference in outline.references
    )
    yield "clauses"
    if options.outcome == pb.OUTCOME_STRUCTURE:
        return

    context = ReviewContext(body, outline, analysis.type, language, options, packs)
    context = timeouts.attempt("inoperative", context.in_force, context)
    analysis.document.inoperative.extend(context.inoperative.to_proto())
    yield from review_steps(analysis, context, timeouts, on_read)


def verifying_edits(
    findings: Sequence[pb.Finding],
    made: pb.Analysis,
    body: Body,
    options: pb.ReviewOptions,
    packs: Packs,
) -> Iterator[str]:
    """Takes the edits that fail their check out of `findings`. `made` is the body's analysis."""
    same = pb.ReviewOptions(type_hint=made.type)
    same.MergeFrom(options)

    def review(text: Body) -> Sequence[pb.Finding]:
        again = pb.Analysis(signatures=made.signatures)
        for _ in steps_from_body(again, text, same, packs, PatternTimeouts()):
            pass
        return again.findings

    # Another version may find other things in the same words, which no edit is to blame for.
    before = made.findings if made.provenance.engine_version == __version__ else review(body)
    outline = PatternTimeouts().attempt("clauses", lambda: build_outline(body, packs), Outline())
    yield from EditVerifier(body, outline, list(before), review).steps(findings)


def _check_options(options: pb.ReviewOptions, packs: Packs) -> None:
    if options.type_hint and options.type_hint not in packs.types:
        known = ", ".join(sorted(packs.types))
        message = f"No rule pack defines the type {options.type_hint!r}. Choose from: {known}."
        raise PinciteError(Reason.INVALID_REQUEST, message)
    requested_playbooks(options, packs)
    if options.language not in ("", "zh", "en"):
        message = f"Reports cannot be written in {options.language!r}. Choose zh or en."
        raise PinciteError(Reason.INVALID_REQUEST, message)


def _check_not_empty(body: Body) -> None:
    if not body.unread and not body.text.strip():
        message = "The file has no text to review. Check that it is the file you meant to send."
        raise PinciteError(Reason.DOCUMENT_EMPTY, message)
