"""The base class of everything on the app's stack of scenes."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.ui.art.canvas import Canvas
from game.ui.audio.music import Tension
from game.ui.input.input_events import ButtonUp, PointerUp, ReadOut
from game.ui.widgets.control import Control
from game.ui.widgets.tree import ControlTree

if TYPE_CHECKING:  # the menu must not wait for what only a game night needs
    from game.phones.phone_screen import PhoneScreen


class Scene:
    """A scene takes input only through its controls, which are rebuilt after every input and every change."""

    opaque = True  # otherwise it is drawn over the scene below, dimmed
    room: str | None = None  # the room whose background sound plays
    piece: str | None = None  # the music. With none, that of the scene below goes on
    tension = Tension()
    counts = False  # whether a game is being played here for stars, or as a day's try
    announces = True  # whether the narrator reads its text as that changes. A control can say otherwise
    has_a_grid = False  # then up and down move by rows, even with the narrator on
    phone_screen: "PhoneScreen | None" = None  # with none, the phones go on showing the scene below

    def __init__(self, sound: Callable[[str], None]) -> None:
        self.tree = ControlTree(self.controls, sound)

    def controls(self) -> Sequence[Control]:
        """The scene's controls, already laid out, in the order that they are drawn."""
        return ()

    def update(self, seconds: float) -> bool:
        """Advance time. Returns whether anything on screen has changed."""
        return False

    def idle(self, drowsy: bool) -> bool:
        """Advance idle animation, four times a second. It must change no control. Returns whether anything moved."""
        return False

    def use_spare_time(self) -> bool:
        """Do a few milliseconds of prerendering between frames. Returns whether there was any to do."""
        return False

    def draw(self, canvas: Canvas) -> None:
        self.tree.draw(canvas)

    def draw_for_the_narrator(self, canvas: Canvas) -> None:
        """Draw whatever the narrator should read. None of it is painted."""
        self.draw(canvas)

    @property
    def is_private(self) -> bool:
        """Whether it shows something that the narrator must not read to the room."""
        return False

    def read_out(self, request: ReadOut) -> str:
        """The scene's own answer, or "" to leave it to the screen reader."""
        return ""

    def entered(self) -> None:
        """Called when the scene has been opened."""

    def interrupted(self) -> None:
        """Called when another scene has come over this one, or the window has lost the focus."""

    def pause(self) -> None:
        """Pause any game that is being played."""

    def let_go(self, event: ButtonUp | PointerUp) -> None:
        """Called when a key or a button is released."""

    def take_file(self, path: Path) -> bool:
        """Offer the scene a file that was dropped on the window. Returns whether it took it."""
        return False

    def uncovered(self) -> None:
        """Called when this is the top scene again."""

    def resized(self) -> None:
        """Called when the window's size, the scale or the language has changed."""
