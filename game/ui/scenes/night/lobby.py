"""The lobby of a game night: guests join, the host chooses the game, and deals."""

from collections.abc import Sequence
from functools import partial

from game.ai.characters import NAMES
from game.engine.games import GAMES
from game.engine.rules import MOST_SEATS
from game.phones.guest_book import Guest
from game.setup.guest_list import people_at
from game.setup.seating import NoRoom
from game.storage.settings import SeatSetup
from game.table.live_game import LiveGame
from game.table.seats import PERSON, BadSeating
from game.ui.app.application import App
from game.ui.input.input_events import ButtonDown
from game.ui.input.keymap import Command
from game.ui.night.game_night import GameNight
from game.ui.night.waiting_phones import WaitingPhones
from game.ui.popups.popup import Popup
from game.ui.scenes.night.guest_page import GuestPage
from game.ui.scenes.night.join_here import JoinHere
from game.ui.scenes.night.night_flow import NightFlow
from game.ui.scenes.night.night_plan import NightPlan
from game.ui.scenes.night.practice_round import PracticeOffer, open_practice
from game.ui.scenes.rule_pages import RulePages
from game.ui.scenes.setup.chairs import Dismissal
from game.ui.scenes.setup.house_rules import house_rules
from game.ui.scenes.setup.own_dares import OwnDares
from game.ui.widgets.boxes import Gap, Row
from game.ui.widgets.buttons import MAIN, PLAIN, QUIET, ROYAL, Button
from game.ui.widgets.character_widgets import Face
from game.ui.widgets.control import Catcher, Control
from game.ui.widgets.states import ControlState

_FOR_THE_HOST = {
    *(Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN, Command.NEXT, Command.PREVIOUS),
    *(Command.PICK, Command.PAUSE, Command.MUTE, Command.FULL_SCREEN, Command.RULES),
}
_HOUSE_RULES_HEIGHT = 500


def night_flow(app: App, night: GameNight, remembers: bool = True) -> NightFlow:
    return NightFlow(app, night, open_lobby, remembers)


def open_lobby(app: App, night: GameNight, live_game: LiveGame | None = None) -> None:
    """In the middle of a game, only the guests can be changed."""
    playing = live_game is not None and not live_game.between_games
    app.push(GuestPage(app, night, live_game) if playing else Lobby(app, night, live_game))


class Lobby(GuestPage):
    def __init__(self, app: App, night: GameNight, after: LiveGame | None = None) -> None:
        super().__init__(app, night, after)
        self.plan = NightPlan(app, night, after)
        self.phone_screen = WaitingPhones(night, self.say, self._message)
        self.tree.focus = "deal"

    def scenery(self) -> str:
        return self.plan.game

    def controls(self) -> Sequence[Control]:
        return [Catcher(_asks_to_join, self._join_here, name="join by key"), *super().controls()]

    def tabs(self) -> list[Control]:
        def tab(game: str) -> Button:
            style = MAIN if game == self.plan.game else PLAIN
            return Button(
                self.say.title(game),
                partial(self.plan.choose_game, game),
                style,
                name=f"game.{game}",
                chosen=style is MAIN,
            )

        standing = self.plan.last_standing
        flip = partial(self.plan.set_night_option, "last_standing", not standing)
        knockout = Button(self.say("standing.heading"), flip, ROYAL if standing else QUIET, name="last_standing")
        knockout.state = ControlState.ON() if standing else ControlState.OFF()
        knockout.about = self.say("setup.switches.last_standing.about")
        return [Row([*map(tab, GAMES), knockout], gap=8)]

    def options(self) -> list[Control]:
        say = self.say
        rival = self.small_button(say("night.add_rival"), self.plan.add_rival, "rival")
        rival.refusal = None if self.plan.has_room else NoRoom.TABLE_FULL()
        return [
            self.small_button(say("night.here.button"), self._join_here, "here"),
            rival,
            self.small_button(
                say("night.house_rules"), lambda: self.app.push(HouseRules(self.app, self.plan)), "rules"
            ),
            *super().options(),
        ]

    def main_buttons(self) -> list[Control]:
        refusal = None if self.night.book.guests else BadSeating.NO_PERSON()
        return [
            Button(
                self.say("setup.deal"),
                self._press_deal,
                MAIN,
                name="deal",
                refusal=refusal,
                size=36,
                width=170,
                height=70,
            )
        ]

    def is_watching(self, guest: Guest) -> bool:
        return guest.name not in (setup.name for setup in self.plan.setups)

    def count_of_other_tiles(self) -> int:
        return len(self.plan.rivals) if self.night.book.guests else 0

    def other_tiles(self, face: float) -> list[Control]:
        return [self._rival_tile(index, rival, face) for index, rival in enumerate(self.plan.rivals)]

    def news(self) -> str:
        count = len(self.night.book.guests)
        if self.night.book.locked:
            return super().news()
        return self.say("night.news.crowd") if count > MOST_SEATS else self.say("night.news.lobby", count=count)

    def _rival_tile(self, index: int, rival: SeatSetup, face: float) -> Control:
        plan = self.plan
        cross = Dismissal(partial(plan.remove_rival, index), name=f"dismiss.{index}", refusal=plan.why_not_remove())
        words = self.say(f"common.level.{rival.player}")
        level = Button(words, partial(plan.step_level, index), name=f"level.{index}", size=17, height=30)
        name = NAMES.get(rival.character) or self.say("night.computer")
        return self.tile(Face(rival.character or "stranger", face), name, level, cross)

    def _message(self, guest: Guest) -> list[str]:
        return [self.say("phone.lobby.heading", who=guest.name), self.say("phone.lobby.note")]

    def _join_here(self, pressed: ButtonDown | None = None) -> None:
        self.app.push(JoinHere(self.app, self.night, pressed.pad if pressed else None))

    def _press_deal(self) -> None:
        app = self.app
        names = {setup.name for setup in people_at(self.plan.setups)} - self.night.practised
        newcomers = sorted(
            name for name in names if not app.history.has_played(app.players.id_in(SeatSetup(PERSON), name))
        )
        self.night.practised |= names
        if newcomers and self._can_practise:
            app.push(PracticeOffer(app, newcomers, self._practise, self._deal))
        else:
            self._deal()

    def _practise(self) -> None:
        if self._can_practise:
            open_practice(self.app, self.night, self.plan.game, self.plan.table, self._deal)
        else:
            self._deal()

    @property
    def _can_practise(self) -> bool:
        """Somebody alone at the screen has the lessons."""
        return len(self.night.book.guests) > 1 or bool(self.night.book.phones)

    def _deal(self) -> None:
        def deal() -> None:
            if self.night.book.guests:
                night_flow(self.app, self.night).deal(self.plan.game, self.plan.table, self.live_game)
            else:  # everybody has left since the practice round
                self.app.open(self)

        self.app.loader.refresh(deal)


class HouseRules(Popup):
    width = 620.0

    def __init__(self, app: App, plan: NightPlan) -> None:
        super().__init__(app)
        self._plan = plan

    def heading(self) -> str:
        return self.say.title(self._plan.game)

    def body(self) -> Control:
        app = self.app
        read = Button(
            self.say("setup.read_the_rules"),
            lambda: app.push(RulePages(app, self._plan.rules)),
            name="rules",
            size=19,
            height=42,
        )
        card = house_rules(self._plan, self.say, read, lambda: app.push(OwnDares(app)))
        card.height = _HOUSE_RULES_HEIGHT
        return Row([Gap(), card, Gap()])


def _asks_to_join(pressed: ButtonDown) -> bool:
    """Any button of a pad, or any key that types something, but those with which the host works the lobby."""
    if pressed.cancels or pressed.command in _FOR_THE_HOST:
        return False
    return pressed.pad is not None or (pressed.key is not None and len(pressed.key.label) == 1)
