import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
READMES = sorted(ROOT.glob("README*.md"))
MANUAL = sorted(ROOT.glob("docs/*.md"))


def tokens_of(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def anchors_of(page):
    """As GitHub makes them from headings."""
    tokens = tokens_of(page)
    titles = [
        tokens[n + 1].content for n, token in enumerate(tokens) if token.type == "heading_open"
    ]
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def links_of(page):
    """The file and the anchor of each link or picture that stays in the repository."""
    inline = [child for token in tokens_of(page) for child in token.children or ()]
    addresses = [child.attrs.get("href") or child.attrs.get("src") for child in inline]
    urls = [urlsplit(unquote(address)) for address in addresses if address]
    return [
        ((page.parent / (url.path or page.name)).resolve(), url.fragment)
        for url in urls
        if not url.scheme
    ]


@pytest.mark.parametrize("page", READMES + MANUAL, ids=lambda page: page.name)
def test_every_relative_link_and_anchor_resolves(page):
    assert not [
        (file, anchor)
        for file, anchor in links_of(page)
        if not file.exists() or (anchor and anchor not in anchors_of(file))
    ]


@pytest.mark.parametrize("readme", READMES, ids=lambda page: page.name)
def test_a_readme_leads_to_every_page_of_the_manual(readme):
    assert {page.resolve() for page in MANUAL} <= {file for file, _ in links_of(readme)}
