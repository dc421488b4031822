"""Opens a puzzle at a table, and explains its answer."""

from functools import partial

from pygame import FRect

from game.engine.actions import Play
from game.skill.puzzles import Puzzle, note_answer
from game.table.live_game import LiveGame
from game.table.pace import Pace
from game.ui.app.application import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import Font
from game.ui.art.posters import draw_cards
from game.ui.art.theme import CREAM, MINT, MUTED, ROSE, SLATE
from game.ui.modes.puzzle_mode import PuzzleMode
from game.ui.popups.popup import Popup
from game.ui.scenes.table.table_scene import TableScene
from game.ui.widgets.boxes import Column, Plate, Row
from game.ui.widgets.buttons import MAIN, Button
from game.ui.widgets.control import Control, Handler
from game.ui.widgets.labels import Drawing, Paragraph


def open_puzzle(app: App, puzzle: Puzzle, title: str, onward: Handler, to_the_list: Handler) -> None:
    def answer(chosen: int, in_time: bool) -> None:
        progress = app.players.current
        first = puzzle.key not in progress.puzzles
        note_answer(progress, puzzle.key, right=not chosen, in_time=in_time)
        app.players.save()
        app.sounds.play("no" if chosen else "chime")
        app.push(PuzzleAnswer(app, puzzle, chosen, first and in_time, onward, to_the_list))

    def time_up() -> None:
        """It is a miss until it is answered, so that leaving and coming back cannot earn the star."""
        note_answer(app.players.current, puzzle.key, right=False, in_time=False)
        app.players.save()

    def ways_out() -> list[Button]:
        return [Button(app.say("puzzles.heading"), to_the_list, name="puzzles")]

    live_game = LiveGame(puzzle.table(), Pace(1, app.settings.clocks))
    mode = partial(PuzzleMode, puzzle=puzzle, title=title, answer=answer, time_up=time_up)
    app.open(TableScene(app, live_game, mode, ending=lambda table: None, extra_buttons=ways_out))


class PuzzleAnswer(Popup):
    width = 760.0

    def __init__(self, app: App, puzzle: Puzzle, chosen: int, starred: bool, onward: Handler, back: Handler) -> None:
        super().__init__(app)
        self._puzzle = puzzle
        self._chosen = chosen
        self._starred = starred
        self._onward = onward
        self._back = back
        self._names = puzzle.move_names()
        self._reasons, self._flaws = puzzle.explanation(chosen or 1)
        self.tree.focus = "onward"

    def heading(self) -> str:
        if self._chosen:
            return self.say("puzzles.wrong")
        return self.say("puzzles.starred" if self._starred else "puzzles.right")

    def body(self) -> Control:
        say = self.say
        parts = [self._move(0, say("puzzles.best", move=self._names[0]), MINT, self.say.reasons(self._reasons))]
        if self._chosen or self._flaws:
            other = self._chosen or 1
            parts.append(
                self._move(other, say("puzzles.worse", move=self._names[other]), ROSE, self.say.reasons(self._flaws))
            )
        return Column([*parts, Paragraph(self._proof(), 18, MUTED, centred=True)], gap=10)

    def footer(self) -> Control:
        onward = Button(self.say("puzzles.next"), self._onward, MAIN, name="onward")
        return self.foot(onward, back=self.say("puzzles.heading"))

    def back(self) -> None:
        self._back()

    def _move(self, index: int, title: str, colour: str, text: str) -> Control:
        words = [Paragraph(title, 22, colour, Font.BOLD), *[Paragraph(text, 21, CREAM)] * bool(text)]
        parts: list[Control] = [Column(words, gap=4, grow=1)]
        if isinstance(move := self._puzzle.moves[index], Play):
            parts.append(Drawing(partial(self._draw_cards, move), width=170, height=84))
        return Plate(Row(parts), fill=SLATE)

    def _draw_cards(self, play: Play, canvas: Canvas, rect: FRect) -> None:
        draw_cards(canvas, sorted(play.among or play.cards), rect, centred=True)

    def _proof(self) -> str:
        puzzle = self._puzzle
        if puzzle.wins:
            return self.say(
                "puzzles.proof.play_outs", count=puzzle.play_outs, best=puzzle.wins[0], other=puzzle.wins[1]
            )
        return self.say("puzzles.proof.counting" if puzzle.proof == "counting" else "puzzles.proof.coach")
