import multiprocessing
import os
import signal

import pytest

from pincite_cli.embedded import pools
from tests.support.backings import eventually

# The workers below touch nothing but semaphores, so this process's threads cannot harm them.
pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")


class Jobs:
    def __init__(self):
        self.waiting, self.begun, self.may_end = (multiprocessing.Semaphore(0) for _ in range(3))

    def work(self, tell_busy):
        while self.waiting.acquire():
            tell_busy(True)
            self.begun.release()
            self.may_end.acquire()
            tell_busy(False)

    def begin_one(self):
        self.waiting.release()
        assert self.begun.acquire(timeout=60)


@pytest.fixture
def jobs():
    return Jobs()


@pytest.fixture
def pool(jobs):
    pool = pools.WorkerPool("worker", jobs.work, size=2)
    yield pool
    for worker in pool.workers:
        worker.process.kill()
        worker.process.join()


def size_after(pool, looks):
    for _ in range(looks):
        for worker in pool.workers:
            worker.keep_alive()
        pool.look()
    return len(pool.workers)


def test_pool_grows_to_its_size_while_busy_and_shrinks_to_one_when_idle(pool, jobs, monkeypatch):
    assert size_after(pool, 10) == 1
    jobs.begin_one()
    assert size_after(pool, pools.BUSY_LOOKS - 1) == 1
    assert size_after(pool, 1) == 2
    jobs.begin_one()
    monkeypatch.setattr(pools, "SPARE_SECONDS", 0)
    assert size_after(pool, 10) == 2
    first, spare = pool.workers
    assert not spare.dismissed
    jobs.may_end.release()
    jobs.may_end.release()
    eventually(lambda: first.idle_seconds() > 0 and size_after(pool, 1) == 1)
    assert spare.has_ended() and not first.has_ended()


def test_worker_killed_at_work_comes_back_idle(pool, jobs):
    jobs.begin_one()
    (worker,) = pool.workers
    os.kill(killed := worker.process.pid, signal.SIGKILL)
    eventually(lambda: worker.keep_alive() or worker.process.pid != killed)
    assert worker.idle_seconds() > 0
    jobs.begin_one()
