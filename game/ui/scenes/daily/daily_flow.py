"""The ways to a daily deal's table, and back to the calendar."""

from datetime import date
from functools import partial
from pathlib import Path

from game.road import daily
from game.table.live_game import LiveGame
from game.table.revealed_game import RevealedGame
from game.table.runner import GameRunner
from game.ui.app.application import App
from game.ui.modes.mode import TableContext
from game.ui.scenes.daily.daily_page import DailyPage
from game.ui.scenes.table.game_flow import GameFlow, open_table, taken_up
from game.ui.widgets.buttons import Button


def open_the_calendar(app: App) -> None:
    app.open(_calendar(app))


def game_for(app: App, day: date) -> tuple[GameRunner, Path | None]:
    """A try that was left goes on, with its save: a new deal would show its cards, and that try would still count."""
    players = app.players
    players.catch_up()
    save = daily.unfinished_tries(players).get(day)
    if save and (game := taken_up(app, save)):
        return game, save
    counts = daily.use_the_try(players.current, day)
    players.save()
    return daily.deal_for(day, players.setup, counts), None


def as_a_daily_deal(app: App, game: GameRunner) -> "DailyFlow | None":
    day = daily.date_in(game.scoreboard.origin.day)
    return DailyFlow(app, day) if day else None


class DailyFlow(GameFlow):
    def __init__(self, app: App, day: date) -> None:
        super().__init__(app, remembers=False)
        self._day = day

    def buttons(self, live_game: LiveGame) -> list[Button]:
        calendar = Button(self.app.say("daily.heading"), partial(open_the_calendar, self.app), name="daily")
        return [*super().buttons(live_game), calendar]

    def end(self, table: TableContext) -> None:
        if table.live_game.scoreboard.origin.counts:
            self.app.push(_calendar(self.app, table.live_game.revealed()))
        else:
            self.game_over(table, partial(_play, self.app, self._day))


def _calendar(app: App, just_played: RevealedGame | None = None) -> DailyPage:
    return DailyPage(app, partial(_play, app), just_played)


def _play(app: App, day: date) -> None:
    game, save = game_for(app, day)
    open_table(app, game, DailyFlow(app, day), replaces=save)
