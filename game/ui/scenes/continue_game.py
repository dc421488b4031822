"""Continues a save, as free play, a stop, a daily deal or a table of the Lock-in: whichever it was."""

from functools import partial
from pathlib import Path

from game.history.saved_games import open_first
from game.history.stored_game import StoredGame
from game.table.runner import GameRunner
from game.ui.app.application import App
from game.ui.night.game_night import GameNight
from game.ui.scenes.daily.daily_flow import daily_flow_for
from game.ui.scenes.lock_in.lock_in_flow import lock_in_flow_for
from game.ui.scenes.night.lobby import night_flow
from game.ui.scenes.night.open_night import open_night
from game.ui.scenes.road.stop_flow import stop_flow_for
from game.ui.scenes.table.game_flow import open_table, resumed
from game.ui.widgets.control import Handler


def continue_game(app: App, save: Path | None = None, otherwise: Handler = lambda: None) -> None:
    """With no `save`, the newest that opens. `otherwise` is called if none does."""

    def go_on(found: tuple[StoredGame, Path] | None) -> None:
        if not (found and (game := resumed(app, found[0]))):
            otherwise()
        elif game.phones or any(seat.phone for seat in game.scoreboard.knockout.entrants):
            open_night(app, partial(with_the_phones, game, found[1]), resume=True)
        else:
            flow = stop_flow_for(app, game) or daily_flow_for(app, game) or lock_in_flow_for(app, game)
            open_table(app, game, flow, replaces=found[1])

    def with_the_phones(game: GameRunner, save: Path, night: GameNight) -> None:
        night.add_guests_for([game.seats[seat] for seat in sorted(game.present)])
        open_table(app, game, night_flow(app, night), replaces=save)

    app.loader.read_for_a_game(
        lambda: open_first([save] if save else (each.save.path for each in app.history.saves)), go_on
    )
