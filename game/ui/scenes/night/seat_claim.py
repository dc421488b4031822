"""Asks the room whether a new phone may have a guest's seat."""

from functools import partial

from game.ui.app.application import App
from game.ui.art.theme import MUTED, ROSE
from game.ui.night.admission import SeatClaim
from game.ui.night.game_night import GameNight
from game.ui.popups.popup import Popup
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.character_widgets import Face
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Paragraph


class SeatClaimPopup(Popup):
    """It comes up by itself, so the cursor starts on No: a press that was meant for the table gives no hand away."""

    width = 760.0

    def __init__(self, app: App, night: GameNight, claim: SeatClaim) -> None:
        super().__init__(app)
        self._night = night
        self._claim = claim

    def heading(self) -> str:
        return self.say("night.claim.heading", who=self._claim.guest.name)

    def body(self) -> Control:
        guest = self._claim.guest
        words = [Paragraph(self.say("night.claim.about", who=guest.name), 24, MUTED)]
        if not self._night.is_missing(guest):
            words.append(Paragraph(self.say("night.claim.still_here", who=guest.name), 22, ROSE))
        return Row([Face(guest.look, 140), Column(words, grow=1)], gap=20)

    def footer(self) -> Control:
        words = self.say("evening.confirm.yes", who=self._claim.guest.name)
        yes = Button(words, partial(self._answer, True), MAIN, name="confirm", size=26, height=60, grow=1)
        return Row([self.back_button(self.say("evening.confirm.no")), yes])

    def update(self, seconds: float) -> bool:
        if self._night.admission.claim is not self._claim:  # nobody answered
            self.app.pop()
        return False

    def back(self) -> None:
        self._answer(False)

    def _answer(self, granted: bool) -> None:
        self._night.answer_claim(self._claim, granted)
        self.app.pop()
