"""Opening a table, and going from one game to the next."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.history.evening import tonight
from game.history.past_games import Meetings
from game.history.stored_game import StoredGame
from game.road.dealing import rivals_at
from game.road.notebook import notes_for_the_coach
from game.road.progress_tracker import ProgressTracker
from game.setup.guest_list import set_table, table_of
from game.setup.new_game import deal_new_game, with_the_score
from game.setup.seating import SeatSetups
from game.skill.blunders import BlunderCollector
from game.skill.rated_games import RatingTracker
from game.skill.rating import rating_of, title_for
from game.storage.journal import Progress
from game.storage.record_copy import RecordCopy
from game.storage.settings import TableSetup
from game.table.autosave import Autosave
from game.table.live_game import LiveGame
from game.table.pace import Pace
from game.table.runner import GameRunner
from game.table.seats import Seat, at_a_short_table, lone_player
from game.ui.app.application import App
from game.ui.input.keymap import give_buzzers
from game.ui.modes.friends_mode import FriendsMode
from game.ui.modes.mode import Ending, MakeMode, Mode, TableContext
from game.ui.modes.night_mode import NightMode, WatchedSoloMode
from game.ui.modes.road_mode import NotebookMode
from game.ui.scenes.changed_name import identify
from game.ui.scenes.last_standing.goblet_scene import GobletScene
from game.ui.scenes.last_standing.standing_result import StandingResult
from game.ui.scenes.night.guest_page import GuestPage
from game.ui.scenes.notebook_page import NotebookPage, notebook_button
from game.ui.scenes.setup.setup_page import SetupPage
from game.ui.scenes.table.dare_popup import dare_drawer
from game.ui.scenes.table.game_over import GameOver
from game.ui.scenes.table.podium import Podium, return_to_podium
from game.ui.scenes.table.step_out import StepOut
from game.ui.scenes.table.table_scene import TableScene
from game.ui.text.banter_text import TableBanter
from game.ui.text.rating_text import rating_news
from game.ui.widgets.buttons import Button


class GameFlow:
    """What comes with a game and after it, in free play. The Road and the daily deal have subclasses."""

    def __init__(self, app: App, remembers: bool = True) -> None:
        """`remembers` is whether the characters may bring up earlier games."""
        self.app = app
        self.remembers = remembers
        self.rating = RatingTracker(app.players)  # of the game at the table

    @property
    def tells(self) -> int | None:
        """The draw of the tells that the notebook is kept for. It is None until the usual ones have been drawn."""
        return self.app.settings.tells

    def watch(self, live_game: LiveGame) -> None:
        """Called before the table opens, to add any observers."""

    def begin(self) -> None:
        """Called when the table has opened."""

    def sequel(self, game: GameRunner) -> GameRunner:
        """The next game of a match."""
        return game.rematch()

    def mode(self, live_game: LiveGame, tracker: ProgressTracker) -> MakeMode:
        if self.app.night:
            return partial(NightMode if lone_player(live_game.seats) is None else WatchedSoloMode, night=self.app.night)
        if len(live_game.people) == 1:
            return partial(NotebookMode, person_tracker=tracker.alone)
        return FriendsMode if live_game.people else Mode

    def buttons(self, live_game: LiveGame) -> list[Button]:
        """Extra buttons for the pause menu and the game-over screen."""
        if lone_player(live_game.seats) is not None:
            person = live_game.seats[live_game.people[0]]
            return [notebook_button(self.app, self.app.players.progress_of(person), live_game.seats, tells=self.tells)]
        return _host_buttons(self.app, live_game)

    def end(self, table: TableContext) -> None:
        game = table.live_game
        if not game.scoreboard.knockout.deal:
            self.game_over(table, partial(self.app.loader.refresh, partial(self.rematch, game)))
        elif game.goblets.next_to_drink is None:
            self._after_the_goblets(game)
        else:
            self.app.push(
                GobletScene(self.app, game, self.app.scenes[-1].pause, partial(self._after_the_goblets, game))
            )

    def start_again(self, live_game: LiveGame) -> None:
        """Last one standing, with everybody back in."""
        start_table(self.app, *table_of(live_game))

    def _after_the_goblets(self, game: LiveGame) -> None:
        app = self.app
        if app.loader.busy:  # a finished table asks again in each frame, until the next one has opened
            return
        if following := game.goblets.next_deal():
            open_table(app, following, self.next_flow(), speed=game.pace.speed, replaces=game.save_of_the_next_game)
            return
        game.goblets.close()
        app.push(StandingResult(app, game.goblets.score(), partial(self.start_again, game), self.buttons(game)))

    def rematch(self, live_game: LiveGame) -> None:
        dealt, copies = live_game.rematch()
        runner = dealt.reseated(self.app.history.remembered(live_game.seats, dealt.rules.name))
        open_table(self.app, runner, self.next_flow(), speed=live_game.pace.speed, copies=copies)

    def next_flow(self) -> "GameFlow":
        """The flow of a rematch."""
        return GameFlow(self.app)

    def game_over(self, table: TableContext, again: Callable[[], None]) -> None:
        live_game = table.live_game
        view = table.board.view
        buttons = partial(self.buttons, live_game)
        score = live_game.scoreboard.after(view)
        news = rating_news(self.rating.news, self.app.say)
        self.app.push(GameOver(self.app, view, live_game.revealed(), score, again, buttons, news))

    def announce_the_rating(self) -> None:
        """For an ending that has no page of scores."""
        if news := rating_news(self.rating.news, self.app.say):
            self.app.notify(news)

    def open_notebook(self, live_game: LiveGame, character: str = "") -> None:
        person = live_game.seats[live_game.people[0]]
        rivals = (seat.id for seat in live_game.seats if not seat.is_person)
        self.app.push(
            NotebookPage(self.app, self.app.players.progress_of(person), character or next(rivals, ""), self.tells)
        )


class PlayOffFlow(GameFlow):
    """A play-off for the evening, which leads back to the podium."""

    def buttons(self, live_game: LiveGame) -> list[Button]:
        """Its seats are fixed, and must not become the stored table. One person may be playing it alone."""
        others = [each for each in super().buttons(live_game) if each.name not in ("change", "podium")]
        if night := self.app.night:
            guests = partial(GuestPage, self.app, night, live_game)
            others.insert(0, Button(self.app.say("night.guests"), lambda: self.app.push(guests()), name="guests"))
        return [*others, *_podium_button(self.app)]

    def end(self, table: TableContext) -> None:
        return_to_podium(self.app, partial(_open_play_off, self.app), otherwise=partial(super().end, table))


def _open_play_off(app: App, runner: GameRunner, replaces: Path | None) -> None:
    open_table(app, runner, replaces=replaces)


def _podium_button(app: App) -> list[Button]:
    evening = tonight(app.history, app.settings)
    podium = partial(Podium, app, evening, partial(_open_play_off, app))
    return [Button(app.say("evening.end"), lambda: app.push(podium()), name="podium")] if evening.games else []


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
    """Call this once the journal and History have been refreshed. An `ending` replaces the flow's own."""
    chosen = PlayOffFlow(app) if runner.scoreboard.origin.play_off else flow or GameFlow(app)
    runner.seats = with_controls(app, app.players.as_they_are_now(runner.seats))
    if app.night and (knockout := runner.scoreboard.knockout).deal:  # so that Continue brings back those who bet
        entrants = app.night.with_phones(knockout.entrants)
        runner.scoreboard = replace(runner.scoreboard, knockout=replace(knockout, entrants=entrants))
    if chosen.remembers and not runner.has_begun:
        runner.seats = _with_notes(app, runner)
    if not runner.finished:
        runner.put_after(*app.history.latest_marks)

    def read() -> Meetings:
        app.heard.load()
        if runner.scoreboard.night.party == "dares":
            app.dares.load_own()
        return app.history.meetings(runner.seats) if chosen.remembers else {}

    def end(table: TableContext) -> None:
        app.history.refresh()  # for the evening's score, and the coach's lesson
        chosen.end(table)

    def show(meetings: Meetings) -> None:
        pace = Pace(app.settings.speed if speed is None else speed, app.settings.clocks)
        autosave = Autosave(runner, copies, replaces)
        live_game = LiveGame(runner, pace, autosave, chosen.sequel, dare_drawer(app, runner))
        live_game.add_observer(tracker := ProgressTracker(app.players, chosen.tells))
        chosen.rating = RatingTracker(app.players)
        live_game.add_observer(chosen.rating)
        chosen.watch(live_game)
        if runner.scoreboard.fresh:
            live_game.add_observer(BlunderCollector(app.players))
        banter = TableBanter(live_game, app.heard, meetings, _titles(app, runner) if chosen.remembers else {})
        mode = chosen.mode(live_game, tracker)
        app.open(TableScene(app, live_game, mode, ending or end, banter, partial(chosen.buttons, live_game)))
        chosen.begin()

    app.loader.read(read, show)


def _with_notes(app: App, game: GameRunner) -> tuple[Seat, ...]:
    """The record keeps what a lone person's notebook said at the deal, so that a review never uses hindsight."""
    progress = app.players.find(game.seats[min(game.people)].id) if len(game.people) == 1 else None
    notes = notes_for_the_coach(progress or Progress(), game.seats, game.tells, game.scoreboard.origin)
    return tuple(replace(seat, noted=noted) for seat, noted in zip(game.seats, notes, strict=True))


def _titles(app: App, game: GameRunner) -> dict[int, int]:
    """Each person's title in this game, by seat."""
    name = game.rules.name
    known = {seat: progress for seat in game.people if (progress := app.players.find(game.seats[seat].id))}
    return {seat: title_for(rating_of(progress, name), name) or 0 for seat, progress in known.items()}


def with_controls(app: App, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """The seats with each person's phone or buzzer. Without a game night, everybody plays at the screen."""
    seats = app.night.with_phones(seats) if app.night else tuple(replace(seat, phone=False) for seat in seats)
    wanted = {index: seat.buzzer for index, seat in enumerate(seats) if seat.is_person and not seat.phone}
    if len(wanted) < 2 and not app.night:
        return seats
    buzzers = give_buzzers(wanted, app.keymap)
    return tuple(replace(seat, buzzer=buzzers.get(index)) for index, seat in enumerate(seats))


def _host_buttons(app: App, live_game: LiveGame) -> list[Button]:
    """The buttons for a table of friends."""
    if len(live_game.people) < 2:
        return []
    buttons = []
    if not live_game.finished:
        buttons.append(Button(app.say("evening.step_out"), lambda: app.push(StepOut(app, live_game)), name="out"))
    if live_game.between_games:
        buttons.append(Button(app.say("evening.change"), partial(_change_table, app, live_game), name="change"))
    buttons += _podium_button(app)
    if app.pads.any_given and not live_game.finished:
        buttons.append(Button(app.say("pads.swap"), app.pads.take_back_all, name="pads"))
    return buttons


def _change_table(app: App, live_game: LiveGame) -> None:
    app.push(SetupPage(app, partial(start_table, app, after=live_game), table_of(live_game)))


def start_table(app: App, game: str, table: TableSetup, after: LiveGame | None = None) -> None:
    """Deal a new game. Whoever was at the table that it comes `after` keeps their score."""

    def deal(setups: SeatSetups) -> None:
        evening = tonight(app.history, app.settings)
        runner = deal_new_game(game, replace(table, setups=setups), app.history, evening, app.tells)
        set_table(app.settings, game, replace(table, setups=setups))
        if after:
            runner.scoreboard = with_the_score(runner, after.seats, after.score_for_the_next_game)
        open_table(app, runner, replaces=after.save_of_the_next_game if after else None)
        app.save_settings()  # last, so that the table does not wait for this to be written

    app.loader.refresh(partial(identify, app, table.setups, deal))


def resumed(app: App, stored: StoredGame) -> GameRunner | None:
    """The game of a save. None if it counts and another running copy is playing what counts."""
    if stored.scoreboard.origin.counts and not app.loader.may_count():
        return None
    origin = stored.scoreboard.origin
    is_short = origin.lock_in or stored.scoreboard.knockout.deal
    runner = stored.resume(maker=at_a_short_table if is_short else rivals_at(origin), tells=app.tells)
    runner.seats = app.players.as_they_are_now(runner.seats)
    return runner
