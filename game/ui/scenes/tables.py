"""The ways to a table, and from one game to the next."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.engine.views import Onlooker
from game.road.dealing import rivals_at
from game.road.scribe import Scribe
from game.storage.named_file import NamedFile
from game.storage.settings import LastTable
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
from game.ui.modes.mode import Ending, MakeMode, Mode, Table
from game.ui.modes.travelling import Journalled
from game.ui.repartee import Repartee
from game.ui.scenes.game_over import GameOver
from game.ui.scenes.notebook import NotebookPage
from game.ui.scenes.podium import Podium
from game.ui.scenes.setup.page import Setup
from game.ui.scenes.stepping_out import SteppingOut
from game.ui.scenes.table import TableScene
from game.ui.widgets.buttons import Button


class Venue:
    """Where a game is played: on the Road, as the daily deal or, in this plain one, freely."""

    def __init__(self, app: App, remembers: bool = True) -> None:
        """`remembers` is whether the characters may bring up earlier games."""
        self.app, self.remembers = app, remembers

    def sequel(self, game: Croupier) -> Croupier:
        """The next game of a match."""
        return game.rematch()

    def mode(self, sitting: Sitting, scribe: Scribe) -> MakeMode:
        if len(sitting.people) == 1:
            return partial(Journalled, follower=scribe.alone)
        return Friends if sitting.people else Mode

    def buttons(self, sitting: Sitting) -> list[Button]:
        """What else can be done, in a pause or after the game."""
        if len(sitting.people) == 1:
            return [Button(self.app.say("notebook.heading"), partial(self.open_notebook, sitting), name="notebook")]
        return _for_the_host(self.app, sitting)

    def end(self, table: Table) -> None:
        app, sitting = self.app, table.sitting
        if len(sitting.people) > 1:
            app.history.refresh()  # for the evening's score
        self.game_over(table, lambda: sit_at(app, sitting.rematch(app.history), Venue(app)))

    def game_over(self, table: Table, again: Callable[[], None]) -> None:
        sitting, view = table.sitting, table.board.view
        buttons = partial(self.buttons, sitting)
        self.app.push(GameOver(self.app, view, sitting.hindsight(), sitting.scoreboard.after(view), again, buttons))

    def open_notebook(self, sitting: Sitting, character: str = "") -> None:
        person, rivals = sitting.seats[sitting.people[0]], (seat.id for seat in sitting.seats if not seat.is_person)
        traveller = self.app.travellers.of(person.id, person.name)
        self.app.push(NotebookPage(self.app, traveller, character or next(rivals, "")))


def open_table(
    app: App,
    croupier: Croupier,
    venue: Venue | None = None,
    *,
    speed: float | None = None,
    copies: Sequence[NamedFile] = (),
    replaces: Path | None = None,
    ending: Ending | None = None,
) -> None:
    venue = venue or Venue(app)
    if len(croupier.people) > 1:
        app.keymap.make_way_for(seat.buzzer for seat in croupier.seats)
        buzzers = give_buzzers({index: croupier.seats[index].buzzer for index in sorted(croupier.people)}, app.keymap)
        croupier.seats = tuple(replace(seat, buzzer=buzzers.get(index)) for index, seat in enumerate(croupier.seats))
        app.history.refresh()  # for the evening's score
    pace = Pace(app.settings.speed if speed is None else speed, app.settings.clocks)
    sit_at(app, Sitting(croupier, pace, Keeper(croupier, copies, replaces), venue.sequel), venue, ending)


def sit_at(app: App, sitting: Sitting, venue: Venue, ending: Ending | None = None) -> None:
    """An `ending` replaces the venue's own."""
    sitting.add_witness(scribe := Scribe(app.travellers, app.settings.tells))
    repartee = Repartee(sitting, app.heard, app.history.meetings(sitting.seats) if venue.remembers else None)
    mode, buttons = venue.mode(sitting, scribe), partial(venue.buttons, sitting)
    app.open(TableScene(app, sitting, mode, ending or venue.end, repartee, buttons))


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


def start_table(app: App, game: str, table: LastTable, after: Sitting | None = None) -> None:
    """Whoever was at the table that it comes `after` keeps their score."""
    croupier = sit_down(game, table, app.history, app.tells)
    set_table(app.settings, game, replace(table, places=with_faces(table.places, croupier.seats)))
    app.save_settings()
    if after:
        croupier.scoreboard = with_the_score(croupier, after.seats, after.score_for_the_next_game)
    open_table(app, croupier, replaces=after.save_of_the_next_game if after else None)


def taken_up(app: App, save: Path) -> Croupier | None:
    """None if it will not open, and a notice then says why."""
    return take_up(save, app.tells, rivals_at)
