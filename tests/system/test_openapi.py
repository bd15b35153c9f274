"""Schemathesis against the OpenAPI document of a real server that holds real jobs."""

import subprocess
import sys
from pathlib import Path

import pytest

from pincite_cli.embedded.stack import INTERNAL_SERVICES
from tests.support.backings import eventually
from tests.support.sites import ADMIN_KEY, WORKERS, Site, is_serving

CHECKS = "not_a_server_error,response_schema_conformance,content_type_conformance"


@pytest.fixture(scope="module")
def site(backing):
    with Site(backing, http_hosts="localhost") as site:
        site.start(*INTERNAL_SERVICES, *WORKERS)
        site.start_gateways()
        for service in INTERNAL_SERVICES:
            eventually(lambda: is_serving(site.address(service)))  # noqa: B023
        yield site


@pytest.fixture
def job(site):
    client = site.client()
    return client.wait(client.submit("examples/purchase_contract_zh.pdf").id)


@pytest.fixture
def fuzz(site, tmp_path):
    def fuzz(*arguments):
        command = [Path(sys.executable).with_name("schemathesis"), "run", *arguments]
        command += [f"http://{site.http_address}/openapi.json", "--checks", CHECKS]
        command += ["--header", f"Authorization: Bearer {ADMIN_KEY}", "--seed", "1"]
        command += ["--max-examples", "20", "--phases", "coverage,fuzzing", "--no-color"]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + site.log.read_text()
        assert '"exception"' not in site.log.read_text()

    return fuzz


def test_no_request_meets_a_fault_and_answers_match_their_schemas(fuzz, job):
    fuzz()


def test_nor_with_a_job_that_exists(site, fuzz, job, tmp_path):
    """A made-up id reaches only NOT_FOUND."""
    (tmp_path / "schemathesis.toml").write_text(f'[parameters]\n"path.id" = "{job.id}"\n')
    fuzz("--include-path-regex", r"^/v1/jobs/\{id\}/", "--exclude-operation-id", "RetryJob")
    assert {"viewed", "downloaded"} <= {each.action for each in site.client().audit_entries(job.id)}
