"""Every finished game, in summary. The summaries are only a cache: what is missing is rebuilt from the records."""

from collections import deque
from contextlib import suppress

import msgspec
from msgspec import Struct

from game.ai.decision import Habits
from game.ai.habits import learn
from game.ai.levels import LEVELS
from game.ai.roster import level_of
from game.engine.errors import GameError
from game.engine.views import view_of
from game.storage import records
from game.storage.files import StorageError, home, write_whole
from game.storage.settings import Settings
from game.table.hindsight import Hindsight
from game.table.stored_game import StoredGame, read_stored_game

FORMAT = 1
_GAMES_REMEMBERED = 12


class Showing(Struct, frozen=True):
    """How one person did in one game."""

    name: str
    won: bool
    plays: int
    bluffs: int
    bluffs_through: int
    calls: int
    calls_right: int
    lies_heard: int  # others' lies that they could have called
    lies_let_pass: int
    habits: Habits  # as far as the opponents saw


class Summary(Struct, frozen=True):
    id: str
    game: str
    names: tuple[str, ...]
    winner: int | None
    level: str  # of the strongest opponent, or "friends"
    people: dict[str, Showing]


class _Versioned(Struct):
    format: int


class _Cache(_Versioned):
    games: list[Summary]


class History:
    def __init__(self, settings: Settings) -> None:
        self.warnings: deque[str] = deque()
        self._settings, self._path = settings, home() / "history.json"
        self._summaries: dict[str, Summary] | None = None
        self._unreadable: set[str] = set()
        self._missing: list[str] = []
        self._is_newer = False

    @property
    def missing(self) -> int:
        return len(self._missing)

    def games(self) -> list[Summary]:
        """Newest first."""
        return sorted((self._summaries or {}).values(), key=lambda summary: summary.id, reverse=True)

    def refresh(self) -> None:
        """Compare the summaries with the records, which another copy of the game may have added to."""
        known, stored = self._summaries or self._load(), records.finished_ids()
        self._summaries = {game_id: summary for game_id, summary in known.items() if game_id in stored}
        self._missing = sorted(stored - known.keys() - self._unreadable)
        self.catch_up(_GAMES_REMEMBERED)

    def catch_up(self, most: int) -> bool:
        """Summarise some more records, newest first. Says whether there were any."""
        assert self._summaries is not None
        batch, self._missing = self._missing[-most:], self._missing[:-most]
        for game_id in batch:
            try:
                self._summaries[game_id] = summarise(game_id, read_stored_game(records.finished_path(game_id)))
            except GameError as error:
                self._unreadable.add(game_id)
                self.warnings.append(records.give_up_on(records.finished_path(game_id), error))
        if batch and not self._missing and not self._is_newer:
            with suppress(StorageError):  # it will be rebuilt
                write_whole(self._path, msgspec.json.encode(_Cache(FORMAT, self.games())))
        return bool(batch)

    def habits(self, person: str, game: str) -> Habits:
        """What the opponents remember of somebody."""
        self.refresh()
        since = self._settings.forgotten_until.get(person, "")
        met = [each.people[person].habits for each in self.games() if _met(each, person, game) and each.id > since]
        return sum(met[:_GAMES_REMEMBERED], Habits())

    def forget(self, person: str) -> None:
        self._settings.forgotten_until[person] = max(records.finished_ids(), default="")

    def _load(self) -> dict[str, Summary]:
        try:
            data = self._path.read_bytes()
            self._is_newer = msgspec.json.decode(data, type=_Versioned).format > FORMAT
            games = [] if self._is_newer else msgspec.json.decode(data, type=_Cache).games
        except (OSError, msgspec.MsgspecError):
            return {}
        return {summary.id: summary for summary in games}


def _met(summary: Summary, person: str, game: str) -> bool:
    return summary.game == game and person in summary.people and summary.level != "friends"


def summarise(game_id: str, stored: StoredGame) -> Summary:
    end, seats = stored.record.position, stored.seats
    deeds = Hindsight(stored.record, seats, stored.cues).deeds
    opponents = [index for index, seat in enumerate(seats) if not seat.is_person]
    people = {}
    for index in set(end.seats).difference(opponents):
        own = [deed for deed in deeds if deed.play.seat == index]
        called = [deed for deed in deeds if deed.caller == index]
        heard = [deed for deed in deeds if deed.faults and index in end.rules.callers(deed.play.seat, len(seats))]
        people[seats[index].id] = Showing(
            name=seats[index].name,
            won=end.winner == index,
            plays=len(own),
            bluffs=sum(bool(deed.faults) for deed in own),
            bluffs_through=sum(deed.got_away for deed in own),
            calls=len(called),
            calls_right=sum(bool(deed.faults) for deed in called),
            lies_heard=len(heard),
            lies_let_pass=sum(deed.got_away for deed in heard),
            habits=learn([view_of(end, opponent) for opponent in opponents], index),
        )
    level = max((level_of(seats[index].player) for index in opponents), key=list(LEVELS).index, default="friends")
    return Summary(game_id, end.rules.name, tuple(seat.name for seat in seats), end.winner, level, people)
