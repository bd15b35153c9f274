"""A comparison for a terminal, or as plain text."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from pincite.reports.comparison import ComparisonFormatter, QuoteCell
from pincite.reports.terminal_parts import WIDTH, WrappedText, heading, indented, printed
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.comparison_pb2 import Change, Comparison, ProposedEdit, Redline

# The brackets stay under the colours, so that the marks survive being copied.
_MARKED = {"removed": ("[-{}-]", "red"), "added": ("{{+{}+}}", "green")}
_LONGEST_QUOTE = 160  # characters of a passage that is only pointed at


def to_text(
    comparison: Comparison,
    analyses: Sequence[Analysis],
    width: int = WIDTH,
    *,
    color: bool = False,
    set_aside: bool = False,
) -> str:
    """Renders a comparison, masked by `analyses`. `set_aside` lists those differences too."""
    return printed(_parts(ComparisonFormatter(comparison, analyses), set_aside), width, color=color)


def _parts(formatter: ComparisonFormatter, set_aside: bool) -> Iterator[RenderableType]:
    comparison, say = formatter.comparison, formatter.say
    yield WrappedText(Text(formatter.title, "bold"))
    if comparison.has_versions:
        yield WrappedText(Text(formatter.tally))
    if formatter.unchecked_tally:
        yield WrappedText(Text(formatter.unchecked_tally, "red"))
    yield from (WrappedText(Text(tally)) for tally in formatter.round_tallies)
    if comparison.not_compared:
        yield from heading(say("comparison.not_compared"))
    for page in comparison.not_compared:
        yield WrappedText(Text(formatter.unread(page), "red"))
        quotes = (_shortened(formatter.clean(words.quote)) for words in page.counterpart)
        yield from (indented(Text(f"“{quote}”", "dim")) for quote in quotes)
    if comparison.HasField("quotes"):
        yield from heading(say("comparison.quotes"))
        yield _quotes(formatter)
    if comparison.proposed_edits:
        yield from heading(say("comparison.proposed_edits"))
    for edit in comparison.proposed_edits:
        yield from _proposed_edit(edit, formatter)
    lists = {
        "comparison.changes": comparison.changes,
        "comparison.to_check": formatter.to_check,
        "comparison.set_aside": formatter.set_aside if set_aside else [],
    }
    for key, changes in lists.items():
        if changes:
            yield from heading(say(key))
            yield from (part for change in changes for part in _change(change, formatter))
    if formatter.set_aside:
        yield WrappedText(Text(formatter.aside_tally, "dim"))


def _change(change: Change, formatter: ComparisonFormatter) -> Iterator[RenderableType]:
    kind = formatter.say(f"comparison.kind_{change.kind}")
    yield WrappedText(Text.assemble((f"[{kind}]", "bold"), " ", (formatter.place(change), "cyan")))
    warnings = (Text(warning, "red") for warning in formatter.warnings(change))
    notes = [Text(formatter.values(change), "bold"), *warnings]
    yield indented(*filter(None, notes), _marked(change.redline, formatter))
    yield Text()


def _proposed_edit(edit: ProposedEdit, formatter: ComparisonFormatter) -> Iterator[RenderableType]:
    place = formatter.clean(" · ".join(filter(None, [edit.place, edit.author])))
    yield WrappedText(Text.assemble((f"[{formatter.outcome(edit)}]", "bold"), " ", (place, "cyan")))
    yield indented(_marked(edit.redline, formatter), *map(Text, formatter.answers(edit)))
    yield Text()


def _marked(redline: Sequence[Redline], formatter: ComparisonFormatter) -> Text:
    marked = Text()
    for run in formatter.runs(redline):
        form, style = _MARKED.get(run.mark, ("{}", ""))
        text = _shortened(run.text) if run.mark == "moved" else run.text
        marked.append(form.format(text.replace("\n", " ¶ ")), style)
    return marked


def _quotes(formatter: ComparisonFormatter) -> Table:
    def drawn(cell: QuoteCell) -> Text:
        lowest = formatter.say("comparison.lowest")
        text = Text(f"{cell.text} ★ {lowest}", "green") if cell.is_lowest else Text(cell.text)
        return Text("\n").join([text, *(Text(note, "dim") for note in cell.notes)])

    header, *rows = formatter.quote_rows()
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for cell in header:
        table.add_column(drawn(cell), overflow="fold")
    for row in rows:
        table.add_row(*map(drawn, row))
    return table


def _shortened(text: str) -> str:
    flat, half = " ".join(text.split()), _LONGEST_QUOTE // 2
    return flat if len(flat) <= _LONGEST_QUOTE else f"{flat[:half]} … {flat[-half:]}"
