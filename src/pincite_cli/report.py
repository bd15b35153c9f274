"""`pincite report`: reports of a server's jobs, as reviewed."""

from typing import Annotated

import typer
from google.protobuf.json_format import Parse

from pincite.client import Client
from pincite.reports import ReportFormat
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.downloads_pb2 import PICTURE_FORMAT_PNG
from pincite_cli import grid, options
from pincite_cli.jobs import filed_jobs, for_each
from pincite_cli.output import Output

PAGE_WIDTH = 1654
"""Pixels: A4 at 200 dpi."""


def report(
    ids: Annotated[list[str] | None, typer.Argument(help="Job ids.")] = None,
    format: options.Format = ReportFormat.TEXT,
    out: options.Out = None,
    collection: Annotated[str, typer.Option(help="Every job in this collection.")] = "",
    batch: Annotated[str, typer.Option(help="Every job of this import batch.")] = "",
    original: Annotated[bool, typer.Option("--original", help="Save the file itself.")] = False,
    page: Annotated[
        int | None, typer.Option(min=1, max=options.INT32_MAX, help="Save this page as a PNG.")
    ] = None,
    is_grid: Annotated[
        bool, typer.Option("--grid", help="One table of all the documents: text, json or xlsx.")
    ] = False,
    view: grid.Saved = "",
    column: grid.Columns = None,
    where: grid.Where = None,
    query: grid.Query = "",
    sort: grid.Sort = "",
    as_amended: grid.AsAmended = False,
    revision: options.Revision = 0,
    language: Annotated[
        options.Language | None, typer.Option(help="The language of a register or a grid.")
    ] = None,
    password: options.Password = "",
    author: options.Author = "",
    template: options.OpinionTemplate = None,
    server: options.Server = None,
) -> None:
    """Print or save the reports of a server's jobs, as reviewers have left them."""
    if is_grid or view or column or where or query or sort or as_amended:
        if original or page or revision:
            raise typer.BadParameter("A grid takes no --original, --page or --revision.")
        with Client(server) as client:
            asked = grid.view_of(client, view, collection, batch, query, where, as_amended)
            asked.job_ids.extend(ids or ())
            grid.report(client, grid.arranged(asked, column, sort), format, out, language or "")
        return
    if bool(ids) == bool(collection or batch):
        raise typer.BadParameter("Give either job ids, or --collection or --batch.")
    if original + bool(page) + (format != ReportFormat.TEXT) > 1:
        raise typer.BadParameter("Choose one of --format, --original and --page.")
    if (original or page) and not out:
        raise typer.BadParameter("That is a file. Add --out.")
    form, output = options.template_of(template, format), Output(format, out)

    def fetch(client: Client, job_id: str) -> None:
        if original:
            file = client.original(job_id)
            # Its submitter chose the name, which alone might replace a file of the user's.
            output.save(f"{job_id}_{file.file_name}", file.data)
        elif page:
            picture = client.page_picture(job_id, page, PAGE_WIDTH, PICTURE_FORMAT_PNG, password)
            output.save(f"{client.get(job_id).file_name}.page-{page}.png", picture.data)
        elif output.is_styled:
            reviewed = client.report(job_id, ReportFormat.JSON, revision=revision).data
            output.write("", Parse(reviewed, Analysis(), ignore_unknown_fields=True))
        else:
            file = client.report(
                job_id, format, revision=revision, password=password, author=author, template=form
            )
            name = file.file_name.removesuffix(format.suffix_of(file.media_type))
            output.deliver(name, file.data, file.media_type)

    try:
        if format == ReportFormat.REGISTER:
            with Client(server) as client:
                filed = {"collection": collection, "batch": batch, "language": language or ""}
                register = client.register(ids or (), **filed)
            output.save(register.file_name, register.data)
        else:
            ids = ids or [job.id for job in reversed(filed_jobs(server, collection, batch))]
            for_each(server, ids, fetch)
    finally:
        output.sum_up()
