"""`pincite dates`: what is due, on a server or in the files given."""

import sys
from collections.abc import Iterator, Sequence
from datetime import datetime
from enum import StrEnum
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pincite.analysis.masking import printable
from pincite.runtime.protojson import to_json
from pincite.v1.dates_pb2 import DateFilter, KeyDate, KeyDates
from pincite_cli import options
from pincite_cli.connection import server_or_stack
from pincite_cli.failures import EXIT_FAILED, complain

if TYPE_CHECKING:
    from pincite.client import Client


class DatesFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    ICS = "ics"


class Kind(StrEnum):
    EXPIRY = "expiry"
    RENEWAL_NOTICE = "renewal_notice"
    PAYMENT = "payment"
    WARRANTY_END = "warranty_end"
    PROBATION_END = "probation_end"
    GUARANTEE_END = "guarantee_end"


_DAY = ["%Y-%m-%d"]
_ID_SHOWN = 8  # characters


def dates(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(exists=True, readable=False, help="Files or folders. They need no server."),
    ] = None,
    format: Annotated[DatesFormat, typer.Option(help="JSON is one object.")] = DatesFormat.TEXT,
    since: Annotated[datetime | None, typer.Option(formats=_DAY, help="From this day.")] = None,
    until: Annotated[datetime | None, typer.Option(formats=_DAY, help="To this day.")] = None,
    kind: Annotated[list[Kind] | None, typer.Option(help="Only dates of this kind.")] = None,
    waiting: Annotated[
        bool, typer.Option("--waiting", help="Only those that wait on an event.")
    ] = False,
    job: Annotated[list[str] | None, typer.Option(metavar="ID", help="Only this job's.")] = None,
    collection: Annotated[str, typer.Option(metavar="NAME", help="By default, all.")] = "",
    party: Annotated[str, typer.Option(help="A credit code, or an exact name.")] = "",
    today: Annotated[
        datetime | None, typer.Option(formats=_DAY, help="The day that renewals roll forward to.")
    ] = None,
    event: Annotated[
        list[str] | None,
        typer.Option(metavar="ID=DATE", help="First give the day that a date waits on."),
    ] = None,
    password: options.Password = "",
    language: options.ReportLanguage = None,
    server: options.Server = None,
) -> None:
    """List contracts' key dates, each with its sum and its quotes.

    Exit status: 0 all read, 1 some refused or partly read, 2 wrong usage.
    """
    if paths and (job or collection):
        raise typer.BadParameter("Name either files, or jobs and collections of a server.")
    if waiting and (since or until or format == DatesFormat.ICS):
        raise typer.BadParameter("Such dates have no day yet.", param_hint="--waiting")
    if not all("=" in pair for pair in event or ()):
        raise typer.BadParameter("Write it as ID=DATE.", param_hint="--event")
    files = options.files_of(paths) if paths else []
    days = {"since": since, "until": until, "today": today}
    wanted = DateFilter(
        job_ids=job, collection=collection, party_id=party, kinds=kind, waiting=waiting
    )
    for name, day in days.items():
        setattr(wanted, name, day.date().isoformat() if day else "")
    from pincite.client import Client

    # Files are read on a stack of the command's own, so that nothing of them is kept.
    with server_or_stack(None) if files else Client(server) as client:
        all_read = _read(client, files, password, language or "")
        if event:
            _supply(client, event, DateFilter(job_ids=job, collection=collection))
        if format == DatesFormat.ICS:
            sys.stdout.buffer.write(client.calendar(wanted, language or "").data)
        else:
            _print(list(client.dates(wanted, language or "")), format)
    raise typer.Exit(0 if all_read else EXIT_FAILED)


def _read(client: "Client", files: Sequence[Path], password: str, language: str) -> bool:
    if not files:
        return True
    from pincite.v1.analysis_pb2 import OUTCOME_REVIEW, ReviewOptions
    from pincite_cli.analyze import trouble_of
    from pincite_cli.batch import Batch

    wanted = ReviewOptions(outcome=OUTCOME_REVIEW, language=language)
    batch, all_read = Batch(client, wanted, password, offers_models=True), True
    for result in chain.from_iterable(map(batch.with_members, batch.results(files))):
        if not result.whole:
            complain(f"{result.analysis.file_name}: {trouble_of(result)}")
            all_read = False
    return all_read


def _supply(client: "Client", pairs: Sequence[str], among: DateFilter) -> None:
    known = [each for each in client.dates(among) if each.HasField("event")]
    given = []
    for id, _, day in (pair.partition("=") for pair in pairs):
        found = [each for each in known if len(id) >= _ID_SHOWN and each.id.startswith(id)]
        if len(found) != 1:
            raise typer.BadParameter(f"{id} names no one date with an event.", param_hint="--event")
        given.append((found[0].event, day))
    for event, day in given:
        client.supply_event(event, day)


def _print(found: list[KeyDate], format: DatesFormat) -> None:
    if format == DatesFormat.JSON:
        print(to_json(KeyDates(dates=found)))
    elif found:
        print("\n\n".join(printable("\n".join(_lines(each))) for each in found))
    else:
        complain("No key date was found.")


def _lines(each: KeyDate) -> Iterator[str]:
    marks = " (estimate)" * each.estimate + " (to be checked)" * each.doubtful
    yield f"{each.date or 'waiting':10}  {each.label}{marks} · {each.file_name}"
    if not each.date:
        yield f"  Waits on: {each.event.label}. Give it with --event {each.id[:_ID_SHOWN]}=DATE"
    yield from (f"  {line}" for line in (*each.sum, *each.notes))
    for quote in each.quotes:
        place = " · ".join(
            filter(None, (quote.file_name * (quote.job_id != each.job_id), quote.place))
        )
        yield from [f"  {quote.correction}"] * bool(quote.correction)
        yield from [f"  “{quote.text}” {place}".rstrip()] * bool(quote.text)
