import os
import secrets
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from pincite.client import Client
from tests.support.backings import free_port
from tests.support.browser import Desk, chromium

MODELS = Path(__file__).parents[3] / ".models"


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running, which must not last into other tests."""
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    port, http_port, key = free_port(), free_port(), secrets.token_urlsafe(32)
    program, data = Path(sys.executable).with_name("pincite"), tmp_path_factory.mktemp("data")
    command = [program, "serve", f"--data={data}", f"--port={port}", f"--http-port={http_port}"]
    settings = os.environ | {
        "PINCITE_API_KEY": key,
        "PINCITE_MODELS": str(MODELS),
        "PINCITE_CRAWL_HOSTS": "127.0.0.1",
    }
    with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert any("console is at" in line for line in process.stdout), "it did not start"
            with Client(f"127.0.0.1:{port}", key) as client:
                address = f"http://127.0.0.1:{http_port}"
                yield SimpleNamespace(
                    address=address, key=key, client=client, grpc_address=f"127.0.0.1:{port}"
                )
            process.send_signal(signal.SIGINT)
            process.wait(60)
        finally:
            process.kill()


@pytest.fixture
def open_desk(browser):
    """Opens a window that is not signed in. A complaint in any window fails the test."""
    desks = []

    def open_desk(address, client=None, **options):
        desks.append(Desk(browser, address, client, **options))
        return desks[-1]

    yield open_desk
    for desk in desks:
        desk.close()
    assert [complaint for desk in desks for complaint in desk.complaints] == []


@pytest.fixture
def desk(open_desk, server):
    """The operator, signed in, in English."""
    return open_desk(server.address, server.client).sign_in(server.key)
