"""The cards on which the coach's notes are written."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.coach.decision_notes import DecisionNote
from game.coach.grades import Grade
from game.coach.habit_lesson import HabitTally
from game.coach.review import DecisionPoint
from game.engine.actions import Action, Play
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import draw_cards
from game.ui.art.theme import CREAM, GOLD, INK, RED, TEAL, VIOLET
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.scenes.xray.grade_marks import INKS, grade_mark
from game.ui.text.catalogue import TextCatalogue
from game.ui.widgets.boxes import Column, Plate, Row
from game.ui.widgets.charts import BarChart, ChartBar
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.fitted_text import FittedText
from game.ui.widgets.labels import Drawing, Label
from game.ui.widgets.paper import FADED_INK, PAPER, PAPER_SHADE, paper

_CARDS_HEIGHT = 58


@dataclass(eq=False)
class MomentCard(Plate):
    action: Handler

    def draw(self, canvas: Canvas, hot: bool) -> None:
        canvas.panel(self.rect, CREAM if hot else PAPER, 16, GOLD if hot else INK, 3)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        return self.action()


def moment_card(number: int, title: str, colour: str, text: str, action: Handler) -> Control:
    badge = Plate(
        Label(str(number), 17, "#ffffff", Font.DISPLAY, anchor="center"), fill=colour, radius=13, margin=(0, 0)
    )
    badge.width = badge.height = 26
    heading = Row([badge, Label(title, 21, colour, Font.DISPLAY, grow=1)], gap=9)
    face = Column([heading, FittedText(text, 20, grow=1)], gap=2)
    return MomentCard(face, action, name=f"moment.{number}", guarded=False, margin=(14, 8), grow=1)


def grade_tally(points: Sequence[DecisionPoint], say: TextCatalogue) -> Control:
    """How many decisions got each grade. It is also the key to the timeline's marks."""
    counts = Counter(point.grade for point in points)
    cells = [
        Column(
            [
                Row([grade_mark(grade, 22), Label(str(counts[grade]), 24, INKS[grade], Font.DISPLAY)], gap=3),
                Label(say.reason(grade()), 16, INK),
            ],
            gap=-4,
            align="centre",
            spoken=f"{say.reason(grade())}: {counts[grade]}",
            grow=1,
        )
        for grade in Grade
    ]
    return Row(cells, gap=0, announced=True)


def habit_chart(say: TextCatalogue, tally: HabitTally) -> Control:
    shares = {
        "lies": (tally.lies, tally.plays, GOLD),
        "through": (tally.lies - tally.lies_caught, tally.lies, TEAL),
        "calls": (tally.calls, tally.chances, RED),
        "right": (tally.calls_right, tally.calls, VIOLET),
    }
    bars = [
        ChartBar(
            say(f"xray.coach.habits.{name}"),
            part / whole if whole else None,
            say("game_over.share", part=part, count=whole),
            colour,
        )
        for name, (part, whole, colour) in shares.items()
    ]
    return BarChart(bars, 100, height=170)


def decision_card(app: App, point: DecisionPoint, note: DecisionNote, title: str) -> Control:
    """The note on the move that was made, and under it any better move, each beside its own cards."""
    grade = point.grade
    heading = [grade_mark(grade, 28), Label(app.say.reason(grade()), 26, INKS[grade], Font.DISPLAY)]
    parts = [
        Row([*heading, Label(title, 18, FADED_INK, Font.BOLD, anchor="midright", grow=1)], gap=6),
        _beside_its_cards(point.made.action, app.say.reasons([*note.story, *note.reasons, *note.luck])),
    ]
    if note.better:
        better = _beside_its_cards(point.best.action, app.say.reasons(note.better))
        parts.append(Plate(better, fill=PAPER_SHADE, margin=(10, 6), grow=better.grow))
    return paper(Column(parts, gap=4, announced=True), grow=1, margin=(14, 10))


def _beside_its_cards(move: Action | None, text: str) -> Control:
    words = FittedText(text, 20, grow=1)
    if not isinstance(move, Play):
        return Column([words], grow=len(text) + 40)
    cards = sorted(move.among or move.cards)

    def draw(canvas: Canvas, rect: FRect) -> None:
        draw_cards(canvas, cards, rect)

    return Column([Drawing(draw, height=_CARDS_HEIGHT), words], gap=2, grow=len(text) + 40)
