"""From the door through a night: each step is stored, and then the screen for whatever comes next is opened."""

from functools import partial
from pathlib import Path

from game.ai.characters import NAMES, TOD
from game.history.saved_games import counted_saves, open_first
from game.history.stored_game import StoredGame
from game.lock_in import night_notes
from game.lock_in.interludes import interludes
from game.lock_in.night_code import NightCode
from game.lock_in.night_run import NightRun, is_sound
from game.lock_in.night_tables import deal_the_table, follow_the_table
from game.lock_in.offers import TODS
from game.lock_in.scene_choices import give_answer
from game.resources import read_toml
from game.road.stops import DialogueLine
from game.storage.journal import Progress
from game.storage.lock_in_progress import PlayedTable
from game.storage.settings import SeatSetup
from game.table.live_game import LiveGame
from game.table.runner import GameRunner
from game.table.seats import PERSON
from game.ui.app.application import App
from game.ui.modes.mode import TableContext
from game.ui.scenes.dialogue import Dialogue
from game.ui.scenes.lesson_offer import offer_the_lesson
from game.ui.scenes.lock_in.cabinet import Cabinet
from game.ui.scenes.lock_in.door import Door
from game.ui.scenes.lock_in.interlude_scene import InterludeOffer, InterludeReply, in_the_pub, outcome_in_words
from game.ui.scenes.lock_in.night_story import NightStory
from game.ui.scenes.lock_in.spoils_page import SpoilsPage
from game.ui.scenes.lock_in.table_choice import TableChoice
from game.ui.scenes.lock_in.table_result import TableResult
from game.ui.scenes.table.game_flow import GameFlow, open_table, resumed
from game.ui.scenes.xray.xray_page import XRay
from game.ui.widgets.buttons import MAIN, Button


def open_the_lock_in(app: App) -> None:
    person = app.players.current_id

    def read() -> tuple[StoredGame, Path] | None:
        return open_first(save for origin, save in counted_saves(app.history, person) if origin.lock_in)

    def go_on(found: tuple[StoredGame, Path] | None) -> None:
        if app.loader.may_count():
            LockInFlow(app, app.players.current_setup, app.players.current).come_back(found)

    app.loader.read_for_a_game(read, go_on)


def lock_in_flow_for(app: App, game: GameRunner) -> "LockInFlow | None":
    """None if the game is not the table that its person's night is waiting for."""
    seat = game.seats[0]
    if not (game.scoreboard.origin.lock_in and game.people == {0} and (progress := app.players.find(seat.id))):
        return None
    flow = LockInFlow(app, SeatSetup(PERSON, seat.name, seat.portrait, person=seat.id), progress)
    return flow if flow.run.awaits(game.scoreboard.origin.lock_in) else None


class LockInFlow(GameFlow):
    def __init__(self, app: App, person: SeatSetup, progress: Progress) -> None:
        super().__init__(app)
        self.run = NightRun(progress.lock_in)
        self._person = person
        self._progress = progress

    @property
    def tells(self) -> int:
        return self.run.tells

    def come_back(self, save: tuple[StoredGame, Path] | None) -> None:
        """A table that was begun and whose save has gone is lost, since dealing it again would be a second try."""
        run = self.run
        if is_sound(run.night) and run.night.result and not run.night.told:
            self._go_on()
        elif not run.goes_on:
            if run.night.code and not is_sound(run.night):
                self.app.notify(self.app.say("lock_in.damaged"))
            self._open_the_door()
        elif save and run.awaits(save[0].scoreboard.origin.lock_in) and (game := resumed(self.app, save[0])):
            open_table(self.app, game, self, replaces=save[1])
        elif run.night.seated and run.night.seated[0].begun:
            table = run.table
            run.settle(PlayedTable())
            self.app.players.save()
            self.app.open(TableResult(self.app, run, table, (), self._go_on))
        else:
            self._go_on()

    def watch(self, live_game: LiveGame) -> None:
        self._table = self.run.table
        live_game.add_observer(self._follow)

    def end(self, table: TableContext) -> None:
        app = self.app
        game = table.live_game
        xray = Button(app.say("lock_in.result.xray"), lambda: app.push(XRay(app, game.revealed())), name="xray")
        app.push(
            TableResult(
                app, self.run, self._table, [xray, *([] if self.run.night.result else self.buttons(game))], self._go_on
            )
        )

    def _follow(self, game: GameRunner) -> None:
        if follow_the_table(self.run, game):
            self.app.players.save()

    def _go_on(self) -> None:
        app = self.app
        run = self.run
        run.night.told = bool(run.night.result)
        app.players.save()
        if run.night.result:
            app.open(NightStory(app, run, self._open_the_door, self._open_the_cabinet))
        elif run.night.spoils:
            app.open(SpoilsPage(app, run, self._take))
        elif run.night.scene:
            app.open(InterludeOffer(app, run, self._answer))
        elif run.night.seated:
            open_table(app, deal_the_table(run, self._person), self)
        else:
            app.open(TableChoice(app, self._progress, self._choose, self._give_up))

    def _open_the_door(self) -> None:
        self.app.open(Door(self.app, self.run, self._begin, self._open_the_cabinet))

    def _open_the_cabinet(self) -> None:
        self.app.push(Cabinet(self.app, self.run))

    def _begin(self, code: NightCode) -> None:
        night_notes.drop_last_nights_tells(self._progress)
        self.run.begin(code)
        self._go_on()

    def _give_up(self) -> None:
        self.run.give_up()
        self._go_on()

    def _take(self, trophy: str, instead_of: str) -> None:
        self.run.take(trophy, instead_of)
        self._go_on()

    def _choose(self, offer: int, stake: str, against: str) -> None:
        """A lesson ends back at the choice, since another running copy may have played the night meanwhile."""
        sit = partial(self._sit, offer, stake, against)
        offer_the_lesson(self.app, self.run.night.offers[offer].game, sit, partial(open_the_lock_in, self.app))

    def _sit(self, offer: int, stake: str, against: str) -> None:
        app = self.app
        self.run.sit(offer, stake, against)
        table = self.run.table
        if table.danger != TODS or any(each.danger == TODS for each in self.run.night.played):
            self._go_on()
            return
        line = DialogueLine(TOD, "smirking", read_toml("lock_in.toml")["tod"]["cheats"][table.rivals[0].trophies[0]])
        deal = Button(app.say("setup.deal"), self._go_on, MAIN, name="deal")
        greeting = Dialogue(app, in_the_pub(app, TOD), [line], [deal], self._go_on)
        greeting.counts = True
        app.open(greeting)

    def _answer(self, key: str) -> None:
        app = self.app
        run = self.run
        scene = interludes()[run.night.scene]
        answer = scene.answers[key]
        worded = {each: outcome_in_words(each, run, app.say) for each in (answer.outcome, answer.or_outcome)}
        known = len(run.night.known_tells)
        (reply, outcome) = give_answer(run, key)
        night_notes.write_in_known_tells(self._progress)
        app.players.save()
        deeds = [
            app.say(f"story.gestures.{night_notes.tell_known_tonight(self._progress, each)}", who=NAMES[each])
            for each in run.night.known_tells[known:]
        ]
        news = [app.say("lock_in.choice.tell", deed=deed) for deed in deeds] or worded[outcome]
        app.open(InterludeReply(app, scene.host, reply, news, self._go_on))
