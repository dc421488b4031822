"""From the calendar to a daily deal's table, and back."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from game.history.saved_games import open_first
from game.history.stored_game import StoredGame
from game.road import daily
from game.storage import timestamps
from game.table.live_game import LiveGame
from game.table.revealed_game import RevealedGame
from game.table.runner import GameRunner
from game.ui.app.application import App
from game.ui.modes.mode import TableContext
from game.ui.scenes.daily.daily_page import DailyPage
from game.ui.scenes.lesson_offer import offer_the_lesson
from game.ui.scenes.table.game_flow import GameFlow, open_table, resumed
from game.ui.widgets.buttons import Button


def open_the_calendar(app: App) -> None:
    app.loader.refresh(lambda: app.open(_calendar(app)))


def with_the_days_game(app: App, day: date, then: Callable[[GameRunner, Path | None], object]) -> None:
    """Pass `then` the current person's game of that day, and its save. It is not called if another copy is in the way.

    An unfinished try goes on: dealing again would show its cards while it still counts.
    """
    players = app.players

    def read(person: str) -> tuple[StoredGame, Path] | None:
        save = daily.unfinished_tries(app.history, person).get(day)
        return open_first([save] if save else [])

    def begin(found: tuple[StoredGame, Path] | None) -> None:
        if found:
            if game := resumed(app, found[0]):
                then(game, found[1])
        elif not daily.would_be_spoilt(players, day) or day != timestamps.today() or app.loader.may_count():
            then(daily.deal_for(day, players.current_setup, daily.begin_a_game(players, day)), None)

    app.loader.read_for_a_game(partial(read, players.current_id), begin)


def daily_flow_for(app: App, game: GameRunner) -> "DailyFlow | None":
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
            self.announce_the_rating()
            self.app.push(_calendar(self.app, table.live_game.revealed()))
        else:
            self.game_over(table, partial(_play, self.app, self._day))


def _calendar(app: App, just_played: RevealedGame | None = None) -> DailyPage:
    return DailyPage(app, partial(_play, app), just_played)


def _play(app: App, day: date) -> None:
    def sit_down(game: GameRunner, save: Path | None) -> None:
        open_table(app, game, DailyFlow(app, day), replaces=save)

    offer_the_lesson(app, daily.table_for(day).game, partial(with_the_days_game, app, day, sit_down))
