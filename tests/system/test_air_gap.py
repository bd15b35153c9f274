"""In a network namespace with only loopback, the kernel counts every attempt to use the network."""

import shutil
import subprocess
import sys
from pathlib import Path

import xlwt

from tests.support.office import ofd_layer, ofd_text, write_ofd

ROOT = Path(__file__).parents[2]
HARD = ROOT / "tests" / "data" / "hard-cases"
ATTEMPTS = (
    "TcpActiveOpens",
    "UdpOutDatagrams",
    "Udp6OutDatagrams",
    "IpOutNoRoutes",
    "Ip6OutNoRoutes",
)


def attempts(*command):
    script = f'ip link set lo up && "$@" >&2 && nstat -asz {" ".join(ATTEMPTS)}'
    isolated = ["unshare", "--net", "--map-root-user", "sh", "-c", script, "sh", *command]
    counters = subprocess.check_output(isolated, text=True).splitlines()[1:]
    return {name: int(count) for name, count, _ in map(str.split, counters) if int(count)}


def test_an_attempt_is_counted():
    dial = "import socket; socket.socket().connect_ex(('127.0.0.1', 9))"
    assert attempts(sys.executable, "-c", dial) == {"TcpActiveOpens": 1}


def test_every_format_is_analysed_without_one(tmp_path, monkeypatch):
    (inputs := tmp_path / "in").mkdir()
    names = (
        "two_page_tiff.tif",
        "quote_with_merged_cells.xlsx",
        "web_page_gbk.html",
        "text_utf16.txt",
    )
    for path in (*(ROOT / "examples").glob("*.*"), *(HARD / name for name in names)):
        shutil.copy(path, inputs)
    (inputs / "prices.csv").write_text("品名,单价\n螺栓,2.50\n", encoding="utf-8")
    book = xlwt.Workbook()
    book.add_sheet("prices").write(0, 0, "螺栓")
    book.save(inputs / "prices.xls")
    write_ofd(inputs / "notice.ofd", ofd_layer(ofd_text("关于放假的通知", 20, 20)))
    for format in ("doc", "rtf"):
        options = [
            "--headless",
            f"-env:UserInstallation=file://{tmp_path}/profile",
            "--outdir",
            inputs,
        ]
        source = inputs / "services_agreement_en.docx"
        subprocess.run(["soffice", "--convert-to", format, *options, source], check=True)
    monkeypatch.setenv("PINCITE_MODELS", str(ROOT / ".models"))
    command = [
        Path(sys.executable).with_name("pincite"),
        "analyze",
        inputs,
        "--out",
        tmp_path / "out",
    ]
    assert attempts(*command) == {}
    assert len(list((tmp_path / "out").iterdir())) == 12


SERVER = """
import os, sys
from pathlib import Path
from pincite.client import Client
from pincite_cli.embedded.stack import data_settings, lasting_stack

key = os.urandom(32).hex()
settings = os.environ | data_settings(Path(sys.argv[1])) | {"PINCITE_API_KEY": key}
with lasting_stack(settings | {"PINCITE_HTTP_LISTEN": "127.0.0.1:8050"}) as stack:
    stack.wait_until_ready()
    with Client(stack.address, key) as client:
        ids = [client.wait(client.submit(sys.argv[2]).id).id for _ in range(2)]
        assert client.search("违约金").hits and not client.compare(ids).changes
        client.status()
"""


def test_a_server_indexes_searches_and_compares_without_one(tmp_path):
    contract = ROOT / "examples" / "purchase_contract_zh.pdf"
    assert attempts(sys.executable, "-c", SERVER, tmp_path, contract) == {}
