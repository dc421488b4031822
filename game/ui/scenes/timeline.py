"""A game's plays along a line, each marked with what was wrong with it."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial

from pygame import FRect, Vector2

from game.engine.events import Fault
from game.table.hindsight import Hindsight
from game.ui.art import svg
from game.ui.art.canvas import Canvas, box
from game.ui.inputs import Order, Press
from game.ui.theme import CREAM, GOLD, MINT, NIGHT, PLUM_EDGE, ROSE
from game.ui.widgets.boxes import Row
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Drawing, Label
from game.ui.wording import Wording

_SHAPES = {
    Fault.SKIP: "M10 2 L18.5 17 H1.5Z",
    Fault.COUNT: "M3 3 H17 V17 H3Z",
    Fault.CARDS: "M10 1.5 L18.5 10 L10 18.5 L1.5 10Z",
}
_TRUTH = svg.dot(10, 10, 3.5, MINT)
_GESTURE = svg.line("M3 10 Q10 2 17 10 Q10 18 3 10Z", GOLD, 2) + svg.dot(10, 10, 2.5, GOLD)
_VIEW = (20.0, 20.0)
_MARGIN = 20


def _mark(faults: Fault, caught: bool) -> str:
    """The shape says what was wrong, and a hollow one was caught."""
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


def legend(say: Wording) -> Row:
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
    )


@dataclass(eq=False)
class Timeline(Control):
    game: Hindsight
    step: int
    go_to: Callable[[int], object]
    _: KW_ONLY
    guarded: bool = False
    focusable: bool = False
    height: float = 62

    def draw(self, canvas: Canvas, hot: bool) -> None:
        line = self._line
        canvas.panel(self.rect, NIGHT, 14, GOLD if hot else PLUM_EDGE)
        canvas.fill(FRect(line.x, line.centery + 9, line.w, 2), PLUM_EDGE)
        canvas.panel(box((self._across(self.step), line.centery), (22, line.h - 10)), "#ffc24b38", 7, edge=GOLD)
        for deed in self.game.deeds:
            x = self._across(deed.step)
            canvas.shape(_mark(deed.faults, deed.caller is not None), _VIEW, (x, line.centery + 10), 17)
            if deed.gesture:
                canvas.shape(_GESTURE, _VIEW, (x, line.centery - 12), 17)

    def activate(self, by: Order | Press) -> object:
        if isinstance(by, Press):
            self.drag(by.at)
        return None

    def drag(self, to: Vector2) -> None:
        self.go_to(round((to.x - self._line.x) / self._line.w * (len(self.game) - 1)))

    def scroll(self, steps: int) -> bool:
        self.go_to(self.step - steps)
        return True

    @property
    def _line(self) -> FRect:
        return self.rect.inflate(-2 * _MARGIN, 0)

    def _across(self, step: int) -> float:
        return self._line.x + self._line.w * step / max(1, len(self.game) - 1)
