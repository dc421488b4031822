"""The title screen."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.engine.games import GAMES
from game.table.arranging import last_table, rules_of
from game.ui import voices
from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.art.logo import draw_logo
from game.ui.art.posters import backdrop, poster
from game.ui.assets import read_toml
from game.ui.inputs import Input, KeyPress
from game.ui.keys import Command
from game.ui.scenes.form_scene import FormScene
from game.ui.scenes.rules import RulePages
from game.ui.scenes.settings import SettingsSheet
from game.ui.scenes.setup import Setup, start_table
from game.ui.theme import CREAM, GOLD, INK, MUTED, PLUM_EDGE
from game.ui.widgets.controls import MAIN, Button, Control

_HEADLINERS = ("psycho", "stockholm")
_TILE = (520, 420)
_POSTER_HEIGHT = 270


@dataclass
class Tile(Control):
    game: str
    title: str
    company: str
    action: Callable[[], None]

    def draw(self, canvas: Canvas, hot: bool) -> None:
        rect = self.rect
        canvas.panel(rect, INK, 14, edge=GOLD if hot else PLUM_EDGE)
        picture = poster(self.game, (canvas.px(rect.w - 16), canvas.px(_POSTER_HEIGHT)), hot)
        canvas.put(picture, (rect.centerx, rect.y + 8), "midtop")
        left = rect.x + 22
        canvas.text(self.title, (left, rect.y + 310), 36, GOLD if hot else CREAM, Font.DISPLAY, "midleft")
        pitch = read_toml("games.toml")[self.game]["pitch"]
        canvas.text(pitch, (left, rect.y + 348), 19, CREAM, anchor="midleft", widest=rect.w - 44)
        canvas.text(self.company, (left, rect.y + 386), 17, MUTED, anchor="midleft", widest=rect.w - 180)
        Button(FRect(rect.right - 130, rect.bottom - 52, 116, 38), "Play", self.action, MAIN).draw(canvas, hot)

    def activate(self, at: Vector2 | None = None) -> None:
        self.action()


class Menu(FormScene):
    def controls(self) -> list[Control]:
        app, middle = self.app, Vector2(self.app.canvas.area.center)
        controls: list[Control] = []
        for game, side in zip(_HEADLINERS, (-1, 1), strict=True):
            table = last_table(app.settings, game)
            rivals = ", ".join(f"{voices.number(n)} {level}" for level, n in Counter(table.opponents).items())
            rect, title = box(middle + Vector2(276 * side, 22), _TILE), voices.title(GAMES[game](), app.settings)
            controls.append(Tile(rect, game, title, f"You against {rivals}", partial(start_table, app, game, table)))
        buttons = (
            ("Set up a table", lambda: app.push(Setup(app))),
            (f"Family-friendly: {'on' if app.settings.family else 'off'}", self._flip_family),
            ("Settings", lambda: app.push(SettingsSheet(app))),
            ("Quit", app.quit),
        )
        for index, (label, action) in enumerate(buttons):
            controls.append(Button(FRect(middle.x - 536 + 272 * index, middle.y + 260, 256, 48), label, action))
        return controls

    def handle(self, event: Input) -> None:
        if isinstance(event, KeyPress) and event.command is Command.RULES:
            focused = self.form.focused
            game = focused.game if isinstance(focused, Tile) else _HEADLINERS[0]
            self.app.push(RulePages(self.app, rules_of(game, last_table(self.app.settings, game))))
        else:
            super().handle(event)

    def back(self) -> None:
        """There is nowhere further back, and Esc pressed once too often must not quit."""

    def draw(self, canvas: Canvas) -> None:
        middle = Vector2(canvas.area.center)
        canvas.put(backdrop(canvas.area.size, canvas.pixels), (0, 0), "topleft")
        draw_logo(canvas, middle + Vector2(0, -272))
        self.form.draw(canvas)
        credit = "Stockholm Syndrome was invented by Paul and Ben Hegarty and Stuart Jarvis"
        canvas.text(credit, middle + Vector2(0, 356), 16, MUTED)

    def _flip_family(self) -> None:
        self.app.settings.family = not self.app.settings.family
        self.app.save_settings()
