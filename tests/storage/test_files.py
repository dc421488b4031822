import os
from pathlib import Path

import pytest

from game.english import sentence
from game.storage import record_folders
from game.storage.file_errors import StorageError
from game.storage.files import write_whole


def test_a_write_that_fails_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "kept.json"
    path.write_bytes(b"old")

    def fill_the_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill_the_disk)
    with pytest.raises(StorageError) as refusal:
        write_whole(path, b"new")
    assert sentence(refusal.value.reason) == f"Cannot write {path}: no space left on device."
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


def test_the_new_file_is_flushed_whole_before_it_replaces_the_old(tmp_path, monkeypatch):
    path = tmp_path / "kept.json"
    flushes = []
    path.write_bytes(b"old")
    monkeypatch.setattr(
        os, "fsync", lambda descriptor: flushes.append((os.fstat(descriptor).st_size, path.read_bytes()))
    )
    write_whole(path, b"newer")
    assert (flushes[0], path.read_bytes()) == ((5, b"old"), b"newer")


def test_a_replace_is_tried_again_while_somebody_holds_the_file(tmp_path, monkeypatch):
    replace = Path.replace
    refusals = [PermissionError(13, "Access is denied")] * 2

    def held_for_a_while(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held_for_a_while)
    write_whole(tmp_path / "kept.json", b"new")
    assert (tmp_path / "kept.json").read_bytes() == b"new"


def test_what_a_kill_left_is_swept_up_and_nothing_else(home):
    litter = [home / "saves" / ".writing-a_1", home / ".writing-0a1b"]
    kept = [home / ".writing-notes.txt", home / "games" / ".writing-mine" / "novel", home / ".writing-justnow"]
    for path in (*litter, *kept):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    for path in set(home.rglob("*")) - {kept[-1]}:
        os.utime(path, (10**9, 10**9))
    record_folders.sweep_home()
    assert set(home.rglob("*")) == {*kept, kept[1].parent, home / "saves", home / "games"}
