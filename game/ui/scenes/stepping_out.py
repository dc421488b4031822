"""Handing seats to the computer, and taking them back."""

from functools import partial

from game.table.sitting import Sitting
from game.ui.app import App
from game.ui.scenes.cameos import Face
from game.ui.scenes.screen import Sheet
from game.ui.theme import MUTED
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.buttons import MAIN, PLAIN, Button
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Label, Paragraph


class SteppingOut(Sheet):
    width = 680.0

    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self._sitting = sitting

    def heading(self) -> str:
        return self.say("evening.out.heading")

    def body(self) -> Control:
        about = Paragraph(self.say("evening.out.about"), 18, MUTED, centred=True)
        return Column([about, *map(self._row, self._sitting.people)], gap=8)

    def _row(self, index: int) -> Control:
        seat, here = self._sitting.seats[index], index in self._sitting.present
        label = self.say("evening.out.leave") if here else self.say("evening.out.back")
        flip = partial(self._sitting.set_away, index, here)
        button = Button(label, flip, PLAIN if here else MAIN, name=f"seat {index}", meaning=here, size=20, width=290)
        return Row([Face(seat.face, 52), Label(seat.name, 22, grow=1), button])
