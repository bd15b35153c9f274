import pytest

from pincite.v1.analysis_pb2 import ReviewOptions
from pincite.v1.job_pb2 import Filing
from tests.support.backings import eventually
from tests.support.sites import WORKERS, Site, is_serving

SERVICES = ("parser", "structurer", "inference", "knowledge")


@pytest.fixture(scope="module")
def site(backing):
    with Site(backing, connect_seconds=1, http_hosts="127.0.0.1") as site:
        site.start(*SERVICES)
        site.start_gateways()
        for service in SERVICES:
            eventually(lambda: is_serving(site.address(service)))  # noqa: B023
        site.start(*WORKERS)
        yield site


@pytest.fixture(scope="module")
def open_tenant(site, tmp_path_factory):
    """Makes a tenant's client, which can `add` a text and `run` the command."""

    def open_tenant(name):
        key = site.client().create_key("ROLE_ADMIN", name).secret
        client, folder = site.client(key), tmp_path_factory.mktemp("texts")

        def add(name, text, collection="deal", **options):
            (path := folder / f"{name}.txt").write_text(text)
            job = client.submit(
                path, ReviewOptions(**options), filing=Filing(collection=collection)
            )
            return client.wait(job.id).id

        client.add, client.key = add, key
        client.run = lambda *arguments: site.run(*arguments, api_key=key)
        return client

    return open_tenant
