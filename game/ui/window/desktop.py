"""Where a window goes on the desktop. Lengths are in points, of which a HiDPI screen has fewer than pixels."""

import ctypes
import math
import sys
from functools import cache

import pygame

from game.storage.settings import SMALLEST_WINDOW

Size = tuple[int, int]

_USUAL = (1280, 800)
_USUAL_DESKTOP = (1920, 1080)
_TITLE_BAR = 40
_FRAME = 8
_MAXIMISED = 0x80  # SDL_WINDOW_MAXIMIZED


def smallest(pixels_per_point: float) -> Size:
    return math.ceil(SMALLEST_WINDOW[0] / pixels_per_point), math.ceil(SMALLEST_WINDOW[1] / pixels_per_point)


def place_for(wanted: Size | None, usable: pygame.Rect, least: Size) -> pygame.Rect:
    """As wanted, or else the usual share of the desktop; but never more than fits, with its title bar."""
    room = pygame.Rect(usable.x + _FRAME, usable.y + _TITLE_BAR, usable.w - 2 * _FRAME, usable.h - _TITLE_BAR - _FRAME)
    if wanted is None:
        scale = max(1, min(usable.w / _USUAL_DESKTOP[0], usable.h / _USUAL_DESKTOP[1]))
        scale = min(scale, room.w / _USUAL[0], room.h / _USUAL[1])
        wanted = round(_USUAL[0] * scale), round(_USUAL[1] * scale)
    place = pygame.Rect(0, 0, max(least[0], min(wanted[0], room.w)), max(least[1], min(wanted[1], room.h)))
    place.center = usable.center
    place.clamp_ip(room)
    place.top = max(place.top, room.top)  # whatever else is out of reach, not the title bar
    return place


def position_for(place: pygame.Rect, driver: str) -> tuple[int, int]:
    """X11 takes a new window's position for that of its title bar, and pushes the rest down."""
    return place.x, place.y - _TITLE_BAR * (driver == "x11")


def usable_area() -> pygame.Rect:
    """The main screen, less its task bar, dock or panels."""
    bounds = (ctypes.c_int * 4)()
    if sdl().SDL_GetDisplayUsableBounds(0, bounds):
        return pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
    return pygame.Rect(*bounds)


def is_maximised(window: pygame.Window) -> bool:
    find = sdl().SDL_GetWindowFromID
    find.restype = ctypes.c_void_p
    return bool(sdl().SDL_GetWindowFlags(ctypes.c_void_p(find(window.id))) & _MAXIMISED)


def keycode_at(scancode: int) -> int:
    """What the key in that place is, on the layout in use."""
    return int(sdl().SDL_GetKeyFromScancode(scancode))


@cache
def sdl() -> ctypes.CDLL:
    """The copy that pygame has loaded, for the few things that pygame does not offer."""
    if sys.platform == "win32":  # by its name alone, an executable would load a second copy, which has no windows
        find = ctypes.windll.kernel32.GetModuleHandleW
        find.restype = ctypes.c_void_p
        return ctypes.CDLL("SDL2", handle=find("SDL2.dll"))
    return ctypes.CDLL(pygame.base.__file__)
