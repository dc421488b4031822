"""The player's stored games, as the screen and the opponents see them. The storage thread keeps this up to date."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import cache, partial
from itertools import islice, takewhile
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.decision import Habits
from game.engine.errors import GameError
from game.engine.event_log import EventLog
from game.history.game_index import GameIndex, PastGame, SavedGame
from game.history.stored_game import StoredGame, read_stored_game
from game.history.summaries import FRIENDS, Summary
from game.storage import background, record_folders, timestamps
from game.storage.file_errors import StorageError
from game.storage.journal import Journal
from game.storage.migrations import current_id
from game.storage.record_folders import Save
from game.storage.settings import Settings
from game.table.seats import Seat

_GAMES_REMEMBERED = 12


class Meeting(NamedTuple):
    """The games that a character has finished with a person."""

    games: int
    persons_streak: int  # wins in a row, up to the last game
    characters_streak: int
    last: EventLog  # the last game, as the room saw it
    character: int  # their seats in that game
    person: int


Meetings = dict[tuple[int, int], Meeting]  # by the seats of a character and a person


class History:
    def __init__(self, settings: Settings, journal: Journal) -> None:
        self.deleted: set[str] = set()  # the fingerprints of deleted games, which `undelete` can restore
        self._settings = settings
        self._journal = journal
        self._index = GameIndex(journal)
        self._job: Future[None] | None = None
        self._thrown: dict[str, dict[Path, Path]] = {}  # for each fingerprint, where its files were and now are

    @property
    def games(self) -> list[PastGame]:
        """The finished games, newest first."""
        return self._index.games

    @property
    def saves(self) -> list[SavedGame]:
        """The unfinished games, newest first."""
        return self._index.saves

    @property
    def unfinished_play_offs(self) -> list[Save]:
        """The saves of play-offs, newest first."""
        return [save for save, line_up in self.saves if line_up.origin.play_off]

    @property
    def missing(self) -> int:
        """How many games have no summary yet."""
        return len(self._index.unread)

    @property
    def busy(self) -> bool:
        return self._job is not None

    @property
    def latest_marks(self) -> list[str]:
        """The places in the order of games that a new game must come after."""
        newest = [*(game.summary.order for game in self.games[:1]), *(each.save.order for each in self.saves[:1])]
        return [*newest, self._settings.evening_ended, *self._settings.forgotten_until.values()]

    def refresh(self, check_every_file: bool = False) -> None:
        """Start looking for games that this or another running copy has stored."""
        background.later(partial(self._index.scan, check_every_file))
        self._job = background.later(self._index.store_cache)

    def catch_up(self) -> bool:
        """Call this each frame that has time to spare, to go on with a rebuild. Returns whether a step has ended."""
        if self._job is None or not self._job.done():
            return False
        self._job = None
        if self.missing:
            background.later(self._index.read_one)
            self._job = background.later(self._index.store_cache)
        return True

    def delete(self, fingerprint: str) -> None:
        """Delete a game or a save, with its copies. It leaves the statistics and the opponents' memory too."""
        self.deleted.add(fingerprint)
        background.later(partial(self._throw_away, fingerprint))
        self.refresh()

    def undelete(self, fingerprint: str) -> None:
        self.deleted.discard(fingerprint)
        background.later(partial(self._put_back, fingerprint))
        self.refresh()

    def name_of(self, player: str, in_the_record: str) -> str:
        """The present name of a person, who may have changed it since."""
        person = self._journal.people.get(player)
        return (person and person.name) or in_the_record

    def has_played(self, person: str) -> bool:
        return any(person in game.summary.people for game in self.games)

    def remembered(self, seats: Sequence[Seat], game: str) -> list[Seat]:
        """The seats, with what the opponents remember of each person."""
        return [replace(seat, habits=self.habits(seat.id, game)) if seat.is_person else seat for seat in seats]

    def habits(self, person: str, game: str) -> Habits:
        played = (each.summary for each in self._not_forgotten(person) if not each.summary.origin.lock_in)
        met = (summary for summary in played if summary.game == game and summary.level != FRIENDS)
        return sum((summary.people[person].habits for summary in islice(met, _GAMES_REMEMBERED)), Habits())

    def meetings(self, seats: Sequence[Seat]) -> Meetings:
        """Read each character's past games with each person from disk. A record that will not open is left out."""
        read = cache(read_stored_game)
        found = {}
        for index, person in ((index, seat) for index, seat in enumerate(seats) if seat.is_person):
            played = list(self._not_forgotten(person.id))
            for other, character in enumerate(seats):
                shared = [game for game in played if character.id in game.summary.ids]
                if shared and not character.is_person:
                    with suppress(GameError):
                        summaries = [game.summary for game in shared]
                        found[other, index] = _meeting(character.id, person.id, summaries, read(shared[0].path))
        return found

    def forget(self, person: str) -> None:
        self._settings.forgotten_until[person] = timestamps.later_than(*self.latest_marks)

    def end_the_evening(self) -> None:
        """Start a new evening with the next game. An unfinished play-off has nothing left to settle, and is deleted."""
        self._settings.evening_ended = timestamps.later_than(*self.latest_marks)
        background.later(self._throw_away_play_offs)
        self.refresh()

    def _not_forgotten(self, person: str) -> Iterator[PastGame]:
        marks = list(self._settings.forgotten_until.items())
        since = max((until for each, until in marks if current_id(each, self._journal) == person), default="")
        recent = takewhile(lambda game: game.summary.order > since, self.games)
        return (game for game in recent if person in game.summary.people)

    def _throw_away(self, fingerprint: str) -> None:
        thrown = self._thrown.setdefault(fingerprint, {})
        try:
            for path in self._index.paths_of(fingerprint):
                thrown[path] = record_folders.throw_away(path)
        except StorageError as error:
            self.deleted.discard(fingerprint)
            background.notices.append(error.reason)

    def _throw_away_play_offs(self) -> None:
        self._index.scan(check_every_file=False)
        for save in self.unfinished_play_offs:
            self._throw_away(save.fingerprint)

    def _put_back(self, fingerprint: str) -> None:
        thrown = self._thrown.get(fingerprint, {})
        try:
            for original in list(thrown):
                record_folders.put_back(thrown[original], original)
                del thrown[original]
        except StorageError as error:
            self.deleted.add(fingerprint)
            background.notices.append(error.reason)


def _meeting(character: str, person: str, newest_first: Sequence[Summary], last: StoredGame) -> Meeting:
    winners = ("" if each.winner is None else each.ids[each.winner] for each in newest_first)
    return Meeting(
        games=len(newest_first),
        persons_streak=len(list(takewhile(lambda each: each.people[person].won, newest_first))),
        characters_streak=len(list(takewhile(lambda winner: winner == character, winners))),
        last=last.record.position.events.seen_by(None),
        character=newest_first[0].ids.index(character),
        person=newest_first[0].ids.index(person),
    )
