"""What a link probably leads to."""

import re
from enum import StrEnum

from pincite_collector.files.extensions import (
    ASSET_EXTENSIONS,
    OFFICE_EXTENSIONS,
    PAGE_EXTENSIONS,
)
from pincite_collector.pages.links import PageLink, names_a_file
from pincite_collector.urls import Url


class Target(StrEnum):
    PAGE = "page"
    SITEMAP = "sitemap"
    DOCUMENT = "document"


_SITEMAP = re.compile(r"sitemap[^/]*\.(?:xml|xml\.gz|txt)$", re.IGNORECASE)
_SERVES_FILES = re.compile(
    r"(?:^|/)(?:(?:file|do)?[_-]?download[_-]?(?:file)?|down|dl|attach(?:ment)?|get[_-]?(?:file|doc)"
    r"|static-files|file)(?:\.\w+)?(?P<id>/[^/]*\d.*)?$",
    re.IGNORECASE,
)
_FORMATS = "|".join(sorted(OFFICE_EXTENSIONS - {"et", "doc"}))
_NAMES_A_FORMAT = re.compile(rf"[.(（\[]\s*(?:{_FORMATS}|doc)\b|\bpdf$", re.IGNORECASE | re.ASCII)


def target_of(link: PageLink, page: Url) -> Target | None:
    """Classifies a link. None for what is never wanted: pictures, styles, scripts, films."""
    url = link.url
    if link.rel == "sitemap" or _SITEMAP.search(url.path):
        return Target.SITEMAP
    if url.path == "/robots.txt" or url.extension in ASSET_EXTENSIONS:
        return None
    if names_a_file(url) or link.offers_file:
        return Target.DOCUMENT
    if url.extension in PAGE_EXTENSIONS or url.path == page.path:
        return Target.PAGE
    serves = _SERVES_FILES.search(url.path)
    if (serves and (serves["id"] or url.parameters)) or _NAMES_A_FORMAT.search(link.text):
        return Target.DOCUMENT
    return Target.PAGE
