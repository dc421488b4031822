"""A question to the room, which one of its people answers."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.table.seats import Seat
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.cast.portrait import portrait
from game.ui.scenes.screen import Sheet
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Drawing

_FACE = 52


class WhoSheet(Sheet):
    def __init__(self, app: App, question: str, people: Mapping[int, Seat], then: Callable[[int], object]) -> None:
        super().__init__(app)
        self._question, self._people, self._then = question, people, then

    def heading(self) -> str:
        return self._question

    def body(self) -> Control:
        return Column([self._row(index, seat) for index, seat in self._people.items()], gap=8)

    def _row(self, index: int, seat: Seat) -> Control:
        def draw_face(canvas: Canvas, rect: FRect) -> None:
            canvas.put(portrait(seat.face, canvas.px(_FACE)), rect.center)

        button = Button(seat.name, partial(self._choose, index), name=f"seat {index}", grow=1)
        return Row([Drawing(draw_face, width=_FACE, height=_FACE), button])

    def _choose(self, seat: int) -> None:
        self.back()
        self._then(seat)
