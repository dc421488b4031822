"""All the gamepads: opens them, knows whose each is, and repeats a held direction. Nothing is ever sent to a pad."""

from collections import deque
from contextlib import suppress
from pathlib import Path

import pygame

from game.storage.files import home
from game.table.seats import Seat
from game.ui.art.tween import Countdown
from game.ui.input.input_events import ButtonDown, Input
from game.ui.input.keyboard_mouse import REPEATING
from game.ui.input.keymap import Command
from game.ui.input.pad_buttons import CANCEL, PadLabel, layout_for
from game.ui.input.pad_state import PadState, buttons_on
from game.ui.window.native import sdl

# In seconds:
_REPEAT_AFTER = 0.35
_REPEAT_EVERY = 0.09


def mappings_file() -> Path:
    """Where the player can put SDL mappings for pads that SDL does not know."""
    return home() / "gamecontrollerdb.txt"


class Pads:
    """A pad is known by its number, which is SDL's instance id."""

    def __init__(self) -> None:
        self.unplugged: deque[Seat | None] = deque()  # the owner of each pad that was used and then pulled out
        self.to_report: deque[str] = deque()  # the name of each unusable pad that was plugged in or pressed
        self.in_use: int | None = None  # the pad that gave the last press, unless a key or a click has come since
        self._pads: dict[int, PadState] = {}
        self._unusable: dict[int, pygame.joystick.JoystickType] = {}
        self._owners: dict[int, Seat | None] = {}  # None for a pad that is passed round
        self._used: set[int] = set()
        self._on = False
        self._repeating: ButtonDown | None = None
        self._next_repeat = Countdown()

    def switch(self, on: bool) -> None:
        """Start or stop using pads. Starting can take seconds on Windows."""
        if on == self._on:
            return
        from pygame._sdl2 import controller

        self._on = on
        self.in_use = None
        self._repeating = None
        self._pads.clear()
        self._unusable.clear()
        self._owners.clear()
        with suppress(pygame.error):
            if on:
                sdl().SDL_SetHint(b"SDL_GAMECONTROLLERCONFIG_FILE", bytes(mappings_file()))
                controller.init()
                for index in range(controller.get_count()):
                    self._open(index)
            else:
                controller.quit()

    def translate(self, event: pygame.Event) -> Input | None:
        number = getattr(event, "instance_id", -1)
        match event.type:
            case pygame.JOYDEVICEADDED | pygame.CONTROLLERDEVICEADDED if self._on:
                self._open(event.device_index)
            case pygame.JOYDEVICEREMOVED | pygame.CONTROLLERDEVICEREMOVED:
                self._remove(number)
            case pygame.JOYBUTTONDOWN if number in self._unusable:
                self.to_report.append(self._unusable[number].get_name())
            case pygame.WINDOWFOCUSLOST:
                self._repeating = None
            case _ if number in self._pads:
                return self._translate(number, event)
        return None

    def repeat(self, seconds: float) -> ButtonDown | None:
        """Advance time, and return the press of a held direction whenever it is due to repeat."""
        if self._repeating and self._next_repeat.update(seconds):
            self._next_repeat.start(_REPEAT_EVERY)
            return self._repeating
        return None

    def labels(self) -> dict[Command, PadLabel]:
        """The label of each command on the pad in use. Empty if no pad is in use."""
        return {} if self.in_use is None else self._pads[self.in_use].labels

    def label_of_cancel(self) -> str:
        return "" if self.in_use is None else PadLabel.of(self._pads[self.in_use].make, CANCEL)

    def give(self, number: int, owner: Seat | None) -> None:
        """Record whose a pad is. With no owner, it is passed round."""
        if number in self._pads:
            self._owners[number] = owner

    def take_back_all(self) -> None:
        self._owners.clear()

    @property
    def any_given(self) -> bool:
        return bool(self._owners)

    def owner_of(self, number: int | None) -> Seat | None:
        return None if number is None else self._owners.get(number)

    def is_shared(self, number: int) -> bool:
        return number in self._owners and self._owners[number] is None

    def buzzers_of(self, person: Seat) -> dict[int, str]:
        """The number of each of this person's pads, with the label of the button that calls."""
        own = [number for number, owner in self._owners.items() if owner and owner.id == person.id]
        return {number: self._pads[number].labels[Command.CALL] for number in own}

    def _translate(self, number: int, event: pygame.Event) -> Input | None:
        pad = self._pads[number]
        translated = pad.translate(event)
        if isinstance(translated, ButtonDown):
            self._used.add(number)
            self._repeating = translated if translated.command in REPEATING else None
            self._next_repeat.start(_REPEAT_AFTER)
        if self._repeating and self._repeating.pad == number and not pad.is_holding(self._repeating.command):
            self._repeating = None
        return translated

    def _open(self, index: int) -> None:
        from pygame._sdl2 import controller

        number = sdl().SDL_JoystickGetDeviceInstanceID(index)
        if number in self._pads or number in self._unusable:
            return
        with suppress(pygame.error):  # it has been unplugged again
            mapped = controller.Controller(index) if controller.is_controller(index) else None
            if mapped and (layout := layout_for(buttons_on(number))):
                self._pads[number] = PadState(number, mapped, layout)
            elif (joystick := pygame.joystick.Joystick(index)).get_numbuttons():  # a motion sensor has none
                self._unusable[number] = joystick
                self.to_report.append(joystick.get_name())

    def _remove(self, number: int) -> None:
        self._unusable.pop(number, None)
        if self._pads.pop(number, None):
            owner = self._owners.pop(number, None)
            self._repeating = None
            if self.in_use == number:
                self.in_use = None
            if number in self._used:
                self.unplugged.append(owner)
