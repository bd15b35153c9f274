"""An empty Word document with the page and the styles of a report."""

import re
from dataclasses import dataclass
from typing import Any

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor
from docx.text.paragraph import Paragraph

from pincite.messages.wording import Wording
from pincite.reports import palette

TEXT_WIDTH = Mm(170)
A4 = Mm(210), Mm(297)
_MARGIN = Mm(20)
_PAGE_FIELDS = re.compile("(PAGE|NUMPAGES)")
_LATIN_FONT, _CHINESE_FONT = "Calibri", "Microsoft YaHei"


@dataclass(frozen=True)
class _StyleSpec:
    """The font and spacing of a paragraph style, with lengths in points."""

    size: float = 10
    colour: str = palette.INK
    bold: bool = False
    before: float = 0
    after: float = 4
    indent: float = 0
    keeps_with_next: bool = False


_STYLES = {
    "Normal": _StyleSpec(),
    "Title": _StyleSpec(20, bold=True),
    "Subtitle": _StyleSpec(9.5, palette.MUTED, after=10),
    "Kind": _StyleSpec(11, palette.ACCENT, bold=True),
    "Heading 1": _StyleSpec(14, palette.ACCENT, True, before=18, after=6, keeps_with_next=True),
    "Heading 2": _StyleSpec(11, bold=True, before=12, keeps_with_next=True),
    "Heading 3": _StyleSpec(10, bold=True, before=8, after=2, keeps_with_next=True),
    "TOC Heading": _StyleSpec(14, palette.ACCENT, True, before=18, after=6, keeps_with_next=True),
    "toc 1": _StyleSpec(after=2),
    "toc 2": _StyleSpec(9.5, palette.MUTED, after=1, indent=14),
    "Quote": _StyleSpec(9.5, indent=10),
    "Aside": _StyleSpec(9, palette.MUTED),
    "Proposed": _StyleSpec(9.5, palette.ACCENT),
    "Remark": _StyleSpec(9.5, palette.REVIEWER),
    "Cell": _StyleSpec(9, before=2, after=2),
    "Footer": _StyleSpec(8, palette.MUTED),
}


def blank_report(language: str) -> Document:
    document = docx.Document()
    page = document.sections[0]
    page.page_width, page.page_height = A4
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = _MARGIN
    styles = document.styles
    for name, spec in _STYLES.items():
        if name not in styles:
            styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH, builtin=name.startswith("toc"))
        _restyle(styles[name], spec, language)
    for name in ("toc 1", "toc 2"):
        stops = styles[name].paragraph_format.tab_stops
        stops.add_tab_stop(TEXT_WIDTH, WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.DOTS)
    styles["Footer"].paragraph_format.tab_stops.add_tab_stop(TEXT_WIDTH, WD_TAB_ALIGNMENT.RIGHT)
    bar = element("left", val="single", sz=18, space=6, color=palette.RULE)
    quote = styles["Quote"].element.pPr
    quote.insert(0, element("pBdr", bar))
    quote.insert(1, shading(palette.SHADE))
    return document


def element(name: str, /, *children: Any, **attributes: object) -> Any:
    """Builds a WordprocessingML element, for what python-docx has no API for."""
    made = OxmlElement(f"w:{name}", {qn(f"w:{key}"): str(v) for key, v in attributes.items()})
    made.extend(children)
    return made


def shading(colour: str) -> Any:
    return element("shd", val="clear", color="auto", fill=colour)


def add_page_numbers(footer: Paragraph, say: Wording) -> None:
    for part in _PAGE_FIELDS.split(say("page_of", page="PAGE", count="NUMPAGES")):
        if _PAGE_FIELDS.fullmatch(part):
            begin_field(footer, part)
            add_field_mark(footer, "end")
        else:
            footer.add_run(part)


def begin_field(paragraph: Paragraph, instruction: str) -> None:
    """Opens a Word field. What follows, up to the mark "end", shows until it is updated."""
    add_field_mark(paragraph, "begin")
    code = element("instrText")
    code.text = instruction
    paragraph.add_run()._r.append(code)
    add_field_mark(paragraph, "separate")


def add_field_mark(paragraph: Paragraph, kind: str) -> None:
    paragraph.add_run()._r.append(element("fldChar", fldCharType=kind))


def _restyle(style: Any, spec: _StyleSpec, language: str) -> None:
    # The template's theme fonts, italics and borders go. Its outline levels must stay.
    for setting in style.element.xpath("w:rPr | w:pPr/*[not(self::w:outlineLvl)]"):
        setting.getparent().remove(setting)
    font, paragraph = style.font, style.paragraph_format
    font.name, font.size, font.bold = _LATIN_FONT, Pt(spec.size), spec.bold
    font.color.rgb = RGBColor.from_string(spec.colour)
    style.element.rPr.rFonts.set(qn("w:eastAsia"), _CHINESE_FONT)
    if language == "zh":  # so that quotation marks are set as Chinese ones
        style.element.rPr.rFonts.set(qn("w:hint"), "eastAsia")
    style.element.rPr.append(element("lang", eastAsia="zh-CN"))
    paragraph.space_before, paragraph.space_after = Pt(spec.before), Pt(spec.after)
    paragraph.left_indent, paragraph.line_spacing = Pt(spec.indent), 1.1
    paragraph.keep_with_next = spec.keeps_with_next or None
