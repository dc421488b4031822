"""The ways to a daily deal's table, and back to the calendar."""

from datetime import date
from functools import partial
from pathlib import Path

from game.road import daily
from game.table.croupier import Croupier
from game.table.hindsight import Hindsight
from game.table.sitting import Sitting
from game.ui.app import App
from game.ui.modes.mode import Table
from game.ui.scenes.daily.page import DailyPage
from game.ui.scenes.tables import Venue, open_table, taken_up
from game.ui.widgets.buttons import Button


def open_the_calendar(app: App) -> None:
    app.open(_calendar(app))


def game_for(app: App, day: date) -> tuple[Croupier, Path | None]:
    """A try that was left goes on, with its save: a new deal would show its cards, and that try would still count."""
    travellers = app.travellers
    travellers.catch_up()
    save = daily.unfinished_tries(travellers).get(day)
    if save and (game := taken_up(app, save)):
        return game, save
    counts = daily.use_the_try(travellers.current, day)
    travellers.save()
    return daily.deal_for(day, travellers.place, counts), None


def as_a_daily_deal(app: App, game: Croupier) -> "DailyDeal | None":
    day = daily.date_in(game.scoreboard.outing.day)
    return DailyDeal(app, day) if day else None


class DailyDeal(Venue):
    def __init__(self, app: App, day: date) -> None:
        super().__init__(app, remembers=False)
        self._day = day

    def buttons(self, sitting: Sitting) -> list[Button]:
        calendar = Button(self.app.say("daily.heading"), partial(open_the_calendar, self.app), name="daily")
        return [*super().buttons(sitting), calendar]

    def end(self, table: Table) -> None:
        if table.sitting.scoreboard.outing.counts:
            self.app.push(_calendar(self.app, table.sitting.hindsight()))
        else:
            self.game_over(table, partial(_play, self.app, self._day))


def _calendar(app: App, just_played: Hindsight | None = None) -> DailyPage:
    return DailyPage(app, partial(_play, app), just_played)


def _play(app: App, day: date) -> None:
    game, save = game_for(app, day)
    open_table(app, game, DailyDeal(app, day), replaces=save)
