"""Choosing the game, and seating people round its table."""

from collections.abc import Sequence
from functools import cache, partial

from msgspec.structs import replace

from game.ai.cast import NAMES
from game.ai.levels import LEVELS
from game.engine.games import GAMES
from game.engine.reasons import Reason
from game.resources import read_toml
from game.storage.settings import Key, LastTable, Place
from game.table import places as seating
from game.table.arranging import last_table, rules_of
from game.table.outline import outline_of
from game.table.places import FRIEND, NoRoom, Places
from game.table.seats import LONGEST_NAME, PERSON, is_nameless, names_of, person_id, why_not_these
from game.table.track_record import head_to_head
from game.ui.app import App
from game.ui.art.fonts import Font
from game.ui.keys import Command, give_buzzers
from game.ui.scenes.rules import RulePages
from game.ui.scenes.screen import Page
from game.ui.scenes.setup.bench import BenchCard
from game.ui.scenes.setup.chairs import BuzzerCap, Chair, Dismissal, EmptyChair, LaidTable, NameField, Sitter, Stepper
from game.ui.scenes.setup.house_rules import house_rules
from game.ui.scenes.tables import start_table
from game.ui.theme import CREAM, GOLD, ROSE
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.buttons import MAIN, PLAIN, Button
from game.ui.widgets.control import Control
from game.ui.widgets.fields import KeyCatcher
from game.ui.widgets.labels import Label
from game.ui.wording import Who
from game.words import sentence

_RECOMMENDED = range(3, 6)


class Setup(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.game = "psycho"
        self._tables = {game: last_table(app.settings, game) for game in GAMES}
        self._chosen: int | None = None  # the chair that the bench will fill
        self._buzzing: int | None = None  # whose buzzer is being changed
        self._score = cache(partial(head_to_head, [summary for _, summary in app.history.games]))
        self.tree.focus = "deal"

    @property
    def table(self) -> LastTable:
        return self._tables[self.game]

    @property
    def places(self) -> Places:
        return self.table.places

    def scenery(self) -> str:
        return self.game

    def back(self) -> None:
        if self._chosen is None:
            super().back()
        self._chosen = None

    def controls(self) -> Sequence[Control]:
        if self._buzzing is None:
            return super().controls()
        caught = partial(self._set_buzzer, self._buzzing)
        return [*super().controls(), KeyCatcher(caught, partial(self._await_buzzer, None), name="key", guarded=False)]

    def layout(self) -> Control:
        say, rules, refusal = self.say, rules_of(self.game, self.table), why_not_these(self.places)
        tabs = [self._tab(game) for game in GAMES]
        read = Button(
            say("setup.read_the_rules"),
            lambda: self.app.push(RulePages(self.app, rules)),
            name="rules",
            key=self.app.keymap.label(Command.RULES),
            commands=[Command.RULES],
            size=19,
            height=42,
        )
        card = house_rules(self.game, self.table, self._change, say, read)
        deal = Button(say("setup.deal"), self._deal, MAIN, name="deal", refusal=refusal, size=40, width=190, height=96)
        header = self.header(say("setup.heading"), Row(tabs, gap=8))
        header.items[0].meaning = self._chosen is None
        prompt = Label(self.about(), 19, ROSE if refusal else GOLD if self._chosen is not None else CREAM, height=26)
        foot = Column([prompt, Row([Row(self._bench(), gap=6, grow=1), deal], gap=16)], gap=6)
        return Column([header, Row([self._laid_table(), card], gap=16, align="fill", grow=1), foot], gap=8)

    def about(self) -> str:
        if self._buzzing is not None:
            return self.say("setup.buzzer.waiting", name=names_of(self.places)[self._buzzing])
        if refusal := why_not_these(self.places):
            return sentence(refusal)
        on_the_bench = self.tree.hot is not None and isinstance(self.tree.hot, BenchCard)
        if self._chosen is not None and not on_the_bench:
            return self.say("setup.who_sits_here")
        return super().about() or self.say("setup.invitation")

    def _tab(self, game: str) -> Button:
        style, pitch = MAIN if game == self.game else PLAIN, read_toml("games.toml")[game]["pitch"]
        return Button(self.say.title(game), partial(self._choose_game, game), style, name=f"game.{game}", about=pitch)

    def _laid_table(self) -> Control:
        count, allowed = len(self.places), outline_of(rules_of(self.game, self.table)).seat_counts
        too_few = None if count - 1 in allowed else NoRoom.TOO_FEW(count=allowed.start)
        chairs: list[Control] = [self._chair(index, too_few) for index in range(count)]
        if count + 1 in allowed:
            chairs.append(EmptyChair(self.say("setup.pull_up"), self._pull_up, name="pull_up", meaning=count))
        size = "good" if count in _RECOMMENDED else "other"
        return LaidTable(self.game, chairs, self.say(f"setup.size.{size}", count=count), grow=1)

    def _chair(self, index: int, must_stay: Reason | None) -> Chair:
        say, place, name, buzzers = self.say, self.places[index], names_of(self.places)[index], self._buzzers()
        occupant, buzzer = (place.player == PERSON, place.character, len(self.places)), None
        title: Control
        if place.player == PERSON:
            face, about = place.character or "stranger", say("setup.chair_about")
            limit = say("setup.name_about", count=LONGEST_NAME)
            rename = partial(self._set, index, "name")
            title = NameField(place.name, name, rename, LONGEST_NAME, name=f"name.{index}", about=limit)
            faces = {"": say("setup.face.any") if len(buzzers) > 1 else say("setup.face.masked")}
            faces |= {each: say("setup.face.of", name=NAMES[each]) for each in seating.faces_for(self.places, index)}
            wear = partial(self._set, index, "character")
            stepper = Stepper("", faces, place.character, wear, name=f"face.{index}", about=say("setup.face.about"))
        else:
            face, about = place.character, self._introduce(place.character) if name else say("setup.chair_about")
            title = Label(name or say("setup.anyone.name"), 19, CREAM, Font.DISPLAY, anchor="center")
            levels, set_level = (
                {each: say(f"common.level.{each}") for each in LEVELS},
                partial(self._set, index, "player"),
            )
            meaning = say(f"setup.levels.{place.player}")
            stepper = Stepper("", levels, place.player, set_level, name=f"level.{index}", about=meaning)
        if index in buzzers and len(buzzers) > 1:
            waiting = index == self._buzzing
            label, wait = "…" if waiting else buzzers[index].label, partial(self._await_buzzer, index)
            buzzer = BuzzerCap(wait, label, waiting, name=f"buzzer.{index}", about=say("setup.buzzer.about"))
        choose, dismiss = partial(self._choose_chair, index), partial(self._dismiss, index)
        return Chair(
            Sitter(choose, face, index == self._chosen, name=f"chair.{index}", meaning=occupant, about=about),
            title,
            stepper,
            Dismissal(dismiss, name=f"remove.{index}", meaning=occupant, refusal=must_stay, about=say("setup.remove")),
            buzzer,
        )

    def _bench(self) -> list[BenchCard]:
        say = self.say
        friend = self._card("friend", FRIEND, say("setup.friend.name"), say("setup.friend.note"))
        anyone = self._card("anyone", seating.anyone(self.places), say("setup.anyone.name"), say("setup.anyone.note"))
        friend.about, anyone.about = say("setup.friend.about"), say("setup.anyone.about")
        regulars = sorted(map(seating.regular, NAMES), key=lambda place: list(LEVELS).index(place.player))
        cards = [
            self._card(each.character, each, NAMES[each.character], say(f"common.level.{each.player}"))
            for each in regulars
        ]
        return [friend, anyone, *cards]

    def _card(self, name: str, newcomer: Place, title: str, note: str) -> BenchCard:
        chair = seating.chair_for(self.places, newcomer) if self._chosen is None else self._chosen
        seated = seating.chair_of(self.places, newcomer.character) is not None
        return BenchCard(
            partial(self._seat, newcomer, chair),
            title,
            self.say("setup.seated") if seated else note,
            name=f"bench.{name}",
            meaning=None if isinstance(chair, Reason) else chair,
            refusal=chair if isinstance(chair, Reason) else None,
            about=self._introduce(newcomer.character) if newcomer.character else "",
            face=newcomer.character,
            is_person=newcomer.player == PERSON,
            seated=seated,
            invited=self._chosen is not None,
        )

    def _introduce(self, character: str) -> str:
        """With the score between them and the first person at the table."""
        blurb, name = read_toml("games.toml")["every"]["cast"][character], NAMES[character]
        people = (
            each for each, place in zip(names_of(self.places), self.places, strict=True) if place.player == PERSON
        )
        person = next(people, "")
        own, theirs = self._score(person_id(person), name)
        standing = (
            "strangers" if not own + theirs else "ahead" if own > theirs else "behind" if own < theirs else "level"
        )
        who = Who(person, is_nameless(person_id(person)))
        return self.say(f"setup.regular.{standing}", name=name, blurb=blurb, who=who, own=own, theirs=theirs)

    def _choose_game(self, game: str) -> None:
        self.game, self._chosen = game, None

    def _choose_chair(self, index: int) -> None:
        self._chosen = None if index == self._chosen else index
        if self._chosen is not None and self.tree.cursor_shown:
            self.tree.focus = "bench.friend"

    def _pull_up(self) -> None:
        self._change(replace(self.table, places=(*self.places, seating.anyone(self.places))))
        self._choose_chair(len(self.places) - 1)

    def _seat(self, newcomer: Place, chair: int | Reason) -> None:
        assert not isinstance(chair, Reason)
        if not (newcomer == FRIEND and chair < len(self.places) and self.places[chair].player == PERSON):
            self._change(replace(self.table, places=seating.seated(self.places, newcomer, chair)))
        if newcomer == FRIEND:
            self.tree.focus = f"name.{chair}"
        elif self._chosen is not None:
            self.tree.focus = f"chair.{chair}"
        self._chosen = None

    def _dismiss(self, index: int) -> None:
        self._change(replace(self.table, places=seating.without_chair(self.places, index)))
        self._chosen, self.tree.focus = None, f"chair.{min(index, len(self.places) - 1)}"

    def _buzzers(self) -> dict[int, Key]:
        people = {index: place.buzzer for index, place in enumerate(self.places) if place.player == PERSON}
        return give_buzzers(people, self.app.keymap)

    def _await_buzzer(self, index: int | None) -> None:
        self._buzzing = index

    def _set_buzzer(self, index: int, key: Key) -> None:
        buzzers, self._buzzing = self._buzzers(), None
        owner = next((seat for seat, other in buzzers.items() if other.scancode == key.scancode), index)
        if self.app.keymap.command(key):
            self.app.notify(self.say("setup.buzzer.in_use", key=key.label))
        elif owner != index:
            self.app.notify(self.say("setup.buzzer.taken", key=key.label, name=names_of(self.places)[owner]))
        else:
            for seat, buzzer in (buzzers | {index: key}).items():
                self._set(seat, "buzzer", buzzer)

    def _set(self, index: int, field: str, value: object) -> None:
        place = replace(self.places[index], **{field: value})
        self._change(replace(self.table, places=seating.with_place(self.places, index, place)))

    def _change(self, table: LastTable) -> None:
        self._tables[self.game] = table

    def _deal(self) -> None:
        start_table(self.app, self.game, self.table)
