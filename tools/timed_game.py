"""The real game, which also writes its timings to timings.json when it ends. It takes the game's own arguments."""

import sys
import time
from pathlib import Path
from unittest.mock import patch

import msgspec

from game import cli
from game.engine.reasons import Reason
from game.table.live_game import LiveGame
from game.table.prompt import Ask, Intent
from game.ui.app.main_loop import MainLoop
from game.ui.app.renderer import Renderer
from game.ui.scenes.table.table_scene import TableScene
from game.ui.window.game_window import Window

FILE = "timings.json"
_FRAME = 1 / 60


class ShownMove(msgspec.Struct):
    shown: float  # when the first changed frame after it had been flipped
    loop_was_idle: bool
    focused: bool


class Timings(msgspec.Struct):
    """Moments are by `time.time`, which a browser on the same machine shares."""

    frames: list[float] = []  # the seconds that each drawn frame at the table took
    moves: list[ShownMove] = []
    turns: list[tuple[int, float]] = []  # a seat, and the start of the frame in which the table gave it the turn


class _Recorder:
    def __init__(self) -> None:
        self.timings = Timings()
        self._frame = MainLoop.frame
        self._rest = MainLoop.rest
        self._draw = Renderer.draw
        self._offer = LiveGame.offer
        self._show_frame = Window.show_frame
        self._began = 0.0
        self._drawing: float | None = None  # how long the last frame took, if it drew
        self._idle = False
        self._focused = True
        self._move_to_show: ShownMove | None = None
        self._on_turn: set[int] = set()

    def frame(self, loop: MainLoop, seconds: float) -> bool:
        self._idle = not loop._full_rate
        self._focused = loop.app.focused
        self._began = time.time()
        self._drawing = None
        return self._frame(loop, seconds)

    def draw(self, renderer: Renderer) -> None:
        self._draw(renderer)
        self._drawing = time.time() - self._began

    def rest(self, loop: MainLoop, until: float) -> None:
        """Work after the flip, such as snapshots and prerendering, is charged to a frame if it makes the next late."""
        self._rest(loop, until)
        whole = time.time() - self._began
        table = loop.app.scenes[-1] if loop.app.scenes else None
        if not isinstance(table, TableScene):
            return
        if charged := whole if whole > _FRAME else self._drawing:
            self.timings.frames.append(charged)
        game = table.live_game
        on_turn = {seat for seat in game.phones if game.prompt(seat).ask is Ask.TURN}
        self.timings.turns += [(seat, self._began) for seat in on_turn - self._on_turn]
        self._on_turn = on_turn

    def offer(self, game: LiveGame, intent: Intent) -> Reason | None:
        refusal = self._offer(game, intent)
        if not refusal:
            self._move_to_show = ShownMove(0.0, self._idle, self._focused)
        return refusal

    def show_frame(self, window: Window) -> None:
        """The renderer calls this only if a pixel has changed."""
        self._show_frame(window)
        if self._move_to_show:
            self._move_to_show.shown = time.time()
            self.timings.moves.append(self._move_to_show)
            self._move_to_show = None


def main() -> None:
    recorder = _Recorder()
    with (
        patch.object(MainLoop, "frame", lambda loop, seconds: recorder.frame(loop, seconds)),
        patch.object(MainLoop, "rest", lambda loop, until: recorder.rest(loop, until)),
        patch.object(Renderer, "draw", lambda renderer: recorder.draw(renderer)),
        patch.object(LiveGame, "offer", lambda game, intent: recorder.offer(game, intent)),
        patch.object(Window, "show_frame", lambda window: recorder.show_frame(window)),
    ):
        status = cli.main()
    Path(FILE).write_bytes(msgspec.json.encode(recorder.timings))
    sys.exit(status)


if __name__ == "__main__":
    main()
