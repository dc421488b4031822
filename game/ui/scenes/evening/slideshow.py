"""A scene that plays a script of cutscenes, and closes itself at the end."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ui.app.application import App
from game.ui.app.menu_scene import MenuScene
from game.ui.art.backs import back_named
from game.ui.art.canvas import Canvas
from game.ui.board.cutscene import Cutscene
from game.ui.figures.figure import Act, Figure
from game.ui.input.keymap import Command
from game.ui.widgets.boxes import pin
from game.ui.widgets.buttons import QUIET
from game.ui.widgets.control import Control, Hotspot

_FOR_EVER = float("inf")


class Hold(NamedTuple):
    """A wait in a script. A press ends the waits up to and including the next one that is not `minor`."""

    seconds: float
    minor: bool = False


class Slideshow(MenuScene, ABC):
    def __init__(self, app: App, names: Sequence[str]) -> None:
        """`names` are those of the people in it, which stay distinct when they are shortened."""
        super().__init__(app)
        self.cutscene: Cutscene
        self._names = self.say.names(names)
        self._script = self.script()
        self._hold = Hold(0.0)
        self._held_for = 0.0
        self._prerendering: Iterator[None] = iter(())

    @abstractmethod
    def script(self) -> Iterator[Hold]:
        """Set and change `self.cutscene`, and yield how long each state of it is held."""

    @property
    def still(self) -> bool:
        return self.app.settings.reduced_motion

    def figure(self, face: str, act: Act) -> Figure:
        figure = Figure(face, back=back_named(self.app.settings.card_back).field)
        figure.act(act, _FOR_EVER)
        return figure

    def prerender(self, upcoming: Cutscene) -> None:
        """Render the next cutscene's pictures between frames."""
        self._prerendering = upcoming.prerender(self.app.canvas, ([each.figure.doing] for each in upcoming.actors))

    def entered(self) -> None:
        self._step()

    def use_spare_time(self) -> bool:
        return next(self._prerendering, False) is None

    def update(self, seconds: float) -> bool:
        seconds *= self.app.settings.speed
        self._held_for += seconds
        due = self._held_for >= self._hold.seconds and not self.app.sounds.holds_the_clocks
        if due:
            self._step()
        return self.cutscene.update(seconds, self.still) or due

    def controls(self) -> Sequence[Control]:
        canvas = self.app.canvas
        hurry = Hotspot(self._hurry, name="next", commands=[Command.PLAY, Command.PICK], rect=canvas.area)
        skip = self.back_button(self.say("evening.skip"), QUIET)
        skip.size = 17
        skip.height = 32
        skip.focusable = False
        if canvas.is_compact:  # so that it stays clear of the shout
            skip.spoken = skip.label
            skip.label = "»"
            skip.key = ""
        return [hurry, pin(canvas, skip, (10, 4), "topleft")]

    def draw(self, canvas: Canvas) -> None:
        canvas.names = self._names
        self.cutscene.draw(canvas, self.still)
        super().draw(canvas)

    def _step(self) -> None:
        self._held_for = 0.0
        if hold := next(self._script, None):
            self._hold = hold
        else:
            self._hold = Hold(_FOR_EVER)
            self.back()

    def back(self) -> None:
        self.app.notices.end_the_subtitle()
        super().back()

    def _hurry(self) -> None:
        """Go to the next state that must be read."""
        self._step()
        while self._hold.minor:
            self._step()
