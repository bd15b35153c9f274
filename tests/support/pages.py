"""Typesetting for layout tests: wrapped text and grids as positioned lines."""

import re

from tests.support.bodies import line_at

SIZE = 10.0


def width_of(text, size=SIZE):
    return line_at(text, 0, 0, size).rect.x1


def wrapped(paragraphs, x=70, y=100, width=450, indent=20, pitch=16, space=0):
    """Paragraphs broken at `width`. A paragraph with no stop at its end is a heading, set flush."""
    lines = []
    for paragraph in paragraphs:
        text, left = "", x + (indent if paragraph[-1] in "。.：:；" else 0)
        for token in re.findall(r"[!-~]+ ?|.[，。；]?", paragraph):
            if left + width_of((text + token).rstrip()) > x + width:
                lines.append(line_at(text.rstrip(), left, y))
                text, left, y = "", x, y + pitch
            text += token
        lines.append(line_at(text, left, y))
        y += pitch + space
    return lines


def cells_at(rows, xs, y=200, pitch=20):
    """A line for each cell that has text. A line feed in a cell starts a second line."""
    return [
        line_at(part, x + 4, y + pitch * number + 3 + 11 * depth)
        for number, row in enumerate(rows)
        for x, cell in zip(xs, row, strict=False)
        for depth, part in enumerate(cell.splitlines())
    ]


def levels_at(xs, ys):
    return [(xs[0], y, xs[-1], y) for y in ys]


def uprights_at(xs, ys):
    return [(x, ys[0], x, ys[-1]) for x in xs]


def grid_at(xs, count, y=200, pitch=20):
    """The rulings around `count` rows."""
    ys = [y + pitch * row for row in range(count + 1)]
    return levels_at(xs, ys) + uprights_at(xs, ys)


def blocks_of(body):
    return [body.text[block.start : block.end] for block in body.blocks]


def noise_of(body, kind=None):
    return [item.text for item in body.noise if kind in (None, item.kind)]


def rows_of(table):
    """The text of the cells that start in each row."""
    rows = {}
    for cell in table.cells:
        rows.setdefault(cell.row, []).append(cell.text)
    return list(rows.values())


def spans_of(table):
    """The merged cells: text to rows and columns covered."""
    return {c.text: (c.row_span, c.col_span) for c in table.cells if c.row_span * c.col_span > 1}
