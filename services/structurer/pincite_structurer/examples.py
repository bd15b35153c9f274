"""Runs the examples that packs carry."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from pincite.errors import PinciteError
from pincite.v1 import document_pb2 as pb
from pincite.v1.analysis_pb2 import VERDICT_CANNOT_TELL, Analysis, ReviewOptions
from pincite.v1.content_pb2 import Content, FlowBlock
from pincite_structurer.analysis import analyze
from pincite_structurer.packs import Packs
from pincite_structurer.packs.schema import TypeScoped
from pincite_structurer.packs.sources import KeyPath


class Example(NamedTuple):
    place: KeyPath
    """Its section, its entry's name, "examples", and its keys below that."""
    text: str
    options: ReviewOptions
    expected: str | bool | None
    """A type, a field's value, or whether a provision or finding is there."""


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


def fault_in(example: Example, packs: Packs) -> str | None:
    """What an example gives in place of what it should, or None if it holds."""
    try:
        analysis = analyze(content_of(example.text), options=example.options, packs=packs)
    except PinciteError as error:
        return error.message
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


def _fault_of_rule(name: str, should_raise: bool, analysis: Analysis) -> str | None:
    raised = [finding.message for finding in analysis.findings if finding.rule == name]
    if bool(raised) == should_raise:
        return None
    checks = (check for check in analysis.validation.checks if check.rule == name)
    untold = [check.message for check in checks if check.verdict == VERDICT_CANNOT_TELL]
    return f"it is raised: {raised[0]}" if raised else ": ".join(["it is not raised", *untold])
