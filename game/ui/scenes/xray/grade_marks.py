"""The small sign of each grade, for the timeline and the coach's notes. They differ in shape as well as in colour."""

from pygame import FRect

from game.coach.grades import Grade
from game.ui.art import svg
from game.ui.art.canvas import Canvas
from game.ui.art.theme import CREAM, GOLD, GREEN, INK, MINT, RED, TEAL
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Drawing

_ORANGE = "#e8742e"

# Each is centred on the origin, and fits a square of 20 units.
MARKS = {
    Grade.BEST: svg.dot(0, 0, 4.5, MINT, INK, 1.5),
    Grade.GOOD: svg.dot(0, 0, 3.6, INK, MINT, 2),
    Grade.DOUBTFUL: svg.dot(0, 0, 7.5, GOLD, INK, 1.5) + svg.line("M-3.5 0 H3.5", INK, 2.4),
    Grade.MISTAKE: svg.dot(0, 0, 8.5, _ORANGE, INK, 1.5) + svg.line("M-4 -2 L0 2.5 L4 -2", INK, 2.4),
    Grade.BLUNDER: svg.dot(0, 0, 9, RED, CREAM, 1.5) + svg.line("M-3.5 -3.5 L3.5 3.5 M3.5 -3.5 L-3.5 3.5", CREAM, 2.4),
}
INKS = {Grade.BEST: GREEN, Grade.GOOD: TEAL, Grade.DOUBTFUL: "#8a5a00", Grade.MISTAKE: "#b34a0c", Grade.BLUNDER: RED}


def grade_mark(grade: Grade, size: float) -> Control:
    def draw(canvas: Canvas, rect: FRect) -> None:
        canvas.shape(svg.place(MARKS[grade], 10, 10), (20, 20), rect.center, size)

    return Drawing(draw, width=size, height=size)
