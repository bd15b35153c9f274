"""Reads a web page, a sitemap, a feed or a text for its links."""

from dataclasses import dataclass

from lxml import etree, html
from w3lib.encoding import html_to_unicode

from pincite_collector.files.formats import FileKind
from pincite_collector.pages.gates import gate_of
from pincite_collector.pages.links import PageLink, links_in_text, links_of
from pincite_collector.pages.sitemaps import sitemap_links
from pincite_collector.problems import Why
from pincite_collector.urls import Url

# Given as UTF-8 bytes, since lxml refuses a string that declares an encoding.
_PARSER = html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
_VISIBLE = etree.XPath("//body//text()[not(parent::script or parent::style)]", smart_strings=False)


@dataclass(frozen=True)
class WebPage:
    url: Url
    links: list[PageLink]
    root: html.HtmlElement | None = None
    gate: Why | None = None

    def text(self) -> str:
        return "" if self.root is None else " ".join(_VISIBLE(self.root))


def read_page(url: Url, body: bytes, kind: FileKind, content_type: str = "") -> WebPage:
    if kind in (FileKind.XML, FileKind.GZIP):
        return WebPage(url, list(sitemap_links(url, body, packed=kind == FileKind.GZIP)))
    encoding, text = html_to_unicode(content_type, body, url=url.text)
    if kind == FileKind.TEXT and "html" not in content_type:
        return WebPage(url, list(links_in_text(text)))
    return read_html(url, text, "utf-8" if encoding.startswith("utf") else encoding)


def read_html(url: Url, text: str, encoding: str = "utf-8") -> WebPage:
    try:
        root = html.document_fromstring(text.encode(errors="replace"), _PARSER)
    except etree.ParserError:  # it is empty
        return WebPage(url, [])
    links = list(links_of(root, url.text, encoding))
    gate, open_links = gate_of(root, links)
    return WebPage(url, open_links, root, gate)
