import os

from tests.support.backings import free_port
from tests.support.sites import pincite


def test_emptied_record_beside_objects_is_neither_served_nor_saved(tmp_path):
    (job := tmp_path / "data/objects/jobs/a").mkdir(parents=True)
    (job / "source").write_text("a contract")
    (tmp_path / "data/record.sqlite").touch()
    for command in (["serve", "--port", free_port()], ["backup", tmp_path / "backups"]):
        run = pincite(*command, "--data", tmp_path / "data", timeout=60)
        assert run.returncode and "holds the files of 1." in " ".join(run.stderr.split())
    assert not (tmp_path / "backups").exists()


def test_cut_record_is_named_by_doctor_and_is_not_saved(tmp_path):
    assert pincite("migrate", "--data", tmp_path).returncode == 0
    os.truncate(record := tmp_path / "record.sqlite", record.stat().st_size // 2)
    for command in (["doctor", "--deep"], ["backup", tmp_path / "backups"]):
        run = pincite(*command, "--data", tmp_path)
        said = " ".join((run.stdout + run.stderr).split())
        assert run.returncode and "The database is damaged" in said and "Traceback" not in said
