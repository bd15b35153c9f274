"""The topic profile: how promising a link is, by its words and its URL."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from pincite_collector.pages.links import PageLink

CORE, LEAD, NEUTRAL, OFF_TOPIC = 4, 1, 0, -2
"""What a match adds to a link's score."""

_CORE = (
    "annual report, interim report, quarterly report, half year report, financial report, "
    "financial statement, sustainability report, esg report, csr report, impact report, "
    "integrated report, responsibility report, audit report, governance report, climate report, "
    "code of conduct, code of ethics, articles of association, prospectus, proxy statement, "
    "10 k, 20 f, modern slavery, 年度报告, 年报, 季报, 季度报告, 中期报告, 定期报告, 财务报告, "
    "财务报表, 审计报告, 责任报告, 可持续发展报告, esg报告, 招股, 章程, 行为准则, 年報, "
    "年度報告, 中期報告"
)
_LEADS = (
    "report, policy, policies, investor, ir, governance, sustainability, esg, csr, "
    "responsibility, compliance, disclosure, filing, publication, document, download, library, "
    "resource, archive, financial, result, presentation, white paper, whitepaper, legal, terms, "
    "privacy, ethics, standard, regulation, announcement, notice, 报告, 政策, 制度, 办法, 规定, "
    "投资者, 治理, 可持续, 社会责任, 合规, 披露, 公告, 通知, 下载, 文件, 资料, 财务, 白皮书, "
    "法规, 標準, 報告, 投資者, 下載"
)
_OFF_TOPIC = (
    "career, job, vacancy, vacancies, shop, store, cart, checkout, basket, wishlist, product, "
    "login, log in, sign in, sign up, register, account, search, tag, author, gallery, photo, "
    "video, forum, comment, share, recipe, 招聘, 人才, 商城, 购物车, 产品, 登录, 注册, 搜索, "
    "图片, 视频, 论坛"
)
_NEWS_WORDS = (
    r"news(?:[_-]?(?:room|cent(?:er|re)|list|detail|info|show|releases?))?|blogs?|stories"
    r"|press(?:[_-]?(?:releases?|room))?|media[_-](?:cent(?:er|re)|releases?)|xinwen|xwzx|xwdt|gsxw"
)
_NEWS_URL = re.compile(rf"(?<![a-z])(?:{_NEWS_WORDS})(?![a-z])|新闻|新聞|资讯", re.IGNORECASE)
_NEWS_MENU = re.compile(
    rf"(?:latest |company )?(?:{_NEWS_WORDS})|press releases"
    r"|.{0,2}(?:新闻|新聞|动态|资讯).{0,2}",
    re.IGNORECASE,
)
_SEPARATORS = re.compile(r"[\W_]+")


@dataclass(frozen=True, slots=True)
class Rating:
    score: int
    core: bool
    news: bool


class Profile:
    def __init__(self, topics: Iterable[str] = ()) -> None:
        self._own = _pattern(topics)
        self._core = _pattern(_CORE.split(","))
        self._leads = _pattern(_LEADS.split(","))
        self._off_topic = _pattern(_OFF_TOPIC.split(","))

    def rate(self, link: PageLink) -> Rating:
        place = " ".join([link.url.path, *(value for _, value in link.url.parameters)])
        words = _folded(f"{link.text} {place}")
        own, core = self._own.search(words), self._core.search(words)
        # The user's own topic outranks anything that only the built-in words match.
        score = 2 * CORE * bool(own) + CORE * bool(core)
        score += LEAD * min(len(set(self._leads.findall(words))), CORE - 1)
        if not score and self._off_topic.search(words):
            score = OFF_TOPIC
        news = _NEWS_URL.search(place) or _NEWS_MENU.fullmatch(link.text)
        return Rating(score, bool(own or core), bool(news))


def _folded(text: str) -> str:
    return _SEPARATORS.sub(" ", text.lower())


def _pattern(phrases: Iterable[str]) -> re.Pattern[str]:
    """Compiles the terms. English matches whole words and plurals; Chinese has no spaces."""
    folded = [_folded(phrase).strip() for phrase in phrases]
    english = "|".join(re.escape(p).replace(r"\ ", " ?") for p in folded if p and p.isascii())
    chinese = "|".join(re.escape(p) for p in folded if not p.isascii())
    never = "(?!)"
    return re.compile(rf"(?<![a-z])(?:{english or never})(?=s?(?![a-z]))|{chinese or never}")
