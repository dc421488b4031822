"""A save goes on as whatever it was part of."""

from collections.abc import Iterable
from pathlib import Path

from game.ui.app.application import App
from game.ui.scenes.daily.daily_flow import as_a_daily_deal
from game.ui.scenes.road.stop_flow import at_a_stop
from game.ui.scenes.table.game_flow import open_table, taken_up


def continue_game(app: App, saves: Iterable[Path]) -> None:
    """The first of these that opens."""
    for save in saves:
        if game := taken_up(app, save):
            open_table(app, game, at_a_stop(app, game) or as_a_daily_deal(app, game), replaces=save)
            return
