"""From the map to a stop's opening, its lesson, its table and its result, and on to the next."""

from functools import partial
from pathlib import Path

from game.ai.characters import NAMES
from game.history.saved_games import counted_saves, open_first
from game.history.stored_game import StoredGame
from game.road.dealing import deal_at, next_in_the_match
from game.road.progress_tracker import ProgressTracker
from game.road.stops import WIN, Stop, after, is_open, souvenirs, stars_at, stop_named, total_stars
from game.storage.journal import StopProgress
from game.table import chance
from game.table.live_game import LiveGame
from game.table.runner import GameRunner
from game.ui.app.application import App
from game.ui.modes.first_try_mode import FirstTryMode
from game.ui.modes.mode import MakeMode, TableContext
from game.ui.modes.road_mode import RoadMode
from game.ui.scenes.dialogue import Dialogue, Setting
from game.ui.scenes.lessons import Detour, open_lesson
from game.ui.scenes.road.finale import Finale
from game.ui.scenes.road.goals import Goals
from game.ui.scenes.road.road_page import RoadPage
from game.ui.scenes.road.stop_result import StopResult, TryOver
from game.ui.scenes.road.twist_card import TwistCard
from game.ui.scenes.table.game_flow import GameFlow, open_table, resumed
from game.ui.widgets.buttons import MAIN, PLAIN, Button


def open_the_road(app: App, stop: Stop | None = None) -> None:
    app.loader.refresh(lambda: app.open(RoadPage(app, stop, partial(arrive, app), partial(_carry_on, app))))


def arrive(app: App, stop: Stop, replaces: Path | None = None) -> None:
    say = app.say
    deal = partial(_deal, app, stop, replaces)
    ways_on = [Button(say("road.parley.deal"), deal, MAIN, name="deal")]
    if stop.lesson:
        lesson = partial(open_lesson, app, stop.lesson, detour=Detour(stop.id, deal))
        if app.players.current.stops.get(stop.id, StopProgress()).tries:
            ways_on.insert(0, Button(say("road.parley.lesson"), lesson, name="lesson"))
        else:
            ways_on = [
                Button(say("road.parley.no_lesson"), deal, name="deal"),
                Button(say("road.parley.lesson"), lesson, MAIN, name="lesson"),
            ]
    app.open(Dialogue(app, _setting(app, stop), stop.before, ways_on, skip=deal))


def _setting(app: App, stop: Stop, rattled: bool = False) -> Setting:
    sign = app.say("road.parley.place", stop=app.say.fill(stop.name), city=app.say.fill(stop.city))
    return Setting(stop.id, stop.colour, sign, tuple(each.character for each in stop.rivals), stop.host * rattled)


def _deal(app: App, stop: Stop, replaces: Path | None = None) -> None:
    def deal(nothing: None) -> None:
        if app.loader.may_count():
            visit = app.players.current.stops.setdefault(stop.id, StopProgress())
            visit.tries += 1
            is_first = visit.tries == 1
            game = deal_at(stop, app.players.current_setup, chance.new_seed(), app.tells, is_first and stop.staged)
            open_table(app, game, StopFlow(app, stop, game, shows_the_twist=is_first), replaces=replaces)

    app.loader.read_for_a_game(lambda: None, deal)


def _carry_on(app: App, stop: Stop) -> None:
    """Another running copy may have renamed or finished the save since the map was drawn, so it is looked up again."""
    person = app.players.current_id

    def read() -> tuple[StoredGame, Path] | None:
        return open_first(save for origin, save in counted_saves(app.history, person) if origin.stop == stop.id)

    def go_on(found: tuple[StoredGame, Path] | None) -> None:
        if found and (game := resumed(app, found[0])):
            open_table(app, game, stop_flow_for(app, game), replaces=found[1])

    app.loader.read_for_a_game(read, go_on)


def stop_flow_for(app: App, game: GameRunner) -> "StopFlow | None":
    stop = stop_named(game.scoreboard.origin.stop)
    return StopFlow(app, stop, game) if stop and stop.is_played_by(game.seats) else None


class StopFlow(GameFlow):
    """The flow of one try at a stop, which may be a match of several games."""

    def __init__(self, app: App, stop: Stop, game: GameRunner, shows_the_twist: bool = False) -> None:
        super().__init__(app)
        self._shows_the_twist = shows_the_twist and bool(stop.shows)
        self._stop = stop
        self._person = game.seats[0]
        self._progress = app.players.progress_of(self._person)
        self._before = stars_at(self._progress, stop), souvenirs(self._progress)

    def begin(self) -> None:
        if self._shows_the_twist:
            self._shows_the_twist = False
            self.app.push(TwistCard(self.app, self._stop))

    def sequel(self, game: GameRunner) -> GameRunner:
        return next_in_the_match(game)

    def mode(self, live_game: LiveGame, tracker: ProgressTracker) -> MakeMode:
        notebook = partial(self.open_notebook, live_game, self._stop.host)
        mode = FirstTryMode if live_game.scoreboard.origin.staged else RoadMode
        return partial(mode, person_tracker=tracker.alone, explain=self._explain, open_notebook=notebook)

    def buttons(self, live_game: LiveGame) -> list[Button]:
        say = self.app.say
        goals = [] if live_game.finished else [Button(say("road.table.goals"), self._explain, name="goals")]
        return [
            *goals,
            *super().buttons(live_game),
            Button(say("road.to_the_map"), partial(open_the_road, self.app, self._stop), name="road"),
        ]

    def end(self, table: TableContext) -> None:
        app = self.app
        live_game = table.live_game
        stop = self._stop
        score = live_game.scoreboard.after(table.board.view)
        if live_game.next_game:
            self._between_games(table, live_game.next_game)
            return
        self.announce_the_rating()
        outcome = TryOver(stop, live_game.revealed(), 0, score.champion, score.earns_stars, *self._before)
        if outcome.champion == 0 and outcome.counts:
            onward = partial(self._show_result if after(stop) else self._crown, outcome)
            button = Button(app.say("road.parley.onward"), onward, MAIN, name="onward")
            app.push(
                Dialogue(app, _setting(app, stop, live_game.scoreboard.origin.rattled), stop.won, [button], onward)
            )
        else:
            self._show_result(outcome)

    def _between_games(self, table: TableContext, next_game: GameRunner) -> None:
        app = self.app
        stop = self._stop
        again = partial(open_table, app, next_game, self, speed=table.live_game.pace.speed)
        scores = partial(self.game_over, table, again)
        if not stop.between:
            scores()
            return
        wins = next_game.scoreboard.wins
        host = stop.hosts_seat(next_game.seats)
        lines = stop.scene_between_games(wins, table.board.view.winner or 0, host)
        ways_on = [
            Button(app.say("road.parley.scores"), scores, name="scores"),
            Button(app.say("game_over.next_game"), again, MAIN, name="again"),
        ]
        sign = app.say("road.parley.score", own=wins.get(0, 0), who=NAMES[stop.host], theirs=wins.get(host, 0))
        app.push(
            Dialogue(
                app,
                _setting(app, stop, next_game.scoreboard.origin.rattled)._replace(sign=sign),
                lines,
                ways_on,
                scores,
            )
        )

    def _crown(self, outcome: TryOver) -> None:
        stars = total_stars(self._progress)
        self.app.push(Finale(self.app, self._person.face, stars, partial(self._show_result, outcome)))

    def _show_result(self, outcome: TryOver) -> None:
        app = self.app
        say = self.app.say
        stop = self._stop
        progress = self._progress
        following = after(stop)
        again = say("road.result.for_stars") if WIN in stars_at(progress, stop) else say("road.result.again")
        ways_on = [Button(again, partial(_deal, app, stop), MAIN, name="again")]
        if following and is_open(progress, following):
            ways_on[0].style = PLAIN
            onward = partial(open_the_road, app, following)
            ways_on.append(
                Button(say("road.result.onward", stop=say.fill(following.name)), onward, MAIN, name="onward")
            )
        app.push(StopResult(app, progress, outcome, partial(open_the_road, app, stop), ways_on))

    def _explain(self) -> None:
        self.app.push(Goals(self.app, self._stop, self._progress))
