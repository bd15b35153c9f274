"""Finds what lies outside a web page's main content, and what a browser does not show.

Main-content extractors are tuned to articles and drop short lines, tables and signature blocks.
Here only what is marked or shaped as navigation leaves the body.
"""

import re
from collections.abc import Iterator
from itertools import chain, takewhile

from pincite.v1.document_pb2 import NoiseKind
from pincite_parser.flow_formats.archive import Element
from pincite_parser.flow_formats.web.css import Stylesheet
from pincite_parser.flow_formats.web.visibility import is_undrawn

_LANDMARKS = frozenset({"nav", "aside", "header", "footer"})
_ROLES = frozenset({"navigation", "banner", "contentinfo", "complementary", "search", "dialog"})
_FURNITURE = re.compile(
    r"(?:^|[\s_-])(?:nav(?:bar|igation)?|menu|sidebar|(?:bread)?crumbs?|topbar|toolbar|copyright"
    r"|ads?|advert\w*|share|related|recommend|cookies?)(?:$|[\s_-])",
    re.IGNORECASE,
)
_EDGE = re.compile(
    r"(?:^|[\s_-]|site|page)(?:head(?:er)?|foot(?:er)?|bottom)(?:$|[\s_\d-]|wrap|box|bar)",
    re.IGNORECASE,
)
_COPYRIGHT = re.compile(
    r"©|版权所有|ICP\s?[备证]|公网安备|网站标识码|all rights reserved|copyright \(?(?:c\)|\d{4})",
    re.IGNORECASE,
)
# What only a site says of itself, at the foot of each page.
_SITE_WORDS = re.compile(
    r"主办(?:单位)?[:：]|承办(?:单位)?[:：]|技术支持[:：]|网站地图|站点地图|关于我们|联系我们|友情链接|隐私政策"
    r"|网站声明|本站|本网站?|返回顶部|打印本页|关闭窗口|powered by|site ?map"
    r"|privacy (?:policy|notice)"
    r"|contact us|about us|cookie (?:policy|settings)|back to top|this (?:web)?site",
    re.IGNORECASE,
)
# What makes a header or footer the document's own, whatever else it says.
_PARTICULARS = re.compile(
    r"[账帐]号|开户|合计|总[价计额]|发票号|合同编号"
    r"|iban|sort code|account (?:no|number)|total|invoice n",
    re.IGNORECASE,
)
_CONTACT = re.compile(
    r"(?:\w{0,4}(?:地址|邮编|邮政编码|电话|传真|邮箱)|address|tel|phone|fax|e-?mail)\s?[:：]",
    re.IGNORECASE,
)
_GROUPS = frozenset({"div", "ul", "ol", "p", "section", "table", "center", "address"})
# Whatever it is called, a part with this share of the page's text is content.
_MAX_FURNITURE_SHARE = 0.5
_MAX_IMPRINT_LENGTH = 120  # letters
_MIN_MENU_LINKS = 3
_MIN_MENU_LINK_SHARE = 0.8  # of its letters
_LINE_NUMBER = re.compile(
    r"(?:^|[\s_-])(?:line[_-]?(?:num(?:ber)?|no|nr)s?|ln|lno|blob-num)(?:$|[\s_-])", re.IGNORECASE
)


def set_aside(body: Element, styles: Stylesheet) -> dict[Element, NoiseKind.ValueType]:
    """The elements that are not part of the body, each with the reason."""
    lengths = _Lengths(body)
    limit = lengths.letters[body] * _MAX_FURNITURE_SHARE
    main = _main(body, lengths, limit)
    holders = {main, *main.iterancestors()}
    unmarked = set(_menu_and_imprint(body, lengths))
    aside: dict[Element, NoiseKind.ValueType] = {}
    pending = [(element, main is body) for element in body]
    while pending:
        element, is_inside = pending.pop()
        is_small = lengths.letters[element] < limit and element not in holders
        is_page_level = main is body or not is_inside
        if is_small and (element in unmarked or _is_furniture(element, lengths, is_page_level)):
            aside[element] = NoiseKind.NOISE_KIND_NAVIGATION
        elif is_undrawn(element, styles.of(element)) and element not in holders:
            aside[element] = NoiseKind.NOISE_KIND_HIDDEN
        elif element.tag == "del":
            aside[element] = NoiseKind.NOISE_KIND_DELETED
        elif _is_line_number(element):
            aside[element] = NoiseKind.NOISE_KIND_LINE_NUMBER
        else:
            pending += ((part, is_inside or element is main) for part in element)
    return aside


class _Lengths:
    """For each element, its letters, those of them in links to other pages, and such links."""

    def __init__(self, body: Element) -> None:
        self.letters: dict[Element, int] = {}
        self.linked: dict[Element, int] = {}
        self.links: dict[Element, int] = {}
        for element in reversed(list(body.iter())):
            own = "".join([element.text or "", *(part.tail or "" for part in element)])
            letters = sum(map(str.isalnum, own)) + sum(self.letters[part] for part in element)
            target = element.get("href", "#here")
            is_link = element.tag == "a" and (target == "#" or not target.startswith("#"))
            self.letters[element] = letters
            self.linked[element] = letters if is_link else sum(self.linked[p] for p in element)
            self.links[element] = is_link + sum(self.links[part] for part in element)


def _main(body: Element, lengths: _Lengths, limit: float) -> Element:
    marked = (tag for tag in body.iter() if tag.tag in ("main", "article") or _is_main(tag))
    return next((element for element in marked if lengths.letters[element] > limit), body)


def _is_line_number(element: Element) -> bool:
    is_marked = _LINE_NUMBER.search(element.get("class", "")) is not None
    return is_marked and "".join("".join(element.itertext()).split()).isdecimal()


def _is_main(element: Element) -> bool:
    return element.get("role") == "main"


def _is_furniture(element: Element, lengths: _Lengths, is_page_level: bool) -> bool:
    names = f"{element.get('class', '')} {element.get('id', '')}"
    if element.tag == "nav" or element.get("role") in _ROLES:
        return True
    if element.tag in _GROUPS and _FURNITURE.search(names):
        return True
    if element.tag == "aside":
        return is_page_level
    if element.tag in _LANDMARKS or _EDGE.search(names):
        # An invoice's own header holds its number, and its footer the bank account.
        text = "".join(element.itertext())
        is_the_sites = bool(_COPYRIGHT.search(text) or _SITE_WORDS.search(text))
        is_the_sites = is_the_sites and not _PARTICULARS.search(text)
        is_linked = 2 * lengths.linked[element] > lengths.letters[element]
        return is_page_level and (is_the_sites or is_linked or _is_beside_main(element))
    is_menu = lengths.linked[element] >= _MIN_MENU_LINK_SHARE * lengths.letters[element]
    return element.tag in _GROUPS and is_menu and lengths.links[element] >= _MIN_MENU_LINKS


def _menu_and_imprint(body: Element, lengths: _Lengths) -> Iterator[Element]:
    """Finds an unmarked menu (links before the first word) and a closing copyright line."""
    for element in _outermost(body, lengths, 0):
        is_menu = lengths.links[element] > 1 and lengths.linked[element] == lengths.letters[element]
        if is_menu and element.tag in _GROUPS:
            yield element
    closing = [each for each in _outermost(body, lengths, -1) if each.tag in _GROUPS]
    for last in closing[-1:]:
        # An imprint may run to several lines. Each must say that it is one.
        earlier = (each for each in last.itersiblings(preceding=True) if lengths.letters[each])
        closers = chain([last], earlier)
        lines = list(takewhile(lambda e: _is_imprint(e, lengths) or _is_contact(e), closers))
        # An address is the site's under its imprint. Above it, it may be a party's.
        while lines and not _is_imprint(lines[-1], lengths):
            lines.pop()
        if any(_COPYRIGHT.search("".join(line.itertext())) for line in lines):
            yield from lines


def _is_contact(line: Element) -> bool:
    text = "".join(line.itertext()).strip()
    is_short = len(text) <= _MAX_IMPRINT_LENGTH
    return is_short and bool(_CONTACT.match(text)) and not _PARTICULARS.search(text)


def _is_imprint(line: Element, lengths: _Lengths) -> bool:
    if lengths.letters[line] > _MAX_IMPRINT_LENGTH:
        return False
    text = "".join(line.itertext()).strip()
    # A sentence may be a clause that speaks of a site.
    is_label = _SITE_WORDS.search(text) and not text.endswith(("。", "."))
    return bool(_COPYRIGHT.search(text) or is_label) and not _PARTICULARS.search(text)


def _outermost(element: Element, lengths: _Lengths, end: int) -> Iterator[Element]:
    """The elements that hold the first (0) or the last (-1) words, from the outside in."""
    while worded := [part for part in element if lengths.letters[part]]:
        element = worded[end]
        yield element


def _is_beside_main(element: Element) -> bool:
    """Whether an element is outside the marked main content, which has a title of its own."""
    parent = element.getparent()
    if parent is None or element.tag not in _LANDMARKS:
        return False
    content = next(parent.iter("main", "article"), None)
    return content is not None and content.find(".//h1") is not None
