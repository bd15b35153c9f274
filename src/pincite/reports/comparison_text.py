"""A comparison for a terminal, or as plain text."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from pincite.reports.comparison import Account, QuoteCell
from pincite.reports.terminal_parts import WIDTH, Wrapped, heading, indented, printed
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.comparison_pb2 import Change, Comparison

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
    """`analyses` tell what to mask. With `set_aside`, those differences are listed too."""
    return printed(_parts(Account(comparison, analyses), set_aside), width, color=color)


def _parts(say: Account, set_aside: bool) -> Iterator[RenderableType]:
    comparison = say.comparison
    yield Wrapped(Text(say.title, "bold"))
    if comparison.has_versions:
        yield Wrapped(Text(say.tally))
    if comparison.not_compared:
        yield from heading(say("not_compared"))
    for page in comparison.not_compared:
        yield Wrapped(Text(say.unread(page), "red"))
        quotes = (_shortened(say.clean(words.quote)) for words in page.counterpart)
        yield from (indented(Text(f"“{quote}”", "dim")) for quote in quotes)
    if comparison.HasField("quotes"):
        yield from heading(say("quotes"))
        yield _quotes(say)
    for title, changes in (("changes", comparison.changes), ("set_aside", comparison.set_aside)):
        if changes and (set_aside or title == "changes"):
            yield from heading(say(title))
            yield from (part for change in changes for part in _change(change, say))
    if comparison.set_aside:
        yield Wrapped(Text(say.aside_tally, "dim"))


def _change(change: Change, say: Account) -> Iterator[RenderableType]:
    kind = f"[{say(f'kind_{change.kind}')}]"
    yield Wrapped(Text.assemble((kind, "bold"), " ", (say.place(change), "cyan")))
    redline = Text()
    for run in say.runs(change.redline):
        form, style = _MARKED.get(run.mark, ("{}", ""))
        text = _shortened(run.text) if run.mark == "moved" else run.text
        redline.append(form.format(text.replace("\n", " ¶ ")), style)
    notes = [Text(say.values(change), "bold"), Text(say("look") * change.doubtful, "yellow")]
    yield indented(*filter(None, notes), redline)
    yield Text()


def _quotes(say: Account) -> Table:
    def drawn(cell: QuoteCell) -> Text:
        text = (
            Text(f"{cell.text} ★ {say('lowest')}", "green") if cell.is_lowest else Text(cell.text)
        )
        return Text("\n").join([text, *(Text(note, "dim") for note in cell.notes)])

    header, *rows = say.quote_rows()
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for cell in header:
        table.add_column(drawn(cell), overflow="fold")
    for row in rows:
        table.add_row(*map(drawn, row))
    return table


def _shortened(text: str) -> str:
    flat, half = " ".join(text.split()), _LONGEST_QUOTE // 2
    return flat if len(flat) <= _LONGEST_QUOTE else f"{flat[:half]} … {flat[-half:]}"
