"""Choosing the game, its options, and who sits where."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.ai.cast import NAMES
from game.ai.decision import Mood
from game.ai.levels import LEVELS
from game.engine.actions import Do
from game.engine.games import GAMES
from game.engine.rules import MOST_SEATS
from game.resources import read_toml
from game.storage.settings import Key, LastTable, Place
from game.table.arranging import last_table, rules_of
from game.table.outline import outline_of
from game.table.seats import LONGEST_NAME, PERSON, names_of, why_not_these
from game.ui import wording
from game.ui.app import App
from game.ui.art import faces
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.inputs import Input, KeyPress, Press
from game.ui.keys import Command, give_buzzers
from game.ui.scenes.form_scene import Sheet
from game.ui.scenes.rules import RulePages
from game.ui.scenes.tables import start_table
from game.ui.theme import MUTED
from game.ui.widgets.controls import MAIN, OFF_ON, PLAIN, Button, Choice, Control, TextField, column
from game.words import sentence

_RECOMMENDED = range(3, 6)
_PLAYERS = {PERSON: "Person", **{level: level.capitalize() for level in LEVELS}}
_MATCHES = {1: "One game", 3: "First to 3", 5: "First to 5"}
_PARTIES = {"off": "Off", "sips": "Sips", "dares": "Dares"}
_HEADINGS = (("THE GAME", 40), ("CLOCKWISE", 492), ("CHARACTER", 662), ("NAME", 872), ("BUZZER", 1092))


@dataclass
class _FaceChoice(Choice[str]):
    def draw(self, canvas: Canvas, hot: bool) -> None:
        super().draw(canvas, hot)
        if self.value:
            across = self.rect.centerx if not self.options[self.value] else self.rect.x + 54
            canvas.put(faces.bust(self.value, canvas.px(40), Mood.CALM), (across, self.rect.bottom), "midbottom")


class Setup(Sheet):
    heading = "Set up a table"
    size = (1220, 720)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._game = "psycho"
        self._tables = {game: last_table(app.settings, game) for game in GAMES}
        self._buzzing: int | None = None  # whose buzzer is being changed

    @property
    def _table(self) -> LastTable:
        return self._tables[self._game]

    @property
    def takes_every_key(self) -> bool:
        return self.typing or self._buzzing is not None

    def controls(self) -> list[Control]:
        sheet, places = self.sheet, self._table.places
        row = column(sheet.x + 484, sheet.y + 118, 704, 50, 12)
        seats = [control for index in range(len(places)) for control in self._seat_controls(index, row())]
        refusal = why_not_these(places)
        deal = Button(FRect(sheet.right - 222, sheet.bottom - 76, 190, 48), "Deal", self._deal, MAIN, refusal=refusal)
        return [*self._game_controls(), *seats, self.back_button(), deal]

    def handle(self, event: Input) -> None:
        if self._buzzing is None:
            super().handle(event)
        elif isinstance(event, KeyPress | Press):
            seat, self._buzzing = self._buzzing, None
            if isinstance(event, KeyPress) and event.command is not Command.PAUSE:
                self._set_buzzer(seat, event)

    def about(self) -> str:
        refusal = why_not_these(self._table.places)
        return sentence(refusal) if refusal else super().about()

    def draw_contents(self, canvas: Canvas) -> None:
        for text, x in _HEADINGS[: 4 + (len(self._buzzers()) > 1)]:
            canvas.text(text, (self.sheet.x + x, self.sheet.y + 98), 15, MUTED, Font.BOLD, "midleft")

    def _game_controls(self) -> list[Control]:
        app, table, place = self.app, self._table, column(self.sheet.x + 32, self.sheet.y + 118, 420, 46, 9)
        rules, about = rules_of(self._game, table), read_toml("games.toml")[self._game]
        titles = {name: wording.title(game(), app.settings) for name, game in GAMES.items()}
        sizes = {n: f"{n} (recommended)" if n in _RECOMMENDED else str(n) for n in outline_of(rules).seat_counts}
        controls: list[Control] = [
            Choice(place(), "Game", titles, self._game, self._choose_game, 280, about=about["pitch"]),
            Choice(place(), "Seats", sizes, len(table.places), self._resize, 280, about="Best with 3 to 5."),
        ]
        for option, value in rules.options.items():
            label, meaning = about["options"][option]
            controls.append(
                Choice(place(), label, OFF_ON, value, partial(self._set_option, option), 280, about=meaning)
            )
        customs: list[tuple[str, str, Mapping[Any, str], str]] = [
            ("match", "Match", _MATCHES, "How many wins it takes. The deal moves left each game."),
            ("party", "Party", _PARTIES, "Forfeits for lost calls, lost jokers, a missed Tod, and losing."),
        ]
        if Do.TOD in outline_of(rules).moves and len(self._buzzers()) > 1:
            customs.append(
                ("tod_aloud", "Tod aloud", OFF_ON, "Really shout it. The room judges, and buzzes a silence.")
            )
        for name, label, values, meaning in customs:
            value = getattr(table.customs, name)
            controls.append(Choice(place(), label, values, value, partial(self._set_custom, name), 280, about=meaning))
        return [*controls, Button(place(), "Read the rules", lambda: app.push(RulePages(app, rules)))]

    def _seat_controls(self, index: int, row: FRect) -> list[Control]:
        places, buzzers = self._table.places, self._buzzers()
        place, taken = places[index], {other.character for at, other in enumerate(places) if at != index}
        person = place.player == PERSON
        cast = {
            "": "Anyone",
            **{key: "" if person else f"        {name}" for key, name in NAMES.items() if key not in taken},
        }
        about = (
            "The face that you wear." if person else read_toml("games.toml")["every"]["cast"].get(place.character, "")
        )

        def cell(left: float, width: float) -> FRect:
            return FRect(row.x + left, row.y, width, row.h)

        controls: list[Control] = [
            Choice(cell(0, 160), "", _PLAYERS, place.player, self._setter(index, "player")),
            _FaceChoice(cell(170, 200), "", cast, place.character, self._setter(index, "character"), about=about),
        ]
        if person:
            usual, limit = names_of(places)[index], f"Type a name, of up to {LONGEST_NAME} letters."
            controls.append(
                TextField(cell(380, 210), place.name, usual, self._setter(index, "name"), LONGEST_NAME, about=limit)
            )
        if person and len(buzzers) > 1:
            label, style = ("Key?", MAIN) if index == self._buzzing else (buzzers[index].label, PLAIN)
            about = "This person's own key, for the race and for calls. Choose it, then press a key."
            controls.append(Button(cell(600, 104), label, partial(self._await_buzzer, index), style, about=about))
        return controls

    def _buzzers(self) -> dict[int, Key]:
        people = {index: place.buzzer for index, place in enumerate(self._table.places) if place.player == PERSON}
        return give_buzzers(people, self.app.keymap)

    def _await_buzzer(self, index: int) -> None:
        self._buzzing = index

    def _set_buzzer(self, index: int, press: KeyPress) -> None:
        buzzers = self._buzzers()
        owner = next((seat for seat, key in buzzers.items() if key.scancode == press.key.scancode), index)
        if press.command:
            self.app.notify(f"{press.key.label} already does something at the table. Choose another key.")
        elif owner != index:
            self.app.notify(f"{press.key.label} is already the buzzer of {names_of(self._table.places)[owner]}.")
        else:
            for seat, key in (buzzers | {index: press.key}).items():
                self._setter(seat, "buzzer")(key)

    def _choose_game(self, game: str) -> None:
        self._game = game

    def _change(self, **changes: object) -> None:
        self._tables[self._game] = replace(self._table, **changes)

    def _resize(self, seats: int) -> None:
        places = self._table.places
        level = next((place.player for place in reversed(places) if place.player != PERSON), "easy")
        self._change(places=(*places, *[Place(level)] * MOST_SEATS)[:seats])

    def _set_option(self, option: str, value: bool) -> None:
        self._change(options={**self._table.options, option: value})

    def _set_custom(self, name: str, value: object) -> None:
        self._change(customs=replace(self._table.customs, **{name: value}))

    def _setter(self, index: int, field: str) -> Callable[[object], None]:
        def change(value: object) -> None:
            places = self._table.places
            self._change(places=(*places[:index], replace(places[index], **{field: value}), *places[index + 1 :]))

        return change

    def _deal(self) -> None:
        if not why_not_these(self._table.places):
            start_table(self.app, self._game, self._table)
