"""A dare, which stays up until it is done or waived."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ai.decision import Mood
from game.resources import read_toml
from game.table import chance
from game.table.notes import NoteKind, OpenDare
from game.table.runner import GameRunner
from game.table.table_dares import DrawDare
from game.ui.app.application import App
from game.ui.art.fonts import Font
from game.ui.art.theme import INK, MUTED
from game.ui.board.animations import forfeits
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

    def __init__(self, app: App, faces: Sequence[str], why: str, dare: str, then: Callable[[NoteKind], None]) -> None:
        super().__init__(app)
        self._faces = faces
        self._why = why
        self._dare = dare
        self._then = then

    def heading(self) -> str:
        return self.say("party.heading")

    def body(self) -> Control:
        faces = [Face(face, 130 if len(self._faces) < 5 else 84, Mood.NERVOUS) for face in self._faces]
        dare = paper(Paragraph(self._dare, 32, INK, Font.DISPLAY, centred=True), margin=(28, 26))
        return Column([Row([Gap(), *faces, Gap()], gap=4), Paragraph(self._why, 20, MUTED, centred=True), dare])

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
        self._then(outcome)


def built_in_dares(game_goes_on: bool) -> list[str]:
    kinds = read_toml("dares.toml")
    return [*kinds["on_the_spot"], *(kinds["in_play"] if game_goes_on else ())]


def dare_drawer(app: App, runner: GameRunner) -> DrawDare:
    app.dares.mark_drawn(note.text for note in runner.scoreboard.notes if note.text)
    dice = chance.rng(runner.seed, "dares")
    return lambda game_goes_on: app.dares.draw(built_in_dares(game_goes_on), dice)


def show_dare(table: TableContext, dare: OpenDare) -> None:
    dares = table.live_game.dares
    faces = [table.live_game.seats[seat].face for seat in dare.seats]
    why = forfeits.why_owed(table.board, table.board.view, dares.forfeits_behind(dare))
    table.app.push(DarePopup(table.app, faces, why, dare.text, partial(dares.settle, dare)))
