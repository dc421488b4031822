"""Where the menu leads. This imports every other screen, so it is imported only once the menu is up."""

from functools import partial

from game.setup.new_game import last_table, rules_of
from game.storage.settings import TableSetup
from game.ui.app.application import App
from game.ui.scenes.changed_name import identify_lone_player
from game.ui.scenes.continue_game import continue_game
from game.ui.scenes.daily.daily_flow import open_the_calendar
from game.ui.scenes.history.game_list import PastGames
from game.ui.scenes.history.statistics_page import StatisticsPage
from game.ui.scenes.lesson_offer import offer_the_lesson
from game.ui.scenes.lessons import Lessons
from game.ui.scenes.lock_in.lock_in_flow import open_the_lock_in
from game.ui.scenes.night.lobby import open_lobby
from game.ui.scenes.night.open_night import open_night
from game.ui.scenes.notebook_page import NotebookPage
from game.ui.scenes.road.stop_flow import open_the_road
from game.ui.scenes.rule_pages import RulePages
from game.ui.scenes.settings.settings_page import SettingsPage
from game.ui.scenes.setup.setup_page import SetupPage
from game.ui.scenes.skill.puzzle_page import open_the_puzzles
from game.ui.scenes.skill.rating_page import RatingPage
from game.ui.scenes.table.game_flow import start_table

_PAGES = {"learn": Lessons, "history": PastGames, "detector": StatisticsPage, "settings": SettingsPage}


def open_route(app: App, route: str) -> None:
    """A route has the name of its control on the menu."""
    match route:
        case "road":
            identify_lone_player(app, partial(open_the_road, app))
        case "daily":
            identify_lone_player(app, partial(open_the_calendar, app))
        case "notebook":
            identify_lone_player(app, lambda: app.push(NotebookPage(app, app.players.current)))
        case "continue":
            continue_game(app, otherwise=app.scenes[0].uncovered)  # a damaged save may have been set aside
        case "night":
            open_night(app, partial(open_lobby, app))
        case "setup" | "hot_seat":
            page = SetupPage(app, partial(_deal, app))
            app.push(page)
            if route == "hot_seat":
                page.tree.focus = "bench.friend"
                page.tree.cursor_shown = True
        case "last_standing":
            page = SetupPage(app, partial(_deal, app))
            page.plan.last_standing = True
            app.push(page)
        case "lock_in":
            identify_lone_player(app, partial(open_the_lock_in, app))
        case "puzzles":
            identify_lone_player(app, partial(open_the_puzzles, app))
        case "rating":
            identify_lone_player(app, lambda: app.push(RatingPage(app)))
        case _ if route in _PAGES:
            app.push(_PAGES[route](app))
        case game:
            _deal(app, game, last_table(app.settings, game))


def _deal(app: App, game: str, table: TableSetup) -> None:
    offer_the_lesson(app, game, partial(start_table, app, game, table))


def open_the_rules(app: App, game: str) -> None:
    app.push(RulePages(app, rules_of(game, last_table(app.settings, game))))
