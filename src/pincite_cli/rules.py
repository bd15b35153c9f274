"""`pincite rules`: for those who write rule packs. It needs no server."""

from pathlib import Path
from typing import Annotated

import typer

from pincite_cli.failures import EXIT_FAILED

app = typer.Typer(help="Test and list rule packs.", no_args_is_help=True)

_SHOWN_WORDS = 4  # enough to tell what a concept is about

Folder = Annotated[
    Path | None,
    typer.Argument(
        exists=True, file_okay=False, envvar="PINCITE_PACKS", help="A folder of your own packs."
    ),
]


@app.command()
def test(
    folder: Folder = None,
    built_in: Annotated[
        bool, typer.Option("--built-in", help="Run the built-in examples under your packs too.")
    ] = False,
) -> None:
    """Validate packs and run their examples. With no folder, run the built-in ones."""
    from pincite_structurer.examples import examples_of, fault_in
    from pincite_structurer.packs.loader import packs_from
    from pincite_structurer.packs.sources import locate, read_sources

    own = read_sources(folder) if folder else ()
    if folder and not own:
        raise typer.BadParameter(f"{folder} holds no .yaml or .csv file.")
    packs = packs_from(own)
    examples = list(examples_of(packs))
    if own and not built_in:
        examples = [e for e in examples if any(source.has(e.place[:-1]) for source in own)]
    failures = 0
    for example in examples:
        if fault := fault_in(example, packs):
            failures += 1
            print(locate(packs.sources, example.place, fault))
    for glossary in packs.glossaries:
        if not glossary.is_builtin:
            print(f"The dictionary {glossary.name} has {len(glossary.terms):,} terms.")
    print(f"The packs are valid. {len(examples) - failures} of {len(examples)} examples hold.")
    raise typer.Exit(EXIT_FAILED if failures else 0)


@app.command("list")
def list_entries(folder: Folder = None) -> None:
    """Print the types, fields, provisions, rules, dictionaries and concepts in force."""
    from pincite_structurer.packs import load_packs

    packs = load_packs(folder)
    rows = [("type", name, entry.label.en) for name, entry in packs.types.items()]
    rows += [("field", name, entry.label.en) for name, entry in packs.fields.items()]
    rows += [("provision", name, entry.label.en) for name, entry in packs.provisions.items()]
    rows += [
        ("rule", name, f"{rule.title.en} ({rule.severity if rule.enabled else 'off'})")
        for name, rule in packs.rules.items()
    ]
    rows += [("genre", name, entry.label.en) for name, entry in packs.pack.genres.items()]
    rows += [
        ("terms", each.name, f"{len(each.terms):,} for {', '.join(each.entry.types)}")
        for each in packs.glossaries
    ]
    rows += [
        ("concept", name, f"{len(words):,} words: {', '.join(words[:_SHOWN_WORDS])}")
        for name, words in sorted((n, packs.lexicon.words(n)) for n in packs.lexicon.concepts)
    ]
    width = max(len(name) for _, name, _ in rows)
    for section, name, label in rows:
        print(f"{section:<9}  {name:<{width}}  {label}")
    print(f"sha256     {packs.sha256}")


@app.command()
def schema() -> None:
    """Print the JSON schema of a pack, for your editor."""
    from pincite_structurer.packs.json_schema import json_schema

    print(json_schema(), end="")
