"""The ways to a table."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from game.storage.named_file import NamedFile
from game.storage.settings import LastTable
from game.table import chance
from game.table.arranging import sit_down, take_up
from game.table.croupier import Croupier
from game.table.keeper import Keeper
from game.table.pace import Pace
from game.table.sitting import Sitting
from game.ui.app import App
from game.ui.keys import give_buzzers
from game.ui.modes.friends import Friends
from game.ui.modes.mode import Ending, Mode, Table
from game.ui.modes.solo import Solo
from game.ui.scenes.game_over import GameOver
from game.ui.scenes.table import TableScene
from game.ui.voices import Voices


def open_table(
    app: App,
    croupier: Croupier,
    *,
    speed: float | None = None,
    copies: Sequence[NamedFile] = (),
    replaces: Path | None = None,
    quit_when_over: bool = False,
    remember: bool = True,
) -> None:
    shared = len(croupier.people) > 1
    if shared:
        buzzers = give_buzzers({index: croupier.seats[index].buzzer for index in sorted(croupier.people)}, app.keymap)
        croupier.seats = tuple(replace(seat, buzzer=buzzers.get(index)) for index, seat in enumerate(croupier.seats))
    pace = Pace(app.settings.speed if speed is None else speed, app.settings.clocks)
    sitting = Sitting(croupier, pace, Keeper(croupier, copies, replaces))
    sit_at(app, sitting, (lambda table: app.quit()) if quit_when_over else _game_over, remember)


def sit_at(app: App, sitting: Sitting, ending: Ending, remember: bool = True) -> None:
    """`remember` is whether the characters may bring up earlier games."""
    mode = {0: Mode, 1: Solo}.get(len(sitting.people), Friends)
    voices = Voices(sitting, app.heard, app.history.meetings(sitting.seats) if remember else None)
    app.open(TableScene(app, sitting, mode, ending, voices))


def _game_over(table: Table) -> None:
    app, sitting, view = table.app, table.sitting, table.board.view

    def rematch() -> None:
        sit_at(app, sitting.rematch(app.history), _game_over)

    app.push(GameOver(app, view, sitting.hindsight(), sitting.scoreboard.after(view), rematch))


def tells_at(app: App) -> int:
    """The same from game to game, so that they can be learnt."""
    if app.settings.tells is None:
        app.settings.tells = chance.new_seed()
        app.save_settings()
    return app.settings.tells


def start_table(app: App, game: str, table: LastTable) -> None:
    croupier = sit_down(game, table, app.history, tells_at(app))
    app.settings.tables[game] = table
    app.save_settings()
    open_table(app, croupier)


def continue_game(app: App, saves: Iterable[Path]) -> None:
    """The first of these that opens."""
    for save in saves:
        if croupier := take_up(save, tells_at(app)):
            open_table(app, croupier, replaces=save)
            return
