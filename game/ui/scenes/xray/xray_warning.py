"""The way into the X-ray from a file, which may be of a game that is still being played."""

from game.history.stored_game import StoredGame
from game.ui.app.application import App
from game.ui.popups.popup import Popup
from game.ui.scenes.xray.xray_page import XRay
from game.ui.widgets.boxes import Row
from game.ui.widgets.buttons import DANGER, MAIN, Button
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Paragraph


def xray_of(app: App, stored: StoredGame) -> None:
    app.push(XRayWarning(app, stored) if stored.is_in_play else XRay(app, stored.revealed()))


class XRayWarning(Popup):
    width = 680.0

    def __init__(self, app: App, stored: StoredGame) -> None:
        super().__init__(app)
        self._stored = stored

    def heading(self) -> str:
        return self.say("xray.warning.heading")

    def body(self) -> Control:
        return Paragraph(self.say("xray.warning.text"), 21, centred=True)

    def footer(self) -> Control:
        look = Button(self.say("xray.warning.look"), self._look, DANGER, name="look", grow=1)
        return Row([self.back_button(self.say("xray.warning.back"), MAIN), look])

    def _look(self) -> None:
        self._stored.mark_as_xrayed()
        self.back()
        self.app.push(XRay(self.app, self._stored.revealed()))
