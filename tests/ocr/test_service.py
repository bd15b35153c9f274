import json
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import cv2
import numpy as np
import pytest

from pincite.errors import Reason
from pincite.runtime.rpc.transport import CHUNK_BYTES
from pincite.v1.document_pb2 import PAGE_SOURCE_DEGRADED_OCR, Box
from pincite.v1.ocr_pb2 import GetEngineRequest, RecognizeRequest
from pincite.v1.ocr_pb2_grpc import OcrServiceStub
from pincite_ocr.engines import load_opencv
from pincite_ocr.networks import Recognizer
from pincite_ocr.service import mount
from tests.support.failures import refusal
from tests.support.scans import CHINESE, MODELS, Sheet, as_file, body, image_of
from tests.support.servers import failure_of, running

PAGE = Sheet(CHINESE).pixels()
SCRAP = np.full((40, 60), 200, np.uint8)


def requests(pixels, regions=(), degraded=False):
    yield RecognizeRequest(image=image_of(pixels, regions), degraded=degraded)
    data = as_file(pixels)
    for start in range(0, len(data), CHUNK_BYTES):
        yield RecognizeRequest(data=data[start : start + CHUNK_BYTES])


@pytest.fixture
def service(monkeypatch):
    @contextmanager
    def start(**settings):
        for name, value in {"models": MODELS, **settings}.items():
            monkeypatch.setenv(f"PINCITE_{name.upper()}", str(value))
        with running("ocr", mount) as channel:
            yield OcrServiceStub(channel)

    return start


def test_service_starts_without_loading_anything_heavy():
    code = (
        "import sys, pincite_ocr.service; print({'numpy', 'cv2', 'onnxruntime'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_missing_models_say_what_to_run_and_are_noticed_once_there(service, tmp_path):
    with service(models=tmp_path) as ocr:
        for call in (
            lambda: ocr.GetEngine(GetEngineRequest()),
            lambda: ocr.Recognize(requests(PAGE)),
        ):
            error = failure_of(call)
            assert error.reason == Reason.OCR_UNAVAILABLE and "pincite models pull" in error.message
        (tmp_path / "tuned").symlink_to(MODELS / "tuned")
        fingerprint = ocr.GetEngine(GetEngineRequest()).fingerprint
        response = ocr.Recognize(requests(PAGE, degraded=True))
    assert fingerprint.startswith("paddle/") and response.fingerprint == fingerprint
    page = response.page
    assert (body(page), page.source) == (list(CHINESE), PAGE_SOURCE_DEGRADED_OCR)


def test_disabled_ocr_names_its_setting(service):
    with service(ocr_provider="disabled") as ocr:
        error = failure_of(lambda: ocr.Recognize(requests(SCRAP)))
    assert error.reason == Reason.OCR_UNAVAILABLE and "PINCITE_OCR_PROVIDER" in error.message


def test_missing_libgl_names_the_package(monkeypatch, tmp_path):
    (tmp_path / "cv2.py").write_text("raise ImportError('libGL.so.1: cannot open shared object')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "cv2")
    error = refusal(load_opencv)
    assert error.reason == Reason.OCR_UNAVAILABLE and "libgl1" in error.message


def test_bad_requests_are_refused_and_free_their_turn(service):
    whole = list(requests(SCRAP))
    with service(ocr_slots=1) as ocr:
        for messages in ([], whole[1:], whole[:1]):
            error = failure_of(lambda m=messages: ocr.Recognize(iter(m), timeout=30))
            assert error.reason == Reason.INVALID_REQUEST
        assert ocr.Recognize(iter(whole), timeout=30).page.number == 1


def test_pages_are_read_side_by_side(service, monkeypatch):
    both, met, real = threading.Barrier(2), set(), Recognizer.read

    def read(recognizer, strip):
        if threading.get_ident() not in met:
            met.add(threading.get_ident())
            both.wait(30)
        return real(recognizer, strip)

    monkeypatch.setattr(Recognizer, "read", read)
    with service(ocr_slots=2) as ocr:
        calls = [ocr.Recognize.future(requests(PAGE)) for _ in range(2)]
        assert [body(call.result().page) for call in calls] == [list(CHINESE)] * 2


def test_cancelling_stops_between_lines_and_frees_the_turn(service, monkeypatch):
    reading, cancelled, lines = threading.Event(), threading.Event(), []

    def read(recognizer, strip):
        lines.append(strip)
        reading.set()
        cancelled.wait(30)
        time.sleep(0.5)  # for the news to reach the server
        return []

    monkeypatch.setattr(Recognizer, "read", read)
    with service(ocr_slots=1) as ocr:
        call = ocr.Recognize.future(requests(PAGE))
        assert reading.wait(30)
        call.cancel()
        cancelled.set()
        ocr.Recognize(requests(SCRAP), timeout=30)
    assert len(lines) <= 2


class Provider(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.calls.append(
            (self.headers, self.rfile.read(int(self.headers["Content-Length"])))
        )
        time.sleep(self.server.delay)
        status, reply = self.server.answer
        data = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Location", "/elsewhere")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass


@contextmanager
def http_server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Provider) as server:
        server.calls, server.delay, server.answer = [], 0, (200, {"text": "甲方\n\nParty B"})
        server.url = f"http://127.0.0.1:{server.server_port}/ocr"
        server.handle_error = lambda *arguments: None  # a caller that has left
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def provider():
    with http_server() as server:
        yield server


def test_http_provider_gets_the_token_and_a_png_and_no_proxy_does(service, provider, monkeypatch):
    with http_server() as proxy:
        for name in ("http_proxy", "all_proxy"):
            monkeypatch.setenv(name, proxy.url)
        monkeypatch.setenv("no_proxy", "")
        with service(ocr_provider="http", ocr_url=provider.url, ocr_token="s3cret") as ocr:
            page = ocr.Recognize(requests(SCRAP, degraded=True)).page
    ((headers, form),) = provider.calls
    png = np.frombuffer(form[form.index(b"\x89PNG") :], np.uint8)
    assert np.array_equal(cv2.imdecode(png, cv2.IMREAD_UNCHANGED), SCRAP)
    assert headers["Authorization"] == "Bearer s3cret" and not proxy.calls
    assert body(page) == ["甲方", "Party B"] and page.source != PAGE_SOURCE_DEGRADED_OCR


def test_http_reply_may_use_any_of_three_keys(service, provider):
    with service(ocr_provider="http", ocr_url=provider.url) as ocr:
        for reply in (
            {"content": "a\r\nb"},
            {"result": ["a", "b"]},
            {"text": "", "result": "a\nb"},
        ):
            provider.answer = 200, reply
            assert body(ocr.Recognize(requests(SCRAP)).page) == ["a", "b"]


def test_http_provider_gets_only_the_regions_and_their_lines_stay_inside(service, provider):
    with service(ocr_provider="http", ocr_url=provider.url) as ocr:
        page = ocr.Recognize(requests(PAGE, [Box(y0=0.5, x1=1, y1=0.6)])).page
    assert all(
        0.5 <= y / page.height <= 0.6 for n in page.lines for y in (n.rect.y0 + 0.01, n.rect.y1)
    )
    assert len(page.lines) == 2


def test_http_failures_are_transient_only_where_a_retry_may_help(service, provider):
    with service(ocr_provider="http", ocr_url=provider.url, ocr_token="s3cret") as ocr:
        for answer, reason, words in (
            ((503, {}), Reason.UNAVAILABLE, "503"),
            ((429, {}), Reason.UNAVAILABLE, "429"),
            ((401, {}), Reason.OCR_UNAVAILABLE, "PINCITE_OCR_TOKEN"),
            ((307, {}), Reason.OCR_UNAVAILABLE, "307"),
            ((200, b"<html>"), Reason.OCR_UNAVAILABLE, "JSON"),
            ((200, {"result": {"code": 1}}), Reason.OCR_UNAVAILABLE, "no text"),
            ((200, {"text": "x" * 2_000_000}), Reason.OCR_UNAVAILABLE, "more text"),
        ):
            provider.answer, provider.calls = answer, []
            error = failure_of(lambda: ocr.Recognize(requests(SCRAP)))
            assert (error.reason, len(provider.calls)) == (reason, 1)
            assert words in error.message and "s3cret" not in error.message


def test_slow_or_stopped_http_provider_is_unavailable(service, provider):
    provider.delay = 1
    with service(ocr_provider="http", ocr_url=provider.url, ocr_timeout_seconds=0.1) as ocr:
        slow = failure_of(lambda: ocr.Recognize(requests(SCRAP)))
        provider.shutdown()
        provider.socket.close()
        stopped = failure_of(lambda: ocr.Recognize(requests(SCRAP)))
    assert slow.reason == stopped.reason == Reason.UNAVAILABLE
    assert "PINCITE_OCR_TIMEOUT_SECONDS" in slow.message


@pytest.mark.parametrize(("url", "words"), [("", "needs"), ("http://ocr.invalid/", "unencrypted")])
def test_service_does_not_start_without_a_safe_address(service, url, words):
    error = refusal(service(ocr_provider="http", ocr_url=url).__enter__)
    assert error.reason == Reason.MISCONFIGURED and words in error.message
