"""Takes the table's beats one at a time and runs each one's script."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from game.engine import events
from game.engine.views import View
from game.table.prompt import Gaffe
from game.table.sitting import Beat, Sitting
from game.ui.audio.sounds import Sounds
from game.ui.board.board import Board
from game.ui.board.chorus import Chorus
from game.ui.board.plates import on_turn
from game.ui.board.staging import calls, endings, forfeits, piles, plays, wins
from game.ui.board.staging.stage import Script, Stage
from game.ui.repartee import Repartee

_SCRIPTS: dict[type[events.Event], Callable[[Stage, Any], Script]] = {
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
}


class Director:
    def __init__(self, sitting: Sitting, board: Board, repartee: Repartee, sounds: Sounds) -> None:
        self._sitting, self._board, self._repartee, self._sounds = sitting, board, repartee, sounds
        self.chorus = Chorus(board, sounds, sitting.pace)
        self._script: Script | None = None
        self._interludes: deque[Script] = deque()
        self._wait = 0.0
        self._skipping = False
        self.turns = 0  # how many scripts have been begun, so that a skip can name its own

    @property
    def busy(self) -> bool:
        return self._script is not None

    def update(self, seconds: float) -> bool:
        """Whether it did anything."""
        self._wait -= seconds
        acted = False
        while self._wait <= 0 and self._step():
            acted = True
        if acted:
            self._board.arrange()
        return acted

    def skip(self) -> None:
        """Finish the present beat at once."""
        self._skipping = self.chorus.silent = True
        while self._script or self._interludes:
            self._step()
            self._board.arrange()
        self._skipping = self.chorus.silent = False
        self._wait = 0.0
        self._board.cutscene = None
        self._board.settle()

    def interject(self, script: Callable[[Stage], Script]) -> None:
        """Stage something that is no event, before the next beat."""
        self._interludes.append(script(self._stage(self._board.view)))

    def laugh_at(self, seat: int, gaffe: Gaffe) -> None:
        self.interject(partial(endings.gaffe, seat=seat, which=gaffe))

    def _step(self) -> bool:
        if not self._script:
            self._script = self._next_script()
            if not self._script:
                return False
            self.turns += 1
        wait = next(self._script, None)
        if wait is None:
            self._script = None
        self._wait = wait or 0.0
        return True

    def _next_script(self) -> Script | None:
        if self._board.cutscene and not self._skipping:  # one that has outlived its script, and holds up no clock
            return None
        if self._interludes:
            return self._interludes.popleft()
        beat = self._sitting.next_beat(self._sitting.viewer)
        return self._perform(beat) if beat else None

    def _perform(self, beat: Beat) -> Script:
        stage, event = self._stage(beat.view), beat.view.events.last
        stage.cues = beat.cues
        resumed = len(beat.view.events) == len(self._board.view.events) and not isinstance(event, events.Dealt)
        if resumed or type(event) not in _SCRIPTS:  # a lapse is never drawn
            stage.present()
            self._board.company.wait_for(on_turn(beat.view))
            return
        if not isinstance(event, events.Said):
            self._board.company.wait_for(None)
        yield from _SCRIPTS[type(event)](stage, event)
        yield from forfeits.owed(stage)
        if self._sitting.caught_up:
            self._board.company.wait_for(on_turn(beat.view))

    def _stage(self, view: View) -> Stage:
        def present() -> None:
            self._board.show(view)
            self._sitting.beat_presented()

        def sound(name: str) -> None:
            if not self._skipping:
                self._sounds.play(name)

        return Stage(self._board, self._repartee, self.chorus, sound, view, present)
