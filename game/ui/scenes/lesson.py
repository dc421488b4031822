"""Choosing a lesson, and its moral."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.games import GAMES
from game.resources import read_toml
from game.storage.settings import Place
from game.table import rigging
from game.table.arranging import last_table
from game.table.pace import Pace
from game.table.scoreboard import Outing, Scoreboard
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
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Drawing, Paragraph

_TEACHER = 230


class Detour(NamedTuple):
    """A lesson that opens a stop of the Road."""

    stop: str
    then: Handler


def open_lesson(app: App, game: str, number: int = 0, detour: Detour | None = None) -> None:
    lesson = read_toml("lessons.toml")[game]
    hand = lesson["hands"][number]
    places = [Place(PERSON), *(Place("easy", character=character) for character in lesson["cast"])]
    start = rigging.record(game, hand["cards"], hand.get("before", ""))
    script, outing = "; ".join(step["move"] for step in hand["steps"]), Outing(stop=detour.stop if detour else "")
    croupier = rigging.rigged(start, script, places=places, scoreboard=Scoreboard(outing=outing))
    mode = partial(Coached, steps=hand["steps"], learnt=lambda: app.push(Moral(app, game, number, detour)))
    sitting = Sitting(croupier, Pace(1, "untimed"))
    app.open(TableScene(app, sitting, mode, ending=lambda table: None, hosting=partial(_ways_round, app, detour)))


def _ways_round(app: App, detour: Detour | None) -> list[Button]:
    return [Button(app.say("road.parley.skip_lesson"), detour.then, name="skip_lesson")] if detour else []


def _teacher(game: str, act: Act) -> Control:
    def draw(canvas: Canvas, rect: FRect) -> None:
        canvas.put(
            still(read_toml("lessons.toml")[game]["cast"][-1], act, canvas.px(_TEACHER)), rect.midbottom, "midbottom"
        )

    return Drawing(draw, width=_TEACHER, height=_TEACHER)


class Moral(Sheet):
    width = 720

    def __init__(self, app: App, game: str, number: int, detour: Detour | None = None) -> None:
        super().__init__(app)
        self._detour = detour
        self._game, self._number, self._hands = game, number, read_toml("lessons.toml")[game]["hands"]
        self.tree.focus = "onward"

    def heading(self) -> str:
        return str(self._hands[self._number]["title"])

    def body(self) -> Control:
        moral = self.say.with_keys(self._hands[self._number]["moral"], GAMES[self._game]())
        return Plate(Row([_teacher(self._game, Act.TALKING), Paragraph(moral, 22, grow=1)]), fill=SLATE, margin=(16, 0))

    def footer(self) -> Control:
        app, game, detour = self.app, self._game, self._detour
        if self._number == len(self._hands) - 1:
            for_real = detour.then if detour else partial(start_table, app, game, last_table(app.settings, game))
            onward = [Button(self.say("table.lesson.for_real"), for_real, MAIN, name="onward")]
        else:
            next_hand = partial(open_lesson, app, game, self._number + 1, detour)
            onward = [*_ways_round(app, detour), Button(self.say("table.lesson.next"), next_hand, MAIN, name="onward")]
        return self.foot(*onward, back=self.say("common.menu"))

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
