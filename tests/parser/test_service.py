import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import grpc
import psutil
import pytest

from pincite.errors import Reason
from pincite.runtime.objects import FolderStore
from pincite.v1 import parser_pb2 as pb
from pincite.v1 import parser_pb2_grpc
from pincite.v1.content_pb2 import Content
from pincite.v1.document_pb2 import Format
from pincite_parser import reading
from pincite_parser.service import mount
from tests.support.backings import eventually
from tests.support.pdfs import CLAUSES, Pdf, paragraph, photograph, place, text
from tests.support.servers import failure_of, running

HARD_CASES = Path(__file__).parents[1] / "data" / "hard-cases"
SLOW_SOFFICE = "#!/bin/sh\nsleep 600 &\necho $! > {pid_file}\nwait\n"


class Service:
    def __init__(self, channel, folder):
        self.stub = parser_pb2_grpc.ParserServiceStub(channel)
        self.store = FolderStore(folder)

    def source(self, data, password=""):
        key = os.urandom(8).hex()
        self.store.put(key, data)
        return pb.Source(key=key, password=password)

    def probe(self, data):
        return self.stub.Probe(pb.ProbeRequest(source=self.source(data)))

    def start_parse(self, data, password="", lane="fast"):
        request = pb.ParseRequest(source=self.source(data, password), content_key="content")
        return self.stub.Parse.future(request, metadata=[("pincite-lane", lane)])

    def parse(self, data, password=""):
        return self.start_parse(data, password).result()


@contextmanager
def started(folder, **settings):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PINCITE_OBJECTS", str(folder / "objects"))
        patch.setenv("PATH", f"{folder}:{os.environ['PATH']}")
        (folder / "soffice").write_text(SLOW_SOFFICE.format(pid_file=folder / "soffice.pid"))
        (folder / "soffice").chmod(0o755)
        for name, value in settings.items():
            patch.setenv(f"PINCITE_{name.upper()}", str(value))
        with running("parser", mount) as channel:
            yield Service(channel, folder / "objects")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("parser")


@pytest.fixture(scope="module")
def service(folder):
    with started(folder, parser_children=1, s3_secret_key="not for children") as service:
        yield service


def pdf(*contents):
    return Pdf(*contents).document.tobytes()


def children():
    mine = psutil.Process().children()
    return [it for it in mine if is_alive(it.pid) and "pincite_parser.child" in it.cmdline()]


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def converter_of(folder):
    """The process under the stand-in for LibreOffice, once it runs."""
    pid_file = folder / "soffice.pid"
    pid = int(eventually(lambda: pid_file.exists() and pid_file.read_text()))
    pid_file.unlink()
    return pid


def test_parse_stores_what_reading_in_process_gives(service):
    path = HARD_CASES / "mixed_text_and_scan.pdf"
    response = service.parse(path.read_bytes())
    assert (response.page_count, list(response.ocr_pages)) == (3, [2, 3])
    assert Content.FromString(service.store.get("content")) == reading.read(path)


def test_parse_names_the_build_that_made_it(service):
    build = service.stub.GetBuild(pb.GetBuildRequest())
    assert service.parse(CLAUSES[0].encode()).fingerprint == build.fingerprint != ""


def test_parse_after_a_probe_stores_the_same_content(service, tmp_path):
    path = tmp_path / "long.pdf"
    Pdf(*(text(f"Clause {number}") for number in range(20))).document.save(path)
    source = service.source(path.read_bytes())
    service.stub.Probe(pb.ProbeRequest(source=source))
    service.stub.Parse(pb.ParseRequest(source=source, content_key="content"))
    assert Content.FromString(service.store.get("content")) == reading.read(path)


def test_flow_file_has_blocks_and_no_pages(service):
    data = "\n\n".join(CLAUSES).encode()
    assert service.parse(data).page_count == 0
    assert len(Content.FromString(service.store.get("content")).flow) == 4
    probe = service.probe(data)
    assert (probe.format, probe.page_count) == (Format.FORMAT_TEXT, 1)
    assert probe.opening_text.startswith(CLAUSES[0])


def test_probe_gives_the_opening_from_the_top_and_estimates_the_scans(service):
    title = text("Sale", 200, 60) + text("Agreement", 260, 60) + text("Secret", state="3 Tr")
    file = Pdf(paragraph() + title, *[paragraph()] * 22, *[place("Scan", 0, 0, 595, 842)] * 20)
    file.picture("Scan", photograph(paragraph(), dpi=40))
    probe = service.probe(file.document.tobytes())
    assert (probe.format, probe.page_count, probe.ocr_page_count) == (Format.FORMAT_PDF, 43, 20)
    assert probe.opening_text.split("\n")[:2] == ["Sale Agreement", CLAUSES[0]]


def test_probe_does_not_wait_for_libreoffice(service):
    assert service.probe(rb"{\rtf1 Lease}").format == Format.FORMAT_RTF


def test_picture_of_a_page_comes_in_pieces_after_its_description(service):
    path = HARD_CASES / "rotate_flag.pdf"
    request = pb.RenderPageRequest(source=service.source(path.read_bytes()), page=1)
    first, *rest = service.stub.RenderPage(request)
    assert (first.image, b"".join(piece.data for piece in rest)) == reading.render(path, 1)
    assert len(rest) > 1


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", Reason.DOCUMENT_EMPTY),
        (pdf("", ""), Reason.DOCUMENT_EMPTY),
        (pdf(paragraph())[:900], Reason.DOCUMENT_CORRUPT),
        (bytes(range(256)) * 8, Reason.FORMAT_UNSUPPORTED),
        ((HARD_CASES / "user_password.pdf").read_bytes(), Reason.PASSWORD_REQUIRED),
    ],
    ids=["no bytes", "blank", "cut short", "noise", "locked"],
)
def test_bad_file_is_refused_and_the_child_lives_on(service, data, reason):
    service.parse(pdf(paragraph()))
    before = children()
    assert failure_of(lambda: service.parse(data)).reason == reason
    assert children() == before


def test_file_that_one_caller_unlocked_stays_locked_for_the_next(service):
    source = service.source(Pdf(paragraph()).document.tobytes(encryption=5, user_pw="pw"), "pw")
    assert service.stub.Probe(pb.ProbeRequest(source=source)).page_count == 1
    request = pb.ProbeRequest(source=pb.Source(key=source.key))
    assert failure_of(lambda: service.stub.Probe(request)).reason == Reason.PASSWORD_REQUIRED


def test_missing_object_is_not_found(service):
    request = pb.ProbeRequest(source=pb.Source(key="nothing"))
    assert failure_of(lambda: service.stub.Probe(request)).reason == Reason.NOT_FOUND


def test_child_is_given_no_secrets(service):
    service.parse(pdf(paragraph()))
    assert "PINCITE_S3_SECRET_KEY" not in children()[0].environ()


def test_child_that_something_else_killed_costs_no_file(service):
    service.parse(pdf(paragraph()))
    children()[0].kill()
    assert service.parse(pdf(paragraph())).page_count == 1


def test_file_that_kills_each_child_is_refused_and_the_service_goes_on(service, folder):
    call = service.start_parse(rb"{\rtf1 Lease}")
    for _ in range(2):
        converter = converter_of(folder)
        children()[0].send_signal(signal.SIGSEGV)
        eventually(lambda: not is_alive(converter))  # noqa: B023
    assert failure_of(call.result).reason == Reason.DOCUMENT_CORRUPT
    assert service.parse(pdf(paragraph())).page_count == 1


def test_cancelling_ends_the_child_its_converter_and_their_files(service, folder):
    call = service.start_parse(rb"{\rtf1 Lease}")
    converter = converter_of(folder)
    scratch = Path(children()[0].environ()["TMPDIR"])
    assert any(scratch.iterdir())
    call.cancel()
    assert eventually(lambda: not (is_alive(converter) or children() or scratch.exists()))


def test_long_file_does_not_keep_a_short_one_waiting(service):
    service.parse(pdf(paragraph()))
    (child,) = children()
    idle = child.cpu_times().user
    long = service.start_parse(pdf(*[paragraph(CLAUSES * 10) * 3] * 300), lane="bulk")
    eventually(lambda: child.cpu_times().user > idle + 0.1)
    assert service.parse(pdf(paragraph())).page_count == 1
    assert not long.done()
    long.cancel()


def bomb(levels):
    """Forms that each draw the next ten times."""
    file = Pdf("/Form0 Do")
    for level in range(levels + 1):
        content = f"/Form{level + 1} Do " * 10 if level < levels else text("x" * 5000)
        file.resource(
            f"XObject/Form{level}", "<</Subtype /Form /BBox [0 0 99 99]>>", content.encode()
        )
    return file.document.tobytes()


@pytest.mark.parametrize(
    ("setting", "value"), [("parser_step_seconds", 0.5), ("parser_memory_bytes", 200_000_000)]
)
def test_file_that_takes_too_much_is_refused_and_the_setting_is_named(setting, value, tmp_path):
    with started(tmp_path, **{setting: value}) as service:
        error = failure_of(lambda: service.parse(bomb(9)))
        assert error.reason == Reason.LIMIT_EXCEEDED and setting.upper() in error.message


def test_killed_service_leaves_no_process_and_no_file(folder, service, tmp_path):
    script = "import pincite.runtime.rpc.server as r, pincite_parser.service as p\n"
    script += "r.serve('parser', p.mount)"
    (scratch := tmp_path / "scratch").mkdir()
    address = f"unix:{tmp_path}/p.sock"
    environment = os.environ | {"PINCITE_LISTEN": address, "TMPDIR": str(scratch)}
    with (
        subprocess.Popen([sys.executable, "-c", script], env=environment) as server,
        grpc.insecure_channel(address, [("grpc.max_reconnect_backoff_ms", 200)]) as channel,
    ):
        try:
            grpc.channel_ready_future(channel).result(60)
            call = Service(channel, folder / "objects").start_parse(rb"{\rtf1 Lease}")
            converter_of(folder)
            family = psutil.Process(server.pid).children(recursive=True)
        finally:
            server.kill()
        assert failure_of(call.result).reason == Reason.UNAVAILABLE
    assert eventually(lambda: not any(is_alive(it.pid) for it in family))
    assert not any(scratch.iterdir())


def test_viewer_that_drops_a_page_does_not_cost_the_child(service):
    heavy = service.source(pdf("0 0 m 595 842 l 595 0 l 0 842 l f\n" * 300))
    request = pb.ViewPageRequest(source=heavy, page=1, width=3000, format="PICTURE_FORMAT_PNG")
    service.probe(pdf(paragraph()))
    before = {child.pid: child.cpu_times().user for child in children()}
    call = service.stub.ViewPage(request)
    eventually(lambda: any(it.cpu_times().user > before[it.pid] + 0.03 for it in children()))
    call.cancel()
    request.width = 100
    assert next(service.stub.ViewPage(request)).data.startswith(b"\x89PNG")
    assert {child.pid for child in children()} == set(before)
