"""Opens the window and runs the game in it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pygame

from game.storage.files import home
from game.storage.settings import SettingsFile
from game.table.croupier import Croupier
from game.table.pace import Pace
from game.table.sitting import Sitting
from game.ui.app import App
from game.ui.scenes.menu import Menu
from game.ui.scenes.play import PlayScene
from game.ui.window import Window


class Opening(NamedTuple):
    """A table to go straight to."""

    croupier: Croupier
    copies: Sequence[Path] = ()
    speed: float | None = None
    size: tuple[int, int] | None = None
    quit_when_over: bool = False


def open_app(opening: Opening | None, size: tuple[int, int] | None = None) -> App:
    settings_file = SettingsFile(home() / "settings.json")
    settings = settings_file.settings
    size = size or (opening.size if opening else None)
    window = Window(size or settings.window, fit_to_screen=size is None)
    window.set_full_screen(settings.full_screen and size is None)
    app = App(window, settings_file)
    app.push(Menu(app))
    if opening:
        pace = Pace(settings.speed if opening.speed is None else opening.speed, settings.clocks)
        app.push(PlayScene(app, Sitting(opening.croupier, pace, opening.copies), opening.quit_when_over))
    return app


def launch(opening: Opening | None) -> None:
    try:
        app = open_app(opening)
        remembered = app.settings.window
        app.run()
        if app.settings.window != remembered:
            app.save_settings()
    finally:
        pygame.quit()
