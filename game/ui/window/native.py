"""The C libraries that pygame has loaded, for the few things that pygame does not offer.

Other Python threads keep running during a call to one of them, which is not so for many of pygame's own calls.
"""

import ctypes
import sys
from functools import cache
from pathlib import Path

import pygame


@cache
def sdl() -> ctypes.CDLL:
    return _loaded("SDL2.dll", pygame.base.__file__)


def sdl_window(window: pygame.Window) -> ctypes.c_void_p:
    find = sdl().SDL_GetWindowFromID
    find.restype = ctypes.c_void_p
    return ctypes.c_void_p(find(window.id))


@cache
def sdl_mixer() -> ctypes.CDLL:
    return _loaded("SDL2_mixer.dll", pygame.mixer.__file__)


@cache
def opusfile() -> ctypes.CDLL | None:
    """The Opus decoder that SDL_mixer uses, or None if this build of pygame does not expose it."""
    try:
        if sys.platform == "win32":
            return ctypes.CDLL(str(Path(pygame.__file__).with_name("libopusfile-0.dll")))
        return sdl_mixer() if hasattr(sdl_mixer(), "op_open_memory") else None
    except OSError:
        return None


def _loaded(windows_name: str, linked_module: str) -> ctypes.CDLL:
    if sys.platform == "win32":  # loading it by name would give a frozen executable a second copy
        find = ctypes.windll.kernel32.GetModuleHandleW
        find.restype = ctypes.c_void_p
        return ctypes.CDLL(windows_name, handle=find(windows_name))
    return ctypes.CDLL(linked_module)
