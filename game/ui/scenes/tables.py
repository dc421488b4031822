"""The ways to a table."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from game.engine.errors import GameError
from game.storage import records
from game.storage.settings import LastTable
from game.table.arranging import sit_down
from game.table.croupier import Croupier
from game.table.pace import Pace
from game.table.sitting import Sitting
from game.table.stored_game import read_stored_game
from game.ui.app import App
from game.ui.keys import give_buzzers
from game.ui.scenes.hot_seat import HotSeatScene
from game.ui.scenes.play import PlayScene


def open_table(
    app: App, croupier: Croupier, speed: float | None = None, copies: Sequence[Path] = (), quit_when_over: bool = False
) -> Sitting:
    shared = len(croupier.people) > 1
    if shared:
        buzzers = give_buzzers({index: croupier.seats[index].buzzer for index in sorted(croupier.people)}, app.keymap)
        croupier.seats = tuple(replace(seat, buzzer=buzzers.get(index)) for index, seat in enumerate(croupier.seats))
    sitting = Sitting(croupier, Pace(app.settings.speed if speed is None else speed, app.settings.clocks), copies)
    app.open((HotSeatScene if shared else PlayScene)(app, sitting, quit_when_over))
    return sitting


def start_table(app: App, game: str, table: LastTable) -> None:
    app.settings.tables[game] = table
    app.save_settings()
    open_table(app, sit_down(game, table, app.history))


def continue_game(app: App, save_ids: Sequence[str]) -> None:
    """The first of these that loads."""
    for save_id in save_ids:
        try:
            stored = read_stored_game(records.save_path(save_id))
        except GameError as error:
            app.notify(records.give_up_on(records.save_path(save_id), error))
            continue
        # It goes on under a new id, so that a second copy of the game cannot write over it.
        if open_table(app, stored.resume()).saved:
            records.drop_save(save_id)
        return
