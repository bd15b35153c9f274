import json
import sys
import tarfile
from pathlib import Path

import pytest

RELEASES = sorted((Path(__file__).parents[1] / "data/releases").iterdir())


@pytest.fixture(scope="session")
def pincite():
    """Today's command."""
    return Path(sys.executable).with_name("pincite")


@pytest.fixture(scope="module", params=RELEASES, ids=lambda path: path.name)
def unpack(request, tmp_path_factory):
    """Unpacks the named archives of a release into a new folder."""

    def unpack(*names):
        folder = tmp_path_factory.mktemp("release")
        for name in names:
            with tarfile.open(request.param / f"{name}.tar.xz") as archive:
                archive.extractall(folder, filter="data")
        return folder

    return unpack


@pytest.fixture(scope="module")
def shown(unpack):
    """The keys' secrets, and the `contents` of each tenant as the release itself gave them."""
    return json.loads((unpack("shown") / "shown.json").read_text())
