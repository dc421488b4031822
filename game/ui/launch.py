"""Opens the window and runs the game in it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.engine.errors import GameError
from game.storage.crashes import keep_crash
from game.storage.files import StorageError, home
from game.storage.settings import SettingsFile
from game.table.arranging import remembered
from game.table.croupier import Croupier
from game.table.hindsight import Hindsight
from game.table.stored_game import StoredGame
from game.ui.app import App
from game.ui.scenes.history import open_xray
from game.ui.scenes.menu import Menu
from game.ui.scenes.play import PlayScene
from game.ui.scenes.tables import open_table
from game.ui.scenes.xray import XRay
from game.ui.window import TITLE, Window


class Opening(NamedTuple):
    """A table to go straight to."""

    croupier: Croupier
    copies: Sequence[Path] = ()
    speed: float | None = None
    size: tuple[int, int] | None = None
    quit_when_over: bool = False
    remember: bool = False  # whether the opponents bring what they know of the people


def open_app(opening: Opening | StoredGame | None, size: tuple[int, int] | None = None) -> App:
    settings_file = SettingsFile(home() / "settings.json")
    settings = settings_file.settings
    size = size or (opening.size if isinstance(opening, Opening) else None)
    window = Window(size or settings.window, fit_to_screen=size is None)
    window.set_full_screen(settings.full_screen and size is None)
    app = App(window, settings_file)
    app.push(Menu(app))
    app.open_file = partial(open_xray, app)
    if isinstance(opening, StoredGame):
        app.push(XRay(app, Hindsight(opening.record, opening.seats, opening.cues)))
    elif opening:
        croupier = opening.croupier
        if opening.remember:
            croupier = croupier.reseated(remembered(croupier.seats, croupier.position.rules.name, app.history))
        open_table(app, croupier, opening.speed, opening.copies, opening.quit_when_over)
    return app


def launch(opening: Opening | StoredGame | None) -> None:
    app = None
    try:
        app = open_app(opening)
        remembered = app.settings.window
        app.run()
        if app.settings.window != remembered:
            app.save_settings()
    except GameError:
        raise
    except Exception as error:
        report = _report(error, app)
        with suppress(pygame.error):  # not every Linux desktop can show one
            pygame.display.message_box(TITLE, report, message_type="error")
        raise GameError(report) from error
    finally:
        pygame.quit()


def _report(error: Exception, app: App | None) -> str:
    tables = [scene for scene in (app.scenes if app else ()) if isinstance(scene, PlayScene)]
    try:
        paths = keep_crash(error, tables[-1].sitting.record_json() if tables else None)
    except StorageError as second:
        return f"Sorry, the game has to close ({error!r}). No log was kept: {second}."
    kept = "The log and the game's record are" if tables else "The log is"
    return "\n".join([f"Sorry, the game met an unexpected error and has to close. {kept} here:", *map(str, paths)])
