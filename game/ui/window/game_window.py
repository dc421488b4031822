"""The game's window on the desktop."""

import os
import sys
from enum import auto

import pygame

from game.engine.errors import GameError
from game.engine.reasons import Cause
from game.storage.settings import SMALLEST_WINDOW, Settings
from game.ui.art.fonts import face
from game.ui.art.logo import icon
from game.ui.window import desktop, screen_saver
from game.ui.window.native import sdl

TITLE = "Kneel Before Tod"
_SDL_HINT_OVERRIDE = 2  # the priority that beats an environment variable


class NoWindow(Cause):
    NO_DISPLAY = auto()


class Window:
    def __init__(self, settings: Settings, size: desktop.Size | None = None) -> None:
        """Open the window at the size that it last had, unless a `size` is given."""
        self._window = _open_hidden(size or SMALLEST_WINDOW)
        pygame.font.init()
        face.cache_clear()  # fonts do not outlive pygame.quit
        pygame.key.set_repeat(320, 70)
        pygame.key.stop_text_input()
        self._full_screen = False
        self._text_field: pygame.Rect | None = None
        least = self.keep_smallest_size()
        if size is None:
            place = desktop.place_for(settings.window, desktop.usable_area(), least)
            self._window.size = place.size
            self._window.position = desktop.position_for(place, pygame.display.get_driver())
        self._set_icon()
        self._window.show()
        if size is None and settings.maximised:
            self._window.maximize()
        self.set_full_screen(settings.full_screen and size is None)
        self._window.get_surface()  # pictures are converted to its format

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        """In points, as the pointer's positions are. On a HiDPI screen the surface has more pixels."""
        return self._window.size

    @property
    def maximised(self) -> bool:
        return desktop.is_maximised(self._window)

    def keep_smallest_size(self) -> desktop.Size:
        """Set and return the minimum size in points, which depends on the pixel density of the present screen."""
        least = desktop.smallest(self.surface.width / self.size[0])
        if least != self._window.minimum_size:
            self._window.minimum_size = least
        return least

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_full_screen(self, full: bool) -> None:
        if full and not self._full_screen:
            self._window.set_fullscreen(desktop=True)
        elif self._full_screen and not full:
            self._window.set_windowed()
        self._full_screen = full

    def take_text(self, field: pygame.Rect | None, afresh: bool = False) -> None:
        """Turn text input on for this field, or off for None, so that an input method does not take the game's keys.

        Windows ignores this unless the window has the focus, so it is repeated with `afresh` on gaining the focus.
        """
        if field == self._text_field and not afresh:
            return
        self._text_field = field
        if field:
            pygame.key.set_text_input_rect(field)
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def hold_off_screen_saver(self, held: bool) -> None:
        screen_saver.hold_off(self._window, held)

    def show_frame(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()

    def _set_icon(self) -> None:
        if sys.platform != "darwin":
            self._window.set_icon(icon(64))
        elif not getattr(sys, "frozen", False):  # it would replace the macOS app's own icon in the Dock
            self._window.set_icon(icon(512))


def _open_hidden(size: desktop.Size) -> pygame.Window:
    """Try each driver in SDL_VIDEODRIVER in turn. One can start and still have no way to draw, which SDL ignores."""
    os.environ.setdefault("SDL_APP_NAME", TITLE)  # shown in the desktop's volume control
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_MAC_FULLSCREEN_SPACES", "0")  # the green button maximises instead
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "kneel-before-tod"  # a desktop finds the window's icon by this name
    listed = os.environ.get("SDL_VIDEODRIVER", "").replace(",", " ").split()
    for driver in listed or [""]:
        try:
            return _open_with(driver, size)
        except pygame.error:
            pygame.display.quit()
    raise GameError(NoWindow.NO_DISPLAY())


def _open_with(driver: str, size: desktop.Size) -> pygame.Window:
    """An empty `driver` lets SDL choose."""
    sdl().SDL_SetHintWithPriority(b"SDL_VIDEODRIVER", driver.encode(), _SDL_HINT_OVERRIDE)
    pygame.display.init()
    chosen = pygame.display.get_driver()
    if not driver and chosen in ("offscreen", "dummy"):
        raise pygame.error("with no display, SDL falls back on a driver that shows nothing")
    # On X11 with no GPU, emulated OpenGL is far slower than none. Wayland cannot draw without it.
    sdl().SDL_SetHint(b"SDL_FRAMEBUFFER_ACCELERATION", b"0" if chosen == "x11" else None)
    window = pygame.Window(TITLE, size, hidden=True, resizable=True, allow_high_dpi=True)
    try:
        window.get_surface()
    except pygame.error:
        window.destroy()
        raise
    return window
