import os
import shutil
from types import SimpleNamespace

import pytest

import pincite
from pincite.runtime.fingerprint import code_fingerprint

FILES = [
    "pincite/text.py",
    "reader/pdf/pages.py",
    "reader/words.yaml",
    "pdflib-1.0.dist-info/METADATA",
    "office",
]


@pytest.fixture
def installed(tmp_path):
    for name in FILES:
        (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / name).write_text("first")
    return tmp_path / "site"


def fingerprint(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pincite, "__path__", [folder / "pincite"])
        patch.setattr("sys.path", [str(folder)])
        package = SimpleNamespace(__path__=[folder / "reader"])
        return code_fingerprint(package, str(folder / "office"), None)


@pytest.mark.parametrize(
    "name", ["pincite/text.py", "reader/pdf/pages.py", "reader/words.yaml", "office"]
)
def test_it_changes_with_shared_code_own_code_data_or_a_program(installed, name):
    before = fingerprint(installed)
    (installed / name).write_text("second")
    assert fingerprint(installed) != before


def test_it_changes_with_a_librarys_version(installed):
    before = fingerprint(installed)
    (installed / "pdflib-1.0.dist-info").rename(installed / "pdflib-1.1.dist-info")
    assert fingerprint(installed) != before


def test_the_same_code_elsewhere_or_compiled_has_the_same(installed, tmp_path):
    copy = shutil.copytree(installed, tmp_path / "elsewhere")
    os.utime(copy / "reader/words.yaml", (0, 0))
    (copy / "reader/__pycache__").mkdir()
    (copy / "reader/__pycache__/pages.pyc").write_text("compiled")
    assert fingerprint(copy) == fingerprint(installed)
