"""Draws the stack of scenes into the window, and follows the window's size."""

import math
import time
from collections.abc import Sequence

import pygame

from game.storage.settings import Settings
from game.ui.app.notices import Notices
from game.ui.app.scene import Scene
from game.ui.art.cache import PICTURES
from game.ui.art.canvas import Canvas
from game.ui.art.render_budget import BUDGET
from game.ui.art.screen_text import ScreenText
from game.ui.art.tween import Countdown
from game.ui.text.catalogue import TextCatalogue
from game.ui.window.game_window import Window

_RESIZE_SETTLES = 0.12  # seconds without a change of size
_POPUP_DIM = 0.62
_WAITING_DIM = 0.35
_NEW_SCREEN_BUDGET = 0.012  # seconds. Any other frame leaves all slow pictures to the time between frames


class Renderer:
    def __init__(
        self, window: Window, settings: Settings, say: TextCatalogue, scenes: Sequence[Scene], notices: Notices
    ) -> None:
        """`scenes` is the app's own list, which changes."""
        self.stale = True  # the controls must be rebuilt, and a frame drawn
        self.exposed = True  # the window has lost its contents, so all of it must be painted
        self.minimised = False
        self.keeps_to_a_budget = False  # if false, every frame is drawn in full, however long that takes
        self._waiting = False
        self._last_drawn: tuple[Scene, Canvas] | None = None
        self._window = window
        self._settings = settings
        self._say = say
        self._scenes = scenes
        self._notices = notices
        self._resizing = Countdown()
        self._last_frame: pygame.Surface | None = None
        self._new_canvas()

    @property
    def fits_the_window(self) -> bool:
        return self._window.surface.size == self.canvas.pixels

    def draw(self) -> None:
        is_new = self._last_drawn != (self._scenes[-1], self.canvas)
        self._last_drawn = (self._scenes[-1], self.canvas)
        budget = _NEW_SCREEN_BUDGET if is_new else 0.0
        BUDGET.start_frame(time.perf_counter() + budget if self.keeps_to_a_budget else math.inf)
        self.compose()
        BUDGET.end_frame()
        if self.canvas.paint(self._window.surface, afresh=self.exposed):
            self._window.show_frame()
        self.exposed = False

    def screen_text(self) -> ScreenText:
        """What the top scene says. Call it just before `draw`, which then renders any picture that this began."""
        found = self.canvas.screen_text = ScreenText()
        BUDGET.start_frame(0.0)
        self._scenes[-1].draw_for_the_narrator(self.canvas)
        BUDGET.end_frame()
        self.canvas.screen_text = None
        self.canvas.take_frame()
        return found

    def mark(self, changed: bool) -> None:
        """Use this and not `stale |= call()`, which would lose a change that the call itself marked."""
        self.stale |= changed

    def show_waiting(self, waiting: bool) -> None:
        """Dim the scene, or stop dimming it, while the next one waits for a slow read."""
        self.stale |= waiting != self._waiting
        self._waiting = waiting

    def apply_settings(self) -> None:
        if self._drawn_with != self._look():
            self._new_canvas()

    def size_changed(self) -> None:
        """Stretch the last frame for now: rendering every picture again is too slow while an edge is dragged."""
        if self.fits_the_window and not self._resizing:
            return
        self._resizing.start(_RESIZE_SETTLES)
        if not self._last_frame:
            self._last_frame = pygame.Surface(self.canvas.pixels)
            self.compose()
            self.canvas.paint(self._last_frame, afresh=True)
        pygame.transform.scale(self._last_frame, self._window.surface.size, self._window.surface)
        self._window.show_frame()

    def wait_for_size(self, seconds: float) -> bool:
        """Returns whether the window is still being resized."""
        if self._resizing.update(seconds):
            self._new_canvas()
            self._window.keep_smallest_size()
            self._remember_the_size()
        return bool(self._resizing)

    def _remember_the_size(self) -> None:
        if not self._settings.full_screen:
            self._settings.maximised = self._window.maximised
            if not self._settings.maximised:
                self._settings.window = self._window.size

    def _look(self) -> tuple[object, ...]:
        """The settings that every picture and every text depends on."""
        return self._settings.scale, self._settings.high_contrast, self._say.card_style(), self._say.language

    def _new_canvas(self) -> None:
        self._drawn_with = self._look()
        surface = self._window.surface
        PICTURES.reset(surface.width * surface.height)
        self.canvas = Canvas(surface.size, self._settings.scale, self._say.card_style(), self._settings.high_contrast)
        self._last_frame = None
        self.stale = True
        for scene in self._scenes:
            scene.resized()
            scene.tree.refresh()

    def compose(self) -> None:
        """Draw onto the canvas the top scene that fills the window, and the popup over it if there is one."""
        scenes = self._scenes
        lowest = max(index for index, scene in enumerate(scenes) if scene.opaque)
        for scene in dict.fromkeys((scenes[lowest], scenes[-1])):
            self.canvas.dim(0 if scene.opaque else _POPUP_DIM)
            scene.draw(self.canvas)
        self.canvas.dim(_WAITING_DIM if self._waiting else 0)
        scenes[-1].tree.draw_tips(self.canvas, self._say)
        self._notices.draw(self.canvas)
