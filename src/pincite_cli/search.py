"""`pincite search`: passages across everything read."""

import re
from functools import partial
from typing import Annotated

import typer

from pincite.analysis.masking import masker, printable
from pincite.client import Client
from pincite.runtime.protojson import to_json
from pincite.v1.analysis_pb2 import Analysis, Field
from pincite.v1.search_pb2 import Bounds, Filter, Hit, Hits
from pincite_cli import options
from pincite_cli.failures import complain
from pincite_cli.options import Listing

USUAL_HITS = 10
LARGEST_PAGE = 100
_SIGNS = {">=": "at_least", "<=": "at_most", ">": "over", "<": "under"}
_AS_ASCII = str.maketrans({"＞": ">", "＜": "<", "＝": "=", "≥": ">=", "≤": "<="})

Names = list[str] | None


def search(
    query: Annotated[str, typer.Argument(help="Plain words. A filter can stand alone.")] = "",
    collection: Annotated[str, typer.Option(metavar="NAME", help="By default, all.")] = "",
    type: Annotated[Names, typer.Option(help="Documents of this type.")] = None,
    party: Annotated[Names, typer.Option(help="Part of a party's name.")] = None,
    amount: Annotated[str, typer.Option(help="The total, such as '>150万' or 100..500.")] = "",
    date: Annotated[str, typer.Option(help="Of signing or issue: 2026, or '<2026-06'.")] = "",
    provision: Annotated[str, typer.Option(help="A kind, such as penalty or payment.")] = "",
    provision_rate: Annotated[str, typer.Option(help="A rate in it, such as '>10%'.")] = "",
    provision_amount: Annotated[str, typer.Option(help="A sum in it, such as '>=5000'.")] = "",
    finding: Annotated[Names, typer.Option(help="A rule that found a risk.")] = None,
    term: Annotated[
        Names,
        typer.Option(help="A deal term: auto_renewal, payer=a, or 'payment_period>60 days'."),
    ] = None,
    limit: Annotated[
        int | None,
        typer.Option(min=1, help=f"By default {USUAL_HITS} hits, or all for a filter alone."),
    ] = None,
    format: Annotated[
        Listing, typer.Option(help="JSON is one object with all the hits.")
    ] = Listing.TEXT,
    server: options.Server = None,
) -> None:
    """Search the documents on a server, by words and by filters."""
    wanted = Filter(
        types=type,
        parties=party,
        amount=bounds_of(amount),
        date=bounds_of(date),
        provision=provision,
        provision_rate=bounds_of(provision_rate),
        provision_amount=bounds_of(provision_amount),
        findings=finding,
        deal_terms=term,
    )
    limit = limit or (USUAL_HITS if query.strip() else None)
    found = Hits()
    with Client(server) as client:
        page = partial(client.search, query, wanted, collection=collection)
        while True:
            token, found.next_page_token = found.next_page_token, ""
            size = min(limit - len(found.hits), LARGEST_PAGE) if limit else LARGEST_PAGE
            found.MergeFrom(page(page_size=size, page_token=token))
            if not found.next_page_token or len(found.hits) == limit:
                break
    if format == Listing.JSON:
        print(to_json(found))
    elif found.hits:
        print("\n\n".join(map(_shown, found.hits)))
    elif not found.waiting_documents:
        complain("Nothing was found.")
    if found.waiting_documents:
        complain(f"Not searched, since they wait to be read or indexed: {found.waiting_documents}.")


def bounds_of(text: str) -> Bounds | None:
    """Builds a filter's bounds, which the server parses. One value is a range: 2026 is a year."""
    if not (text := text.translate(_AS_ASCII).strip()):
        return None
    if signed := re.fullmatch(r"([<>]=?)\s*(.+)", text):
        return Bounds(**{_SIGNS[signed[1]]: signed[2]})
    least, dots, most = text.partition("..")
    return Bounds(at_least=least.strip(), at_most=most.strip() if dots else least)


def _shown(hit: Hit) -> str:
    clean = masker(Analysis(fields=[Field(value=value, sensitive=True) for value in hit.sensitive]))
    pages = "–".join(map(str, sorted({*hit.pages[:1], *hit.pages[-1:]})))
    place = (hit.file_name, pages and f"p. {pages}", " › ".join(hit.heading_path), hit.job_id)
    quote = "\n".join(filter(None, (hit.table_header.quote, hit.evidence.quote)))
    lines = [clean(" · ".join(filter(None, place)))]
    lines += [
        clean(f"  {each.kind}, as corrected: {each.value}") for each in hit.facts if each.corrected
    ]
    lines += [f"  {line}" for line in clean(quote).splitlines()]
    if also := dict.fromkeys(duplicate.file_name for duplicate in hit.duplicates):
        lines.append(printable(f"  (nearly the same in {', '.join(also)})"))
    return "\n".join(lines)
