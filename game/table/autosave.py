"""Keeps one game on disk as it is played.

Whenever the process is killed, a game or a match has exactly one save: an old save is renamed or overwritten, never
copied and then removed. A save that holds a finished game is finished again, harmlessly, when it is continued.
"""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.storage import background, record_folders
from game.storage.file_errors import FileNotice
from game.storage.files import write_whole
from game.storage.record_copy import RecordCopy
from game.storage.record_text import RecordText
from game.table.runner import GameRunner


class Autosave:
    def __init__(self, runner: GameRunner, copies: Sequence[RecordCopy] = (), replaces: Path | None = None) -> None:
        """`replaces` is the save that the game was continued from, or that it is played instead of."""
        self.copies = copies
        self._runner = runner
        self._text = RecordText(runner.record_json())
        self._scoreboard = runner.scoreboard
        self._actions_kept = self._text.actions
        self._too_long = False
        self._save = record_folders.save_path(runner.id)
        self._replaces = replaces
        self._opened_after_its_end = runner.finished and replaces is None

    def keep(self, next_game: GameRunner | None = None) -> None:
        """Store the game as it stands. With `next_game`, that one takes over the save."""
        runner = self._runner
        if not (runner.people or runner.finished or self.copies):
            return
        if runner.scoreboard != self._scoreboard:  # it comes before the actions in the file
            self._scoreboard = runner.scoreboard
            self._text = RecordText(runner.record_json())
        for index in range(self._text.actions, len(runner.actions)):
            self._text.add(runner.action_json(index))
        following = None
        if next_game:
            following = record_folders.save_path(next_game.id), bytes(RecordText(next_game.record_json()))
        if not self._text.could_be_opened:
            self._warn_of_length()
            if following:
                background.later(partial(write_whole, *following))
            return
        data = bytes(self._text)
        self._actions_kept = self._text.actions
        background.later(partial(self._store, data, runner.finished, runner.scoreboard.outlasts_its_game, following))
        for copy in self.copies:
            background.later(partial(copy.write, data))

    def _store(self, data: bytes, finished: bool, goes_on: bool, following: tuple[Path, bytes] | None) -> None:
        if self._replaces:
            with suppress(OSError):
                self._replaces.replace(self._save)
            self._replaces = None
        if self._runner.people and (goes_on or not self._opened_after_its_end):
            write_whole(self._save, data)
        if not finished:
            return
        stored = record_folders.finished_path(self._runner.id)
        if not (self._opened_after_its_end and os.path.lexists(stored)):  # then History has it already
            write_whole(stored, data)
        if goes_on:  # Continue must bring it back
            return
        with suppress(OSError):
            if following:
                write_whole(self._save, following[1])
                self._save.replace(following[0])
            else:
                self._save.unlink()

    def _warn_of_length(self) -> None:
        if not self._too_long:
            background.notices.append(FileNotice.TOO_LONG_TO_SAVE(actions=self._actions_kept))
        self._too_long = True
