"""The loop: a stack of scenes, drawn only when something has changed."""

import gc
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import pygame

from game.banter.heard import Heard
from game.road.travellers import Travellers
from game.storage import background, records
from game.storage.files import home
from game.storage.kept_file import KeptFile
from game.storage.settings import Settings
from game.table import chance
from game.table.dares import Dares
from game.table.history import History
from game.table.seats import Seat
from game.ui.art.cache import PICTURES, keep_pictures_off_the_heap
from game.ui.art.canvas import Canvas
from game.ui.art.rooms import look_of
from game.ui.audio.music import THEME
from game.ui.audio.sounds import Sounds
from game.ui.devices import Device, Keyboard, Pointer
from game.ui.inputs import Input, LetGo, Motion, Order, Press, Release
from game.ui.keys import Command, Keymap
from game.ui.notices import Notices
from game.ui.pads import Pads
from game.ui.scene import Scene
from game.ui.tween import Countdown
from game.ui.window import Window
from game.ui.wording import Wording

_FRAME = 1 / 60
_IDLE_FRAME = 0.1
_POLL = 1 / 30  # how often a sleeping loop looks for input
_HIDDEN_FRAME = 0.25
_SPARE_STEP = 0.006  # what one step of a rehearsal may take
_LONGEST_STEP = 0.25  # dragging the window can block the loop, and that must not eat a person's clock
_LARGER_TEXT = 1.2
_LIFE = 0.25  # between ticks of idle life, which all come together so that a waiting table draws few frames
_DROWSY_AFTER = 45
_REDRAWS = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST)


class App:
    def __init__(self, window: Window, settings_file: KeptFile[Settings]) -> None:
        self.window, self.settings = window, settings_file.contents
        self.keymap, self.sounds = Keymap(self.settings.keys), Sounds(self.settings)
        tables = self.settings.tables.values()
        self.keymap.make_way_for(place.buzzer for table in tables for place in table.places)
        self.history, self.heard = History(self.settings), Heard(home() / "heard.json")
        self.travellers = Travellers(self.settings)
        self.open_file: Callable[[Path], None] = lambda path: None  # one that is dropped on the window
        self.load_ahead: Callable[[], object] = lambda: None  # what the first frame does without
        self.scenes: list[Scene] = []
        self._place: Scene | None = None  # the scene that fills the window, whose people may be heard
        self.focused = True
        self.say, self._settings_file = Wording(self.settings, self.keymap), settings_file
        self.pads, self.dares = Pads(self._pad_pulled_out), Dares()
        self._devices: list[Device] = [
            self.pads,
            Keyboard(self.keymap, lambda: bool(self._text_field())),
            Pointer(self._points_per_unit),
        ]
        self._next_life, self._left_alone = Countdown(), 0.0
        self._last_frame: pygame.Surface | None = None
        self.notices = Notices()
        self._resizing, self._alert = Countdown(), Countdown()
        self._stale = self._exposed = True
        self._hidden = False
        self._new_canvas()

    @property
    def tells(self) -> int:
        """The same from game to game, so that they can be learnt."""
        if self.settings.tells is None:
            self.settings.tells = chance.new_seed()
            self.save_settings()
        return self.settings.tells

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scenes[-1].interrupted()
            scene.tree.cursor_shown = self.scenes[-1].tree.cursor_shown
        self.scenes.append(scene)
        self._scenes_changed()
        scene.entered()

    def pop(self) -> None:
        closed = self.scenes.pop()
        self.scenes[-1].tree.cursor_shown = closed.tree.cursor_shown
        self.scenes[-1].uncovered()
        self._scenes_changed()

    def go_home(self) -> None:
        del self.scenes[2:]
        self.pop()

    def open(self, scene: Scene) -> None:
        """Leave everything but the menu, and go to a scene."""
        self.scenes[0].tree.cursor_shown = self.scenes[-1].tree.cursor_shown
        del self.scenes[1:]
        self.push(scene)

    def return_to(self, scenes: Sequence[Scene]) -> None:
        """As they were, before another was opened."""
        self.scenes[:] = [*scenes, self.scenes[-1]]
        self.pop()

    def quit(self) -> None:
        self.scenes.clear()

    def notify(self, text: str) -> None:
        self.notices.add(text)

    def save_settings(self) -> None:
        """Store the settings, and put them into effect."""
        self.window.set_full_screen(self.settings.full_screen)
        if (self.canvas.text_scale > 1) != self.settings.larger_text:
            self._new_canvas()
        self._settings_file.save()

    def run(self) -> None:
        self.frame(0.0)
        self.warm_up()
        self.loop()

    def warm_up(self) -> None:
        """What can wait until the first frame is up."""
        self.sounds.open()
        self.pads.switch(self.settings.gamepads)
        background.later(records.sweep_home)
        self.history.refresh()
        sys.setswitchinterval(0.001)  # so that reading records in the background cannot make a frame late
        keep_pictures_off_the_heap()
        background.later(self.load_ahead)
        background.later(gc.freeze)  # or a full collection, walking every module, would cost a frame now and then

    def close(self) -> None:
        """What must go before `pygame.quit`."""
        self.sounds.close()
        self.pads.switch(False)  # or its controller module goes on believing that it runs
        self.window.close()  # or, when it is collected, it destroys whichever window then has its address

    def loop(self) -> None:
        last = time.perf_counter()
        while self.scenes:
            now = time.perf_counter()
            self.frame(min(now - last, _LONGEST_STEP))
            last = now
            period = _HIDDEN_FRAME if self._hidden else _FRAME if self._alert else _IDLE_FRAME
            self.use_spare_time(until=now + _FRAME)
            while (left := now + period - time.perf_counter()) > 0:
                if self._hidden or self._alert or not self.use_spare_time(until=time.perf_counter() + _FRAME):
                    time.sleep(left if self._hidden else min(left, _POLL))
                if not self._alert and pygame.event.peek():
                    break

    def use_spare_time(self, until: float) -> bool:
        """Says whether there was a use for it."""
        used = False
        while self.scenes and time.perf_counter() < until - _SPARE_STEP and self.scenes[-1].use_spare_time():
            used = True
        return used

    def frame(self, seconds: float) -> bool:
        """Take input, then advance time, then draw if there is need. Says whether it drew."""
        self._alert.update(seconds)
        for event in pygame.event.get():
            if self.scenes:
                self._handle(event)
        if self.scenes and (order := self.pads.repeat(seconds)):
            self._dispatch(order)
        if not self.scenes or self._wait_for_size(seconds):
            return False
        self._stale |= self.scenes[-1].tree.advance(seconds)
        self._stale |= self.scenes[-1].update(seconds) | self.notices.update(seconds)
        if not self.scenes:
            return False
        self.sounds.update(seconds, self.focused, self._where_the_music_is().tension)
        if self.sounds.voices.busy:
            self._alert.start(0.1)
        if self._stale:
            self.scenes[-1].tree.refresh()
            self.window.take_text(self._text_field())
            self._alert.start(0.1)
        changed, self._stale = self._live(seconds) or self._stale, False
        if not changed or (self._hidden and not self._exposed):
            return False
        self._draw()
        return True

    def stand_by(self) -> bool:
        """Keep the window drawn while the loop is held up. Input waits its turn. Says whether to go on."""
        closing = pygame.event.peek((pygame.QUIT, pygame.WINDOWCLOSE))
        self._exposed |= bool(pygame.event.get(pygame.WINDOWEXPOSED))
        if (self.notices.update(0.0) or self._exposed) and self.window.surface.size == self.canvas.pixels:
            self._draw()
        return not closing

    def _handle(self, event: pygame.Event) -> None:
        if event.type in _REDRAWS:
            self._stale = self._exposed = True
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.WINDOWSIZECHANGED if self._resizing or self.window.surface.size != self.canvas.pixels:
                self._resizing.start(0.12)
                self._stretch_last_frame()
            case pygame.WINDOWFOCUSLOST:
                self.focused = False
                self.scenes[-1].interrupted()
            case pygame.WINDOWFOCUSGAINED:
                if not self.focused:
                    self.scenes[-1].tree.reveal()  # the click that brings the window forward is not a move
                self.focused = True
                self.window.take_text(self._text_field(), afresh=True)
            case pygame.KEYDOWN | pygame.MOUSEBUTTONDOWN:
                self.focused = True
            case pygame.AUDIODEVICEADDED | pygame.AUDIODEVICEREMOVED if not event.iscapture:
                self.sounds.follow_the_device(plugged_in=event.type == pygame.AUDIODEVICEADDED)
            case pygame.DROPFILE:
                self._stale = True
                if not self.scenes[-1].take_file(Path(event.file)):
                    self.open_file(Path(event.file))
            case pygame.WINDOWMINIMIZED | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWEXPOSED:
                self._hidden = event.type == pygame.WINDOWMINIMIZED
                self.sounds.suspend(self._hidden)
        for device in self._devices:
            if self.scenes and (action := device.translate(event)):
                self._dispatch(action)

    def _dispatch(self, action: Input) -> None:
        self._stale, self._left_alone, tree = True, 0.0, self.scenes[-1].tree
        if isinstance(action, Order | Press):
            self.pads.in_use = action.pad if isinstance(action, Order) else None
            self.keymap.on_the_pad = self.pads.labels()
        if isinstance(action, LetGo | Release):
            self.scenes[-1].let_go(action)
        match action:
            case Order(command=Command.FULL_SCREEN) if not tree.wants(action):
                self.settings.full_screen = not self.settings.full_screen
                self.save_settings()
            case Order(command=Command.MUTE) if not tree.wants(action):
                self.settings.muted = not self.settings.muted
                self.save_settings()
                off, on = self.say("common.sound_off"), self.say("common.sound_on")
                self.notices.withdraw(off, on)
                self.notices.interrupt(off if self.settings.muted else on)
            case _:
                tree.handle(action)
        if self.scenes and not isinstance(action, Motion):  # the next input may come within this frame
            self.scenes[-1].tree.refresh()

    def _pad_pulled_out(self, owner: Seat | None) -> None:
        self._stale, self.keymap.on_the_pad = True, self.pads.labels()
        self.notices.interrupt(self.say("pads.lost", who=owner.name) if owner else self.say("pads.one_lost"))
        self.scenes[-1].pause()

    def _live(self, seconds: float) -> bool:
        self._left_alone += seconds
        self._next_life.update(seconds)
        if self._next_life or self.settings.reduced_motion or self._hidden:
            return False
        self._next_life.start(_LIFE)
        return self.scenes[-1].live(drowsy=self._left_alone > _DROWSY_AFTER or not self.focused)

    def _points_per_unit(self) -> float:
        return self.window.size[0] / self.canvas.area.w

    def _text_field(self) -> pygame.Rect | None:
        """Where text is being typed, in points."""
        focused = self.scenes[-1].tree.focused
        if focused is None or not focused.takes_text:
            return None
        return pygame.Rect([side * self._points_per_unit() for side in focused.rect])

    def _stretch_last_frame(self) -> None:
        """Every picture is drawn anew for a new size, which is too slow to do while the edge is being dragged."""
        if not self._last_frame:
            self._last_frame = pygame.Surface(self.canvas.pixels)
            self._compose(self.canvas)
            self.canvas.paint(self._last_frame, afresh=True)
        pygame.transform.scale(self._last_frame, self.window.surface.size, self.window.surface)
        self.window.show_frame()

    def _wait_for_size(self, seconds: float) -> bool:
        if self._resizing.update(seconds):
            self._new_canvas()
            self.window.keep_smallest_size()
            self._remember_the_window()
        return bool(self._resizing)

    def _remember_the_window(self) -> None:
        if not self.settings.full_screen:
            self.settings.maximised = self.window.maximised
            if not self.settings.maximised:
                self.settings.window = self.window.size

    def _new_canvas(self) -> None:
        surface = self.window.surface
        PICTURES.reset(surface.width * surface.height)
        self.canvas = Canvas(surface.size, _LARGER_TEXT if self.settings.larger_text else 1.0)
        self._last_frame = None
        self._stale = True
        for scene in self.scenes:
            scene.resized()
            scene.tree.refresh()

    def _scenes_changed(self) -> None:
        self._stale = True
        self.scenes[-1].tree.reveal()
        place = next(scene for scene in reversed(self.scenes) if scene.opaque)
        if place is not self._place:
            self._place = place
            self.sounds.voices.hush()
        room = next((look_of(scene.room).base for scene in reversed(self.scenes) if scene.room), None)
        self.sounds.enter(room, self._where_the_music_is().piece or THEME)

    def _where_the_music_is(self) -> Scene:
        return next((scene for scene in reversed(self.scenes) if scene.piece), self.scenes[-1])

    def _draw(self) -> None:
        self._compose(self.canvas)
        if self.canvas.paint(self.window.surface, afresh=self._exposed):
            self.window.show_frame()
        self._exposed = False

    def _compose(self, canvas: Canvas) -> None:
        lowest = max(index for index, scene in enumerate(self.scenes) if scene.opaque)
        for scene in dict.fromkeys((self.scenes[lowest], self.scenes[-1])):
            canvas.dim(0 if scene.opaque else 0.62)
            scene.draw(canvas)
        self.scenes[-1].tree.draw_tips(canvas)
        self.notices.draw(canvas)
