"""Documents under review, built from plain text."""

from pincite.v1.analysis_pb2 import ReviewOptions
from pincite_structurer.document.clauses import build_outline
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.packs import builtin_packs
from tests.support.bodies import body_of


def subject_of(source, type="contract", packs=None, **options):
    """The subject for a text, as `body_of` takes it, or for a `Body`."""
    body = body_of(source) if isinstance(source, str) else source
    packs = packs or builtin_packs()
    chosen = ReviewOptions(**options)
    outline = build_outline(body, packs)
    return ReviewContext(
        body, outline, type, chosen.language or body.language, chosen, packs
    ).in_force()
