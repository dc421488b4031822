"""One game at a table, in real time. The screen draws its beats and prompts, and hands it intents and seconds."""

from collections import deque
from collections.abc import Callable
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
from game.storage import background, records
from game.storage.crashes import keep_crash
from game.storage.record_text import RecordText
from game.table import chance, last_cards
from game.table.croupier import NO_CUES, Croupier
from game.table.hindsight import Hindsight, hindsight_of
from game.table.history import History
from game.table.keeper import Keeper
from game.table.notes import Happening, Note, was_xrayed
from game.table.open_play import OpenPlay
from game.table.pace import Pace
from game.table.prompt import Ask, Gaffe, Intent, NotNow, Prompt, only
from game.table.scoreboard import Scoreboard
from game.table.wait import Wait
from game.table.xray_marks import is_marked

Sequel = Callable[[Croupier], Croupier]


class Beat(NamedTuple):
    """One event to act out: the last of the view's events."""

    view: View
    cues: Cues


class Sitting:
    def __init__(
        self, croupier: Croupier, pace: Pace, keeper: Keeper | None = None, sequel: Sequel = Croupier.rematch
    ) -> None:
        """A game with no `keeper`, such as a lesson, leaves nothing on disk. `sequel` deals the next of a match."""
        self.seats, self.people = croupier.seats, sorted(croupier.people)
        self.pace, self.cards = pace, croupier.cards
        self.passing: set[int] = set()  # who passes until the rank changes
        self.cosmetic_seed = chance.derive(croupier.seed, "cosmetics")
        self.gaffes: deque[tuple[int, Gaffe]] = deque()
        self._croupier, self._keeper, self._sequel = croupier, keeper, sequel
        self._witnesses: list[Callable[[Croupier], None]] = []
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
    def present(self) -> list[int]:
        return sorted(self._croupier.present)

    @property
    def scoreboard(self) -> Scoreboard:
        return self._croupier.scoreboard

    @property
    def caught_up(self) -> bool:
        return not self._beats

    @property
    def finished(self) -> bool:
        return self._croupier.finished and not self._beats

    @property
    def between_games(self) -> bool:
        return self.finished or not self._croupier.position.moves

    @property
    def score_for_the_next_game(self) -> Scoreboard:
        return self.scoreboard.next_game(self._croupier.position)

    @property
    def save_of_the_next_game(self) -> Path | None:
        """Between games: of one that is dealt and not begun."""
        dealt = self._next_game if self._croupier.finished else self._croupier
        return records.save_path(dealt.id) if dealt else None

    @property
    def next_game(self) -> Croupier | None:
        """Of a match that goes on, once this game is over."""
        return self._next_game

    def add_witness(self, witness: Callable[[Croupier], None]) -> None:
        """It is shown the game now, and after each action before that is saved."""
        self._witnesses.append(witness)
        witness(self._croupier)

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

    def ask_ahead(self) -> None:
        """One opponent, while the cards are still in the air. It acts no sooner for it."""
        if isinstance(self._wait, OpenPlay) and self._wait.unasked and not (self._beats or background.busy()):
            self._wait.ask_next()

    def let_calls_through(self) -> None:
        if isinstance(self._wait, OpenPlay):
            self._wait.let_call_through()

    def keep_passing(self, seat: int, on: bool) -> Reason | None:
        """Until the pile is gone, or they take it back."""
        now = self._croupier.position
        if not on or seat not in self.present:
            self.passing.discard(seat)
        elif now.pile and now.rules.passes_on_turn:
            self.passing.add(seat)
        else:
            return NotNow.NO_RANK_YET()
        return None

    def note(self, what: Happening, seat: int = 0, text: str = "") -> None:
        self._add(Note(what, len(self._presented.events), seat, text))

    def set_away(self, seat: int, away: bool) -> Reason | None:
        """The computer takes a person's seat, or gives it back."""
        if away and self.present == [seat]:
            return NotNow.SOMEBODY_MUST_STAY()
        if self._croupier.finished:
            return Illegal.GAME_OVER()
        self.passing.discard(seat)
        self._add(Note("left" if away else "back", len(self._croupier.position.events), seat))
        self._wait = self._new_wait()
        return None

    def own_up_to_an_xray(self) -> None:
        """If this deal has been through one before its end, in any running copy."""
        if not (was_xrayed(self.scoreboard.notes) or self._croupier.finished) and is_marked(self._croupier.record):
            self.note("xrayed")

    def hindsight(self) -> Hindsight:
        assert self._croupier.finished, "nobody sees every card until the game is over"
        return hindsight_of(self._croupier)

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
        out = next((seat for seat in self.present if not now.hands[seat]), None)
        if out is None:
            self._laugh(wish.seat, Gaffe.IDLE_TOD)
        elif not now.rules.why_not(now, out, Do.TOD):
            self._wait.offer(Tod(out))
        elif now.phase is Phase.CATCH:
            self._laugh(out, Gaffe.LATE_TOD)

    def _act(self, action: Action, cues: Cues) -> None:
        self._beats += [(position, cues) for position in self._croupier.submit(action, cues)]
        self._save()
        if not self._croupier.position.pile:
            self.passing.clear()
        if not self._wait.outlasts(action):
            self._wait = self._new_wait()

    def _add(self, note: Note) -> None:
        self._croupier.add_note(note)
        if self._keeper and not self._croupier.finished:  # a finished record is never written again
            self._keeper.keep()

    def _laugh(self, seat: int, gaffe: Gaffe) -> None:
        self.gaffes.append((seat, gaffe))

    def _new_wait(self) -> Wait:
        kind = last_cards.LastCards if self._croupier.position.phase in last_cards.PHASES else OpenPlay
        return kind(self._croupier, self.pace, self._act, self._laugh, self.passing)

    def _save(self) -> None:
        croupier = self._croupier
        for witness in self._witnesses:
            witness(croupier)
        # The next game of a match is dealt with the winning move, so that some save always has the score.
        if croupier.finished and self.people and self.scoreboard.after(croupier.position).match_goes_on:
            self._next_game = self._sequel(croupier)
        if self._keeper:
            self._keeper.keep(self._next_game)
