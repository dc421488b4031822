"""Where a window goes on the desktop. Lengths are in points, of which a HiDPI screen has fewer than pixels."""

import ctypes
import math

import pygame

from game.storage.settings import SMALLEST_WINDOW
from game.ui.window.native import sdl, sdl_window

Size = tuple[int, int]

_USUAL = (1280, 800)
_USUAL_DESKTOP = (1920, 1080)
_TITLE_BAR = 40
_FRAME = 8
_MAXIMISED = 0x80  # SDL_WINDOW_MAXIMIZED


def smallest(pixels_per_point: float) -> Size:
    """The minimum size of the window, in points."""
    return math.ceil(SMALLEST_WINDOW[0] / pixels_per_point), math.ceil(SMALLEST_WINDOW[1] / pixels_per_point)


def place_for(wanted: Size | None, usable: pygame.Rect, least: Size) -> pygame.Rect:
    """Centre a window of the wanted size, or of a default one, shrunk so that it fits with its title bar."""
    room = pygame.Rect(usable.x + _FRAME, usable.y + _TITLE_BAR, usable.w - 2 * _FRAME, usable.h - _TITLE_BAR - _FRAME)
    if wanted is None:
        scale = max(1, min(usable.w / _USUAL_DESKTOP[0], usable.h / _USUAL_DESKTOP[1]))
        scale = min(scale, room.w / _USUAL[0], room.h / _USUAL[1])
        wanted = round(_USUAL[0] * scale), round(_USUAL[1] * scale)
    place = pygame.Rect(0, 0, max(least[0], min(wanted[0], room.w)), max(least[1], min(wanted[1], room.h)))
    place.center = usable.center
    place.clamp_ip(room)
    place.top = max(place.top, room.top)  # the title bar stays on screen even if the window does not fit
    return place


def position_for(place: pygame.Rect, driver: str) -> tuple[int, int]:
    """The position to ask SDL for. X11 puts a new window's title bar there, and its contents lower."""
    return place.x, place.y - _TITLE_BAR * (driver == "x11")


def usable_area() -> pygame.Rect:
    """The main screen's area, without its task bar, dock or panels."""
    bounds = (ctypes.c_int * 4)()
    if sdl().SDL_GetDisplayUsableBounds(0, bounds):
        return pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
    return pygame.Rect(*bounds)


def is_maximised(window: pygame.Window) -> bool:
    return bool(sdl().SDL_GetWindowFlags(sdl_window(window)) & _MAXIMISED)


def keycode_at(scancode: int) -> int:
    """The keycode that the current keyboard layout gives to this physical key."""
    return int(sdl().SDL_GetKeyFromScancode(scancode))
