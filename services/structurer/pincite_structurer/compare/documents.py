"""Compares documents either as two versions or as suppliers' quotes."""

from collections.abc import Sequence

from pincite.errors import PinciteError, Reason
from pincite.v1.comparison_pb2 import Comparison
from pincite_structurer.compare.messages import compare_versions, unread_pages
from pincite_structurer.compare.quotes.offers import SupplierQuote, read_quote
from pincite_structurer.compare.quotes.settling import settle
from pincite_structurer.compare.quotes.table import quote_table
from pincite_structurer.compare.verdict import add_verdict
from pincite_structurer.compare.version import Version, key_of
from pincite_structurer.document.context import ReviewContext


def compare(
    contexts: Sequence[ReviewContext],
    *,
    as_quotes: bool = False,
    with_rows: bool = False,
    settled: Sequence[str] = (),
) -> Comparison:
    """Compares documents, as quotes if more than two. Places are in the first one's language."""
    as_quotes = as_quotes or len(contexts) > 2
    are_quotes = as_quotes or all(context.is_a("quote") for context in contexts)
    quotes = [read_quote(context) for context in contexts] if are_quotes else []
    has_items = any(quote.items for quote in quotes)
    if as_quotes and not has_items:
        message = (
            "No table of items and prices was found, so these are not compared as quotes. "
            "Versions of a document are compared two at a time."
        )
        raise PinciteError(Reason.INVALID_REQUEST, message)
    quotes = settle(quotes, settled)
    versions = list(map(Version, contexts))
    if as_quotes or (has_items and _are_rivals(quotes)):
        comparison = Comparison(not_compared=unread_pages(versions))
    else:
        comparison = compare_versions(versions[0], versions[1], with_rows=with_rows)
    if has_items:
        comparison.quotes.CopyFrom(quote_table(quotes, contexts[0].packs))
    comparison.language = contexts[0].language
    for version in versions:
        comparison.documents.add(scanned=version.is_scanned)
    add_verdict(comparison)
    return comparison


def _are_rivals(quotes: Sequence[SupplierQuote]) -> bool:
    names = {key_of(quote.supplier.name) for quote in quotes}
    return len(names - {""}) > 1
