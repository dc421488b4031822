"""Reads the player's files for a change of scene, on the storage thread, while frames go on being drawn."""

from collections.abc import Callable
from concurrent.futures import Future
from enum import auto
from functools import partial
from typing import TypeVar

from game.engine.reasons import Cause
from game.history.past_games import History
from game.setup.players import Players
from game.storage import background
from game.storage.locks import FileLock

T = TypeVar("T")


class OtherCopy(Cause):
    PLAYS_WHAT_COUNTS = auto()


class Loader:
    def __init__(self, players: Players, history: History) -> None:
        self.busy = False  # presses are ignored meanwhile, since the scene is about to change
        self.reads = 0  # how many have been started
        self._players = players
        self._history = history
        self._games_shown = history.games
        # Only one running copy at a time plays a stop or a day's try, or the other could be used to look ahead.
        self._counted_play = FileLock("counted-play")
        self._may_count = False
        self._preloading: Future[None] | None = None

    def preload(self, job: Callable[[], object]) -> None:
        """Run `job` on the storage thread. It loads what the menu does not need, but other screens do."""
        self._preloading = background.later(job)

    def after_preloading(self, then: Callable[[], object]) -> None:
        """Call `then` now, or in a later frame if the job given to `preload` is still running."""
        if self._preloading and not self._preloading.done():
            self.read(lambda: None, lambda nothing: then())
        else:
            then()

    def read(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        """Run `job` on the storage thread, and pass its result to `then` in a later frame."""

        def done(result: T) -> None:
            self.busy = False
            then(result)

        self.busy = True
        self.reads += 1
        background.read(job, done)

    def refresh(self, then: Callable[[], object]) -> None:
        """Bring the journal and History up to date, since another running copy may have changed them."""
        self._start_refreshing()
        self.read(lambda: None, lambda nothing: then())

    def read_for_a_game(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        """As `refresh` and `read` together, before a game that may count. `then` must ask `may_count`."""
        background.read(self._counted_play.try_acquire, partial(setattr, self, "_may_count"))
        self._start_refreshing()
        self.read(job, then)

    def may_count(self) -> bool:
        """If not, the player is told why."""
        if not self._may_count:
            background.notices.append(OtherCopy.PLAYS_WHAT_COUNTS())
        return self._may_count

    def update(self, playing_what_counts: bool) -> bool:
        """Returns whether anything has been read."""
        if self._may_count and not (playing_what_counts or self.busy):
            self._may_count = False
            background.later(self._counted_play.release)
        changed = background.deliver() or self._history.games is not self._games_shown
        self._games_shown = self._history.games
        return changed

    def close(self) -> None:
        background.abandon_results()
        self._counted_play.release()

    def _start_refreshing(self) -> None:
        self._players.reload()
        self._history.refresh()
