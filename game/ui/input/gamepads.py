"""Gamepads: a device that gives the keyboard's commands, and knows whose each pad is. Nothing is ever sent to one."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

import pygame

from game.table.seats import Seat
from game.ui.art.tween import Countdown
from game.ui.input.input_events import ButtonDown, ButtonUp, Input
from game.ui.input.keyboard_mouse import REPEATING
from game.ui.input.keymap import Command
from game.ui.input.pad_buttons import CANCEL, PLAIN, SHIFT, SHIFTED, Make, PadLabel, labels_on, make_of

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
# An axis is a button at each end.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("aim_left", "aim_right"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("aim_up", "aim_down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "left_trigger"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "right_trigger"),
}
# Of 32,767; apart, so that a trembling finger presses once:
_PRESSED = 20_000
_RELEASED = 10_000
_REPEAT_AFTER = 0.35
_REPEAT_EVERY = 0.09


@dataclass
class _Pad:
    make: Make
    handle: object  # it is open for as long as this is kept
    owner: Seat | None = None
    shared: bool = False
    down: dict[str, Command | None] = field(default_factory=dict)  # with what each meant when it went down
    leaning: dict[int, str] = field(default_factory=dict)  # by axis


class Pads:
    def __init__(self) -> None:
        self.unplugged: deque[Seat | None] = deque()  # the owner of each pad that was used and then pulled out
        self.in_use: int | None = None  # the last input was from this one
        self._pads: dict[int, _Pad] = {}
        self._used: set[int] = set()
        self._on = False
        self._repeating: ButtonDown | None = None
        self._next_repeat = Countdown()

    def switch(self, on: bool) -> None:
        """Starting can take seconds on Windows, so it waits for the first frame and can be turned off."""
        if on == self._on:
            return
        from pygame._sdl2 import controller

        self._on = on
        self.in_use = None
        self._repeating = None
        self._pads.clear()
        with suppress(pygame.error):
            if on:
                controller.init()
                for index in range(controller.get_count()):
                    self._open(index)
            else:
                controller.quit()

    def translate(self, event: pygame.Event) -> Input | None:
        if event.type == pygame.CONTROLLERDEVICEADDED and self._on:
            with suppress(pygame.error):  # it has gone again
                self._open(event.device_index)
        number = getattr(event, "instance_id", -1)
        if number not in self._pads:
            return None
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                return self._press(number, _BUTTONS[event.button])
            case pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                return self._release(number, _BUTTONS[event.button])
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                return self._lean(number, event.axis, event.value)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._remove(number)
        return None

    def repeat(self, seconds: float) -> ButtonDown | None:
        """Of a direction that is being held."""
        if self._repeating and self._next_repeat.update(seconds):
            self._next_repeat.start(_REPEAT_EVERY)
            return self._repeating
        return None

    def labels(self) -> dict[Command, PadLabel]:
        """Those of the pad in use, if there is one."""
        return {} if self.in_use is None else labels_on(self._pads[self.in_use].make)

    def label_of_cancel(self) -> str:
        return "" if self.in_use is None else PadLabel.of(self._pads[self.in_use].make, CANCEL)

    def give(self, number: int, owner: Seat | None) -> None:
        """With no owner it is passed round."""
        if pad := self._pads.get(number):
            pad.owner = owner
            pad.shared = owner is None

    def take_back_all(self) -> None:
        for pad in self._pads.values():
            pad.owner = None
            pad.shared = False

    @property
    def any_given(self) -> bool:
        return any(pad.owner or pad.shared for pad in self._pads.values())

    def owner_of(self, number: int | None) -> Seat | None:
        return self._pads[number].owner if number in self._pads and number is not None else None

    def is_shared(self, number: int) -> bool:
        return number in self._pads and self._pads[number].shared

    def buzzers_of(self, person: Seat) -> dict[int, str]:
        own = {number: pad for number, pad in self._pads.items() if pad.owner and pad.owner.id == person.id}
        return {number: labels_on(pad.make)[Command.CALL] for number, pad in own.items()}

    def _open(self, index: int) -> None:
        from pygame._sdl2 import controller

        if controller.is_controller(index):
            handle = controller.Controller(index)
            self._pads.setdefault(handle.as_joystick().get_instance_id(), _Pad(make_of(handle.name or ""), handle))

    def _remove(self, number: int) -> None:
        pad = self._pads.pop(number)
        self._repeating = None
        if self.in_use == number:
            self.in_use = None
        if number in self._used:
            self.unplugged.append(pad.owner)

    def _press(self, number: int, button: str) -> ButtonDown | None:
        pad = self._pads[number]
        shifted = SHIFT in pad.down and button in SHIFTED
        command = pad.down[button] = (SHIFTED if shifted else PLAIN).get(button)
        if command is None:
            return None
        self._used.add(number)
        pressed = ButtonDown(command, cancels=button == CANCEL and not shifted, pad=number)
        self._repeating = pressed if command in REPEATING else None
        self._next_repeat.start(_REPEAT_AFTER)
        return pressed

    def _release(self, number: int, button: str) -> ButtonUp:
        command = self._pads[number].down.pop(button, None)
        if self._repeating == ButtonDown(command, pad=number):
            self._repeating = None
        return ButtonUp(command, number)

    def _lean(self, number: int, axis: int, value: int) -> Input | None:
        leaning = self._pads[number].leaning
        towards = _AXES[axis][value > 0]
        if axis in leaning and (abs(value) < _RELEASED or towards != leaning[axis]):
            return self._release(number, leaning.pop(axis))
        if axis not in leaning and towards and abs(value) > _PRESSED:
            leaning[axis] = towards
            return self._press(number, towards)
        return None
