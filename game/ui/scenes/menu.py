"""The title screen."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.engine.games import GAMES
from game.resources import read_toml
from game.storage import records
from game.storage.settings import LastTable
from game.table.arranging import last_table, rules_of
from game.table.seats import PERSON, names_of
from game.ui import wording
from game.ui.app import App
from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.art.logo import draw_logo
from game.ui.art.posters import backdrop, poster
from game.ui.inputs import Input, KeyPress
from game.ui.keys import Command
from game.ui.scenes.detector import Detector
from game.ui.scenes.form_scene import FormScene
from game.ui.scenes.history import PastGames
from game.ui.scenes.lesson import Lessons
from game.ui.scenes.rules import RulePages
from game.ui.scenes.settings import SettingsSheet
from game.ui.scenes.setup import Setup
from game.ui.scenes.tables import continue_game, start_table
from game.ui.theme import CREAM, GOLD, INK, MUTED, PLUM_EDGE
from game.ui.unready import Unready
from game.ui.widgets.controls import MAIN, PLAIN, Button, Control
from game.words import number, sentence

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


def _company(table: LastTable) -> str:
    people = [name for name, place in zip(names_of(table.places), table.places, strict=True) if place.player == PERSON]
    levels = Counter(place.player for place in table.places if place.player != PERSON)
    rivals = ", ".join(f"{number(count)} {level}" for level, count in levels.items())
    return f"{', '.join(people)} against {rivals}" if rivals else ", ".join(people)


class Menu(FormScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._has_saves = records.has_saves()

    def uncovered(self) -> None:
        self._has_saves = records.has_saves()

    def update(self, seconds: float) -> bool:
        self.app.history.catch_up()
        return False

    def controls(self) -> list[Control]:
        app, middle = self.app, Vector2(self.app.canvas.area.center)
        controls: list[Control] = []
        for game, side in zip(_HEADLINERS, (-1, 1), strict=True):
            table = last_table(app.settings, game)
            rect, title = box(middle + Vector2(276 * side, 0), _TILE), wording.title(GAMES[game](), app.settings)
            controls.append(Tile(rect, game, title, _company(table), partial(start_table, app, game, table)))
        newcomer = not app.settings.tables
        place = iter(FRect(middle.x - 536 + 272 * (n % 4), middle.y + 230 + 58 * (n // 4), 256, 46) for n in range(8))
        controls += [
            Button(
                next(place),
                "Continue",
                self._continue,
                MAIN,
                refusal=None if self._has_saves else Unready.NOTHING_TO_CONTINUE(),
            ),
            Button(next(place), "Set up a table", lambda: app.push(Setup(app))),
            Button(
                next(place),
                "New? Learn to play" if newcomer else "Learn to play",
                lambda: app.push(Lessons(app)),
                MAIN if newcomer else PLAIN,
            ),
            Button(next(place), "History", lambda: app.push(PastGames(app))),
            Button(
                next(place),
                wording.for_audience("Your [BS|bluff] detector", app.settings),
                lambda: app.push(Detector(app)),
            ),
            Button(next(place), f"Family-friendly: {'on' if app.settings.family else 'off'}", self._flip_family),
            Button(next(place), "Settings", lambda: app.push(SettingsSheet(app))),
            Button(next(place), "Quit", app.quit),
        ]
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
        draw_logo(canvas, middle + Vector2(0, -288))
        self.form.draw(canvas)
        credit = "Stockholm Syndrome was invented by Paul and Ben Hegarty and Stuart Jarvis"
        refusal = getattr(self.form.focused, "refusal", None)
        canvas.text(sentence(refusal) if refusal else credit, middle + Vector2(0, 368), 16, MUTED)

    def _continue(self) -> None:
        continue_game(self.app, (save.path for save in records.saves()))
        if self.app.scenes[-1] is self:
            self.uncovered()

    def _flip_family(self) -> None:
        self.app.settings.family = not self.app.settings.family
        self.app.save_settings()
