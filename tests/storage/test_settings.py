import json
from pathlib import Path

import pytest

from game.storage.files import StorageError, write_whole
from game.storage.settings import Settings, SettingsFile


def test_settings_come_back(tmp_path):
    stored = SettingsFile(tmp_path / "new" / "settings.json")
    stored.settings.clocks, stored.settings.family = "untimed", True
    stored.save()
    assert SettingsFile(tmp_path / "new" / "settings.json").settings == Settings(clocks="untimed", family=True)
    assert json.loads((tmp_path / "new" / "settings.json").read_bytes())["format"] == 1


@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "clo', b'{"clocks": "cuckoo"}', b"[1]", b'{"speed": 0}'])
def test_damaged_settings_are_set_aside_whole(tmp_path, damage):
    path = tmp_path / "settings.json"
    for number in (1, 2):
        path.write_bytes(damage)
        stored = SettingsFile(path)
        stored.save()
        assert stored.settings == Settings()
        assert f"settings.json.damaged-{number}" in stored.warning
        assert (tmp_path / f"settings.json.damaged-{number}").read_bytes() == damage


def test_newer_settings_are_left_untouched(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"format": 2}')
    stored = SettingsFile(path)
    stored.save()
    assert "newer version" in stored.warning
    assert path.read_text() == '{"format": 2}'


def test_a_write_that_fails_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "kept.json"
    path.write_bytes(b"old")

    def fill_the_disk(self, data):
        self.touch()
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(StorageError, match="no space left"):
        write_whole(path, b"new")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


def test_two_copies_keep_each_others_changes(tmp_path):
    first, second = SettingsFile(tmp_path / "settings.json"), SettingsFile(tmp_path / "settings.json")
    first.settings.muted, second.settings.family = True, True
    first.save()
    second.save()
    assert SettingsFile(tmp_path / "settings.json").settings == Settings(muted=True, family=True)
