"""Identifies the code that a service runs, so that work done by other code is not reused."""

import hashlib
import os
import sys
from pathlib import Path
from types import ModuleType

import pincite


def code_fingerprint(package: ModuleType, *programs: str | None) -> str:
    """A digest of `package`, `pincite`, Python's version, the installed libraries and `programs`.

    Take it as the service starts, since files may change under a running process. It does not
    depend on where the packages are installed, so the replicas of one image agree.
    """
    facts = [sys.version, *_libraries()]
    for root in (Path(module.__path__[0]) for module in (pincite, package)):
        for folder, subfolders, names in os.walk(root):
            subfolders[:] = sorted(set(subfolders) - {"__pycache__"})
            for name in sorted(names):
                digest = hashlib.sha256(Path(folder, name).read_bytes()).hexdigest()
                facts.append(f"{folder.removeprefix(str(root))}/{name} {digest}")
    for program in filter(None, programs):
        # Asking a program for its version would start it. An upgrade replaces its file.
        status = Path(program).stat()
        facts.append(f"{status.st_size} {status.st_mtime}")
    return hashlib.sha256("\n".join(facts).encode()).hexdigest()[:16]


def _libraries() -> list[str]:
    """The `name-version.dist-info` of all that is installed, as a chosen list would go stale.

    `importlib.metadata` gives the same, but parses a file for each library.
    """
    return sorted({path.name for folder in sys.path for path in Path(folder).glob("*.dist-info")})
