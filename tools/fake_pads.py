"""Gamepads with no hardware: SDL's own virtual ones, so their events come the way that a real pad's do."""

import ctypes
import os

from game.ui.window.desktop import sdl
from tools.robot import Robot

_BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "left_stick", "right_stick", "left_shoulder", "right_shoulder"),
    *("up", "down", "left", "right"),
)
_AXES = {"left_trigger": (4, 1), "right_trigger": (5, 1), "aim_left": (2, -1), "aim_right": (2, 1), "tilt": (1, 1)}
_FULL = 32767
_Rumble = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats", "vendor", "product", "_")),
        *((name, ctypes.c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", ctypes.c_char_p),
        *((name, ctypes.c_void_p) for name in ("userdata", "update", "set_player")),
        ("rumble", _Rumble),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


class FakePad:
    def __init__(self, robot: Robot, name: str = "Xbox Controller") -> None:
        os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
        robot.app.pads.switch(True)
        self.rumbles: list[tuple[int, int]] = []
        self._robot = robot
        self._rumble = _Rumble(self._hear)
        description = _Description(1, 1, 6, len(_BUTTONS), name=name.encode(), rumble=self._rumble)
        index = sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self.number: int = sdl().SDL_JoystickGetDeviceInstanceID(index)
        sdl().SDL_JoystickOpen.restype = ctypes.c_void_p
        self._handle = ctypes.c_void_p(sdl().SDL_JoystickOpen(index))
        robot.frame(0)
        for trigger in ("left_trigger", "right_trigger"):
            self.let_go(trigger)

    def hold(self, button: str) -> None:
        self._set(button, down=True)

    def let_go(self, button: str) -> None:
        self._set(button, down=False)

    def tap(self, *buttons: str) -> None:
        for button in buttons:
            self.hold(button)
            self.let_go(button)

    def press(self, *buttons: str) -> None:
        """Read the screen first. Several are held together."""
        self._robot.read()
        for button in buttons:
            self.hold(button)
        for button in buttons:
            self.let_go(button)

    def pull_out(self) -> None:
        numbers = [sdl().SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl().SDL_NumJoysticks())]
        sdl().SDL_JoystickClose(self._handle)
        sdl().SDL_JoystickDetachVirtual(numbers.index(self.number))
        self._robot.frame(0)

    def _set(self, button: str, down: bool) -> None:
        if button in _AXES:
            axis, towards = _AXES[button]
            at_rest = -_FULL if button.endswith("trigger") else 0
            sdl().SDL_JoystickSetVirtualAxis(self._handle, axis, ctypes.c_int16(towards * _FULL if down else at_rest))
        else:
            sdl().SDL_JoystickSetVirtualButton(self._handle, _BUTTONS.index(button), int(down))
        self._robot.frame(0)

    def _hear(self, userdata: object, low: int, high: int) -> int:
        if low or high:
            self.rumbles.append((low, high))
        return 0
