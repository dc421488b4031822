"""Where the menu leads. This brings in every other screen, so it is imported only once the menu is up."""

from functools import partial

from game.storage import records
from game.table.arranging import last_table, rules_of
from game.ui.app import App
from game.ui.scenes.continuing import continue_game
from game.ui.scenes.daily.playing import open_the_calendar
from game.ui.scenes.detector import Detector
from game.ui.scenes.history import PastGames
from game.ui.scenes.lesson import Lessons
from game.ui.scenes.notebook import NotebookPage
from game.ui.scenes.road.journey import open_the_road
from game.ui.scenes.rules import RulePages
from game.ui.scenes.settings import SettingsPage
from game.ui.scenes.setup.page import Setup
from game.ui.scenes.tables import start_table
from game.ui.scenes.who_plays import once_known

_PAGES = {"learn": Lessons, "history": PastGames, "detector": Detector, "settings": SettingsPage}


def go_through(app: App, door: str) -> None:
    """A door has the name of its control on the menu."""
    match door:
        case "road":
            once_known(app, partial(open_the_road, app))
        case "daily":
            once_known(app, partial(open_the_calendar, app))
        case "notebook":
            once_known(app, lambda: app.push(NotebookPage(app, app.travellers.current)))
        case "continue":
            continue_game(app, (save.path for save in records.saves()))
        case "setup":
            app.push(Setup(app, partial(start_table, app)))
        case _ if door in _PAGES:
            app.push(_PAGES[door](app))
        case game:
            start_table(app, game, last_table(app.settings, game))


def open_the_rules(app: App, game: str) -> None:
    app.push(RulePages(app, rules_of(game, last_table(app.settings, game))))
