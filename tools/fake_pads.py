"""SDL's virtual gamepads, for tests. Their events arrive in the same way as a real pad's."""

import ctypes
import os

from game.ui.window.native import sdl
from tools.robot import Robot

_BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "left_stick", "right_stick", "left_shoulder", "right_shoulder"),
    *("up", "down", "left", "right"),
)
_AXES = ("left_x", "left_y", "right_x", "right_y", "left_trigger", "right_trigger")
# The axis and sign of each push. A direction is pushed on the left stick if the pad has no D-pad.
_PUSHES = {
    "left": ("left_x", -1),
    "right": ("left_x", 1),
    "up": ("left_y", -1),
    "down": ("left_y", 1),
    "aim_left": ("right_x", -1),
    "aim_right": ("right_x", 1),
    "aim_up": ("right_y", -1),
    "aim_down": ("right_y", 1),
    "left_trigger": ("left_trigger", 1),
    "right_trigger": ("right_trigger", 1),
}
NES = "a b back start up down left right"
SNES = f"{NES} x y left_shoulder right_shoulder"
JOY_CON = "a b x y guide start left_stick left_shoulder right_shoulder left_x left_y"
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
    def __init__(self, robot: Robot, name: str = "Xbox Controller", has: str | None = None) -> None:
        """`has` names its buttons and axes, and the default is all of them. With "", SDL has no mapping for it."""
        os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
        robot.app.pads.switch(True)
        self.rumbles: list[tuple[int, int]] = []
        self._robot = robot
        self._rumble = _Rumble(self._record_rumble)
        self._buttons = [button for button in _BUTTONS if not has or button in has.split()]
        self._axes = [axis for axis in _AXES if not has or axis in has.split()]
        description = _Description(
            version=1,
            type=has != "",  # SDL_JOYSTICK_TYPE_GAMECONTROLLER, or else unknown
            axes=len(self._axes),
            buttons=len(self._buttons),
            button_mask=sum(1 << _BUTTONS.index(button) for button in self._buttons),
            axis_mask=sum(1 << _AXES.index(axis) for axis in self._axes),
            name=name.encode(),
            rumble=self._rumble,
        )
        index = sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self.number: int = sdl().SDL_JoystickGetDeviceInstanceID(index)
        sdl().SDL_JoystickOpen.restype = ctypes.c_void_p
        self._handle = ctypes.c_void_p(sdl().SDL_JoystickOpen(index))
        robot.frame(0)
        for trigger in {"left_trigger", "right_trigger"}.intersection(self._axes):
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
        """Wait as a person would to read the screen, then hold all the buttons together and let go."""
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

    def move(self, **values: float) -> None:
        """Set several buttons (0 or 1) and axes (-1 to 1) within one frame."""
        for name, value in values.items():
            if name in self._axes:
                position = ctypes.c_int16(round(value * _FULL))
                sdl().SDL_JoystickSetVirtualAxis(self._handle, self._axes.index(name), position)
            else:
                sdl().SDL_JoystickSetVirtualButton(self._handle, self._buttons.index(name), int(value))
        self._robot.frame(0)

    def _set(self, button: str, down: bool) -> None:
        if button in self._buttons:
            self.move(**{button: down})
        else:
            axis, sign = _PUSHES[button]
            at_rest = -1 if button.endswith("trigger") else 0
            self.move(**{axis: sign if down else at_rest})

    def _record_rumble(self, userdata: object, low: int, high: int) -> int:
        if low or high:
            self.rumbles.append((low, high))
        return 0
