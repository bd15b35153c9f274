"""URLs: the spelling that is requested, and the key that all spellings of one page share."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import unquote, unquote_plus, urljoin, urlsplit

from w3lib.url import safe_url_string

from pincite.analysis.crawls import DEFAULT_PORTS, MAX_URL_LENGTH, site_of
from pincite_collector.files.names import extension_of
from pincite_collector.parameters import is_noise

REMEMBERED = 8192
"""A site's menus repeat on every page, so most links have been parsed before."""

_INDEX = re.compile(r"/(?:index|default)\.(?:s?html?|php|aspx?|jsp)$", re.IGNORECASE)
_PATH_SESSION = re.compile(r";(?:jsessionid|phpsessid|sid)=[^/]*", re.IGNORECASE)
_ESCAPED_DOT = re.compile("%2e", re.IGNORECASE)
_HOST = re.compile(r"[a-z0-9._-]+|[0-9a-f:.]+")


@dataclass(frozen=True, slots=True)
class Url:
    text: str
    """As it goes on the wire: escaped, and without dot segments, credentials or a fragment."""
    origin: str
    host: str
    port: int
    path: str
    """Unescaped, and without an index file, a session id or a final slash."""
    parameters: tuple[tuple[str, str], ...]
    """Unescaped and sorted, and without noise."""
    key: str

    @property
    def target(self) -> str:
        """The path and query, as requested."""
        return self.text[len(self.origin) :]

    @property
    def extension(self) -> str:
        return extension_of(self.path.rpartition("/")[2])

    def without(self, unwanted: Callable[[str, str], bool]) -> str:
        """Its text less some parameters. The rest keep their order and spelling."""
        start, _, query = self.text.partition("?")
        kept = [part for part in query.split("&") if not unwanted(*_pair(part))]
        return f"{start}?{'&'.join(kept)}" if query and kept else start


def resolve(base: str, reference: str, encoding: str = "utf-8") -> Url | None:
    """Resolves an http(s) link, or gives None. Browsers send a query in its page's encoding."""
    reference = reference.strip()
    if not reference or reference.startswith("#"):
        return None
    start, mark, query = reference.partition("?")
    try:
        return parse(urljoin(base, start.replace("\\", "/") + mark + query), encoding)
    except ValueError:
        return None


@lru_cache(REMEMBERED)
def parse(url: str, encoding: str = "utf-8") -> Url:
    """Parses an http or https URL, and raises `ValueError` for any other."""
    parts = urlsplit(safe_url_string(url, encoding))
    host = (parts.hostname or "").rstrip(".")
    if parts.scheme not in DEFAULT_PORTS or not _HOST.fullmatch(host):
        raise ValueError("not a web address")
    port = parts.port or DEFAULT_PORTS[parts.scheme]
    netloc = f"[{host}]" if ":" in host else host
    netloc += "" if port == DEFAULT_PORTS[parts.scheme] else f":{port}"
    origin, sent = f"{parts.scheme}://{netloc}", _without_dots(parts.path)
    text = origin + sent + (f"?{parts.query}" if parts.query else "")
    if len(text) > MAX_URL_LENGTH:
        raise ValueError("too long")
    path = _INDEX.sub("", _unescaped(_PATH_SESSION.sub("", sent))).rstrip("/")
    pairs = (_pair(part) for part in parts.query.split("&") if part)
    parameters = tuple(sorted({pair for pair in pairs if not is_noise(*pair)}))
    key = site_of(netloc) + path + "".join(f"\n{n}={v}" for n, v in parameters)
    return Url(text, origin, host, port, path, parameters, key)


def _without_dots(path: str) -> str:
    """Removes dot segments, which the server would resolve after robots.txt saw another path."""
    kept: list[str] = []
    segments = path.split("/")[1:]
    for number, segment in enumerate(segments, 1):
        dots = _ESCAPED_DOT.sub(".", segment) if "%" in segment else segment
        if dots == "..":
            del kept[-1:]
        if dots not in (".", ".."):
            kept.append(segment)
        elif number == len(segments):
            kept.append("")
    return "/" + "/".join(kept)


def _unescaped(text: str) -> str:
    # Escapes in another encoding than UTF-8 must stay distinct from one another.
    return unquote(text, errors="backslashreplace")


def _pair(part: str) -> tuple[str, str]:
    name, _, value = part.partition("=")
    return unquote_plus(name), _unescaped(value.replace("+", " "))


def on_site(url: Url, start: Url) -> bool:
    """Whether a URL is on the named host, with or without `www.`, or on a host under it."""
    site = site_of(start.host)
    same_port = url.port == start.port or {url.port, start.port} == set(DEFAULT_PORTS.values())
    return same_port and (url.host == site or url.host.endswith(f".{site}"))
