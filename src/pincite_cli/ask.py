"""`pincite ask`: a question about a job's document, or about a collection."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated

import typer

from pincite.analysis.masking import masker
from pincite.analysis.places import place_of
from pincite.client import Client
from pincite.messages.wording import Wording
from pincite.runtime.protojson import to_json
from pincite.v1.library_pb2 import Answer
from pincite_cli import options


def ask(
    words: Annotated[
        list[str], typer.Argument(metavar="[JOB] QUESTION", help="With --collection, no job id.")
    ],
    collection: Annotated[str, typer.Option(metavar="NAME", help="Ask all its documents.")] = "",
    format: options.ListFormat = options.Listing.TEXT,
    server: options.Server = None,
) -> None:
    """Ask the language model about documents. Only what the text bears out is printed."""
    if len(words) != (1 if collection else 2):
        raise typer.BadParameter("Give a job id or --collection, and the question in quotes.")
    job, question = words[0], words[-1]
    with Client(server) as client:
        if collection:
            answers = client.ask_collection(question, collection)
        else:
            answers = (Answer(claim=claim, job_id=job) for claim in client.ask(job, question))
        if format == options.Listing.JSON:
            for answer in answers:
                print(to_json(answer if collection else answer.claim), flush=True)
        else:
            in_chinese = any("一" <= character <= "鿿" for character in question)
            _print(client, answers, Wording("zh" if in_chinese else "en"))


def _print(client: Client, answers: Iterable[Answer], say: Wording) -> None:
    analysis_of = cache(client.analysis)
    verified = unverified = 0
    for answer in answers:
        if answer.claim.rejection:
            unverified += 1
            continue
        verified += 1
        analysis = analysis_of(answer.job_id, answer.revision)
        clean = masker(analysis)
        print(clean(answer.claim.text))
        for evidence in answer.claim.evidence:
            place = filter(None, (answer.file_name, place_of(evidence, analysis.document, say)))
            print(clean(f"  {' · '.join(place)} “{evidence.quote}”"), flush=True)
    if not verified:
        print(say("no_answer"))
    if unverified:
        print(say("unverified", count=unverified))
