"""Continues a save, as free play, a stop or a daily deal: whichever it was."""

from pathlib import Path

from game.history.saved_games import open_first
from game.history.stored_game import StoredGame
from game.ui.app.application import App
from game.ui.scenes.daily.daily_flow import daily_flow_for
from game.ui.scenes.road.stop_flow import stop_flow_for
from game.ui.scenes.table.game_flow import open_table, resumed
from game.ui.widgets.control import Handler


def continue_game(app: App, save: Path | None = None, otherwise: Handler = lambda: None) -> None:
    """With no `save`, the newest that opens. `otherwise` is called if none does."""

    def go_on(found: tuple[StoredGame, Path] | None) -> None:
        if found and (game := resumed(app, found[0])):
            open_table(app, game, stop_flow_for(app, game) or daily_flow_for(app, game), replaces=found[1])
        else:
            otherwise()

    app.loader.read_for_a_game(
        lambda: open_first([save] if save else (each.save.path for each in app.history.saves)), go_on
    )
