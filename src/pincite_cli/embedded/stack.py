"""Starts and stops the embedded stack. Its imports are light, so that the stack starts at once."""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from pincite.runtime.cores import usable_cores

READING_SERVICES = ("parser", "structurer", "inference", "ocr")
"""All that a stack for one command needs."""
INTERNAL_SERVICES = (*READING_SERVICES, "knowledge", "collector")
START_SECONDS = 120.0
BACK_END_SECONDS = 10.0
"""How long a gateway that has started may go on finding a back end down."""
# A unix socket's path may have about 100 bytes, and a folder and a file's name go below this.
MAX_TEMP_PATH_BYTES = 60
MOST_POOL_CORES = 8
"""More workers would only wait for the one structurer, and for SQLite."""


@dataclass(frozen=True)
class EmbeddedStack:
    address: str
    api_key: str
    supervisor: subprocess.Popen[bytes]

    def wait_until_ready(self) -> None:
        import grpc
        from grpc_health.v1 import health_pb2, health_pb2_grpc

        from pincite.errors import PinciteError, Reason

        # Without a short back-off, most of a second would pass after the socket appears.
        options = [(f"grpc.{end}_reconnect_backoff_ms", 100) for end in ("initial", "max")]
        ends = time.monotonic() + START_SECONDS
        with grpc.insecure_channel(self.address, options) as channel:
            check = health_pb2_grpc.HealthStub(channel).Check
            while self.supervisor.poll() is None and time.monotonic() < ends:
                with suppress(grpc.RpcError):
                    answer = check(health_pb2.HealthCheckRequest(), 0.5, wait_for_ready=True)
                    if answer.status == health_pb2.HealthCheckResponse.SERVING:
                        return
                    ends = min(ends, time.monotonic() + BACK_END_SECONDS)
                    time.sleep(0.01)
        raise PinciteError(Reason.MISCONFIGURED, "Pincite did not start. The lines above say why.")

    def drain(self) -> None:
        self.supervisor.terminate()
        self.supervisor.wait()


def pool_cores() -> int:
    return min(usable_cores(), MOST_POOL_CORES)


def full_pool() -> int:
    """The pool size that keeps all cores at work while one worker waits for disk or structurer."""
    return pool_cores() + 1


def data_settings(data: Path) -> dict[str, str]:
    """The settings that keep a stack's state in a folder, which is made private if it is new."""
    data = data.absolute()
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not any(data.iterdir()):
        data.chmod(0o700)
    secret = data / "secret.key"
    if not secret.exists():
        secret.touch(0o600)
    if not secret.stat().st_size:
        secret.write_text(secrets.token_urlsafe(32))
    return {
        "PINCITE_DATABASE_URL": f"sqlite:///{quote(str(data))}/record.sqlite",
        "PINCITE_OBJECTS": str(data / "objects"),
        "PINCITE_INDEX": str(data / "index"),
        "PINCITE_SECRET_KEY": secret.read_text(),
    }


@contextmanager
def temporary_stack() -> Iterator[EmbeddedStack]:
    """A stack for one command. It never degrades, and leaves nothing behind."""
    with _private_folder() as folder:
        own = {
            "PINCITE_API_KEY": secrets.token_urlsafe(32),
            "PINCITE_DEGRADE": "false",
            "PINCITE_BULK_HOLD_CPU_PERCENT": "100",
            "PINCITE_GIVE_WAY_SECONDS": "0",  # it idles cores, for a file that is no more urgent
            "PINCITE_INDEXING": "false",
            "PINCITE_LISTEN": "",
            "PINCITE_HTTP_LISTEN": "",
            "PINCITE_METRICS_LISTEN": "",
            "PINCITE_OTLP_ENDPOINT": "",
        }
        defaults = {
            "PINCITE_LOG_LEVEL": "ERROR",
            "PINCITE_OUTAGE_SECONDS": "60",
            "PINCITE_PRIORITY_WORKERS": str(full_pool()),
            "PINCITE_BULK_WORKERS": str(full_pool()),
        }
        # A server's back ends may be named in the environment, and are not for this stack.
        settings = defaults | dict(os.environ) | data_settings(folder / "data") | own
        with _supervised(folder, settings, READING_SERVICES) as stack:
            yield stack


@contextmanager
def lasting_stack(settings: Mapping[str, str]) -> Iterator[EmbeddedStack]:
    """A stack for a server. It has a collector only if there are hosts that it may crawl."""
    crawls = settings.get("PINCITE_CRAWL_HOSTS")
    services = tuple(name for name in INTERNAL_SERVICES if crawls or name != "collector")
    with _private_folder() as folder, _supervised(folder, dict(settings), services) as stack:
        yield stack


@contextmanager
def _private_folder() -> Iterator[Path]:
    short = len(os.fsencode(tempfile.gettempdir())) <= MAX_TEMP_PATH_BYTES
    folder = Path(tempfile.mkdtemp(prefix="pincite-", dir=None if short else "/tmp"))
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def _supervised(
    folder: Path, settings: dict[str, str], services: tuple[str, ...]
) -> Iterator[EmbeddedStack]:
    settings["TMPDIR"] = str(folder)
    settings["PINCITE_PACKS_LAST_GOOD"] = str(folder / "last-good-packs")
    for service in INTERNAL_SERVICES:
        settings[f"PINCITE_{service.upper()}_ADDRESS"] = socket_address(folder, service)
    if settings.get("PINCITE_METRICS_LISTEN"):
        (folder / "metrics").mkdir()
        settings["PROMETHEUS_MULTIPROC_DIR"] = str(folder / "metrics")
    supervisor = subprocess.Popen(
        [sys.executable, "-P", "-m", "pincite_cli.embedded.supervisor", folder, *services],
        stdin=subprocess.PIPE,  # it ends the stack when this closes, as it does even on kill -9
        stdout=subprocess.DEVNULL,
        env=settings,
        start_new_session=True,  # so that Ctrl-C reaches only this process
        umask=0o077,
    )
    try:
        address = socket_address(folder, "gateway")
        yield EmbeddedStack(address, settings.get("PINCITE_API_KEY", ""), supervisor)
    finally:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(supervisor.pid, signal.SIGKILL)
        supervisor.communicate()


def socket_address(folder: Path, service: str) -> str:
    return f"unix:{folder}/{service}.sock"
