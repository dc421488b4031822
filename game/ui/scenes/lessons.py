"""The popups for choosing a lesson and for the summary after each hand."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.games import GAMES
from game.resources import read_toml
from game.setup.new_game import last_table
from game.storage.settings import SeatSetup
from game.table import scripted_tables
from game.table.live_game import LiveGame
from game.table.pace import Pace
from game.table.scoreboard import Origin, Scoreboard
from game.table.seats import PERSON
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.theme import MUTED, SLATE
from game.ui.figures.figure import Act
from game.ui.figures.portrait import still
from game.ui.modes.lesson_mode import LessonMode
from game.ui.popups.popup import Popup
from game.ui.scenes.table.game_flow import start_table
from game.ui.scenes.table.table_scene import TableScene
from game.ui.widgets.boxes import Column, Plate, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Drawing, Paragraph

_TEACHER = 230


class Detour(NamedTuple):
    """A lesson on the way to a table: at a stop of the Road or, with no stop, in free play."""

    stop: str
    then: Handler


def note_the_offer(app: App, game: str) -> None:
    if not app.settings.lessons_offered.get(game):
        app.settings.lessons_offered[game] = True
        app.save_settings()


def open_lesson(app: App, game: str, number: int = 0, detour: Detour | None = None) -> None:
    note_the_offer(app, game)
    lesson = read_toml("lessons.toml")[game]
    hand = lesson["hands"][number]
    setups = [SeatSetup(PERSON), *(SeatSetup("easy", character=character) for character in lesson["cast"])]
    start = scripted_tables.record(game, hand["cards"], hand.get("before", ""))
    script = "; ".join(step["move"] for step in hand["steps"])
    origin = Origin(stop=detour.stop if detour else "")
    runner = scripted_tables.scripted_table(start, script, setups=setups, scoreboard=Scoreboard(origin=origin))
    mode = partial(LessonMode, steps=hand["steps"], learnt=lambda: app.push(LessonSummary(app, game, number, detour)))
    live_game = LiveGame(runner, Pace(1, "untimed"))
    app.open(
        TableScene(app, live_game, mode, ending=lambda table: None, extra_buttons=partial(_ways_round, app, detour))
    )


def _ways_round(app: App, detour: Detour | None) -> list[Button]:
    return [Button(app.say("road.parley.skip_lesson"), detour.then, name="skip_lesson")] if detour else []


def teacher(game: str, act: Act) -> Control:
    def draw(canvas: Canvas, rect: FRect) -> None:
        canvas.put(
            still(read_toml("lessons.toml")[game]["cast"][-1], act, canvas.px(_TEACHER)), rect.midbottom, "midbottom"
        )

    return Drawing(draw, width=_TEACHER, height=_TEACHER)


class LessonSummary(Popup):
    width = 720

    def __init__(self, app: App, game: str, number: int, detour: Detour | None = None) -> None:
        super().__init__(app)
        self._detour = detour
        self._game = game
        self._number = number
        self._hands = read_toml("lessons.toml")[game]["hands"]
        self.tree.focus = "onward"

    def heading(self) -> str:
        return self.say.fill(self._hands[self._number]["title"])

    def body(self) -> Control:
        moral = self.say.with_keys(self._hands[self._number]["moral"], GAMES[self._game]())
        return Plate(Row([teacher(self._game, Act.TALKING), Paragraph(moral, 22, grow=1)]), fill=SLATE, margin=(16, 0))

    def footer(self) -> Control:
        app = self.app
        game = self._game
        detour = self._detour
        if self._number == len(self._hands) - 1:
            for_real = detour.then if detour else partial(start_table, app, game, last_table(app.settings, game))
            onward = [Button(self.say("table.lesson.for_real"), for_real, MAIN, name="onward")]
        else:
            next_hand = partial(open_lesson, app, game, self._number + 1, detour)
            onward = [*_ways_round(app, detour), Button(self.say("table.lesson.next"), next_hand, MAIN, name="onward")]
        return self.foot(*onward, back=self.say("common.menu"))

    def back(self) -> None:
        self.app.go_home()


class Lessons(Popup):
    width = 1120

    def heading(self) -> str:
        return self.say("table.lesson.choose")

    def body(self) -> Control:
        return Row([self._lesson(game) for game in read_toml("lessons.toml")], gap=18, align="fill")

    def _lesson(self, game: str) -> Control:
        begin = Button(self.say.title(game), partial(open_lesson, self.app, game), MAIN, name=game, width=290)
        pitch = Paragraph(self.say.pitch(game), 18, MUTED, Font.BODY, centred=True, height=54, announced=False)
        begin.about = pitch.text
        return Plate(Column([teacher(game, Act.SHOWING), begin, pitch], gap=0, align="centre"), fill=SLATE, grow=1)
