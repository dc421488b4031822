"""Choosing a lesson, and its moral."""

from functools import partial

from pygame import FRect

from game.engine.games import GAMES
from game.resources import read_toml
from game.storage.settings import Place
from game.table import rigging
from game.table.arranging import last_table
from game.table.pace import Pace
from game.table.seats import PERSON
from game.table.sitting import Sitting
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.cast.figure import Act
from game.ui.cast.portrait import still
from game.ui.modes.coached import Coached
from game.ui.scenes.screen import Sheet
from game.ui.scenes.table import TableScene
from game.ui.scenes.tables import start_table
from game.ui.theme import MUTED, SLATE
from game.ui.widgets.boxes import Column, Plate, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Drawing, Paragraph

_TEACHER = 230


def open_lesson(app: App, game: str, number: int = 0) -> None:
    lesson = read_toml("lessons.toml")[game]
    hand = lesson["hands"][number]
    places = [Place(PERSON), *(Place("easy", character=character) for character in lesson["cast"])]
    start = rigging.record(game, hand["cards"], hand.get("before", ""))
    croupier = rigging.rigged(start, "; ".join(step["move"] for step in hand["steps"]), places=places)
    mode = partial(Coached, steps=hand["steps"], learnt=lambda: app.push(Moral(app, game, number)))
    app.open(TableScene(app, Sitting(croupier, Pace(1, "untimed")), mode, ending=lambda table: None))


def _teacher(game: str, act: Act) -> Control:
    def draw(canvas: Canvas, rect: FRect) -> None:
        canvas.put(
            still(read_toml("lessons.toml")[game]["cast"][-1], act, canvas.px(_TEACHER)), rect.midbottom, "midbottom"
        )

    return Drawing(draw, width=_TEACHER, height=_TEACHER)


class Moral(Sheet):
    width = 720

    def __init__(self, app: App, game: str, number: int) -> None:
        super().__init__(app)
        self._game, self._number, self._hands = game, number, read_toml("lessons.toml")[game]["hands"]
        self.tree.focus = "onward"

    def heading(self) -> str:
        return str(self._hands[self._number]["title"])

    def body(self) -> Control:
        moral = self.say.with_keys(self._hands[self._number]["moral"], GAMES[self._game]())
        return Plate(Row([_teacher(self._game, Act.TALKING), Paragraph(moral, 22, grow=1)]), fill=SLATE, margin=(16, 0))

    def footer(self) -> Control:
        app, game = self.app, self._game
        if self._number == len(self._hands) - 1:
            onward = Button(
                self.say("table.lesson.for_real"), partial(start_table, app, game, last_table(app.settings, game)), MAIN
            )
        else:
            onward = Button(self.say("table.lesson.next"), partial(open_lesson, app, game, self._number + 1), MAIN)
        onward.name = "onward"
        return self.foot(onward, back=self.say("common.menu"))

    def back(self) -> None:
        self.app.go_home()


class Lessons(Sheet):
    width = 760

    def heading(self) -> str:
        return self.say("table.lesson.choose")

    def body(self) -> Control:
        return Row([self._lesson(game) for game in read_toml("lessons.toml")], gap=18, align="fill")

    def _lesson(self, game: str) -> Control:
        begin = Button(self.say.title(game), partial(open_lesson, self.app, game), MAIN, name=game, width=300)
        pitch = Paragraph(read_toml("games.toml")[game]["pitch"], 18, MUTED, Font.BODY, centred=True, height=54)
        return Plate(Column([_teacher(game, Act.SHOWING), begin, pitch], gap=0, align="centre"), fill=SLATE, grow=1)
