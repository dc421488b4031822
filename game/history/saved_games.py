"""Going on with a game that was saved."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.engine.errors import GameError
from game.history.stored_game import read_stored_game, table_in
from game.storage import background, record_folders
from game.storage.file_errors import StorageError
from game.storage.files import keep_a_copy
from game.table.runner import GameRunner
from game.table.scoreboard import Origin
from game.table.seats import OpponentMaker, built_in


def resume_save(
    save: Path, tells: int, rivals: Callable[[Origin], OpponentMaker] = lambda origin: built_in
) -> GameRunner | None:
    """None if it will not open. A notice says why, or says what in it is left out."""
    try:
        stored = read_stored_game(save)
    except GameError as error:
        background.notices.append(record_folders.give_up_on(save, error))
        return None
    if stored.warnings:
        background.notices.extend(stored.warnings)
        with suppress(StorageError):  # the new save will lack what could not be used
            keep_a_copy(save)
    return stored.resume(maker=rivals(stored.scoreboard.origin), tells=tells)


def counted_saves() -> list[tuple[Origin, str, Path]]:
    """Those that count and are not finished, each with its person's id. The newest is first."""
    background.finish()
    found = []
    for save, raw in sorted(record_folders.read_saves(), key=lambda each: each[0].stamp, reverse=True):
        seats, scoreboard = table_in(raw)
        found += [
            (scoreboard.origin, seat.id, save.path) for seat in seats if seat.is_person and scoreboard.origin.counts
        ]
    return found
