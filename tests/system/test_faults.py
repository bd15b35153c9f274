"""Real services on PostgreSQL, S3 and Redis, with every part killed in turn under load."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from sqlalchemy import func, select, text

from pincite.v1.job_pb2 import JOB_STATE_FAILED, JOB_STATE_SUCCEEDED
from pincite_cli.embedded.stack import INTERNAL_SERVICES
from pincite_gateway.storage.tables import jobs, steps
from tests.support.backings import eventually
from tests.support.sites import WORKERS, Site

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
TEXTS = sorted((DATA / "risks").glob("*.pdf"))
TEXTS += [
    DATA / "hard-cases" / f"{name}.pdf" for name in ("invoice_head_above_grid", "user_password")
]
SCAN = DATA / "hard-cases" / "mixed_text_and_scan.pdf"
JOBS_A_FAULT = 22
RESUME_SECONDS = 20

COUNT_ENDINGS = """
CREATE TABLE endings (job text);
CREATE FUNCTION note_ending() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN INSERT INTO endings VALUES (NEW.id); RETURN NEW; END';
CREATE TRIGGER ending AFTER UPDATE ON jobs FOR EACH ROW
    WHEN (OLD.ended_at IS DISTINCT FROM NEW.ended_at) EXECUTE FUNCTION note_ending();
"""


def faults(site):
    """Each fault's name, how to cause it and how to end it."""
    redis, s3 = site.backing.redis, site.backing.s3

    def restart_postgres():
        site.backing.postgres.start()
        eventually(lambda: site.run("run", "worker", "--health").returncode == 0)

    for name in list(site.processes):
        yield name, lambda name=name: site.kill(name), lambda name=name: site.start(name)
    yield "postgres", site.backing.postgres.kill, restart_postgres
    yield "redis", redis.kill, redis.start
    yield "redis emptied", redis.empty, lambda: None
    yield "object store", lambda: setattr(s3, "cut", True), lambda: setattr(s3, "cut", False)


def in_hand(site, victim):
    """The jobs being worked on, at a moment when the victim has a part in one."""
    held = site.database.rows(jobs.select().where(jobs.c.leased_from.is_not(None)))
    if victim == "ocr":
        return any(job.stage == "ocr" for job in held) and held
    if victim == "worker-bulk":
        return any(job.leased_from == "bulk" for job in held) and held
    return held


def resumed_at(site, since, job=None):
    """When the first step began that ended well after `since`: of this job, or of any."""
    done = steps.c.result.in_(["DONE", "REUSED", "PASSWORD_REQUIRED"])
    done &= steps.c.started_at + steps.c.seconds > since
    if job:
        done &= steps.c.job_id == job.id
        let_go = jobs.c.leased_from.is_(None) & (jobs.c.lost_leases == 0)
        if site.database.row(jobs.select().where(jobs.c.id == job.id, let_go)):
            return site.database.row(select(func.min(steps.c.started_at)).where(done))[0] or since
    return site.database.row(select(func.min(steps.c.started_at)).where(done))[0]


def essence(analysis):
    analysis.provenance.ClearField("source_sha256")
    return analysis


def test_every_acknowledged_job_ends_once_and_as_in_a_quiet_run(cluster, tmp_path):
    chance = random.Random(5)
    # The one-page texts take the fast lane, longer ones priority, and the scan bulk.
    routing = {"fast_max_pages": 1, "bulk_over_ocr_pages": 0}
    with (
        Site(cluster, models=ROOT / ".models", **routing) as site,
        ThreadPoolExecutor(2) as senders,
    ):
        site.start(*INTERNAL_SERVICES)
        site.start_gateways()
        site.start(*WORKERS)
        client = site.client()
        quiet = {path: essence(client.analyze(path)) for path in (*TEXTS, SCAN)}
        site.database.change(text(COUNT_ENDINGS))

        def send(number, original):
            # Different bytes, so that no job is spared its work by reuse.
            (copy := tmp_path / str(number) / original.name).parent.mkdir()
            copy.write_bytes(original.read_bytes() + f"\n%{number}\n".encode())
            return original, client.submit(copy).id

        sent, delays, planned = [], {}, list(faults(site))
        chance.shuffle(planned)
        for name, cause, end in planned:
            batch = [SCAN, *chance.choices(TEXTS, k=JOBS_A_FAULT - 1)]
            sent += [senders.submit(send, len(sent) + n, path) for n, path in enumerate(batch)]
            interrupted, caused_at = eventually(partial(in_hand, site, name)), time.time()
            cause()
            try:
                time.sleep(chance.uniform(0.5, 3))
            finally:
                end()
            sent.append(senders.submit(send, len(sent), TEXTS[0]))
            moments = [eventually(partial(resumed_at, site, time.time()))]
            moments += [eventually(partial(resumed_at, site, caused_at, j)) for j in interrupted]
            delays[name] = round(max(moments) - caused_at, 1)

        acknowledged = [each.result() for each in sent]
        assert len(acknowledged) > 300
        for original, job_id in acknowledged:
            job = client.wait(job_id)
            refused = quiet[original].HasField("error")
            assert job.state == (JOB_STATE_FAILED if refused else JOB_STATE_SUCCEEDED)
            eventually(lambda: not client.get(job_id).degraded_pages, 300)  # noqa: B023
            assert essence(client.analysis(job_id)) == quiet[original]
        endings = [row.job for row in site.database.rows(text("SELECT job FROM endings"))]
        assert sorted(endings) == sorted(job_id for _, job_id in acknowledged)
        harm = select(steps.c.result, func.count()).group_by(steps.c.result)
        results = dict(map(tuple, site.database.rows(harm)))
        print("seconds to resume:", delays, "steps:", results)
        assert results.keys() >= {"WORKER_LOST", "UNAVAILABLE"}, "the faults hit nothing"
        assert max(delays.values()) <= RESUME_SECONDS
