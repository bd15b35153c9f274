"""`pincite playbooks`: for those who write playbooks."""

import typer

from pincite.v1.analysis_pb2 import ReviewOptions
from pincite_cli import playbook_files, stored_playbooks
from pincite_cli.failures import EXIT_FAILED
from pincite_cli.options import given_playbook
from pincite_cli.playbook_files import Packs, Which

app = typer.Typer(help="Write and test playbooks, and keep them on a server.", no_args_is_help=True)
app.add_typer(playbook_files.app)
app.add_typer(stored_playbooks.app)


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
    from pincite_structurer.authoring.trees import tree_of, yaml_of
    from pincite_structurer.packs import load_packs
    from pincite_structurer.packs.own_playbooks import requested_playbooks

    given = given_playbook(playbook)
    book = requested_playbooks(ReviewOptions(playbooks=[given]), load_packs(packs)).books[
        given.name
    ]
    print(yaml_of(tree_of(book)), end="")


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
