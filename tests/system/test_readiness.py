import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from pincite.errors import PinciteError, Reason
from pincite_gateway.storage.tables import jobs
from tests.support.backings import eventually, free_port, s3_server
from tests.support.sites import Site, is_serving


@pytest.fixture
def site(cluster):
    with Site(cluster) as site:
        site.start_gateways()
        yield site


def complaint(site, **settings):
    run = site.run("run", "worker", "--health", **settings)
    assert run.returncode == 1
    assert "hunter2" not in run.stderr
    return run.stderr


def test_wrong_database_password_is_told_from_a_database_that_is_down(site):
    url = site.settings["PINCITE_DATABASE_URL"]
    assert "refused the user or password" in complaint(
        site, database_url=url.replace("right", "hunter2")
    )
    down = url.replace(str(site.backing.postgres.port), str(free_port()), 1)
    assert "database cannot be reached" in complaint(site, database_url=down)


def test_wrong_s3_key_is_told_from_a_missing_bucket(site):
    with s3_server(INITIAL_NO_AUTH_ACTION_COUNT="0") as strict:
        wrong = {"s3_endpoint": f"http://127.0.0.1:{strict.port}", "s3_secret_key": "hunter2"}
        assert "refused the credentials" in complaint(site, **wrong)
    assert "PINCITE_OBJECTS" in complaint(site, objects="s3://no-such-bucket")


def test_database_that_turns_read_only_is_an_outage(site):
    with pytest.raises(PinciteError) as caught, site.database.transaction() as connection:
        connection.exec_driver_sql("SET TRANSACTION READ ONLY")
        connection.execute(jobs.delete())
    assert caught.value.reason == Reason.DATABASE_UNAVAILABLE


def test_store_that_hangs_makes_the_gateway_unready_and_holds_up_no_other_call(cluster):
    with (
        socket.create_server(("127.0.0.1", 0), backlog=256) as silent,
        ThreadPoolExecutor(40) as pool,
        Site(cluster, s3_endpoint=f"http://127.0.0.1:{silent.getsockname()[1]}") as site,
    ):
        site.start("gateway")
        eventually(lambda: is_serving(site.gateways[0], "liveness"))
        client = site.client()
        uploads = [pool.submit(client.submit, __file__) for _ in range(40)]
        eventually(lambda: "A back end hangs" in site.log.read_text())
        assert not is_serving(site.gateways[0])
        assert list(client.list_jobs()) == []
        assert not any(upload.done() for upload in uploads)
