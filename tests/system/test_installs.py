"""What the images and `pip install` get is enough to do the job, outside the checkout."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from pincite.v1.job_pb2 import JOB_STATE_SUCCEEDED
from pincite_cli.embedded.stack import INTERNAL_SERVICES
from pincite_gateway.storage.queues import JobQueue
from tests.support.backings import eventually
from tests.support.sites import Site, is_serving

ROOT = Path(__file__).parents[2]
EXAMPLES = sorted((ROOT / "examples").glob("*.*"))
CONTRACT = ROOT / "examples" / "purchase_contract_zh.pdf"
TOOLS = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}


def tool(*command):
    subprocess.run(list(map(str, command)), check=True, cwd=ROOT, env=TOOLS)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    tool("uv", "build", "--quiet", "--wheel", "--out-dir", folder)
    return next(folder.glob("*.whl"))


def test_wheel_alone_runs_the_main_job(wheel, tmp_path):
    tool("uv", "venv", "--quiet", "--python", sys.executable, tmp_path)
    python = tmp_path / "bin" / "python"
    tool("uv", "pip", "install", "--quiet", "--python", python, "-c", "constraints.txt", wheel)
    command = [tmp_path / "bin" / "pincite", "analyze", CONTRACT, "--format", "html"]
    download = "import cv2, paddlex.inference.utils.official_models"
    offline = os.environ | {"PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK": "True", "HOME": str(tmp_path)}
    subprocess.run([python, "-c", download], check=True, env=offline)
    assert "486,000.00" in subprocess.check_output(command, cwd=tmp_path, text=True)


def test_each_images_dependencies_alone_carry_its_service(cluster, wheel, tmp_path):
    for target in ("gateway", *INTERNAL_SERVICES):
        tool("deploy/install.sh", target, wheel, tmp_path / target)
    assert [path.parents[3].name for path in tmp_path.glob("*/lib/*/*/paddlex")] == ["ocr"]
    with Site(cluster, models=ROOT / ".models") as site:

        def start(target, *arguments):
            command = [tmp_path / target / "bin" / "pincite", "run", *arguments]
            process = subprocess.Popen(command, cwd=tmp_path, env=os.environ | site.settings)
            site.callback(process.wait)
            site.callback(process.kill)

        for name in INTERNAL_SERVICES:
            start(name, name, "--listen", site.address(name))
        site.settings["PINCITE_HTTP_LISTEN"] = site.http_address
        start("gateway", "gateway", "--listen", site.gateways[0])
        for queue in JobQueue:
            start("gateway", "worker", "--lane", queue)
        eventually(lambda: is_serving(site.gateways[0]), 180)
        client, hard = site.client(), ROOT / "tests" / "data" / "hard-cases"
        formats = ("quote_with_merged_cells.xlsx", "web_page_gbk.html", "text_gb18030.txt")
        jobs = [client.submit(path) for path in (*EXAMPLES, *(hard / name for name in formats))]
        for job in jobs:
            assert client.wait(job.id).state == JOB_STATE_SUCCEEDED, job.file_name
        job, rest = client.wait(client.submit(CONTRACT).id), site.http()
        total = next(f for f in client.review(job.id).analysis.fields if f.name == "total_amount")
        client.decide(job.id, total, "correct", "46.8万")
        paths = ["/", "/openapi.json", "/v1/search?query=违约金", f"/v1/register?ids={job.id}"]
        paths += [f"/v1/comparison/download?ids={job.id}&ids={jobs[1].id}", "/v1/reviews/export"]
        reports = ("text", "markdown", "html", "docx", "xlsx", "pdf", "annotated")
        paths += [f"/v1/jobs/{job.id}/report?format={format}" for format in reports]
        assert {path: rest.get(path).status_code for path in paths} == dict.fromkeys(paths, 200)
        crawler = [
            tmp_path / "collector" / "bin" / "python",
            "-c",
            "import pincite_collector.relay",
        ]
        subprocess.run(crawler, check=True)
        for command in (["migrate"], ["backup", tmp_path / "backups"], ["doctor"]):
            gateway = tmp_path / "gateway" / "bin" / "pincite"
            subprocess.run([gateway, *command], check=True, env=os.environ | site.settings)
