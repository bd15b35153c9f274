"""An installation whose every part is a process that a test can kill."""

import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

import grpc
import httpx
import obstore.store
from grpc_health.v1 import health_pb2, health_pb2_grpc

from pincite.client import Client
from pincite.runtime.digests import is_digest
from pincite.runtime.objects import open_store
from pincite.runtime.rpc.transport import CHANNEL_OPTIONS
from pincite.runtime.settings import StoreSettings
from pincite_cli.embedded.stack import INTERNAL_SERVICES
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.queues import JobQueue
from tests.support import processes
from tests.support.backings import eventually, free_port

ADMIN_KEY = "the-first-key-of-a-test-site"
WORKERS = tuple(f"worker-{queue}" for queue in JobQueue)


def pincite(*arguments, settings=None, **options):
    """Runs the command as a user would."""
    command = [Path(sys.executable).with_name("pincite"), *map(str, arguments)]
    environment = os.environ | (settings or {})
    return subprocess.run(command, env=environment, capture_output=True, text=True, **options)


def is_serving(address, service=""):
    with grpc.insecure_channel(address, CHANNEL_OPTIONS) as channel, suppress(grpc.RpcError):
        request = health_pb2.HealthCheckRequest(service=service)
        answer = health_pb2_grpc.HealthStub(channel).Check(request, 1, wait_for_ready=True)
        return answer.status == health_pb2.HealthCheckResponse.SERVING


class Site(ExitStack):
    def __init__(self, backing, **settings):
        super().__init__()
        self.backing = backing
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(dir="/tmp")))
        self.log = self.folder / "log"
        self.gateways = [f"127.0.0.1:{free_port()}" for _ in range(backing.gateways)]
        self.http_address = f"127.0.0.1:{free_port()}"
        self.settings = {
            **backing.fresh(self.folder),
            **{f"PINCITE_{name.upper()}_ADDRESS": self.address(name) for name in INTERNAL_SERVICES},
            "PINCITE_INDEX": str(self.folder / "index"),
            "PINCITE_API_KEY": ADMIN_KEY,
            "PINCITE_SERVER": self.gateways[0],
            "PINCITE_SECRET_KEY": "seals passwords",
            "PINCITE_BULK_HOLD_CPU_PERCENT": "100",  # other tests keep the machine busy
            **{f"PINCITE_{name.upper()}": str(value) for name, value in settings.items()},
        }
        self.processes = {}
        self.callback(lambda: [self.kill(name) for name in list(self.processes)])
        plain = {key[8:].lower(): value for key, value in self.settings.items()}
        self._where = StoreSettings(
            **{k: plain[k] for k in StoreSettings.model_fields if k in plain}
        )
        self.store = open_store(self._where)
        self.database = Database(self.settings["PINCITE_DATABASE_URL"])
        self.callback(self.database.engine.dispose)

    def address(self, service):
        return f"unix:{self.folder}/{service}.sock"

    def start(self, *names, **settings):
        """A name is a role, with "#" and a number for a second of its kind."""
        for name in names:
            role, _, number = name.partition("#")
            listen = self.gateways[int(number or 0)] if role == "gateway" else self.address(role)
            own = {f"PINCITE_{key.upper()}": str(value) for key, value in settings.items()}
            everything = self.settings | {"PINCITE_LISTEN": listen} | own
            if name == "gateway" and "PINCITE_HTTP_HOSTS" in everything:
                everything["PINCITE_HTTP_LISTEN"] = self.http_address
            self.processes[name] = processes.start(role, everything, self.log)

    def start_gateways(self):
        self.start("gateway", *(f"gateway#{n}" for n in range(1, len(self.gateways))))
        for address in self.gateways:
            eventually(lambda: is_serving(address))  # noqa: B023

    def kill(self, name):
        process = self.processes.pop(name)
        process.kill()
        process.join()

    def client(self, key=ADMIN_KEY):
        """Its calls take turns among the gateways."""
        return self.enter_context(Client("ipv4:" + ",".join(self.gateways), key))

    def http(self, key=ADMIN_KEY):
        """Only a site with `http_hosts` serves HTTP, since FastAPI is slow to load."""
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        address = f"http://{self.http_address}"
        return self.enter_context(
            httpx.Client(base_url=address, headers=headers, timeout=60, trust_env=False)
        )

    def object_keys(self):
        if not self._where.s3_endpoint:
            store = obstore.store.LocalStore(self._where.objects)
        else:
            store = self.store.unchecked._bucket
        return [entry["path"] for entry in store.list().collect() if not is_digest(entry["path"])]

    def run(self, *arguments, **settings):
        own = {f"PINCITE_{key.upper()}": str(value) for key, value in settings.items()}
        return pincite(*arguments, settings=self.settings | own)
