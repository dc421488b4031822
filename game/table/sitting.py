"""One game at a table, in real time. The screen draws its beats and prompts, and hands it intents and seconds."""

from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.ai.decision import Cues
from game.engine.actions import Action, Call, Do, Say, Tod
from game.engine.errors import IllegalError
from game.engine.position import Phase, Position
from game.engine.reading import Json
from game.engine.views import Onlooker, View, Viewer, view_of
from game.storage.files import StorageError
from game.storage.records import path_of_game, write_record
from game.table import chance, last_cards
from game.table.croupier import NO_CUES, Croupier
from game.table.moment import Moment
from game.table.open_play import OpenPlay
from game.table.pace import Pace
from game.table.prompt import Ask, Gaffe, Intent, Prompt, only


class Beat(NamedTuple):
    """One event to act out: the last of the view's events."""

    view: View
    cues: Cues


class Sitting:
    def __init__(self, croupier: Croupier, pace: Pace, copies: Sequence[Path] = ()) -> None:
        """`copies` are files to keep the record in, besides the game's own."""
        self.seats, self.pace = croupier.seats, pace
        self.cosmetic_seed = chance.derive(croupier.seed, "cosmetics")
        self.gaffes: deque[tuple[int, Gaffe]] = deque()
        self.warnings: deque[str] = deque()
        self._croupier, self._copies = croupier, copies
        self._unwritable: set[Path] = set()
        self._beats = deque([(croupier.position, NO_CUES)])
        self._moment = self._new_moment()
        self._save()

    @property
    def viewer(self) -> Viewer:
        """Whose hand may be on screen."""
        people = self._croupier.people
        return min(people) if len(people) == 1 else Onlooker.PUBLIC

    @property
    def finished(self) -> bool:
        return self._croupier.finished and not self._beats

    def next_beat(self, viewer: Viewer) -> Beat | None:
        """The oldest event that the screen has not yet presented."""
        if not self._beats:
            return None
        position, cues = self._beats[0]
        return Beat(view_of(position, viewer), cues)

    def beat_presented(self) -> None:
        self._beats.popleft()

    def advance(self, seconds: float) -> None:
        """Run the clocks and ask at most one opponent. Both wait for the screen to catch up."""
        if not self._beats and not self._croupier.finished:
            self._moment.advance(seconds)

    def prompt(self, seat: int) -> Prompt:
        if self._beats:
            return only(Ask.NOTHING, because="wait for the cards to settle")
        if self._croupier.finished:
            return only(Ask.NOTHING, because="the game is over")
        return self._moment.prompt(seat)

    def offer(self, intent: Intent) -> str | None:
        """Take a person's intent, or say why not."""
        wish, now = intent.wish, self._croupier.position
        try:
            if isinstance(wish, Say):
                self._act(wish, NO_CUES)
            elif isinstance(wish, Tod):
                self._say_tod(wish, now)
            elif refusal := self.prompt(wish.seat).refusals.get(wish.do):
                return refusal
            elif isinstance(wish, Call) and intent.top_play != now.pile[-1].number:
                return "that play has been covered"
            else:
                self._moment.offer(wish)
        except IllegalError as error:
            return str(error)
        return None

    def record_json(self) -> Json:
        """With every secret in it: for files, never for the screen."""
        return self._croupier.record_json()

    def rematch(self) -> "Sitting":
        return Sitting(self._croupier.rematch(), self.pace, self._copies)

    def _say_tod(self, wish: Tod, now: Position) -> None:
        # Tod alone does not wait for the screen: it counts from the moment the last play is committed.
        if not now.rules.why_not(now, wish.seat, Do.TOD):
            self._moment.offer(wish)
        else:
            late = now.phase is Phase.CATCH and not now.hands[wish.seat]
            self._laugh(wish.seat, Gaffe.LATE_TOD if late else Gaffe.IDLE_TOD)

    def _act(self, action: Action, cues: Cues) -> None:
        self._beats += [(position, cues) for position in self._croupier.submit(action, cues)]
        self._save()
        if not self._moment.outlasts(action):
            self._moment = self._new_moment()

    def _laugh(self, seat: int, gaffe: Gaffe) -> None:
        self.gaffes.append((seat, gaffe))

    def _new_moment(self) -> Moment:
        kind = last_cards.LastCards if self._croupier.position.phase in last_cards.PHASES else OpenPlay
        return kind(self._croupier, self.pace, self._act, self._laugh)

    def _save(self) -> None:
        record = self.record_json()
        for path in (path_of_game(self._croupier.id), *self._copies):
            try:
                write_record(path, record)
            except StorageError as error:
                if path not in self._unwritable:
                    self._unwritable.add(path)
                    self.warnings.append(f"This game is not being saved: {error}.")
