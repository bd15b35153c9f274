"""The collector's settings. None of them loosens robots.txt or the address guard."""

import shutil
from importlib.util import find_spec
from typing import Annotated

from pydantic import Field, FilePath

import pincite
from pincite.runtime.settings import Settings

PRODUCT = "Pincite"
"""The name that robots.txt addresses this crawler by."""
_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


class CollectorSettings(Settings):
    crawl_contact: Annotated[str, Field(pattern=r"^[ -~]*$")] = ""
    """A URL or e-mail address at which a site's owner can reach whoever crawls."""
    chromium: FilePath | None = None
    """By default, the one on PATH."""
    chromium_sandbox: bool = True

    def find_renderer(self) -> str | None:
        """Chromium's program, if it is installed together with Playwright, which drives it."""
        program = self.chromium or next(filter(None, map(shutil.which, _CHROMIUM_NAMES)), None)
        return str(program) if program and find_spec("playwright") else None

    @property
    def user_agent(self) -> str:
        contact = f"; +{self.crawl_contact}" if self.crawl_contact else ""
        return f"{PRODUCT}/{pincite.__version__} (document collector bot{contact})"
