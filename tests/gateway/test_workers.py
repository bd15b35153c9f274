import os
import signal

import redis

from pincite.v1.gateway_pb2 import ROLE_SUBMIT
from pincite.v1.job_pb2 import JOB_STATE_QUEUED, JOB_STATE_SUCCEEDED
from pincite_gateway.jobs.leases import claim
from pincite_gateway.storage.queues import JobQueue
from pincite_gateway.storage.transport import RedisTransport
from tests.support.backings import eventually
from tests.support.sites import is_serving


def waiting(site, queue):
    return next(each.waiting for each in site.admin.status().queues if each.name == queue)


def test_killed_workers_job_resumes_at_the_page_where_it_stopped(open_site, document):
    site = open_site(ocr_parallel_pages=1)
    third = site.services.hold("Recognize", page=3)
    job = site.admin.submit(document(scanned=4))
    eventually(lambda: len(site.services.made("Recognize")) == 3)
    progress = site.admin.get(job.id).progress
    assert (progress.pages_done, progress.pages_total) == (2, 4)
    site.kill("worker-priority")
    third.set()
    site.start("worker-priority")
    assert site.admin.wait(job.id).state == JOB_STATE_SUCCEEDED
    assert [call.page for call in site.services.made("Recognize")] == [1, 2, 3, 3, 4]
    assert "WORKER_LOST" in [step.result for step in site.admin.trace(job.id).steps]


def test_worker_that_wakes_after_losing_its_lease_changes_nothing(site, document):
    summary = site.services.hold("Summarize")
    job = site.admin.submit(document())
    eventually(lambda: site.services.made("Summarize"))
    sleeper = site.processes["worker-summary"].pid
    os.kill(sleeper, signal.SIGSTOP)
    summary.set()
    site.start("worker-summary#1")
    ended = site.admin.wait(job.id)
    site.kill("worker-summary#1")
    os.kill(sleeper, signal.SIGCONT)
    assert site.admin.analyze(document()).summary.text  # so the sleeper has moved on
    assert site.admin.get(job.id) == ended
    assert ended.revision == 1


def test_file_that_kills_workers_is_set_aside(open_site, document):
    site = open_site(lease_seconds=2, max_lost_leases=2)
    site.services.hold("Parse")
    job = site.admin.submit(document())
    for count in (1, 2):
        eventually(lambda: len(site.services.made("Parse")) == count)  # noqa: B023
        site.kill("worker-priority")
        site.start("worker-priority")
    assert site.admin.wait(job.id).error.reason == "SET_ASIDE"


def test_jobs_outlive_redis_being_emptied_or_killed(open_site, document):
    site = open_site(workers=["worker-triage", "worker-summary"])
    jobs = [site.admin.submit(document()) for _ in range(3)]
    eventually(lambda: waiting(site, "priority") == 3)
    site.backing.redis.kill()
    try:
        jobs.append(site.admin.submit(document()))
        assert site.admin.status().problems == ["Redis cannot be reached. Check PINCITE_REDIS_URL."]
        eventually(lambda: not is_serving(site.gateways[0]))
        assert is_serving(site.gateways[0], "liveness")
    finally:
        site.backing.redis.start()
    site.start("worker-priority")
    assert {site.admin.wait(job.id).state for job in jobs} == {JOB_STATE_SUCCEEDED}


def test_wakeup_left_by_another_version_is_harmless_and_replaced(open_site, document):
    site = open_site(workers=["worker-triage", "worker-summary"])
    url = site.settings["PINCITE_REDIS_URL"]
    with redis.Redis.from_url(url) as connection:
        queue = RedisTransport(url, site.database.site()).rq_queue(JobQueue.PRIORITY, connection)
        stale = [queue.enqueue("pincite_gateway.gone.redeem_ticket") for _ in range(2)]
        jobs = [site.admin.submit(document()) for _ in range(3)]
        eventually(lambda: waiting(site, "priority") == 3)
        site.start("worker-priority")
        assert {site.admin.wait(job.id).state for job in jobs} == {JOB_STATE_SUCCEEDED}
        assert not connection.exists(*(each.key for each in stale))


def test_watcher_rides_out_a_gateway_restart(site, document):
    parse = site.services.hold("Parse")
    changes = site.admin.watch(site.admin.submit(document()).id)
    next(changes)
    for name in [name for name in site.processes if name.startswith("gateway")]:
        site.kill(name)
    parse.set()
    site.start_gateways()
    assert list(changes)[-1].state == JOB_STATE_SUCCEEDED


def test_one_tenants_flood_holds_up_neither_another_tenant_nor_its_own_urgent_job(
    open_site, document
):
    site = open_site(workers=["worker-triage", "worker-summary"])
    quiet = site.client(site.admin.create_key(ROLE_SUBMIT, "quiet").secret)
    flood = [site.admin.submit(document("invoice")) for _ in range(12)]
    late = quiet.submit(document("invoice"))
    urgent = site.admin.submit(document("invoice"), urgent=True)
    eventually(lambda: waiting(site, "fast") == 14)
    site.start("worker-fast")
    site.admin.wait(flood[-1].id)
    order = [call.job for call in site.services.made("Parse")]
    assert order == [job.id for job in (*flood[:2], late, urgent, *flood[2:])]


def test_tenants_that_always_have_one_job_waiting_do_not_starve_a_backlog(open_site, document):
    site = open_site(workers=())
    light = {name: site.client(site.admin.create_key(ROLE_SUBMIT, name).secret) for name in "bc"}
    for client in [site.admin] * 12 + list(light.values()):
        client.submit(document())
    served = []
    for _ in range(18):
        served.append(tenant := claim(site.database, JobQueue.TRIAGE, 600).job.tenant)
        if tenant in light:
            light[tenant].submit(document())
    assert min(map(served.count, ("default", "b", "c"))) >= 4


def test_sigterm_lets_the_job_in_hand_finish_and_takes_no_other(site, document):
    parse = site.services.hold("Parse")
    first, second = site.admin.submit(document()), site.admin.submit(document())
    eventually(lambda: site.services.made("Parse") and waiting(site, "priority") == 1)
    worker = site.processes["worker-priority"]
    worker.terminate()
    parse.set()
    worker.join(60)
    assert worker.exitcode == 0
    assert site.admin.wait(first.id).state == JOB_STATE_SUCCEEDED
    assert site.admin.get(second.id).state == JOB_STATE_QUEUED


def test_sigterm_puts_a_long_job_back_at_once_with_no_blame(open_site, document):
    site = open_site(drain_seconds=0.1)
    site.services.hold("Parse")
    job = site.admin.submit(document())
    eventually(lambda: site.services.made("Parse"))
    site.processes["worker-priority"].terminate()
    site.processes["worker-priority"].join(60)
    assert site.admin.get(job.id).state == JOB_STATE_QUEUED
    assert site.admin.trace(job.id).steps[-1].result == "CANCELLED"


def test_worker_over_its_memory_limit_leaves_between_jobs(open_site, document):
    site = open_site(workers=["worker-triage", "worker-summary"])
    site.start("worker-priority", worker_max_bytes=1)
    assert site.admin.analyze(document()).summary.text
    site.processes["worker-priority"].join(60)
    assert site.processes["worker-priority"].exitcode == 0


def test_run_once_takes_one_job_and_health_names_a_wrong_credential(open_site, document):
    site = open_site(workers=())
    site.admin.submit(document())
    site.admin.submit(document())
    assert site.run("run", "worker", "--lane", "triage", "--run-once").returncode == 0
    assert (waiting(site, "triage"), waiting(site, "priority")) == (1, 1)
    assert site.run("run", "worker", "--health").returncode == 0
    wrong = site.backing.redis.url.replace("right", "hunter2")
    answer = site.run("run", "worker", "--health", redis_url=wrong)
    assert answer.returncode == 1
    assert (
        answer.stderr == "pincite: Redis refused the user or password. Check PINCITE_REDIS_URL.\n"
    )
