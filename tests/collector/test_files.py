import gzip

import pytest

from pincite_collector.files.formats import FileKind, is_whole, kind_of
from pincite_collector.files.names import offered_name, with_extension
from tests.support.traps import docx
from tests.support.websites import Reply, crawl, in_turn, page, pdf, redirect

URL = "http://firm.test/get.php"


@pytest.mark.parametrize(
    ("header", "name"),
    [
        (b"attachment; filename*=gbk'zh'%B1%A8.pdf; filename=x.pdf", "报.pdf"),
        (b"attachment; filename*=nonsense''a.pdf; filename=b.pdf", "b.pdf"),
        (b'INLINE; FileName = "a; \\"b\\".pdf"', "a; _b_.pdf"),
        (b"attachment; filename=Annual report.pdf", "Annual report.pdf"),
        (b"attachment; filename=%E6%8A%A5.pdf", "报.pdf"),
        (b'attachment; filename="=?UTF-8?B?5oqlLnBkZg==?="', "报.pdf"),
        (b'attachment; filename="r\xe9sum\xe9.pdf"', "résumé.pdf"),
        (b'attachment; filename="..\\..\\a.pdf"', "a.pdf"),
        (b"attachment; filename*=UTF-8''..%2F%2Fetc%2F.a%00%0A.pdf", "a.pdf"),
        ('attachment; filename="a\u202efdp.exe"'.encode(), "afdp.exe.pdf"),
        (b"attachment; filename=NUL.pdf", "_NUL.pdf"),
        (b"attachment; filename=..", "get.pdf"),
        (b"attachment; filename=report v1.2", "report v1.2.pdf"),
        (f"attachment; filename={'报' * 300}.pdf".encode(), "报" * 66 + ".pdf"),
        ("filename=通知.pdf".encode("gbk"), "通知.pdf"),
        ("filename=Résumé отчёт.pdf".encode(), "Résumé отчёт.pdf"),
        ("filename=план 20°.pdf".encode(), "план 20°.pdf"),
        (b"attachment; filename=%E6%8A%A5+C%2B%2B.pdf", "报 C++.pdf"),
        (b"attachment; filename=C++.pdf", "C++.pdf"),
    ],
    ids=range(19),
)
def test_the_name_comes_from_content_disposition(header, name):
    assert with_extension(offered_name(header, URL, URL), ["pdf"]) == name


@pytest.mark.parametrize(
    ("final", "first", "name"),
    [
        ("/b/%E6%8A%A5.pdf?x=1", "/a.pdf", "报.pdf"),
        ("/", "/a.pdf", "a.pdf"),
        ("/get?file=docs%2Fc.pdf", "/go", "c.pdf"),
        ("/", "/", "document"),
    ],
)
def test_the_name_otherwise_comes_from_the_urls(final, first, name):
    assert offered_name(b"", f"http://firm.test{final}", f"http://firm.test{first}") == name


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        (b"<b>Warning</b>\n" + pdf("a"), FileKind.PDF),
        (b"\xef\xbb\xbf\n<!DOCTYPE html>", FileKind.HTML),
        (b"<p>Files begin with %PDF-1.4, always", FileKind.HTML),
        (b"<?xml version='1.0'?><html xmlns='x'>", FileKind.HTML),
        ("名称,金额".encode("utf-16"), FileKind.TEXT),
        (b"MZ\x90\x00\x03", FileKind.OTHER),
    ],
    ids=range(6),
)
def test_the_bytes_tell_the_format(body, kind):
    assert kind_of(body) == kind


@pytest.mark.parametrize(
    ("body", "whole"),
    [
        (pdf("a") + b"<html>a footer</html>", True),
        (pdf("a") + b"2 0 obj\n(a later revision, cut", False),
        (pdf("a") + b"<html>an object lesson</html>", True),
        (pdf("a").replace(b"%%EOF", b"startxref\n9"), True),
        (docx(), True),
        (docx()[:-30], False),
    ],
    ids=range(6),
)
def test_a_file_that_is_cut_short_is_told_by_its_end(body, whole, tmp_path):
    (file := tmp_path / "file").write_bytes(body)
    assert is_whole(file, kind_of(body)) == whole


def test_a_pdf_sent_at_its_declared_length_is_asked_for_once(website, tmp_path):
    routes = {"/bare.pdf": b"%PDF-1.4 a placeholder", "/half.pdf": pdf("a")[:1000]}
    site = website(routes | {"/": page(*routes)})
    got = crawl(site.url, tmp_path)
    assert [got.of(path) for path in routes] == ["saved", "failed truncated"]
    assert site.asked("/half") == ["/half.pdf"]


def test_a_redirect_may_come_back_once_for_its_cookie_but_not_for_ever(website, tmp_path):
    routes = {"/a.pdf": in_turn(redirect("/a.pdf"), pdf("a")), "/b.pdf": redirect("/b.pdf")}
    site = website(routes | {"/": page(*routes)})
    got = crawl(site.url, tmp_path)
    assert [got.of(path) for path in routes] == ["saved", "failed redirect_loop"]
    assert len(site.asked("/b.pdf")) == 3


def test_a_file_in_the_folder_is_never_overwritten(website, tmp_path):
    (tmp_path / "documents").mkdir()
    (tmp_path / "documents" / "a.pdf").write_bytes(b"mine")
    site = website({"/": page("/a.pdf"), "/a.pdf": pdf("a")})
    assert crawl(site.url, tmp_path).files == {"a.pdf": b"mine", "a-2.pdf": pdf("a")}


def test_a_file_over_the_limit_is_skipped_however_it_is_sent(website, tmp_path):
    big = pdf("x" * 300_000)
    routes = {
        "/declared.pdf": big,
        "/unframed.pdf": Reply(big, declares_length=False),
        "/packed.pdf": Reply(gzip.compress(big), headers={"Content-Encoding": "gzip"}),
    }
    got = crawl(website(routes | {"/": page(*routes)}).url, tmp_path, max_file_bytes=100_000)
    assert {got.of(path) for path in routes} == {"skipped too_large"}
    assert not got.files


def test_a_table_is_saved_and_a_start_may_be_the_document(website, tmp_path):
    table = Reply(b"a,b\n1,2\n", headers={"Content-Type": "text/csv"})
    site = website({"/": page("/download?id=1"), "/download": table, "/a.pdf": pdf("a")})
    assert list(crawl(site.url, tmp_path / "1").files) == ["download.csv"]
    assert list(crawl(f"{site.url}/a.pdf", tmp_path / "2").files) == ["a.pdf"]
