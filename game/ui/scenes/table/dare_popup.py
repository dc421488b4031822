"""The popup of a dare that is done on the spot. It stays up until the dare is done or waived."""

from functools import partial

from game.ai.decision import Mood
from game.table import chance
from game.table.dare_list import built_in_dares
from game.table.notes import NoteKind, OpenDare
from game.table.runner import GameRunner
from game.table.table_dares import DrawDare
from game.ui.app.application import App
from game.ui.art.fonts import Font
from game.ui.art.theme import INK, MUTED
from game.ui.board.animations import forfeits
from game.ui.board.host_panel import HostPanel
from game.ui.input.keymap import Command
from game.ui.modes.mode import TableContext
from game.ui.popups.popup import Popup
from game.ui.widgets.boxes import Column, Gap, Row
from game.ui.widgets.buttons import MAIN, PLAIN, Button, Style
from game.ui.widgets.character_widgets import Face
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Paragraph
from game.ui.widgets.paper import paper


class DarePopup(Popup):
    """Its keys are not those that skip an animation or open a hand, so a press made by habit cannot dismiss it."""

    width = 780.0

    def __init__(self, table: TableContext, dare: OpenDare) -> None:
        super().__init__(table.app)
        live_game = table.live_game
        self._live_game = live_game
        self._dare = dare
        self._host = table.director.host
        self._words = ""  # his latest, which stay up once he has said them
        self._mouth: int | None = None
        self._faces = [live_game.seats[seat].face for seat in dare.seats]
        self._why = forfeits.why_owed(table.board, table.board.view, live_game.dares.forfeits_behind(dare))

    def entered(self) -> None:
        self._host.introduce(self._dare)
        self._words = self._host.words
        self.tree.refresh()

    def update(self, seconds: float) -> bool:
        if self._live_game.scoreboard.open_dare != self._dare:  # it was settled from a phone
            self.back()
            return True
        self._host.update(seconds)
        before = (self._words, self._mouth)
        self._words = self._host.words or self._words
        self._mouth = self._host.mouth()
        return before != (self._words, self._mouth)

    def back(self) -> None:
        self._host.withdraw(self._dare)
        super().back()

    def heading(self) -> str:
        return self.say("party.heading")

    def body(self) -> Control:
        host = HostPanel(self._words, self._host.mouth)
        faces = [Face(face, 110 if len(self._faces) < 5 else 84, Mood.NERVOUS) for face in self._faces]
        dare = paper(Paragraph(self.say.dare(self._dare.text), 32, INK, Font.DISPLAY, centred=True), margin=(28, 26))
        return Column([host, dare, Row([Gap(), *faces, Gap()], gap=4), Paragraph(self._why, 20, MUTED, centred=True)])

    def footer(self) -> Control:
        waive = self._button(self.say("party.waive"), "dare_waived", Command.KEEP_PASSING, PLAIN)
        return Row([waive, self._button(self.say("party.done"), "dare_done", Command.PICK_DUE, MAIN)])

    def _button(self, words: str, outcome: NoteKind, command: Command, style: Style) -> Button:
        button = Button(words, partial(self._settle, outcome), style, name=outcome, size=26, height=60, grow=1)
        button.key = self.app.keymap.label(command)
        button.commands = [command]
        button.focusable = False
        return button

    def _settle(self, outcome: NoteKind) -> None:
        self.back()
        self._live_game.dares.settle(self._dare, outcome)


def dare_drawer(app: App, runner: GameRunner) -> DrawDare:
    app.dares.mark_drawn(note.text for note in runner.scoreboard.notes if note.text)
    dice = chance.rng(runner.seed, "dares")
    return lambda may_last: app.dares.draw(built_in_dares(may_last), dice, may_last)
