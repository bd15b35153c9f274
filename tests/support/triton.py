"""A real Triton server on loopback, as scripts/triton_for_tests.sh sets it up."""

import os
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
from tritonclient.grpc import InferenceServerClient, InferenceServerException

from tests.support.backings import eventually, free_port

ROOT = Path(__file__).parents[2]
SERVER = ROOT / ".cache" / "triton" / "tritonserver"
CPU_REPOSITORY = ROOT / "deploy" / "triton" / "cpu"


class Triton:
    def __init__(self, repository, log, **environment):
        if not SERVER.exists():
            pytest.fail("Triton is not set up. Run scripts/triton_for_tests.sh.")
        self._port, metrics_port = free_port(), free_port()
        self.address = f"127.0.0.1:{self._port}"
        self.metrics = f"http://127.0.0.1:{metrics_port}/metrics"
        self._command = [
            *(SERVER, f"--model-repository={repository}", "--allow-http=false"),
            *("--grpc-address=127.0.0.1", f"--grpc-port={self._port}"),
            *("--metrics-address=127.0.0.1", f"--metrics-port={metrics_port}"),
            "--allow-gpu-metrics=false",
            f"--backend-config=python,shm-region-prefix-name=pincite_test_{self._port}_",
        ]
        self._environment = os.environ | {name: str(value) for name, value in environment.items()}
        self._log = log
        self._process = None

    def start(self):
        with self._log.open("a") as log:
            self._process = subprocess.Popen(
                self._command, env=self._environment, stdout=log, stderr=log, start_new_session=True
            )
        with InferenceServerClient(self.address) as client:
            eventually(lambda: self._is_ready(client), seconds=180)

    def kill(self):
        """Kills the server and the processes of its models, as a crash of the machine would."""
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        # Left by the kill, under the name that this server gave its shared memory.
        for region in Path("/dev/shm").glob(f"pincite_test_{self._port}_*"):
            region.unlink()

    def _is_ready(self, client):
        assert self._process.poll() is None, self._log.read_text()
        with suppress(InferenceServerException):
            return client.is_server_ready()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
