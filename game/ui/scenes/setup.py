"""Choosing the game, its options and the opponents."""

from functools import partial
from typing import get_args

from msgspec.structs import replace
from pygame import FRect

from game.engine.games import GAMES
from game.engine.rules import MOST_SEATS
from game.storage.settings import LastTable, LevelName
from game.table.arranging import last_table, rules_of, sit_down
from game.ui import voices
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.assets import read_toml
from game.ui.scenes.form_scene import Sheet
from game.ui.scenes.play import PlayScene
from game.ui.scenes.rules import RulePages
from game.ui.theme import MUTED
from game.ui.widgets.controls import MAIN, OFF_ON, Button, Choice, Control, column

_RECOMMENDED = range(3, 6)
_LEVELS: dict[LevelName, str] = {level: level.capitalize() for level in get_args(LevelName)}


class Setup(Sheet):
    heading = "Set up a table"
    size = (1060, 640)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._game = next(iter(GAMES))
        self._tables = {game: last_table(app.settings, game) for game in GAMES}

    def controls(self) -> list[Control]:
        app, sheet, table = self.app, self.sheet, self._tables[self._game]
        rules, about = rules_of(self._game, table), read_toml("games.toml")[self._game]
        left, right = column(sheet.x + 32, sheet.y + 120, 500), column(sheet.x + 564, sheet.y + 120, 464)
        titles = {name: voices.title(game(), app.settings) for name, game in GAMES.items()}
        sizes = {n: f"{n}{' (recommended)' * (n in _RECOMMENDED)}" for n in range(rules.fewest_seats, MOST_SEATS + 1)}
        controls: list[Control] = [
            Choice(left(), "Game", titles, self._game, self._choose_game, 300, about=about["pitch"]),
            Choice(left(), "Seats", sizes, len(table.opponents) + 1, self._resize, 300, about="Best with 3 to 5."),
        ]
        for option, value in rules.options.items():
            label, meaning = about["options"][option]
            controls.append(Choice(left(), label, OFF_ON, value, partial(self._set_option, option), 300, about=meaning))
        left()
        controls.append(Button(left(), "Read the rules", lambda: app.push(RulePages(app, rules))))
        for index, level in enumerate(table.opponents):
            controls.append(Choice(right(), f"Opponent {index + 1}", _LEVELS, level, partial(self._set_level, index)))
        deal = Button(FRect(sheet.right - 222, sheet.bottom - 76, 190, 48), "Deal", self._deal, MAIN)
        return [*controls, self.back_button(), deal]

    def draw_contents(self, canvas: Canvas) -> None:
        for text, x in (("THE GAME", 40), ("CLOCKWISE FROM YOUR LEFT", 572)):
            canvas.text(text, (self.sheet.x + x, self.sheet.y + 98), 15, MUTED, Font.BOLD, "midleft")

    def _choose_game(self, game: str) -> None:
        self._game = game

    def _change(self, **changes: object) -> None:
        self._tables[self._game] = replace(self._tables[self._game], **changes)

    def _resize(self, seats: int) -> None:
        levels = self._tables[self._game].opponents
        self._change(opponents=(*levels, *[levels[-1]] * MOST_SEATS)[: seats - 1])

    def _set_option(self, option: str, value: bool) -> None:
        self._change(options={**self._tables[self._game].options, option: value})

    def _set_level(self, index: int, level: LevelName) -> None:
        levels = self._tables[self._game].opponents
        self._change(opponents=(*levels[:index], level, *levels[index + 1 :]))

    def _deal(self) -> None:
        start_table(self.app, self._game, self._tables[self._game])


def start_table(app: App, game: str, table: LastTable) -> None:
    app.settings.tables[game] = table
    app.save_settings()
    app.open(PlayScene(app, sit_down(game, table, app.settings)))
