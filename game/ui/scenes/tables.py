"""The ways to a table, and from one game to the next."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.engine.views import Onlooker
from game.storage.named_file import NamedFile
from game.storage.settings import LastTable
from game.table import chance
from game.table.arranging import sit_down, take_up, with_the_score
from game.table.croupier import Croupier
from game.table.evening import tonight
from game.table.guest_list import places_of, set_table, with_faces
from game.table.keeper import Keeper
from game.table.pace import Pace
from game.table.sitting import Sitting
from game.ui.app import App
from game.ui.keys import give_buzzers
from game.ui.modes.friends import Friends
from game.ui.modes.mode import Ending, Mode, Table
from game.ui.modes.solo import Solo
from game.ui.scenes.game_over import GameOver
from game.ui.scenes.podium import Podium
from game.ui.scenes.setup.page import Setup
from game.ui.scenes.stepping_out import SteppingOut
from game.ui.scenes.table import TableScene
from game.ui.voices import Voices
from game.ui.widgets.buttons import Button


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
        app.keymap.make_way_for(seat.buzzer for seat in croupier.seats)
        buzzers = give_buzzers({index: croupier.seats[index].buzzer for index in sorted(croupier.people)}, app.keymap)
        croupier.seats = tuple(replace(seat, buzzer=buzzers.get(index)) for index, seat in enumerate(croupier.seats))
        app.history.refresh()  # for the evening's score
    pace = Pace(app.settings.speed if speed is None else speed, app.settings.clocks)
    sitting = Sitting(croupier, pace, Keeper(croupier, copies, replaces))
    sit_at(app, sitting, (lambda table: app.quit()) if quit_when_over else _game_over, remember)


def sit_at(app: App, sitting: Sitting, ending: Ending, remember: bool = True) -> None:
    """`remember` is whether the characters may bring up earlier games."""
    mode = {0: Mode, 1: Solo}.get(len(sitting.people), Friends)
    voices = Voices(sitting, app.heard, app.history.meetings(sitting.seats) if remember else None)
    app.open(TableScene(app, sitting, mode, ending, voices, partial(_for_the_host, app, sitting)))


def _game_over(table: Table) -> None:
    app, sitting, view = table.app, table.sitting, table.board.view

    def rematch() -> None:
        sit_at(app, sitting.rematch(app.history), _game_over)

    if len(sitting.people) > 1:
        app.history.refresh()  # for the evening's score
    hosting = partial(_for_the_host, app, sitting)
    app.push(GameOver(app, view, sitting.hindsight(), sitting.scoreboard.after(view), rematch, hosting))


def _for_the_host(app: App, sitting: Sitting) -> list[Button]:
    """What can be done with the company just now."""
    if len(sitting.people) < 2:
        return []
    buttons, evening = [], tonight(app.history, app.settings)
    if not sitting.finished:
        buttons.append(Button(app.say("evening.step_out"), lambda: app.push(SteppingOut(app, sitting)), name="out"))
    if sitting.between_games:
        buttons.append(Button(app.say("evening.change"), partial(_change_table, app, sitting), name="change"))
    if evening.games:
        buttons.append(Button(app.say("evening.end"), lambda: app.push(Podium(app, evening)), name="podium"))
    if app.pads.any_given and not sitting.finished:
        buttons.append(Button(app.say("pads.swap"), app.pads.take_back_all, name="pads"))
    return buttons


def _change_table(app: App, sitting: Sitting) -> None:
    rules = sitting.view(Onlooker.PUBLIC).rules
    table = LastTable(places_of(sitting.seats), dict(rules.options), sitting.scoreboard.customs, sitting.cards)
    app.push(Setup(app, partial(start_table, app, after=sitting), (rules.name, table)))


def tells_at(app: App) -> int:
    """The same from game to game, so that they can be learnt."""
    if app.settings.tells is None:
        app.settings.tells = chance.new_seed()
        app.save_settings()
    return app.settings.tells


def start_table(app: App, game: str, table: LastTable, after: Sitting | None = None) -> None:
    """Whoever was at the table that it comes `after` keeps their score."""
    croupier = sit_down(game, table, app.history, tells_at(app))
    set_table(app.settings, game, replace(table, places=with_faces(table.places, croupier.seats)))
    app.save_settings()
    if after:
        croupier.scoreboard = with_the_score(croupier, after.seats, after.score_for_the_next_game)
    open_table(app, croupier, replaces=after.save_of_the_next_game if after else None)


def continue_game(app: App, saves: Iterable[Path]) -> None:
    """The first of these that opens."""
    for save in saves:
        if croupier := take_up(save, tells_at(app)):
            open_table(app, croupier, replaces=save)
            return
