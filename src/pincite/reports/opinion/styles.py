"""The page and the styles of an opinion. A template's own styles of these names are kept."""

from dataclasses import dataclass
from typing import Any

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

from pincite.messages.wording import Wording
from pincite.reports import palette
from pincite.reports.word_styles import A4, add_page_numbers, element, shading

_MARGIN, _SIDE_MARGIN = Mm(25), Mm(22)
_LATIN_FONT, _CHINESE_FONT, _CHINESE_HEADING_FONT = "Times New Roman", "SimSun", "SimHei"


@dataclass(frozen=True)
class _StyleSpec:
    """A paragraph style, with lengths in points. Without a size, it has that of "Normal"."""

    name: str
    size: float | None = None
    before: float = 6
    after: float = 0
    is_heading: bool = False
    alignment: WD_ALIGN_PARAGRAPH = WD_ALIGN_PARAGRAPH.LEFT
    hanging: float = 0
    line_spacing: float = 1.15


_STYLES = {
    "title": _StyleSpec("Title", 20, 0, 16, True, WD_ALIGN_PARAGRAPH.CENTER),
    "heading": _StyleSpec("Heading 1", 13, 16, 6, True),
    "subheading": _StyleSpec("Heading 2", 11, 10, 4, True),
    "particular": _StyleSpec("Opinion Particular", before=2, hanging=66),
    "text": _StyleSpec("Opinion Text", after=3),
    "verdict": _StyleSpec("Opinion Conclusion", 13, 4, 6, True),
    "cell": _StyleSpec("Opinion Table", 9, 2, 2, line_spacing=1),
    "small": _StyleSpec("Opinion Note", 8.5, 4, line_spacing=1),
    "signature": _StyleSpec(
        "Opinion Signature", None, 26, 0, False, WD_ALIGN_PARAGRAPH.RIGHT, 0, 2
    ),
}


def blank_opinion(language: str) -> Document:
    document = docx.Document()
    page, styles = document.sections[0], document.styles
    page.page_width, page.page_height = A4
    page.top_margin = page.bottom_margin = _MARGIN
    page.left_margin = page.right_margin = _SIDE_MARGIN
    for spec in _STYLES.values():  # python-docx's are blue, and in the theme's fonts
        if spec.name in styles:
            styles[spec.name].delete()
    normal = styles["Normal"]
    normal.font.name, normal.font.size = _LATIN_FONT, Pt(10.5)
    normal.element.rPr.rFonts.set(qn("w:eastAsia"), _CHINESE_FONT)
    if language == "zh":  # so that quotation marks are set as Chinese ones
        normal.element.rPr.rFonts.set(qn("w:hint"), "eastAsia")
    normal.element.rPr.append(element("lang", eastAsia="zh-CN"))
    footer = page.footer.paragraphs[0]
    footer.alignment, styles["Footer"].font.size = WD_ALIGN_PARAGRAPH.CENTER, Pt(8.5)
    add_page_numbers(footer, Wording(language))
    return document


def style_ids(document: Document, language: str) -> dict[str, str]:
    """Adds the styles that the document lacks, and returns the id of each role's."""
    styles = document.styles
    for role, spec in _STYLES.items():
        if spec.name not in styles:
            is_builtin = not spec.name.startswith("Opinion")
            style = styles.add_style(spec.name, WD_STYLE_TYPE.PARAGRAPH, builtin=is_builtin)
            style.base_style = styles.default(WD_STYLE_TYPE.PARAGRAPH)
            _define(style, spec, language)
            _decorate(style, role)
    return {role: styles[spec.name].style_id for role, spec in _STYLES.items()}


def headings_are_numbered(document: Document) -> bool:
    style = document.styles[_STYLES["heading"].name]
    return bool(style.element.xpath("w:pPr/w:numPr/w:numId[@w:val != '0']"))


def _define(style: Any, spec: _StyleSpec, language: str) -> None:
    style.font.size, style.font.bold = spec.size and Pt(spec.size), spec.is_heading or None
    if spec.is_heading and language == "zh":
        style.element.rPr.get_or_add_rFonts().set(qn("w:eastAsia"), _CHINESE_HEADING_FONT)
    paragraph = style.paragraph_format
    paragraph.space_before, paragraph.space_after = Pt(spec.before), Pt(spec.after)
    paragraph.left_indent, paragraph.first_line_indent = Pt(spec.hanging), Pt(-spec.hanging)
    # Chinese templates indent by characters, which would override the lengths.
    style.element.pPr.ind.set(qn("w:firstLineChars"), "0")
    paragraph.alignment, paragraph.line_spacing = spec.alignment, spec.line_spacing
    paragraph.keep_with_next = spec.is_heading or None


def _decorate(style: Any, role: str) -> None:
    settings = style.element.pPr
    if role in ("heading", "subheading"):
        settings.append(element("outlineLvl", val=int(role == "subheading")))
    elif role == "small":
        style.font.color.rgb = RGBColor.from_string(palette.MUTED)
    elif role == "verdict":
        bar = element("left", val="single", sz=24, space=6, color="auto")
        settings.spacing.addprevious(element("pBdr", bar))
        settings.spacing.addprevious(shading(palette.SHADE))
        style.paragraph_format.left_indent = Pt(9)
