"""The building blocks of reports for a terminal."""

import re
from collections.abc import Iterable, Iterator
from io import StringIO

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.text import Text

WIDTH = 100
# A run of narrow characters or one wide one, with the punctuation and spaces that follow it.
_UNBREAKABLE = re.compile(r"[“（《]*(?:[^\s\u2e80-\uffff]+|\S)[，。、；：）》”]*\s*")


def printed(parts: Iterable[RenderableType], width: int, *, color: bool) -> str:
    out = StringIO()
    console = Console(file=out, width=width, color_system="standard" if color else None)
    console.print(Group(*parts))
    return "".join(f"{line.rstrip()}\n" for line in out.getvalue().splitlines())


def heading(title: str) -> Iterator[RenderableType]:
    yield Text()
    yield Rule(Text(title, "bold"), align="left", style="dim")


def indented(*lines: Text, blank_lines_below: int = 0) -> Padding:
    return Padding(Group(*map(WrappedText, lines)), (0, 0, blank_lines_below, 2))


class WrappedText:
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
