"""Opening a save, to go on with it."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.engine.errors import GameError
from game.history.past_games import History
from game.history.stored_game import StoredGame, read_stored_game
from game.storage import background, record_folders
from game.storage.file_errors import StorageError
from game.storage.files import keep_a_copy
from game.table.scoreboard import Origin


def open_first(saves: Iterable[Path]) -> tuple[StoredGame, Path] | None:
    """Reads the disk. A notice says why any save would not open, and what is left out of the one that does."""
    for save in saves:
        try:
            stored = read_stored_game(save)
        except GameError as error:
            background.notices.append(record_folders.give_up_on(save, error))
            continue
        if stored.warnings:
            background.notices.extend(stored.warnings)
            with suppress(StorageError):  # the next save will lack what could not be used
                keep_a_copy(save)
        return stored, save
    return None


def counted_saves(history: History, person: str) -> list[tuple[Origin, Path]]:
    """A person's unfinished tries at stops and daily deals, newest first."""
    return [(table.origin, save.path) for save, table in history.saves if table.origin.counts and person in table.ids]
