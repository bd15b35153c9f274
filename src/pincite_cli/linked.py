"""Holds back reports that another file of the same run may change, such as an invoice's."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from google.protobuf.json_format import Parse

from pincite.client import Client
from pincite.reports import ReportFormat
from pincite.v1.analysis_pb2 import Analysis
from pincite_cli.batch import BatchResult

_TIED_BY = frozenset({"parties", "contract_number", "title", "invoice_number", "seller"})


def with_links(client: Client, results: Iterable[BatchResult]) -> Iterator[BatchResult]:
    """Yields results in order. From the first contract or invoice on, they wait for the last."""
    held: list[tuple[BatchResult, bool]] = []
    for result in results:
        names = {field.name for field in result.analysis.fields}
        may_be_tied = result.analysis.type != "report" and not _TIED_BY.isdisjoint(names)
        if held or may_be_tied:
            # Read again later, so that a large folder is not all in memory.
            kept = replace(result, analysis=Analysis()) if result.job else result
            held.append((kept, may_be_tied))
        else:
            yield result
    for result, may_be_tied in held:
        if result.job:
            yield replace(result, analysis=linked_analysis(client, result.job.id, may_be_tied))
        else:
            yield result


def linked_analysis(client: Client, job_id: str, may_be_tied: bool) -> Analysis:
    analysis = client.analysis(job_id)
    is_invoice = any(field.name == "invoice_number" for field in analysis.fields)
    if not (is_invoice or (may_be_tied and client.links(job_id).ByteSize())):
        return analysis
    reviewed = client.report(job_id, ReportFormat.JSON).data
    return Parse(reviewed, Analysis(), ignore_unknown_fields=True)
