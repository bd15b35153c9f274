"""Which query parameters do not change what a page says.

Any other is kept, so language, year and ids need no list. A name that some sites use for content
(`sort=3` is a category, `sid=12` a section) is dropped only with a value that rules that out.
"""

import re

_TRACKING = re.compile(
    r"(?:utm|pk|mtm|mc|hsa|matomo|piwik)_\w+|_{1,2}hs\w+|_g[al]|\w*clid|[gw]braid|igshid|mkt_tok"
    r"|gad_source|srsltid|spm|scm|bd_vid|hm(?:sr|pl|cu|kw|ci)|wt\.\w+|trk|cmpid|icid|campaign"
    r"|share_?(?:from|source|token)|isappinstalled|referr?er|ref_src|tracking_?id|click_?id"
)
_VISITOR = re.compile(
    r"\w*sess(?:ion)?_?id\w*|visitor(?:_?id)?|cf(?:id|token)|zenid|oscsid|_|cachebust\w*|nocache"
)
_DISPLAY = re.compile(
    r"(?:sort|order)[_-]?(?:by|order|dir(?:ection)?|field|key)|sorting|ordering|orderway"
    r"|(?:items_?)?per[_-]?page|page[_-]?size|limit|font[_-]?size|print(?:able)?"
    r"|(?:view|display)[_-]?mode"
)
_WORDS = re.compile(r"[^\d/]*")
_TOKEN = re.compile(r"(?=.*\d)(?=.*[a-z]).{4,}|.{12,}")
_LOOKS = re.compile(
    r"grid|list|table|tiles?|cards?|gallery|compact|wide|full|print|mobile|desktop|dark|light"
    r"|default|thumb(?:nail)?s?|rows|large|small"
)
_WAY_BACK = re.compile(r"(?:/|https?:).*")
_BY_VALUE = {
    **dict.fromkeys(("sort", "order", "ref", "source", "src", "from"), _WORDS),
    **dict.fromkeys(("sid", "vid", "session", "sess", "rnd", "rand"), _TOKEN),
    **dict.fromkeys(("view", "display", "layout", "mode", "theme", "skin", "style"), _LOOKS),
    **dict.fromkeys(("dir", "direction"), re.compile("asc|desc")),
    **dict.fromkeys(("next", "returnurl", "return_url", "return_to", "redirect_to"), _WAY_BACK),
}


def is_tracking(name: str, value: str) -> bool:
    return _TRACKING.fullmatch(name.lower()) is not None


def is_noise(name: str, value: str) -> bool:
    """Whether a parameter is for tracking, the visitor's id, sorting or display."""
    name = name.lower()
    if name in _BY_VALUE:
        return _BY_VALUE[name].fullmatch(value.lower()) is not None
    return any(pattern.fullmatch(name) for pattern in (_TRACKING, _VISITOR, _DISPLAY))


def is_token(value: str) -> bool:
    return _TOKEN.fullmatch(value.lower()) is not None
