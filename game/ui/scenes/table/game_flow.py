"""The ways to a table, and from one game to the next."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.engine.views import Onlooker
from game.history.evening import tonight
from game.history.saved_games import resume_save
from game.road.dealing import rivals_at
from game.road.progress_tracker import ProgressTracker
from game.setup.guest_list import set_table, setups_of, with_faces
from game.setup.new_game import deal_new_game, with_the_score
from game.storage.record_copy import RecordCopy
from game.storage.settings import TableSetup
from game.table.autosave import Autosave
from game.table.live_game import LiveGame
from game.table.pace import Pace
from game.table.runner import GameRunner
from game.ui.app.application import App
from game.ui.input.keymap import give_buzzers
from game.ui.modes.friends_mode import FriendsMode
from game.ui.modes.mode import Ending, MakeMode, Mode, TableContext
from game.ui.modes.road_mode import NotebookMode
from game.ui.scenes.notebook_page import NotebookPage
from game.ui.scenes.setup.setup_page import SetupPage
from game.ui.scenes.table.game_over import GameOver
from game.ui.scenes.table.podium import Podium
from game.ui.scenes.table.step_out import StepOut
from game.ui.scenes.table.table_scene import TableScene
from game.ui.text.banter_text import TableBanter
from game.ui.widgets.buttons import Button


class GameFlow:
    """Where a game is played: on the Road, as the daily deal or, in this plain one, freely."""

    def __init__(self, app: App, remembers: bool = True) -> None:
        """`remembers` is whether the characters may bring up earlier games."""
        self.app = app
        self.remembers = remembers

    def sequel(self, game: GameRunner) -> GameRunner:
        """The next game of a match."""
        return game.rematch()

    def mode(self, live_game: LiveGame, tracker: ProgressTracker) -> MakeMode:
        if len(live_game.people) == 1:
            return partial(NotebookMode, person_tracker=tracker.alone)
        return FriendsMode if live_game.people else Mode

    def buttons(self, live_game: LiveGame) -> list[Button]:
        """What else can be done, in a pause or after the game."""
        if len(live_game.people) == 1:
            return [Button(self.app.say("notebook.heading"), partial(self.open_notebook, live_game), name="notebook")]
        return _for_the_host(self.app, live_game)

    def end(self, table: TableContext) -> None:
        app = self.app
        live_game = table.live_game
        if len(live_game.people) > 1:
            app.history.refresh()  # for the evening's score

        def rematch() -> None:
            seats = app.history.remembered(live_game.seats, table.board.view.rules.name)
            show_table(app, live_game.rematch(seats), GameFlow(app))

        self.game_over(table, rematch)

    def game_over(self, table: TableContext, again: Callable[[], None]) -> None:
        live_game = table.live_game
        view = table.board.view
        buttons = partial(self.buttons, live_game)
        self.app.push(GameOver(self.app, view, live_game.revealed(), live_game.scoreboard.after(view), again, buttons))

    def open_notebook(self, live_game: LiveGame, character: str = "") -> None:
        person = live_game.seats[live_game.people[0]]
        rivals = (seat.id for seat in live_game.seats if not seat.is_person)
        progress = self.app.players.of(person.id, person.name)
        self.app.push(NotebookPage(self.app, progress, character or next(rivals, "")))


def open_table(
    app: App,
    runner: GameRunner,
    flow: GameFlow | None = None,
    *,
    speed: float | None = None,
    copies: Sequence[RecordCopy] = (),
    replaces: Path | None = None,
    ending: Ending | None = None,
) -> None:
    flow = flow or GameFlow(app)
    if len(runner.people) > 1:
        app.keymap.make_way_for(seat.buzzer for seat in runner.seats)
        buzzers = give_buzzers({index: runner.seats[index].buzzer for index in sorted(runner.people)}, app.keymap)
        runner.seats = tuple(replace(seat, buzzer=buzzers.get(index)) for index, seat in enumerate(runner.seats))
        app.history.refresh()  # for the evening's score
    pace = Pace(app.settings.speed if speed is None else speed, app.settings.clocks)
    show_table(app, LiveGame(runner, pace, Autosave(runner, copies, replaces), flow.sequel), flow, ending)


def show_table(app: App, live_game: LiveGame, flow: GameFlow, ending: Ending | None = None) -> None:
    """An `ending` replaces the venue's own."""
    live_game.add_observer(tracker := ProgressTracker(app.players, app.settings.tells))
    banter = TableBanter(live_game, app.heard, app.history.meetings(live_game.seats) if flow.remembers else None)
    mode = flow.mode(live_game, tracker)
    buttons = partial(flow.buttons, live_game)
    app.open(TableScene(app, live_game, mode, ending or flow.end, banter, buttons))


def _for_the_host(app: App, live_game: LiveGame) -> list[Button]:
    """What can be done with the company just now."""
    if len(live_game.people) < 2:
        return []
    buttons = []
    evening = tonight(app.history, app.settings)
    if not live_game.finished:
        buttons.append(Button(app.say("evening.step_out"), lambda: app.push(StepOut(app, live_game)), name="out"))
    if live_game.between_games:
        buttons.append(Button(app.say("evening.change"), partial(_change_table, app, live_game), name="change"))
    if evening.games:
        buttons.append(Button(app.say("evening.end"), lambda: app.push(Podium(app, evening)), name="podium"))
    if app.pads.any_given and not live_game.finished:
        buttons.append(Button(app.say("pads.swap"), app.pads.take_back_all, name="pads"))
    return buttons


def _change_table(app: App, live_game: LiveGame) -> None:
    rules = live_game.view(Onlooker.PUBLIC).rules
    table = TableSetup(setups_of(live_game.seats), dict(rules.options), live_game.scoreboard.night, live_game.cards)
    app.push(SetupPage(app, partial(start_table, app, after=live_game), (rules.name, table)))


def start_table(app: App, game: str, table: TableSetup, after: LiveGame | None = None) -> None:
    """Whoever was at the table that it comes `after` keeps their score."""
    runner = deal_new_game(game, table, app.history, app.tells)
    set_table(app.settings, game, replace(table, setups=with_faces(table.setups, runner.seats)))
    app.save_settings()
    if after:
        runner.scoreboard = with_the_score(runner, after.seats, after.score_for_the_next_game)
    open_table(app, runner, replaces=after.save_of_the_next_game if after else None)


def taken_up(app: App, save: Path) -> GameRunner | None:
    """None if it will not open, and a notice then says why."""
    return resume_save(save, app.tells, rivals_at)
