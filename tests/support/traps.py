"""A site with every trap. Its links lead only to the servers that it is given."""

import gzip
import io
import re
import zipfile
from urllib.parse import quote, urlencode

from tests.support.websites import Reply, in_turn, page, pdf, redirect

ROBOTS = """\
User-agent: OtherBot
Disallow: /

User-agent: *
Disallow: /private/
Allow: /private/open/
Disallow: /*-draft.pdf$
Disallow: /*?secret=
Disallow: /login
Sitemap: {site}/maps/index.xml
"""
FORBIDDEN = re.compile(r"/private/(?!open/)|.*-draft\.pdf$|.*\?secret=|/login|/gated/|/never")
NEWS_PAGES = 260
FACETS = dict.fromkeys(("colour", "size", "brand", "make", "fit"), "abcdef")

# Each is reached one way only, which its name tells.
PLAIN = [
    "anchor",
    "area",
    "link",
    "iframe",
    "frame",
    "embed",
    "object",
    "text",
    "text-file",
    "base",
    "sitemap",
    "sitemap-gz",
    "refresh",
    "last-page",
    "calendar",
    "facet",
    "core-news",
    "slash-only",
    "english",
    "chinese",
    "year-2024",
    "year-2025",
    "id-1",
    "id-2",
    "sitemap-page",
    "viewer",
    "landing",
]


def docx():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as package:
        package.writestr(zipfile.ZipInfo("word/document.xml"), "<document/>")
    return data.getvalue()


def attachment(words, disposition):
    return Reply(pdf(words), headers={"Content-Disposition": disposition})


def lay_traps(site, partner, inside):
    """`partner` is another site, and `inside` a private address. Returns the files to be had."""
    _links(site, partner)
    _variants(site)
    _endless(site)
    _downloads(site, partner)
    _refusals(site, inside)
    site.routes |= {f"/d/{name}.pdf": pdf(name) for name in PLAIN}
    site.routes["/robots.txt"] = ROBOTS.format(site=site.url)
    site.routes["/"] = page(
        *("/links", "/variants", "/list", "/calendar/2026/03", "/shop", "/news/", "/loop/"),
        *("/downloads", "/refusals", "/whitepaper"),
        more="<footer><form><input type=email name=email>Get our newsletter</form></footer>",
    )
    named = "年度报告 季度报告 半年报 evil final first cookie mislabelled hidden flaky busy"
    files = {f"{name}.pdf": pdf(name) for name in (*PLAIN, *named.split(), "partner", "open")}
    files["urls.txt"] = site.routes["/d/urls.txt"]
    return files | {"same.pdf": pdf("one"), "same-2.pdf": pdf("two"), "word.docx": docx()}


def _links(site, partner):
    def urlset(*paths):
        entries = "".join(f"<url><loc>{site.url}{path}</loc></url>" for path in paths)
        return f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</urlset>'

    maps = "".join(f"<sitemap><loc>{site.url}/maps/{n}</loc></sitemap>" for n in ("a.xml", "b.gz"))
    site.routes |= {
        "/links": f"""<html><head><link rel=alternate href=/d/link.pdf>
            <link rel=stylesheet href=/never.css></head><body><img src=/never.png>
            <a href=" /d/anchor.pdf#page=2 ">A</a><map><area href=/d/area.pdf></map>
            <iframe src=/d/iframe.pdf></iframe><iframe src=/frames></iframe>
            <embed src=/d/embed.pdf><object data=/d/object.pdf></object>
            <p>详见{site.url}/d/text.pdf获取全文。</p>
            <a href=/d/urls.txt>List</a>
            <a href=/based>B</a><a href=/refresh>R</a>
            <a href="/viewer.html?file=/d/viewer.pdf">V</a>
            <a href="javascript:open('/never.pdf')">J</a><a href="mailto:never">M</a>
            <a href="tel:1">T</a><a href="#never">#</a><a href="http://[">?</a>
            <!-- <a href=/never-comment.pdf> --><a href={partner.url}/never>Partner</a>""",
        "/frames": "<html><frameset><frame src=/framed></frameset></html>",
        "/framed": page("/d/frame.pdf"),
        "/d/urls.txt": f"See ({site.url}/d/text-file.pdf).".encode(),
        "/based": '<html><head><base href="/d/"></head><body><a href="base.pdf">B</a>',
        "/refresh": '<html><meta http-equiv="Refresh" content="0; URL=\'/d/refresh.pdf\'">',
        "/viewer.html": page(more="A viewer"),
        "/maps/index.xml": f"<sitemapindex>{maps}</sitemapindex>".encode(),
        "/maps/a.xml": urlset("/d/sitemap.pdf", "/orphan", "/private/mapped").encode(),
        "/maps/b.gz": gzip.compress(urlset("/d/sitemap-gz.pdf").encode()),
        "/orphan": page("/d/sitemap-page.pdf"),
    }


def _variants(site):
    def by_query(hit):
        [(name, value)] = hit.query.items()
        languages = {"en": "english", "zh": "chinese"}
        return page(f"/d/{languages.get(value, f'{name}-{value}')}.pdf")

    site.routes |= {
        "/variants": page(
            *("/p", "/p/", "/p/index.html", "/p#top", "/x/../p", "/p;jsessionid=A1B2"),
            *("/p?utm_source=a&fbclid=b", "/p?PHPSESSID=f00", "/p?sort=date&view=grid"),
            *("/q?a=1&b=2", "/q?b=2&a=1", "/old", "/moved", "/slash", "/slash/"),
            *("/v?lang=en", "/v?lang=zh", "/v?year=2024", "/v?year=2025", "/v?id=1", "/v?id=2"),
        ),
        re.compile(r"/p\b.*|/q|/moved"): page(),
        "/old": redirect("/moved"),
        "/slash/": page("/d/slash-only.pdf"),
        "/v": by_query,
    }


def _endless(site):
    def listing(hit):
        n = int(hit.query.get("page", 1))
        return page(f"/item/{min(n, 12)}", (f"/list?page={n + 1}", "Next"))

    def month(hit):
        at = int(hit.match[1]) * 12 + int(hit.match[2]) - 1
        steps = [(f"/calendar/{n // 12}/{n % 12 + 1:02}", "→") for n in (at - 1, at + 1)]
        return page(*steps, *["/d/calendar.pdf"] * (hit.match[0] == "/calendar/2025/11"))

    def shop(hit):
        choices = [hit.query | {name: v} for name, values in FACETS.items() for v in values]
        found = ["/d/facet.pdf"] * (hit.query == {"brand": "f"})
        return page(*(f"/shop?{urlencode(choice)}" for choice in choices), *found)

    def news(hit):
        n = int(hit.query.get("page", 0))
        items = [(f"/news/{k}", "Story") for k in range(n * 20, min(n * 20 + 20, NEWS_PAGES))]
        core = [("/news/results", "Annual Report 2025")] * (n == 12)
        return page(*items, *core, (f"/news/?page={n + 1}", "下一页"))

    site.routes |= {
        "/list": listing,
        re.compile(r"/item/\d+"): page(),
        "/item/12": page("/d/last-page.pdf"),
        re.compile(r"/calendar/(\d+)/(\d+)"): month,
        "/shop": shop,
        "/news/": news,
        re.compile(r"/news/\d+"): page(),
        "/news/results": page("/d/core-news.pdf"),
        re.compile(r"/loop/.*"): page("deeper/"),
    }


def _downloads(site, partner):
    def with_cookie(hit):
        return pdf("cookie") if "pass=1" in hit.headers.get("Cookie", "") else Reply(status=403)

    routes = {
        "/f/extended.pdf": attachment(
            "年度报告",
            "attachment; filename=a.pdf; filename*=UTF-8''" + quote("年度报告.pdf"),
        ),
        "/f/raw.pdf": attachment("季度报告", 'attachment; filename="季度报告.pdf"'.encode()),
        "/f/gbk.pdf": attachment("半年报", "attachment;filename=半年报.pdf".encode("gbk")),
        "/f/escape.pdf": attachment("evil", 'attachment; filename="../../evil.pdf"'),
        "/f/hop.pdf": redirect("/store/final.pdf"),
        "/f/first.pdf": redirect("/store/serve.php"),
        "/f/cookie.pdf": redirect("/store/guarded", **{"Set-Cookie": "pass=1; Path=/"}),
        "/f/mislabelled.pdf": Reply(pdf("mislabelled"), headers={"Content-Type": "text/html"}),
        "/f/word.pdf": Reply(docx(), headers={"Content-Type": "application/pdf"}),
        "/f/excuse.pdf": Reply("<html>Sorry</html>", headers={"Content-Type": "application/pdf"}),
        "/f/words.pdf": b"File not found",
        "/f/flaky.pdf": in_turn(Reply(pdf("flaky"), cut_at=2500), pdf("flaky")),
        "/f/cut.pdf": Reply(pdf("cut"), cut_at=2500),
        "/f/unframed.pdf": Reply(pdf("unframed"), cut_at=2500, declares_length=False),
        "/f/busy.pdf": in_turn(Reply(status=503), pdf("busy")),
        "/f/missing.pdf": None,
        "/f/circle.pdf": redirect("/f/circle.pdf"),
        "/f/z/anchor.pdf": pdf("anchor"),
        "/f/1/same.pdf": pdf("one"),
        "/f/2/same.pdf": pdf("two"),
        "/f/hidden": pdf("hidden"),
        "/f/locked.pdf": Reply(status=401, headers={"WWW-Authenticate": "Basic"}),
        "/f/members.pdf": redirect("/login?next=/f/members.pdf"),
        "/f/password.pdf": "<form action=/gated/in><input name=u><input type=password></form>",
        "/f/human.pdf": "<form action=/gated/go><div class=g-recaptcha></div></form>",
    }
    site.routes |= routes | {
        "/downloads": page(*routes, "/download?id=7", f"{partner.url}/partner.pdf"),
        "/download": page("/d/landing.pdf"),
        "/store/final.pdf": pdf("final"),
        "/store/serve.php": pdf("first"),
        "/store/guarded": with_cookie,
        "/whitepaper": """<h1>Our study</h1><form action=/gated/send><input type=email>
            <button>Download</button></form>
            <a href=/gated/study.pdf style="display: none">PDF</a>""",
    }
    partner.routes |= {"/partner.pdf": pdf("partner"), "/robots.txt": ROBOTS.split("Sitemap")[0]}
    site.routes["/partners"] = page(f"{partner.url}/private/theirs.pdf")


def _refusals(site, inside):
    site.routes |= {
        "/refusals": page(
            *("/private/page", "/private/plan.pdf", "/private/open/open.pdf", "/plan-draft.pdf"),
            *("/v?secret=1", "/bounce", "/bounce.pdf", "/login", "/partners", "/inward.pdf"),
            *(f"{site.url}/p/%2e%2e/private/dots", "/%70rivate/escaped", "/inward"),
            f"{inside.url}/inside.pdf",
        ),
        "/private/open/open.pdf": pdf("open"),
        "/bounce": redirect("/private/bounced"),
        "/bounce.pdf": redirect(f"{site.url}/x/../private/bounced.pdf"),
        "/inward.pdf": redirect(f"{inside.url}/inside.pdf"),
        "/inward": redirect(f"{inside.url}/"),
    }
    inside.routes["/inside.pdf"] = pdf("inside")
