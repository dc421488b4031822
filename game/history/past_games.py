"""Every finished game, in summary. Records are read on a thread of its own, so that no frame waits for one."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.decision import Habits
from game.engine.errors import GameError
from game.engine.event_log import EventLog
from game.history.stored_game import StoredGame, read_stored_game, stored_game, table_in
from game.history.summaries import FRIENDS, LineUp, Summary, line_up, summarise
from game.history.summary_cache import SummaryCache, key_of
from game.storage import background, record_folders, timestamps
from game.storage.file_errors import StorageError
from game.storage.files import home
from game.storage.json_files import read_json
from game.storage.record_folders import RecordFile, Save
from game.storage.settings import Settings
from game.table.seats import Seat

_GAMES_REMEMBERED = 12
_BATCH = 12
_STORE_EVERY = 600  # summaries, so that a long rebuild which is cut short need not start again

_thread = ThreadPoolExecutor(1)


class PastGame(NamedTuple):
    path: Path
    summary: Summary


class SavedGame(NamedTuple):
    save: Save
    line_up: LineUp


class Meeting(NamedTuple):
    """The games that a character has finished with a person."""

    games: int
    persons_streak: int  # wins running, up to the last
    characters_streak: int
    last: EventLog  # as the room saw it
    character: int  # their seats in that game
    person: int


Meetings = dict[tuple[int, int], Meeting]  # by the seats of a character and a person


class History:
    def __init__(self, settings: Settings) -> None:
        self.games: list[PastGame] = []  # newest first, and of several copies of one record only one
        self.saves: list[SavedGame] = []  # as of the last `refresh_with_saves`, and in no order
        self.deleted: set[str] = set()  # the fingerprints of what can be put back
        self._settings = settings
        self._cache = SummaryCache(home() / "history.json")
        self._job: Future[None] | None = None
        # The thread's own:
        self._summaries: dict[str, Summary] | None = None
        self._files: dict[str, RecordFile] = {}
        self._unread: list[str] = []
        self._unreadable: set[str] = set()
        self._unstored = 0
        self._save_files: list[Save] = []
        self._thrown: dict[str, dict[Path, Path]] = {}  # for each fingerprint, where its files were and are

    @property
    def missing(self) -> int:
        return len(self._unread)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def refresh(self) -> None:
        """Start comparing the summaries with the records, which another copy of the game may have added to."""
        background.finish()
        self._job = _thread.submit(self._scan)

    def refresh_with_saves(self) -> None:
        background.finish()
        self._job = _thread.submit(self._scan_with_saves)

    def delete(self, fingerprint: str) -> None:
        """A game or a save, with its copies. The statistics and the opponents' memory go on without it."""
        self.deleted.add(fingerprint)
        self._job = _thread.submit(self._throw_away, fingerprint)

    def undelete(self, fingerprint: str) -> None:
        self.deleted.discard(fingerprint)
        self._job = _thread.submit(self._put_back, fingerprint)

    def catch_up(self) -> bool:
        """Call this every frame while there is time to spare. Says whether `games` has changed."""
        if self._job is None or not self._job.done():
            return False
        self._job.result()
        self._job = _thread.submit(self._read_some) if self._unread else None
        return True

    def wait(self) -> None:
        """For the work in hand, which after a refresh takes in the newest games."""
        if self._job:
            self._job.result()

    def remembered(self, seats: Sequence[Seat], game: str) -> list[Seat]:
        """The seats, with what the opponents remember of each person."""
        self.refresh()
        self.wait()
        return [replace(seat, habits=self.habits(seat.id, game)) if seat.is_person else seat for seat in seats]

    def habits(self, person: str, game: str) -> Habits:
        since = self._settings.forgotten_until.get(person, "")
        met: list[Habits] = []
        for _, summary in self.games:
            if summary.stamp <= since or len(met) == _GAMES_REMEMBERED:
                break
            if summary.game == game and summary.level != FRIENDS and person in summary.people:
                met.append(summary.people[person].habits)
        return sum(met, Habits())

    def meetings(self, seats: Sequence[Seat]) -> Meetings:
        """As of the last refresh. A record that will not open is left out."""
        self.wait()
        opened: dict[Path, StoredGame] = {}
        found = {}
        for index, person in ((index, seat) for index, seat in enumerate(seats) if seat.is_person):
            since = self._settings.forgotten_until.get(person.id, "")
            played = [game for game in self.games if person.id in game.summary.people and game.summary.stamp > since]
            for other, character in enumerate(seats):
                shared = [game for game in played if _was_an_opponent(character.name, game.summary)]
                if shared and not character.is_person:
                    with suppress(GameError):
                        path = shared[0].path
                        last = opened[path] = opened.get(path) or read_stored_game(path)
                        if meeting := _meeting(character, person, [game.summary for game in shared], last):
                            found[other, index] = meeting
        return found

    def forget(self, person: str) -> None:
        self._settings.forgotten_until[person] = timestamps.now()

    def _throw_away(self, fingerprint: str) -> None:
        games = (self._files[key] for key, each in (self._summaries or {}).items() if each.fingerprint == fingerprint)
        saves = (save for save in self._save_files if save.fingerprint == fingerprint)
        thrown = self._thrown.setdefault(fingerprint, {})
        try:
            for path in [*(game.path for game in games), *(save.path for save in saves)]:
                thrown[path] = record_folders.throw_away(path)
        except StorageError as error:
            self.deleted.discard(fingerprint)
            background.notices.append(error.reason)
        self._scan_with_saves()

    def _put_back(self, fingerprint: str) -> None:
        thrown = self._thrown.get(fingerprint, {})
        try:
            for original in list(thrown):
                record_folders.put_back(thrown[original], original)
                del thrown[original]
        except StorageError as error:
            self.deleted.add(fingerprint)
            background.notices.append(error.reason)
        self._scan_with_saves()

    def _scan_with_saves(self) -> None:
        found = [SavedGame(save, line_up(*table_in(raw))) for save, raw in record_folders.read_saves()]
        self._save_files = [each.save for each in found]
        self.saves = list({each.save.fingerprint: each for each in reversed(found)}.values())
        self._scan()

    def _scan(self) -> None:
        known = self._cache.load() if self._summaries is None else self._summaries
        oldest_first = sorted(record_folders.finished_files(), key=lambda file: file.modified)
        self._files = {key_of(file): file for file in oldest_first}
        self._summaries = {key: known[key] for key in self._files if key in known}
        self._unread = [key for key in self._files if key not in known and key not in self._unreadable]
        self._read_some()

    def _read_some(self) -> None:
        assert self._summaries is not None
        for key in self._unread[-_BATCH:]:
            file = self._files[key]
            try:
                raw = read_json(file.path)
                stamp = record_folders.stamp_of(raw, file)
                fingerprint = record_folders.fingerprint(raw)
                self._summaries[key] = summarise(stored_game(raw), stamp, fingerprint)
                self._unstored += 1
            except GameError as error:
                self._unreadable.add(key)
                background.notices.append(record_folders.give_up_on(file.path, error))
        self._unread = self._unread[:-_BATCH]
        self._publish(self._summaries)
        if self._unstored and (not self._unread or self._unstored >= _STORE_EVERY):
            self._unstored = 0
            self._cache.store(self._summaries)

    def _publish(self, summaries: dict[str, Summary]) -> None:
        originals: dict[str, PastGame] = {}
        for key, file in self._files.items():
            if (summary := summaries.get(key)) and summary.fingerprint not in originals:
                originals[summary.fingerprint] = PastGame(file.path, summary)
        self.games = sorted(originals.values(), key=lambda game: game.summary.stamp, reverse=True)


def _was_an_opponent(name: str, summary: Summary) -> bool:
    return name in summary.names and all(showing.name != name for showing in summary.people.values())


def _meeting(character: Seat, person: Seat, newest_first: Sequence[Summary], last: StoredGame) -> Meeting | None:
    ids = [seat.id for seat in last.seats]
    if character.id not in ids or person.id not in ids:
        return None
    winners = ("" if each.winner is None else each.names[each.winner] for each in newest_first)
    return Meeting(
        games=len(newest_first),
        persons_streak=len(list(takewhile(lambda each: each.people[person.id].won, newest_first))),
        characters_streak=len(list(takewhile(lambda name: name == character.name, winners))),
        last=last.record.position.events.seen_by(None),
        character=ids.index(character.id),
        person=ids.index(person.id),
    )
