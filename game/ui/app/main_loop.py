"""The main loop. It draws only when something has changed, and sleeps longer when nothing has."""

import gc
import sys
import time
from collections.abc import Callable

import pygame

from game.storage import background, record_folders
from game.ui.app.application import App
from game.ui.app.event_router import EventRouter
from game.ui.art.cache import keep_pictures_off_the_heap
from game.ui.art.tween import Countdown
from game.ui.window.native import share_one_heap

_FRAME = 1 / 60
_IDLE_FRAME = 0.1
_POLL = 1 / 30  # how often a sleeping loop looks for input
_MINIMISED_FRAME = 0.25
_SPARE_STEP = 0.006  # seconds that one step of prerendering may take
_LONGEST_STEP = 0.25  # dragging the window can block the loop, and that must not use up a person's clock
_FULL_RATE_FOR = 0.1  # seconds after a change
_IDLE_TICK = 0.25  # all idle animation moves on one tick, so that a waiting table draws few frames
_DROWSY_AFTER = 45  # seconds without input


class MainLoop:
    def __init__(self, app: App, load_ahead: Callable[[], object] = lambda: None) -> None:
        """`load_ahead` loads what the first frame does not need. It runs on another thread."""
        self.app = app
        self.events = EventRouter(app)
        self._load_ahead = load_ahead
        self._full_rate = Countdown()
        self._next_idle_tick = Countdown()

    def run(self) -> None:
        self.frame(0.0)
        self.warm_up()
        self.loop()

    def warm_up(self) -> None:
        """Start what can wait until the first frame is on screen."""
        app = self.app
        share_one_heap()
        app.sounds.open()
        app.pads.switch(app.settings.gamepads)
        background.later(record_folders.sweep_home)
        app.history.refresh()
        sys.setswitchinterval(0.001)  # so that reading records in the background cannot make a frame late
        keep_pictures_off_the_heap()
        background.later(self._load_ahead)
        background.later(gc.freeze)  # a full collection that walked every module would make a frame late

    def loop(self) -> None:
        renderer = self.app.renderer
        last = time.perf_counter()
        while self.app.scenes:
            now = time.perf_counter()
            self.frame(min(now - last, _LONGEST_STEP))
            last = now
            period = _MINIMISED_FRAME if renderer.minimised else _FRAME if self._full_rate else _IDLE_FRAME
            self.use_spare_time(until=now + _FRAME)
            while (left := now + period - time.perf_counter()) > 0:
                if renderer.minimised or self._full_rate or not self.use_spare_time(time.perf_counter() + _FRAME):
                    time.sleep(left if renderer.minimised else min(left, _POLL))
                if not self._full_rate and pygame.event.peek():
                    break

    def use_spare_time(self, until: float) -> bool:
        """Let the top scene prerender until that time. Returns whether it had anything to do."""
        scenes = self.app.scenes
        used = False
        while scenes and time.perf_counter() < until - _SPARE_STEP and scenes[-1].use_spare_time():
            used = True
        return used

    def frame(self, seconds: float) -> bool:
        """Take input, advance time, and draw if anything has changed. Returns whether it drew."""
        app = self.app
        renderer = app.renderer
        self._full_rate.update(seconds)
        renderer.stale |= app.update()
        self.events.update(seconds)
        if not app.scenes or renderer.wait_for_size(seconds):
            return False
        renderer.stale |= app.scenes[-1].tree.advance(seconds)
        renderer.stale |= app.scenes[-1].update(seconds) | app.notices.update(seconds)
        if not app.scenes:
            return False
        app.sounds.update(seconds, app.focused, app.music_scene.tension)
        if renderer.stale or app.sounds.voices.busy or app.loader.busy:
            self._full_rate.start(_FULL_RATE_FOR)
        if renderer.stale:
            app.scenes[-1].tree.refresh()
            app.window.take_text(self.events.text_field())
        changed = self._idle(seconds) or renderer.stale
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
        return app.scenes[-1].idle(drowsy=self.events.seconds_without_input > _DROWSY_AFTER or not app.focused)
