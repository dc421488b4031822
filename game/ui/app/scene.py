"""What the app shows, one over another."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.ui.art.canvas import Canvas
from game.ui.audio.music import Tension
from game.ui.input.input_events import ButtonUp, PointerUp
from game.ui.widgets.control import Control
from game.ui.widgets.tree import ControlTree


class Scene:
    """It takes input only through its controls, which are made again after any input and any change."""

    opaque = True  # otherwise it is drawn over the scene below, dimmed
    room: str | None = None  # whose tone is heard
    piece: str | None = None  # of music. With none, that of the scene below goes on
    tension = Tension()

    def __init__(self, sound: Callable[[str], None]) -> None:
        self.tree = ControlTree(self.controls, sound)

    def controls(self) -> Sequence[Control]:
        """Already placed, the lowest first."""
        return ()

    def update(self, seconds: float) -> bool:
        """Whether anything on screen has changed."""
        return False

    def idle(self, drowsy: bool) -> bool:
        """A tick of idle life, four times a second. It changes no control. Says whether anything has moved."""
        return False

    def use_spare_time(self) -> bool:
        """Between frames: a few milliseconds of work that changes no pixel. Says whether there was any."""
        return False

    def draw(self, canvas: Canvas) -> None:
        self.tree.draw(canvas)

    def entered(self) -> None:
        """It has just been opened."""

    def interrupted(self) -> None:
        """Another scene has come over this one, or the window has lost the focus."""

    def pause(self) -> None:
        """Whatever is being played must wait."""

    def let_go(self, event: ButtonUp | PointerUp) -> None:
        """A key or a button has come up."""

    def take_file(self, path: Path) -> bool:
        """One that was dropped on the window. Says whether it had a use for it."""
        return False

    def uncovered(self) -> None:
        """It is the scene on top again."""

    def resized(self) -> None:
        """The canvas is new: its size, or the size of text, has changed."""
