"""heard.json: the lines of the last few games, so that none comes round again soon."""

from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.storage import background
from game.storage.file_errors import DamagedError, StorageError
from game.storage.files import set_aside, write_whole
from game.storage.json_files import read_json

FORMAT = 1
_GAMES_KEPT = 12
_GAMES_BARRED = 3  # a line heard in this many games, counting the current one, is not fresh
_WORTH_COUNTING = 12  # lines; a game given up sooner counts as part of the next


class _Versioned(Struct):
    format: int


class _Contents(_Versioned):
    games: Annotated[list[list[Annotated[str, Meta(pattern="^[0-9a-f]+$")]]], Meta(min_length=1)]


class Heard:
    def __init__(self, path: Path | None = None) -> None:
        """With no `path`, nothing is stored."""
        self._path = path

    def load(self) -> None:
        """Read the file now, so that no later call has to."""
        _ = self._games

    def games_since(self, key: str) -> int:
        """How many games ago the line was heard, with 0 for the current game."""
        return next((age for age, lines in enumerate(reversed(self._games)) if key in lines), _GAMES_KEPT)

    def is_fresh(self, key: str) -> bool:
        return self.games_since(key) >= _GAMES_BARRED

    def add(self, key: str) -> None:
        self._games[-1].add(key)
        self._store()

    def begin_game(self) -> None:
        if len(self._games[-1]) >= _WORTH_COUNTING:
            self.end_game()

    def end_game(self) -> None:
        self._games[:] = [*self._games, set()][-_GAMES_KEPT:]
        self._store()

    def _store(self) -> None:
        if self._path:
            contents = _Contents(FORMAT, [sorted(lines) for lines in self._games])
            background.later(partial(_write, self._path, msgspec.json.encode(contents)))

    @cached_property
    def _games(self) -> list[set[str]]:
        """The keys of each game's lines. The last is the current game."""
        with suppress(StorageError, OSError):
            if self._path and (games := _read(self._path)):
                return [set(lines) for lines in games[-_GAMES_KEPT:]]
        self._path = None  # a file that was neither understood nor set aside is never written over
        return [set()]


def _read(path: Path) -> list[list[str]] | None:
    """The keys of each stored game, or None if the file is a later version's."""
    try:
        if path.exists():
            raw = read_json(path)
            return None if msgspec.convert(raw, _Versioned).format > FORMAT else msgspec.convert(raw, _Contents).games
    except (DamagedError, msgspec.ValidationError, UnicodeError):
        set_aside(path)
    return [[]]


def _write(path: Path, data: bytes) -> None:
    with suppress(StorageError):  # the player is told of a full disk when a save fails
        write_whole(path, data)
