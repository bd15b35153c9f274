import asyncio

from pincite.runtime import priority
from pincite.runtime.priority import FastLaneSemaphore, PrioritySemaphore, current_lane


async def served(lanes, leaving=(), between=lambda: None):
    """The order in which callers get the one slot, having queued in the order given."""
    semaphore, order = PrioritySemaphore(1), []

    async def call(lane):
        current_lane.set(lane)
        async with semaphore.take():
            order.append(lane)

    async with semaphore.take():
        tasks = {}
        for lane in lanes:
            tasks[lane] = asyncio.create_task(call(lane))
            await asyncio.sleep(0)
            between()
    for lane in leaving:
        tasks[lane].cancel()
    await asyncio.wait(tasks.values())
    async with asyncio.timeout(5), semaphore.take():  # the slot was not lost
        return order


def test_urgent_lane_goes_first():
    assert asyncio.run(served(["bulk", "priority", "fast"])) == ["fast", "priority", "bulk"]


def test_bulk_that_has_waited_long_enough_goes_before_newcomers(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(priority, "time", type("Clock", (), {"monotonic": lambda: clock[-1]}))
    order = asyncio.run(served(["bulk", "fast"], between=lambda: clock.append(31.0)))
    assert order == ["bulk", "fast"]


def test_caller_that_leaves_just_as_its_turn_comes_passes_it_on():
    assert asyncio.run(served(["bulk", "priority", "fast"], leaving=["fast", "priority"])) == [
        "bulk"
    ]


def test_fast_call_needs_no_free_slot_and_holds_others_back_only_for_a_moment():
    async def story():
        semaphore, order, over = FastLaneSemaphore(1), [], asyncio.Event()

        async def call(lane, until=None):
            current_lane.set(lane)
            async with semaphore.take():
                order.append(lane)
                await (until.wait() if until else asyncio.sleep(0))

        async with semaphore.take():
            fast = asyncio.create_task(call("fast", over))
            await asyncio.sleep(0)
        bulk = asyncio.create_task(call("bulk"))
        await asyncio.sleep(0)
        at_first = list(order)
        await asyncio.wait_for(bulk, 5)  # while the fast call still holds its turn
        over.set()
        await fast
        return at_first, order

    assert asyncio.run(story()) == (["fast"], ["fast", "bulk"])
