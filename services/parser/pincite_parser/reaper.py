"""A watchdog process that removes the service's children and files, even if it is killed."""

import asyncio
from asyncio.subprocess import DEVNULL, PIPE, Process
from pathlib import Path

# Its input ends when we close it, or when we die. A shell, since it idles in under 1 MB.
_SCRIPT = 'read -r _; [ -z "$2" ] || kill -9 "-$2"; rm -rf -- "$1" || { sleep 1; rm -rf -- "$1"; }'


class Reaper:
    def __init__(self, process: Process) -> None:
        self._process = process

    @classmethod
    async def start(cls, folder: Path, process_group: int | None = None) -> "Reaper":
        arguments = ("pincite-reaper", str(folder), str(process_group or ""))
        process = await asyncio.create_subprocess_exec(
            *("/bin/sh", "-c", _SCRIPT, *arguments),
            stdin=PIPE,
            stdout=DEVNULL,
            stderr=DEVNULL,
            start_new_session=True,  # or a signal to our group would end it before its work
        )
        return cls(process)

    async def clear_up(self) -> None:
        """Kills the process group and removes the folder."""
        await self._process.communicate(b"")
