"""Takes pygame's events, and passes each to the window, the sound or the top scene."""

import math
from dataclasses import replace
from pathlib import Path

import pygame

from game.table.seats import Seat
from game.ui.app.application import App
from game.ui.app.screen_reader import ScreenReader
from game.ui.input.gamepads import mappings_file
from game.ui.input.input_events import ButtonDown, ButtonUp, Input, PointerDown, PointerMove, PointerUp, ReadOut, Topic
from game.ui.input.keyboard_mouse import Device, Keyboard, Pointer
from game.ui.input.keymap import Command

_REDRAWS = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST)
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
_LINES = {Command.LOG_BACK: Topic.LINE_BEFORE, Command.LOG_ON: Topic.LINE_AFTER}
_AS_TAB = {Command.UP: Command.PREVIOUS, Command.DOWN: Command.NEXT}
_PAD_HOLDS_OFF_THE_SAVER = 120  # seconds after its last press


class EventRouter:
    def __init__(self, app: App, reader: ScreenReader) -> None:
        self._reader = reader
        self.seconds_without_input = 0.0
        self._seconds_without_a_pad = math.inf
        self._after_a_release = False
        self._app = app
        self._devices: list[Device] = [
            app.pads,
            Keyboard(app.keymap, lambda: bool(self.text_field())),
            Pointer(app.points_per_unit),
        ]

    def update(self, seconds: float) -> None:
        app = self._app
        self._after_a_release = False
        self.seconds_without_input += seconds
        self._seconds_without_a_pad += seconds
        for event in pygame.event.get():
            if app.scenes:
                self._handle(event)
        if app.scenes and app.focused and (pressed := app.pads.repeat(seconds)):
            self._dispatch(pressed)
        while app.pads.to_report:
            app.notify(app.say("pads.unusable", name=app.pads.to_report.popleft(), file=mappings_file()))
        playing_by_pad = app.focused and self._seconds_without_a_pad < _PAD_HOLDS_OFF_THE_SAVER
        app.window.hold_off_screen_saver(playing_by_pad or app.night is not None)

    def text_field(self) -> pygame.Rect | None:
        """The rectangle of the text field that has the focus, in points."""
        focused = self._app.scenes[-1].tree.focused
        if focused is None or not focused.takes_text:
            return None
        return pygame.Rect([side * self._app.points_per_unit() for side in focused.rect])

    def _handle(self, event: pygame.Event) -> None:
        app = self._app
        renderer = app.renderer
        if event.type in _REDRAWS:
            renderer.stale = renderer.exposed = True
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                app.quit()
            case pygame.WINDOWSIZECHANGED:
                renderer.size_changed()
            case pygame.WINDOWFOCUSLOST:
                app.focused = False
                app.scenes[-1].interrupted()
            case pygame.WINDOWFOCUSGAINED:
                if not app.focused:
                    app.scenes[-1].tree.reveal()  # the click that brings the window forward is not a move
                app.focused = True
                app.window.take_text(self.text_field(), afresh=True)
            case pygame.KEYDOWN | pygame.MOUSEBUTTONDOWN:
                app.focused = True
            case pygame.AUDIODEVICEREMOVED if event.which and not event.iscapture:  # 0 is a device that was not in use
                app.sounds.device_lost()
            case pygame.DROPFILE:
                renderer.stale = True
                if not app.scenes[-1].take_file(Path(event.file)):
                    app.open_file(Path(event.file))
            case pygame.WINDOWMINIMIZED | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWEXPOSED:
                renderer.minimised = event.type == pygame.WINDOWMINIMIZED
                app.sounds.suspend(renderer.minimised)
        if event.type in _PRESSES:
            app.sounds.narrator.interrupt()
        for device in self._devices:
            if app.scenes and (translated := device.translate(event)):
                self._dispatch(translated)
        while app.scenes and app.pads.unplugged:
            self._pad_unplugged(app.pads.unplugged.popleft())

    def _dispatch(self, event: Input) -> None:
        app = self._app
        tree = app.scenes[-1].tree
        if self._after_a_release:
            tree.refresh()
        app.renderer.stale = True
        self.seconds_without_input = 0.0
        if isinstance(event, ButtonDown) and event.pad is not None:
            self._seconds_without_a_pad = 0.0
            app.sounds.narrator.interrupt()
        if isinstance(event, ButtonDown | PointerDown):
            app.pads.in_use = event.pad if isinstance(event, ButtonDown) else None
            app.show_the_pads_buttons()
        if isinstance(event, PointerMove | PointerDown):
            app.pointer.follow(event.at)
        if isinstance(event, ButtonUp | PointerUp):
            app.scenes[-1].let_go(event)
        match event:
            case ButtonDown(command=Command.FULL_SCREEN) if not tree.wants(event):
                app.settings.full_screen = not app.settings.full_screen
                app.save_settings()
            case ButtonDown(command=Command.MUTE) if not tree.wants(event):
                self._toggle_mute()
            case ButtonDown(command=Command.NARRATOR) if not tree.wants(event):
                app.switch_narrator(not app.sounds.narrator.is_on)
            case ButtonDown(command=Command.READ) if not tree.wants(event):
                self._reader.answer_in_turn()
            case ButtonDown(command=command) if command in _LINES and self._walks_the_lines(event):
                self._reader.answer(ReadOut(_LINES[command]))
            case ReadOut():
                self._reader.answer(event)
            case ButtonDown() | PointerDown() if app.loader.busy:
                pass
            case ButtonDown(command=command) if command in _AS_TAB and self._moves_in_order(event):
                tree.handle(replace(event, command=_AS_TAB[command]))
            case _:
                tree.handle(event)
        # The next input may come within this frame. After a release that is rare, so the frame's own refresh will do.
        self._after_a_release = isinstance(event, ButtonUp | PointerUp)
        if app.scenes and not self._after_a_release and not isinstance(event, PointerMove):
            app.scenes[-1].tree.refresh()

    def _walks_the_lines(self, pressed: ButtonDown) -> bool:
        """With the narrator on, the log's keys read a screen's lines, or at a table the game so far."""
        scene = self._app.scenes[-1]
        return self._app.sounds.narrator.is_on and not (scene.announces and scene.tree.binds(pressed.command))

    def _moves_in_order(self, pressed: ButtonDown) -> bool:
        """A listener cannot see what lies to one side, and a pad has no Tab, so up and down go to every control."""
        scene = self._app.scenes[-1]
        return (
            self._app.sounds.narrator.is_on and scene.announces and not (scene.has_a_grid or scene.tree.wants(pressed))
        )

    def _pad_unplugged(self, owner: Seat | None) -> None:
        app = self._app
        app.renderer.stale = True
        app.show_the_pads_buttons()
        app.notices.interrupt(app.say("pads.lost", who=owner.name) if owner else app.say("pads.one_lost"))
        app.scenes[-1].pause()

    def _toggle_mute(self) -> None:
        app = self._app
        app.settings.muted = not app.settings.muted
        app.save_settings()
        off = app.say("common.sound_off")
        on = app.say("common.sound_on")
        app.notices.withdraw(off, on)
        app.notices.interrupt(off if app.settings.muted else on)
