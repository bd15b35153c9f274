"""Reads Markdown by rendering it to HTML."""

import html
import re

from markdown_it import MarkdownIt

from pincite.runtime.settings import Limits
from pincite.v1.content_pb2 import Content
from pincite_parser.flow_formats.pictures import Pictures
from pincite_parser.flow_formats.web import read_html
from pincite_parser.refusals import MAX_NESTING

_SIGNS = re.compile(
    r"^#{1,6} \S|^\|? ?:?-{3,}:? ?\||^```|^\$\$|(?<![\d~])~~[^~\s][^~\n]{0,200}~~(?!~)"
    r"|(?<![*\d])\*\*[^*\s][^*\n]{0,200}\*\*(?!\*)",
    re.MULTILINE,
)
# Blanks (____), masks (138****0000) and products (3*4) are text, not emphasis.
_LITERAL_MARKS = re.compile(r"_{3,}|\*{4,}|(?<=\d)\*+(?=\d)")
# CommonMark does not close "**甲方：**某公司", though every author means it to.
_BOLD = re.compile(r"(?<![*\\])\*\*([^*\n]{1,200})\*\*(?!\*)")
# Likewise for struck text. A range such as 3~~5 opens none.
_STRUCK = re.compile(r"(?<![\d~\\])~~([^~\s][^~\n]{0,2000})~~(?!~)")
_DISPLAYED_FORMULA = re.compile(r"\$\$([^$]+)\$\$")
_INLINE_FORMULA = re.compile(r"\$(?=[^\s\d$])([^$\n]{0,200}[\\_^][^$\n]{0,200})(?<=\S)\$")
# "<Name of Buyer>" is a placeholder, which as a tag would vanish.
_NOT_A_TAG = re.compile(
    r"<(?!!--|/?(?:[abipsu]|br|center|de(?:l|tails)|div|em|font|h[1-6r]|img|ins|li|math|[ou]l|span"
    r"|strike|strong|su[bp]|summary|t(?:able|body|foot|head|[dhr]))[\s/>])"
)


def is_markdown(text: str) -> bool:
    return _SIGNS.search(text) is not None


def read_markdown(text: str, limits: Limits, pictures: Pictures) -> Content:
    text = _NOT_A_TAG.sub("&lt;", text)
    text = _DISPLAYED_FORMULA.sub(lambda found: _formula(found[1], "block"), text)
    text = _INLINE_FORMULA.sub(lambda found: _formula(found[1], "inline"), text)
    text = _LITERAL_MARKS.sub(lambda marks: f"&#{ord(marks[0][0])};" * len(marks[0]), text)
    text = _BOLD.sub(r"<b>\1</b>", text)
    text = _STRUCK.sub(r"<s>\1</s>", text)
    # The library drops what lies deeper than its bound. At this one, the HTML is refused instead.
    options = {"breaks": True, "maxNesting": MAX_NESTING}
    reader = MarkdownIt("commonmark", options).enable("table").disable("code")
    tokens = reader.parse(text)
    for token in tokens:
        # An item keeps the number that it was written with, since clauses are cited by it.
        if token.type == "list_item_open" and token.info not in ("", "1"):
            token.attrSet("value", token.info)
    return read_html(reader.renderer.render(tokens, reader.options, {}), limits, pictures, {})


def _formula(latex: str, display: str) -> str:
    source = html.escape(" ".join(latex.split())).replace("*", "&#42;").replace("|", "&#124;")
    return f'<math display="{display}" alttext="{source}"></math>'
