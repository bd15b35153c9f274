import pytest
from prometheus_client import REGISTRY

from pincite_structurer.packs import PackError
from pincite_structurer.packs.watcher import PackWatcher


def settle(watcher):
    watcher.poll()
    watcher.poll()
    return watcher.packs.words("mine")


@pytest.fixture
def pack(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("words: {mine: [one]}")
    return path


def test_a_broken_pack_keeps_the_last_good_set_and_says_why_once(pack, caplog):
    watcher = PackWatcher(pack.parent, prepare=lambda packs: None)
    pack.write_text("words:\n  mine: 7\n")
    assert settle(watcher) == settle(watcher) == ("one",)
    assert caplog.text.count("mine.yaml:2: words.mine") == 1
    assert REGISTRY.get_sample_value("pincite_packs_broken") == 1
    pack.write_text("words: {mine: [two]}")
    assert settle(watcher) == ("two",)
    assert REGISTRY.get_sample_value("pincite_packs_broken") == 0


def test_a_file_that_is_still_being_written_is_not_loaded(pack):
    watcher = PackWatcher(pack.parent, prepare=lambda packs: None)
    pack.write_text("words:\n  mine:\n  - two\n")
    watcher.poll()
    pack.write_text("words:\n  mine:\n  - two\n  - three\n")
    watcher.poll()
    assert watcher.packs.words("mine") == ("one",)
    assert settle(watcher) == ("two", "three")


def test_a_folder_that_vanishes_keeps_the_last_good_set(pack):
    watcher = PackWatcher(pack.parent, prepare=lambda packs: None)
    pack.unlink()
    pack.parent.rmdir()
    assert settle(watcher) == ("one",)


def test_a_config_map_swaps_its_data_link(tmp_path):
    def publish(version):
        (tmp_path / f"..{version}").mkdir()
        (tmp_path / f"..{version}" / "mine.yaml").write_text(f"words: {{mine: [{version}]}}")
        (tmp_path / "..data_tmp").symlink_to(f"..{version}")
        (tmp_path / "..data_tmp").replace(tmp_path / "..data")

    publish("old")
    (tmp_path / "mine.yaml").symlink_to("..data/mine.yaml")
    watcher = PackWatcher(tmp_path, prepare=lambda packs: None)
    publish("new")
    assert settle(watcher) == ("new",)


def test_a_service_does_not_start_on_broken_packs(pack):
    pack.write_text("words: 7")
    with pytest.raises(PackError):
        PackWatcher(pack.parent, prepare=lambda packs: None)
