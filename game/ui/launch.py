"""Opens the window and runs the game in it. Other screens are imported late, so that the menu comes sooner."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from enum import auto
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame
from msgspec.structs import replace

from game.engine.errors import GameError
from game.engine.reasons import Cause, Reason
from game.english import ENGLISH, tell
from game.history.stored_game import StoredGame
from game.road import daily
from game.setup.settings_repair import open_settings
from game.storage import background, record_folders
from game.storage.crashes import keep_crash
from game.storage.file_errors import StorageError
from game.storage.files import home
from game.storage.record_copy import RecordCopy
from game.table.runner import GameRunner
from game.ui.app.application import NO_OVERRIDES, App, Overrides
from game.ui.app.loader import OtherCopy
from game.ui.app.main_loop import MainLoop
from game.ui.scenes.menu.main_menu import Menu
from game.ui.scenes.preload import preload_screens
from game.ui.window.game_window import TITLE, Window

if TYPE_CHECKING:
    from game.phones.addresses import Serving
    from game.ui.night.game_night import GameNight


class Crash(Cause):
    LOGGED = auto()
    LOGGED_WITH_THE_RECORD = auto()
    NOT_LOGGED = auto()


class Opening(NamedTuple):
    """A table to go straight to."""

    runner: GameRunner
    copies: Sequence[RecordCopy] = ()
    speed: float | None = None
    size: tuple[int, int] | None = None
    quit_when_over: bool = False
    remember: bool = False  # whether the opponents remember the people, and keep their usual tells
    day: date | None = None  # of a daily deal. `runner` is then replaced by the current person's own game
    source: StoredGame | None = None  # the record that `runner` goes on from
    serving: "Serving | None" = None  # for the seats of `runner` that are phones


class _WindowClosedError(Exception):
    pass


def open_app(
    opening: Opening | StoredGame | None, size: tuple[int, int] | None = None, overrides: Overrides = NO_OVERRIDES
) -> MainLoop:
    settings_file = open_settings(home() / "settings.json")
    size = size or (opening.size if isinstance(opening, Opening) else None)
    app = App(Window(settings_file.contents, size), settings_file, overrides)
    app.push(Menu(app))
    app.open_file = lambda path: app.loader.after_preloading(partial(_open_a_record, app, path))
    if isinstance(opening, StoredGame):
        from game.ui.scenes.xray.xray_warning import xray_of

        xray_of(app, opening)
    elif opening:
        _go_to_the_table(app, opening)
    background.finish_and_deliver()  # the first frame is of the scene that was asked for
    return MainLoop(app, partial(preload_screens, app.say.language))


def _open_a_record(app: App, path: Path) -> None:
    from game.ui.scenes.xray.xray_warning import open_xray

    open_xray(app, path)


def _go_to_the_table(app: App, opening: Opening) -> None:
    from game.ui.scenes.daily.daily_flow import DailyFlow, with_the_days_game
    from game.ui.scenes.night.fixed_lobby import FixedLobby
    from game.ui.scenes.night.lobby import night_flow
    from game.ui.scenes.night.open_night import open_night
    from game.ui.scenes.table.game_flow import GameFlow, open_table

    def sit_down(flow: GameFlow, runner: GameRunner, save: Path | None = None) -> None:
        ending = (lambda table: app.quit()) if opening.quit_when_over else None
        open_table(app, runner, flow, speed=opening.speed, copies=opening.copies, replaces=save, ending=ending)

    def play_freely(runner: GameRunner) -> None:
        if opening.remember:
            seats = app.history.remembered(app.players.as_they_are_now(runner.seats), runner.rules.name)
            runner = runner.reseated(seats, app.tells)
            runner.scoreboard = replace(runner.scoreboard, fresh=True)
        if opening.source and (day := daily.day_dealt_in(opening.source)):
            if daily.would_be_spoilt(app.players, day):
                app.notify(app.say("daily.spoilt"))
            daily.note_as_seen(app.players, day)
        flow = night_flow(app, app.night, opening.remember) if app.night else GameFlow(app, opening.remember)
        sit_down(flow, runner)

    def wait_for_phones(night: "GameNight") -> None:
        dealt = opening.runner
        app.push(
            FixedLobby(app, night, dealt.rules.name, dealt.seats, lambda seats: play_freely(dealt.reseated(seats)))
        )

    if opening.day:
        with_the_days_game(app, opening.day, partial(sit_down, DailyFlow(app, opening.day)))
    elif opening.serving:
        app.loader.refresh(partial(open_night, app, wait_for_phones, opening.serving))
    else:
        app.loader.refresh(partial(play_freely, opening.runner))


class Launcher:
    def __init__(self, overrides: Overrides = NO_OVERRIDES) -> None:
        self._overrides = overrides
        self._loop: MainLoop | None = None

    def launch(self, opening: Opening | StoredGame | None) -> None:
        try:
            self._loop = open_app(opening, overrides=self._overrides)
            if isinstance(opening, Opening) and opening.quit_when_over and len(self._loop.app.scenes) == 1:
                raise GameError(OtherCopy.PLAYS_WHAT_COUNTS())  # no game will end, so nothing else would quit
            self._run(self._loop)
        except GameError:
            raise
        except Exception as error:
            report = self._report(error)
            language = self._loop.app.say.language if self._loop else ENGLISH
            with suppress(pygame.error):  # not every Linux desktop can show one
                pygame.display.message_box(TITLE, language.sentence(report), message_type="error")
            raise GameError(report) from error
        finally:
            if self._loop:
                self._loop.app.close()
            pygame.quit()
            background.finish()

    def notify(self, reason: Reason) -> None:
        background.notices.append(reason)

    def keep_alive(self) -> None:
        """Code that blocks the main loop calls this now and then, so that the window is redrawn and can be closed."""
        if self._loop and not self._loop.keep_window_alive():
            raise _WindowClosedError

    def _run(self, loop: MainLoop) -> None:
        app = loop.app
        shape = app.settings.window, app.settings.maximised
        with suppress(_WindowClosedError):
            loop.run()
        if (app.settings.window, app.settings.maximised) != shape:
            app.save_settings()
        background.later(record_folders.sweep_home)
        background.finish()
        for reason in background.notices:  # these came after the window closed
            tell(reason)

    def _report(self, error: Exception) -> Reason:
        from game.ui.scenes.table.table_scene import TableScene

        tables = [scene for scene in (self._loop.app.scenes if self._loop else ()) if isinstance(scene, TableScene)]
        try:
            if tables:
                log, record = tables[-1].live_game.keep_crash(error)
                return Crash.LOGGED_WITH_THE_RECORD(log=str(log), record=str(record))
            return Crash.LOGGED(log=str(keep_crash(error, None)[0]))
        except StorageError as second:
            return Crash.NOT_LOGGED(error=repr(error), cause=second.reason)
