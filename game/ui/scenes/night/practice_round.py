"""The practice round: a minute of a short deal, with advice on every phone. Nothing of it is stored."""

from collections.abc import Sequence
from functools import partial

from game.banter.host_lines import HostCue
from game.engine.actions import Do
from game.engine.events import Called, Played
from game.engine.rules import Rules
from game.engine.views import Onlooker
from game.setup.new_game import rules_of
from game.storage.settings import TableSetup
from game.table import chance
from game.table.game_features import features_of
from game.table.live_game import LiveGame
from game.table.pace import Pace
from game.table.runner import GameRunner, fresh_deal
from game.table.seats import seats_from
from game.ui.app.application import App
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, GOLD, INK, MUTED
from game.ui.modes.mode import Ending, TableContext
from game.ui.modes.night_mode import NightMode
from game.ui.night.game_night import GameNight
from game.ui.night.table_status import Status, reveal_since_last_play
from game.ui.night.waiting_phones import WaitingPhones
from game.ui.popups.popup import Popup
from game.ui.scenes.table.game_flow import with_controls
from game.ui.scenes.table.table_scene import TableScene
from game.ui.text.catalogue import TextCatalogue
from game.ui.widgets.boxes import Column, Plate, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Label, Paragraph

_CARDS = 6
_SECONDS = 60


class PracticeOffer(Popup):
    width = 760.0

    def __init__(self, app: App, newcomers: Sequence[str], practise: Handler, deal: Handler) -> None:
        super().__init__(app)
        self._newcomers = list(newcomers)
        self._practise = practise
        self._deal = deal
        self.tree.focus = "practise"

    def heading(self) -> str:
        return self.say("night.practice.offer")

    def body(self) -> Control:
        about = self.say("night.practice.about", names=self._newcomers, count=len(self._newcomers))
        return Paragraph(about, 24, MUTED, centred=True)

    def footer(self) -> Control:
        skip = Button(self.say("night.practice.skip"), self._deal, name="skip", size=26, height=64, grow=1)
        practise = Button(
            self.say("night.practice.go"), self._practise, MAIN, name="practise", size=26, height=64, grow=1
        )
        return Row([self.back_button(), skip, practise])


def open_practice(app: App, night: GameNight, game: str, table: TableSetup, deal: Handler) -> None:
    seed = chance.new_seed()
    rules = rules_of(game, table)
    seats = with_controls(app, seats_from(table.setups, seed))
    runner = GameRunner(fresh_deal(rules, len(seats), seed, cards=_CARDS), seats, seed, cards=_CARDS)

    def finish(context: TableContext) -> None:
        app.push(PracticeRoundOver(app, night, rules, deal))

    def buttons() -> list[Button]:
        return [Button(app.say("night.practice.for_real"), deal, name="deal")]

    live_game = LiveGame(runner, Pace(app.settings.speed, app.settings.clocks))
    mode = partial(PracticeRoundMode, night=night, finish=finish)
    app.open(TableScene(app, live_game, mode, finish, extra_buttons=buttons))


class PracticeRoundMode(NightMode):
    def __init__(self, table: TableContext, night: GameNight, finish: Ending) -> None:
        super().__init__(table, night)
        self.newcomers = set(table.live_game.people)
        self._finish = finish
        self._seconds_left = float(_SECONDS)
        table.director.host.first_line = HostCue.PRACTICE

    def status(self) -> Status:
        """The usual heading, with the lesson of the moment under it."""
        say = self.table.app.say
        view = self.table.live_game.view(Onlooker.PUBLIC)
        if isinstance(reveal_since_last_play(view), Called):
            lesson = say("night.practice.called")
        elif view.top:
            shout = say.shout(view.rules.name)
            lesson = say(
                "night.practice.anybody_calls"
                if self.table.board.features.buzzer is Do.CALL
                else "night.practice.next_calls",
                shout=shout,
            )
        else:
            lesson = say("night.practice.first")
        return super().status()[0], lesson

    def standings(self) -> list[Control]:
        return [
            Plate(Label(self.table.app.say("night.practice.label"), 20, GOLD, Font.DISPLAY), fill=INK, margin=(12, 3))
        ]

    def update(self, seconds: float) -> bool:
        game = self.table.live_game
        changed = super().update(seconds)
        self._seconds_left -= seconds if not game.between_games else 0
        at_rest = game.caught_up and not (self.table.director.busy or game.finished)
        if at_rest and (self._seconds_left <= 0 or self._everybody_has_tried()):
            self._finish(self.table)
        return changed

    def _everybody_has_tried(self) -> bool:
        """Each person has played or called, and the pile has just been picked up."""
        game = self.table.live_game
        view = game.view(Onlooker.PUBLIC)
        if view.pile or not isinstance(reveal_since_last_play(view), Called):
            return False
        return set(game.present) <= {event.seat for event in view.events if isinstance(event, Played | Called)}


class PracticeRoundOver(Popup):
    """What a minute cannot show. It stays until the host deals."""

    width = 860.0

    def __init__(self, app: App, night: GameNight, rules: Rules, deal: Handler) -> None:
        super().__init__(app)
        self._deal = deal
        self._points = partial(_last_points, self.say, rules)
        self.phone_screen = WaitingPhones(night, self.say, lambda guest: [self.heading(), *self._points()])

    def heading(self) -> str:
        return self.say("night.practice.over")

    def body(self) -> Control:
        return Column([Paragraph(point, 26, CREAM) for point in self._points()], gap=16)

    def footer(self) -> Control:
        return Button(self.say("night.practice.for_real"), self._deal, MAIN, name="deal", size=30, height=68)


def _last_points(say: TextCatalogue, rules: Rules) -> list[str]:
    features = features_of(rules)
    points = [say("night.practice.points.win")]
    points += [say("night.practice.points.passing")] if features.turns_can_be_passed else []
    points += [say("night.practice.points.jokers")] if Do.JOKER in features.moves else []
    return points + ([say("night.practice.points.tod")] if Do.TOD in features.moves else [])
