"""Takes the table's beats one at a time and runs each one's animation."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from game.engine import events
from game.engine.views import View
from game.table.beat_queue import Beat
from game.table.live_game import LiveGame
from game.table.prompt import Gaffe
from game.ui.audio.sounds import Sounds
from game.ui.board.animations import calls, endings, forfeits, piles, plays, twist_moments, wins
from game.ui.board.animations.stage import Animation, Stage
from game.ui.board.board import Board
from game.ui.board.plates import on_turn
from game.ui.board.table_host import TableHost
from game.ui.board.table_narration import TableNarration
from game.ui.board.table_speech import TableSpeech
from game.ui.text.banter_text import TableBanter

_ANIMATIONS: dict[type[events.Event], Callable[[Stage, Any], Animation]] = {
    events.Dealt: plays.dealt,
    events.Played: plays.played,
    events.BlindLearned: plays.blind_learned,
    events.Passed: plays.passed,
    events.Showed: plays.showed,
    events.Said: plays.said,
    events.Called: calls.called,
    events.PickedUp: piles.picked_up,
    events.PutAside: piles.put_aside,
    events.JokerWon: piles.joker_won,
    events.TodSaid: endings.tod_said,
    events.Caught: endings.caught,
    events.Won: wins.won,
    events.Acted: twist_moments.acted,
    events.Moved: twist_moments.moved,
    events.Seen: twist_moments.seen,
}


class Director:
    def __init__(self, live_game: LiveGame, board: Board, banter: TableBanter, sounds: Sounds) -> None:
        self._live_game = live_game
        self._board = board
        self._banter = banter
        self._sounds = sounds
        self.narration = TableNarration(live_game, board, sounds.narrator)
        self.speech = TableSpeech(board, sounds, live_game.pace, self.narration)
        self.host = TableHost(live_game, board, banter, sounds, self.narration)
        board.on_update = self._update_host_and_pins
        board.on_awaiting_the_answer = self.host.await_the_answers
        self._animation: Animation | None = None
        self._interludes: deque[Animation] = deque()
        self._wait = 0.0
        self._skipping = False
        self.turns = 0  # how many animations have begun, so that a press skips only the one that it was meant for

    @property
    def busy(self) -> bool:
        return self._animation is not None

    def update(self, seconds: float) -> bool:
        """Advance the animations. Returns whether any took a step."""
        self.narration.follow()
        self._wait -= seconds
        acted = False
        while self._wait <= 0 and self._step():
            acted = True
        if acted:
            self._board.arrange()
        return acted

    def skip(self) -> None:
        """Finish the present beat at once."""
        self._skipping = True
        self.speech.silent = True
        while self._animation or self._interludes:
            self._step()
            self._board.arrange()
        self._skipping = False
        self.speech.silent = False
        self._wait = 0.0
        self._board.cutscene = None
        self._board.settle()

    def interject(self, animation: Callable[[Stage], Animation]) -> None:
        """Queue an animation that belongs to no event. It runs before the next beat."""
        self._interludes.append(animation(self._stage(self._board.view)))

    def laugh_at(self, seat: int, gaffe: Gaffe) -> None:
        self.interject(partial(endings.gaffe, seat=seat, which=gaffe))

    def _update_host_and_pins(self, game_seconds: float) -> bool:
        """Advance the host and the pinned dares in real time, so that they can be read at any speed."""
        seconds = game_seconds / (self._live_game.pace.speed or 1)
        pins = self._board.pins
        return any([self.host.update(seconds), pins.follow(self._live_game.dares.pinned()), pins.update(seconds)])

    def _step(self) -> bool:
        if not self._animation:
            self._animation = self._next_animation()
            if not self._animation:
                return False
            self.turns += 1
        wait = next(self._animation, None)
        if wait is None:
            self._animation = None
        self._wait = wait or 0.0
        return True

    def _next_animation(self) -> Animation | None:
        if self._board.cutscene and not self._skipping:  # a cutscene may go on after its animation has ended
            return None
        if self._interludes:
            return self._interludes.popleft()
        beat = self._live_game.next_beat(self._live_game.viewer)
        return self._perform(beat) if beat else None

    def _perform(self, beat: Beat) -> Animation:
        stage = self._stage(beat.view)
        event = beat.view.events.last
        stage.cues = beat.cues
        resumed = len(beat.view.events) == len(self._board.view.events) and not isinstance(event, events.Dealt)
        if resumed or isinstance(event, events.Lapsed):  # a lapse is never drawn
            stage.present()
            self._board.seated.wait_for(on_turn(beat.view))
            return
        if not isinstance(event, events.Said):
            self._board.seated.wait_for(None)
        yield from _ANIMATIONS[type(event)](stage, event)
        yield from forfeits.owed(stage)
        if self._live_game.caught_up:
            self._board.seated.wait_for(on_turn(beat.view))

    def _stage(self, view: View) -> Stage:
        def present() -> None:
            self._board.show(view)
            self._live_game.beat_presented()
            self.narration.follow()

        def sound(name: str) -> None:
            if not self._skipping:
                self._sounds.play(name)

        return Stage(self._board, self._banter, self.speech, self.host, self.narration.tell, sound, view, present)
