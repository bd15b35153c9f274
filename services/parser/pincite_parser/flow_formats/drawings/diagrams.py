"""The words of SmartArt diagrams and of charts."""

from collections.abc import Iterator

from pincite_parser.flow_formats.archive import Element, integer
from pincite_parser.flow_formats.drawings.text import words_in


def diagram_texts(model: Element) -> Iterator[Element]:
    """The text body of each point, in the order of the diagram's outline."""
    points = {point.get("modelId", ""): point for point in model.iter("{*}pt")}
    children: dict[str, list[str]] = {}
    links = (link for link in model.iter("{*}cxn") if link.get("type", "parOf") == "parOf")
    for link in sorted(links, key=lambda link: integer(link.get("srcOrd"))):
        children.setdefault(link.get("srcId", ""), []).append(link.get("destId", ""))
    # The root first, and at the end any point that no link reaches.
    pending = sorted(points, key=lambda name: points[name].get("type") != "doc")[::-1]
    while pending:
        name = pending.pop()
        if (point := points.pop(name, None)) is not None:
            yield from point.iterchildren("{*}t")
            pending += reversed(children.get(name, ()))


def chart_words(chart: Element) -> str:
    """A chart's titles, and a line for each series' name, labels and values."""
    lists = chart.iter("{*}strCache", "{*}numCache", "{*}strLit", "{*}numLit", "{*}lvl")
    points = (("".join(point.itertext()).strip() for point in each.iter("{*}pt")) for each in lists)
    lines = dict.fromkeys([words_in(chart), *map(" ".join, points)])
    return "\n".join(filter(None, lines))
