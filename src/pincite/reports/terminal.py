"""The report for a terminal, or as plain text."""

import re
from collections.abc import Iterable, Iterator
from io import StringIO

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from pincite.reports.contents import brief_of
from pincite.reports.model import Grid, Item
from pincite.v1.analysis_pb2 import Analysis

WIDTH = 100
# A run of narrow characters or one wide one, with the punctuation and spaces that follow it.
_UNBREAKABLE = re.compile(r"[“（《]*(?:[^\s\u2e80-\uffff]+|\S)[，。、；：）》”]*\s*")
_TONES = {"high": "bold white on red", "medium": "black on yellow", "low": "black on cyan"}


def to_text(analysis: Analysis, width: int = WIDTH, *, color: bool = False) -> str:
    return printed(_parts(analysis), width, color=color)


def printed(parts: Iterable[RenderableType], width: int, *, color: bool) -> str:
    out = StringIO()
    console = Console(file=out, width=width, color_system="standard" if color else None)
    console.print(Group(*parts))
    return "".join(f"{line.rstrip()}\n" for line in out.getvalue().splitlines())


def _parts(analysis: Analysis) -> Iterator[RenderableType]:
    # Everything is wrapped in Text, so that brackets in a document are never read as markup.
    report = brief_of(analysis)
    yield Text(report.file_name, "bold")
    yield Text(report.subtitle, "red" if analysis.HasField("error") else "dim")
    for section in report.sections:
        yield Text()
        yield Rule(Text(section.title, "bold"), align="left", style="dim")
        for part in section.parts:
            if isinstance(part, Grid):
                yield _grid(part)
            elif isinstance(part, Item):
                yield from _item(part)
            else:
                yield Wrapped(Text(part))
    if report.notice:
        yield Text(f"\n{report.notice}", "dim")


def _grid(grid: Grid) -> Table:
    table = Table(box=None, pad_edge=False, header_style="dim")
    for title in grid.header:
        table.add_column(Text(title), overflow="fold")
    for row in grid.rows:
        table.add_row(*map(Text, row[:-1]), Text(row[-1], "cyan"))
    return table


def _item(item: Item) -> Iterator[RenderableType]:
    title = Text(item.title, "bold")
    if item.badge:
        title = Text.assemble((f"[{item.badge}]", _TONES.get(item.tone, "reverse")), " ", title)
    yield Wrapped(title)
    lines = [Text(item.text)] if item.text else []
    for quote in item.quotes:
        lines.append(
            Text.assemble((quote.place, "cyan"), " " * bool(quote.place), f"“{quote.text}”")
        )
    lines += [Text(note, "dim") for note in item.notes]
    lines += [Text(remark, "green") for remark in item.remarks]
    yield Padding(Group(*map(Wrapped, lines)), (0, 0, int(bool(item.badge)), 2))


class Wrapped:
    """Text that may break between Chinese characters. Rich breaks only at spaces."""

    def __init__(self, text: Text) -> None:
        self._text = text

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[Text]:
        for line in self._text.divide(_breaks(self._text.plain, options.max_width)):
            line.rstrip()
            yield line


def _breaks(text: str, width: int) -> Iterator[int]:
    used = 0
    for word in _UNBREAKABLE.finditer(text):
        if used and used + cell_len(word[0].rstrip()) > width:
            yield word.start()
            used = 0
        used += cell_len(word[0])
