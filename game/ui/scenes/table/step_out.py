"""Handing seats to the computer, and taking them back."""

from functools import partial

from game.table.live_game import LiveGame
from game.ui.app.application import App
from game.ui.art.theme import MUTED
from game.ui.popups.popup import Popup
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.buttons import MAIN, PLAIN, Button
from game.ui.widgets.character_widgets import Face
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Label, Paragraph


class StepOut(Popup):
    width = 680.0

    def __init__(self, app: App, live_game: LiveGame) -> None:
        super().__init__(app)
        self._live_game = live_game

    def heading(self) -> str:
        return self.say("evening.out.heading")

    def body(self) -> Control:
        about = Paragraph(self.say("evening.out.about"), 18, MUTED, centred=True)
        return Column([about, *map(self._row, self._live_game.people)], gap=8)

    def _row(self, index: int) -> Control:
        seat = self._live_game.seats[index]
        here = index in self._live_game.present
        label = self.say("evening.out.leave") if here else self.say("evening.out.back")
        flip = partial(self._live_game.set_away, index, here)
        button = Button(label, flip, PLAIN if here else MAIN, name=f"seat {index}", meaning=here, size=20, width=290)
        return Row([Face(seat.face, 52), Label(self.say.name(seat.name), 22, grow=1), button], is_group=True)
