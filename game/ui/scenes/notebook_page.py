"""The notebook: a page for each character whom a person has met."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.ai.characters import CAST, NAMES
from game.ai.decision import Gesture, Mood
from game.road import notebook
from game.storage.journal import GestureNotes, NotebookEntry, Progress, Sightings
from game.table.seats import Seat
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import before_rays
from game.ui.art.theme import DARK_RED, GOLD, GREEN, INK, PLUM, RED, TEAL, VIOLET
from game.ui.art.tween import Countdown
from game.ui.figures.figure import Act, Figure, Spot
from game.ui.figures.gestures import act_of
from game.ui.figures.looks import likeness
from game.ui.figures.portrait import portrait
from game.ui.figures.rig import CUT_OFF, TABLE_EDGE
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.scenes.page import Page
from game.ui.text import game_story
from game.ui.widgets.boxes import Column, Gap, Plate, Row
from game.ui.widgets.buttons import MAIN, PLAIN, ROYAL, Button
from game.ui.widgets.character_widgets import Face, nothing_yet
from game.ui.widgets.charts import BarChart, ChartBar
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Drawing, Label, Paragraph
from game.ui.widgets.paper import FADED_INK, PAPER_SHADE, card_title, paper

_TAB = 64
_LEFT_PAGE = 470
_BETWEEN_GESTURES = 1.8
_FIGURE_HEIGHT = 610  # in its own units
_FIGURE_WIDTH = 560  # in its own units


@dataclass(eq=False)
class _Tab(Control):
    character: str
    action: Handler

    def draw(self, canvas: Canvas, hot: bool) -> None:
        canvas.panel(self.rect, GOLD if self.chosen else PLUM, 16, GOLD if hot else INK, 3)
        canvas.put(portrait(self.character, canvas.px(_TAB - 8)), self.rect.center)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action()


def _tally(label: str, count: int, colour: str) -> Control:
    lines = [Label(str(count), 40, colour, Font.DISPLAY, anchor="center"), Label(label, 17, INK, anchor="center")]
    return Plate(Column(lines, gap=-4), fill=PAPER_SHADE, margin=(6, 8), grow=1, spoken=f"{label}: {count}")


def notebook_button(
    app: App, progress: Progress, seats: Sequence[Seat], character: str = "", tells: int | None = None
) -> Button:
    """It stands out, and opens at that page, when a rival at this table is ready for a guess."""
    rivals = [seat.id for seat in seats if not seat.is_person]
    ready = notebook.awaiting_a_guess(progress, rivals, app.tells if tells is None else tells)
    page = ready or character or next(iter(rivals), "")
    label = app.say("notebook.name_it", who=NAMES[ready]) if ready else app.say("notebook.heading")
    return Button(
        label, lambda: app.push(NotebookPage(app, progress, page, tells)), ROYAL if ready else PLAIN, name="notebook"
    )


class NotebookPage(Page):
    def __init__(self, app: App, progress: Progress, character: str = "", tells: int | None = None) -> None:
        """`tells` are those of a night of the Lock-in, in place of the usual ones."""
        super().__init__(app)
        self._tells = app.tells if tells is None else tells
        self._progress = progress
        self._met = [each for each in CAST if each in progress.met]
        self._figures: dict[Gesture, Figure] = {}
        self._turn = 0
        self._pause = Countdown()
        self.character = ""
        if self._met:
            self._turn_to(character if character in self._met else self._met[0])
            self.tree.focus = f"page.{self.character}"

    def update(self, seconds: float) -> bool:
        """The two gestures are made in turn. With reduced motion both are held."""
        still = self.app.settings.reduced_motion
        self._pause.update(seconds)
        for index, (gesture, figure) in enumerate(self._figures.items()):
            if still or (index == self._turn and not self._pause):
                figure.act(act_of(gesture))
                self._turn = 1 - index
                self._pause.start(_BETWEEN_GESTURES)
        moved = [figure.update(seconds, still) for figure in self._figures.values()]
        return any(moved)

    def layout(self) -> Control:
        say = self.say
        if not self._met:
            return Column(
                [
                    self.header(say("notebook.heading")),
                    nothing_yet("priya", Act.TALKING, self.scenery(), say("notebook.empty")),
                ]
            )
        tabs = [
            _Tab(
                each,
                partial(self._turn_to, each),
                name=f"page.{each}",
                chosen=each == self.character,
                spoken=say.name(NAMES[each]),
                guarded=False,
                width=_TAB + 8,
                height=_TAB,
            )
            for each in self._met
        ]
        page = self._progress.met[self.character]
        spread = Row(
            [self._habits(page), self._gestures(notebook.reading_of(page, self._tells))], gap=8, align="fill", grow=1
        )
        return Column([self.header(say("notebook.heading"), Row(tabs, gap=6)), spread], gap=8)

    def _habits(self, page: NotebookEntry) -> Control:
        say = self.say
        name = NAMES[self.character]

        def habit(label: str, part: int, whole: int, colour: str) -> Control:
            bar = ChartBar("", part / whole if whole else None, say("notebook.share", part=part, count=whole), colour)
            return Column([Label(label, 19, INK, Font.BOLD), BarChart([bar], 110, height=28)], gap=0, announced=True)

        mood = Mood.SMUG if page.lost > page.won else Mood.NERVOUS if page.won > page.lost else Mood.CALM
        record = [
            _tally(say("notebook.games"), page.games, INK),
            _tally(say("notebook.won"), page.won, GREEN),
            _tally(say("notebook.lost", who=name), page.lost, DARK_RED),
        ]
        lines = [
            Row([Face(self.character, 140, mood), Label(say.name(name), 52, INK, Font.DISPLAY, grow=1)], gap=16),
            Row(record, gap=8),
            Gap(),
            card_title(say("notebook.habits")),
            habit(say("notebook.lies"), page.lies, page.lies + page.truths, RED),
            habit(say("notebook.big_lies"), page.big_lies, page.big_lies + page.big_truths, RED),
            habit(say("notebook.calls"), page.calls, page.chances, VIOLET),
            habit(say("notebook.calls_right"), page.calls_right, page.calls, TEAL),
            Gap(),
            Paragraph(say("notebook.counted"), 17, FADED_INK),
        ]
        return paper(Column(lines, gap=12), width=_LEFT_PAGE)

    def _gestures(self, reading: GestureNotes) -> Control:
        say = self.say
        still = reading.seen.get(notebook.STILL, Sightings())
        seen = notebook.evidence(reading)
        needed = notebook.EVIDENCE_NEEDED
        if reading.told:
            state = game_story.verdict_of_the_notebook(self.character, reading, self._tells, say)
        elif seen >= needed:
            state = say("notebook.ready")
        else:
            state = say("notebook.waiting" if reading.mark else "notebook.gathering", seen=seen, needed=needed)
        unmoved = say("notebook.still", count=still.lies + still.truths, lies=still.lies, truths=still.truths)
        lines = [
            card_title(say("notebook.gestures")),
            Row([self._gesture(each, reading) for each in self._figures], gap=20, align="fill", grow=1),
            Label(unmoved, 17, FADED_INK, anchor="center"),
            Plate(Paragraph(state, 19, INK, Font.BOLD, centred=True), fill=GOLD if reading.told else PAPER_SHADE),
        ]
        return paper(Column(lines, gap=8), grow=1)

    def _gesture(self, gesture: Gesture, reading: GestureNotes) -> Control:
        say = self.say
        seen = reading.seen.get(gesture.value, Sightings())
        most = max(notebook.EVIDENCE_NEEDED, *(max(each.lies, each.truths) for each in (seen, *reading.seen.values())))
        bars = [
            ChartBar(say("notebook.with_a_lie"), seen.lies / most, str(seen.lies), RED),
            ChartBar(say("notebook.with_the_truth"), seen.truths / most, str(seen.truths), GREEN),
        ]
        if tell := notebook.known_tell(reading, self.character, self._tells):
            words = say("notebook.tell") if tell is gesture else say("notebook.herring")
            label = Label(words, 22, "#ffffff" if tell is gesture else FADED_INK, Font.DISPLAY, anchor="center")
            foot: Control = Plate(label, fill=RED if tell is gesture else PAPER_SHADE, margin=(8, 0), height=50)
        else:
            marked = reading.mark == gesture
            words = say("notebook.marked") if marked else say("notebook.mark")
            foot = Button(words, partial(self._mark, gesture), MAIN if marked else PLAIN, name=f"mark.{gesture.value}")
            foot.spoken = "" if marked else say("narrator.mark_the_tell")
        caption = Label(
            say(f"story.gestures.{gesture}", who=NAMES[self.character]), 20, INK, Font.BOLD, anchor="center"
        )
        replay = Drawing(partial(self._draw_replay, self._figures[gesture]), grow=1, least=(200, 200))
        return Column(
            [replay, caption, BarChart(bars, height=62, figure_room=40), foot],
            gap=6,
            grow=1,
            is_group=isinstance(foot, Button),
        )

    def _draw_replay(self, figure: Figure, canvas: Canvas, rect: FRect) -> None:
        with before_rays(canvas, rect, likeness(self.character).colour):
            scale = min(rect.h / _FIGURE_HEIGHT, rect.w / _FIGURE_WIDTH)
            figure.draw_whole(canvas, Spot((rect.centerx, rect.bottom - 2 - (CUT_OFF - TABLE_EDGE) * scale), scale))

    def _turn_to(self, character: str) -> None:
        self.character = character
        self._turn = 0
        self._figures = {gesture: Figure(character) for gesture in CAST[character].gestures}
        self._pause.start(0.3)

    def _mark(self, gesture: Gesture) -> None:
        if notebook.mark_the_tell(self._progress, self.character, gesture, self._tells, self._tells == self.app.tells):
            self.app.sounds.play("chime")
        self.app.players.save()
