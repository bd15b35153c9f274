"""`pincite grid`, and the grid of `pincite report`: many documents in one table."""

import re
import sys
import time
from operator import attrgetter
from pathlib import Path
from typing import Annotated

import typer

from pincite.client import Client
from pincite.messages.wording import Wording
from pincite.reports import ReportFormat
from pincite.reports.grid import name_of, standing, state_in_words
from pincite.runtime.protojson import to_json
from pincite.v1.cells_pb2 import CELL_STATE_DOUBTFUL, CellState, GridCell
from pincite.v1.grid_pb2 import GridCondition, GridView
from pincite_cli import options
from pincite_cli.describe import local_time, print_columns, print_listing
from pincite_cli.failures import EXIT_FAILED
from pincite_cli.options import Listing
from pincite_cli.output import Output
from pincite_cli.search import bounds_of

app = typer.Typer(help="Count, save and review again what the grid shows.", no_args_is_help=True)

Collection = Annotated[str, typer.Option("--collection", metavar="NAME", help="By default, all.")]
Saved = Annotated[str, typer.Option("--view", metavar="NAME", help="Start from this saved view.")]
Columns = Annotated[
    list[str] | None,
    typer.Option("--column", help="A grid's column, as `pincite grid columns` lists it."),
]
Where = Annotated[
    list[str] | None,
    typer.Option("--where", help="Such as 'fact.total_amount>100万' or term.assignment:silent."),
]
Query = Annotated[str, typer.Option("--query", help="Only documents with these words.")]
Sort = Annotated[str, typer.Option("--sort", help="A column or file. Add :desc for the reverse.")]
AsAmended = Annotated[bool, typer.Option("--as-amended", help="Show the terms as last amended.")]
Language = Annotated[options.Language | None, typer.Option(help="The language of labels.")]
Name = Annotated[str, typer.Argument(help="The view's name.")]

PAGE_SIZE = 200
POLL_SECONDS = 1.0
_CONDITION = re.compile(r"([^<>=~:＜＞＝≤≥]+)(?:([<>=~:＜＞＝≤≥])(.+))?")
_STATES = {name.removeprefix("CELL_STATE_").lower(): n for name, n in CellState.items() if n}


@app.command()
def columns(
    collection: Collection = "",
    language: Language = None,
    format: options.ListFormat = Listing.TEXT,
    server: options.Server = None,
) -> None:
    """List the columns, with how many documents have a value in each."""
    with Client(server) as client:
        found = client.list_grid_columns(GridView(collection=collection), language or "")
    print_listing(
        found, format, ("COLUMN", "DOCUMENTS", "LABEL"), attrgetter("name", "documents", "label")
    )


@app.command()
def count(
    column: Annotated[str, typer.Argument(help="Such as term.dispute_method.")],
    collection: Collection = "",
    view: Saved = "",
    where: Where = None,
    as_amended: AsAmended = False,
    language: Language = None,
    format: options.ListFormat = Listing.TEXT,
    server: options.Server = None,
) -> None:
    """Count the documents that have each value of a column."""
    with Client(server) as client:
        asked = view_of(client, view, collection, where=where, as_amended=as_amended)
        counts = client.count_grid(asked, column, language or "")
    print_listing(counts.values, format, ("DOCUMENTS", "VALUE"), attrgetter("documents", "text"))
    if counts.has_more:
        print("Only the commonest values are listed.", file=sys.stderr)


@app.command()
def save(
    name: Name,
    collection: Collection = "",
    column: Columns = None,
    where: Where = None,
    query: Query = "",
    sort: Sort = "",
    as_amended: AsAmended = False,
    replace: Annotated[bool, typer.Option("--replace", help="If the name is taken.")] = False,
    server: options.Server = None,
) -> None:
    """Save a view for all of the tenant's reviewers."""
    with Client(server) as client:
        asked = view_of(client, "", collection, "", query, where, as_amended)
        client.save_grid_view(name, arranged(asked, column, sort), replace=replace)


@app.command()
def views(format: options.ListFormat = Listing.TEXT, server: options.Server = None) -> None:
    """List the saved views."""
    with Client(server) as client:
        print_listing(
            client.list_grid_views(),
            format,
            ("NAME", "COLLECTION", "SAVED", "BY"),
            lambda each: (
                each.name,
                each.view.collection,
                local_time(each.update_time),
                each.author,
            ),
        )


@app.command()
def delete(name: Name, server: options.Server = None) -> None:
    """Delete a saved view. Its documents stay."""
    with Client(server) as client:
        client.delete_grid_view(name)


@app.command()
def run(
    playbook: Annotated[str, typer.Argument(help="A stored or built-in one; '' for the default.")],
    collection: Annotated[str, typer.Option(metavar="NAME", help="Its contracts.")] = "",
    view: Saved = "",
    side: Annotated[str | None, typer.Option(help="Review for this party from now on.")] = None,
    server: options.Server = None,
) -> None:
    """Review contracts again by another playbook, and wait. Decisions are kept."""
    if not (collection or view):
        raise typer.BadParameter("Give --collection or --view.")
    with Client(server) as client:
        asked = view_of(client, view, collection)
        # The run may change which documents meet the view's conditions.
        filed = GridView(collection=asked.collection, batch=asked.batch)
        failed, left = client.count_grid(filed).failed, None
        started = client.run_playbook(asked, playbook, side=side)
        print(f"Contracts queued: {started.queued}. Documents left alone: {started.skipped}.")
        while (counts := client.count_grid(filed)).waiting:
            if counts.waiting != left:
                print(f"Still to review: {(left := counts.waiting)}", file=sys.stderr)
            time.sleep(POLL_SECONDS)
    if counts.failed > failed:
        print(f"Failed: {counts.failed - failed}. `pincite jobs list --state failed` says why.")
        raise typer.Exit(EXIT_FAILED)


def view_of(
    client: Client,
    saved: str,
    collection: str,
    batch: str = "",
    query: str = "",
    where: list[str] | None = None,
    as_amended: bool = False,
) -> GridView:
    """Builds a view from options, which add to the `saved` one."""
    view = GridView()
    if saved:
        views = {each.name: each.view for each in client.list_grid_views()}
        if saved not in views:
            raise typer.BadParameter("There is no such view. `pincite grid views` has the names.")
        view = views[saved]
    view.MergeFrom(GridView(collection=collection, batch=batch, query=query, as_amended=as_amended))
    view.conditions.extend(map(_condition, where or ()))
    return view


def arranged(view: GridView, columns: list[str] | None, sort: str) -> GridView:
    if columns:
        view.columns[:] = [name.strip() for listed in columns for name in listed.split(",")]
    if sort:
        view.sort, view.descending = sort.removesuffix(":desc"), sort.endswith(":desc")
    return view


def report(
    client: Client, view: GridView, format: ReportFormat, out: Path | None, language: str
) -> None:
    if format not in (ReportFormat.TEXT, ReportFormat.JSON, ReportFormat.XLSX):
        raise typer.BadParameter("A grid is text, json or xlsx.", param_hint="--format")
    if format == ReportFormat.XLSX:
        output = Output(format, out)
        output.save_pieces("grid.xlsx", client.export_grid(view, language))
        output.sum_up()
        return
    if out:
        raise typer.BadParameter("A grid is saved as xlsx, and otherwise printed.")
    is_json, say = format == ReportFormat.JSON, Wording(language)
    table: list[list[str]] = []
    for page in client.grid(view, language=language, page_size=PAGE_SIZE, with_evidence=is_json):
        if is_json:
            sys.stdout.writelines(f"{to_json(row)}\n" for row in page.rows)
            continue
        table = table or [[say("file"), *(column.label for column in page.columns)]]
        table += ([name_of(row, say), *(_shown(c, say) for c in row.cells)] for row in page.rows)
    if table:
        print_columns(table)


def _shown(cell: GridCell, say: Wording) -> str:
    words = say.listed(dict.fromkeys(f"{i.text} {i.currency}".strip() for i in standing(cell)))
    if cell.state == CELL_STATE_DOUBTFUL:
        words = say("noted", text=words, note=say("doubtful"))
    return (words or f"[{state_in_words(cell.state, cell.column, say)}]") + " ✓" * cell.reviewed


def _condition(text: str) -> GridCondition:
    if not (parts := _CONDITION.fullmatch(text.strip())):
        raise typer.BadParameter(f"Write a column, a sign and a value, not {text!r}.")
    condition, sign, rest = GridCondition(column=parts[1].strip()), parts[2], parts[3] or ""
    if sign == "~":
        condition.contains = rest
    elif sign == ":" and rest in ("reviewed", "unreviewed"):
        condition.reviewed = rest == "reviewed"
    elif sign in (":", None):
        names = (rest or "answered|doubtful").split("|")
        if not set(names) <= set(_STATES):
            raise typer.BadParameter(f"A state is {', '.join(_STATES)}, reviewed or unreviewed.")
        condition.states.extend(_STATES[name] for name in names)
    elif sign in "=＝" and ".." not in rest:
        condition.values.extend(rest.split("|"))
    elif bounds := bounds_of(rest if sign in "=＝" else sign + rest):
        condition.bounds.CopyFrom(bounds)
    return condition
