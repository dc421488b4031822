"""The main loop. It draws only when something has changed, and sleeps longer when nothing has."""

import gc
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future

import pygame

from game.resources import ASSETS, read_asset, toml_names
from game.storage import background, record_folders
from game.ui.app.application import App
from game.ui.app.event_router import EventRouter
from game.ui.app.screen_reader import ScreenReader
from game.ui.art.cache import PICTURES
from game.ui.art.fonts import Font
from game.ui.art.heap import keep_pictures_off_the_heap, share_one_heap
from game.ui.art.render_budget import BUDGET
from game.ui.art.tween import Countdown

_FRAME = 1 / 60
_IDLE_FRAME = 0.1
_POLL = 1 / 120  # how often a sleeping loop looks for input
_MINIMISED_FRAME = 0.25
_SPARE_STEP = 0.005  # seconds that one step of prerendering may take
_LATEST_PUBLISHING = 0.007  # seconds into a frame
_LEAST_CATCHING_UP = 0.002  # seconds after a frame for the pictures that it lacked, even if it was late
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.CONTROLLERBUTTONDOWN)
_FULL_COLLECTION_DUE = 1200  # frames
_FULL_COLLECTION_FORCED = 20_000
_LONGEST_STEP = 0.25  # dragging the window can block the loop, and that must not use up a person's clock
_FULL_RATE_FOR = 0.1  # seconds after a change
_LONG_READ = 0.06  # seconds, after which the screen dims to show that the press was taken
_IDLE_TICK = 0.25  # all idle animation moves on one tick, so that a waiting table draws few frames
_DROWSY_AFTER = 45  # seconds without input


class MainLoop:
    def __init__(self, app: App, preload: Callable[[], object] = lambda: None) -> None:
        """`preload` loads what the menu does not need. It runs on the storage thread."""
        self.app = app
        self._reader = ScreenReader(app)
        self.events = EventRouter(app, self._reader)
        self._preload = preload
        self._reading_assets: Future[None] | None = None
        self._last_step = time.perf_counter()
        self._seconds_loading = 0.0
        self._publishing_put_off = False
        self._screen = (0, 0)  # the identities of the scene that fills the window, and of the canvas
        self._full_rate = Countdown()
        self._next_idle_tick = Countdown()

    @property
    def _is_reading_assets(self) -> bool:
        return self._reading_assets is not None and not self._reading_assets.done()

    def run(self) -> None:
        self.app.renderer.keeps_to_a_budget = True
        self.frame(0.0)
        self.warm_up()
        self.loop()

    def warm_up(self) -> None:
        """Start what can wait until the first frame is on screen."""
        app = self.app
        share_one_heap()
        keep_pictures_off_the_heap()
        sys.setswitchinterval(0.001)  # so that reading records in the background cannot make a frame late
        self._reading_assets = background.later(_read_text_and_fonts)
        app.loader.preload(self._preload)
        background.later(record_folders.sweep_home)
        app.history.refresh()
        background.later(gc.freeze)  # a full collection that walked every module would make a frame late
        gc.set_threshold(*gc.get_threshold()[:2], _FULL_COLLECTION_FORCED)  # `rest` usually comes first
        app.sounds.open()
        app.follow_any_screen_reader()
        app.pads.switch(app.settings.gamepads)

    def loop(self) -> None:
        self._last_step = time.perf_counter()
        while self.app.scenes:
            self.step()

    def step(self) -> None:
        """Run one frame, then prerender or sleep until the next is due."""
        renderer = self.app.renderer
        now = time.perf_counter()
        self.frame(min(now - self._last_step, _LONGEST_STEP))
        self._last_step = now
        if self.app.loader.busy or self._is_reading_assets:
            background.sleep_until_a_result(_FRAME)
            return
        night = self.app.night
        asleep = renderer.minimised and not night
        period = _MINIMISED_FRAME if asleep else _FRAME if self._full_rate else _IDLE_FRAME
        self.rest(until=now + _FRAME)
        while (left := now + period - time.perf_counter()) > 0:
            if pygame.event.peek(_PRESSES) if self._full_rate else pygame.event.peek():
                break
            if night and night.mailboxes.has_news and not self._full_rate:
                break
            if renderer.minimised or self._full_rate or not self.use_spare_time(time.perf_counter() + _FRAME):
                time.sleep(left if asleep else min(left, _POLL))

    def rest(self, until: float) -> None:
        """Call this once after each frame. It collects garbage and prerenders.

        Left to Python, young objects pile up for a collection that takes 10 ms in the middle of some frame. A full
        collection takes longer still, so it waits until nothing is moving, or until a screen has been replaced:
        the old one still holds pictures.
        """
        app = self.app
        screen = (id(next((scene for scene in reversed(app.scenes) if scene.opaque), None)), id(app.canvas))
        overdue = gc.get_count()[2] >= _FULL_COLLECTION_DUE and not self._full_rate
        gc.collect(2 if overdue or screen != self._screen else 1)
        self._screen = screen
        PICTURES.release_memory()
        self.use_spare_time(until)

    def use_spare_time(self, until: float) -> bool:
        """Render what the last frame lacked, then let the top scene prerender. Returns whether there was any work."""
        scenes = self.app.scenes
        last_start = until - _SPARE_STEP
        catch_up_until = max(last_start, time.perf_counter() + _LEAST_CATCHING_UP)
        used = False
        while time.perf_counter() < catch_up_until and not pygame.event.peek(_PRESSES) and BUDGET.use_spare_time():
            used = True
        while scenes and time.perf_counter() < last_start and not pygame.event.peek(_PRESSES):
            if not scenes[-1].use_spare_time():
                break
            used = True
        return used

    def frame(self, seconds: float) -> bool:
        """Take input, advance time, and draw if anything has changed. Returns whether it drew."""
        with background.frame_running():
            began = time.perf_counter()
            drew = self._frame(seconds)
            self._publish(is_late=drew and bool(self._full_rate) and time.perf_counter() - began > _LATEST_PUBLISHING)
            return drew

    def _publish(self, is_late: bool) -> None:
        """Eight snapshots take about 5 ms. So they follow the flip, and after a slow frame they wait for the next."""
        app = self.app
        self._publishing_put_off = is_late and app.renderer.keeps_to_a_budget and not self._publishing_put_off
        if app.night and app.scenes and not (self._is_reading_assets or self._publishing_put_off):
            app.night.publish(app.phone_screen())

    def _frame(self, seconds: float) -> bool:
        app = self.app
        renderer = app.renderer
        if self._is_reading_assets:  # input stays queued meanwhile
            return False
        reads = app.loader.reads
        self._full_rate.update(seconds)
        renderer.mark(app.update())
        self._seconds_loading = self._seconds_loading + seconds if app.loader.busy else 0.0
        renderer.show_waiting(self._seconds_loading > _LONG_READ)
        self.events.update(seconds)
        if not app.scenes or renderer.wait_for_size(seconds):
            return False
        if app.night and app.night.receive(app.phone_screen()):
            renderer.stale = True
            self.events.seconds_without_input = 0.0
        renderer.mark(self._reader.has_just_come_on())
        renderer.mark(app.scenes[-1].tree.advance(seconds))
        renderer.mark(app.scenes[-1].update(seconds) | app.notices.update(seconds))
        if not app.scenes:
            return False
        app.sounds.update(seconds, app.is_watched, app.music_scene.tension)
        if renderer.stale or app.sounds.voices.busy or app.loader.busy or BUDGET.fell_short:
            self._full_rate.start(_FULL_RATE_FOR)
        if app.loader.reads != reads:  # the read may end within a frame's time, and drawing would hold it up
            return False
        if renderer.stale:
            app.scenes[-1].tree.refresh()
            app.window.take_text(self.events.text_field())
            self._reader.follow()
        changed = self._idle(seconds) or renderer.stale or BUDGET.fell_short
        renderer.stale = False
        if not changed or (renderer.minimised and not renderer.exposed):
            return False
        renderer.draw()
        return True

    def keep_window_alive(self) -> bool:
        """Redraw while something else holds up the loop, and leave input queued. Returns False once it is closed."""
        renderer = self.app.renderer
        closing = pygame.event.peek((pygame.QUIT, pygame.WINDOWCLOSE))
        renderer.exposed |= bool(pygame.event.get(pygame.WINDOWEXPOSED))
        if (self.app.notices.update(0.0) or renderer.exposed) and renderer.fits_the_window:
            renderer.draw()
        return not closing

    def _idle(self, seconds: float) -> bool:
        app = self.app
        self._next_idle_tick.update(seconds)
        if self._next_idle_tick or app.settings.reduced_motion or app.renderer.minimised:
            return False
        self._next_idle_tick.start(_IDLE_TICK)
        return app.scenes[-1].idle(drowsy=self.events.seconds_without_input > _DROWSY_AFTER or not app.is_watched)


def _read_text_and_fonts() -> None:
    """Read, without parsing, every file that a frame might otherwise read before the preloading has ended."""
    for path in (*(ASSETS / name for name in toml_names()), *(font.value for font in Font)):
        read_asset(path)
