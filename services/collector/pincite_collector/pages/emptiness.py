"""Tells a page that is empty without JavaScript."""

from lxml.etree import XPath

from pincite_collector.pages.gates import in_margin
from pincite_collector.pages.page import WebPage

MIN_TEXT_LENGTH = 200
"""A "Loading…" or a "Please enable JavaScript" is shorter."""

_MARKS = "translate(concat(@id, ' ', @class, ' ', @aria-label), 'CKOG', 'ckog')"
_IS_BANNER = (
    f"not(self::body or self::html) and (contains({_MARKS}, 'cookie')"
    f" or contains({_MARKS}, 'consent') or contains({_MARKS}, 'gdpr'))"
)
_IN_BANNER = XPath(f"boolean(ancestor::*[self::noscript or ({_IS_BANNER})])")
_SCRIPTS = XPath("boolean(//script[not(contains(@type, 'json'))] | //body[@onload])")
_MOUNT = XPath(
    "boolean((//*[@id='root' or @id='app' or @id='__next' or @id='__nuxt'] | //app-root)"
    "[not(*)][not(normalize-space())])"
)
_OWN_TEXT = XPath(
    "//body//text()[normalize-space()][not(ancestor::*[self::script or self::style"
    " or self::noscript or self::template or self::nav or self::header or self::footer"
    f" or ({_IS_BANNER})])]"
)


def needs_javascript(page: WebPage) -> bool:
    """Whether it has scripts and, beside menus and a cookie banner, no link and next to no text."""
    if page.root is None or not _SCRIPTS(page.root):
        return False
    if _MOUNT(page.root):
        return True
    elements = (link.element for link in page.links if link.element is not None)
    if any(not in_margin(element) and not _IN_BANNER(element) for element in elements):
        return False
    return sum(len(text.strip()) for text in _OWN_TEXT(page.root)) < MIN_TEXT_LENGTH
