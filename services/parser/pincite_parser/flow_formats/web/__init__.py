"""Reads a web page as a browser shows it. Nothing that it refers to is fetched."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from lxml import etree

from pincite.runtime.settings import Limits
from pincite.text.counters import spell
from pincite.v1.content_pb2 import Content, FlowBlock
from pincite.v1.document_pb2 import BlockKind, Noise
from pincite_parser.flow_formats.archive import Element, check_tags, integer, is_too_deep
from pincite_parser.flow_formats.formulas import mathml_latex
from pincite_parser.flow_formats.pictures import Pictures
from pincite_parser.flow_formats.tables import plain_text, table_blocks
from pincite_parser.flow_formats.text import without_line_numbers
from pincite_parser.flow_formats.web.aside import set_aside
from pincite_parser.flow_formats.web.css import Declarations, Stylesheet
from pincite_parser.flow_formats.web.grid import placed_cells
from pincite_parser.flow_formats.web.lines import InheritedStyle, InlineText
from pincite_parser.flow_formats.web.pictures import (
    is_linked,
    picture_of,
    saved_text,
    unread_part,
    unread_pictures,
    unread_stylesheets,
)
from pincite_parser.flow_formats.web.shown_text import ShownText
from pincite_parser.flow_formats.web.visibility import inks
from pincite_parser.refusals import check_length, too_deep

_BLOCKS = re.compile(
    "address|article|aside|blockquote|br|caption|center|d[dlt]|details|div|fieldset|figcaption"
    "|figure|footer|form|h[1-6r]|header|legend|li|main|nav|[ou]l|p|pre|section|summary|t[dhr]"
)
_NOT_TEXT = ("head", "style", "noscript", "template", "button", "datalist", "rt", "rp")
# MathJax and KaTeX draw a formula beside its source, and the drawing reads as loose letters.
_DRAWN_FORMULA = re.compile(r"katex-html|MathJax|mwe-math-fallback")
_LIST_TYPES = {
    "a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman",
    "lower-alpha": "lowerLetter", "upper-alpha": "upperLetter", "lower-latin": "lowerLetter",
    "upper-latin": "upperLetter", "lower-roman": "lowerRoman", "upper-roman": "upperRoman",
    "cjk-ideographic": "chineseCounting", "simp-chinese-informal": "chineseCounting",
    "decimal-leading-zero": "decimalZero",
}  # fmt: skip
_BOLD = re.compile(r"bold|[6-9]00")
_FOREIGN = ("iframe", "frame", "object", "embed", "video", "audio")
_PICTURES = ("img", "svg", "canvas")


def read_html(
    source: str, limits: Limits, pictures: Pictures, attached: Mapping[str, bytes]
) -> Content:
    """Reads HTML into blocks. `attached` holds the files saved with the page, by name."""
    data = source.encode(errors="replace")
    check_tags(data)
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    # libxml2 drops what follows these end tags. A browser goes on.
    root = etree.fromstring(re.sub(rb"(?i)</(?:body|html)\s*>", b"", data) or b" ", parser)
    if is_too_deep(parser):
        raise too_deep()
    body = None if root is None else root.find("body")
    if body is None:
        return Content()
    styles = Stylesheet(root, partial(saved_text, attached))
    for script in root.iter("script"):
        if script.get("type", "").startswith("math/tex"):
            script.tag = "math"
            script.set("alttext", script.text or "")
            script.set("display", "block" if "display" in script.get("type", "") else "inline")
    etree.strip_elements(root, "script", *_NOT_TEXT, with_tail=False)
    check_length(sum(len(text.strip()) for text in body.itertext()), limits)
    return _Page(body, styles, pictures, attached).content()


class _Page:
    def __init__(
        self, body: Element, styles: Stylesheet, pictures: Pictures, attached: Mapping[str, bytes]
    ) -> None:
        self._pictures = pictures
        self._attached = attached
        self._body = body
        self._styles = styles
        self._aside = set_aside(body, styles)
        self._content = Content()
        self._text = ShownText(inks(body.getroottree().getroot(), styles), self._content)
        self._linked: list[Element] = []
        self._shown: list[Element] = []
        """The elements of the body that have a class."""
        self._counts: dict[Element | None, int] = {}

    def content(self) -> Content:
        blocks = self._blocks(self._body, InheritedStyle())
        self._content.MergeFrom(without_line_numbers(blocks) or Content(flow=blocks))
        length = sum(len(plain_text(block)) for block in blocks)
        self._content.unread_parts.extend(unread_pictures(self._linked, length))
        shown = (x for x in self._shown if any(map(str.strip, x.itertext())))
        self._content.unread_parts.extend(unread_stylesheets(self._styles.missing, shown))
        return self._content

    def _blocks(self, element: Element, look: InheritedStyle) -> list[FlowBlock]:
        lines = InlineText()
        self._inside(element, look, lines)
        lines.end_line()
        self._text.end_stretch()
        return lines.blocks

    def _inside(self, element: Element, look: InheritedStyle, lines: InlineText) -> None:
        look = self._look(element, look)
        self._shown += [element] if element.get("class") else []
        before, after = (self._styles.of(element, side) for side in ("before", "after"))
        lines.write(self._text.of(_generated(before) + (element.text or ""), element), look)
        for part in element:
            self._visit(part, look, lines)
            lines.write(self._text.of(part.tail, element), look)
        lines.write(self._text.of(_generated(after), element), look)

    def _visit(self, element: Element, look: InheritedStyle, lines: InlineText) -> None:
        tag = str(element.tag)
        if _DRAWN_FORMULA.search(element.get("class", "")) or tag == "mjx-math":
            return
        if element in self._aside and not _is_formula_source(element):
            self._set_aside(element)
        elif tag == "math":
            _formula(element, look, lines)
        elif tag == "table":
            self._table(element, look, lines)
        elif tag in ("input", "select"):
            lines.write(self._text.of(_entered(element), element), look)
        elif tag in _PICTURES:
            picture = picture_of(element, self._attached)
            lines.blocks.append(self._pictures.figure(picture))
            self._linked += [element] if not picture and is_linked(element, self._attached) else []
            for label in element.iter("text") if tag == "svg" else ():
                lines.add(*self._blocks(label, InheritedStyle()))
        elif tag in _FOREIGN:
            self._content.unread_parts.extend(unread_part(element))
            if tag == "embed":  # libxml2 may take what follows one for its content
                self._inside(element, look, lines)
        elif _BLOCKS.fullmatch(tag):
            lines.end_line()
            if tag == "li":
                lines.marker += self._marker(element)
            self._inside(element, look, lines)
            lines.end_line()
            self._text.end_stretch()
            lines.marker = "" if tag == "li" else lines.marker
        else:
            if tag == "ins" and (inserted := "".join(element.itertext()).strip()):
                self._content.tracked_insertions.add(text=inserted, after=element.tail or "")
            self._inside(element, look, lines)

    def _set_aside(self, element: Element) -> None:
        if text := " ".join(" ".join(element.itertext()).split()):
            self._content.noise.append(Noise(kind=self._aside[element], text=text))

    def _look(self, element: Element, outer: InheritedStyle) -> InheritedStyle:
        tag, style = str(element.tag), self._styles.of(element)
        if tag in ("h1", "h2", "h3", "h4", "h5", "h6"):
            outer = replace(outer, kind=BlockKind.BLOCK_KIND_HEADING, level=int(tag[1]))
        is_aligned = element.get("align", "").lower() == "center" and tag != "table"
        font = style.get("font-family", "").split(",")[0].strip("\"' ") or element.get("face", "")
        is_bold = tag in ("b", "strong") or bool(_BOLD.match(style.get("font-weight", "")))
        keeps_lines = tag in ("pre", "textarea") or style.get("white-space", "").startswith("pre")
        return replace(
            outer,
            font=font or outer.font,
            list_depth=outer.list_depth + (tag in ("ol", "ul")),
            is_bold=outer.is_bold or is_bold,
            is_centered=is_aligned or tag == "center" or style.get("text-align") == "center",
            keeps_lines=outer.keeps_lines or keeps_lines,
        )

    def _marker(self, item: Element) -> str:
        parent = item.getparent()
        assert parent is not None
        styled = self._styles.of(item).get("list-style") or self._styles.of(parent).get(
            "list-style"
        )
        kind = styled.split()[0] if styled else item.get("type") or parent.get("type", "")
        if kind == "none":
            return ""
        if parent.tag != "ol":
            return "• "
        following = self._counts.get(parent, integer(parent.get("start"), 1) - 1) + 1
        number = self._counts[parent] = integer(item.get("value"), following)
        number_format = _LIST_TYPES.get(kind, "decimal")
        return spell(number, number_format) + ("、" if number_format == "chineseCounting" else ". ")

    def _table(self, table: Element, look: InheritedStyle, lines: InlineText) -> None:
        rows: list[list[Element]] = []
        self._gather(table, rows, look, lines)
        cells = placed_cells(rows, lambda cell: self._blocks(cell, InheritedStyle()))
        lines.add(*table_blocks(cells))

    def _gather(
        self, parent: Element, rows: list[list[Element]], look: InheritedStyle, lines: InlineText
    ) -> None:
        """Collects the cells by row. A caption, like anything astray, goes before the table."""
        lines.write(self._text.of(parent.text, parent), look)
        for part in sorted(parent, key=lambda part: part.tag == "tfoot"):
            if part in self._aside:
                self._set_aside(part)
            elif part.tag in ("td", "th"):
                rows += [] if rows else [[]]
                rows[-1].append(part)
            elif part.tag in ("tr", "thead", "tbody", "tfoot", "form"):
                rows += [[]] if part.tag == "tr" else []
                self._gather(part, rows, look, lines)
            else:
                self._visit(part, look, lines)
            lines.write(self._text.of(part.tail, parent), look)


def _generated(style: Declarations) -> str:
    """The words that a rule puts before or after an element. A lone sign is an ornament."""
    text = style.get("content", "")
    return text if any(map(str.isalnum, text)) and style.get("display") != "none" else ""


def _is_formula_source(element: Element) -> bool:
    return len(element) == 1 and element[0].tag == "math"


def _formula(element: Element, look: InheritedStyle, lines: InlineText) -> None:
    latex = mathml_latex(element)
    if element.get("display") == "block":
        lines.add(FlowBlock(kind=BlockKind.BLOCK_KIND_FORMULA, text=latex))
    else:
        lines.write(f"${latex}$", look)


def _entered(control: Element) -> str:
    """What a form control shows."""
    if control.tag == "select":
        options = sorted(control.iter("option"), key=lambda option: option.get("selected") is None)
        return (options[0].text or "") if options else ""
    kind = control.get("type", "text").lower()
    if kind in ("checkbox", "radio"):
        return "☐" if control.get("checked") is None else "☑"
    is_shown = kind not in ("hidden", "password", "submit", "button", "reset", "image")
    return control.get("value", "") if is_shown else ""
