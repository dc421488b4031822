"""The game stands still."""

from game.engine.rules import Rules
from game.table.pace import Pace
from game.ui.app import App
from game.ui.keys import Command
from game.ui.scenes.form_scene import Sheet
from game.ui.scenes.rules import RulePages
from game.ui.scenes.settings import SettingsSheet
from game.ui.widgets.controls import MAIN, Button, Control, column


class Pause(Sheet):
    heading = "Paused"
    size = (420, 420)

    def __init__(self, app: App, rules: Rules, pace: Pace) -> None:
        super().__init__(app)
        self._rules, self._pace = rules, pace

    def controls(self) -> list[Control]:
        app, place = self.app, column(self.sheet.x + 40, self.sheet.y + 92, self.sheet.w - 80, 50, 11)
        return [
            Button(place(), "Play on", self.back, MAIN, app.keymap.label(Command.PAUSE)),
            Button(place(), "Rules", lambda: app.push(RulePages(app, self._rules))),
            Button(place(), "Settings", lambda: app.push(SettingsSheet(app, self._pace))),
            Button(place(), "Leave the table", app.go_home),
            Button(place(), "Quit", app.quit),
        ]
