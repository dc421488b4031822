"""A scene's controls. The tree alone decides what a press reaches, where the focus is, and what is refused."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial

from pygame import FRect, Vector2

from game.engine.reasons import Reason
from game.ui.art.canvas import Canvas
from game.ui.art.tween import Countdown
from game.ui.input.input_events import ButtonDown, Input, PointerDown, PointerMove, PointerUp, Typed, Wheel
from game.ui.input.keymap import Command
from game.ui.text.catalogue import TextCatalogue
from game.ui.widgets import focus
from game.ui.widgets.caret import Caret
from game.ui.widgets.control import Control, flatten
from game.ui.widgets.decorations import draw_focus, draw_tip
from game.ui.widgets.guard import Aim, Guard

_CHOOSING = (Command.PLAY, Command.PICK)
_REFUSAL_LASTS = 2.5


class ControlTree:
    def __init__(self, build: Callable[[], Sequence[Control]], sound: Callable[[str], None]) -> None:
        self.controls: list[Control] = []
        self.focus = ""  # a control's name; if none has it, the first focusable control has the focus
        self.cursor_shown = False  # only once a key has been used
        self.refusals = 0  # how many there have been, so that the narrator can tell a repeat
        self.presses_too_soon = 0  # likewise, of those that the guard has stopped
        self._roots: Sequence[Control] = ()
        self._build = build
        self._sound = sound
        self._guard = Guard()
        self._pointer = Vector2(-1, -1)
        self._hovering = False
        self._held = ""  # the control on which the pointer went down
        self._refusal: tuple[Reason, FRect] | None = None
        self._refusing = Countdown()
        self._caret = Caret()

    @property
    def focused(self) -> Control | None:
        reachable = focus.reachable(self.controls)
        return _named(self.focus, reachable) or next(iter(reachable), None)

    @property
    def hot(self) -> Control | None:
        """The control under the key cursor, or else under the pointer."""
        return (self.cursor_shown and self.focused) or _under(self._pointer, self.controls)

    @property
    def refusal(self) -> Reason | None:
        return self._refusal[0] if self._refusal and self._refusing else None

    def find(self, name: str) -> Control | None:
        return _named(name, self.controls)

    def refresh(self) -> None:
        self._roots = self._build()
        self.controls = list(flatten(self._roots))
        self._guard.see(self.controls)
        self._give_the_caret()

    def reveal(self) -> None:
        """Start the guard afresh, because the scene has just been uncovered or its window has gained the focus."""
        self._guard.forget()
        self._held = ""
        self._refusal = None
        self.refresh()

    def advance(self, seconds: float) -> bool:
        self._guard.advance(seconds)
        return self._refusing.update(seconds)

    def wants(self, pressed: ButtonDown) -> bool:
        return _bound(pressed, self.controls) is not None

    def binds(self, command: Command | None) -> bool:
        """Whether it is some control's own key."""
        return any(command in control.commands for control in self.controls)

    def handle(self, event: Input) -> None:
        match event:
            case ButtonDown():
                self.cursor_shown = True
                self._hovering = False
                self._obey(event)
            case PointerDown():
                self._point(event.at, hovering=False)
                self._press_at(event)
            case PointerMove():
                self._point(event.at, hovering=True)
            case PointerUp() if held := self.find(self._held):
                self._held = ""
                self._release(held, event.at)
            case Wheel():
                any(control.scroll(event.steps) for control in reversed(self.controls))
            case Typed() if self.focused:
                self.focused.write(event)

    def refuse(self, reason: Reason, near: FRect) -> None:
        self._refusal = reason, near
        self.refusals += 1
        self._refusing.start(_REFUSAL_LASTS)
        self._sound("no")

    def clear_refusal(self) -> None:
        self._refusing.start(0)

    def draw(self, canvas: Canvas) -> None:
        hot = self.hot
        focused = self.focused
        for root in self._roots:
            _draw_with_parts(canvas, root, hot, focused)
        if focused and self.cursor_shown:
            draw_focus(canvas, focused.rect)

    def draw_tips(self, canvas: Canvas, say: TextCatalogue) -> None:
        if self._refusal and self._refusing:
            draw_tip(canvas, say.reason(self._refusal[0]), self._refusal[1])
        elif self._hovering and (hot := self.hot) and (hot.refusal or hot.tip):
            draw_tip(canvas, say.reason(hot.refusal) if hot.refusal else hot.tip, hot.rect)

    def _obey(self, pressed: ButtonDown) -> None:
        focused = self.focused
        if bound := _bound(pressed, self.controls):
            self._press(bound, pressed, partial(_bound, pressed))
        elif focused and pressed.command in _CHOOSING:
            self._press(focused, pressed, partial(_named, focused.name))
        elif focused and pressed.command:
            sideways = {Command.LEFT: -1, Command.RIGHT: 1}.get(pressed.command)
            passing_through = focused.takes_text and pressed.pad is not None  # a pad has no use for the caret
            if not (sideways and not passing_through and focused.nudge(sideways)):
                self.focus = focus.step(self.controls, focused, pressed.command).name

    def _point(self, at: Vector2, hovering: bool) -> None:
        """`hovering` is false for a click, so that a pointer left on the button that it pressed brings up no tip."""
        self._pointer = at
        self._hovering = hovering
        self.cursor_shown = False
        for control in self.controls:
            control.hover(at)
        if hovering and (held := self.find(self._held)):
            held.drag(at)
        under = _under(at, self.controls)
        focused = self.focused
        mid_word = hovering and focused is not None and focused.takes_text  # moving the mouse must not interrupt typing
        if under and under.focusable and not mid_word and not (hovering and under.takes_text):
            self.focus = under.name
            self._give_the_caret()

    def _give_the_caret(self) -> None:
        focused = self.focused
        field = focused if focused and focused.takes_text else Control()
        if field.name != self._caret.field:
            self._caret = Caret(field.name)
        field.hold_caret(self._caret)

    def _press_at(self, press: PointerDown) -> None:
        under = _under(press.at, self.controls)
        if under and (not press.secondary or not under.guarded):
            aim: Aim = partial(_named, under.name) if under.floats else partial(_under, press.at)
            if self._press(under, press, aim):
                self._held = under.name

    def _release(self, held: Control, at: Vector2) -> None:
        under = _under(at, self.controls)
        if name := held.release(at, under.name if under else ""):
            self.refresh()
            if target := self.find(name):
                self._press(target, ButtonDown(None), partial(_named, name))

    def _press(self, control: Control, by: ButtonDown | PointerDown, aim: Aim) -> bool:
        if not self._guard.lets_through(control, aim):
            self.presses_too_soon += 1
            meant = self._guard.was_meant_for(aim)
            if control.too_soon and meant and meant.too_soon and meant.meaning != control.meaning:
                self.refuse(control.too_soon, control.rect)
            return False
        self.clear_refusal()
        outcome = control.refusal or control.activate(by)
        if isinstance(outcome, Reason):
            self.refuse(outcome, control.rect)
        elif control.focusable:
            self._sound("pick")
        return True


def _draw_with_parts(canvas: Canvas, control: Control, hot: Control | None, focused: Control | None) -> None:
    """As a recursive closure this would be a reference cycle, and keep an old canvas's pictures after a resize."""
    region = canvas.region(control.rect, control.name) if control.name and control.rect else nullcontext()
    with region, canvas.screen_text.within(control) if canvas.screen_text else nullcontext():
        canvas.describe(control.spoken)
        if not control.hidden:
            control.draw(canvas, control is hot or (control is focused and control.takes_text))
        for part in control.parts() if control.rect or not control.hidden else ():
            _draw_with_parts(canvas, part, hot, focused)


def _named(name: str, controls: Sequence[Control]) -> Control | None:
    return next((control for control in controls if name and control.name == name), None)


def _under(point: Vector2, controls: Sequence[Control]) -> Control | None:
    return next((each for each in reversed(controls) if each.name and not each.hidden and each.covers(point)), None)


def _bound(pressed: ButtonDown, controls: Sequence[Control]) -> Control | None:
    return next((control for control in reversed(controls) if control.takes(pressed)), None)
