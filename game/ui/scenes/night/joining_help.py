"""What to try when no phone can reach the table."""

import sys
from functools import partial

from game.ui.app.application import App
from game.ui.art.fonts import Font
from game.ui.art.theme import CREAM, MUTED, ROSE
from game.ui.night.game_night import GameNight
from game.ui.popups.popup import Popup
from game.ui.scenes.night.open_night import try_another_address
from game.ui.widgets.boxes import Column, Gap, Row
from game.ui.widgets.buttons import Button
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Label, Paragraph

_SYSTEM = {"win32": "windows", "darwin": "mac"}.get(sys.platform, "linux")


def advice(app: App, night: GameNight) -> Control:
    say = app.say
    tips = {
        say("night.help.wifi.heading"): say("night.help.wifi.text"),
        say("night.help.firewall.heading"): say(f"night.help.firewall.{_SYSTEM}", port=night.stored.port),
        say("night.help.address.heading"): say("night.help.address.text", address=night.address_to_type),
    }
    rows: list[Control] = (
        [] if night.is_on_a_network else [Paragraph(say("night.help.no_network"), 22, ROSE, Font.BOLD)]
    )
    for heading, text in tips.items():
        rows.append(Column([Label(heading, 24, CREAM, Font.DISPLAY), Paragraph(text, 20, MUTED)], gap=2))
    another = Button(say("night.help.address.button"), partial(try_another_address, app, night), name="address")
    return Column([*rows, Row([another, Gap()])], gap=14)


class JoiningHelp(Popup):
    width = 860.0

    def __init__(self, app: App, night: GameNight) -> None:
        super().__init__(app)
        self._night = night
        self.tree.focus = "back"

    def heading(self) -> str:
        return self.say("night.help.heading")

    def body(self) -> Control:
        return advice(self.app, self._night)
