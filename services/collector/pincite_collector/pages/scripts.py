"""Links that a page's scripts spell out, as older sites make them. No script is run here."""

import re
from collections.abc import Iterator

from lxml.etree import XPath
from lxml.html import HtmlElement

# What a form's button opens may be behind a gate.
_CLICKABLE = XPath(
    "(//@onclick | //@data-href | //@data-url)/parent::*[not(ancestor::form)] | //option[@value]"
)
_OPENED = re.compile(
    r"""(?:\b(?:open|location\.(?:assign|replace)|down\w{0,20})\s*\(|\blocation(?:\.href)?\s*=)"""
    r"""\s*(["'])(?P<url>[^"']+)\1(?!\s*\+)""",
    re.IGNORECASE,
)
_WRITTEN = re.compile(r"""\bhref=\\?["']([^"'\\<>+]+)\\?["'][\s>]""", re.IGNORECASE)
_ADDRESS = re.compile(r"(?:https?:|\.{0,2})/.+|[^\s?]+\.[a-z]{2,5}(?:\?.*)?", re.IGNORECASE)
_PAGER = re.compile(
    r"""createPageHTML\(\s*(?P<holder>["'][\w-]+["']\s*,\s*)?(?P<count>\d{1,6})\s*,"""
    r"""\s*(?P<here>\d{1,6})\s*,\s*["'](?P<stem>[\w-]+)["']\s*,\s*["'](?P<extension>\w+)["']"""
)
"""The pager of most Chinese government sites. The form with a holder counts from 1, not 0."""


def clicked(root: HtmlElement) -> Iterator[tuple[HtmlElement, str]]:
    """Elements that act as links, each with where it leads."""
    for element in _CLICKABLE(root):
        named = [element.get("data-href", ""), element.get("data-url", "")]
        named += [found["url"] for found in _OPENED.finditer(element.get("onclick", ""))]
        if element.tag == "option":
            named.append(element.get("value", ""))
        yield from ((element, reference) for reference in filter(_ADDRESS.fullmatch, named))


def written(script: str) -> list[str]:
    """The links in the markup that a script writes as its page loads."""
    found = _WRITTEN.findall(script) if "document.write" in script else []
    return list(filter(_ADDRESS.fullmatch, found))


def next_pages(script: str) -> Iterator[str]:
    for pager in _PAGER.finditer(script):
        following = int(pager["here"]) + 1
        if following < int(pager["count"]) + bool(pager["holder"]):
            yield f"{pager['stem']}_{following}.{pager['extension']}"
