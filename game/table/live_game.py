"""One game at a table, in real time. The screen draws its beats and prompts, and hands it intents and seconds."""

from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.ai.decision import Cues, Gestures
from game.engine.actions import Action, Call, Do, Play, Say, Tod
from game.engine.errors import Illegal, IllegalError
from game.engine.events import BlindLearned, Called, Caught, Said, TodSaid
from game.engine.reasons import Reason
from game.engine.state import Phase
from game.engine.views import Onlooker, View, Viewer
from game.storage import background, record_folders
from game.storage.crashes import keep_crash
from game.storage.record_copy import RecordCopy
from game.storage.record_text import RecordText
from game.storage.xray_marks import is_marked
from game.table import chance, last_cards_wait
from game.table.autosave import Autosave
from game.table.beat_queue import Beat, BeatQueue
from game.table.goblets import Goblets
from game.table.last_cards_wait import LastCardsWait
from game.table.notes import Note, NoteKind, standing_passes, was_xrayed
from game.table.pace import Pace
from game.table.prompt import Ask, Gaffe, Intent, NotNow, Prompt, only
from game.table.rated_tables import could_be_rated
from game.table.revealed_game import RevealedGame, reveal
from game.table.runner import NO_CUES, GameRunner
from game.table.scoreboard import Scoreboard
from game.table.seats import lone_player
from game.table.table_dares import DrawDare, TableDares
from game.table.turn_wait import TurnWait
from game.table.wait import Wait

Sequel = Callable[[GameRunner], GameRunner]


class LiveGame:
    def __init__(
        self,
        runner: GameRunner,
        pace: Pace,
        autosave: Autosave | None = None,
        sequel: Sequel = GameRunner.rematch,
        draw_dare: DrawDare | None = None,
    ) -> None:
        """With no `autosave`, as in a lesson, nothing is stored. `sequel` deals the next game of a match."""
        self.seats = runner.seats
        self.people = sorted(runner.people)
        self.phones = runner.phones
        self.pace = pace
        self.cards = runner.cards
        self.tells = runner.tells
        self.passing = standing_passes(runner.scoreboard.notes, runner.position)  # until the rank changes
        self.cosmetic_seed = chance.derive(runner.seed, "cosmetics")
        self.gaffes: deque[tuple[int, Gaffe]] = deque()
        self._runner = runner
        self._autosave = autosave
        self._sequel = sequel
        self.dares = TableDares(runner, draw_dare, lambda: self._beats.presented, self._add)
        self.goblets = Goblets(runner, self._keep)
        self._observers: list[Callable[[GameRunner], None]] = []
        self._next_game: GameRunner | None = None
        self._beats = BeatQueue(runner.position)
        self._top_play_age = 0.0
        self._waits = 0
        self._wait = self._new_wait()
        self._save()

    @property
    def viewer(self) -> Viewer:
        """Whose hand may be on screen without a curtain."""
        alone = lone_player(self.seats)
        return Onlooker.PUBLIC if alone is None else alone

    @property
    def present(self) -> list[int]:
        return sorted(self._runner.present)

    @property
    def at_the_screen(self) -> list[int]:
        return sorted(self._runner.at_the_screen)

    @property
    def scoreboard(self) -> Scoreboard:
        return self._runner.scoreboard

    @property
    def caught_up(self) -> bool:
        return not self._beats

    @property
    def finished(self) -> bool:
        return self._runner.finished and not self._beats

    @property
    def between_games(self) -> bool:
        return not self.scoreboard.knockout.goes_on and (self.finished or not self._runner.position.moves)

    @property
    def score_for_the_next_game(self) -> Scoreboard:
        return self.scoreboard.next_game(self._runner.position)

    @property
    def save_of_the_next_game(self) -> Path | None:
        """The save of the game that is dealt and not yet begun, or that the goblets still hold."""
        over = self._runner.finished and not self.scoreboard.knockout.goes_on
        dealt = self._next_game if over else self._runner
        return record_folders.save_path(dealt.id) if dealt else None

    @property
    def next_game(self) -> GameRunner | None:
        """Once this game is over, the next of its match."""
        return self._next_game

    def add_observer(self, observer: Callable[[GameRunner], None]) -> None:
        """The observer is called now, and after each action before that is saved."""
        self._observers.append(observer)
        observer(self._runner)

    def next_beat(self, viewer: Viewer) -> Beat | None:
        """The oldest event that the screen has not yet presented."""
        return self._beats.begin(viewer)

    def beat_presented(self) -> None:
        self._beats.present()

    @property
    def caller(self) -> int | None:
        return self._beats.caller

    @property
    def kneeling_before(self) -> int | None:
        """Who has just said Tod. It is None again before anybody is asked whether they did."""
        if not self._pausing:
            return None
        last = next(event for event in reversed(self._beats.presented.events) if not isinstance(event, Said))
        return last.seat if isinstance(last, TodSaid) else None

    def view(self, viewer: Viewer) -> View:
        """The game as of the last beat that was presented."""
        return self._beats.view(viewer)

    @property
    def gestures(self) -> Gestures:
        """What everybody saw each player do, by the number of the play."""
        return self._runner.gestures

    def note_a_hint(self, seat: int) -> None:
        """Only a game that would have been rated has any use for the note."""
        if could_be_rated(self._runner) and not any(note.what == "hinted" for note in self.scoreboard.notes):
            self.note("hinted", seat)

    def claim_lead(self, seat: int) -> None:
        if isinstance(self._wait, TurnWait):
            self._wait.claim_lead(seat)

    def ask_ahead(self) -> None:
        """Have one opponent decide while an animation is still running. It does not act any sooner."""
        if isinstance(self._wait, TurnWait) and self._wait.unasked and not (self._beats or background.busy()):
            self._wait.ask_next()

    def let_calls_through(self) -> None:
        if isinstance(self._wait, TurnWait):
            self._wait.let_call_through()

    def keep_passing(self, seat: int, on: bool) -> Reason | None:
        """Start or stop passing for a person on each of their turns. It stops by itself when the pile is gone."""
        now = self._runner.position
        if on and seat in self.present:
            if not (now.pile and now.rules.passes_on_turn):
                return NotNow.NO_RANK_YET()
            self.passing.add(seat)
            self._add(Note("passing", len(now.events), seat))
        elif seat in self.passing:
            self.passing.remove(seat)
            self._add(Note("not_passing", len(now.events), seat))
        return None

    def note(self, what: NoteKind, seat: int = 0, text: str = "") -> None:
        self._add(Note(what, len(self._beats.presented.events), seat, text))

    def set_away(self, seat: int, away: bool) -> Reason | None:
        """The computer takes a person's seat, or gives it back."""
        if away and self.present == [seat]:
            return NotNow.SOMEBODY_MUST_STAY()
        if self._runner.finished:
            return Illegal.GAME_OVER()
        self.passing.discard(seat)
        self._add(Note("left" if away else "back", len(self._runner.position.events), seat))
        self._wait.seat_changed_hands(seat)
        return None

    def note_time_is_up(self, seat: int) -> None:
        """The present clock need not wait for that phone: its own has ended, or it cannot be heard from."""
        self._wait.out_of_time.add(seat)

    def note_any_xray(self) -> None:
        """Look for a mark that this deal was X-rayed before its end, which any running copy may have left."""

        def note_it(marked: bool) -> None:
            if marked and not (was_xrayed(self.scoreboard.notes) or self._runner.finished):
                self.note("xrayed")

        background.read(partial(is_marked, self._runner.dealt_hands), note_it)

    def revealed(self) -> RevealedGame:
        assert self._runner.finished, "nobody sees every card until the game is over"
        return reveal(self._runner)

    def advance(self, seconds: float) -> None:
        """Run the clocks and ask at most one opponent. Both wait for the screen, any dare and the disk."""
        waits_for_the_disk = background.busy() and not self._pausing  # or saving a Tod would lengthen the pause
        if not (self.move_in_flight or self._runner.finished or self.scoreboard.open_dare or waits_for_the_disk):
            self._top_play_age += seconds
            self._wait.advance(seconds)

    def prompt(self, seat: int) -> Prompt:
        view = self.view(seat)
        wait = 0
        if self.move_in_flight:
            calls = [Do.CALL] if self._may_call_early(view) else []
            prompt = only(Ask.NOTHING, *calls, because=NotNow.CARDS_IN_FLIGHT())
        elif self._runner.finished:
            prompt = only(Ask.NOTHING, because=Illegal.GAME_OVER())
        else:
            prompt = self._wait.prompt(seat)
            wait = self._waits
        return replace(prompt, claims=view.claims, victims=tuple(view.victims), wait=wait)

    @property
    def move_in_flight(self) -> bool:
        """Whether prompts wait for an animation. With phones, they wait only for one that moves cards."""
        return self._beats.moves_cards if self.phones else bool(self._beats)

    def _may_call_early(self, view: View) -> bool:
        """With phones, a play can be called as soon as it is seen. Only what has been presented decides that."""
        last = next(event for event in reversed(view.events) if not isinstance(event, BlindLearned))
        decided = self.caller is not None or isinstance(last, Called | Caught)
        after_a_pause = view.phase in last_cards_wait.PHASES and view.rules.has(Do.CATCH)
        return bool(self.phones) and not (decided or after_a_pause) and view.may(Do.CALL)

    def offer(self, intent: Intent) -> Reason | None:
        """Take a person's intent, or say why not."""
        request = intent.request
        try:
            if isinstance(request, Say):
                self._act(request, NO_CUES)
            elif isinstance(request, Tod):
                self.say_tod(request.seat)
            elif refusal := self._why_not(intent):
                return refusal
            else:
                self._wait.offer(request, Cues(tell=intent.gesture) if isinstance(request, Play) else NO_CUES)
        except IllegalError as error:
            return error.reason
        return None

    def say_tod(self, seat: int, report_a_slip: bool = True) -> None:
        """Tod alone does not wait for the screen: it counts from the moment the last play is committed.

        The screen has one button for everybody at it, and that belongs to whoever is out.
        """
        now = self._runner.position
        speakers = [seat] if seat in self.phones else self.at_the_screen
        out = next((each for each in speakers if not now.hands[each]), None)
        if out is not None and not now.rules.why_not(now, out, Do.TOD):
            self._wait.offer(Tod(out))
        elif report_a_slip and out is None:
            self._report_gaffe(seat, Gaffe.IDLE_TOD)
        elif report_a_slip and out is not None and now.phase is Phase.CATCH:
            self._report_gaffe(out, Gaffe.LATE_TOD)

    def keep_crash(self, error: Exception) -> list[Path]:
        """Returns the paths of the log and the record."""
        return keep_crash(error, bytes(RecordText(self._runner.record_json())))

    def rematch(self) -> tuple[GameRunner, list[RecordCopy]]:
        """The next game at this table, and the player's own files in which to keep its record."""
        copies = [copy.for_next_game() for copy in self._autosave.copies] if self._autosave else []
        return self._next_game or self._runner.rematch(), copies

    @property
    def _pausing(self) -> bool:
        """Whether this is the pause for Tod, before any answer to last cards."""
        return isinstance(self._wait, LastCardsWait) and self._wait.pausing

    def _why_not(self, intent: Intent) -> Reason | None:
        request = intent.request
        prompt = self.prompt(request.seat)
        if not isinstance(request, Call):
            return prompt.refusals.get(request.do) if intent.prompt in (None, prompt.id) else NotNow.TABLE_MOVED_ON()
        # A call names its play, not its prompt, so it stands through other people's passes.
        top = self._runner.position.top
        stands = top is not None and top.number == intent.top_play and not self._runner.finished
        stands = stands and self._wait.prompt(request.seat).may(Do.CALL)
        if request.seat in self.phones and not stands:
            return NotNow.CALL_TOO_LATE()  # one reason for every cause, so that it gives no verdict away
        return prompt.refusals.get(Do.CALL) or (None if stands else NotNow.PLAY_COVERED())

    def _act(self, action: Action, cues: Cues) -> None:
        for position in self._runner.submit(action, cues):
            self._beats.add(position, cues)
            self.dares.set_for(position)
        self._save()
        if isinstance(action, Play):
            self._top_play_age = 0.0
        if not self._runner.position.pile:
            self.passing.clear()
        if not self._wait.outlasts(action):
            self._wait = self._new_wait()

    def _add(self, *notes: Note) -> None:
        """A finished game is stored again only while it has a dare up."""
        closed = self._runner.finished and not self.scoreboard.open_dare
        for note in notes:
            self._runner.add_note(note)
        if not closed:
            self._keep()

    def _keep(self) -> None:
        if self._autosave:
            self._autosave.keep(self._next_game)

    def _report_gaffe(self, seat: int, gaffe: Gaffe) -> None:
        self.gaffes.append((seat, gaffe))

    def _new_wait(self) -> Wait:
        self._waits += 1
        kind = LastCardsWait if self._runner.position.phase in last_cards_wait.PHASES else TurnWait
        return kind(self._runner, self.pace, self._act, self._report_gaffe, self.passing, self._top_play_age)

    def _save(self) -> None:
        runner = self._runner
        for observer in self._observers:
            observer(runner)
        # The next game of a match is dealt with the winning move, so that some save always has the score.
        if runner.finished and self.people and self.scoreboard.after(runner.position).match_goes_on:
            self._next_game = self._sequel(runner)
            self._next_game.put_after(runner.order)
        self._keep()
