"""One gamepad: turns its buttons and axes into commands."""

import ctypes
from typing import TYPE_CHECKING

import pygame

from game.ui.input.input_events import ButtonDown, ButtonUp
from game.ui.input.keymap import Command
from game.ui.input.pad_buttons import CANCEL, DIRECTIONS, Layout, PadLabel, make_of
from game.ui.window.native import sdl

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "left_stick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "right_stick",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "left_shoulder",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "right_shoulder",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_VERTICAL_BUTTONS = (pygame.CONTROLLER_BUTTON_DPAD_UP, pygame.CONTROLLER_BUTTON_DPAD_DOWN)
# An axis acts as a button at its negative end, and another at its positive end.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("aim_left", "aim_right"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("aim_up", "aim_down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "left_trigger"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "right_trigger"),
}
_VERTICAL_AXIS_OF = {
    pygame.CONTROLLER_AXIS_LEFTX: pygame.CONTROLLER_AXIS_LEFTY,
    pygame.CONTROLLER_AXIS_RIGHTX: pygame.CONTROLLER_AXIS_RIGHTY,
}
_OTHER_AXIS_OF = _VERTICAL_AXIS_OF | {vertical: horizontal for horizontal, vertical in _VERTICAL_AXIS_OF.items()}
# Out of 32,767. They are far apart, so that a trembling finger presses only once.
_PRESSED = 20_000
_RELEASED = 10_000


def buttons_on(number: int) -> set[str]:
    """The buttons that SDL's mapping gives to the open pad with this instance id."""
    find = sdl().SDL_GameControllerFromInstanceID
    find.restype = ctypes.c_void_p
    pad = ctypes.c_void_p(find(number))
    buttons = {name for button, name in _BUTTONS.items() if sdl().SDL_GameControllerHasButton(pad, button)}
    ends = {name for axis, names in _AXES.items() if sdl().SDL_GameControllerHasAxis(pad, axis) for name in names}
    return buttons | ends - {""}


class PadState:
    def __init__(self, number: int, controller: "Controller", layout: Layout) -> None:
        self.make = make_of(controller.name or "", buttons_on(number))
        self.labels = {command: PadLabel.of(self.make, *chord) for command, chord in layout.items()}
        self._number = number
        self._controller = controller  # the pad stays open for as long as this is kept
        self._commands = {chord: command for command, chord in layout.items()}
        self._shifts = {chord[0] for chord in layout.values() if len(chord) > 1}
        self._held: dict[str, Command | None] = {}  # the command that each held button gave
        self._lone_shift = ""  # a shift button, if nothing else has been pressed since it went down
        self._values = dict.fromkeys(_AXES, 0)
        self._pushed: dict[int, str] = {}  # by axis, the button that it pressed, until its stick returns to the centre

    def translate(self, event: pygame.Event) -> ButtonDown | ButtonUp | None:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS and not self._is_diagonal(event.button):
                return self._press(_BUTTONS[event.button])
            case pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                return self._release(_BUTTONS[event.button])
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                return self._move_axis(event.axis, event.value)
        return None

    def is_holding(self, command: Command | None) -> bool:
        return command in self._held.values()

    def _is_diagonal(self, button: int) -> bool:
        """Whether this is the second arm of a diagonal on the D-pad. If both come at once, the vertical one counts."""
        if _BUTTONS[button] not in DIRECTIONS:
            return False
        if button in _VERTICAL_BUTTONS:
            return "left" in self._held or "right" in self._held
        return "up" in self._held or "down" in self._held or any(map(self._controller.get_button, _VERTICAL_BUTTONS))

    def _press(self, button: str) -> ButtonDown | None:
        chords = [(held, button) for held in self._held if (held, button) in self._commands]
        if not chords and button in self._shifts:
            self._held[button] = None
            self._lone_shift = button
            return None
        chord = chords[0] if chords else (button,)
        self._lone_shift = ""
        command = self._held[button] = self._commands.get(chord)
        return ButtonDown(command, cancels=chord == (CANCEL,), pad=self._number) if command else None

    def _release(self, button: str) -> ButtonDown | ButtonUp:
        """A shift button that has a command of its own gives it on release, if it was not used as a shift."""
        command = self._held.pop(button, None)
        if button == self._lone_shift and (button,) in self._commands:
            self._lone_shift = ""
            return ButtonDown(self._commands[button,], pad=self._number)
        return ButtonUp(command, self._number)

    def _move_axis(self, axis: int, value: int) -> ButtonDown | ButtonUp | None:
        """A stick presses one direction only, until it returns to the centre or is pushed the opposite way."""
        self._values[axis] = value
        other = _OTHER_AXIS_OF.get(axis, axis)
        towards = _AXES[axis][value > 0]
        pushed = self._pushed.get(axis)
        result: ButtonDown | ButtonUp | None = None
        if pushed in self._held and (abs(value) < _RELEASED or towards != pushed):
            result = self._release(pushed)
        if max(abs(value), abs(self._values[other])) < _RELEASED:
            self._pushed.pop(axis, None)
            self._pushed.pop(other, None)
        elif towards and towards != pushed and abs(value) > _PRESSED and self._is_the_main_axis(axis):
            self._pushed[axis] = towards
            result = self._press(towards)
        return result

    def _is_the_main_axis(self, axis: int) -> bool:
        """Whether a stick is pushed mostly along this axis. On a tie the vertical wins, since it changes no setting."""
        other = _OTHER_AXIS_OF.get(axis)
        if other is None:
            return True
        # The other axis's event may still be in the queue, so its present value is read too.
        across = max(abs(self._values[other]), abs(self._controller.get_axis(other)))
        along = abs(self._values[axis])
        return other not in self._pushed and (along > across if axis in _VERTICAL_AXIS_OF else along >= across)
