"""Tells a login, e-mail or CAPTCHA gate from a page that merely has such a form in a corner."""

import re

from lxml.etree import XPath
from lxml.html import HtmlElement

from pincite_collector.files.extensions import OFFICE_EXTENSIONS
from pincite_collector.pages.links import PageLink
from pincite_collector.problems import Why
from pincite_collector.urls import Url

MAX_FIELDS = 200
MAX_OTHER_LINKS = 15
"""With more links than this in its main part, a page has a login box and is not a gate."""

_LOGIN_URL = re.compile(r"(?:^|[/._-])(?:log[_-]?[io]n|sign[_-]?in|sso|oauth2?|passport)\b", re.I)
_CAPTCHA = re.compile(r"captcha|turnstile|cf-chl|challenge-form|geetest|yzm|verify_?code", re.I)
_EMAIL = re.compile(r"e-?mail|邮箱|郵箱", re.IGNORECASE)
_OFFER = re.compile(
    r"download|unlock|white ?paper|e-?book|(?:get|receive|access|read|send)\b.{0,40}"
    r"\b(?:report|document|pdf|copy|guide|study|file)|下载|获取|领取|白皮书|解锁",
    re.IGNORECASE,
)
_OTHER_BUSINESS = re.compile(
    r"newsletter|subscri|alerts|contact|comment|订阅|留言|联系", re.IGNORECASE
)
_MARGIN = re.compile(r"(?<![a-z])(?:footer|header|sidebar|topbar|navbar)\b", re.IGNORECASE)
_HIDING = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_HIDING_CLASSES = {"hidden", "hide", "d-none"}
_FIELDS = XPath(
    "//input[not(@type='hidden')] | //div[@data-sitekey or contains(@class, 'captcha')"
    " or contains(@id, 'captcha') or contains(@class, 'turnstile')] | //form[@id='challenge-form']"
    " | //img[contains(@src, 'captcha')] | //iframe[contains(@src, 'captcha')]"
)


def is_login_url(url: Url) -> bool:
    return _LOGIN_URL.search(url.host + url.path) is not None


def gate_of(root: HtmlElement, links: list[PageLink]) -> tuple[Why | None, list[PageLink]]:
    """The gate, and the links that a visitor has without passing it."""
    # A button that names a file may show a form before it gives the file.
    buttons = any(link.scripted and link.url.extension in OFFICE_EXTENSIONS for link in links)
    gate = form_of(root, only_offers=True, hidden_too=buttons)
    if gate is None:
        return None, links
    shown = [link for link in links if not _is_withheld(link.element)]
    main = [link for link in shown if link.element is not None and not in_margin(link.element)]
    offers_files = any(link.url.extension in OFFICE_EXTENSIONS for link in main)
    if gate == Why.LOGIN and (offers_files or len(main) > MAX_OTHER_LINKS):
        return None, links
    return gate, shown


def form_of(
    root: HtmlElement, *, only_offers: bool = False, hidden_too: bool = False
) -> Why | None:
    """What the page's main part asks for. `only_offers` passes over forms that promise no file."""
    asked = set()
    for field in _FIELDS(root)[:MAX_FIELDS]:
        marks = " ".join(field.get(name, "") for name in ("type", "name", "id", "class", "src"))
        if field.get("type", "").lower() == "password":
            why = Why.LOGIN
        elif field.tag != "input" or _CAPTCHA.search(marks):
            why = Why.CAPTCHA
        elif _EMAIL.search(f"{marks} {field.get('placeholder', '')}"):
            why = Why.EMAIL
        else:
            continue
        if why in asked or in_margin(field) or (not hidden_too and _is_hidden(field)):
            continue
        if why == Why.LOGIN or not only_offers or _guards_something(root, field, why):
            asked.add(why)
    return next((why for why in (Why.LOGIN, Why.CAPTCHA, Why.EMAIL) if why in asked), None)


def in_margin(element: HtmlElement) -> bool:
    return any(
        each.tag in ("head", "header", "footer", "nav", "aside")
        or (each.tag == "div" and _MARGIN.search(f"{each.get('id')} {each.get('class')}"))
        for each in element.iterancestors()
    )


def _guards_something(root: HtmlElement, field: HtmlElement, why: Why) -> bool:
    form = next(field.iterancestors("form"), field)
    own = " ".join([form.text_content(), form.get("action", ""), *form.xpath(".//input/@value")])
    if _OFFER.search(own):
        return True
    if _OTHER_BUSINESS.search(own) or form.find(".//textarea") is not None:
        return False
    nearby = root.xpath("//title//text() | //h1//text()")
    nearby += form.xpath("preceding-sibling::*[position() < 3][not(self::a)]//text()")
    return why == Why.CAPTCHA or _OFFER.search(" ".join(nearby)) is not None


def _is_hidden(element: HtmlElement) -> bool:
    return any(
        "hidden" in each.attrib
        or each.tag == "template"
        or _HIDING.search(each.get("style", ""))
        or _HIDING_CLASSES.intersection(each.get("class", "").split())
        for each in (element, *element.iterancestors())
    )


def _is_withheld(element: HtmlElement | None) -> bool:
    """Whether a link is one that the form will reveal. Taking it would bypass the form."""
    return element is None or element.tag in ("meta", "link") or _is_hidden(element)
