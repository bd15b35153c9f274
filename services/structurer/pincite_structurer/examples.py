"""Runs the examples that packs carry."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from pincite.errors import PinciteError
from pincite.v1 import document_pb2 as pb
from pincite.v1.analysis_pb2 import (
    VERDICT_CANNOT_TELL,
    Analysis,
    GivenPlaybook,
    PositionOutcome,
    ReviewOptions,
)
from pincite.v1.content_pb2 import Content, FlowBlock
from pincite_structurer.analysis import analyze
from pincite_structurer.packs import Packs
from pincite_structurer.packs.playbook_schema import Playbook
from pincite_structurer.packs.schema import TypeScoped
from pincite_structurer.packs.sources import KeyPath


class Example(NamedTuple):
    place: KeyPath
    """Its section, its entry's name, "examples", and its keys below that."""
    text: str
    options: ReviewOptions
    expected: str | bool | None
    """A type, a field's value, or whether a provision or finding is there, or an outcome."""
    against: str = ""
    """The side that a position's outcome must be for."""


def examples_of(packs: Packs) -> Iterator[Example]:
    for name, kind in packs.types.items():
        for index, text in enumerate(kind.examples):
            yield Example(("types", name, "examples", index), text, ReviewOptions(), name)
    for name, field in packs.fields.items():
        for index, case in enumerate(field.examples if field.types else ()):
            yield Example(("fields", name, "examples", index), case.text, _as(field), case.value)
    for name, provision in packs.provisions.items():
        for key, texts in provision.examples if provision.types else ():
            for index, text in enumerate(texts):
                place = ("provisions", name, "examples", key, index)
                yield Example(place, text, _as(provision), key == "found")
    for name, rule in packs.rules.items():
        for key, cases in rule.examples if rule.enabled and rule.types else ():
            for index, (text, context) in enumerate((c.text, c.context) for c in cases):
                place = ("rules", name, "examples", key, index)
                yield Example(place, text, _as(rule, context), key == "raised")
    for name, book in packs.playbooks.books.items():
        yield from playbook_examples(book, GivenPlaybook(name=name), ("playbooks", name))


def playbook_examples(book: Playbook, given: GivenPlaybook, place: KeyPath) -> Iterator[Example]:
    """A playbook's examples. `given` is how a request names or carries it."""
    for key, position in book.positions.items():
        for outcome, cases in position.examples.items() if position.enabled else ():
            for index, case in enumerate(cases):
                options = ReviewOptions(type_hint="contract", side=case.side, playbooks=[given])
                where = (*place, "positions", key, "examples", outcome, index)
                yield Example(where, case.text, options, outcome, case.against)


def fault_in(example: Example, packs: Packs) -> str | None:
    """What an example gives in place of what it should, or None if it holds."""
    try:
        analysis = analyze(content_of(example.text), options=example.options, packs=packs)
    except PinciteError as error:
        return error.message
    if example.options.playbooks:
        return _fault_of_position(example, analysis)
    section, name = example.place[:2]
    if section == "types":
        return None if analysis.type == name else f"the type is {analysis.type}"
    if section == "fields":
        values = [field.value for field in analysis.fields if field.name == name]
        holds = example.expected in values if values else example.expected is None
        return None if holds else f"the value is {values[0]!r}" if values else "it has no value"
    if section == "provisions":
        quotes = [p.evidence[0].quote for p in analysis.provisions if p.kind == name]
        fault = f"it is found in {quotes[0]!r}" if quotes else "it is not found"
        return None if bool(quotes) == example.expected else fault
    return _fault_of_rule(str(name), example.expected is True, analysis)


def content_of(text: str) -> Content:
    """A paragraph a line. Lines that hold tabs are a table's rows."""
    flow = []
    lines = filter(str.strip, text.splitlines())
    for is_table, group in groupby(lines, key=lambda line: "\t" in line):
        if is_table:
            cells = [
                pb.Cell(row=row, col=col, row_span=1, col_span=1, text=words.strip())
                for row, line in enumerate(group)
                for col, words in enumerate(line.split("\t"))
            ]
            flow.append(FlowBlock(kind=pb.BLOCK_KIND_TABLE, cells=cells))
        else:
            flow += [FlowBlock(kind=pb.BLOCK_KIND_PARAGRAPH, text=line.strip()) for line in group]
    return Content(format=pb.FORMAT_TEXT, flow=flow)


def _as(entry: TypeScoped, context: dict[str, str] | None = None) -> ReviewOptions:
    return ReviewOptions(type_hint=entry.types[0], context=context)


def _fault_of_position(example: Example, analysis: Analysis) -> str | None:
    """A fault for any side counts, so an example that is in order must be so for every side."""
    ends = {
        (PositionOutcome.Name(each.outcome).removeprefix("POSITION_OUTCOME_").lower(), each.side)
        for each in analysis.positions
        if each.id == example.place[-4]
    }
    outcomes = {outcome for outcome, side in ends if example.against in ("", side)}
    outcomes = outcomes - {"standard"} or outcomes or {"not_applicable"}
    if outcomes == {example.expected}:
        return None
    said = [f"{outcome} for {side}" for outcome, side in sorted(ends)] or ["not applicable"]
    return f"it is {' and '.join(said)}".replace("_", " ")


def _fault_of_rule(name: str, should_raise: bool, analysis: Analysis) -> str | None:
    raised = [finding.message for finding in analysis.findings if finding.rule == name]
    if bool(raised) == should_raise:
        return None
    checks = (check for check in analysis.validation.checks if check.rule == name)
    untold = [check.message for check in checks if check.verdict == VERDICT_CANNOT_TELL]
    return f"it is raised: {raised[0]}" if raised else ": ".join(["it is not raised", *untold])
