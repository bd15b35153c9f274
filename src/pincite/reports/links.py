"""Builds a report's section on the documents that are tied to this one."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from pincite.reports.formatter import SHORT_QUOTE, ReportFormatter
from pincite.reports.model import CitedQuote, ReportItem, ReportPart, ReportSection, ReportTable
from pincite.v1.links_pb2 import Citation, Link, Relation


def links_section(formatter: ReportFormatter) -> ReportSection:
    return ReportSection(formatter.say("links"), tuple(_parts(formatter)))


def cited_quotes(cited: Iterable[Citation], formatter: ReportFormatter) -> tuple[CitedQuote, ...]:
    """Quotes under their file's name. A value that only a reviewer gave has no quote."""
    return tuple(
        CitedQuote(
            formatter.clean(" · ".join(filter(None, (each.file_name, each.place)))),
            formatter.short(each.evidence.quote, SHORT_QUOTE),
        )
        for each in cited
        if each.evidence.quote
    )


def cited_notes(cited: Iterable[Citation], formatter: ReportFormatter) -> tuple[str, ...]:
    notes = (formatter.say("noted", text=each.note, note=each.file_name) for each in cited)
    return tuple(map(formatter.clean, notes))


def _parts(formatter: ReportFormatter) -> Iterator[ReportPart]:
    links, say = formatter.analysis.links, formatter.say
    if links.HasField("main"):
        yield _tie(links.main, "links.main", formatter)
    if links.reviewer:
        phrase = "links.chosen" if links.HasField("main") else "links.none_chosen"
        yield formatter.clean(say(phrase, reviewer=links.reviewer))
    yield from (_tie(each, "links.candidate", formatter) for each in links.candidates)
    if links.dependents:
        names = ("document", "relation", "number", "date", "amount", "basis")
        rows = tuple(_row(each, formatter) for each in links.dependents)
        yield ReportTable(tuple(say(f"links.{name}") for name in names), rows)
    if links.has_more:
        yield say("links.more", count=len(links.dependents))
    if links.invoiced:
        sums = {"invoiced": _sum(links.invoiced), "price": _sum(links.price)}
        yield say("links.invoiced_of" if links.price else "links.invoiced", **sums)


def _tie(link: Link, phrase: str, formatter: ReportFormatter) -> ReportItem:
    say = formatter.say
    title = say(phrase, relation=say(Relation.Name(link.relation)), name=link.file_name)
    basis = say("labelled", label=say("links.basis"), text=_basis(link, formatter))
    quotes = cited_quotes(link.quotes, formatter)
    return ReportItem(formatter.clean(title), basis if link.basis else "", quotes)


def _row(link: Link, formatter: ReportFormatter) -> tuple[str, ...]:
    relation = formatter.say(Relation.Name(link.relation))
    cells = (link.file_name, relation, link.number, link.date, _sum(link.amount))
    return (*map(formatter.clean, cells), _basis(link, formatter))


def _basis(link: Link, formatter: ReportFormatter) -> str:
    return formatter.say.listed(formatter.say(f"links.by_{name}") for name in link.basis)


def _sum(amount: str) -> str:
    return f"{Decimal(amount):,}" if amount else ""
