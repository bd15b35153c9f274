import itertools
import json
from contextlib import ExitStack

import pytest

from tests.support.scripted import Scripted
from tests.support.sites import WORKERS, Site


@pytest.fixture
def open_site(backing):
    """Starts real gateways and workers, in front of services that follow a script."""
    with ExitStack() as sites:

        def open_site(workers=WORKERS, **settings):
            usual = {"lease_seconds": 4, "indexing": False}
            site = sites.enter_context(Site(backing, **usual | settings))
            site.services = Scripted(site)
            site.start_gateways()
            site.start(*workers)
            site.admin = site.client()
            return site

        yield open_site


@pytest.fixture
def site(open_site):
    return open_site()


@pytest.fixture
def document(tmp_path):
    """Writes a file for the scripted services. Its type is its first word, and no two are alike."""
    numbers = itertools.count()

    def document(text="contract", pages=3, scanned=0, password=""):
        path = tmp_path / f"{next(numbers)}.pdf"
        facts = {"pages": max(pages, scanned), "scanned": scanned, "password": password}
        path.write_text(json.dumps({"text": text, "name": path.name, **facts}))
        return path

    return document
