"""Slows and logs calls with wrong keys."""

import asyncio
import logging

DELAY_SECONDS = 0.5
LOG_SECONDS = 10.0
"""At most one line in this time, so that guessing cannot fill the disk."""

log = logging.getLogger(__name__)


class WrongKeys:
    def __init__(self) -> None:
        self._count, self._latest_peer = 0, ""
        self._quiet = False

    async def slow(self, peer: str) -> None:
        """Notes a wrong key and waits. It holds no thread or lock, so other calls go on."""
        self._count, self._latest_peer = self._count + 1, peer
        if not self._quiet:
            self._report()
        await asyncio.sleep(DELAY_SECONDS)

    def _report(self) -> None:
        self._quiet = self._count > 0
        if self._count:
            text = "calls with a wrong or revoked key: %d, the latest from %s"
            log.warning(text, self._count, self._latest_peer)
            self._count = 0
            asyncio.get_running_loop().call_later(LOG_SECONDS, self._report)
