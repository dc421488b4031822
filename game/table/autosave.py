"""Keeps one game on disk as it goes. Nothing is dropped until what replaces it has been written."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.storage import background, record_folders, timestamps
from game.storage.file_errors import FileNotice
from game.storage.files import write_whole
from game.storage.record_copy import RecordCopy
from game.storage.record_text import RecordText
from game.table.runner import GameRunner


class Autosave:
    def __init__(self, runner: GameRunner, copies: Sequence[RecordCopy] = (), replaces: Path | None = None) -> None:
        """`replaces` is the save that the game was continued from."""
        self.copies = copies
        self._runner = runner
        self._text = RecordText(runner.record_json())
        self._save = record_folders.save_path(runner.id)
        self._outdated = replaces
        self._actions_kept = self._text.actions
        self._too_long = False
        self._scoreboard = runner.scoreboard

    def keep(self, next_game: GameRunner | None = None) -> None:
        """Store the game as it stands. One that is over brings the `next_game` of its match, if it has one."""
        runner = self._runner
        if not (runner.people or runner.finished or self.copies):
            return
        if runner.scoreboard != self._scoreboard:  # which stands before the actions
            self._scoreboard = runner.scoreboard
            self._text = RecordText(runner.record_json())
        for index in range(self._text.actions, len(runner.actions)):
            self._text.add(runner.action_json(index))
        writes: dict[Path, bytes] = {}
        if next_game:
            writes[record_folders.save_path(next_game.id)] = bytes(RecordText(next_game.record_json()))
        if not self._text.could_be_opened:
            self._warn_of_length()
            background.later(partial(_write_all, writes))
            return
        data = bytes(self._text)
        self._actions_kept = self._text.actions
        background.later(partial(self._store, writes, data, runner.finished))
        for copy in self.copies:
            background.later(partial(copy.write, data))

    def _store(self, first: dict[Path, bytes], data: bytes, finished: bool) -> None:
        _write_all(first)
        if finished:
            write_whole(self._finished_path(), data)
            _drop(self._save)
        elif self._runner.people:
            write_whole(self._save, data)
        if self._outdated:
            _drop(self._outdated)
            self._outdated = None

    def _finished_path(self) -> Path:
        path = record_folders.finished_path(self._runner.id)
        return record_folders.finished_path(timestamps.new_id(self._runner.rules.name)) if path.exists() else path

    def _warn_of_length(self) -> None:
        if not self._too_long:
            background.notices.append(FileNotice.TOO_LONG_TO_SAVE(actions=self._actions_kept))
        self._too_long = True


def _write_all(writes: dict[Path, bytes]) -> None:
    for path, data in writes.items():
        write_whole(path, data)


def _drop(save: Path) -> None:
    with suppress(OSError):
        save.unlink()
