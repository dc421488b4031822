"""What every node of a scene's tree is. Controls hold no state: a scene makes them afresh from its own."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field

from pygame import FRect, Vector2

from game.engine.reasons import Reason
from game.ui.art.canvas import Canvas
from game.ui.input.input_events import ButtonDown, PointerDown, Typed
from game.ui.input.keymap import Command
from game.ui.widgets.caret import Caret

Handler = Callable[[], object]  # one that gives a `Reason` was refused for it


@dataclass(eq=False)
class Control:
    _: KW_ONLY
    name: str = ""  # what it is known by from frame to frame. With none, it only shows something
    meaning: Hashable = None  # whatever else decides what a press would do
    commands: Sequence[Command] = ()
    refusal: Reason | None = None
    too_soon: Reason | None = None  # told to whoever presses it just after its meaning has changed
    about: str = ""
    guarded: bool = True  # false for what commits to nothing, and for what cannot wait
    focusable: bool = True
    keeps_left_and_right: bool = False
    hidden: bool = False  # then only its commands reach it
    floats: bool = False  # it goes where the player's own picks send it, so moving starts no guard
    width: float = 0  # 0 leaves it to the contents
    height: float = 0
    grow: float = 0  # its share of a row's or a column's spare room
    rect: FRect = field(default_factory=FRect)

    def parts(self) -> Sequence["Control"]:
        return ()

    def measure(self, canvas: Canvas, room: float) -> Vector2:
        """The size that it wants, where it may be as wide as `room`."""
        if self.width and self.height:
            return Vector2(self.width, self.height)
        contents = self.contents(canvas, self.width or room)
        return Vector2(self.width or contents.x, self.height or contents.y)

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        return Vector2()

    def place(self, canvas: Canvas, rect: FRect) -> "Control":
        self.rect = rect
        return self

    def draw(self, canvas: Canvas, hot: bool) -> None:
        """Only itself: the tree draws its parts over it."""

    def covers(self, point: Vector2) -> bool:
        return self.rect.collidepoint(point)

    def takes(self, pressed: ButtonDown) -> bool:
        return pressed.command in self.commands

    def activate(self, by: ButtonDown | PointerDown) -> object:
        """Gives a `Reason` if it comes to nothing."""
        return None

    def drag(self, to: Vector2) -> None:
        """The pointer has moved since it went down on this control."""

    def release(self, at: Vector2, onto: str) -> str:
        """`onto` names what is under the pointer. Gives the name of a control to press as a result, if there is one."""
        return ""

    def hover(self, at: Vector2) -> None:
        """Every control hears of every move of the pointer."""

    def nudge(self, step: int) -> bool:
        """Whether Left or Right was of use to it."""
        return False

    def scroll(self, steps: int) -> bool:
        """Whether the wheel was of use to it."""
        return False

    def write(self, typed: Typed) -> None: ...

    def hold_caret(self, caret: Caret) -> None:
        """It takes text, and has the focus."""

    @property
    def takes_text(self) -> bool:
        return False


@dataclass(eq=False)
class Hotspot(Control):
    """A place or a key that does something, and is drawn by somebody else or not at all."""

    action: Handler
    _: KW_ONLY
    focusable: bool = False

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action()


@dataclass(eq=False)
class Catcher(Control):
    """Takes certain orders before they can reach whatever lies below it."""

    wanted: Callable[[ButtonDown], bool]
    action: Callable[[ButtonDown], object]
    _: KW_ONLY
    hidden: bool = True
    guarded: bool = False

    def takes(self, pressed: ButtonDown) -> bool:
        return self.wanted(pressed)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action(by) if isinstance(by, ButtonDown) else None


def flatten(controls: Iterable[Control]) -> Iterator[Control]:
    """In the order drawn, so the last is on top."""
    for control in controls:
        yield control
        yield from flatten(control.parts())
