"""Opens the window and runs the game in it. Other screens are imported late, so that the menu comes sooner."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from enum import auto
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

import pygame

from game.engine.errors import GameError
from game.engine.reasons import Cause, Reason
from game.storage import background, records
from game.storage.crashes import keep_crash
from game.storage.errors import StorageError
from game.storage.files import home
from game.storage.named_file import NamedFile
from game.table.croupier import Croupier
from game.table.mending import open_settings
from game.table.stored_game import StoredGame
from game.ui.app import App
from game.ui.scenes.menu import Menu
from game.ui.window import TITLE, Window
from game.words import sentence, tell


class Crash(Cause):
    LOGGED = auto()
    LOGGED_WITH_THE_RECORD = auto()
    NOT_LOGGED = auto()


class Opening(NamedTuple):
    """A table to go straight to."""

    croupier: Croupier
    copies: Sequence[NamedFile] = ()
    speed: float | None = None
    size: tuple[int, int] | None = None
    quit_when_over: bool = False
    remember: bool = False  # whether the opponents bring what they know of the people, and the tells that these know
    day: date | None = None  # of a daily deal, at which the journal seats its own person


class _WindowClosedError(Exception):
    pass


def open_app(opening: Opening | StoredGame | None, size: tuple[int, int] | None = None) -> App:
    settings_file = open_settings(home() / "settings.json")
    size = size or (opening.size if isinstance(opening, Opening) else None)
    app = App(Window(settings_file.contents, size), settings_file)
    app.push(Menu(app))
    app.load_ahead = partial(import_module, "game.ui.scenes.doors")
    app.open_file = partial(_open_a_record, app)
    if isinstance(opening, StoredGame):
        from game.ui.scenes.xray_warning import xray_of

        xray_of(app, opening)
    elif opening:
        _go_to_the_table(app, opening)
    return app


def _open_a_record(app: App, path: Path) -> None:
    from game.ui.scenes.history import open_xray

    open_xray(app, path)


def _go_to_the_table(app: App, opening: Opening) -> None:
    from game.ui.scenes.daily.playing import DailyDeal, game_for
    from game.ui.scenes.tables import Venue, open_table

    croupier, venue, save = opening.croupier, Venue(app, opening.remember), None
    if opening.day:
        (croupier, save), venue = game_for(app, opening.day), DailyDeal(app, opening.day)
    elif opening.remember:
        croupier = croupier.reseated(app.history.remembered(croupier.seats, croupier.rules.name), app.tells)
    ending = (lambda table: app.quit()) if opening.quit_when_over else None
    open_table(app, croupier, venue, speed=opening.speed, copies=opening.copies, replaces=save, ending=ending)


class Launcher:
    def __init__(self) -> None:
        self._app: App | None = None

    def launch(self, opening: Opening | StoredGame | None) -> None:
        try:
            self._app = open_app(opening)
            self._run(self._app)
        except GameError:
            raise
        except Exception as error:
            report = self._report(error)
            with suppress(pygame.error):  # not every Linux desktop can show one
                pygame.display.message_box(TITLE, sentence(report), message_type="error")
            raise GameError(report) from error
        finally:
            if self._app:
                self._app.close()
            pygame.quit()
            background.finish()

    def notify(self, reason: Reason) -> None:
        background.notices.append(reason)

    def keep_alive(self) -> None:
        """For whatever holds up the loop to call now and then, so that the window can still be read and closed."""
        if self._app and not self._app.stand_by():
            raise _WindowClosedError

    def _run(self, app: App) -> None:
        shape = app.settings.window, app.settings.maximised
        with suppress(_WindowClosedError):
            app.run()
        if (app.settings.window, app.settings.maximised) != shape:
            app.save_settings()
        background.later(records.sweep_home)
        background.finish()
        for reason in background.notices:  # too late for the window
            tell(reason)

    def _report(self, error: Exception) -> Reason:
        from game.ui.scenes.table import TableScene

        tables = [scene for scene in (self._app.scenes if self._app else ()) if isinstance(scene, TableScene)]
        try:
            if tables:
                log, record = tables[-1].sitting.keep_crash(error)
                return Crash.LOGGED_WITH_THE_RECORD(log=str(log), record=str(record))
            return Crash.LOGGED(log=str(keep_crash(error, None)[0]))
        except StorageError as second:
            return Crash.NOT_LOGGED(error=repr(error), cause=second.reason)
