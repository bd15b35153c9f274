"""Checks the console's JavaScript with Biome and `tsc --checkJs`, from the project's root.

The files that predate these checks are exempt, and are listed in biome.json. tsc cannot skip a
file that a checked one imports, so it reads them all, and its errors in those files are dropped.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

TOOLS = Path("node_modules/.bin")


def exempt_endings() -> tuple[str, ...]:
    patterns = json.loads(Path("biome.json").read_text())["files"]["includes"]
    return tuple(pattern.removeprefix("!**") for pattern in patterns if pattern.startswith("!"))


def lint_passes() -> bool:
    command = [str(TOOLS / "biome"), "check", "--error-on-warnings", "--no-errors-on-unmatched"]
    return subprocess.run(command).returncode == 0


def types_pass() -> bool:
    tsc = subprocess.run([TOOLS / "tsc", "--pretty", "false"], stdout=subprocess.PIPE, text=True)
    # An error starts with `path(line,column)`, and its further lines are indented.
    errors = re.findall(r"^\S.*(?:\n .*)*", tsc.stdout, re.MULTILINE)
    exempt = exempt_endings()
    kept = [error for error in errors if not error.partition("(")[0].endswith(exempt)]
    for error in kept:
        print(error)
    crashed = tsc.returncode != 0 and not errors
    return not kept and not crashed


if __name__ == "__main__":
    sys.exit(0 if all([lint_passes(), types_pass()]) else 1)
