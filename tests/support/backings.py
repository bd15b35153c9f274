"""Real back ends for a site: SQLite, a folder and Valkey, or PostgreSQL, S3 and Redis."""

import itertools
import os
import random
import shutil
import signal
import socket
import socketserver
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import redis

from pincite_cli.embedded.supervisor import valkey_binary

# Below the range that the kernel gives to outgoing connections, which could take one meanwhile,
# and apart for each of pytest's workers.
_FIRST_PORT = 20_000 + 2_000 * int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:])
# In another order for each process, so that two runs on one machine seldom race for a port.
_PORTS = itertools.cycle(random.sample(range(_FIRST_PORT, _FIRST_PORT + 2_000), 2_000))


def free_port():
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", port := next(_PORTS))):
            return port


def eventually(look, seconds=60):
    """The first true thing that `look` returns."""
    ends = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < ends, "it never came about"
        time.sleep(0.02)
    return found


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Program:
    """A server on a loopback port, which a test may kill and start again."""

    def __init__(self, command, port, deadly=signal.SIGKILL, **options):
        self._deadly = deadly
        self.port, self._command, self._options = port, list(map(str, command)), options

    def start(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(self._command, **quiet, **self._options)
        eventually(lambda: listens(self.port))
        return self

    def kill(self):
        self.process.send_signal(self._deadly)
        self.process.wait()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()


class RedisServer(Program):
    def __init__(self, binary):
        port = free_port()
        options = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--requirepass", "right"]
        super().__init__([binary, *options], port)
        self.url = f"redis://:right@127.0.0.1:{port}"

    def empty(self):
        with redis.Redis.from_url(self.url) as connection:
            connection.flushall()


def s3_server(**settings):
    port = free_port()
    command = [Path(sys.executable).with_name("moto_server"), "-H", "127.0.0.1", "-p", port]
    return Program(command, port, env=os.environ | settings)


class Relay(socketserver.ThreadingTCPServer):
    """Passes connections on to a loopback port, except while it is cut."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, to_port):
        super().__init__(("127.0.0.1", 0), None)
        self.port, self._to_port, self.cut = self.server_address[1], to_port, False
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def finish_request(self, near, _):
        with socket.create_connection(("127.0.0.1", self._to_port)) as far:
            threading.Thread(target=self._pump, args=(near, far), daemon=True).start()
            self._pump(far, near)

    def _pump(self, source, sink):
        with suppress(OSError):
            while (data := source.recv(1 << 16)) and not self.cut:
                sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

    def __exit__(self, *details):
        self.shutdown()
        super().__exit__(*details)


@contextmanager
def postgres():
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    user = {"user": "postgres"} if os.geteuid() == 0 else {}  # it refuses to run as root
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        Path(folder, "password").write_text("right")
        if user:
            shutil.chown(folder, "postgres")
        options = ["-U", "pincite", "-A", "scram-sha-256", "--pwfile=password", "-E", "UTF8", "-N"]
        command = [initdb, "-D", "data", *options]
        subprocess.run(command, check=True, capture_output=True, cwd=folder, **user)
        port = free_port()
        options = ["-D", "data", "-h", "127.0.0.1", "-p", port, "-k", folder]
        command = [Path(initdb).with_name("postgres"), *options]
        # SIGQUIT is as abrupt as a kill, and takes its children too.
        with Program(command, port, signal.SIGQUIT, cwd=folder, **user) as server:
            yield server


class Local:
    gateways = 1

    def __enter__(self):
        self.redis = RedisServer(valkey_binary()).start()
        return self

    def __exit__(self, *_):
        self.redis.kill()

    def fresh(self, folder):
        """The settings of a new, empty site."""
        return {
            "PINCITE_DATABASE_URL": f"sqlite:///{folder}/record.sqlite",
            "PINCITE_OBJECTS": f"{folder}/objects",
            "PINCITE_REDIS_URL": self.redis.url,
        }


class Cluster(ExitStack):
    gateways = 2

    def __enter__(self):
        self.redis = self.enter_context(RedisServer("redis-server"))
        self.postgres = self.enter_context(postgres())
        self.s3 = self.enter_context(Relay(self.enter_context(s3_server()).port))
        httpx.put(f"http://127.0.0.1:{self.s3.port}/pincite", trust_env=False).raise_for_status()
        return self

    def fresh(self, folder):
        import psycopg

        name = f"site_{uuid.uuid4().hex}"
        server = f"postgresql://pincite:right@127.0.0.1:{self.postgres.port}"

        def create():
            with (
                suppress(psycopg.OperationalError),  # it listens before it is ready
                psycopg.connect(f"{server}/postgres", autocommit=True) as connection,
            ):
                return connection.execute(f"CREATE DATABASE {name}")

        eventually(lambda: create() is not None)
        return {
            "PINCITE_DATABASE_URL": f"{server}/{name}",
            "PINCITE_OBJECTS": f"s3://pincite/{name}",
            "PINCITE_S3_ENDPOINT": f"http://127.0.0.1:{self.s3.port}",
            "PINCITE_S3_ACCESS_KEY": "test",
            "PINCITE_S3_SECRET_KEY": "test",
            "PINCITE_REDIS_URL": self.redis.url,
        }
