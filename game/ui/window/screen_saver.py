"""Lets the screen saver start, except during play by gamepad, which the desktop does not count as activity."""

import ctypes
from contextlib import suppress

import pygame

from game.ui.window.native import sdl, sdl_window

_XSS = "libXss.so.1"  # a constant, because PyInstaller would bundle a library that is named in the call


class _WindowInfo(ctypes.Structure):
    """SDL_SysWMinfo, as it is on X11."""

    _fields_ = (
        ("version", ctypes.c_uint8 * 3),
        ("subsystem", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("rest", ctypes.c_uint8 * 64),
    )


def hold_off(window: pygame.Window, held: bool) -> None:
    if held == pygame.display.get_allow_screensaver():
        pygame.display.set_allow_screensaver(not held)
        if not held and pygame.display.get_driver() == "x11":
            _resume_on_x11(window)


def _resume_on_x11(window: pygame.Window) -> None:
    """With no D-Bus service, SDL suspends the X server's screen saver but never resumes it."""
    info = _WindowInfo()
    sdl().SDL_GetVersion(info.version)
    if sdl().SDL_GetWindowWMInfo(sdl_window(window), ctypes.byref(info)):
        display = ctypes.c_void_p(info.display)
        with suppress(OSError):  # without this library, SDL has not suspended it either
            extension = ctypes.CDLL(_XSS)
            if extension.XScreenSaverQueryExtension(display, *(ctypes.byref(ctypes.c_int()) for _ in range(2))):
                extension.XScreenSaverSuspend(display, False)
                extension.XFlush(display)
