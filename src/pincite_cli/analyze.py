"""`pincite analyze`: files in, reports out."""

from itertools import chain
from typing import TYPE_CHECKING

import typer

from pincite.reports import ReportFormat
from pincite_cli import options
from pincite_cli.connection import server_or_stack
from pincite_cli.failures import EXIT_FAILED, complain
from pincite_cli.output import Output

if TYPE_CHECKING:
    from pincite.client import Client
    from pincite_cli.batch import BatchResult


def analyze(
    paths: options.Paths,
    format: options.Format = ReportFormat.TEXT,
    out: options.Out = None,
    password: options.Password = "",
    side: options.Side = "",
    playbook: options.Playbooks = None,
    type: options.TypeHint = "",
    language: options.ReportLanguage = None,
    outcome: options.WantedOutcome = options.OutcomeChoice.SUMMARY,
    context: options.Context = None,
    as_one: options.AsOne = False,
    author: options.Author = "",
    template: options.OpinionTemplate = None,
    server: options.Server = None,
) -> None:
    """Review files and report on each. It needs no server.

    Exit status: 0 all read, 1 some refused or partly read, 2 wrong usage.
    """
    wanted = options.review_options(outcome, type, side, language, context, playbook)
    wanted.as_one = as_one
    form = options.template_of(template, format)
    files, output = options.files_of(paths, leave_out=out), Output(format, out)
    input_names = {file.name for file in files}
    all_well = True
    with server_or_stack(server) as client:
        from pincite_cli.batch import Batch  # loads while the stack starts
        from pincite_cli.linked import with_links
        from pincite_cli.register import Register

        register = Register(client, keeps_ids=bool(server))
        batch = Batch(client, wanted, password, offers_models=not server)
        results = chain.from_iterable(map(batch.with_members, batch.results(files)))
        for result in with_links(client, results):
            if result.job and result.job.error.reason == "INVALID_REQUEST":
                raise typer.BadParameter(result.job.error.message)
            name = _output_name(result, input_names)
            is_written = _report(result, name, client, output, password, author, form)
            all_well &= is_written and result.whole
            if format in (ReportFormat.REGISTER, ReportFormat.XLSX):
                register.add(result)
            if not result.whole and (out or format != ReportFormat.TEXT):
                complain(f"{result.analysis.file_name}: {trouble_of(result)}")
        # Workbooks of several documents come with their register.
        if len(register.rows) > (format == ReportFormat.XLSX):
            from pincite.reports.register import FILE_NAME

            output.save(FILE_NAME, register.to_bytes(language or ""))
    output.sum_up()
    raise typer.Exit(0 if all_well else EXIT_FAILED)


def _output_name(result: "BatchResult", input_names: set[str]) -> str:
    """An input's own name, or for a document inside it a name that no input needs."""
    if not (result.job and result.job.parent_id):
        return result.path.name
    name = result.job.file_name.replace("/", "_")
    while name in input_names:
        name = f"_{name}"
    return name


def _report(
    result: "BatchResult",
    name: str,
    client: "Client",
    output: Output,
    password: str,
    author: str,
    template: bytes,
) -> bool:
    """Writes one file's report. False if the file cannot have one in this format."""
    from pincite.errors import REFUSALS, PinciteError, Reason

    format = output.format
    if format == ReportFormat.REGISTER:
        return True
    try:
        if not (format.needs_file or format.is_opinion):
            output.write(name, result.analysis)
        elif result.job and not result.analysis.HasField("error"):
            file = client.report(
                result.job.id, format, password=password, author=author, template=template
            )
            output.deliver(name, file.data, file.media_type)
    except PinciteError as error:
        of_one_file = (*REFUSALS, Reason.NOT_FOUND, Reason.WRONG_STATE, Reason.REDLINE_FAILED)
        if error.reason not in of_one_file:
            raise
        complain(f"{result.analysis.file_name}: {error.message}")
        return error.reason == Reason.NOT_FOUND  # to have no figures or references is no fault
    return True


def trouble_of(result: "BatchResult") -> str:
    from pincite_cli.describe import standing

    analysis = result.analysis
    if result.job is None or analysis.HasField("error"):
        return f"{analysis.error.message} ({analysis.error.reason})"
    causes = [page.unread_reason for page in analysis.document.pages if page.unread_reason]
    causes += (part.reason for part in analysis.document.unread_parts if not part.apart)
    return f"{standing(result.job)}. {[*causes, analysis.summary.fallback_reason][0]}"
