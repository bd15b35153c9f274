"""`pincite playbooks`: for those who write playbooks. It needs no server."""

from pathlib import Path
from typing import Annotated

import typer

from pincite.v1.analysis_pb2 import ReviewOptions
from pincite_cli.failures import EXIT_FAILED
from pincite_cli.options import given_playbook

app = typer.Typer(help="List, show and test playbooks.", no_args_is_help=True)

Packs = Annotated[
    Path | None,
    typer.Option(
        exists=True, file_okay=False, envvar="PINCITE_PACKS", help="A folder of your own packs."
    ),
]
Which = Annotated[str, typer.Argument(metavar="NAME|FILE", help="A playbook.")]


@app.command("list")
def list_playbooks(packs: Packs = None) -> None:
    """Print each playbook of the packs, with the kinds of contract that it is for."""
    from pincite_structurer.packs import load_packs

    books = load_packs(packs).playbooks.books
    width = max(map(len, books))
    for name, book in books.items():
        count = len({key.partition(".")[0] for key in book.positions})
        kinds = (", ".join(book.kinds) or "any kind") if book.automatic else "only when named"
        print(f"{name:<{width}}  {count:>3} positions  {book.title.en or name} ({kinds})")


@app.command()
def show(playbook: Which, packs: Packs = None) -> None:
    """Print a playbook as YAML, to read or to start your own from."""
    import yaml

    from pincite_structurer.packs import load_packs
    from pincite_structurer.packs.own_playbooks import requested_playbooks

    given = given_playbook(playbook)
    book = requested_playbooks(ReviewOptions(playbooks=[given]), load_packs(packs)).books[
        given.name
    ]
    tree = book.model_dump(mode="json", exclude_unset=True)
    print(yaml.safe_dump(tree, allow_unicode=True, sort_keys=False, width=100), end="")


@app.command()
def test(playbook: Which, packs: Packs = None) -> None:
    """Validate a playbook and run its examples."""
    from pincite_structurer.examples import fault_in, playbook_examples
    from pincite_structurer.packs import load_packs
    from pincite_structurer.packs.own_playbooks import requested_playbooks
    from pincite_structurer.packs.sources import PackSource, locate

    given, loaded = given_playbook(playbook), load_packs(packs)
    book = requested_playbooks(ReviewOptions(playbooks=[given]), loaded).books[given.name]
    sources = [PackSource(given.name, given.text.encode())] if given.text else loaded.sources
    examples = list(playbook_examples(book, given, () if given.text else ("playbooks", given.name)))
    faults = [locate(sources, e.place, fault) for e in examples if (fault := fault_in(e, loaded))]
    held = len(examples) - len(faults)
    print(*faults, f"The playbook is valid. {held} of {len(examples)} examples hold.", sep="\n")
    raise typer.Exit(EXIT_FAILED if faults else 0)
