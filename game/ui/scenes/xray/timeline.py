"""A game's plays along a line, each marked with what was wrong with it, under one seat's chance of winning."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.coach.grades import Grade
from game.engine.events import Fault
from game.table.revealed_game import RevealedGame
from game.ui.art import svg
from game.ui.art.cache import cached
from game.ui.art.canvas import Canvas, box
from game.ui.art.fonts import Font
from game.ui.art.free_space import nearest_free
from game.ui.art.theme import CREAM, GOLD, MINT, MUTED, NIGHT, PLUM, PLUM_EDGE, ROSE, TEAL
from game.ui.input.input_events import ButtonDown, PointerDown
from game.ui.scenes.xray.grade_marks import MARKS
from game.ui.text.catalogue import TextCatalogue
from game.ui.widgets.boxes import Row
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Drawing, Label

_SHAPES = {
    Fault.SKIP: "M10 2 L18.5 17 H1.5Z",
    Fault.COUNT: "M3 3 H17 V17 H3Z",
    Fault.CARDS: "M10 1.5 L18.5 10 L10 18.5 L1.5 10Z",
}
_TRUTH = svg.dot(10, 10, 3.5, MINT)
_GESTURE = svg.line("M3 10 Q10 2 17 10 Q10 18 3 10Z", GOLD, 2) + svg.dot(10, 10, 2.5, GOLD)
_VIEW = (20.0, 20.0)
_MARGIN = 20
_AXIS = 112
_MARKS = 52
_FLAG = 22
_MARK_ROOM = 10
TITLE_NAME = (15, _AXIS - 26)  # the size and the width of the name in a curve's title


class Curve(NamedTuple):
    title: str
    points: tuple[tuple[int, float], ...] = ()  # a step, and the chance there
    marks: tuple[tuple[int, float, Grade], ...] = ()  # with its grade, for each decision
    flags: Sequence[tuple[int, str]] = ()  # a step and a colour, for each of the coach's moments


@cached
def _graph(
    chances: tuple[tuple[int, float], ...],
    marks: tuple[tuple[int, float, Grade], ...],
    steps: int,
    view: tuple[float, float],
    size: tuple[int, int],
) -> Surface:
    """It reaches `_MARK_ROOM` beyond the line at either end."""
    (width, height) = view

    def at(step: int, chance: float) -> tuple[float, float]:
        across = _MARK_ROOM + (width - 2 * _MARK_ROOM) * step / max(1, steps - 1)
        return across, _MARK_ROOM + (1 - chance) * (height - 2 * _MARK_ROOM)

    points = [at(*each) for each in chances]
    course = " L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    body = svg.path(f"M{points[0][0]} {height} L{course} V{height}Z", f"{TEAL}70") + svg.line(f"M{course}", MINT, 2)
    worst_last = sorted(marks, key=lambda mark: mark[2].value)
    return svg.render(
        body + "".join(svg.place(MARKS[grade], *at(step, win)) for step, win, grade in worst_last), view, size
    )


def _mark(faults: Fault, caught: bool) -> str:
    """The SVG of a play's mark. Its shape shows the fault, and it is hollow if the play was caught."""
    shape = next((steps for fault, steps in _SHAPES.items() if fault in faults), None)
    return svg.path(shape, NIGHT if caught else ROSE, ROSE, 2.5) if shape else _TRUTH


_LEGEND = {
    "truth": _TRUTH,
    "lie": _mark(Fault.CARDS, False),
    "miscount": _mark(Fault.COUNT, False),
    "skip": _mark(Fault.SKIP, False),
    "caught": _mark(Fault.CARDS, True),
    "gesture": _GESTURE,
}


def legend(say: TextCatalogue) -> Row:
    def draw(shape: str, canvas: Canvas, rect: FRect) -> None:
        canvas.shape(shape, _VIEW, rect.center, rect.w)

    return Row(
        [
            Row(
                [Drawing(partial(draw, shape), width=18, height=18), Label(say(f"xray.legend.{name}"), 17, CREAM)],
                gap=5,
            )
            for name, shape in _LEGEND.items()
        ],
        gap=14,
        announced=False,
    )


@dataclass(eq=False)
class Timeline(Control):
    game: RevealedGame
    step: int
    go_to: Callable[[int], object]
    curve: Curve
    say: TextCatalogue
    _: KW_ONLY
    guarded: bool = False
    focusable: bool = False
    height: float = 144

    def draw(self, canvas: Canvas, hot: bool) -> None:
        line = self._line
        canvas.panel(self.rect, NIGHT, 14, GOLD if hot else PLUM_EDGE)
        canvas.fill(FRect(line.x, line.centery + 9, line.w, 2), PLUM_EDGE)
        canvas.panel(
            box((self._across(self.step), self.rect.centery), (22, self.rect.h - 10)), "#ffc24b38", 7, edge=GOLD
        )
        self._draw_curve(canvas)
        for revealed_play in self.game.plays:
            x = self._across(revealed_play.step)
            canvas.shape(
                _mark(revealed_play.faults, revealed_play.caller is not None), _VIEW, (x, line.centery + 10), 17
            )
            if revealed_play.gesture:
                canvas.shape(_GESTURE, _VIEW, (x, line.centery - 12), 17)

    def _draw_curve(self, canvas: Canvas) -> None:
        curve = self.curve
        line = self._line
        plot = FRect(line.x, self.rect.y + 8, line.w, line.y - self.rect.y - 6)
        for share in (0.5, 1):
            canvas.fill(FRect(plot.x, plot.y + share * plot.h - 1, plot.w, 1), PLUM if share < 1 else PLUM_EDGE)
        left = self.rect.x + _AXIS / 2 - 4
        canvas.put(
            canvas.paragraph(curve.title, 15, MUTED, _AXIS - 22, Font.BOLD, centred=True), (left, plot.y), "midtop"
        )
        if curve.points:
            area = plot.inflate(2 * _MARK_ROOM, 0)
            size = (canvas.px(area.w), canvas.px(area.h))
            canvas.put(_graph(curve.points, curve.marks, len(self.game), area.size, size), area.topleft, "topleft")
            latest = curve.points[max(0, bisect_right(curve.points, (self.step, math.inf)) - 1)][1]
            canvas.text(self.say.words(latest, "chance"), (left, self.rect.bottom - 38), 30, MINT, Font.DISPLAY)
        flags: list[FRect] = []
        for number, (step, colour) in enumerate(curve.flags, start=1):
            is_high = next((win for at, win, _ in curve.marks if at == step), 0) > 0.5
            wanted = box(
                (self._across(step), plot.bottom - _FLAG / 2 if is_high else plot.y + _FLAG / 2), (_FLAG, _FLAG)
            )
            flags.append(nearest_free(wanted, flags, plot.inflate(_FLAG, 0)))
            canvas.panel(flags[-1], colour, _FLAG / 2, CREAM)
            canvas.text(str(number), flags[-1].center, 16, "#ffffff", Font.DISPLAY)

    def activate(self, by: ButtonDown | PointerDown) -> object:
        if isinstance(by, PointerDown):
            self.drag(by.at)
        return None

    def drag(self, to: Vector2) -> None:
        self.go_to(round((to.x - self._line.x) / self._line.w * (len(self.game) - 1)))

    def scroll(self, steps: int) -> bool:
        self.go_to(self.step - steps)
        return True

    @property
    def _line(self) -> FRect:
        return FRect(self.rect.x + _AXIS, self.rect.bottom - _MARKS, self.rect.w - _AXIS - _MARGIN, _MARKS)

    def _across(self, step: int) -> float:
        return self._line.x + self._line.w * step / max(1, len(self.game) - 1)
