"""The real window."""

import os
import sys

import pygame

from game.engine.errors import GameError
from game.ui.art.fonts import face
from game.ui.art.logo import icon

TITLE = "Kneel Before Tod"
SMALLEST = (960, 600)


class Window:
    def __init__(self, size: tuple[int, int], fit_to_screen: bool) -> None:
        _start_video()
        if fit_to_screen:
            screen = pygame.display.get_desktop_sizes()[0]
            size = min(size[0], screen[0] * 19 // 20), min(size[1], screen[1] * 7 // 8)  # leaves room for a task bar
        size = max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1])
        self._window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = SMALLEST
        self._window.get_surface()  # pictures are converted to its format
        self._window.set_icon(icon(64))
        self._full_screen = self._typing = False

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> tuple[int, int]:
        """In points, as the pointer's positions are. On a HiDPI screen the surface has more pixels."""
        return self._window.size

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_full_screen(self, full: bool) -> None:
        if full and not self._full_screen:
            self._window.set_fullscreen(desktop=True)
        elif self._full_screen and not full:
            self._window.set_windowed()
        self._full_screen = full

    def take_text(self, typing: bool) -> None:
        """Only while a name is typed: otherwise an input method would swallow the game's keys."""
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def show_frame(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _start_video() -> None:
    if sys.platform == "linux" and os.environ.get("SDL_VIDEODRIVER") != "wayland" and "DISPLAY" in os.environ:
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # with no GPU, emulated OpenGL is far slower
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "kneel-before-tod"  # how a desktop matches it to its icon
    no_display = GameError("there is no display to open the window on (the commands replay and arena need none)")
    try:
        pygame.display.init()
    except pygame.error:
        raise no_display from None
    # Left to itself, SDL falls back on a driver that shows nothing.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise no_display
    pygame.font.init()
    face.cache_clear()  # fonts do not outlive pygame.quit
    pygame.key.set_repeat(320, 70)
    pygame.key.stop_text_input()
