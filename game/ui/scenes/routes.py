"""Where the menu leads. This brings in every other screen, so it is imported only once the menu is up."""

from functools import partial

from game.setup.new_game import last_table, rules_of
from game.storage import record_folders
from game.ui.app.application import App
from game.ui.scenes.continue_game import continue_game
from game.ui.scenes.daily.daily_flow import open_the_calendar
from game.ui.scenes.history.game_list import PastGames
from game.ui.scenes.history.statistics_page import StatisticsPage
from game.ui.scenes.lessons import Lessons
from game.ui.scenes.notebook_page import NotebookPage
from game.ui.scenes.player_chooser import once_known
from game.ui.scenes.road.stop_flow import open_the_road
from game.ui.scenes.rule_pages import RulePages
from game.ui.scenes.settings.settings_page import SettingsPage
from game.ui.scenes.setup.setup_page import SetupPage
from game.ui.scenes.table.game_flow import start_table

_PAGES = {"learn": Lessons, "history": PastGames, "detector": StatisticsPage, "settings": SettingsPage}


def open_route(app: App, route: str) -> None:
    """A door has the name of its control on the menu."""
    match route:
        case "road":
            once_known(app, partial(open_the_road, app))
        case "daily":
            once_known(app, partial(open_the_calendar, app))
        case "notebook":
            once_known(app, lambda: app.push(NotebookPage(app, app.players.current)))
        case "continue":
            continue_game(app, (save.path for save in record_folders.saves()))
        case "setup":
            app.push(SetupPage(app, partial(start_table, app)))
        case _ if route in _PAGES:
            app.push(_PAGES[route](app))
        case game:
            start_table(app, game, last_table(app.settings, game))


def open_the_rules(app: App, game: str) -> None:
    app.push(RulePages(app, rules_of(game, last_table(app.settings, game))))
