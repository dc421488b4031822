"""The game stands still."""

from collections.abc import Sequence

from game.engine.rules import Rules
from game.table.pace import Pace
from game.ui.app import App
from game.ui.art.canvas import anchored
from game.ui.cast.figure import Act
from game.ui.keys import Command
from game.ui.scenes.cameos import Cameo
from game.ui.scenes.rules import RulePages
from game.ui.scenes.screen import Sheet
from game.ui.scenes.settings import SettingsPage
from game.ui.theme import MUTED
from game.ui.widgets.boxes import Column
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Paragraph

_TOD = (200, 170)


class Pause(Sheet):
    width = 420.0

    def __init__(self, app: App, rules: Rules, pace: Pace) -> None:
        super().__init__(app)
        self._rules, self._pace = rules, pace

    def heading(self) -> str:
        return self.say("pause.heading")

    def body(self) -> Control:
        app, say = self.app, self.say
        rules = Button(say("pause.rules"), lambda: app.push(RulePages(app, self._rules)), name="rules")
        rules.commands, rules.key = [Command.RULES], app.keymap.label(Command.RULES)
        return Column(
            [
                self.back_button(say("pause.play_on"), MAIN),
                rules,
                Button(say("pause.settings"), lambda: app.push(SettingsPage(app, self._pace)), name="settings"),
                Button(say("pause.leave"), app.go_home, name="leave"),
                Button(say("pause.quit"), app.quit, name="quit"),
            ],
            gap=10,
        )

    def footer(self) -> Control:
        return Paragraph(self.say("pause.quip"), 17, MUTED, centred=True)

    def controls(self) -> Sequence[Control]:
        canvas, (sheet,) = self.app.canvas, super().controls()
        sheet.place(canvas, sheet.rect.move(0, _TOD[1] / 2))
        tod = Cameo("tod", Act.THINKING, shown=0.8).place(canvas, anchored(sheet.rect.midtop, _TOD, "midbottom"))
        return [tod, sheet]
