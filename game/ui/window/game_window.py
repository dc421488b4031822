"""The real window."""

import os
import sys
from enum import auto

import pygame

from game.engine.errors import GameError
from game.engine.reasons import Cause
from game.storage.settings import SMALLEST_WINDOW, Settings
from game.ui.art.fonts import face
from game.ui.art.logo import icon
from game.ui.window import desktop

TITLE = "Kneel Before Tod"


class NoWindow(Cause):
    NO_DISPLAY = auto()


class Window:
    def __init__(self, settings: Settings, size: desktop.Size | None = None) -> None:
        """As it was last left, unless a `size` is asked for."""
        _start_video()
        self._window = pygame.Window(TITLE, size or SMALLEST_WINDOW, hidden=True, resizable=True, allow_high_dpi=True)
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
        """It is a number of pixels, and each screen has its own number of those to a point."""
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
        """Only while a name is typed: otherwise an input method would swallow the game's keys.

        Windows heeds this only from a window that has the focus, so it must be said `afresh` on gaining that.
        """
        if field == self._text_field and not afresh:
            return
        self._text_field = field
        if field:
            pygame.key.set_text_input_rect(field)
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def show_frame(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()

    def _set_icon(self) -> None:
        if sys.platform != "darwin":
            self._window.set_icon(icon(64))
        elif not getattr(sys, "frozen", False):  # there it replaces the Dock's icon, and the app has a better one
            self._window.set_icon(icon(512))


def _start_video() -> None:
    if sys.platform == "linux" and os.environ.get("SDL_VIDEODRIVER") != "wayland" and "DISPLAY" in os.environ:
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # with no GPU, emulated OpenGL is far slower
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_MAC_FULLSCREEN_SPACES", "0")  # the green button maximises; full screen is ours
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "kneel-before-tod"  # how a desktop matches it to its icon
    no_display = GameError(NoWindow.NO_DISPLAY())
    try:
        pygame.display.init()
    except pygame.error:
        raise no_display from None
    # Left to itself, SDL falls back on a driver that shows nothing.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise no_display
    pygame.display.set_allow_screensaver(True)
    pygame.font.init()
    face.cache_clear()  # fonts do not outlive pygame.quit
    pygame.key.set_repeat(320, 70)
    pygame.key.stop_text_input()
