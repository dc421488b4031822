"""One game at a table, in real time. The screen draws its beats and prompts, and hands it intents and seconds."""

from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.decision import Cues
from game.engine.actions import Action, Call, Do, Say, Tod
from game.engine.errors import Illegal, IllegalError
from game.engine.position import Position
from game.engine.reading import Json
from game.engine.reasons import Reason
from game.engine.state import Phase
from game.engine.views import Onlooker, View, Viewer, view_of
from game.storage import records
from game.storage.files import StorageError
from game.table import chance, last_cards
from game.table.croupier import NO_CUES, Croupier
from game.table.hindsight import Hindsight
from game.table.open_play import OpenPlay
from game.table.pace import Pace
from game.table.prompt import Ask, Gaffe, Intent, NotNow, Prompt, only
from game.table.seats import Seat
from game.table.wait import Wait


class Beat(NamedTuple):
    """One event to act out: the last of the view's events."""

    view: View
    cues: Cues


class Sitting:
    def __init__(self, croupier: Croupier, pace: Pace, copies: Sequence[Path] = (), kept: bool = True) -> None:
        """`copies` are files to keep the record in, besides the game's own. A lesson is not `kept`."""
        self.seats, self.scoreboard, self.people, self.pace = (
            croupier.seats,
            croupier.scoreboard,
            sorted(croupier.people),
            pace,
        )
        self.cosmetic_seed = chance.derive(croupier.seed, "cosmetics")
        self.gaffes: deque[tuple[int, Gaffe]] = deque()
        self.warnings: deque[str] = deque()
        self._croupier, self._copies, self._kept = croupier, copies, kept
        self._warned = False
        self._presented = croupier.position
        self._beats = deque([(croupier.position, NO_CUES)])
        self._wait = self._new_wait()
        self.saved = self._save()

    @property
    def viewer(self) -> Viewer:
        """Whose hand may be on screen without a curtain."""
        return self.people[0] if len(self.people) == 1 else Onlooker.PUBLIC

    @property
    def caught_up(self) -> bool:
        return not self._beats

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
        self._presented, _ = self._beats.popleft()

    def view(self, viewer: Viewer) -> View:
        """Of the last beat that was presented."""
        return view_of(self._presented, viewer)

    def claim_lead(self, seat: int) -> None:
        if isinstance(self._wait, OpenPlay):
            self._wait.claim_lead(seat)

    def let_calls_through(self) -> None:
        if isinstance(self._wait, OpenPlay):
            self._wait.let_call_through()

    def hindsight(self) -> Hindsight:
        assert self._croupier.finished, "nobody sees every card until the game is over"
        return Hindsight(self._croupier.record, self.seats, self._croupier.cues)

    def advance(self, seconds: float) -> None:
        """Run the clocks and ask at most one opponent. Both wait for the screen to catch up."""
        if not self._beats and not self._croupier.finished:
            self._wait.advance(seconds)

    def prompt(self, seat: int) -> Prompt:
        if self._beats:
            prompt = only(Ask.NOTHING, because=NotNow.CARDS_IN_FLIGHT())
        elif self._croupier.finished:
            prompt = only(Ask.NOTHING, because=Illegal.GAME_OVER())
        else:
            prompt = self._wait.prompt(seat)
        view = self.view(seat)
        return replace(prompt, claims=view.claims, victims=tuple(view.victims))

    def offer(self, intent: Intent) -> Reason | None:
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
                return NotNow.PLAY_COVERED()
            else:
                self._wait.offer(wish)
        except IllegalError as error:
            return error.reason
        return None

    def record_json(self) -> Json:
        """With every secret in it: for files, never for the screen."""
        return self._croupier.record_json()

    def rematch(self, seats: Sequence[Seat] = ()) -> "Sitting":
        return Sitting(self._croupier.rematch(seats), self.pace, self._copies)

    def _say_tod(self, wish: Tod, now: Position) -> None:
        # Tod alone does not wait for the screen: it counts from the moment the last play is committed.
        # There is one button for everybody, and it belongs to whoever is out.
        out = next((seat for seat in self.people if not now.hands[seat]), None)
        if out is None:
            self._laugh(wish.seat, Gaffe.IDLE_TOD)
        elif not now.rules.why_not(now, out, Do.TOD):
            self._wait.offer(Tod(out))
        elif now.phase is Phase.CATCH:
            self._laugh(out, Gaffe.LATE_TOD)

    def _act(self, action: Action, cues: Cues) -> None:
        self._beats += [(position, cues) for position in self._croupier.submit(action, cues)]
        self._save()
        if not self._wait.outlasts(action):
            self._wait = self._new_wait()

    def _laugh(self, seat: int, gaffe: Gaffe) -> None:
        self.gaffes.append((seat, gaffe))

    def _new_wait(self) -> Wait:
        kind = last_cards.LastCards if self._croupier.position.phase in last_cards.PHASES else OpenPlay
        return kind(self._croupier, self.pace, self._act, self._laugh)

    def _save(self) -> bool:
        """Says whether the game's own file was written."""
        game_id, finished = self._croupier.id, self._croupier.finished
        if not self._kept or not (finished or self.people or self._copies):
            return False
        record = self.record_json()
        for path in self._copies:
            self._write(path, record)
        if not finished:
            return bool(self.people) and self._write(records.save_path(game_id), record)
        if written := self._write(records.finished_path(game_id), record):
            records.drop_save(game_id)
        return written

    def _write(self, path: Path, record: Json) -> bool:
        try:
            records.write_record(path, record)
        except StorageError as error:
            if not self._warned:
                self.warnings.append(f"This game is not being saved: {error}.")
            self._warned = True
            return False
        return True
