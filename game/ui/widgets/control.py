"""The base class of controls. Controls hold no state: a scene rebuilds them from its own after every change."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field

from pygame import FRect, Vector2

from game.engine.reasons import Reason
from game.ui.art.canvas import Canvas
from game.ui.input.input_events import ButtonDown, PointerDown, Typed
from game.ui.input.keymap import Command
from game.ui.widgets.caret import Caret

Handler = Callable[[], object]  # it returns a `Reason` if it refuses


@dataclass(eq=False)
class Control:
    _: KW_ONLY
    name: str = ""  # identifies it from frame to frame; a control without one takes no input
    meaning: Hashable = None  # the guard starts again when this changes
    commands: Sequence[Command] = ()
    refusal: Reason | None = None
    too_soon: Reason | None = None  # shown for a press that comes just after `meaning` has changed
    about: str = ""
    tip: str = ""  # shown beside it while the pointer is on it
    spoken: str = ""  # what the narrator says in place of the text that it and its parts draw
    state: Reason | None = None  # what it shows without words, which the narrator says after its name
    chosen: bool = False  # among others like it, such as tabs
    is_group: bool = False  # its text is read when the focus enters it, and not with the rest of the screen
    # True: it is read whole whenever it changes. False: it is read only when asked for. None: as what it is within.
    announced: bool | None = None
    guarded: bool = True  # false if a press commits to nothing, or must never be delayed
    focusable: bool = True
    keeps_left_and_right: bool = False
    hidden: bool = False  # a hidden control is not drawn, and takes keys but no clicks
    floats: bool = False  # it moves with the player's own picks, so moving does not start the guard
    width: float = 0  # 0 leaves it to the contents
    height: float = 0
    least: tuple[float, float] = (0, 0)  # in a compact window, the size that it needs if it cannot measure itself
    grow: float = 0  # its share of a row's or a column's spare room
    rect: FRect = field(default_factory=FRect)

    def parts(self) -> Sequence["Control"]:
        return ()

    def measure(self, canvas: Canvas, room: float) -> Vector2:
        """The size that it wants, where it may be as wide as `room`. In a compact window `height` is only the least."""
        if canvas.is_compact:
            width = min(room, self.width)
            contents = self.contents(canvas, width or room)
            return Vector2(
                width or max(contents.x, min(room, self.least[0])), max(self.height, contents.y, self.least[1])
            )
        if self.width and self.height:
            return Vector2(self.width, self.height)
        contents = self.contents(canvas, self.width or room)
        return Vector2(self.width or contents.x, self.height or contents.y)

    def least_width(self, canvas: Canvas) -> float:
        """In a compact window, a row that cannot give it this much wraps."""
        return self.least[0] or self.measure(canvas, canvas.area.w).x

    def contents(self, canvas: Canvas, room: float) -> Vector2:
        return Vector2()

    def place(self, canvas: Canvas, rect: FRect) -> "Control":
        self.rect = rect
        return self

    def draw(self, canvas: Canvas, hot: bool) -> None:
        """Draw the control without its parts, which the tree draws over it."""

    def covers(self, point: Vector2) -> bool:
        return self.rect.collidepoint(point)

    def takes(self, pressed: ButtonDown) -> bool:
        return pressed.command in self.commands

    def activate(self, by: ButtonDown | PointerDown) -> object:
        """Handle a press. Returns a `Reason` if it is refused."""
        return None

    def drag(self, to: Vector2) -> None:
        """Called when the pointer moves after going down on this control."""

    def release(self, at: Vector2, onto: str) -> str:
        """Called when the pointer comes up over the control `onto`. Returns the name of a control to press, or ""."""
        return ""

    def hover(self, at: Vector2) -> None:
        """Called on every control whenever the pointer moves."""

    def nudge(self, step: int) -> bool:
        """Handle Left or Right. Returns whether the key was used."""
        return False

    def scroll(self, steps: int) -> bool:
        """Handle the wheel. Returns whether it was used."""
        return False

    def write(self, typed: Typed) -> None: ...

    def hold_caret(self, caret: Caret) -> None:
        """Called with the caret when this control takes text and has the focus."""

    @property
    def takes_text(self) -> bool:
        return False


@dataclass(eq=False)
class Hotspot(Control):
    """A clickable area or a key that runs `action`. It draws nothing itself."""

    action: Handler
    _: KW_ONLY
    focusable: bool = False

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action()


@dataclass(eq=False)
class Catcher(Control):
    """Takes the presses that `wanted` accepts, before they reach the controls below it."""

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
    """The controls and all their parts in drawing order, so the last is on top."""
    for control in controls:
        yield control
        yield from flatten(control.parts())
