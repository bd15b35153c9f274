"""Wakes those who watch a job when any process announces a change to it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import redis.asyncio

from pincite_gateway.storage.transport import RedisTransport, connect

RESUBSCRIBE_SECONDS = 1.0


class ChangeListener:
    def __init__(self, transport: RedisTransport) -> None:
        self._transport = transport
        self._watchers: dict[str, set[asyncio.Event]] = {}

    @contextmanager
    def of(self, job_id: str) -> Iterator[asyncio.Event]:
        changed = asyncio.Event()
        self._watchers.setdefault(job_id, set()).add(changed)
        try:
            yield changed
        finally:
            self._watchers[job_id].remove(changed)
            if not self._watchers[job_id]:
                del self._watchers[job_id]

    async def listen(self) -> None:
        url = self._transport.url
        while True:
            with suppress(redis.RedisError, OSError):
                async with (
                    connect(redis.asyncio.Redis, url, socket_timeout=None) as client,
                    client.pubsub(ignore_subscribe_messages=True) as announcements,
                ):
                    await announcements.subscribe(self._transport.changes_channel)
                    async for message in announcements.listen():
                        for changed in self._watchers.get(message["data"].decode(), ()):
                            changed.set()
            await asyncio.sleep(RESUBSCRIBE_SECONDS)
