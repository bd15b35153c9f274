"""The links of a sitemap, a sitemap index or a feed."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO

from lxml import etree

from pincite_collector.fetching.policies import SITEMAP
from pincite_collector.pages.links import PageLink, links_in_text
from pincite_collector.urls import Url, resolve

_GZIP = 16 + zlib.MAX_WBITS


def sitemap_links(url: Url, body: bytes, *, packed: bool) -> Iterator[PageLink]:
    if packed:
        try:
            body = zlib.decompressobj(_GZIP).decompress(body, SITEMAP.max_bytes)
        except zlib.error:
            return
    body = body.removeprefix(b"\xef\xbb\xbf").lstrip()
    if not body.startswith(b"<"):
        yield from links_in_text(body.decode(errors="replace"))
        return
    with suppress(etree.XMLSyntaxError):  # what came before the fault still counts
        for _, element in etree.iterparse(BytesIO(body), recover=True, resolve_entities=False):
            if _name(element) in ("loc", "link", "enclosure"):
                written = element.get("href") or element.get("url") or element.text or ""
                if target := resolve(url.text, written):
                    nested = _name(element.getparent()) == "sitemap"
                    yield PageLink(target, rel="sitemap" if nested else "")
            element.clear()


def _name(element: etree._Element | None) -> str:
    return "" if element is None else str(element.tag).rpartition("}")[2]
