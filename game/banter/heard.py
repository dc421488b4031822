"""heard.json: the lines of the last few games, so that none comes round again soon. Losing it costs only that."""

from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

import msgspec
from msgspec import Struct

from game.engine.errors import GameError
from game.storage import background
from game.storage.errors import StorageError
from game.storage.files import write_whole
from game.storage.json_files import read_json

FORMAT = 1
_GAMES_KEPT = 12
_GAMES_BARRED = 2  # finished ones before the game in hand, with any that were given up since


class Transcript(Struct):
    game: int  # a number that follows from its seed, and so is the same when it is continued
    said: dict[str, int] = {}  # each line's key, and the moment of the game at which it was said
    finished: bool = False


class _Versioned(Struct):
    format: int


class _Contents(_Versioned):
    games: list[Transcript]


class Heard:
    def __init__(self, path: Path | None = None) -> None:
        """With no `path` it lasts only as long as the program."""
        self._path = path
        self._begun = False

    def begin(self, game: int, moment: int) -> Transcript:
        """A game that is taken up again keeps what was said up to that moment. A fresh deal is at moment 0."""
        earlier = next((each.said for each in self._games if each.game == game), {})
        transcript = Transcript(game, {key: when for key, when in earlier.items() if when <= moment})
        self._games[:] = [*(each for each in self._games if each.game != game), transcript][-_GAMES_KEPT:]
        self._begun = True
        return transcript

    def barred(self) -> set[str]:
        """The lines of the games just before the one in hand."""
        keys: set[str] = set()
        finished = 0
        for transcript in reversed(self._games[:-1]):
            keys.update(transcript.said)
            finished += transcript.finished
            if finished == _GAMES_BARRED:
                break
        return keys

    def recency(self) -> dict[str, int]:
        """Higher for a line that was heard more lately."""
        return {key: place for place, transcript in enumerate(self._games, start=1) for key in transcript.said}

    def store(self) -> None:
        if self._begun and self._path:
            background.later(partial(_write, self._path, msgspec.json.encode(_Contents(FORMAT, self._games))))

    @cached_property
    def _games(self) -> list[Transcript]:
        """The oldest first."""
        with suppress(GameError, msgspec.ValidationError, UnicodeError):
            raw = read_json(self._path) if self._path else None
            if msgspec.convert(raw, _Versioned).format > FORMAT:
                self._path = None  # a later version's file is left as it is
                return []
            games = msgspec.convert(raw, _Contents).games
            msgspec.json.encode(games)  # half of a surrogate pair can be read, but not stored again
            return games
        return []


def _write(path: Path, data: bytes) -> None:
    with suppress(StorageError):  # the player is told of a full disk when a save fails
        write_whole(path, data)
