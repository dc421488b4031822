"""Which games and saves are on disk, with a summary of each. Only the storage thread uses this."""

from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.errors import GameError
from game.history.stored_game import stored_game, table_in
from game.history.summaries import LineUp, Summary, line_up, summarise
from game.history.summary_cache import SummaryCache, key_of
from game.storage import background, record_folders
from game.storage.files import home
from game.storage.journal import Journal
from game.storage.json_files import read_json
from game.storage.migrations import current_id
from game.storage.record_folders import RecordFile, Save

_NEWEST = 12  # games that a scan reads at once, because the opponents' memory needs them
_PUBLISH_EVERY = 60  # summaries, during a rebuild
_STORE_EVERY = 600  # summaries, so that a long rebuild which is cut short need not start again


class PastGame(NamedTuple):
    path: Path
    summary: Summary


class SavedGame(NamedTuple):
    save: Save
    line_up: LineUp


class GameIndex:
    """`games` and `saves` are replaced and never changed, so any thread may read them."""

    def __init__(self, journal: Journal) -> None:
        self.games: list[PastGame] = []  # newest first, with one of each set of copies
        self.saves: list[SavedGame] = []  # in the same order, and also without copies
        self.unread: list[str] = []  # the keys of games with no summary yet, oldest first
        self._journal = journal
        self._cache = SummaryCache(home() / "history.json")
        self._summaries: dict[str, Summary] | None = None
        self._files: dict[str, RecordFile] = {}  # by key, oldest first
        self._unreadable: set[str] = set()
        self._unstored = 0
        self._save_files: dict[RecordFile, SavedGame] = {}

    def scan(self, check_every_file: bool) -> None:
        """Find the files that have come and gone. With `check_every_file`, also those that were edited."""
        self._scan_saves()
        known_files = {} if check_every_file else {file.path.name: file for file in self._files.values()}
        files = record_folders.finished_files(known_files)
        if self._summaries is not None and not set(files).symmetric_difference(self._files.values()):
            return
        known = self._cache.load() if self._summaries is None else self._summaries
        keys = {file: key for key, file in self._files.items()}
        self._files = {keys.get(file) or key_of(file): file for file in sorted(files, key=attrgetter("modified"))}
        self._summaries = {key: known[key] for key in self._files if key in known}
        self.unread = [key for key in self._files if key not in known and key not in self._unreadable]
        for _ in set(list(self._files)[-_NEWEST:]).intersection(self.unread):
            self._read_next()
        self._publish()

    def read_one(self) -> None:
        """One step of a rebuild. It is short, so that other jobs need not wait."""
        if self.unread:
            self._read_next()
            if len(self.unread) % _PUBLISH_EVERY == 0:
                self._publish()

    def store_cache(self) -> None:
        if self._summaries and self._unstored and (not self.unread or self._unstored >= _STORE_EVERY):
            self._unstored = 0
            self._cache.store(self._summaries)

    def paths_of(self, fingerprint: str) -> list[Path]:
        """The files of one game or save, copies included."""
        games = (self._files[key] for key, each in (self._summaries or {}).items() if each.fingerprint == fingerprint)
        saves = (file for file, each in self._save_files.items() if each.save.fingerprint == fingerprint)
        return [file.path for file in (*games, *saves)]

    def _scan_saves(self) -> None:
        files = sorted(record_folders.save_files(), key=attrgetter("modified"))
        self._save_files = {file: self._save_files.get(file) or self._read_save(file) for file in files}
        originals = {each.save.fingerprint: each for each in reversed(self._save_files.values())}
        self.saves = sorted(originals.values(), key=lambda each: each.save.order, reverse=True)

    def _read_save(self, file: RecordFile) -> SavedGame:
        save, raw = record_folders.read_save(file)
        seats, scoreboard = table_in(raw)
        return SavedGame(save, line_up([replace(seat, id=self._id(seat.id)) for seat in seats], scoreboard))

    def _read_next(self) -> None:
        assert self._summaries is not None
        key = self.unread[-1]
        file = self._files[key]
        try:
            raw = read_json(file.path)
            stamp = record_folders.stamp_of(raw, file)
            order = record_folders.order_of(raw, file)
            fingerprint = record_folders.fingerprint(raw)
            self._summaries[key] = summarise(stored_game(raw), stamp, order, fingerprint)
            self._unstored += 1
        except GameError as error:
            self._unreadable.add(key)
            background.notices.append(record_folders.give_up_on(file.path, error))
        self.unread.pop()

    def _publish(self) -> None:
        originals: dict[str, PastGame] = {}
        for key, file in self._files.items():
            if (summary := (self._summaries or {}).get(key)) and summary.fingerprint not in originals:
                originals[summary.fingerprint] = PastGame(file.path, self._with_current_ids(summary))
        self.games = sorted(originals.values(), key=lambda game: game.summary.order, reverse=True)

    def _with_current_ids(self, summary: Summary) -> Summary:
        if (ids := tuple(map(self._id, summary.ids))) == summary.ids:
            return summary
        return replace(summary, ids=ids, people={self._id(person): each for person, each in summary.people.items()})

    def _id(self, person: str) -> str:
        return current_id(person, self._journal)
