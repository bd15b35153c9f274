"""`pincite parties`: the parties to a server's contracts, and what is known of one."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated

import typer

from pincite.analysis.masking import printable
from pincite.client import Client
from pincite.runtime.protojson import to_json
from pincite.v1.analysis_pb2 import Severity
from pincite.v1.dates_pb2 import DateFilter, KeyDate
from pincite.v1.parties_pb2 import PartyPage
from pincite_cli import options
from pincite_cli.describe import print_listing, word
from pincite_cli.options import Listing

app = typer.Typer(help="List the parties to contracts, and show one.", no_args_is_help=True)

_DIRECTIONS = {"pays": "It pays", "is_paid": "It is paid", "": "Payer unknown"}


@app.command("list")
def list_parties(
    query: Annotated[str, typer.Argument(help="Part of a name or of a credit code.")] = "",
    format: options.ListFormat = Listing.TEXT,
    server: options.Server = None,
) -> None:
    """List parties by name."""
    with Client(server) as client:
        print_listing(
            client.parties(query),
            format,
            ("ID", "CREDIT CODE", "CONTRACTS", "NAME"),
            lambda party: (party.id, party.credit_code, party.contract_count, party.name),
        )


@app.command()
def show(
    party: Annotated[str, typer.Argument(help="An id, a credit code or an exact name.")],
    format: options.ListFormat = Listing.TEXT,
    server: options.Server = None,
) -> None:
    """Show a party's sums, contracts, open risks and dates."""
    with Client(server) as client:
        page = client.party(party)
        if format == Listing.JSON:
            print(to_json(page))
            return
        dates = list(client.dates(DateFilter(party_id=page.party.id)))
    print(printable("\n".join(_lines(page, dates))))


def _lines(page: PartyPage, dates: list[KeyDate]) -> Iterator[str]:
    party = page.party
    yield " · ".join(filter(None, (party.name, party.credit_code, *party.other_names)))
    for each in page.sums:
        amount = _money(each.amount, each.currency)
        yield f"{_DIRECTIONS[each.direction]}: {amount} (contracts: {each.contract_count})"
    if page.unpriced_count:
        yield f"Contracts with no sure total: {page.unpriced_count}"
    for contract in page.contracts:
        left_out = contract.left_out and f"{contract.left_out}, in no sum"
        parts = (
            contract.file_name,
            contract.number,
            _money(contract.amount, contract.currency),
            left_out,
        )
        yield "\n" + " · ".join(filter(None, (*parts, contract.job_id)))
        for due in (due for due in dates if due.job_id == contract.job_id):
            marks = " (estimate)" * due.estimate + " (to be checked)" * due.doubtful
            yield f"  {due.date or 'waiting':10}  {due.label}{marks}"
        yield from (
            f"  {word(Severity, risk.severity):10}  {risk.message}" for risk in contract.risks
        )


def _money(amount: str, currency: str) -> str:
    return amount and f"{Decimal(amount):,} {currency or '(currency unknown)'}"
