"""One game at a table, in real time. The screen draws its beats and prompts, and hands it intents and seconds."""

from collections import deque
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.decision import Cues
from game.engine.actions import Action, Call, Do, Play, Say, Tod
from game.engine.errors import Illegal, IllegalError
from game.engine.position import Position
from game.engine.reasons import Reason
from game.engine.state import Phase
from game.engine.views import Onlooker, View, Viewer, view_of
from game.storage import background
from game.storage.crashes import keep_crash
from game.storage.record_text import RecordText
from game.table import chance, last_cards
from game.table.croupier import NO_CUES, Croupier
from game.table.hindsight import Hindsight
from game.table.history import History
from game.table.keeper import Keeper
from game.table.open_play import OpenPlay
from game.table.pace import Pace
from game.table.prompt import Ask, Gaffe, Intent, NotNow, Prompt, only
from game.table.wait import Wait


class Beat(NamedTuple):
    """One event to act out: the last of the view's events."""

    view: View
    cues: Cues


class Sitting:
    def __init__(self, croupier: Croupier, pace: Pace, keeper: Keeper | None = None) -> None:
        """A game with no `keeper`, such as a lesson, leaves nothing on disk."""
        self.seats, self.people = croupier.seats, sorted(croupier.people)
        self.scoreboard, self.pace = croupier.scoreboard, pace
        self.cosmetic_seed = chance.derive(croupier.seed, "cosmetics")
        self.gaffes: deque[tuple[int, Gaffe]] = deque()
        self._croupier, self._keeper = croupier, keeper
        self._next_game: Croupier | None = None
        self._presented = croupier.position
        self._views: dict[Viewer, View] = {}  # of the presented position, which the screen asks for many times a frame
        self._beats = deque([(croupier.position, NO_CUES)])
        self._wait = self._new_wait()
        self._save()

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
        self._views.clear()

    def view(self, viewer: Viewer) -> View:
        """Of the last beat that was presented."""
        if viewer not in self._views:
            self._views[viewer] = view_of(self._presented, viewer)
        return self._views[viewer]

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
        """Run the clocks and ask at most one opponent. Both wait for the screen, and the disk, to catch up."""
        if not (self._beats or self._croupier.finished or background.busy()):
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
                self._wait.offer(wish, Cues(tell=intent.gesture) if isinstance(wish, Play) else NO_CUES)
        except IllegalError as error:
            return error.reason
        return None

    def keep_crash(self, error: Exception) -> list[Path]:
        """Gives the paths of the log and the record."""
        return keep_crash(error, bytes(RecordText(self._croupier.record_json())))

    def rematch(self, history: History) -> "Sitting":
        dealt = self._next_game or self._croupier.rematch()
        croupier = dealt.reseated(history.remembered(self.seats, dealt.rules.name))
        copies = [copy.for_next_game() for copy in self._keeper.copies] if self._keeper else []
        return Sitting(croupier, self.pace, Keeper(croupier, copies))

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

    def _save(self) -> None:
        croupier = self._croupier
        # The next game of a match is dealt with the winning move, so that some save always has the score.
        if croupier.finished and self.people and self.scoreboard.after(croupier.position).match_goes_on:
            self._next_game = croupier.rematch()
        if self._keeper:
            self._keeper.keep(self._next_game)
