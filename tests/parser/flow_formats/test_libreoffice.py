import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from PIL import Image

from pincite.errors import PinciteError, Reason
from pincite.v1.document_pb2 import Format
from pincite_parser.flow_formats import libreoffice
from tests.support.office import read, texts

needs_libreoffice = pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")


def converted(path):
    profile = f"-env:UserInstallation={(path.parent / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "doc:MS Word 97", path.name]
    subprocess.run(command, cwd=path.parent, check=True, capture_output=True)
    return path.with_suffix(".doc")


@pytest.fixture
def site():
    """A web server's address, and the requests that it has had."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def log_message(self, *_):
            requests.append(self.path)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}", requests
        server.shutdown()


@needs_libreoffice
def test_doc_keeps_automatic_numbers_and_its_linked_pictures_are_not_fetched(tmp_path, site):
    address, requests = site
    Image.new("L", (900, 900)).save(tmp_path / "private.png")
    sources = (f"{address}/a.png", (tmp_path / "private.png").as_uri())
    pictures = "".join(f'<img src="{source}" width="500" height="500">' for source in sources)
    source = f'<meta charset="utf-8"><ol><li>交货</li><li>付款</li></ol><p>{pictures}</p>'
    (tmp_path / "a.html").write_text(source, encoding="utf-8")
    path = converted(tmp_path / "a.html")
    requests.clear()
    content = read(path)
    assert requests == []
    assert ["only links to" in page.unread_reason for page in content.pages] == [True, True]
    assert (content.format, texts(content)) == (Format.FORMAT_DOC, ["1. 交货", "2. 付款"])


@needs_libreoffice
def test_rtf_is_read_and_its_links_are_not_followed(tmp_path, site):
    address, requests = site
    (tmp_path / "secret.txt").write_text("secret")
    field = r'{{\field{{\*\fldinst {} "{}" \\d}}{{\fldrslt }}}}'.format
    links = field("INCLUDEPICTURE", f"{address}/a.png") + field(
        "INCLUDETEXT", tmp_path / "secret.txt"
    )
    (tmp_path / "a").write_text(rf"{{\rtf1\ansi\ansicpg936 \u21512?\u21516?\par {links}\par}}")
    content = read(tmp_path / "a")
    assert (content.format, texts(content), requests) == (Format.FORMAT_RTF, ["合同"], [])


def test_without_libreoffice_the_refusal_says_to_install_it(tmp_path, monkeypatch):
    monkeypatch.setattr(libreoffice.shutil, "which", lambda *_, **__: None)
    (tmp_path / "a").write_text(r"{\rtf1 terms}")
    with pytest.raises(PinciteError, match="Install it") as caught:
        read(tmp_path / "a")
    assert caught.value.reason == Reason.FORMAT_UNSUPPORTED


@needs_libreoffice
def test_cross_reference_keeps_the_result_that_word_shows(tmp_path):
    target = r"{\*\bkmkstart term}thirty days{\*\bkmkend term}"
    field = r"{\field{\*\fldinst {\f0 REF term \\h}}{\fldrslt thirty days}}"
    path = tmp_path / "a.rtf"
    path.write_text(rf"{{\rtf1\ansi {target}\par Pay in {field}.\par}}")
    path = converted(path)
    before, after = (word.encode("utf-16-le") for word in ("thirty", "ninety"))
    path.write_bytes(path.read_bytes().replace(before, after, 1))
    assert texts(read(path)) == ["ninety days", "Pay in thirty days."]
