"""The pause menu."""

from collections.abc import Callable, Sequence

from game.table.pace import Pace
from game.table.seats import Seat
from game.ui.app.application import App
from game.ui.art.canvas import anchored
from game.ui.art.theme import MUTED
from game.ui.figures.figure import Act
from game.ui.input.keymap import Command
from game.ui.popups.popup import Popup
from game.ui.scenes.settings.settings_page import SettingsPage
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.character_widgets import Cameo
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Paragraph

_TOD = (200, 170)
_ONE_COLUMN = 420
_TWO_COLUMNS = 720

ExtraButtons = Callable[[], list[Button]]  # what else can be done at this table


class Pause(Popup):
    def __init__(
        self, app: App, pace: Pace, open_rules: Handler, seats: Sequence[Seat], extra_buttons: ExtraButtons
    ) -> None:
        super().__init__(app)
        self._pace = pace
        self._open_rules = open_rules
        self._seats = seats
        self._extra_buttons = extra_buttons
        self.width = _TWO_COLUMNS if len(extra_buttons()) > 1 else _ONE_COLUMN

    def heading(self) -> str:
        return self.say("pause.heading")

    def body(self) -> Control:
        app = self.app
        say = self.say
        rules = Button(say("pause.rules"), self._open_rules, name="rules")
        rules.commands = [Command.RULES]
        rules.key = app.keymap.label(Command.RULES)
        usual = [
            rules,
            Button(say("pause.settings"), self._open_settings, name="settings"),
            Button(say("pause.leave"), app.go_home, name="leave"),
            Button(say("pause.quit"), app.quit, name="quit"),
        ]
        buttons = self._extra_buttons() + usual
        half = (len(buttons) + 1) // 2
        columns = (buttons[:half], buttons[half:]) if self.width == _TWO_COLUMNS else (buttons,)
        sides = [Column(each, gap=10, grow=1) for each in columns]
        return Column([self.back_button(say("pause.play_on"), MAIN), Row(sides, align="start")], gap=10)

    def _open_settings(self) -> None:
        self.app.push(SettingsPage(self.app, self._pace, self._seats))

    def footer(self) -> Control:
        return Paragraph(self.say("pause.quip"), 17, MUTED, centred=True)

    def controls(self) -> Sequence[Control]:
        canvas = self.app.canvas
        controls = super().controls()
        sheet = controls[-1]
        if sheet.rect.h + _TOD[1] > canvas.area.h:
            return controls
        sheet.place(canvas, sheet.rect.move(0, _TOD[1] / 2))
        tod = Cameo("tod", Act.THINKING, shown=0.8).place(canvas, anchored(sheet.rect.midtop, _TOD, "midbottom"))
        return [tod, sheet]
