import shutil
import tarfile
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from pincite.errors import Reason
from pincite_cli import models
from pincite_ocr.model_files import CONFIG, DETECTOR, RECOGNIZER, WEIGHTS
from pincite_ocr.models import ModelFolder
from pincite_ocr.reader import Reader
from tests.support.failures import refusal
from tests.support.scans import CHINESE, MODELS, Sheet, as_file, body, image_of


@pytest.fixture
def target(tmp_path, monkeypatch):
    monkeypatch.setenv("PINCITE_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"


@pytest.fixture
def source(tmp_path):
    for name in (DETECTOR, RECOGNIZER):
        shutil.copytree(MODELS / name, tmp_path / "source" / f"{name}_onnx")
    return tmp_path / "source"


@pytest.fixture
def host(tmp_path, monkeypatch):
    """A folder served on loopback, as the only host that paddlex knows."""
    monkeypatch.setenv("PADDLE_PDX_CACHE_HOME", str(tmp_path / "paddlex"))
    monkeypatch.setenv("PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK", "True")
    monkeypatch.setenv("HF_HUB_DISABLE_TELEMETRY", "1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    from paddlex.inference.utils.official_models import _BosModelHoster, official_models

    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr(_BosModelHoster, "base_url", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(official_models, "_save_dir", tmp_path / "downloads")
        monkeypatch.setattr(official_models, "_hosters", [_BosModelHoster(tmp_path / "downloads")])
        (tmp_path / _BosModelHoster.version).mkdir()
        yield tmp_path / _BosModelHoster.version
        server.shutdown()


def test_pull_downloads_by_paddlex_and_makes_a_folder_that_reads(target, source, host, capsys):
    for model in source.iterdir():
        with tarfile.open(host / f"{model.name}_infer.tar", "w") as archive:
            archive.add(model, f"{model.name}_infer")
    assert not models.installed()
    models.pull()
    assert models.installed() and "100.00%" in capsys.readouterr().err
    pixels = Sheet(CHINESE).pixels()
    assert body(Reader(target).read(image_of(pixels), as_file(pixels))) == list(CHINESE)


def test_failed_download_says_what_else_to_do(target, host):
    assert "copy its model folder" in refusal(models.pull).message
    assert not models.installed()


def test_source_without_the_models_names_what_is_missing(target, tmp_path):
    error = refusal(models.pull, tmp_path)
    assert error.reason == Reason.MISCONFIGURED and DETECTOR in error.message


def test_damaged_weights_leave_the_installed_models_as_they_were(target, source):
    shutil.copytree(MODELS / "tuned", target / "tuned")
    (source / f"{DETECTOR}_onnx" / WEIGHTS).write_bytes(b"<html>Not found</html>")
    assert "damaged" in refusal(models.pull, source).message
    assert models.installed() and [path.name for path in target.iterdir()] == ["tuned"]


def test_character_list_of_another_model_is_refused(target, source):
    config = source / f"{RECOGNIZER}_onnx" / CONFIG
    config.write_bytes(
        config.read_bytes().replace(b"character_dict:\n", b"character_dict:\n  - x\n")
    )
    assert "misread" in refusal(models.pull, source).message


def test_damaged_tuned_model_says_what_to_run(target):
    shutil.copytree(MODELS / "tuned", target / "tuned")
    ModelFolder(target).detector.write_bytes(b"cut short")
    error = refusal(Reader, target)
    assert error.reason == Reason.OCR_UNAVAILABLE and "pincite models pull" in error.message


@pytest.fixture
def outdated(target):
    for name in (DETECTOR, RECOGNIZER):
        shutil.copytree(MODELS / name, target / name)
    (target / "tuned").mkdir()
    for name in ("detector.onnx", "recognizer.onnx", "alphabet.json", "recipe-0.sha256"):
        (target / "tuned" / name).write_text("by another recipe")
    return ModelFolder(target)


def test_folder_tuned_by_another_recipe_is_tuned_again_by_whoever_comes_first(outdated):
    assert models.installed()
    with ThreadPoolExecutor() as pool:
        digests = [pool.submit(outdated.digest) for _ in range(3)]
    assert {each.result() for each in digests} == {ModelFolder(MODELS).digest()}
    pixels = Sheet(CHINESE).pixels()
    assert body(Reader(outdated.root).read(image_of(pixels), as_file(pixels))) == list(CHINESE)


def test_folder_that_cannot_be_tuned_again_says_what_to_run(outdated):
    (outdated.root / RECOGNIZER / CONFIG).write_text("cut short")
    error = refusal(outdated.digest)
    assert error.reason == Reason.OCR_UNAVAILABLE and "pincite models pull --from" in error.message


@pytest.fixture
def bundled(target, tmp_path):
    for name in ("tuned/weights", "llm/model.gguf", "llm/.cache/lock"):
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_text(f"first {name}")
    models.bundle(tmp_path / "models.zip")
    shutil.rmtree(target)
    for name in ("tuned/stale", "other/kept"):
        (target / name).parent.mkdir(parents=True)
        (target / name).write_text("second")
    return tmp_path / "models.zip"


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def test_bundle_carries_every_model_and_replaces_those_of_the_same_name(bundled, target):
    models.install(bundled)
    assert files_in(target) == {"tuned/weights", "llm/model.gguf", "other/kept"}
    assert (target / "llm/model.gguf").read_text() == "first llm/model.gguf"


@pytest.mark.parametrize("fault", ["cut short", "altered", "outside path", "foreign"])
def test_bad_bundle_changes_nothing(bundled, target, fault):
    data = bundled.read_bytes()
    spoilt = {"cut short": data[:-40], "altered": data.replace(b"first tuned", b"First tuned")}
    bundled.write_bytes(spoilt.get(fault, data))
    if fault not in spoilt:
        with zipfile.ZipFile(bundled, "a" if fault == "outside path" else "w") as packed:
            packed.writestr("../outside" if fault == "outside path" else "tuned/report", "x")
    assert "cannot be installed" in refusal(models.install, bundled).message
    assert files_in(target.parent) == {"models.zip", "models/tuned/stale", "models/other/kept"}


def test_empty_model_folder_is_not_bundled(target, tmp_path):
    assert "holds no models" in refusal(models.bundle, tmp_path / "models.zip").message
