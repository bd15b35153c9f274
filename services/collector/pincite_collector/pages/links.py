"""The links of a web page, and the URLs in plain text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from lxml.etree import XPath
from lxml.html import HtmlElement

from pincite_collector.files.extensions import (
    DOCUMENT_EXTENSIONS,
    OFFICE_EXTENSIONS,
    PAGE_EXTENSIONS,
)
from pincite_collector.files.names import extension_of
from pincite_collector.pages import scripts
from pincite_collector.urls import Url, resolve

MAX_TEXT_LENGTH = 200
SHORT_TEXT_LENGTH = 12
"""A link this short ("PDF", "下载") is named by the row that it stands in."""

_TARGETS = {
    "a": "href",
    "area": "href",
    "link": "href",
    "frame": "src",
    "iframe": "src",
    "embed": "src",
    "object": "data",
    "meta": "content",
}
_RESOURCES = re.compile(
    r"stylesheet|icon|preload|prefetch|preconnect|manifest|pingback|shortlink|edituri|api\.w\.org",
    re.IGNORECASE,
)
_REFRESH = re.compile(r"""[\d.\s]*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)""", re.IGNORECASE)
_BARE = re.compile(r"\W*(?:download|view|open|here|pdf|docx?|xlsx?|点击|下载|查看|附件|\W)*", re.I)
_TEXT_WITH_URLS = XPath("//text()[contains(., '://')][not(parent::script or parent::style)]")
# Chinese prose puts no space after a URL, so Chinese is part of one only inside a file's name.
_IN_TEXT = re.compile(
    rf"https?://[^\s<>\"'，。；、（）“”]{{1,500}}?\.(?:{'|'.join(sorted(DOCUMENT_EXTENSIONS))})"
    r"(?![\w./?#-])|https?://[\w.~:/?#@!$&*+,;=%()\[\]-]+",
    re.IGNORECASE | re.ASCII,
)


@dataclass(frozen=True, slots=True)
class PageLink:
    url: Url
    text: str = ""
    rel: str = ""
    offers_file: bool = False
    """Its markup says so, whatever its URL looks like."""
    element: HtmlElement | None = None
    scripted: bool = False


def links_of(root: HtmlElement, url: str, encoding: str) -> Iterator[PageLink]:
    declared = root.find(".//base[@href]")
    stated = resolve(url, declared.get("href", "")) if declared is not None else None
    base = stated.text if stated else url
    for element in root.iter(*_TARGETS):
        if target := resolve(base, _reference(element), encoding):
            offers_file = "download" in element.attrib or "pdf" in element.get("type", "")
            rel = element.get("rel", "").lower()
            yield PageLink(target, _text_of(element), rel, offers_file, element)
            yield from _viewed(target)
    for reference, words, rel in _scripted(root):
        if target := resolve(base, reference, encoding):
            yield PageLink(target, words, rel, scripted=True)
            yield from _viewed(target)
    for text in _TEXT_WITH_URLS(root):
        holder = text.getparent().getparent() if text.is_tail else text.getparent()
        # The words of a link are often its own URL, cut short.
        if holder is None or holder.tag != "a" or "href" not in holder.attrib:
            yield from (PageLink(link.url, element=holder) for link in links_in_text(text))


def links_in_text(text: str) -> Iterator[PageLink]:
    for found in _IN_TEXT.findall(text):
        written = found.rstrip(".,;:!?]*")
        if written.count(")") > written.count("("):
            written = written[: written.rindex(")")].rstrip(".,;:!?")
        if url := resolve("", written):
            yield PageLink(url)


def _scripted(root: HtmlElement) -> Iterator[tuple[str, str, str]]:
    """The links that scripts make, each with its words and its `rel`."""
    for element, reference in scripts.clicked(root):
        yield reference, _text_of(element), ""
    for script in (element.text or "" for element in root.iter("script")):
        yield from ((reference, "", "") for reference in scripts.written(script))
        yield from ((reference, "", "next") for reference in scripts.next_pages(script))


def _reference(element: HtmlElement) -> str:
    value = element.get(_TARGETS[str(element.tag)], "")
    if element.tag == "meta":
        refresh = element.get("http-equiv", "").lower() == "refresh" and _REFRESH.match(value)
        return refresh[1] if refresh else ""
    return "" if element.tag == "link" and _RESOURCES.search(element.get("rel", "")) else value


def _text_of(element: HtmlElement) -> str:
    text = _words(element) or element.get("title") or element.get("alt") or ""
    if not text and (picture := element.find(".//img")) is not None:
        text = picture.get("alt", "")
    if len(text) <= SHORT_TEXT_LENGTH and _BARE.fullmatch(text):
        row = next(element.iterancestors("tr", "li", "p", "dd"), None)
        if row is not None and 0 < len(around := _words(row)) <= MAX_TEXT_LENGTH:
            text = around
    return "".join(filter(str.isprintable, text[:MAX_TEXT_LENGTH]))


def _words(element: HtmlElement) -> str:
    text = (
        " ".join(islice(element.itertext(), MAX_TEXT_LENGTH))
        if len(element)
        else element.text or ""
    )
    return " ".join(text.split())


def _viewed(viewer: Url) -> Iterator[PageLink]:
    """The file in a URL like `viewer.html?file=/report.pdf`."""
    if "viewer" in viewer.path.lower():
        for _, value in viewer.parameters:
            file = resolve(viewer.text, value)
            if file and file.extension in DOCUMENT_EXTENSIONS:
                yield PageLink(file)


def names_a_file(url: Url) -> bool:
    if url.extension in DOCUMENT_EXTENSIONS:
        return True
    in_query = any(extension_of(value) in OFFICE_EXTENSIONS for _, value in url.parameters)
    return in_query and url.extension not in PAGE_EXTENSIONS
