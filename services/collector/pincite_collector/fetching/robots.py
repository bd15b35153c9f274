"""robots.txt, by RFC 9309.

Protego, Scrapy's parser, does not tell which rule decided. It also reads `Allow: /a/index.html` as
allowing `/a/`, obeys a group for "pin" but not one for "Pincite/1.0", and lets Crawl-delay end a
group, which the RFC forbids.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import quote_from_bytes, unquote_to_bytes

from pincite_collector.charsets import unlabelled_text

MAX_BYTES = 512 * 1024
"""The RFC asks that at least 500 KiB be parsed."""
MAX_QUOTED_LENGTH = 200
"""Of a rule, in the log."""

_PRODUCT = re.compile(rb"\*(?=\s|$)|[A-Za-z_-]*")
_ESCAPED_SLASH = re.compile(rb"%2[Ff]")


@dataclass(frozen=True, slots=True)
class RobotsVerdict:
    allowed: bool
    rule: str
    line: int = 0
    """The rule's line in robots.txt, if it is one of its rules."""


@dataclass(frozen=True, slots=True)
class Directive:
    verdict: RobotsVerdict
    parts: tuple[str, ...]
    """What lies between its wildcards."""
    anchored: bool

    @property
    def rank(self) -> tuple[int, bool]:
        """Its precedence: the longest directive wins, and of two as long, Allow."""
        return len("*".join(self.parts)) + self.anchored, self.verdict.allowed

    def matches(self, target: str) -> bool:
        # Not a regular expression: a site could write one that backtracks for hours.
        first, *others = self.parts
        if not target.startswith(first):
            return False
        if not others:
            return not self.anchored or target == first
        at = len(first)
        for part in others[:-1]:
            if (at := target.find(part, at)) < 0:
                return False
            at += len(part)
        return target.endswith(others[-1], at) if self.anchored else others[-1] in target[at:]


@dataclass(frozen=True)
class Robots:
    rules: tuple[Directive, ...] = ()
    """Those for this crawler, strongest first."""
    otherwise: RobotsVerdict = RobotsVerdict(True, "no rule matches")
    delay: float = 0.0
    sitemaps: tuple[str, ...] = ()

    def verdict(self, target: str) -> RobotsVerdict:
        """Decides whether a URL's path and query may be fetched."""
        if not self.rules:
            return self.otherwise
        target = _normalised(target.encode())
        return next((r.verdict for r in self.rules if r.matches(target)), self.otherwise)


@dataclass
class _AgentGroup:
    rules: list[Directive] = field(default_factory=list)
    delay: float = 0.0


def read_robots(content: bytes, product: str) -> Robots:
    own = product.lower().encode()
    groups: dict[bytes, _AgentGroup] = {}
    addressed: set[bytes] = set()
    sitemaps, had_rule = [], False
    for line, name, value in _records(content):
        if name == b"user-agent":
            if had_rule:
                addressed, had_rule = set(), False
            if (token := _PRODUCT.match(value)) and (agent := token[0].lower()) in (own, b"*"):
                addressed.add(agent)
                groups.setdefault(agent, _AgentGroup())
        elif name in (b"allow", b"disallow"):
            had_rule = True
            for agent in addressed if value else ():
                groups[agent].rules += (_rule(name == b"allow", v, line) for v in _spellings(value))
        elif name == b"crawl-delay":
            for agent in addressed:
                groups[agent].delay = max(groups[agent].delay, _seconds(value))
        elif name == b"sitemap":
            sitemaps.append(value.decode(errors="replace"))
    group = groups.get(own) or groups.get(b"*") or _AgentGroup()
    rules = sorted(group.rules, key=lambda rule: rule.rank, reverse=True)
    return Robots(tuple(rules), delay=group.delay, sitemaps=tuple(sitemaps))


def _records(content: bytes) -> Iterator[tuple[int, bytes, bytes]]:
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):  # as Notepad saves "Unicode"
        content = content.decode("utf-16", "replace").encode()
    lines = content[:MAX_BYTES].removeprefix(b"\xef\xbb\xbf").splitlines()
    # A rule that the limit cut would match more than it should.
    for number, line in enumerate(lines[:-1] if len(content) > MAX_BYTES else lines, 1):
        name, colon, value = line.partition(b"#")[0].partition(b":")
        if colon:
            yield number, name.strip().lower(), value.strip()


def _spellings(pattern: bytes) -> set[bytes]:
    """A pattern as saved and in UTF-8: a file in GBK means the same paths in either encoding."""
    return {pattern, unlabelled_text(pattern).encode()}


def _rule(allows: bool, pattern: bytes, line: int) -> Directive:
    quoted = unlabelled_text(pattern)[:MAX_QUOTED_LENGTH]
    written = f"{'Allow' if allows else 'Disallow'}: {quoted}"
    parts = tuple(_normalised(part) for part in pattern.removesuffix(b"$").split(b"*"))
    return Directive(RobotsVerdict(allows, written, line), parts, pattern.endswith(b"$"))


def _normalised(octets: bytes) -> str:
    """Normalises directives and URLs alike. An escaped slash stays distinct from a slash."""
    pieces = _ESCAPED_SLASH.split(octets)
    return "%2F".join(quote_from_bytes(unquote_to_bytes(p), "/?=&;:@+,") for p in pieces)


def _seconds(value: bytes) -> float:
    try:
        seconds = float(value)
    except ValueError:
        return 0.0
    return seconds if math.isfinite(seconds) else 0.0
