"""Choosing the game, and seating people round its table."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

from game.ai.characters import NAMES
from game.ai.levels import LEVELS
from game.engine.games import GAMES
from game.engine.reasons import Reason
from game.history.track_record import head_to_head
from game.resources import read_toml
from game.setup.seating import FRIEND
from game.storage.settings import Key, SeatSetup, TableSetup
from game.table.seats import LONGEST_NAME, seating_fault
from game.ui.app.application import App
from game.ui.art.fonts import Font, undrawable
from game.ui.art.theme import CREAM, GOLD, ROSE
from game.ui.input.keymap import Command
from game.ui.popups.choose_look import ChooseLook
from game.ui.popups.on_screen_keyboard import open_keyboard
from game.ui.scenes.page import Page
from game.ui.scenes.rule_pages import RulePages
from game.ui.scenes.setup.bench import BenchCard, bench
from game.ui.scenes.setup.chairs import (
    BuzzerCap,
    ChairOccupant,
    Dismissal,
    EmptyChair,
    LaidTable,
    LookButton,
    NameField,
    Stepper,
    TakenChair,
    chairs_in_rows,
)
from game.ui.scenes.setup.house_rules import house_rules
from game.ui.scenes.setup.own_dares import OwnDares
from game.ui.scenes.setup.returning_friends import ReturningFriends
from game.ui.scenes.setup.seating_plan import SeatingPlan
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.buttons import MAIN, PLAIN, Button
from game.ui.widgets.control import Control
from game.ui.widgets.fields import KeyCatcher
from game.ui.widgets.labels import Label
from game.ui.widgets.states import ControlState

_RECOMMENDED = range(3, 6)
_CARDS_FOR_TWO = 10
_MOST_LETTERS_NAMED = 2


def _standing(own: int, theirs: int) -> str:
    if own != theirs:
        return "ahead" if own > theirs else "behind"
    return "level" if own else "strangers"


def _name_of(letter: str) -> str:
    return unicodedata.name(letter, f"U+{ord(letter):04X}").lower()


class SetupPage(Page):
    def __init__(
        self, app: App, deal: Callable[[str, TableSetup], None], in_play: tuple[str, TableSetup] | None = None
    ) -> None:
        super().__init__(app)
        self.plan = SeatingPlan(app, in_play)
        self._start = deal
        self._score = cache(partial(head_to_head, [summary for _, summary in app.history.games]))
        self.tree.focus = "deal"

    def scenery(self) -> str:
        return self.plan.game

    def back(self) -> None:
        if self.plan.chosen is None:
            super().back()
        self.plan.chosen = None

    def controls(self) -> Sequence[Control]:
        if self.plan.buzzing is None:
            return super().controls()
        caught = partial(self._set_buzzer, self.plan.buzzing)
        return [*super().controls(), KeyCatcher(caught, partial(self.plan.await_buzzer, None), name="key")]

    def layout(self) -> Control:
        say = self.say
        plan = self.plan
        refusal = seating_fault(self.plan.setups)
        header = self.header(
            say("standing.heading") if plan.last_standing else say("setup.heading"),
            Row([self._tab(game) for game in GAMES], gap=8),
        )
        header.items[0].meaning = plan.chosen is None  # Back first cancels the choice of a chair
        read = Button(say("setup.read_the_rules"), self._open_rules, name="rules", size=19, height=42)
        read.commands = [Command.RULES]
        read.key = self.app.keymap.label(Command.RULES)
        card = house_rules(plan, say, read, lambda: self.app.push(OwnDares(self.app)))
        table = self._laid_table()
        middle = Row(
            [chairs_in_rows(table) if self.app.canvas.is_compact else table, card], gap=16, align="fill", grow=1
        )
        deal = Button(say("setup.deal"), self._deal, MAIN, name="deal", refusal=refusal, size=40, width=190, height=96)
        prompt = Label(
            self.about(),
            19,
            ROSE if refusal or self._undrawable() else CREAM if plan.chosen is None else GOLD,
            height=26,
        )
        foot = Row([bench(plan, self._invite, self._introduce, say), deal], gap=16)
        return Column([header, middle, prompt, foot], gap=7)

    def about(self) -> str:
        plan = self.plan
        if plan.buzzing is not None:
            return self.say("setup.buzzer.waiting", name=plan.name(plan.buzzing))
        if refusal := seating_fault(plan.setups):
            return self.say.reason(refusal)
        if letters := self._undrawable():
            return self.say("setup.undrawable", letters=[_name_of(letter) for letter in letters])
        if plan.chosen is not None and not isinstance(self.tree.hot, BenchCard):
            return self.say("setup.who_sits_here")
        return super().about() or self.say("setup.invitation")

    def take_file(self, path: Path) -> bool:
        if path.suffix.lower() != ".txt":
            return False
        self.app.push(dares := OwnDares(self.app))
        return dares.take_file(path)

    def _undrawable(self) -> list[str]:
        names = "".join(self.plan.name(index) for index in self.plan.people)
        return list(dict.fromkeys(undrawable(names)))[:_MOST_LETTERS_NAMED]

    def _tab(self, game: str) -> Button:
        style = MAIN if game == self.plan.game else PLAIN
        pitch = self.say.pitch(game)
        choose = partial(self.plan.choose_game, game)
        return Button(self.say.title(game), choose, style, name=f"game.{game}", chosen=style is MAIN, about=pitch)

    def _laid_table(self) -> LaidTable:
        count = len(self.plan.setups)
        chairs: list[Control] = [self._chair(index, each.character) for index, each in enumerate(self.plan.as_dealt)]
        if self.plan.has_room:
            chairs.append(EmptyChair(self.say("setup.pull_up"), self._pull_up, name="pull_up", meaning=count))
        if count == 2 and not (self.plan.table.cards or self.plan.last_standing):
            deal_short = partial(self.plan.set_cards, _CARDS_FOR_TWO)
            words = self.say("setup.size.offer", count=_CARDS_FOR_TWO)
            offer = Button(words, deal_short, name="offer", size=19, about=self.say("setup.cards.about"))
            return LaidTable(self.plan.game, chairs, self.say("setup.size.open_hands"), offer, grow=1)
        size = "good" if count in _RECOMMENDED else "unusual"
        return LaidTable(self.plan.game, chairs, self.say(f"setup.size.{size}", count=count), grow=1)

    def _chair(self, index: int, character: str) -> TakenChair:
        """`character` is the opponent, or the person's look."""
        say = self.say
        plan = self.plan
        is_person = index in plan.people
        name = say.name(plan.name(index)) or say("setup.anyone.name")
        occupant = (is_person, plan.setups[index].character, len(plan.setups))
        occupant_figure = ChairOccupant(
            partial(self._choose_chair, index),
            character or ("stranger" if is_person else ""),
            name=f"chair.{index}",
            chosen=index == plan.chosen,
            spoken=name,
            state=ControlState.ONE_OF(number=index + 1, count=len(plan.setups)),
            meaning=(occupant, index == plan.chosen),
            about=self._introduce(character) if character and not is_person else say("setup.chair_about"),
        )
        dismissal = Dismissal(
            partial(self._dismiss, index),
            name=f"remove.{index}",
            meaning=occupant,
            refusal=plan.why_not_remove(),
            spoken=say("narrator.remove", who=plan.name(index) or name),
            about=say("setup.remove"),
        )
        if is_person:
            look = self._look_button(index, character)
            return TakenChair(occupant_figure, self._name_field(index), look, dismissal, self._buzzer(index))
        title = Label(name, 19, CREAM, Font.DISPLAY, anchor="center", announced=False)
        return TakenChair(occupant_figure, title, self._levels(index), dismissal, None)

    def _name_field(self, index: int) -> NameField:
        plan = self.plan
        about = self.say("setup.name_about", count=LONGEST_NAME)
        typed = plan.setups[index].name
        rename = partial(plan.set_seat, index, "name")
        field = NameField(
            typed, self.say.name(plan.name(index)), rename, LONGEST_NAME, name=f"name.{index}", about=about
        )
        field.open_keyboard = partial(open_keyboard, self.app)
        return field

    def _look_button(self, index: int, look: str) -> LookButton:
        chooser = partial(ChooseLook, self.app, self.plan.name(index), look, partial(self.plan.set_look, index))
        return LookButton(
            lambda: self.app.push(chooser()),
            self.say("setup.look.change"),
            name=f"look.{index}",
            about=self.say("setup.look.about"),
        )

    def _levels(self, index: int) -> Stepper:
        levels = {each: self.say(f"common.level.{each}") for each in LEVELS}
        level = self.plan.setups[index].player
        change = partial(self.plan.set_seat, index, "player")
        return Stepper("", levels, level, change, name=f"level.{index}", about=self.say(f"setup.levels.{level}"))

    def _buzzer(self, index: int) -> BuzzerCap | None:
        plan = self.plan
        waiting = index == self.plan.buzzing
        if len(plan.people) < 2:
            return None
        label = "…" if waiting else plan.buzzers()[index].label
        about = self.say("setup.buzzer.about")
        return BuzzerCap(partial(plan.await_buzzer, index), label, waiting, name=f"buzzer.{index}", about=about)

    def _introduce(self, character: str) -> str:
        """A character's description, with their score against the first person at the table."""
        blurb = self.say.fill(read_toml("games.toml")["every"]["cast"][character])
        name = NAMES[character]
        first = next(iter(self.plan.people), 0)
        person = self.plan.name(first)
        own, theirs = self._score(self.app.players.id_in(self.plan.setups[first], person), character)
        standing = _standing(own, theirs)
        return self.say(f"setup.regular.{standing}", name=name, blurb=blurb, who=person, own=own, theirs=theirs)

    def _choose_chair(self, index: int) -> None:
        self.plan.chosen = None if index == self.plan.chosen else index
        if self.plan.chosen is not None and self.tree.cursor_shown:
            self.tree.focus = "bench.friend"

    def _pull_up(self) -> None:
        self.plan.pull_up()
        self._choose_chair(len(self.plan.setups) - 1)

    def _invite(self, newcomer: SeatSetup) -> Reason | None:
        if newcomer != FRIEND or not self.plan.absent:
            return self._seat(newcomer)
        self.app.push(ReturningFriends(self.app, self.plan, self._seat))
        return None

    def _seat(self, newcomer: SeatSetup) -> Reason | None:
        chair = self.plan.index_for(newcomer)
        if isinstance(chair, Reason):
            return chair
        if newcomer == FRIEND:
            self.tree.focus = f"name.{chair}"
        elif self.plan.chosen is not None:
            self.tree.focus = f"chair.{chair}"
        self.plan.seat(newcomer, chair)
        return None

    def _dismiss(self, index: int) -> None:
        self.plan.dismiss(index)
        self.tree.focus = f"chair.{min(index, len(self.plan.setups) - 1)}"

    def _set_buzzer(self, index: int, key: Key) -> None:
        if refusal := self.plan.set_buzzer(index, key):
            self.app.notify(self.say.reason(refusal))

    def _open_rules(self) -> None:
        self.app.push(RulePages(self.app, self.plan.rules))

    def _deal(self) -> None:
        self._start(self.plan.game, self.plan.table)
